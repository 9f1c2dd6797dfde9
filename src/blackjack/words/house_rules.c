/* The house rules of casino blackjack in words: briefly, and explained. */
#include "felt/base/text.h"
#include "felt/blackjack/side_bets.h"

const char *payout_ratio(const HouseRules *rules)
{
    return rules->natural_tenths == PAYS_3_TO_2   ? "3:2"
           : rules->natural_tenths == PAYS_6_TO_5 ? "6:5"
                                                  : "1:1";
}

Phrase house_rules_headline(const HouseRules *rules, Initial initial)
{
    const char *const ratio = payout_ratio(rules);
    const Phrase pays = phrase(initial == INITIAL_SMALL ? _("blackjack pays %1$c to %2$c")
                                                        : _("Blackjack pays %1$c to %2$c"),
                               ratio[0], ratio[2]);
    return phrase("%s · %s", pays.text,
                  rules->hits_soft_17 ? _("dealer hits soft 17") : _("dealer stands on all 17s"));
}

static void add_rule(Phrase *rules, bool holds, const char *text)
{
    if (holds)
        phrase_add(rules, " · %s", text);
}

/* The short forms are those that players write in any language, and the table's help explains. */
static Phrase list_rules(const HouseRules *rules, const char *first, bool is_short)
{
    Phrase text = phrase("%s", first);
    add_rule(&text, rules->least_double != DOUBLE_ANY,
             phrase(is_short ? "D%d-11" : _("double on %d to 11"), rules->least_double).text);
    add_rule(&text, rules->early_surrender, is_short ? "ES" : _("early surrender"));
    add_rule(&text, !rules->early_surrender && rules->surrender,
             is_short ? "LS" : _("late surrender"));
    add_rule(&text, !rules->early_surrender && !rules->surrender,
             is_short ? "NS" : _("no surrender"));
    add_rule(&text, true, phrase(is_short ? "SP%d" : _("split to %d"), rules->split_hands).text);
    add_rule(&text, rules->resplit_aces, is_short ? "RSA" : _("resplit aces"));
    add_rule(&text, rules->hit_split_aces, is_short ? "HSA" : _("hit split aces"));
    add_rule(&text, !rules->peeks, _("no hole card"));
    return text;
}

Phrase house_rules_options(const HouseRules *rules, Initial initial)
{
    static const char *const doubling[][2] = {
        [INITIAL_SMALL] = {N_("no double after split"), N_("double after split")},
        [INITIAL_CAPITAL] = {N_("No double after split"), N_("Double after split")}};
    return list_rules(rules, _(doubling[initial][rules->double_after_split]), false);
}

Phrase house_rules_within(const HouseRules *rules, int32_t columns)
{
    const Phrase text = house_rules_options(rules, INITIAL_SMALL);
    return text_width(text.text) <= columns
               ? text
               : list_rules(rules, rules->double_after_split ? "DAS" : "NDAS", true);
}

static void add_splitting(const HouseRules *rules, Buffer *out)
{
    buffer_line(out, _("You may split into as many as %1$d hands (SP%1$d)."), rules->split_hands);
    buffer_line(out, rules->double_after_split ? _("You may double after a split (DAS).")
                                               : _("You may not double after a split (NDAS)."));
    buffer_line(out, rules->hit_split_aces ? _("Split aces play as any split hand does (HSA).")
                                           : _("Split aces get one card each."));
    buffer_line(out, rules->resplit_aces ? _("Aces may be split again (RSA).")
                                         : _("Aces may be split only once."));
}

static void add_tournament(const Setup *setup, Buffer *out)
{
    buffer_line(out,
                PLURAL("This is a tournament of %d round, which the most chips win.",
                       "This is a tournament of %d rounds, which the most chips win.",
                       setup->tournament),
                (int32_t)setup->tournament);
    buffer_line(out, _("Seats bet once each and play in turn, from the button, which moves on "
                       "after each round."));
    buffer_line(out,
                _("A seat with less than the minimum of %s is out, and cannot buy more chips."),
                money_text(setup->minimum).text);
    buffer_line(out, _("Leaders who are level at the end play up to %d extra rounds."),
                MOST_EXTRAS);
}

/* Each line ends with the short form that the felt may show. */
void house_rules_explain(const Setup *setup, Buffer *out)
{
    const HouseRules rules = casino_blackjack_rules(setup);
    const char *const ratio = payout_ratio(&rules);
    if (setup->tournament > 0)
        add_tournament(setup, out);
    buffer_line(out, _("The shoe has %1$s, and a blackjack pays %2$c to %3$c."),
                decks_text(rules.decks).text, ratio[0], ratio[2]);
    buffer_line(out, rules.hits_soft_17 ? _("The dealer hits a soft 17 (H17).")
                                        : _("The dealer stands on every 17 (S17)."));
    buffer_line(out,
                rules.peeks
                    ? _("Under an ace or a ten the dealer peeks, and a blackjack ends the round.")
                    : _("The dealer has no hole card. A blackjack comes last, and takes every "
                        "stake, doubles and splits included."));
    buffer_line(out,
                rules.least_double == DOUBLE_ANY
                    ? _("You may double on any two cards.")
                    : _("You may double only on hard %1$d to 11 (D%1$d-11)."),
                rules.least_double);
    add_splitting(&rules, out);
    buffer_line(out,
                rules.early_surrender ? _("A surrender costs half, even against a blackjack (ES).")
                : rules.surrender ? _("A surrender costs half, but not against a blackjack (LS).")
                                  : _("There is no surrender (NS)."));
    side_bet_explain(&rules, out);
}

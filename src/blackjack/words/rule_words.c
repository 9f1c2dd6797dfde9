/* The house rules in force, explained. Each ends with the short form that the felt may show. */
#include "words.h"

static void add_splitting(const HouseRules *rules, Buffer *out)
{
    buffer_line(out, _("You may split into as many as %1$d hands (SP%1$d)."), rules->split_hands);
    buffer_add(out, "%s\n",
               rules->double_after_split ? _("You may double after a split (DAS).")
                                         : _("You may not double after a split (NDAS)."));
    buffer_add(out, "%s\n",
               rules->hit_split_aces ? _("Split aces play as any split hand does (HSA).")
                                     : _("Split aces get one card each."));
    buffer_add(out, "%s\n",
               rules->resplit_aces ? _("Aces may be split again (RSA).")
                                   : _("Aces may be split only once."));
}

void casino_blackjack_explain_rules(const Setup *setup, Buffer *out)
{
    const HouseRules rules = casino_blackjack_rules(setup);
    const char *const ratio = payout_ratio(&rules);
    buffer_line(out, _("The shoe has %1$s, and a blackjack pays %2$c to %3$c."),
                decks_text(rules.decks).text, ratio[0], ratio[2]);
    buffer_add(out, "%s\n",
               rules.hits_soft_17 ? _("The dealer hits a soft 17 (H17).")
                                  : _("The dealer stands on every 17 (S17)."));
    buffer_add(out, "%s\n",
               rules.peeks
                   ? _("Under an ace or a ten the dealer peeks, and a blackjack ends the round.")
                   : _("The dealer has no hole card. A blackjack comes last, and takes every "
                       "stake, doubles and splits included."));
    buffer_add(
        out, "%s\n",
        rules.least_double == DOUBLE_ANY
            ? _("You may double on any two cards.")
            : phrase(_("You may double only on hard %1$d to 11 (D%1$d-11)."), rules.least_double)
                  .text);
    add_splitting(&rules, out);
    buffer_add(out, "%s\n",
               rules.early_surrender ? _("A surrender costs half, even against a blackjack (ES).")
               : rules.surrender ? _("A surrender costs half, but not against a blackjack (LS).")
                                 : _("There is no surrender (NS)."));
}

#include "felt/base/text.h"
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/duel_player.h"
#include "odds_speech.h"
#include "questions.h"

#include <math.h>
#include <stdlib.h>

static void write_values(const Advice *advice, Buffer *out)
{
    int32_t width = 0;
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        width = max32(width, text_width(verb_label(verb)));
    for (int32_t i = 0; i < advice->count; i++) {
        buffer_add(out, "  %s  %+.6f",
                   text_padded(verb_label(advice->at[i].action.verb), width).text,
                   advice->at[i].value + 0.0);
        if (i == advice->best)
            buffer_add(out, "  %s", C_("move", "best"));
        buffer_add(out, "\n");
    }
}

static void begin_json(const Position *position, const Advice *advice, Json *json)
{
    json_object(json, NULL);
    for (int32_t i = 0; i < advice->count; i++)
        json_real(json, verb_token(advice->at[i].action.verb), advice->at[i].value);
    json_string(json, "best", verb_token(advice->at[advice->best].action.verb));
    json_bool(json, "exact", advice->exact);
    json_string(json, "hand", position_ranks(&position->hand).text);
}

static void write_advice(const Question *question, const Position *position, const Advice *advice,
                         Buffer *out)
{
    const int32_t unseen = position->unseen.total;
    buffer_add(out,
               question->stood
                   ? PLURAL("%1$s against %2$s, which stands, with %3$d card unseen\n\n",
                            "%1$s against %2$s, which stands, with %3$d cards unseen\n\n", unseen)
                   : PLURAL("%1$s against %2$s, with %3$d card unseen\n\n",
                            "%1$s against %2$s, with %3$d cards unseen\n\n", unseen),
               position_hand_text(&position->hand).text,
               position_hand_text(&position->against).text, unseen);
    write_values(advice, out);
}

static void tell_advice(const Question *question, const Position *position, const Advice *advice,
                        const char *meaning, Buffer *out)
{
    (question->is_spoken ? advice_speak : write_advice)(question, position, advice, out);
    buffer_add(out, "\n%s\n", meaning);
    if (!advice->exact)
        buffer_line(out, _("The shoe may run out, so these are estimates."));
}

bool duel_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error)
{
    (void)setup;
    Position position;
    if (!position_read(question, 1, false, &position, error))
        return false;
    if (position.against.count < 2 ||
        max32(position.hand.count, position.against.count) > DUEL_CARD_LIMIT)
        return fail_with(
            error,
            _("Head to head, each hand has 2 to %d cards. For a dealer's up card, add --casino."),
            DUEL_CARD_LIMIT);
    if (duel_hand_must_stop(&position.hand, false))
        return fail_with(
            error,
            _("The hand %s has no decision: it is finished at 21 or more, or with five cards."),
            position_hand_text(&position.hand).text);
    const DuelView view = {position.hand, position.against, question->stood, false,
                           position.unseen};
    void *memory = NULL;
    Advice advice;
    duel_advise(&view, 0, &memory, &advice);
    free(memory);
    Json json = {.out = out};
    if (question->as_json) {
        begin_json(&position, &advice, &json);
        json_line_end(&json);
    } else {
        tell_advice(
            question, &position, &advice,
            _("Each is the chance of winning less the chance of losing, with best play by both."),
            out);
    }
    return true;
}

/* What is decided before the hand is played; NaN where it is not offered. */
typedef struct Offers {
    double insurance;
    double playing_on; /* Instead of an early surrender. */
} Offers;

static Offers weigh_offers(TableView view, void **memory)
{
    Offers offers = {NAN, NAN};
    Advice advice;
    if (view.hand.count == 2 && view.up == VALUE_ACE) {
        view.legal = verb_bit(VERB_INSURE);
        casino_blackjack_advise(&view, 0, memory, &advice);
        offers.insurance = advice.at[0].value;
    }
    if (view.hand.count == 2 && !hand_is_natural(&view.hand) &&
        surrender_comes_first(&view.rules, view.up)) {
        view.legal = verb_bit(VERB_DECLINE);
        casino_blackjack_advise(&view, 0, memory, &advice);
        offers.playing_on = advice.at[0].value;
    }
    return offers;
}

static void tell_offers(Offers offers, const Advice *advice, Buffer *out)
{
    buffer_line(out, _("If you stand, the dealer busts %.1f%% of the time."),
                100 * advice->dealer_bust);
    if (!isnan(offers.insurance))
        buffer_line(out,
                    offers.insurance > 0 ? _("Insurance is worth %+.6f: take it.")
                                         : _("Insurance is worth %+.6f: decline it."),
                    offers.insurance);
    if (!isnan(offers.playing_on))
        buffer_line(
            out,
            offers.playing_on < -0.5
                ? _("Surrender early: that is -0.5, and playing on is %+.6f before the peek.")
                : _("Do not surrender early: that is -0.5, and playing on is %+.6f before the "
                    "peek."),
            offers.playing_on);
}

static void write_hand_json(const Position *position, Advice *advice, Offers offers, Buffer *out)
{
    Json json = {.out = out};
    if (!isnan(offers.playing_on)) {
        const int32_t best_played = advice->best;
        advice_add(advice, action_by(0, VERB_SURRENDER), -0.5);
        advice->best = offers.playing_on < -0.5 ? advice->count - 1 : best_played;
    }
    begin_json(position, advice, &json);
    json_real(&json, "dealer_bust", advice->dealer_bust);
    if (!isnan(offers.insurance))
        json_real(&json, "insurance", offers.insurance);
    if (!isnan(offers.playing_on))
        json_real(&json, "decline", offers.playing_on);
    json_line_end(&json);
}

static bool check_hand(const HouseRules *rules, const Position *position, Phrase *error)
{
    const int32_t up = card_value(position->against.cards[0]);
    if (position->against.count != 1)
        return fail_with(error, _("--against takes one card with --casino: the dealer's up card."));
    if (hand_is_bust(&position->hand))
        return fail_with(error, _("The hand %s is bust, and has already lost."),
                         position_hand_text(&position->hand).text);
    return !dealer_peeks_under(rules, up) ||
           position->unseen.of[VALUE_ACE + VALUE_TEN - up] < position->unseen.total ||
           fail_with(
               error,
               _("These cards are impossible: every unseen card would give the dealer a natural."));
}

static bool odds_of_hand(const HouseRules *rules, const Question *question, Buffer *out,
                         Phrase *error)
{
    Position position;
    if (!position_read(question, rules->decks, true, &position, error) ||
        !check_hand(rules, &position, error))
        return false;
    const int32_t up = card_value(position.against.cards[0]);
    const VerbSet asked_first = surrender_comes_first(rules, up) ? verb_bit(VERB_SURRENDER) : 0;
    const TableView view = {*rules,
                            position.hand,
                            up,
                            casino_blackjack_moves(rules, &position.hand) & ~asked_first,
                            rules->split_hands - 1,
                            position.unseen,
                            counts_of_decks(rules->decks)};
    void *memory = NULL;
    Advice advice;
    casino_blackjack_advise(&view, 0, &memory, &advice);
    const Offers offers = weigh_offers(view, &memory);
    casino_blackjack_forget(memory);
    if (hand_is_natural(&position.hand)) {
        const bool may_tie = !rules->peeks && (up == VALUE_ACE || up == VALUE_TEN);
        const double ties = may_tie ? position.unseen.of[VALUE_ACE + VALUE_TEN - up] : 0;
        advice.at[0].value = natural_pays(rules) * (1 - ties / position.unseen.total);
    }
    if (question->as_json) {
        write_hand_json(&position, &advice, offers, out);
        return true;
    }
    tell_advice(
        question, &position, &advice,
        rules->peeks
            ? _("Each is the expected gain for each unit bet, given that the dealer has no "
                "natural.")
            : _("Each is the expected gain for each unit bet. The dealer may yet draw a natural."),
        out);
    tell_offers(offers, &advice, out);
    return true;
}

bool casino_blackjack_odds(const Setup *setup, const Question *question, Buffer *out, Phrase *error)
{
    const HouseRules rules = casino_blackjack_rules(setup);
    const bool is_of_hand = question->hand[0] != '\0' || question->against[0] != '\0';
    if (question->indexes && (is_of_hand || question->seen[0] != '\0'))
        return fail_with(error, _("--indexes are for every hand and count, so they take no --hand, "
                                  "--against or --seen."));
    return (is_of_hand ? odds_of_hand : odds_of_shoe)(&rules, question, out, error);
}

/* The recap takes notes during a match. Afterwards it weighs each deal, decision and card, and
 * tells the result in sentences or in JSON. */
#include "felt/blackjack/duel_recap.h"

#include "felt/blackjack/duel_player.h"

#include <math.h>
#include <stdlib.h>

enum { ROUNDS_AT_ONCE = 8 };

static void add_round(DuelRecap *recap, const Duel *dealt)
{
    recap->rounds =
        grow(recap->rounds, &recap->capacity, (size_t)recap->count + 1, sizeof *recap->rounds);
    recap->rounds[recap->count++] = (DuelRound){.dealt = *dealt};
}

static void hear(void *context, const void *state, Action action, const Events *events)
{
    DuelRecap *const recap = context;
    const Duel *const duel = state;
    (void)events;
    if (recap->last.phase == DUEL_DEALING && duel->phase != DUEL_DEALING)
        add_round(recap, duel);
    recap->last = *duel;
    if (recap->count == 0)
        return;
    DuelRound *const round = &recap->rounds[recap->count - 1];
    if (action.verb == VERB_HIT || action.verb == VERB_STAND) {
        assert(round->move_count < DUEL_MOST_MOVES);
        round->moves[round->move_count++] = action.verb;
    }
    if (duel_is_judged(duel)) {
        round->hands[0] = duel->hands[0];
        round->hands[1] = duel->hands[1];
        round->winner = duel_round_winner(duel);
    }
}

static void release(void *context)
{
    DuelRecap *const recap = context;
    free(recap->rounds);
    free(recap->solver);
}

DuelMargin duel_margin(const DuelRecap *recap, int64_t parts)
{
    DuelMargin margin = {.lead = parts * (recap->last.scores[0] - recap->last.scores[1])};
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        margin.costs[seat] = (recap->play[seat].cost * parts + COST_SCALE / 2) / COST_SCALE;
    margin.skill = margin.costs[1] - margin.costs[0];
    margin.luck = margin.lead - margin.skill;
    return margin;
}

static bool can_draw(const Duel *duel, int32_t seat)
{
    return duel->deck.left > 0 && !duel->stood[seat] &&
           !duel_hand_must_stop(&duel->hands[seat], false);
}

static DuelValues solve_face_up(DuelRecap *recap, const Duel *duel, int32_t seat)
{
    const DuelView view = {duel->hands[seat], duel->hands[1 - seat], duel->stood[1 - seat], false,
                           counts_of_shoe(&duel->deck)};
    return duel_solve(&view, &recap->solver);
}

/* What the round is worth to `seat`, with every card face up and best play from here. */
static double round_value(DuelRecap *recap, const Duel *duel, int32_t seat)
{
    const int32_t next = can_draw(duel, duel->turn) ? duel->turn : 1 - duel->turn;
    if (!can_draw(duel, next))
        return duel_compare(hand_total(&duel->hands[seat]), hand_total(&duel->hands[1 - seat]));
    const DuelValues values = solve_face_up(recap, duel, next);
    return (next == seat ? 1 : -1) * fmax(values.stand, values.hit);
}

/* Whether the match was won before this round was dealt. */
static bool was_match_decided(const DuelRecap *recap, int32_t index)
{
    const Duel *const before = index > 0 ? &recap->rounds[index - 1].dealt : NULL;
    if (before == NULL)
        return false;
    const int32_t winner = recap->rounds[index - 1].winner;
    const int32_t lead = before->scores[0] - before->scores[1] + (winner == 0) - (winner == 1);
    return before->first_to == 0 && before->round_limit != NO_ROUND_LIMIT &&
           abs(lead) > before->round_limit - index;
}

/* What went the loser's way, was undone within its round, or came too late, swung nothing. */
static void consider_swing(DuelRecap *recap, const Duel *duel, SwingKind kind, int32_t seat,
                           double gain)
{
    const int32_t gainer = gain > 0 ? seat : 1 - seat;
    const int64_t worth = llround(fabs(gain) * COST_SCALE);
    if (worth == 0 || worth < recap->swing.worth || duel_match_leader(&recap->last) == 1 - gainer ||
        recap->rounds[recap->weighed].winner == 1 - gainer ||
        was_match_decided(recap, recap->weighed))
        return;
    recap->swing = (Swing){.kind = kind,
                           .round = recap->weighed + 1,
                           .seat = seat,
                           .gainer = gainer,
                           .hand = duel->hands[seat],
                           .against = hand_total(&duel->hands[1 - seat]),
                           .worth = worth};
}

/* As the coach grades it: by what the player could see. */
static void weigh_decision(DuelRecap *recap, const Duel *duel, Verb verb)
{
    Duel seen = *duel;
    duel_conceal(&seen, duel->turn);
    const DuelView view = duel_view(&seen);
    Advice advice;
    duel_advise(&view, duel->turn, &recap->solver, &advice);
    const Advised *const chosen =
        &advice.at[verb == VERB_HIT ? DUEL_ADVISED_HIT : DUEL_ADVISED_STAND];
    const int64_t cost =
        grade_cost(&advice, chosen->action, advice.at[advice.best].value - chosen->value);
    DuelPlay *const play = &recap->play[duel->turn];
    play->decisions++;
    play->mistakes += cost > 0;
    play->cost += cost;
    consider_swing(recap, duel, verb == VERB_HIT ? SWING_HIT : SWING_STAND, duel->turn,
                   -(double)cost / COST_SCALE);
}

static void weigh_card(DuelRecap *recap, Duel *duel, const DuelRound *round)
{
    const int32_t seat = duel->turn;
    /* With a hidden card a hand may draw on 21 or more. Then the decision is to blame, not the
     * card. */
    const bool was_open = can_draw(duel, seat);
    const double before = was_open ? solve_face_up(recap, duel, seat).hit : 0;
    duel_apply(duel, action_of_card(round->hands[seat].cards[duel->hands[seat].count]), NULL);
    if (was_open)
        consider_swing(recap, duel, SWING_CARD, seat, round_value(recap, duel, seat) - before);
}

/* Plays the round through again. */
static void weigh_round(DuelRecap *recap, const DuelRound *round)
{
    Duel duel = round->dealt;
    const double dealt = round_value(recap, &duel, 0);
    consider_swing(recap, &duel, SWING_DEAL, dealt > 0 ? 0 : 1, fabs(dealt));
    for (int32_t i = 0; i < round->move_count; i++) {
        weigh_decision(recap, &duel, round->moves[i]);
        duel_apply(&duel, action_by(duel.turn, round->moves[i]), NULL);
        if (round->moves[i] == VERB_HIT)
            weigh_card(recap, &duel, round);
    }
}

static bool weigh_next_rounds(void *context)
{
    DuelRecap *const recap = context;
    const int32_t end = min32(recap->count, recap->weighed + ROUNDS_AT_ONCE);
    for (; recap->weighed < end; recap->weighed++)
        weigh_round(recap, &recap->rounds[recap->weighed]);
    return recap->weighed == recap->count;
}

static double in_points(int64_t amount, int64_t parts)
{
    return (double)amount / (double)parts;
}

Phrase duel_recap_result(const DuelRecap *recap, const Voice *voice)
{
    const int32_t *const scores = recap->last.scores;
    const int32_t winner = duel_match_leader(&recap->last);
    if (winner == NO_SEAT)
        return phrase(_("A draw, %1$d to %2$d"), scores[0], scores[1]);
    return phrase(_("%1$s won, %2$d to %3$d"), voice_name(voice, winner), scores[winner],
                  scores[1 - winner]);
}

static Phrase what_happened(const Swing *swing, const Voice *voice)
{
    const char *const name = voice_name(voice, swing->seat);
    const int32_t total = hand_total(&swing->hand);
    if (swing->kind != SWING_CARD)
        return phrase(swing->kind == SWING_DEAL ? _("Round %1$d: %2$s was dealt %3$d against %4$d.")
                      : swing->kind == SWING_HIT
                          ? _("Round %1$d: %2$s hit on %3$d against %4$d.")
                          : _("Round %1$d: %2$s stood on %3$d against %4$d."),
                      swing->round, name, total, swing->against);
    return phrase(
        hand_is_bust(&swing->hand) ? _("Round %1$d: %2$s drew the %3$s and bust with %4$d.")
                                   : _("Round %1$d: %2$s drew the %3$s to make %4$d."),
        swing->round, name,
        card_text(swing->hand.cards[swing->hand.count - 1], voice_cards(voice)).text, total);
}

Phrase duel_recap_swing(const DuelRecap *recap, const Voice *voice)
{
    const Swing *const swing = &recap->swing;
    if (swing->kind == SWING_NONE)
        return phrase("%s", _("No card or decision swung it."));
    const Phrase worth =
        phrase(recap->last.hole ? _("That was worth about %1$.2f points to %2$s.")
                                : _("That was worth %1$.2f points to %2$s."),
               in_points(swing->worth, COST_SCALE), voice_name(voice, swing->gainer));
    const Phrase what = what_happened(swing, voice);
    return voice->medium == MEDIUM_SPEECH ? sentences(what.text, worth.text)
                                          : phrase("%s\n%s", what.text, worth.text);
}

Phrase duel_recap_play(const DuelRecap *recap, int32_t seat, const Voice *voice)
{
    const DuelPlay *const play = &recap->play[seat];
    const char *const name = voice_name(voice, seat);
    if (play->decisions == 0)
        return phrase(_("%s had nothing to decide."), name);
    if (play->mistakes == 0)
        return phrase(PLURAL("%1$s: no mistake in %2$d move.", "%1$s: no mistake in %2$d moves.",
                             play->decisions),
                      name, play->decisions);
    return phrase(PLURAL("%1$s: %2$d mistake in %3$d cost %4$.2f.",
                         "%1$s: %2$d mistakes in %3$d cost %4$.2f.", play->mistakes),
                  name, play->mistakes, play->decisions,
                  in_points(duel_margin(recap, DUEL_HUNDREDTHS).costs[seat], DUEL_HUNDREDTHS));
}

Phrase duel_recap_share(int64_t hundredths, const Voice *voice)
{
    if (hundredths == 0)
        return phrase("%s", C_("neither is ahead", "even"));
    /* TRANSLATORS: So many points, in this player's favour. */
    return phrase(_("%1$.2f to %2$s"), in_points(llabs(hundredths), DUEL_HUNDREDTHS),
                  voice_name(voice, hundredths > 0 ? 0 : 1));
}

static void tell_round(const DuelRound *round, int32_t number, const Voice *voice, Buffer *out)
{
    if (round->winner == NO_SEAT)
        buffer_line(out, _("Round %d was a tie."), number);
    else
        buffer_line(out, _("Round %1$d went to %2$s."), number, voice_name(voice, round->winner));
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        const Hand *const hand = &round->hands[seat];
        buffer_line(out, _("%1$s had %2$d: %3$s."), voice_name(voice, seat), hand_total(hand),
                    hand_text(hand, voice).text);
    }
}

static void tell(const void *context, const Voice *voice, Buffer *out)
{
    const DuelRecap *const recap = context;
    const DuelMargin margin = duel_margin(recap, DUEL_HUNDREDTHS);
    buffer_add(out, "%s\n", as_sentence(duel_recap_result(recap, voice).text).text);
    for (int32_t i = 0; i < recap->count; i++)
        tell_round(&recap->rounds[i], i + 1, voice, out);
    if (recap->swing.kind != SWING_NONE)
        buffer_line(out, _("This swung it most."));
    buffer_add(out, "%s\n", duel_recap_swing(recap, voice).text);
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        buffer_add(out, "%s\n", duel_recap_play(recap, seat, voice).text);
    buffer_line(out, _("Skill: %1$s. Luck: %2$s."), duel_recap_share(margin.skill, voice).text,
                duel_recap_share(margin.luck, voice).text);
    if (recap->last.hole)
        buffer_line(out, _("With a hidden card, these are estimates."));
}

static void round_json(const DuelRound *round, Json *json)
{
    json_object(json, NULL);
    json_index(json, "winner", round->winner);
    json_array(json, "hands");
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        json_object(json, NULL);
        hand_json(&round->hands[seat], json);
        json_object_end(json);
    }
    json_array_end(json);
    json_object_end(json);
}

static void swing_json(const Swing *swing, Json *json)
{
    static const char *const tokens[] = {
        [SWING_DEAL] = "deal", [SWING_CARD] = "card", [SWING_HIT] = "hit", [SWING_STAND] = "stand"};
    json_object(json, "swing");
    json_string(json, "kind", tokens[swing->kind]);
    json_integer(json, "round", swing->round);
    json_integer(json, "seat", swing->seat);
    if (swing->kind == SWING_CARD)
        json_string(json, "card",
                    card_text(swing->hand.cards[swing->hand.count - 1], CARD_CODE).text);
    json_integer(json, "gainer", swing->gainer);
    json_real(json, "worth", in_points(swing->worth, COST_SCALE));
    json_object_end(json);
}

static void recap_json(const void *context, Json *json)
{
    const DuelRecap *const recap = context;
    const DuelMargin margin = duel_margin(recap, COST_SCALE);
    json_index(json, "winner", duel_match_leader(&recap->last));
    json_array(json, "players");
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        json_object(json, NULL);
        json_integer(json, "score", recap->last.scores[seat]);
        json_integer(json, "decisions", recap->play[seat].decisions);
        json_integer(json, "mistakes", recap->play[seat].mistakes);
        json_real(json, "cost", in_points(margin.costs[seat], COST_SCALE));
        json_object_end(json);
    }
    json_array_end(json);
    json_array(json, "rounds");
    for (int32_t i = 0; i < recap->count; i++)
        round_json(&recap->rounds[i], json);
    json_array_end(json);
    if (recap->swing.kind != SWING_NONE)
        swing_json(&recap->swing, json);
    json_integer(json, "margin", margin.lead / COST_SCALE);
    json_real(json, "skill", in_points(margin.skill, COST_SCALE));
    json_real(json, "luck", in_points(margin.luck, COST_SCALE));
    json_bool(json, "exact", !recap->last.hole);
}

const RecapKind DUEL_RECAP = {.size = sizeof(DuelRecap),
                              .hear = hear,
                              .release = release,
                              .work = weigh_next_rounds,
                              .tell = tell,
                              .json = recap_json};

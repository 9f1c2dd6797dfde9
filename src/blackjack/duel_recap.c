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
    if (index == 0)
        return false;
    const Duel *const before = &recap->rounds[index - 1].dealt;
    const int32_t winner = recap->rounds[index - 1].winner;
    const int32_t lead = before->scores[0] - before->scores[1] + (winner == 0) - (winner == 1);
    return before->round_limit != NO_ROUND_LIMIT && abs(lead) > before->round_limit - index;
}

static Swing swing_of(const DuelRecap *recap, const Duel *duel, SwingKind kind, int32_t seat,
                      double gain)
{
    const Hand seen = duel_hand_seen(duel, 1 - seat, seat);
    return (Swing){.kind = kind,
                   .round = recap->weighed + 1,
                   .seat = seat,
                   .gainer = gain > 0 ? seat : 1 - seat,
                   .hand = duel->hands[seat],
                   .against = hand_total(&duel->hands[1 - seat]),
                   .showing = hand_total(&seen),
                   .worth = llround(fabs(gain) * COST_SCALE)};
}

/* What went the loser's way, was undone within its round, or came too late, swung nothing. */
static void consider_swing(DuelRecap *recap, Swing swing)
{
    const int32_t loser = 1 - swing.gainer;
    if (swing.worth > 0 && swing.worth >= recap->swing.worth &&
        duel_match_leader(&recap->last) != loser && recap->rounds[recap->weighed].winner != loser &&
        !was_match_decided(recap, recap->weighed))
        recap->swing = swing;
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
    const Swing slip = swing_of(recap, duel, verb == VERB_HIT ? SWING_HIT : SWING_STAND, duel->turn,
                                -(double)cost / COST_SCALE);
    if (slip.worth > recap->slips[slip.seat].worth)
        recap->slips[slip.seat] = slip;
    consider_swing(recap, slip);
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
        consider_swing(recap, swing_of(recap, duel, SWING_CARD, seat,
                                       round_value(recap, duel, seat) - before));
}

/* Plays the round through again. */
static void weigh_round(DuelRecap *recap, const DuelRound *round)
{
    Duel duel = round->dealt;
    const double dealt = round_value(recap, &duel, 0);
    consider_swing(recap, swing_of(recap, &duel, SWING_DEAL, dealt > 0 ? 0 : 1, fabs(dealt)));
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

/* The story. */

/* In hundredths of a point: the least that is worth telling. Estimates need more. */
enum { TELLING_SLIP = 5, TELLING_SKILL = 10, TELLING_ESTIMATE = 25, TELLING_LUCK = 50 };

static bool is_decision(const Swing *swing)
{
    return swing->kind == SWING_HIT || swing->kind == SWING_STAND;
}

/* A decision is told by what its player could see. */
static Phrase decision_text(const Swing *swing, bool hole, const Voice *voice)
{
    const Phrase total =
        phrase(points_are_soft(swing->hand.points) ? _("%d (with an ace as 11)") : "%d",
               hand_total(&swing->hand));
    const char *const hit = hole ? _("%1$s hit on %2$s when %3$s showed %4$d")
                                 : _("%1$s hit on %2$s when %3$s had %4$d");
    const char *const stood = hole ? _("%1$s stood on %2$s when %3$s showed %4$d")
                                   : _("%1$s stood on %2$s when %3$s had %4$d");
    return phrase(swing->kind == SWING_HIT ? hit : stood, voice_name(voice, swing->seat),
                  total.text, voice_name(voice, 1 - swing->seat), swing->showing);
}

static Phrase what_happened(const Swing *swing, bool hole, const Voice *voice)
{
    const char *const name = voice_name(voice, swing->seat);
    const int32_t total = hand_total(&swing->hand);
    if (is_decision(swing))
        return decision_text(swing, hole, voice);
    if (swing->kind == SWING_DEAL)
        return phrase(_("%1$s was dealt %2$d against %3$d"), name, total, swing->against);
    return phrase(hand_is_bust(&swing->hand) ? _("%1$s drew the %2$s and bust with %3$d")
                                             : _("%1$s drew the %2$s to make %3$d"),
                  name, card_text(swing->hand.cards[swing->hand.count - 1], CARD_SPOKEN).text,
                  total);
}

/* A person's costliest mistake, if it is worth telling; else NULL. A computer takes no advice. */
static const Swing *slip_to_tell(const DuelRecap *recap, const Seats *seats)
{
    const Swing *worst = NULL;
    for (const Swing *slip = recap->slips; slip < recap->slips + DUEL_SEATS; slip++)
        if (seats->at[slip->seat].skill == SKILL_PERSON &&
            slip->worth * DUEL_HUNDREDTHS >= (int64_t)TELLING_SLIP * COST_SCALE &&
            (worst == NULL || slip->worth > worst->worth))
            worst = slip;
    return worst;
}

static Phrase verdict_text(const DuelRecap *recap, const Voice *voice)
{
    const DuelMargin margin = duel_margin(recap, DUEL_HUNDREDTHS);
    const bool hole = recap->last.hole;
    const bool was_lucky = llabs(margin.luck) >= TELLING_LUCK;
    const char *const lucky = voice_name(voice, margin.luck < 0);
    if (llabs(margin.skill) < (hole ? TELLING_ESTIMATE : TELLING_SKILL)) {
        const char *const play = !hole && recap->play[0].mistakes + recap->play[1].mistakes == 0
                                     ? _("Nobody put a foot wrong")
                                     : _("They played about as well as each other");
        return was_lucky ? phrase(_("%1$s, but %2$s had the luck."), play, lucky)
                         : phrase(_("%s, and the luck was about even."), play);
    }
    const Phrase play = phrase(hole ? _("%s probably played better") : _("%s played better"),
                               voice_name(voice, margin.skill < 0));
    if (!was_lucky)
        return phrase(_("%s, and the luck was about even."), play.text);
    return (margin.luck < 0) == (margin.skill < 0)
               ? phrase(_("%s, and had the luck too."), play.text)
               : phrase(_("%1$s, but %2$s had the luck."), play.text, lucky);
}

static bool scored(const void *context, int32_t seat, int32_t round)
{
    return ((const DuelRecap *)context)->rounds[round].winner == seat;
}

static void narrate(const void *context, const Voice *voice, Story *story)
{
    const DuelRecap *const recap = context;
    const Duel *const duel = &recap->last;
    *story = (Story){.seats = DUEL_SEATS,
                     .rounds = recap->count,
                     .winner = duel_match_leader(duel),
                     .scores = {duel->scores[0], duel->scores[1]},
                     .recap = recap,
                     .scored = scored};
    story->result = story_result(story, voice);
    if (recap->weighed < recap->count)
        return;
    story_add_lead(story, voice);
    const Swing *const swing = &recap->swing;
    const Swing *const slip = slip_to_tell(recap, &voice->setup->seats);
    const bool is_told_below = slip != NULL && is_decision(swing) && swing->seat == slip->seat &&
                               swing->round == slip->round;
    if (swing->kind != SWING_NONE && !is_told_below)
        story_add(story, INTEREST_FAIR,
                  phrase(is_decision(swing) ? _("The big moment was a slip in round %1$d: %2$s.")
                                            : _("The big moment came in round %1$d: %2$s."),
                         swing->round, what_happened(swing, duel->hole, voice).text)
                      .text);
    story_add(story, INTEREST_HIGH, verdict_text(recap, voice).text);
    if (slip != NULL)
        story_add(story, INTEREST_HIGH,
                  phrase(slip->kind == SWING_HIT ? _("In round %1$d, %2$s: next time, stand.")
                                                 : _("In round %1$d, %2$s: next time, hit."),
                         slip->round, decision_text(slip, duel->hole, voice).text)
                      .text);
}

/* The figures. */

static double in_points(int64_t amount, int64_t parts)
{
    return (double)amount / (double)parts;
}

Phrase duel_recap_swing(const DuelRecap *recap, const Voice *voice)
{
    const Swing *const swing = &recap->swing;
    if (swing->kind == SWING_NONE)
        return phrase("%s", _("No card or decision swung it."));
    return sentences(phrase(_("In round %1$d, %2$s."), swing->round,
                            what_happened(swing, recap->last.hole, voice).text)
                         .text,
                     phrase(_("On average, that gains %1$s %2$.2f points."),
                            voice_name(voice, swing->gainer), in_points(swing->worth, COST_SCALE))
                         .text);
}

Phrase duel_recap_play(const DuelRecap *recap, int32_t seat, const Voice *voice)
{
    const DuelPlay *const play = &recap->play[seat];
    const char *const name = voice_name(voice, seat);
    if (play->decisions == 0)
        return phrase(_("%s had nothing to decide."), name);
    if (play->mistakes == 0)
        return phrase(PLURAL("%1$s made no mistake in %2$d move.",
                             "%1$s made no mistake in %2$d moves.", play->decisions),
                      name, play->decisions);
    return phrase(PLURAL("%1$s got %2$d of %3$d move wrong, costing %4$.2f points.",
                         "%1$s got %2$d of %3$d moves wrong, costing %4$.2f points.",
                         play->decisions),
                  name, play->mistakes, play->decisions,
                  in_points(duel_margin(recap, DUEL_HUNDREDTHS).costs[seat], DUEL_HUNDREDTHS));
}

Phrase duel_recap_method(const DuelRecap *recap)
{
    const char *const method =
        _("Winning a round scores 1 point. Skill is the part of the final lead that mistakes "
          "explain, and luck is the rest.");
    return recap->last.hole ? sentences(method, _("With a hidden card, these are estimates."))
                            : phrase("%s", method);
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
    for (int32_t i = 0; i < recap->count; i++)
        tell_round(&recap->rounds[i], i + 1, voice, out);
    if (recap->swing.kind != SWING_NONE)
        buffer_line(out, _("This swung it most."));
    buffer_line(out, "%s", duel_recap_swing(recap, voice).text);
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        buffer_line(out, "%s", duel_recap_play(recap, seat, voice).text);
    buffer_line(out, _("Skill: %1$s. Luck: %2$s."), duel_recap_share(margin.skill, voice).text,
                duel_recap_share(margin.luck, voice).text);
    buffer_line(out, "%s", duel_recap_method(recap).text);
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
                              .narrate = narrate,
                              .tell = tell,
                              .json = recap_json};

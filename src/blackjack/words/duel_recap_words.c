/* The recap of a head-to-head match, in sentences and in JSON. */
#include "felt/blackjack/duel_recap.h"

#include <stdlib.h>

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
    const Phrase result = round->winner == NO_SEAT ? phrase(_("Round %d was a tie."), number)
                                                   : phrase(_("Round %1$d went to %2$s."), number,
                                                            voice_name(voice, round->winner));
    buffer_add(out, "%s\n", result.text);
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        const Hand *const hand = &round->hands[seat];
        Phrase cards = phrase_empty();
        for (int32_t i = 0; i < hand->count; i++)
            phrase_item(&cards, card_text(hand->cards[i], voice_cards(voice)).text);
        buffer_line(out, _("%1$s had %2$d: %3$s."), voice_name(voice, seat), hand_total(hand),
                    cards.text);
    }
}

void duel_recap_tell(const void *context, const Voice *voice, Buffer *out)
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

void duel_recap_json(const void *context, Json *json)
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

/* The head-to-head table. */
#include "duel_match.h"
#include "duel_parts.h"
#include "duel_recap_parts.h"
#include "hands.h"

enum { OPENING_CARD_MS = 330, SWEEP_MS = 240, MOMENT_MS = 700, CONFETTI_MS = 1400 };
enum { MATCH_POINT_COLUMNS = 14 };

static Phrase status(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const int32_t round = max32(duel->round, 1);
    if (duel->first_to > 0)
        return phrase(_("round %1$d, first to %2$d"), round, duel->first_to);
    return duel->round_limit == NO_ROUND_LIMIT
               ? phrase(_("round %d"), round)
               : phrase(_("round %1$d of %2$d"), round, duel->round_limit);
}

static Phrase caption(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const int32_t left = duel->deck.left;
    const Phrase match_point =
        duel_match_point_text(scene, DUEL_NAME_COLUMNS + MATCH_POINT_COLUMNS);
    if (!phrase_is_empty(&match_point))
        return phrase("★ %s · %s", match_point.text, cards_left_text(left).text);
    if (duel->phase != DUEL_OVER || duel->first_to > 0 || left >= DUEL_OPENING_CARDS)
        return cards_left_text(left);
    return phrase(
        PLURAL("%d card left: the deck has run out", "%d cards left: the deck has run out", left),
        left);
}

static Phrase result_text(const Duel *duel, Moment moment, const char *name)
{
    /* The end of a match leaves no room for the whole reason, which the log has. */
    const Phrase verdict = moment.kind == MOMENT_ROUND ? duel_round_reason(duel)
                                                       : duel_verdict(hand_total(&duel->hands[0]),
                                                                      hand_total(&duel->hands[1]));
    const int32_t high = max32(duel->scores[0], duel->scores[1]);
    const int32_t low = min32(duel->scores[0], duel->scores[1]);
    if (moment.kind == MOMENT_ROUND)
        return moment.seat == NO_SEAT ? phrase(_("Nobody scores: %s."), verdict.text)
                                      : phrase(_("%1$s wins: %2$s."), name, verdict.text);
    if (moment.seat == NO_SEAT)
        return phrase(_("The match is a draw, %1$d : %2$d. Last round: %3$s."), high, low,
                      verdict.text);
    return phrase(_("%1$s wins the match, %2$d : %3$d. Last round: %4$s."), name, high, low,
                  verdict.text);
}

/* After a move that decides nothing, the log's own sentence leads. */
static Phrase headline(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const Moment moment = duel_moment(duel);
    if (moment.kind == MOMENT_NONE)
        return phrase_empty();
    const Phrase name = text_clipped(scene_name(scene, moment.seat), DUEL_NAME_COLUMNS);
    if (moment.kind >= MOMENT_ROUND)
        return result_text(duel, moment, name.text);
    const Log *const log = scene->log;
    const int32_t at =
        log_find_last(log, moment.kind == MOMENT_BUST ? EVENT_BUST : EVENT_DEALT, log->count);
    if (at < log->news)
        return phrase_empty();
    const Hand *const hand = &duel->hands[moment.seat];
    if (moment.kind == MOMENT_NATURAL)
        return phrase(_("%s has a natural 21."), name.text);
    return phrase(_("%1$s busts with %2$d, on drawing %3$s."), name.text, hand_total(hand),
                  card_in_sentence(hand->cards[hand->count - 1], &scene->voice).text);
}

static int32_t duration(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const MomentKind moment = duel_moment(duel).kind;
    if (duel_moment_is_fresh(scene) && moment != MOMENT_NONE)
        return moment == MOMENT_MATCH ? CONFETTI_MS : MOMENT_MS;
    if (scene->motion.stage != STAGE_FLIGHT)
        return 0;
    switch (scene->motion.action.verb) {
    case VERB_CARD: return duel->phase == DUEL_DEALING ? OPENING_CARD_MS : CARD_MS + TURN_OVER_MS;
    case VERB_DEAL: return duel->round > 0 ? SWEEP_MS : 0;
    case VERB_SHUFFLE: return SHUFFLE_MS;
    case VERB_REVEAL: return 2 * TURN_OVER_MS;
    default: return 0;
    }
}

static bool caution(const Scene *scene, Caution *caution)
{
    const Duel *const duel = scene->state;
    if (duel->phase != DUEL_DECIDING)
        return false;
    /* Not as a peek shows it: the highlight would give the card away. */
    const int32_t viewer = seats_only_person(&scene->setup->seats);
    const Hand hand = duel_hand_seen(duel, duel->turn, viewer);
    *caution = caution_for_hand(&hand);
    if (duel_stand_wins(duel, viewer)) {
        caution->harmless = caution->may_stay = HOTKEY_STAND;
        caution->risky &= ~verb_bit(VERB_STAND);
    } else if (!duel->hole &&
               duel_compare(hand_total(&hand), hand_total(&duel->hands[1 - duel->turn])) < 0) {
        caution->risky |= verb_bit(VERB_STAND);
    }
    return true;
}

static Phrase button_label(const Scene *scene, Hotkey hotkey)
{
    return hotkey == HOTKEY_STAND && duel_stand_wins(scene->state, scene->voice.viewer)
               ? phrase(_("Stand to win"))
               : phrase_empty();
}

const View DUEL_VIEW = {
    .game = &DUEL_GAME,
    .places = PLACE_DUEL,
    .label = N_("Blackjack, two players"),
    .resume_label = N_("Continue blackjack: %s"),
    .blurb = N_("Two players, one keyboard, one deck. Nearest to 21 takes the round."),
    .solo_label = N_("Blackjack against the computer"),
    .solo_blurb = N_("You and the computer, card by card. It sees only what you see."),
    .buttons = (const Hotkey[]){HOTKEY_DEAL, HOTKEY_PEEK, HOTKEY_HIT, HOTKEY_STAND, HOTKEY_REMATCH,
                                HOTKEY_RECAP, HOTKEY_CHANGE, HOTKEY_NONE},
    .draw_board = draw_duel_board,
    .draw_recap = draw_duel_recap,
    .draw_panel = draw_duel_panel,
    .draw_picture = draw_duel_picture,
    .status = status,
    .caption = caption,
    .headline = headline,
    .duration = duration,
    .caution = caution,
    .button_label = button_label,
};

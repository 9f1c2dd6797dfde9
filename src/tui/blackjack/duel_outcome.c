/* What a hand, a round or a match came to: in a sentence, and as a banner. */
#include "duel.h"
#include "tui/kit/lettering.h"
#include "tui/table/face.h"

enum { NAME_COLUMNS = 16 }; /* In a sentence, which must keep its end. */

/* The share of a round's landing for which the bust that ended it is named. */
static const double BUST_SHARE = 0.45;
/* And the share of any outcome in which its words open from their middle. */
static const double OPENING_SHARE = 0.3;

DuelOutcome duel_outcome(const Duel *duel)
{
    if (duel->phase == DUEL_OVER)
        return (DuelOutcome){DECIDED_MATCH, duel_match_leader(duel)};
    if (duel_is_judged(duel))
        return (DuelOutcome){DECIDED_ROUND, duel_round_winner(duel)};
    for (int32_t seat = 0; seat < DUEL_SEATS && !duel->hole && duel->phase != DUEL_DEALING; seat++)
        if (hand_is_bust(&duel->hands[seat]) || hand_is_natural(&duel->hands[seat]))
            return (DuelOutcome){hand_is_bust(&duel->hands[seat]) ? DECIDED_BUST : DECIDED_NATURAL,
                                 seat};
    return (DuelOutcome){DECIDED_NONE, NO_SEAT};
}

bool duel_outcome_is_fresh(const Scene *scene)
{
    return scene->motion.stage == STAGE_LANDING &&
           duel_outcome(scene->state).kind != duel_outcome(scene->motion.other_state).kind;
}

double duel_outcome_progress(const Scene *scene)
{
    return duel_outcome_is_fresh(scene) ? scene->motion.progress : 1;
}

static DuelOutcome outcome_shown(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const DuelOutcome outcome = duel_outcome(duel);
    if (outcome.kind != DECIDED_ROUND)
        return outcome;
    if (scene_landing(scene, VERB_CARD) && scene->motion.progress < BUST_SHARE) {
        const int32_t drew = ((const Duel *)scene->motion.other_state)->turn;
        if (hand_is_bust(&duel->hands[drew]))
            return (DuelOutcome){DECIDED_BUST, drew};
    }
    return outcome.seat != NO_SEAT && hand_is_natural(&duel->hands[outcome.seat])
               ? (DuelOutcome){DECIDED_NATURAL, outcome.seat}
               : outcome;
}

static Phrase last_verdict(const Duel *duel)
{
    return duel_is_judged(duel)
               ? duel_verdict(hand_total(&duel->hands[0]), hand_total(&duel->hands[1]))
               : phrase_empty();
}

static Phrase round_result_text(const Duel *duel, int32_t winner, const char *name)
{
    const Phrase reason = duel_round_reason(duel);
    return winner == NO_SEAT ? phrase(_("Nobody scores: %s."), reason.text)
                             : phrase(_("%1$s wins: %2$s."), name, reason.text);
}

/* It leaves no room for the last round's whole reason, which the log has. */
static Phrase match_result_text(const Duel *duel, int32_t winner, const char *name)
{
    const Phrase verdict = last_verdict(duel);
    const int32_t high = max32(duel->scores[0], duel->scores[1]);
    const int32_t low = min32(duel->scores[0], duel->scores[1]);
    if (winner == NO_SEAT)
        return phrase(_("The match is a draw, %1$d : %2$d. Last round: %3$s."), high, low,
                      verdict.text);
    return phrase(_("%1$s wins the match, %2$d : %3$d. Last round: %4$s."), name, high, low,
                  verdict.text);
}

/* After a move that decides nothing, the log's own sentence leads. */
Phrase duel_headline(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const DuelOutcome outcome = duel_outcome(duel);
    if (outcome.kind == DECIDED_NONE)
        return phrase_empty();
    const Phrase name = text_clipped(scene_short_name(scene, outcome.seat), NAME_COLUMNS);
    if (outcome.kind == DECIDED_MATCH)
        return match_result_text(duel, outcome.seat, name.text);
    if (outcome.kind == DECIDED_ROUND)
        return round_result_text(duel, outcome.seat, name.text);
    const Log *const log = scene->log;
    const int32_t at =
        log_find_last(log, outcome.kind == DECIDED_BUST ? EVENT_BUST : EVENT_DEALT, log->count);
    if (at < log->news)
        return phrase_empty();
    const Hand *const hand = &duel->hands[outcome.seat];
    if (outcome.kind == DECIDED_NATURAL)
        return phrase(_("%s has a natural 21."), name.text);
    return phrase(_("%1$s busts with %2$d, on drawing %3$s."), name.text, hand_total(hand),
                  card_in_sentence(hand->cards[hand->count - 1], &scene->voice).text);
}

/* Beside the words is an arrow at the seat's hand, or for a tie an equals sign. */
static void draw_words(const Scene *scene, Canvas band, Banner banner, int32_t seat,
                       double progress)
{
    const Phrase title =
        phrase(banner.title, lettering_capitals(scene_short_name(scene, seat)).text);
    banner.title = title.text;
    banner.scale = min32(duel_scale_within(band.rows - 1), 2);
    banner.emblem = seat == NO_SEAT ? EQUALS_SIGN : seat == 0 ? ARROW_UP : ARROW_DOWN;
    banner.emblem_gap = 2;
    banner.margin = 1;
    canvas_clear(canvas_on(band, TONE_FELT));
    banner_draw(&banner, band, progress / OPENING_SHARE);
}

/* Its title may have a %s for the seat's name. */
static Banner banner_for(DuelOutcome outcome)
{
    const Tone own = tone_of_seat(outcome.seat);
    const bool is_match = outcome.kind == DECIDED_MATCH;
    const BannerStyle style = is_match ? BANNER_GRAND_BOX : BANNER_BOX;
    if (outcome.seat == NO_SEAT)
        return (Banner){style, is_match ? _("A DRAW") : _("TIE"), .paper = TONE_PUSH,
                        .ink = TONE_BRIGHT};
    if (outcome.kind == DECIDED_NATURAL)
        return (Banner){style, _("BLACKJACK!"), C_("a hand of cards", "NATURAL!"),
                        .paper = TONE_PURPLE, .ink = TONE_GOLD};
    if (outcome.kind == DECIDED_BUST)
        return (Banner){style, _("%s BUSTS"), _("BUST!"), .paper = TONE_LOSS,
                        .ink = TONE_PRINT_RED};
    return (Banner){style, is_match ? _("MATCH TO %s") : _("%s WINS"),
                    is_match ? _("CHAMPION") : _("WINNER"), .paper = TONE_WIN, .ink = own};
}

static void draw_result(const Scene *scene, Canvas board, Canvas band, DuelOutcome outcome)
{
    const double progress = duel_outcome_progress(scene);
    const int32_t half = board.rows / 2;
    const Phrase verdict = last_verdict(scene->state);
    const Phrase detail =
        outcome.kind == DECIDED_MATCH ? phrase(_("Last round: %s"), verdict.text) : verdict;
    Banner banner = banner_for(outcome);
    banner.detail = outcome.kind != DECIDED_BUST ? detail.text : NULL;
    if (outcome.kind == DECIDED_MATCH && outcome.seat != NO_SEAT)
        draw_confetti(board, tone_of_seat(outcome.seat), progress);
    else if (outcome.kind == DECIDED_NATURAL)
        draw_sparkles(board, (Rect){outcome.seat * half, 0, half + 1, board.columns}, progress);
    draw_words(scene, band, banner, outcome.seat, progress);
}

void draw_duel_outcome(const Scene *scene, Canvas board, Rect between_hands)
{
    const Canvas band = canvas_part(board, between_hands);
    const DuelOutcome outcome = outcome_shown(scene);
    if (scene->peek.stage != PEEK_NONE) {
        const int32_t other = 1 - ((const Duel *)scene->state)->turn;
        const Banner warning = {BANNER_BOX, _("LOOK AWAY %s"), _("LOOK AWAY"), .paper = TONE_PUSH,
                                .ink = tone_of_seat(other)};
        draw_words(scene, band, warning, other, 1);
    } else if (outcome.kind != DECIDED_NONE) {
        draw_result(scene, board, band, outcome);
    } else {
        canvas_repeat(band, (Rect){band.rows / 2, 0, 1, band.columns}, TONE_PRINT_FAINT, L'─');
        canvas_centred(band, band.rows / 2, TONE_PRINT,
                       phrase(" %s ", _("NEAREST TO 21 WINS · FIVE CARDS AT MOST")).text);
    }
}

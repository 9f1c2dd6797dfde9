/* The view of the head-to-head table: its panel with the score of the match, its words and its
 * keys. */
#include "duel.h"

#include "tui/kit/lettering.h"
#include "tui/table/face.h"
#include "tui/table/match.h"

enum { OPENING_CARD_MS = 330, SWEEP_MS = 240, RESULT_MS = 700, CONFETTI_MS = 1400 };
enum { MATCH_POINT_COLUMNS = 36 }; /* On the rail. */
enum { ROOMY_ROWS = 30, COLON_COLUMNS = 3, FEWEST_MARKS = 5 };

static int32_t rounds_judged(const Duel *duel)
{
    return max32(0, duel->round - !duel_is_judged(duel));
}

/* The rounds that the seat has yet to play, or to win; none in a match with no set end. */
static int32_t rounds_to_come(const Duel *duel, int32_t seat)
{
    if (duel->phase == DUEL_OVER)
        return 0;
    if (duel->first_to > 0)
        return duel->first_to - duel->scores[seat];
    return duel->round_limit == NO_ROUND_LIMIT ? 0 : duel->round_limit - rounds_judged(duel);
}

/* A mark for each round, or for the latest that fit, and a ring for each that is to come. */
static void draw_marks(const Scene *scene, Canvas strip, int32_t seat)
{
    const Duel *const duel = scene->state;
    const int32_t judged = rounds_judged(duel);
    const int32_t most = judged + max32(rounds_to_come(duel, 0), rounds_to_come(duel, 1));
    const int32_t step = 2 * most - 1 <= strip.columns ? 2 : 1;
    const int32_t places = min32(judged, strip.columns);
    const bool is_cut = places < judged;
    int32_t at = scene->log->count;
    for (int32_t place = places - 1; place >= is_cut; place--) {
        at = log_find_last(scene->log, EVENT_JUDGED, at);
        if (at < 0)
            break;
        const int32_t winner = scene->log->at[at].seat;
        canvas_rune(strip, 0, place * step, winner == seat ? tone_of_seat(seat) : TONE_DIM,
                    winner == seat      ? L'●'
                    : winner == NO_SEAT ? L'='
                                        : L'·');
    }
    canvas_repeat(strip, (Rect){0, 0, 1, is_cut}, TONE_DIM, L'…');
    for (int32_t i = 0; most <= strip.columns && i < rounds_to_come(duel, seat); i++)
        canvas_rune(strip, 0, (judged + i) * step, TONE_DIM, L'○');
}

/* Each name with its marks, which go beneath it if either name is long. */
static void draw_players(const Scene *scene, Panel *panel)
{
    const Canvas canvas = panel->canvas;
    const int32_t names =
        1 + max32(text_width(scene_short_name(scene, 0)), text_width(scene_short_name(scene, 1)));
    const int32_t left = names + FEWEST_MARKS <= canvas.columns ? names : 0;
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        canvas_text(canvas, panel->row, 0, tone_of_seat(seat),
                    text_clipped(scene_short_name(scene, seat), canvas.columns).text);
        panel->row += left == 0;
        draw_marks(scene, canvas_part(canvas, (Rect){panel->row++, left, 1, canvas.columns - left}),
                   seat);
    }
}

/* Who has match point, within `width`; nothing if nobody has. */
static Phrase match_point_text(const Scene *scene, int32_t width)
{
    const bool first = duel_has_match_point(scene->state, 0);
    const bool second = duel_has_match_point(scene->state, 1);
    if (first == second)
        return phrase("%s", first ? _("Match point: both") : "");
    return phrase_with_name(_("Match point: %s"), scene_short_name(scene, second), width);
}

/* Both numbers are of one size. */
static int32_t score_scale(const Duel *duel, Canvas canvas, int32_t columns)
{
    const Phrase higher = phrase("%d", max32(duel->scores[0], duel->scores[1]));
    const int32_t width = large_width(canvas, higher.text, 2);
    return canvas.rows >= ROOMY_ROWS && width > 0 && width <= columns ? 2 : 1;
}

/* A point that has just been won flashes. */
static Tone score_ink(const Scene *scene, int32_t seat)
{
    enum { FLASHES = 3 };
    const Duel *const duel = scene->state;
    const bool scored = duel_is_judged(duel) && duel_round_winner(duel) == seat;
    return scored && between(2 * FLASHES, 0, duel_outcome_progress(scene)) % 2 == 1
               ? TONE_BRIGHT
               : tone_of_seat(seat);
}

static void draw_score(const Scene *scene, Panel *panel)
{
    const Duel *const duel = scene->state;
    const Canvas canvas = panel->canvas;
    const int32_t half = (canvas.columns - COLON_COLUMNS) / 2;
    const int32_t scale = score_scale(duel, canvas, half);
    const int32_t rows = scale == 1 ? LARGE_ROWS : 2 * LARGE_ROWS;
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        draw_lettering(canvas, (Rect){panel->row, seat * (canvas.columns - half), rows, half},
                       score_ink(scene, seat), phrase("%d", duel->scores[seat]).text, scale);
    draw_lettering(canvas, (Rect){panel->row, half, rows, canvas.columns - 2 * half}, TONE_DIM, ":",
                   scale);
    panel->row += rows;
}

static void draw_panel(const Scene *scene, Panel *panel)
{
    panel_heading(panel, _("Score"));
    draw_score(scene, panel);
    draw_players(scene, panel);
    draw_match_record(scene, panel);
}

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
    const Phrase match_point = match_point_text(scene, MATCH_POINT_COLUMNS);
    if (!phrase_is_empty(&match_point))
        return phrase("★ %s · %s", match_point.text, cards_left_text(left).text);
    if (duel->phase != DUEL_OVER || duel->first_to > 0 || left >= DUEL_OPENING_CARDS)
        return cards_left_text(left);
    return phrase(
        PLURAL("%d card left: the deck has run out", "%d cards left: the deck has run out", left),
        left);
}

static int32_t duration(const Scene *scene)
{
    const Duel *const duel = scene->state;
    const DuelOutcomeKind outcome = duel_outcome(duel).kind;
    if (duel_outcome_is_fresh(scene) && outcome != DECIDED_NONE)
        return outcome == DECIDED_MATCH ? CONFETTI_MS : RESULT_MS;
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
    .label = N_("Blackjack, two players"),
    .resume_label = N_("Continue blackjack: %s"),
    .blurb = N_("Two players, one keyboard, one deck. Nearest to 21 takes the round."),
    .solo_label = N_("Blackjack against the computer"),
    .solo_blurb = N_("You and the computer, card by card. It sees only what you see."),
    .buttons = (const Hotkey[]){HOTKEY_DEAL, HOTKEY_PEEK, HOTKEY_HIT, HOTKEY_STAND, HOTKEY_REMATCH,
                                HOTKEY_RECAP, HOTKEY_CHANGE, HOTKEY_NONE},
    .draw_board = draw_duel_board,
    .draw_recap = draw_duel_recap,
    .draw_panel = draw_panel,
    .draw_picture = draw_duel_picture,
    .status = status,
    .caption = caption,
    .headline = duel_headline,
    .duration = duration,
    .caution = caution,
    .vet_highlight = unless_sure_to_lose,
    .explain_key = keys_here,
    .button_label = button_label,
};

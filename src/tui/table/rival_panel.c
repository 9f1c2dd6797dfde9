#include "rival_panel.h"

#include "face.h"
#include "felt/table/reactions.h"
#include "tui/kit/portrait.h"

enum { BUBBLE_ROWS = REMARK_ROWS + 2 };

/* Under the heading. */
typedef struct RivalLayout {
    int32_t portrait_rows;
    int32_t portrait_columns;
    int32_t word_rows;
} RivalLayout;

/* From the roomiest down. */
static const RivalLayout LAYOUTS[] = {{LARGE_PORTRAIT_ROWS, LARGE_PORTRAIT_COLUMNS, BUBBLE_ROWS},
                                      {MEDIUM_PORTRAIT_ROWS, MEDIUM_PORTRAIT_COLUMNS, BUBBLE_ROWS},
                                      {MEDIUM_PORTRAIT_ROWS, MEDIUM_PORTRAIT_COLUMNS, 0}};

static const char *const MOOD_LABELS[MOOD_COUNT] = {[MOOD_CALM] = N_("Calm"),
                                                    [MOOD_PLEASED] = N_("Pleased"),
                                                    [MOOD_SMUG] = N_("Smug"),
                                                    [MOOD_WORRIED] = N_("Worried"),
                                                    [MOOD_BEATEN] = N_("Downcast")};

static int32_t speaker(const Scene *scene)
{
    return scene->shows_remarks ? scene->reactions->speaker : NO_SEAT;
}

/* Whoever is speaking, or else the first rival. */
static int32_t seat_on_show(const Scene *scene)
{
    const Seats *const seats = &scene->setup->seats;
    for (int32_t seat = 0; seat < seats->count && speaker(scene) == NO_SEAT; seat++)
        if (seats->at[seat].rival != NULL)
            return seat;
    return speaker(scene);
}

/* What the table's own parts need. It does not follow the play, so that the portrait stays put. */
static int32_t table_rows(const Game *game, const Scene *scene)
{
    enum { SCORE = 6, ROLLS = 4, BETS = 16, STANDINGS = 14, NEXT_ROLL = 8 };
    const int32_t seats = scene->setup->seats.count;
    const bool has_dice = game_has(game, TRAIT_DICE);
    if (scene->setup->tournament > 0)
        return scene->recap != NULL ? 2 + seats
                                    : max32(STANDINGS, 3 * seats + 2) + (has_dice ? NEXT_ROLL : 0);
    if (game_has(game, TRAIT_CHIPS))
        return 1 + 2 * seats + (has_dice ? BETS : 0);
    return has_dice ? ROLLS + seats : SCORE;
}

/* NULL if there is no rival, or no room for one. */
static const RivalLayout *layout_in(const Game *game, const Scene *scene, Canvas panel)
{
    const int32_t headings = panel.rows >= ROOMY_PANEL_ROWS ? 4 : 1;
    const int32_t room = panel.rows - table_rows(game, scene) - scene->coach_rows - headings;
    for (int32_t i = 0; i < COUNT_OF(LAYOUTS) && seat_on_show(scene) != NO_SEAT; i++)
        if (LAYOUTS[i].portrait_rows + LAYOUTS[i].word_rows <= room &&
            LAYOUTS[i].portrait_columns <= panel.columns)
            return &LAYOUTS[i];
    return NULL;
}

/* Beside the portrait, or in its heading if it is too wide for that. */
static void draw_traits(Canvas canvas, int32_t left, const RivalProfile *rival, Mood mood)
{
    if (left > canvas.columns / 3 * 2) {
        canvas_right(canvas, 0, canvas.columns, TONE_BRIGHT,
                     phrase(" %s", _(MOOD_LABELS[mood])).text);
        return;
    }
    canvas_text(canvas, 1, left, TONE_DIM, C_("of a rival", "mood"));
    canvas_text(canvas, 2, left, TONE_BRIGHT, _(MOOD_LABELS[mood]));
    canvas_text(canvas, 4, left, TONE_DIM, C_("of a rival", "style"));
    canvas_text(canvas, 5, left, TONE_BRIGHT, _(rival->style.text));
}

Canvas draw_rival_panel(const Game *game, const Scene *scene, Canvas panel)
{
    const RivalLayout *const layout = layout_in(game, scene, panel);
    if (layout == NULL)
        return panel;
    const int32_t seat = seat_on_show(scene);
    const RivalProfile *const rival = scene->setup->seats.at[seat].rival;
    const int32_t rows = 1 + layout->portrait_rows + layout->word_rows;
    const Canvas own = canvas_part(panel, (Rect){panel.rows - rows, 0, rows, panel.columns});
    const Rect words = {rows - layout->word_rows, 0, layout->word_rows, own.columns};
    panel_heading(&(Panel){own, 0}, scene_name(scene, seat));
    draw_face(scene, seat,
              canvas_part(own, (Rect){1, 0, layout->portrait_rows, layout->portrait_columns}));
    draw_traits(own, layout->portrait_columns + 1, rival, scene->reactions->moods[seat]);
    if (words.rows > 0 && speaker(scene) == seat) {
        const char *const remark = _(scene->reactions->remark.text);
        draw_bubble(own, (Rect){words.row, 0, bubble_rows(remark, own.columns), own.columns},
                    layout->portrait_columns / 2, remark);
    } else {
        /* Dice without bets leave a habit nothing to decide. */
        const bool decides = game_has(game, TRAIT_CHIPS) || !game_has(game, TRAIT_DICE);
        const char *const habit =
            decides ? rival_habit_at(rival, game_has(game, TRAIT_CHIPS)) : _(rival->about.text);
        const int32_t gap = wrapped_rows(habit, own.columns) < words.rows;
        canvas_wrapped(canvas_part(own, words), gap, TONE_DIM, habit);
    }
    return canvas_part(panel, (Rect){0, 0, panel.rows - rows, panel.columns});
}

/* The column at which more could follow what has been written in this row. */
static int32_t free_from(Canvas canvas, int32_t row)
{
    int32_t end = canvas.columns;
    while (end > 0 && canvas_cell(canvas, row, end - 1)->runes[0] == ' ')
        end--;
    return end > 0 ? end + 2 : 0;
}

void draw_remark_in_prompt(const Game *game, const Scene *scene, const Frame *frame, bool may_cover)
{
    const RivalLayout *const layout = layout_in(game, scene, frame->panel);
    const int32_t seat = speaker(scene);
    if (seat == NO_SEAT || (layout != NULL && layout->word_rows > 0))
        return;
    const Canvas prompt = frame->prompt;
    const Tone ink = tone_of_seat(seat);
    /* TRANSLATORS: a rival's name, and what the rival says. */
    const Phrase said = phrase(_("%1$s: \"%2$s\""), scene_short_name(scene, seat),
                               _(scene->reactions->remark.text));
    const int32_t width = text_width(said.text);
    const int32_t after_news = free_from(prompt, ROW_NEWS);
    const int32_t after_question = free_from(prompt, ROW_QUESTION);
    if (after_news + width <= prompt.columns)
        canvas_text(prompt, ROW_NEWS, after_news, ink, said.text);
    else if (after_question + width <= prompt.columns)
        canvas_right(prompt, ROW_QUESTION, prompt.columns, ink, said.text);
    else if (may_cover)
        canvas_text(canvas_fill(canvas_row(prompt, ROW_NEWS), prompt.paper), 0, 0, ink, said.text);
}

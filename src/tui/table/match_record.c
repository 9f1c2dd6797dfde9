#include "match_record.h"

/* Right to left, in the order of the seats. Returns the width; with no rows it only measures. */
static int32_t draw_wins(Canvas line, const MatchCount *record, int32_t seats, const char *between,
                         const char *draws)
{
    int32_t end = line.columns - text_width(draws);
    canvas_text(line, 0, end, TONE_DIM, draws);
    for (int32_t seat = seats - 1; seat >= 0; seat--) {
        const Phrase wins = phrase("%" PRId64, record->matches_won[seat]);
        end -= text_width(wins.text);
        canvas_text(line, 0, end, tone_of_seat(seat), wins.text);
        if (seat > 0) {
            end -= text_width(between);
            canvas_text(line, 0, end, TONE_DIM, between);
        }
    }
    return line.columns - end;
}

/* In a narrow panel the spaces go first, and then the figures take a row of their own. */
static void draw_row(Panel *panel, const char *label, const MatchCount *record, int32_t seats)
{
    const Canvas canvas = panel->canvas;
    const Canvas nowhere = canvas_part(canvas, (Rect){0, 0, 0, canvas.columns});
    const int32_t room = canvas.columns - text_width(label) - 1;
    const Phrase draws = record->matches_drawn == 0
                             ? phrase_empty()
                             : phrase(PLURAL(", %s drawn", ", %s drawn", record->matches_drawn),
                                      grouped(record->matches_drawn).text);
    const char *const between =
        draw_wins(nowhere, record, seats, " : ", draws.text) <= room ? " : " : ":";
    canvas_text(canvas, panel->row, 0, TONE_TEXT, label);
    panel->row += draw_wins(nowhere, record, seats, between, draws.text) > room;
    draw_wins(canvas_part(canvas, (Rect){panel->row++, 0, 1, canvas.columns}), record, seats,
              between, draws.text);
}

/* Draws are a pair's: among more players, a match is drawn for some and lost for the rest. */
static MatchCount with_this_game(MatchCount record, const Scene *scene)
{
    const SeatTally *const seats = scene->tally->seats;
    const int32_t count = scene->setup->seats.count;
    record.matches_drawn = count == 2 ? record.matches_drawn + seats[0].matches_drawn : 0;
    for (int32_t seat = 0; seat < count; seat++)
        record.matches_won[seat] += seats[seat].matches_won;
    return record;
}

void draw_match_record(const Scene *scene, Panel *panel)
{
    const int32_t seats = scene->setup->seats.count;
    const MatchCount tonight =
        with_this_game(scene->earlier != NULL ? scene->earlier->tonight : (MatchCount){0}, scene);
    panel_heading(panel, _("Matches"));
    draw_row(panel, scene->watching ? _("so far") : _("tonight"), &tonight, seats);
    if (scene->earlier != NULL) {
        const MatchCount ever = with_this_game(scene->earlier->ever, scene);
        draw_row(panel, _("all time"), &ever, seats);
    } else if (!scene->watching) {
        panel_row(panel, TONE_TEXT, _("all time"), TONE_DIM, "…");
    }
}

#include "systems.h"

enum { LIST_COLUMNS = 27, WIDEST_PAGE = 170, VALUE_COLUMNS = 12 };

static void draw_visit_row(const SystemsScreen *self, Canvas list, VisitRow row)
{
    const Canvas item =
        draw_item(list, (int32_t)row, self->chosen == (int32_t)row, (int32_t)row * TARGETS_PER_ROW);
    const Canvas box = canvas_part(item, (Rect){0, item.columns - VALUE_COLUMNS, 1, VALUE_COLUMNS});
    const Phrase value = row == ROW_BANKROLL
                             ? money_within(self->options.setup.bankroll, false, VALUE_COLUMNS - 4)
                             : phrase(PLURAL("%d hour", "%d hours", self->hours), self->hours);
    canvas_text(item, 0, 0, TONE_TEXT, row == ROW_BANKROLL ? _("Bankroll") : _("Visit"));
    canvas_centred(box, 0, TONE_STRONG, value.text);
    for (int32_t side = 0; side < 2; side++) {
        const Canvas arrow = canvas_part(box, (Rect){0, side * (VALUE_COLUMNS - 2), 1, 2});
        canvas_rune(arrow, 0, side, TONE_DIM, side == 0 ? L'◂' : L'▸');
        canvas_target(arrow, (int32_t)row * TARGETS_PER_ROW + TARGET_PREVIOUS + side);
    }
}

static void draw_list(SystemsScreen *self, Canvas list)
{
    const int32_t top = VISIT_ROWS + 1;
    const int32_t shown = list.rows - top;
    for (VisitRow row = 0; row < VISIT_ROWS; row++)
        draw_visit_row(self, list, row);
    if (self->chosen >= VISIT_ROWS)
        self->first =
            clamp32(self->first, self->chosen - VISIT_ROWS - shown + 1, self->chosen - VISIT_ROWS);
    self->first = clamp32(self->first, 0, self->scripts.count - shown);
    const int32_t end = min32(self->scripts.count, self->first + shown);
    canvas_repeat(list, (Rect){VISIT_ROWS, 1, 1, list.columns - 2}, TONE_LINE, L'─');
    if (self->scripts.count > shown)
        canvas_right(
            list, VISIT_ROWS, list.columns - 2, TONE_DIM,
            phrase(" %s%s ", self->first > 0 ? "↑" : "", end < self->scripts.count ? "↓" : "")
                .text);
    for (int32_t i = self->first; i < end; i++) {
        const int32_t target = (VISIT_ROWS + i) * TARGETS_PER_ROW;
        const int32_t tick = systems_tick_of(self, self->scripts.at[i]);
        const Canvas item =
            draw_item(list, top + i - self->first, self->chosen == VISIT_ROWS + i, target);
        canvas_text(item, 0, 0, tick >= 0 ? tone_of_seat(tick) : TONE_DIM, tick >= 0 ? "●" : "○");
        canvas_target(canvas_part(item, (Rect){0, 0, 1, 2}), target + TARGET_PREVIOUS);
        canvas_text(item, 0, 2, TONE_TEXT,
                    text_clipped(self->scripts.at[i]->name, item.columns - 2).text);
    }
}

static Phrase progress_text(const SystemsScreen *self)
{
    const Forecast *const forecast = &self->forecast;
    if (self->stage == STUDY_PREPARES || self->stage == STUDY_HAS_FAILED)
        return phrase("%s", self->stage == STUDY_PREPARES ? _("Working out the steps…") : "");
    return phrase(_("%1$s visits of %2$s rolls, on the same dice · base bet %3$s"),
                  grouped(forecast->visits).text, grouped(forecast->length).text,
                  money_text(self->options.setup.minimum).text);
}

static void draw_keys(const SystemsScreen *self, const Frame *frame)
{
    const bool on_system = self->chosen >= VISIT_ROWS;
    const bool is_ticked = systems_tick_of(self, self->listing.script) >= 0;
    const HintLabel hints[] = {{HINT_UP_DOWN, _("choose")},
                               {HINT_SPACE, !on_system  ? NULL
                                            : is_ticked ? _("let go")
                                                        : _("compare")},
                               {HINT_LEFT_RIGHT, !on_system         ? _("change")
                                                 : self->shows_text ? _("results")
                                                                    : _("its rules")},
                               {HINT_ENTER, on_system ? _("play it") : NULL}};
    draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    draw_way_out(frame, false, _("back"));
}

void systems_draw(Screen *screen, const Frame *frame)
{
    SystemsScreen *const self = (SystemsScreen *)screen;
    const Canvas board = frame->board;
    const int32_t width = min32(board.columns, WIDEST_PAGE);
    const int32_t left = (board.columns - width) / 2;
    draw_list(self,
              draw_slab(board, (Rect){0, left, board.rows, LIST_COLUMNS}, TONE_PANEL, TONE_LINE));
    const Canvas slab =
        draw_slab(board, (Rect){0, left + LIST_COLUMNS, board.rows, width - LIST_COLUMNS},
                  TONE_PANEL, TONE_LINE);
    const Canvas sheet = canvas_part(slab, (Rect){0, 1, slab.rows, slab.columns - 2});
    Phrase caption = progress_text(self);
    if (self->shows_text && draw_listing(&self->listing, slab))
        caption = phrase(_("Page Up and Page Down scroll the rules"));
    if (!self->shows_text && self->stage == STUDY_HAS_FAILED)
        canvas_wrapped(sheet, 1, TONE_BAD, self->failure.text);
    else if (!self->shows_text && self->forecast.visits > 0)
        draw_forecast(&self->forecast, self->listing.script, sheet);
    frame_title(frame, _("Betting systems"), NULL, 0);
    frame_caption(frame, caption.text);
    frame_say(frame, phrase_is_empty(&self->note) ? TONE_TEXT : TONE_BAD,
              phrase_is_empty(&self->note) ? script_summary(self->listing.script).text
                                           : self->note.text,
              "");
    draw_keys(self, frame);
}

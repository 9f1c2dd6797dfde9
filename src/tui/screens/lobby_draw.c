#include "lobby.h"
#include "logo.h"
#include "match_row.h"
#include "screens.h"
#include "seating.h"
#include "tui/kit/widgets.h"

#include <string.h>

enum { NARROWEST_MENU = 46, WIDEST_PAGE = 170, ROOMY_LINE = 44 };
enum { NAME_GAP = 2, SHORTEST_NAME = 5, LONGEST_NAME = 20 };

static bool starts_group(const Lobby *lobby, int32_t index)
{
    return index > 0 && lobby->items[index].group != lobby->items[index - 1].group;
}

/* Drops whole clauses from the end, since half an amount would mislead. */
static Phrase clauses_within(Phrase label, int32_t width)
{
    static const char *const marks[] = {", ", "; ", ": ", "，", "、", "；", "："};
    for (size_t end = strlen(label.text); end > 0 && text_width(label.text) > width; end--)
        for (int32_t i = 0; i < COUNT_OF(marks); i++)
            if (strncmp(label.text + end, marks[i], strlen(marks[i])) == 0)
                label.text[end] = '\0';
    return label;
}

/* At the right of its entry, between two arrows. */
static void draw_skill(Canvas line, Skill skill)
{
    const char *const labels[SKILL_COUNT] = {"", C_("skill", "easy"), C_("skill", "normal"),
                                             C_("skill", "perfect")};
    int32_t width = 0;
    for (int32_t i = 0; i < SKILL_COUNT; i++)
        width = max32(width, text_width(labels[i]));
    const int32_t gap = line.columns >= ROOMY_LINE;
    const int32_t own = text_width(labels[skill]) + 2 * gap + 2;
    const int32_t widest = width + 2 * gap + 2;
    const Canvas box = canvas_patch(line, (Rect){0, line.columns - own, 1, own}, line.paper);
    canvas_rune(box, 0, 0, TONE_DIM, L'◂');
    canvas_centred(box, 0, TONE_GOLD, labels[skill]);
    canvas_rune(box, 0, own - 1, TONE_DIM, L'▸');
    canvas_target(box, TARGET_STRONGER);
    /* Wherever the left arrow may be, so that a second click finds it again. */
    canvas_target(canvas_part(line, (Rect){0, line.columns - widest, 1, widest - own + 1 + gap}),
                  TARGET_WEAKER);
}

/* Who will sit, in their colours and in the `room` at the right, if any of them has a name. */
static void draw_company(Canvas line, int32_t room, const Seats *seats)
{
    if (seats_count_named(seats) == 0)
        return;
    int32_t width = -NAME_GAP;
    for (int32_t seat = 0; seat < seats->count; seat++)
        width += text_width(seats->at[seat].name) + NAME_GAP;
    const int32_t share = width <= room ? room : (room + NAME_GAP) / seats->count - NAME_GAP;
    if (share < SHORTEST_NAME) {
        const Phrase count = phrase(PLURAL("%d player", "%d players", seats->count), seats->count);
        canvas_right(line, 0, line.columns, TONE_TEXT, text_clipped(count.text, room).text);
        return;
    }
    for (int32_t seat = seats->count - 1, end = line.columns; seat >= 0; seat--)
        end = canvas_right(line, 0, end, tone_of_seat(seat),
                           text_clipped(seats->at[seat].name, share).text) -
              NAME_GAP;
}

static void draw_entry(const Lobby *lobby, const Item *item, Canvas line)
{
    const int32_t end =
        canvas_text(line, 0, 0, item->group <= GROUP_TABLES ? TONE_STRONG : TONE_TEXT,
                    clauses_within(item->label, line.columns).text);
    if (item->offer != NULL && offer_computer(item->offer) != NULL)
        draw_skill(line, offer_computer(item->offer)->skill);
    else if (item->offer != NULL)
        draw_company(line, line.columns - end - NAME_GAP, &item->offer->options.setup.seats);
    else if (item->open == open_learn && lobby->latest.count == 0)
        canvas_right(line, 0, line.columns, TONE_GOLD, _("new? begin here"));
}

static void draw_menu(const Lobby *lobby, Canvas side)
{
    const int32_t logo_rows = logo_rows_within(side, side.rows - lobby->item_count - 10);
    int32_t rows = lobby->item_count + 2;
    int32_t gaps = 0;
    for (int32_t i = 0; i < lobby->item_count; i++)
        gaps += starts_group(lobby, i);
    const bool spaced = logo_rows + rows + gaps <= side.rows;
    rows += spaced ? gaps : 0;
    const int32_t spare = side.rows - logo_rows - rows;
    const int32_t air = clamp32(spare / 3, 0, 2);
    const int32_t top =
        spare >= 0 ? (spare - air + 1) / 2 + logo_rows + air : (side.rows - rows) / 2;
    if (spare >= 0)
        draw_logo(canvas_part(side, (Rect){top - air - logo_rows, 0, logo_rows, side.columns}));
    const Canvas list = draw_slab(side, (Rect){top, 0, rows, side.columns}, TONE_PANEL, TONE_LINE);
    for (int32_t i = 0, row = 0; i < lobby->item_count; i++, row++) {
        row += spaced && starts_group(lobby, i);
        draw_entry(lobby, &lobby->items[i], draw_item(list, row, i == lobby->chosen, i));
    }
}

static Phrase seating_text(const Lobby *lobby, const Offer *offer)
{
    const Seats *const seats = &offer->options.setup.seats;
    Phrase names = phrase_empty();
    for (int32_t seat = 0; seat < seats->count; seat++)
        phrase_list(&names, text_clipped(seats->at[seat].name, LONGEST_NAME).text, seat,
                    seats->count, _("and"));
    const MatchOptions match = match_options(offer->key.game);
    Phrase text = phrase(_("At the table: %s."), names.text);
    if (offers_lack_names(&lobby->offers, offer))
        text = phrase("%s", _("Two people at one keyboard. You will be asked for your names."));
    else if (match.first_to != NULL)
        text = phrase(_("At the table: %1$s. Match: %2$s."), names.text,
                      match_row(match, &offer->options).value.text);
    for (const Item *item = lobby->items; item->group == GROUP_CONTINUE; item++)
        if (item->view == offer->view)
            phrase_add(&text, "\n%s",
                       _("This starts afresh. Your unfinished game will wait under Past games."));
    return text;
}

static void draw_keys(const Item *item, const Frame *frame)
{
    const Canvas prompt = frame->prompt;
    const bool has_skill = item->offer != NULL && offer_computer(item->offer) != NULL;
    const HintLabel hints[] = {{HINT_UP_DOWN, _("choose")},
                               {HINT_ENTER, item->group <= GROUP_TABLES ? _("play") : _("open")},
                               {HINT_LEFT_RIGHT, has_skill ? _("skill") : NULL}};
    int32_t next = draw_hints(prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    if (item->offer != NULL && keymap_has_key(prompt.display->keymap, HOTKEY_NAMES))
        next = draw_hotkey(prompt, ROW_BUTTONS, next, HOTKEY_NAMES,
                           item->view->game->min_seats > 1 ? _("names") : _("add players"));
    if (item->offer != NULL)
        draw_hotkey(prompt, ROW_BUTTONS, next, HOTKEY_SET_UP,
                    has_skill ? _("set-up") : _("or → set-up"));
    draw_way_out(frame, true, _("quit"));
}

void lobby_draw(Screen *screen, const Frame *frame)
{
    const Lobby *const lobby = (Lobby *)screen;
    const Item *const item = &lobby->items[lobby->chosen];
    const Canvas board = frame->board;
    const int32_t width = min32(board.columns - 2, WIDEST_PAGE);
    const Canvas page =
        canvas_part(board, (Rect){0, (board.columns - width) / 2, board.rows, width});
    frame_title(frame, "", (const char *const[]){_("craps and blackjack, at their true odds")}, 1);
    frame_caption(frame, _("The chips are play money"));
    const int32_t menu = max32(NARROWEST_MENU, width * 7 / 16);
    draw_menu(lobby, canvas_part(page, (Rect){0, 0, page.rows, menu}));
    draw_poster(canvas_part(page, (Rect){0, menu + 1, page.rows, width - menu - 1}), item->view,
                item->blurb);
    if (!phrase_is_empty(&lobby->note))
        frame_say(frame, TONE_BAD, lobby->note.text, "");
    else if (item->offer != NULL)
        frame_say(frame, TONE_TEXT, seating_text(lobby, item->offer).text, "");
    draw_keys(item, frame);
}

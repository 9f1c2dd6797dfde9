#include "visit.h"

#include "screens.h"
#include "tui/kit/banner.h"
#include "tui/kit/graph.h"

#include <stdlib.h>
#include <string.h>

static int64_t count_results(const Tally *tally)
{
    int64_t results = 0;
    for (const SeatTally *seat = tally->seats; seat < tally->seats + MAX_SEATS; seat++)
        results += seat->won + seat->lost + seat->tied;
    return results;
}

void visit_begin(Visit *visit, const View *view, const Setup *setup, const void *state)
{
    const Game *const game = view->game;
    *visit = (Visit){.view = view, .seats = setup->seats, .stride = 1, .points = 1};
    if (!game_has(game, TRAIT_CHIPS) || setup->tournament > 0)
        return;
    visit->state = allocate(game->rules.state_size);
    visit->ledger = view->ledger_size > 0 ? allocate(view->ledger_size) : NULL;
    if (state != NULL)
        memcpy(visit->state, state, game->rules.state_size);
    else
        game->rules.start(visit->state, setup);
    for (int32_t seat = 0; seat < visit->seats.count; seat++) {
        const Money chips = game->rules.score(visit->state, seat);
        visit->at[seat] = (SeatVisit){.peak = chips, .chips = {chips}};
    }
}

void visit_free(Visit *visit)
{
    free(visit->state);
    free(visit->ledger);
    visit->state = visit->ledger = NULL;
}

/* The last point is always the present. Earlier ones are kept every `stride` rounds. */
static void make_room_for_point(Visit *visit)
{
    if ((visit->rounds - 1) % visit->stride != 0)
        return;
    if (visit->points == VISIT_POINTS) {
        for (int32_t seat = 0; seat < visit->seats.count; seat++)
            for (size_t point = 0; point < VISIT_POINTS / 2; point++)
                visit->at[seat].chips[point] = visit->at[seat].chips[2 * point];
        visit->points /= 2;
        visit->stride *= 2;
    }
    visit->points++;
}

static void note_round(Visit *visit)
{
    const Tally *const tally = &visit->tally;
    visit->results = count_results(tally);
    visit->rounds++;
    make_room_for_point(visit);
    for (int32_t seat = 0; seat < visit->seats.count; seat++) {
        SeatVisit *const own = &visit->at[seat];
        const Money gain = tally->seats[seat].net - own->net;
        own->net += gain;
        own->rebuys = tally->seats[seat].rebuys;
        if (gain > own->best_gain) {
            own->best_gain = gain;
            own->best_round = max64(visit->rounds, tally_roll_count(tally->rolls));
        }
        own->chips[visit->points - 1] = visit->view->game->rules.score(visit->state, seat);
        own->peak = max64(own->peak, own->chips[visit->points - 1]);
    }
}

void visit_add(Visit *visit, Action action)
{
    const Game *const game = visit->view->game;
    Events events;
    events.count = 0;
    if (visit->state == NULL || refused(game->rules.apply(visit->state, action, &events)))
        return;
    tally_add(&visit->tally, visit->seats.count, &events);
    if (visit->ledger != NULL)
        visit->view->note_visit(visit->ledger, visit->state, &events);
    if (count_results(&visit->tally) != visit->results &&
        (visit->view->is_mid_round == NULL || !visit->view->is_mid_round(visit->state)))
        note_round(visit);
}

/* The screen. */

enum { AXIS_COLUMNS = 11, WIDEST_SHEET = 130, TALLEST_SHEET = 34, LEAST_LEDGER_ROWS = 8 };

typedef struct VisitScreen {
    Screen screen;
    Visit visit;
    int32_t seat;
} VisitScreen;

static Phrase outcome_text(const Visit *visit, int32_t seat)
{
    const Phrase name = text_clipped(visit->seats.at[seat].name, 24);
    const Money net = visit->at[seat].net;
    if (net == 0)
        return phrase(_("%s breaks even"), name.text);
    return phrase(net > 0 ? _("%1$s leaves %2$s ahead") : _("%1$s leaves %2$s down"), name.text,
                  money_text(net > 0 ? net : -net).text);
}

static Phrase length_text(const Visit *visit)
{
    const int64_t rolls = tally_roll_count(visit->tally.rolls);
    return rolls > 0 ? phrase(PLURAL("%s roll", "%s rolls", rolls), grouped(rolls).text)
                     : phrase(PLURAL("%s round", "%s rounds", visit->rounds),
                              grouped(visit->rounds).text);
}

static Phrase best_text(const Visit *visit, const SeatVisit *own)
{
    if (own->best_gain <= 0)
        return phrase(_("The best moment was sitting down, with %s."),
                      money_text(own->chips[0]).text);
    return phrase(game_has(visit->view->game, TRAIT_DICE)
                      ? _("The best moment was winning %1$s on roll %2$s.")
                      : _("The best moment was winning %1$s in round %2$s."),
                  money_text(own->best_gain).text, grouped(own->best_round).text);
}

static Phrase story_text(const Visit *visit, const SeatVisit *own)
{
    Phrase story = best_text(visit, own);
    if (own->peak > own->chips[0])
        phrase_then(&story, phrase(_("The chips reached %s."), money_text(own->peak).text).text);
    if (own->rebuys > 0)
        phrase_then(&story, phrase(PLURAL("More chips were bought %s time.",
                                          "More chips were bought %s times.", own->rebuys),
                                   grouped(own->rebuys).text)
                                .text);
    return story;
}

static void draw(Screen *screen, const Frame *frame)
{
    const VisitScreen *const self = (VisitScreen *)screen;
    const Visit *const visit = &self->visit;
    const SeatVisit *const own = &visit->at[self->seat];
    const Canvas body = page_body(frame, WIDEST_SHEET);
    const int32_t rows = min32(body.rows, TALLEST_SHEET);
    const Canvas sheet = draw_sheet(body, (Rect){(body.rows - rows) / 2, 0, rows, body.columns});
    banner_draw(&(Banner){.title = outcome_text(visit, self->seat).text,
                          .detail = length_text(visit).text,
                          .paper = paper_of_gain(own->net)},
                canvas_part(sheet, (Rect){0, 0, BANNER_ROWS, sheet.columns}), 1);
    const Phrase story = story_text(visit, own);
    int32_t row = BANNER_ROWS;
    for (const char *rest = story.text; *rest != '\0'; row++)
        canvas_focus(sheet, row,
                     canvas_centred(sheet, row, TONE_TEXT, text_wrap(&rest, sheet.columns).text));
    const int32_t ledger_rows =
        visit->ledger != NULL ? max32(LEAST_LEDGER_ROWS, sheet.rows * 2 / 5) : 0;
    const int32_t top = row + (sheet.rows - ledger_rows > 12);
    draw_graph(
        canvas_part(sheet, (Rect){top, 0, sheet.rows - top - ledger_rows, sheet.columns - 1}),
        AXIS_COLUMNS, own->chips, visit->points);
    if (visit->ledger != NULL)
        visit->view->draw_visit(visit->ledger, visit->state, self->seat,
                                canvas_part(sheet, (Rect){sheet.rows - ledger_rows, 1, ledger_rows,
                                                          sheet.columns - 2}));
    Phrase everyone = phrase_empty();
    for (int32_t seat = 0; seat < visit->seats.count && visit->seats.count > 1; seat++)
        phrase_add(&everyone, "%s%s %s", seat > 0 ? " · " : "",
                   text_clipped(visit->seats.at[seat].name, 12).text,
                   money_within(visit->at[seat].net, true, 9).text);
    page_draw(
        &(PageFrame){.title = phrase(_("%s · Your visit"), _(visit->view->game->title)).text,
                     .caption = _("How the chips went, from sitting down to leaving"),
                     .text = everyone.text,
                     .hints = {{HINT_ENTER, _("leave")},
                               {HINT_LEFT_RIGHT, visit->seats.count > 1 ? _("other seats") : NULL}},
                     .way_out = _("leave")},
        frame);
}

static void press(Screen *screen, Press press)
{
    VisitScreen *const self = (VisitScreen *)screen;
    self->seat = ring_step(self->seat, key_horizontal(press.key) + key_vertical(press.key),
                           self->visit.seats.count);
    if (key_confirms(press.key) || pressed_back(screen, press))
        screen_close(screen);
}

static void close_visit(Screen *screen)
{
    visit_free(&((VisitScreen *)screen)->visit);
}

void open_visit(App *app, Visit *visit)
{
    static const ScreenKind kind = {.draw = draw, .press = press, .close = close_visit};
    VisitScreen *const self = app_open(app, &kind, sizeof *self);
    self->visit = *visit;
    visit->state = visit->ledger = NULL;
    for (int32_t seat = visit->seats.count - 1; seat >= 0; seat--)
        if (visit->seats.at[seat].skill == SKILL_PERSON)
            self->seat = seat;
}

bool open_whole_visit(App *app, const View *view, const Session *session)
{
    const History *const history = session_history(session);
    Visit visit;
    visit_begin(&visit, view, session_setup(session), NULL);
    if (visit.state == NULL)
        return false;
    for (size_t i = 0; i < history->count; i++)
        visit_add(&visit, history->at[i]);
    open_visit(app, &visit);
    return true;
}

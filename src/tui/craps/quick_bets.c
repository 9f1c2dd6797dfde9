/* The menu of Pick a bet: the usual calls, at amounts that fit the table and the bankroll. It takes
 * the panel's place, so every spot that it lights stays in view. */
#include "casino.h"
#include "felt/craps/calls.h"
#include "tui/kit/list.h"
#include "tui/table/table_screen.h"

/* The pass line comes first. */
enum { QUICK_BET_COUNT = 15, QUICK_SIZE_COUNT = 7 };

typedef struct QuickBet {
    Action call;
    bool is_refused;
    Money cost;
} QuickBet;

/* A place bet's share of a call, and that of the 6 or the 8. */
enum { SHARE = 5 * DOLLAR, SIX_EIGHT_SHARE = 6 * DOLLAR, YO = 11 };

typedef struct UsualCall {
    Key key;
    const char *label;
    Verb verb;
    Target target;
} UsualCall;

/* Each keeps its place and its key, whether or not it can be made. */
static const UsualCall USUAL_CALLS[QUICK_BET_COUNT] = {
    {'1', N_("Pass line"), VERB_BET, {.group = GROUP_SPOT, .spot = SPOT_PASS}},
    {'2', N_("Full odds"), VERB_BET, {.group = GROUP_ALL_ODDS}},
    {'3', N_("Inside"), VERB_BET, {.group = GROUP_INSIDE}},
    {'4', N_("Outside"), VERB_BET, {.group = GROUP_OUTSIDE}},
    {'5', N_("Across"), VERB_BET, {.group = GROUP_ACROSS}},
    {'6',
     N_("6 and 8"),
     VERB_BET,
     {.group = GROUP_NUMBERS, .family = FAMILY_PLACE, .numbers = TOTAL(6) | TOTAL(8)}},
    {'7', N_("Come"), VERB_BET, {.group = GROUP_SPOT, .spot = SPOT_COME}},
    {'8', N_("Field"), VERB_BET, {.group = GROUP_SPOT, .spot = SPOT_FIELD}},
    {'9', N_("Hardways"), VERB_BET, {.group = GROUP_HARDWAYS}},
    {'0', N_("Horn high yo"), VERB_BET, {.group = GROUP_HORN_HIGH, .numbers = TOTAL(YO)}},
    {'h', N_("Hi-lo"), VERB_BET, {.group = GROUP_HI_LO}},
    {'n', N_("Don't pass"), VERB_BET, {.group = GROUP_SPOT, .spot = SPOT_DONT_PASS}},
    {'p', N_("Press"), VERB_PRESS, {.group = GROUP_WINNER}},
    {'d', N_("Down"), VERB_DOWN, {0}},
    {'s', N_("Rebet"), VERB_REBET, {0}},
};

/* What a line bet of this size is. The first size is the table's minimum. */
static Money quick_size_stake(const CasinoCraps *craps, int32_t size)
{
    static const int32_t minimums[QUICK_SIZE_COUNT] = {1, 2, 3, 4, 5, 10, 20};
    return min64(craps->bank.minimum * minimums[size], craps->bank.maximum);
}

/* A call of `shares`: a place bet has $5 for each, and a proposition $1. */
static Action call_of(const CasinoCraps *craps, const UsualCall *usual, Money stake, int64_t shares)
{
    const int32_t seat = craps->bank.betting;
    const Target target = usual->target;
    if (usual->verb != VERB_BET)
        return usual->verb == VERB_PRESS ? craps_press(seat, target) : action_by(seat, usual->verb);
    if (target.group == GROUP_ALL_ODDS)
        return craps_full_odds(seat);
    const Money amount = target.group == GROUP_SPOT      ? stake
                         : target.group == GROUP_NUMBERS ? shares * SIX_EIGHT_SHARE
                                                         : shares * group_unit(target, POINT_OFF);
    return craps_call(seat, VERB_BET, target, amount_of(amount));
}

static QuickBet priced(const CasinoCraps *craps, Action call)
{
    CallPlan plan;
    const bool is_refused = refused(casino_craps_plan(craps, call, &plan));
    return (QuickBet){call, is_refused, is_refused ? 0 : plan.cost};
}

/* For the betting seat: the largest, up to this size, that it can make. If it can make none, the
 * smallest. */
static QuickBet quick_bet(const CasinoCraps *craps, int32_t index, int32_t size)
{
    const UsualCall *const usual = &USUAL_CALLS[index];
    const bool is_proposition =
        usual->target.group >= GROUP_HARDWAYS && usual->target.group <= GROUP_HORN_HIGH;
    QuickBet bet = {.is_refused = true};
    for (; size >= 0 && bet.is_refused; size--) {
        const Money stake = quick_size_stake(craps, size);
        bet = priced(craps, call_of(craps, usual, stake, (stake + SHARE - 1) / SHARE));
    }
    /* These go below the table's minimum. */
    return bet.is_refused && is_proposition ? priced(craps, call_of(craps, usual, 0, 1)) : bet;
}

enum { KEY_COLUMN = 1, LABEL_COLUMN = 3, LEAST_COST_COLUMNS = 5, HEAD_ROWS = 4 };

typedef struct QuickMenu {
    Screen screen;
    TableScreen *table;
    QuickBet bets[QUICK_BET_COUNT];
    List list;
    bool is_untouched;
} QuickMenu;

static int32_t *chosen_size(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    return &scene_memory(scene)->quick_sizes[craps->bank.betting];
}

static void price(QuickMenu *self, const Scene *scene)
{
    for (int32_t i = 0; i < QUICK_BET_COUNT; i++)
        self->bets[i] = quick_bet(scene->state, i, *chosen_size(scene));
}

static void draw_bet(const void *owner, int32_t index, Canvas line)
{
    const QuickMenu *const self = owner;
    const QuickBet *const bet = &self->bets[index];
    const char *const label = _(USUAL_CALLS[index].label);
    const int32_t room =
        max32(LEAST_COST_COLUMNS, line.columns - LABEL_COLUMN - text_width(label) - 1);
    const Phrase cost = bet->is_refused ? phrase("·")
                        : bet->cost < 0 ? money_within(-bet->cost, true, room)
                                        : money_within(bet->cost, false, room);
    const Tone ink = index == self->list.chosen ? TONE_STRONG
                     : bet->is_refused          ? TONE_DIM
                                                : TONE_TEXT;
    const int32_t end = canvas_right(line, 0, line.columns, ink, cost.text);
    canvas_text(line, 0, KEY_COLUMN, bet->is_refused ? ink : TONE_GOLD,
                key_text(USUAL_CALLS[index].key).text);
    canvas_text(line, 0, LABEL_COLUMN, ink, text_clipped(label, end - LABEL_COLUMN - 1).text);
}

static void draw_list(QuickMenu *self, const Scene *scene, Canvas canvas)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t seat = craps->bank.betting;
    Panel panel = {.canvas = canvas};
    canvas_clear(canvas);
    panel_heading(&panel, _("Pick a bet"));
    panel_row(&panel, tone_of_seat(seat), scene_name(scene, seat), TONE_GOLD,
              money_text(craps->bank.bankrolls[seat]).text);
    panel_row(&panel, TONE_DIM, C_("of a bet", "size"), TONE_TEXT,
              money_text(quick_size_stake(craps, *chosen_size(scene))).text);
    list_draw(&self->list,
              canvas_part(canvas, (Rect){HEAD_ROWS, 0, canvas.rows - HEAD_ROWS, canvas.columns}),
              &(ListRows){draw_bet, .is_spaced = true, .is_narrow = true}, self);
}

static void draw(Screen *screen, const Frame *frame)
{
    QuickMenu *const self = (QuickMenu *)screen;
    const Scene scene = table_scene(self->table);
    const CallPreview preview = call_preview(&scene, self->bets[self->list.chosen].call);
    const HintLabel hints[] = {{HINT_UP_DOWN, _("choose")},
                               {HINT_LEFT_RIGHT, _("smaller or larger")},
                               {HINT_ENTER, C_("verb", "call")},
                               {HINT_ESCAPE, _("cancel")}};
    draw_call_lights(&scene, &preview, frame->board);
    canvas_clear(frame->prompt);
    frame_say(frame, preview.is_refused ? TONE_BAD : TONE_STRONG, preview.text.text, "");
    draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    draw_list(self, &scene, frame->panel);
}

/* One that is refused stays highlighted, with its reason. */
static void pick(QuickMenu *self)
{
    const QuickBet *const bet = &self->bets[self->list.chosen];
    if (bet->is_refused)
        return;
    screen_close(&self->screen);
    table_act_from_above(self->table, bet->call);
}

static void resize(QuickMenu *self, int32_t step)
{
    const Scene scene = table_scene(self->table);
    int32_t *const size = chosen_size(&scene);
    *size = clamp32(*size + step, 0, QUICK_SIZE_COUNT - 1);
    price(self, &scene);
}

/* A bet's own key picks it, as a click does. */
static ListEvent choose(QuickMenu *self, Press press)
{
    for (int32_t i = 0; i < QUICK_BET_COUNT; i++)
        if (key_folded(press.key) == USUAL_CALLS[i].key) {
            self->list.chosen = i;
            return LIST_PICKED;
        }
    return list_press(&self->list, press);
}

static void press(Screen *screen, Press press)
{
    QuickMenu *const self = (QuickMenu *)screen;
    if (press.key == KEY_IS_POINTING) {
        list_press(&self->list, press);
        return;
    }
    self->is_untouched &= press_is_second_tap(press);
    if (self->is_untouched)
        return;
    const bool goes_back = pressed_back(screen, press);
    const ListEvent event = goes_back ? LIST_IGNORED : choose(self, press);
    if (event == LIST_PICKED)
        pick(self);
    if (event != LIST_IGNORED)
        return;
    if (goes_back || pressed(screen, press, HOTKEY_QUICK) || key_is_mouse(press.key))
        screen_close(screen);
    else if (key_may_repeat(press.key))
        resize(self, key_horizontal(press.key));
    else
        screen->app->aside = phrase(_("Press a bet's key, or Esc to go back."));
}

void open_quick_bets(TableScreen *table)
{
    static const ScreenKind kind = {.floats = true, .draw = draw, .press = press};
    QuickMenu *const self = app_open(table->screen.app, &kind, sizeof *self);
    const Scene scene = table_scene(table);
    self->table = table;
    self->list.count = QUICK_BET_COUNT;
    self->is_untouched = self->screen.follows_pointer = true;
    price(self, &scene);
    /* With a point on, more on the line is a poor bet. */
    const bool has_point = scene_craps(&scene)->point != POINT_OFF;
    for (int32_t i = QUICK_BET_COUNT - 1; i >= (has_point ? 1 : 0); i--)
        self->list.chosen = self->bets[i].is_refused ? self->list.chosen : i;
}

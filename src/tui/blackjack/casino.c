/* The view of casino blackjack: what its keys do, and its panel. */
#include "casino.h"
#include "felt/blackjack/system.h"
#include "learning.h"

#include "tui/kit/numerals.h"
#include "tui/table/table_screen.h"

enum { NAME_COLUMNS = 14 };

static void settle(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    betting_memory(scene)->was_asked[game->bank.betting] = true;
}

/* Before the first deal, the next person who has had no say in their bet; or NO_SEAT. */
static int32_t seat_to_ask(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    const BettingMemory *const memory = scene->memory;
    for (int32_t step = 1; step < game->bank.seat_count && game->round == 0; step++) {
        const int32_t seat = ring_step(game->bank.betting, step, game->bank.seat_count);
        if (scene->setup->seats.at[seat].skill == SKILL_PERSON && !memory->was_asked[seat] &&
            game->seats[seat].standing_bet == game->bank.minimum)
            return seat;
    }
    return NO_SEAT;
}

static bool asks_for_bets(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    return game->round == 0 && seats_count_people(&scene->setup->seats) > 1 &&
           !bank_is_tournament(&game->bank);
}

static Phrase question(const Scene *scene)
{
    const Bank *const bank = &((const CasinoBlackjack *)scene->state)->bank;
    if (!asks_for_bets(scene))
        return phrase_empty();
    return phrase(_("%1$s, you have %2$s. What is your bet?"),
                  text_clipped(scene_name(scene, bank->betting), NAME_COLUMNS).text,
                  money_text(bank->bankrolls[bank->betting]).text);
}

static bool makes_bet(Hotkey hotkey)
{
    return hotkey == HOTKEY_MAKE_BET || is_useful_bet(hotkey);
}

static Phrase button_label(const Scene *scene, Hotkey hotkey)
{
    const CasinoBlackjack *const game = scene->state;
    if (makes_bet(hotkey))
        return bet_button_label(scene, hotkey);
    if (hotkey == HOTKEY_SEAT) {
        const int32_t next = request_next_seat(&game->bank).action.choice;
        return phrase(_("Change %s's bet"),
                      text_clipped(scene_name(scene, next), NAME_COLUMNS).text);
    }
    if (hotkey != HOTKEY_DEAL || !asks_for_bets(scene))
        return phrase_empty();
    const Money bet = casino_blackjack_next_bet(game, game->bank.betting);
    return phrase(seat_to_ask(scene) != NO_SEAT ? _("Bet %s") : _("Bet %s and deal"),
                  money_within(bet, false, BET_COLUMNS).text);
}

static Request turn_to(int32_t seat)
{
    return request_action((Action){.verb = VERB_SEAT, .seat = NO_SEAT, .choice = seat});
}

static bool offers(const Scene *scene, Hotkey hotkey)
{
    const CasinoBlackjack *const game = scene->state;
    /* Cut short, it is the same as all in. */
    if (hotkey == HOTKEY_BET_HALF && seat_is_to_bet(game))
        return useful_bet(game, USEFUL_HALF).wanted <= game->bank.maximum;
    if (makes_bet(hotkey))
        return seat_is_to_bet(game);
    return (hotkey != HOTKEY_LESSON && hotkey != HOTKEY_SYSTEM) || game->phase == ROUND_BETTING;
}

static Action bet_action(const Scene *scene, Money amount)
{
    const CasinoBlackjack *const game = scene->state;
    return action_with_chips(game->bank.betting, VERB_BET, 0, amount);
}

static Action amount_action(const Scene *scene, Money amount)
{
    Action action = bet_action(scene, amount);
    if (betting_memory(scene)->asks_side)
        action.verb = VERB_SIDE;
    return action;
}

static Request ask_for_side(const CasinoBlackjack *game)
{
    const Action none = action_with_chips(game->bank.betting, VERB_SIDE, 0, 0);
    if (refused(casino_blackjack_check(game, none)))
        return request_action(none);
    return (Request){.kind = REQUEST_AMOUNT,
                     .text = phrase(_("%s. Side bet $"), side_bet_placard(&game->rules).text)};
}

static Request add_chip(const Scene *scene, Money chip)
{
    const CasinoBlackjack *const game = scene->state;
    ChipStack *const stack = &betting_memory(scene)->stack;
    const int32_t seat = game->bank.betting;
    const Money bet = bet_in_hand(scene);
    const bool begun = stack->round == game->round && stack->seat == seat && stack->amount == bet;
    const Action action =
        bet_action(scene, begun || chip < game->bank.minimum || chip == bet ? bet + chip : chip);
    if (!refused(casino_blackjack_check(game, action)))
        *stack = (ChipStack){game->round, seat, action.amount};
    return hold_bet(scene, action);
}

static Request perform(const Scene *scene, Hotkey hotkey)
{
    const CasinoBlackjack *const game = scene->state;
    const Action minimum = bet_action(scene, game->bank.minimum);
    betting_memory(scene)->asks_side = hotkey == HOTKEY_SIDE_BET;
    if (hotkey == HOTKEY_SIDE_BET)
        return ask_for_side(game);
    if (makes_bet(hotkey) || (hotkey == HOTKEY_DEAL && seat_is_to_bet(game)))
        return make_bet(scene, hotkey);
    if (hotkey == HOTKEY_DEAL)
        return asks_for_bets(scene) && seat_to_ask(scene) != NO_SEAT
                   ? turn_to(seat_to_ask(scene))
                   : request_action(action_by(casino_blackjack_turn(game), VERB_DEAL));
    if (game->phase != ROUND_BETTING)
        return request_action(minimum); /* To be refused, with the reason. */
    switch (hotkey) {
    case HOTKEY_SYSTEM: return (Request){.kind = REQUEST_SCREEN, .open = open_system_menu};
    case HOTKEY_SEAT: return request_next_seat(&game->bank);
    case HOTKEY_TAKE: return hold_bet(scene, minimum);
    case HOTKEY_AMOUNT:
        return (Request){.kind = REQUEST_AMOUNT,
                         .text =
                             phrase(_("%s bets $"),
                                    text_clipped(scene_name(scene, game->bank.betting), 30).text)};
    default: return add_chip(scene, chip_value((int32_t)(hotkey - HOTKEY_CHIP_1)));
    }
}

static Request steer(const Scene *scene, Press press)
{
    const CasinoBlackjack *const game = scene->state;
    const Bank *const bank = &game->bank;
    if (game->phase != ROUND_BETTING)
        return (Request){0};
    if (press.target != NO_TARGET)
        return bank_is_tournament(bank) ? (Request){0} : turn_to(press.target);
    const Money bet = bet_in_hand(scene);
    const Money wanted = bet - key_vertical(press.key) * bank->minimum;
    const Money allowed = clamp64(
        wanted, bank->minimum, min64(bank->maximum, whole_dollars(bank->bankrolls[bank->betting])));
    return hold_bet(scene, bet_action(scene, allowed != bet ? allowed : max64(wanted, DOLLAR)));
}

static Phrase bet_text(bool is_next, Money bet)
{
    return phrase(is_next ? C_("stake", "next %s") : C_("stake", "bet %s"),
                  money_within(bet, false, BET_COLUMNS).text);
}

/* One player's chips in large figures; in company, a bar for each, against the most. */
static void draw_wealth(const Bank *bank, int32_t seat, Panel *panel)
{
    enum { COACH_ROWS = 13, FIGURE_ROWS = 4 };
    const Canvas canvas = panel->canvas;
    Money most = bank->buy_in;
    for (int32_t i = 0; i < bank->seat_count; i++)
        most = max64(most, bank->bankrolls[i]);
    if (bank->seat_count == 1 && canvas_is_solid(canvas)) {
        draw_numerals(canvas, (Rect){panel->row, 0, FIGURE_ROWS, canvas.columns}, TONE_GOLD,
                      bank->bankrolls[seat] / DOLLAR);
        panel->row += FIGURE_ROWS;
    } else if (bank->seat_count > 1 && 3 * bank->seat_count + COACH_ROWS <= canvas.rows) {
        draw_bar(canvas, panel->row++, 2, canvas.columns - 2,
                 (double)bank->bankrolls[seat] / (double)most, tone_of_seat(seat));
    }
}

static void draw_panel(const Scene *scene, Panel *panel)
{
    const CasinoBlackjack *const game = scene->state;
    const bool betting = game->phase == ROUND_BETTING;
    const int32_t words =
        max32(text_width(bet_text(true, 0).text), text_width(bet_text(false, 0).text));
    const int32_t room = panel->canvas.columns - words - BET_COLUMNS - 1;
    panel_heading(panel, C_("everybody's chips", "Score"));
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        const BlackjackSeat *const own = &game->seats[seat];
        const Money bet = betting ? casino_blackjack_next_bet(game, seat) : own->staked;
        const Money gain = seat_gain(own);
        draw_bankroll(scene, panel, &game->bank, seat, casino_blackjack_turn(game) == seat);
        panel_row(
            panel, TONE_DIM,
            phrase("  %s", betting && bet == 0 ? _("broke") : bet_text(betting, bet).text).text,
            tone_of_gain(gain), gain != 0 ? money_within(gain, true, room).text : "");
        if (blackjack_systems_of_seat(game, seat) != NULL)
            panel_row(panel, TONE_GOLD,
                      phrase("  %s", blackjack_systems_of_seat(game, seat)->name).text, TONE_DIM,
                      "");
        draw_wealth(&game->bank, seat, panel);
    }
}

static Phrase status(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    return phrase("%s · %s", decks_text(game->rules.decks).text,
                  bank_limits_text(&game->bank).text);
}

static bool caution(const Scene *scene, Caution *caution)
{
    const CasinoBlackjack *const game = scene->state;
    if (seat_is_to_bet(game)) { /* The highlight must not stay on All in. */
        *caution = (Caution){.harmless = HOTKEY_MAKE_BET};
        return true;
    }
    if (game->phase != ROUND_DECIDING && game->phase != ROUND_OFFERING_SURRENDER)
        return false;
    *caution = caution_for_hand(&game->seats[game->turn].hands[game->hand].hand);
    if (second_bet_takes_lead(game, VERB_DOUBLE))
        caution->rash = 0;
    if (game->phase == ROUND_OFFERING_SURRENDER)
        caution->harmless = caution->may_stay = HOTKEY_DECLINE;
    else if (refused(casino_blackjack_check(game, action_by(game->turn, VERB_HIT))))
        caution->harmless = caution->may_stay = HOTKEY_SPLIT;
    return true;
}

static bool look(TableScreen *table, Hotkey hotkey)
{
    const Scene scene = table_scene(table);
    switch (hotkey) {
    case HOTKEY_CHECK_COUNT: coach_check_count(table); return true;
    case HOTKEY_SHOW_COUNT: coach_switch_count(table, HOTKEY_CHECK_COUNT); return true;
    case HOTKEY_CHART: open_chart(table->screen.app, &scene); return true;
    default: return false;
    }
}

static bool is_mid_round(const void *state)
{
    return ((const CasinoBlackjack *)state)->phase != ROUND_BETTING;
}

static const Bank *bank_of(const void *state)
{
    return &((const CasinoBlackjack *)state)->bank;
}

const View CASINO_BLACKJACK_VIEW = {
    .game = &CASINO_BLACKJACK_GAME,
    .own_places = PLACE_BLACKJACK_HAND | PLACE_INSURANCE,
    .label = N_("Casino blackjack"),
    .resume_label = N_("Continue casino blackjack: %s"),
    .blurb =
        N_("One to four seats against the dealer, for chips: double, split, surrender and insure."),
    .buttons = (const Hotkey[]){HOTKEY_DEAL, HOTKEY_MAKE_BET, HOTKEY_BET_MATCH, HOTKEY_BET_LEAD,
                                HOTKEY_BET_HALF, HOTKEY_BET_ALL, HOTKEY_REBUY, HOTKEY_AMOUNT,
                                HOTKEY_SIDE_BET, HOTKEY_SEAT, HOTKEY_HIT, HOTKEY_STAND,
                                HOTKEY_DOUBLE, HOTKEY_SPLIT, HOTKEY_SURRENDER, HOTKEY_DECLINE,
                                HOTKEY_INSURE, HOTKEY_NONE},
    .spare_buttons = (const Hotkey[]){HOTKEY_AMOUNT, HOTKEY_SIDE_BET, HOTKEY_NONE},
    .has_own_rail = true,
    .draw_board = draw_blackjack_board,
    .draw_panel = draw_panel,
    .draw_picture = draw_blackjack_picture,
    .status = status,
    .headline = blackjack_headline,
    .duration = blackjack_duration,
    .caution = caution,
    .vet_highlight = unless_sure_to_lose,
    .explain_key = keys_here,
    .look = look,
    .button_label = button_label,
    .memory_size = sizeof(BettingMemory),
    .settle = settle,
    .question = question,
    .perform = perform,
    .performed = 1U << VERB_DEAL,
    .offers = offers,
    .amount_action = amount_action,
    .steer = steer,
    .bank = bank_of,
    .outcome_rows = lead_outcome_rows,
    .draw_outcomes = draw_lead_outcomes,
    .follows = deal_follows,
    .when_lessons_open = N_("Lessons open between rounds."),
    .draw_poster = draw_court_cards,
    .open_progress = open_mastery_chart,
    .open_drill = open_blackjack_drill,
    .page = &COUNTING_PAGE,
    .chart_key = HOTKEY_CHART,
    .is_mid_round = is_mid_round,
};

/* What a tournament adds to the casino table: a bet that is held until it is made, the useful bets,
 * and the outcomes of the last round. */
#include "casino.h"

#include "felt/blackjack/tournament_words.h"
#include "felt/game/standings.h"
#include "tui/table/face.h"

Money bet_in_hand(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    const BettingMemory *const memory = scene->memory;
    return seat_is_to_bet(game) && memory->held.amount > 0 &&
                   memory->held.events == scene->log->total
               ? memory->held.amount
               : casino_blackjack_next_bet(game, game->bank.betting);
}

Request hold_bet(const Scene *scene, Action bet)
{
    if (!seat_is_to_bet(scene->state) || refused(casino_blackjack_check(scene->state, bet)))
        return request_action(bet);
    betting_memory(scene)->held = (HeldBet){scene->log->total, bet.amount};
    return (Request){0};
}

static UsefulKind kind_of(Hotkey hotkey)
{
    return (UsefulKind)(hotkey - HOTKEY_BET_MATCH);
}

Request make_bet(const Scene *scene, Hotkey hotkey)
{
    const CasinoBlackjack *const game = scene->state;
    Action bet = action_with_chips(game->bank.betting, VERB_BET, 0, bet_in_hand(scene));
    if (!is_useful_bet(hotkey))
        return request_action(bet);
    bet.amount = useful_bet(game, kind_of(hotkey)).amount;
    return (Request){REQUEST_ACTION, bet, .text = useful_bet_shortfall(game, kind_of(hotkey))};
}

/* A bet that falls short of its job does not go by its name. */
static Phrase useful_label(const CasinoBlackjack *game, UsefulKind kind)
{
    const UsefulBet bet = useful_bet(game, kind);
    const bool is_whole = bet.amount == bet.wanted;
    const char *const form = kind == USEFUL_LEAD       ? (is_whole ? _("Lead %s") : _("Chase %s"))
                             : bet.amount > bet.wanted ? _("Min %s")
                             : !is_whole               ? _("Max %s")
                             : kind == USEFUL_MATCH    ? _("Match %s")
                             : kind == USEFUL_HALF     ? _("Half %s")
                                                       : _("All %s");
    return phrase(form, money_within(bet.amount, false, BET_COLUMNS).text);
}

Phrase bet_button_label(const Scene *scene, Hotkey hotkey)
{
    if (is_useful_bet(hotkey))
        return useful_label(scene->state, kind_of(hotkey));
    /* The amount is on the rack too, so it gives way in the narrowest row. */
    const Phrase label =
        phrase(_("Bet %s"), money_within(bet_in_hand(scene), false, BET_COLUMNS).text);
    int32_t width =
        button_width(label.text, "") + 1 + button_width(_(binding_of(HOTKEY_MENU)->label), "m");
    for (UsefulKind kind = 0; kind < USEFUL_COUNT; kind++)
        width += button_width(useful_label(scene->state, kind).text, "6") + 1;
    return width <= MIN_COLUMNS - 2 ? label : phrase_empty();
}

bool deal_follows(const Scene *scene, Action *action)
{
    const CasinoBlackjack *const game = scene->state;
    if (!bank_is_tournament(&game->bank) || !verbs_have(casino_blackjack_legal(game), VERB_DEAL))
        return false;
    *action = action_by(NO_SEAT, VERB_DEAL);
    return true;
}

/* The person on turn; else the best placed of the people who are in; else the leader. */
static int32_t seat_followed(const Scene *scene)
{
    const CasinoBlackjack *const game = scene->state;
    const Standings standings = standings_of(&CASINO_BLACKJACK_GAME, game);
    int32_t chosen = standings.order[0];
    for (int32_t i = standings.count - 1; i >= 0; i--) {
        const int32_t seat = standings.order[i];
        if (scene->setup->seats.at[seat].skill != SKILL_PERSON ||
            !tournament_is_in(&game->bank.tournament, seat))
            continue;
        if (seat == casino_blackjack_turn(game))
            return seat;
        chosen = seat;
    }
    return chosen;
}

static LeadOutcomes outcomes_shown(const Scene *scene, int32_t seat)
{
    const CasinoBlackjack *const game = scene->state;
    const bool holds_bet = seat_is_to_bet(game) && game->bank.betting == seat;
    return lead_outcomes_of(game, seat, holds_bet ? bet_in_hand(scene) : 0);
}

/* Always as many, so that the leaderboard keeps still through the round. */
int32_t lead_outcome_rows(const Scene *scene)
{
    enum { ROWS = 6 };
    const CasinoBlackjack *const game = scene->state;
    return tournament_is_at_last(&game->bank.tournament) ? ROWS : 0;
}

void draw_lead_outcomes(const Scene *scene, Panel *panel)
{
    const int32_t seat = seat_followed(scene);
    const LeadOutcomes list = outcomes_shown(scene, seat);
    panel_heading(panel, phrase_with_name(_("%s's lead if"), scene_short_name(scene, seat),
                                          panel->canvas.columns)
                             .text);
    for (const LeadOutcome *row = list.at; row < list.at + list.count; row++) {
        const Phrase label = phrase(row->is_double ? " %s" : "%s", row->label);
        const int32_t room = max32(BET_COLUMNS, panel->canvas.columns - text_width(label.text) - 1);
        panel_row(panel, TONE_TEXT, label.text, tone_of_gain(row->lead),
                  row->lead == 0 ? C_("on chips", "level")
                                 : money_within(row->lead, true, room).text);
    }
    if (list.bets_to_come)
        panel_row(panel, TONE_DIM, _("before later bets"), TONE_DIM, "");
}

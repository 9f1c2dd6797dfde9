/* The dealer's calls, before they are made: which are on offer, and what each would do. */
#include "casino_craps.h"
#include "felt/craps/calls.h"
#include "felt/craps/reading.h"

#include <string.h>

static Phrase step_text(const CallStep *step)
{
    static const char *const workings[WORK_COUNT] = {N_("%s as usual"), N_("%s on"), N_("%s off")};
    const Phrase name = step->spot == NO_SPOT ? phrase(_("all bets")) : bet_label(step->spot);
    if (step->is_working_call)
        return phrase(_(workings[step->working]), name.text);
    if (step->after == 0)
        return phrase(_("%s down"), name.text);
    return phrase(_("%1$s to %2$s"), name.text, money_text(step->after).text);
}

static Phrase plan_text(const CallPlan *plan)
{
    Phrase steps = phrase_empty();
    for (int32_t i = 0; i < plan->count; i++)
        phrase_list(&steps, step_text(&plan->steps[i]).text, i, plan->count, _("and"));
    if (plan->count == 0)
        return phrase(_("That is how it already stands."));
    if (plan->cost == 0)
        return phrase(_("No chips change hands: %s."), steps.text);
    return phrase(plan->cost > 0 ? _("Costs %1$s: %2$s.") : _("Returns %1$s: %2$s."),
                  money_text(plan->cost > 0 ? plan->cost : -plan->cost).text, steps.text);
}

Preview craps_preview(const Scene *scene, const Action *call)
{
    CrapsMemory *const memory = scene->memory;
    memory->lit = (SpotSet){0};
    if (call == NULL)
        return (Preview){0};
    const Refusal refusal = casino_craps_check(scene->state, *call);
    if (refused(refusal))
        return (Preview){.text = refusal_text(refusal)};
    CallPlan plan;
    if (refused(casino_craps_plan(scene->state, *call, &plan)))
        return (Preview){true, 0, phrase(_("Enter says '%s'."), verb_token(call->verb))};
    for (int32_t i = 0; i < plan.count; i++)
        if (plan.steps[i].spot != NO_SPOT)
            spots_add(&memory->lit, plan.steps[i].spot);
    return (Preview){true, plan.cost, plan_text(&plan)};
}

Phrase craps_complete(const Scene *scene, Phrase *line)
{
    const char *const space = strrchr(line->text, ' ');
    const int32_t start = space != NULL ? (int32_t)(space + 1 - line->text) : 0;
    const Completions found =
        craps_completions(line->text + start, &((const CasinoCraps *)scene->state)->rules);
    if (found.count == 0)
        return phrase(_("No word of a call starts that way."));
    size_t shared = strlen(found.at[0]);
    Phrase choices = phrase_empty();
    for (int32_t i = 0; i < found.count; i++) {
        while (strncmp(found.at[0], found.at[i], shared) != 0)
            shared--;
        phrase_add(&choices, "%s  ", found.at[i]);
    }
    *line = phrase("%.*s%.*s%s", start, line->text, (int32_t)shared, found.at[0],
                   found.count == 1 ? " " : "");
    return found.count == 1 ? phrase_empty() : choices;
}

/* As many units as are wanted; or fewer, if that is what the limits and the bankroll allow. */
static Action fitted(const CasinoCraps *craps, Target target, Money unit, int64_t units)
{
    const int32_t seat = craps->bank.betting;
    for (int64_t fewer = units; fewer > 0; fewer = min64(fewer - 1, fewer * 7 / 8)) {
        const Action call = craps_call(seat, VERB_BET, target, amount_of(unit * fewer));
        if (!refused(casino_craps_check(craps, call)))
            return call;
    }
    return craps_call(seat, VERB_BET, target, amount_of(unit * units));
}

QuickCalls craps_quick_calls(const Scene *scene, int32_t size)
{
    enum { SHARE = 5 * DOLLAR, SIX_SHARE = 6 * DOLLAR };
    const CasinoCraps *const craps = scene->state;
    const Money minimum = craps->bank.minimum;
    const int64_t shares = (minimum + SHARE - 1) / SHARE * size;
    const Target inside = target_group(GROUP_INSIDE);
    const Target outside = target_group(GROUP_OUTSIDE);
    const Target across = target_group(GROUP_ACROSS);
    const Target hardways = target_group(GROUP_HARDWAYS);
    const Target horn = target_horn_high(11);
    const QuickCall calls[] = {
        {_("Pass line"), fitted(craps, target_spot(SPOT_PASS), minimum, size)},
        {_("Full odds"), craps_full_odds(craps->bank.betting)},
        {_("Inside"), fitted(craps, inside, group_unit(inside, POINT_OFF), shares)},
        {_("Outside"), fitted(craps, outside, group_unit(outside, POINT_OFF), shares)},
        {_("Across"), fitted(craps, across, group_unit(across, craps->point), shares)},
        {_("6 and 8"),
         fitted(craps, target_numbers(FAMILY_PLACE, TOTAL(6) | TOTAL(8)), SIX_SHARE, shares)},
        {_("Come"), fitted(craps, target_spot(SPOT_COME), minimum, size)},
        {_("Field"), fitted(craps, target_spot(SPOT_FIELD), minimum, size)},
        {_("Hardways"), fitted(craps, hardways, group_unit(hardways, POINT_OFF), size)},
        {_("Horn high yo"), fitted(craps, horn, group_unit(horn, POINT_OFF), size)}};
    QuickCalls all = {.count = COUNT_OF(calls)};
    _Static_assert(sizeof calls <= sizeof all.at, "make MOST_QUICK_CALLS larger");
    memcpy(all.at, calls, sizeof calls);
    return all;
}

bool craps_call_of_hotkey(const Scene *scene, Hotkey hotkey, Action *call)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t seat = craps->bank.betting;
    const Spot spot = scene_cursor(scene)->spot;
    switch (hotkey) {
    case HOTKEY_PRESS: *call = craps_press(seat, target_group(GROUP_WINNER)); return true;
    case HOTKEY_DOWN: *call = action_by(seat, VERB_DOWN); return true;
    case HOTKEY_REBET: *call = action_by(seat, VERB_REBET); return true;
    case HOTKEY_ALL_ODDS: *call = craps_full_odds(seat); return true;
    case HOTKEY_ON_OFF:
        *call = craps_work_on(seat, target_spot(spot),
                              casino_craps_is_working(craps, seat, spot) ? WORK_OFF : WORK_ON);
        return true;
    default: return false;
    }
}

/* What a call would do, in words and as lights on the layout. */
#include "casino.h"

/* A light marks a spot that the call changes. It is one short row, so that moving it stays cheap to
 * send. */
enum { LIGHT_COLUMNS = 9 };

static Phrase change_text(Spot spot, Money before, Money after)
{
    const Phrase label = bet_label(spot);
    if (after == 0)
        return phrase(C_("a bet comes off the table", "%s down"), label.text);
    if (before == 0)
        return phrase(C_("an amount and a bet", "%1$s on %2$s"), money_text(after).text,
                      label.text);
    return phrase(C_("a bet changes", "%1$s from %2$s to %3$s"), label.text,
                  money_text(before).text, money_text(after).text);
}

/* Fills in all of the preview but its text, and returns the stakes that change, in words. */
static Phrase record_changes(const CasinoCraps *craps, const CasinoCraps *after,
                             CallPreview *preview)
{
    const int32_t seat = craps->bank.betting;
    const CrapsSeat *const was = &craps->seats[seat];
    const CrapsSeat *const now = &after->seats[seat];
    Phrase changes = phrase_empty();
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const bool works = casino_craps_is_working(after, seat, spot);
        preview->added[spot] = now->stakes[spot] - was->stakes[spot];
        if (preview->added[spot] != 0)
            phrase_item(&changes, change_text(spot, was->stakes[spot], now->stakes[spot]).text);
        if (preview->added[spot] != 0 ||
            seat_working_call(was, spot) != seat_working_call(now, spot) ||
            (now->stakes[spot] > 0 && works != casino_craps_is_working(craps, seat, spot)))
            spots_add(&preview->lit, spot);
        if (works)
            spots_add(&preview->working, spot);
    }
    return changes;
}

/* The cost leads, since a long list is cut. */
static Phrase cost_sentence(Money cost, Money left, const Phrase *changes)
{
    if (cost == 0)
        return phrase(_("Costs nothing: %s."), changes->text);
    return phrase(cost > 0 ? _("Costs %1$s, leaving %2$s: %3$s.")
                           : _("Returns %1$s, making %2$s: %3$s."),
                  money_text(cost > 0 ? cost : -cost).text, money_text(left).text, changes->text);
}

CallPreview call_preview(const Scene *scene, Action action)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t seat = craps->bank.betting;
    CasinoCraps after = *craps;
    Events events = {0};
    const Refusal refusal = casino_craps_apply(&after, action, &events);
    if (refused(refusal))
        return (CallPreview){.is_refused = true, .text = refusal_text(refusal)};
    CallPreview preview = {0};
    const Money left = after.bank.bankrolls[seat];
    const Phrase changes = record_changes(craps, &after, &preview);
    if (after.rolling)
        preview.text = phrase(_("Rolls the dice."));
    else if (!phrase_is_empty(&changes))
        preview.text = cost_sentence(craps->bank.bankrolls[seat] - left, left, &changes);
    for (const Event *event = events.at; event < events.at + events.count; event++)
        if (event->kind != EVENT_BET && event->kind != EVENT_TAKEN)
            phrase_then(&preview.text, event_sentence(scene, event).text);
    return preview;
}

/* Its sign tells it from a chip where there is no colour. */
static void draw_light(const CallPreview *preview, Spot spot, Canvas board, Rect tray)
{
    const int32_t columns = min32(tray.columns, LIGHT_COLUMNS);
    const Canvas light = canvas_patch(
        board, (Rect){middle_row(tray), tray.column + (tray.columns - columns) / 2, 1, columns},
        TONE_FOCUS);
    const Phrase text =
        preview->added[spot] != 0
            ? money_within(preview->added[spot], true, columns)
            : phrase("%s", spots_have(preview->working, spot) ? C_("a bet that is working", "on")
                                                              : off_word());
    canvas_centred(light, 0, TONE_STRONG, text.text);
}

static void draw_lit_tab(Canvas board, Rect area, Page page, Money added)
{
    const Canvas tab = canvas_patch(board, area, TONE_FOCUS);
    const int32_t end = canvas_text(tab, 0, 1, TONE_STRONG, craps_page_name(page)) + 1;
    canvas_text(tab, 0, end, TONE_STRONG,
                added != 0 ? money_within(added, true, tab.columns - end).text : "•");
}

void draw_call_lights(const Scene *scene, const CallPreview *preview, Canvas board)
{
    const CrapsLayout layout = craps_layout(scene_memory(scene)->spec, scene_cursor(scene)->page);
    Money out_of_view[PAGE_COUNT] = {0};
    for (Spot spot = 0; (spot = spots_next(&preview->lit, spot)) != NO_SPOT; spot++) {
        const Page page = page_of(spot);
        const Zone *const zone = layout_find(&layout, (int32_t)spot);
        const Zone *const tab = layout_find(&layout, TARGET_PAGE + (int32_t)page);
        if (zone != NULL) {
            draw_light(preview, spot, board, zone->tray);
        } else if (tab != NULL) {
            out_of_view[page] += preview->added[spot];
            draw_lit_tab(board, tab->area, page, out_of_view[page]);
        }
    }
}

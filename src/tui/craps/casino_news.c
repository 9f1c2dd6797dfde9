/* What the last roll came to, in money and in words. */
#include "casino.h"

Phrase net_text(Net net, int32_t width)
{
    return net.gain != 0 ? money_within(net.gain, true, width)
                         : phrase("%s", C_("no gain or loss", "even"));
}

int32_t told_seat(const Scene *scene)
{
    const Bank *const bank = &scene_craps(scene)->bank;
    for (int32_t step = 0; step < bank->seat_count && bank_is_tournament(bank); step++) {
        const int32_t seat = ring_step(bank->betting, step, bank->seat_count);
        if (scene->setup->seats.at[seat].skill == SKILL_PERSON)
            return seat;
    }
    return bank->betting;
}

Net last_roll_net(const Scene *scene, int32_t seat)
{
    const Log *const log = scene->log;
    Net net = {0};
    for (int32_t i = roll_before(log, log->count); scene_roll(scene) != NULL && i < log->count; i++)
        if (log->at[i].seat == seat && event_is_result(&log->at[i])) {
            net.gain += log->at[i].amount;
            net.bets++;
        }
    return net;
}

/* Computers bet again at once, which must not take the news from the people. */
static bool roll_is_fresh(const Scene *scene)
{
    const Log *const log = scene->log;
    if (scene_roll(scene) == NULL)
        return false;
    if (roll_before(log, log->count) >= log->news)
        return true;
    for (int32_t i = log->news; i < log->count; i++)
        if (log->at[i].seat == NO_SEAT ||
            scene->setup->seats.at[log->at[i].seat].skill == SKILL_PERSON)
            return false;
    return !scene->is_replay;
}

RollResult fresh_result(const Scene *scene)
{
    return roll_is_fresh(scene) ? result_of_roll(scene_roll(scene), scene_boxes(scene))
                                : ROLL_NOTHING;
}

static Phrase roll_name(RollResult result, int32_t total)
{
    switch (result) {
    case ROLL_NATURAL: return phrase(_("%d, a natural"), total);
    case ROLL_CRAPS: return phrase(_("%d, craps"), total);
    case ROLL_POINT_SET: return phrase(_("The point is %d"), total);
    case ROLL_POINT_MADE: return phrase(_("%d, the point is made"), total);
    case ROLL_SEVEN_OUT: return phrase(_("Seven out"));
    default: return phrase(_("The roll is %d"), total);
    }
}

static Phrase net_sentence(const Scene *scene, int32_t seat)
{
    const Phrase name = roll_name(fresh_result(scene), dice_total(scene_roll(scene)->dice));
    const Net net = last_roll_net(scene, seat);
    const Phrase gain = net_text(net, 16);
    if (net.bets == 0)
        return phrase(C_("a roll that decides no bet", "%s."), name.text);
    if (scene->setup->seats.count == 1)
        return phrase(PLURAL("%1$s: %2$s on %3$d bet.", "%1$s: %2$s on %3$d bets.", net.bets),
                      name.text, gain.text, net.bets);
    return phrase(
        PLURAL("%1$s: %2$s on %3$d bet for %4$s.", "%1$s: %2$s on %3$d bets for %4$s.", net.bets),
        name.text, gain.text, net.bets, text_clipped(scene_name(scene, seat), 20).text);
}

Phrase craps_headline(const Scene *scene)
{
    const Log *const log = scene->log;
    const int32_t seat = told_seat(scene);
    if (!roll_is_fresh(scene))
        return phrase_empty();
    Phrase text = net_sentence(scene, seat);
    /* The net says nothing of a bet that travels or is marked. */
    for (int32_t i = roll_before(log, log->count); i < log->count; i++) {
        const Event *const event = &log->at[i];
        if (event->seat != seat || (event->kind != EVENT_MOVED && event->kind != EVENT_MARKED))
            continue;
        const Phrase more = event_sentence(scene, event);
        if (text_width(text.text) + text_width(more.text) < NARROWEST_PROMPT)
            phrase_then(&text, more.text);
    }
    return text;
}

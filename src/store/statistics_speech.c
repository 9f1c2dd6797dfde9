/* The statistics in sentences, for a screen reader. */
#include "felt/registry/registry.h"
#include "felt/table/grade.h"
#include "report.h"

#include <stdlib.h>

static void say(Buffer *out, Phrase sentence)
{
    buffer_add(out, "%s\n", sentence.text);
}

static void speak_chips(const char *name, const SeatTally *tally, Buffer *out)
{
    say(out, tally->net == 0
                 ? phrase(_("%s is even."), name)
                 : phrase(tally->net > 0 ? _("%1$s is up %2$s.") : _("%1$s is down %2$s."), name,
                          money_text(llabs(tally->net)).text));
    if (tally->rebuys > 0)
        say(out, phrase(PLURAL("%1$s bought in again %2$s time.",
                               "%1$s bought in again %2$s times.", tally->rebuys),
                        name, grouped(tally->rebuys).text));
}

static void speak_career(const Career *career, Buffer *out)
{
    const char *const name = career->player.name;
    const SeatTally *const tally = &career->tally;
    if (game_has(career->game, TRAIT_CHIPS))
        speak_chips(name, tally, out);
    else
        say(out,
            phrase(PLURAL("%1$s won %2$s match, lost %3$s and drew %4$s.",
                          "%1$s won %2$s matches, lost %3$s and drew %4$s.", tally->matches_won),
                   name, grouped(tally->matches_won).text, grouped(tally->matches_lost).text,
                   grouped(tally->matches_drawn).text));
    say(out, phrase(PLURAL("%1$s won %2$s time, lost %3$s and tied %4$s.",
                           "%1$s won %2$s times, lost %3$s and tied %4$s.", tally->won),
                    name, grouped(tally->won).text, grouped(tally->lost).text,
                    grouped(tally->tied).text));
    if (tally->won > 0 || tally->lost > 0)
        say(out, phrase(_("The longest runs were %1$s won and %2$s lost."),
                        grouped(tally->best_streak).text, grouped(tally->worst_streak).text));
    if (tally->decisions > 0)
        say(out, phrase(PLURAL("%1$s was right in %2$s of %3$s decision.",
                               "%1$s was right in %2$s of %3$s decisions.", tally->decisions),
                        name, accuracy_text(tally).text, grouped(tally->decisions).text));
    if (tally->mistakes > 0)
        say(out, phrase(_("Mistakes cost %s."), cost_text(career->game, tally->mistake_cost).text));
}

static void speak_table(const Report *report, const Game *game)
{
    int32_t spoken = 0;
    for (size_t i = 0; i < report->all->career_count; i++) {
        if (report->all->careers[i].game != game)
            continue;
        if (spoken++ == 0)
            report_heading(report, as_sentence(_(game->title)).text);
        speak_career(&report->all->careers[i], report->out);
    }
}

static void speak_rival(const Rival *rival, Buffer *out)
{
    const SeatTally *const tally = &rival->tally;
    const Phrase rounds =
        phrase(PLURAL("%s round", "%s rounds", tally->won), grouped(tally->won).text);
    /* TRANSLATORS: %3$s is such as "7 rounds". */
    say(out, phrase(PLURAL("%1$s won %2$s match and %3$s.", "%1$s won %2$s matches and %3$s.",
                           tally->matches_won),
                    rival->player.name, grouped(tally->matches_won).text, rounds.text));
    if (rival->best.most > 0)
        say(out, phrase(_("The streak is now %1$s, and the best was %2$s."),
                        streak_text(rival->present).text, streak_text(rival->best).text));
    if (tally->decisions > 0)
        say(out, phrase(_("Accuracy is %s."), accuracy_text(tally).text));
}

/* Whoever has won the most matches comes first. This says all that "Head to head" would. */
static void speak_rivalry(const Report *report, const Rivalry *rivalry)
{
    int32_t leader = 0;
    for (int32_t seat = 1; seat < rivalry->count; seat++)
        if (rivalry->rivals[seat].tally.matches_won > rivalry->rivals[leader].tally.matches_won)
            leader = seat;
    report_heading(report, as_sentence(rivalry_heading(rivalry).text).text);
    for (int32_t i = 0; i < rivalry->count; i++)
        speak_rival(&rivalry->rivals[(leader + i) % rivalry->count], report->out);
    const Phrase caveat = rivalry_caveat(rivalry);
    if (!phrase_is_empty(&caveat))
        say(report->out, caveat);
}

static void speak_dice(const Report *report)
{
    const Statistics *const all = report->all;
    if (tally_roll_count(all->rolls) == 0)
        return;
    report_heading(report, as_sentence(dice_heading(all).text).text);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        say(report->out,
            phrase(PLURAL("%1$d came %2$s time; the odds say %3$.1f.",
                          "%1$d came %2$s times; the odds say %3$.1f.", all->rolls[total]),
                   total, grouped(all->rolls[total]).text, expected_rolls(all, total)));
}

void report_speak(const Report *report)
{
    for (int32_t i = 0; i < registry_count(); i++)
        speak_table(report, registry_at(i));
    for (size_t i = 0; i < report->all->rivalry_count; i++)
        speak_rivalry(report, &report->all->rivalries[i]);
    speak_dice(report);
}

/* Runs any drill: asks, judges the answer, and keeps the score and the progress. */
#include "drills.h"

#include "felt/base/text.h"
#include "felt/base/typed_line.h"
#include "felt/learn/lesson.h"
#include "felt/table/notation.h"

#include <stdlib.h>
#include <string.h>

static const DrillKind *const KINDS[DRILL_ID_COUNT] = {&STRATEGY_DRILL, &COUNT_DRILL,
                                                       &PAYOUTS_DRILL};

DrillName drill_named(DrillId id)
{
    return KINDS[id]->name;
}

static bool is_named(const DrillName *drill, const char *name)
{
    return word_means(name, drill->name) || word_is(name, _(drill->title));
}

DrillId drill_find(const char *name, Phrase *error)
{
    DrillId id = 0;
    while (id < DRILL_ID_COUNT && !is_named(&KINDS[id]->name, name))
        id++;
    if (id == DRILL_ID_COUNT)
        fail_with(error, _("%1$s is not a drill: give %2$s, %3$s or %4$s."), quoted(name).text,
                  KINDS[0]->name.name, KINDS[1]->name.name, KINDS[2]->name.name);
    return id;
}

static bool is_recent(const Drill *drill, const Phrase *gist)
{
    for (int32_t i = 0; i < QUESTIONS_BETWEEN && !phrase_is_empty(gist); i++)
        if (strcmp(drill->recent[i].text, gist->text) == 0)
            return true;
    return false;
}

static void ask(Drill *drill)
{
    do {
        memset(&drill->question, 0, sizeof drill->question);
        KINDS[drill->id]->ask(drill);
    } while (is_recent(drill, &drill->question.gist));
    drill->recent[drill->asked % QUESTIONS_BETWEEN] = drill->question.gist;
}

Drill *drill_open(DrillId id, const Options *options, Phrase *error)
{
    const DrillKind *const kind = KINDS[id];
    const char *const name = learner_name(&options->setup.seats);
    Options settled = *options;
    settled.setup.systems = (Systems){0};
    settled.setup.bankroll =
        max64(settled.setup.bankroll, min64(1000 * settled.setup.minimum, MONEY_LIMIT));
    if (!seats_parse(name, &settled.setup.seats, error) ||
        !options_settle(&settled, kind->name.game, error))
        return NULL;
    Drill *const drill = allocate(sizeof *drill);
    drill->id = id;
    drill->setup = settled.setup;
    drill->rng = rng_seeded(settled.setup.seed);
    drill->progress = progress_open(name, options->save);
    drill->own = allocate(kind->own_size);
    if (kind->begin != NULL)
        kind->begin(drill);
    ask(drill);
    return drill;
}

void drill_close(Drill *drill)
{
    if (KINDS[drill->id]->end != NULL)
        KINDS[drill->id]->end(drill);
    progress_close(&drill->progress);
    free(drill->own);
    free(drill);
}

static bool answer(Drill *drill, int64_t given, DrillVerdict *verdict)
{
    *verdict = KINDS[drill->id]->judge(drill, given);
    if (!verdict->is_right)
        verdict->text = phrase(_("No. %s"), verdict->text.text);
    drill->asked++;
    drill->right += verdict->is_right;
    drill->streak = verdict->is_right ? drill->streak + 1 : 0;
    progress_note(&drill->progress, TOPIC_DRILL, KINDS[drill->id]->name.name, verdict->is_right);
    progress_save(&drill->progress);
    ask(drill);
    return true;
}

bool drill_answer_move(Drill *drill, Verb move, DrillVerdict *verdict)
{
    return verbs_have(drill->question.moves, move)
               ? answer(drill, move, verdict)
               : fail_with(&verdict->text, _("That is not a move with this hand: give %s."),
                           verbs_text(drill->question.moves).text);
}

/* At the table that the question sets, so that the table's own words are understood. */
static Verb move_in(const Drill *drill, const Words *words)
{
    Table *const table = table_open(KINDS[drill->id]->name.game, &drill->setup);
    Action action;
    Phrase unused;
    for (int32_t i = 0; i < drill->question.action_count; i++)
        table->game->rules.apply(table->state, drill->question.actions[i], NULL);
    const Verb verb =
        notation_read_command(table, words, &action, &unused) ? action.verb : VERB_COUNT;
    table_close(table);
    return verb;
}

bool drill_answer_words(Drill *drill, const Words *words, DrillVerdict *verdict)
{
    Money number = 0;
    if (drill->question.moves != 0)
        return drill_answer_move(drill, move_in(drill, words), verdict);
    return money_parse(words_joined(words).text, &number, &verdict->text)
               ? answer(drill, number, verdict)
               : fail_with(&verdict->text, "%s",
                           drill->id == DRILL_COUNT
                               ? _("The answer is one number, such as 14 or -2.")
                               : _("The answer is one amount, such as 14."));
}

Phrase drill_score_text(const Drill *drill)
{
    return phrase(_("%1$s right of %2$s."), grouped(drill->right).text, grouped(drill->asked).text);
}

void drill_question_json(const Drill *drill, Json *json)
{
    json_object(json, "question");
    KINDS[drill->id]->question_json(drill, json);
    json_object_end(json);
}

void progress_report(const Progress *progress, Buffer *out)
{
    enum { MOST_REPORTED = 10 };
    const Mastery mastery = progress_mastery(progress);
    int32_t done = 0;
    for (int32_t i = 0; i < lesson_count(); i++)
        done += lesson_is_done(progress, i);
    buffer_line(
        out, _("%1$s has done %2$d of %3$d lessons, and mastered %4$d of the chart's %5$d hands."),
        name_shown(progress->name.text).text, done, lesson_count(), mastery.mastered,
        mastery.hands);
    for (DrillId id = 0; id < DRILL_ID_COUNT; id++) {
        const Topic topic = progress_of(progress, TOPIC_DRILL, drill_named(id).name);
        if (topic.tries > 0)
            buffer_line(out, _("%1$s: %2$s right of %3$s."), _(drill_named(id).title),
                        grouped(topic.tries - topic.misses).text, grouped(topic.tries).text);
    }
    Buffer missed = {0};
    if (progress_most_missed(progress, MOST_REPORTED, &missed) > 0)
        buffer_add(out, "%s\n%s", _("The hands most missed:"), buffer_text(&missed));
    buffer_free(&missed);
}

/* Runs any drill: asks, judges the answer, and keeps the score and the progress. */
#include "felt/learn/drill.h"

#include "felt/base/text.h"
#include "felt/base/typed_line.h"
#include "felt/learn/lesson.h"
#include "felt/table/notation.h"

#include <stdlib.h>
#include <string.h>

const DrillKind *drill_at(int32_t index)
{
    for (int32_t table = 0; table < registry_count(); table++)
        for (const DrillKind *const *kind = registry_at(table)->drills;
             kind != NULL && *kind != NULL; kind++)
            if (index-- == 0)
                return *kind;
    return NULL;
}

const Game *drill_owner(const DrillKind *kind)
{
    for (int32_t table = 0; table < registry_count(); table++)
        for (const DrillKind *const *own = registry_at(table)->drills; own != NULL && *own != NULL;
             own++)
            if (*own == kind)
                return registry_at(table);
    return NULL;
}

int32_t drill_count(void)
{
    int32_t count = 0;
    while (drill_at(count) != NULL)
        count++;
    return count;
}

const DrillKind *drill_find(const char *name, Phrase *error)
{
    Phrase names = phrase_empty();
    for (int32_t i = 0; i < drill_count(); i++) {
        const DrillKind *const kind = drill_at(i);
        if (word_means(name, kind->name) || word_is(name, _(kind->title)))
            return kind;
        phrase_list(&names, kind->name, i, drill_count(), _("or"));
    }
    fail_with(error, _("%1$s is not a drill: give %2$s."), quoted(name).text, names.text);
    return NULL;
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
        drill->kind->ask(drill);
    } while (is_recent(drill, &drill->question.gist));
    drill->recent[drill->asked % QUESTIONS_BETWEEN] = drill->question.gist;
}

Drill *drill_open(const DrillKind *kind, const Options *options, Phrase *error)
{
    const char *const name = learner_name(&options->setup.seats);
    Options settled = *options;
    options_drop_unused_rules(&settled, drill_owner(kind), USE_DRILL);
    *options_systems(&settled, drill_owner(kind)) = (Systems){0};
    settled.setup.bankroll =
        clamp64(1000 * settled.setup.minimum, settled.setup.bankroll, MONEY_LIMIT);
    if (!seats_parse(name, &settled.setup.seats, error) ||
        !options_settle(&settled, drill_owner(kind), error))
        return NULL;
    Drill *const drill = allocate(sizeof *drill);
    drill->kind = kind;
    drill->game = drill_owner(kind);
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
    if (drill->kind->end != NULL)
        drill->kind->end(drill);
    progress_close(&drill->progress);
    free(drill->own);
    free(drill);
}

static bool answer(Drill *drill, int64_t given, DrillVerdict *verdict)
{
    *verdict = drill->kind->judge(drill, given);
    if (!verdict->is_right)
        verdict->text = phrase(_("No. %s"), verdict->text.text);
    drill->asked++;
    drill->right += verdict->is_right;
    progress_note(&drill->progress, TOPIC_DRILL, drill->kind->name, verdict->is_right);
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
    Table *const table = table_open(drill->game, &drill->setup);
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
               : fail_with(&verdict->text, "%s", _(drill->kind->if_no_number));
}

Phrase drill_score_text(const Drill *drill)
{
    return phrase(_("%1$s right of %2$s."), grouped(drill->right).text, grouped(drill->asked).text);
}

void drill_question_json(const Drill *drill, Json *json)
{
    json_object(json, "question");
    drill->kind->question_json(drill, json);
    json_object_end(json);
}

void progress_report(const Progress *progress, Buffer *out)
{
    int32_t done = 0;
    for (int32_t i = 0; i < lesson_count(); i++)
        done += lesson_is_done(progress, i);
    Phrase first = phrase(_("%1$s has done %2$d of %3$d lessons."),
                          name_shown(progress->name.text).text, done, lesson_count());
    for (int32_t i = 0; i < drill_count(); i++)
        if (drill_at(i)->mastery != NULL)
            phrase_then(&first, drill_at(i)->mastery(progress).text);
    buffer_line(out, "%s", first.text);
    for (int32_t i = 0; i < drill_count(); i++) {
        const Topic topic = progress_of(progress, TOPIC_DRILL, drill_at(i)->name);
        if (topic.tries > 0)
            buffer_line(out, _("%1$s: %2$s right of %3$s."), _(drill_at(i)->title),
                        grouped(topic.tries - topic.misses).text, grouped(topic.tries).text);
    }
    for (int32_t i = 0; i < drill_count(); i++)
        if (drill_at(i)->tell_misses != NULL)
            drill_at(i)->tell_misses(progress, out);
}

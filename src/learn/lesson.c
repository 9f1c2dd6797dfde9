#include "felt/learn/lesson.h"

#include "felt/base/assets.h"
#include "felt/base/numbers.h"
#include "felt/base/record.h"
#include "felt/base/text.h"
#include "felt/base/typed_line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "lessons/"
#define WINNING "winning "

/* A lesson and its steps as its file has them. assets/lessons/meson.build has the lines. */
typedef struct WrittenLesson {
    Phrase title, table, options, opponent;
    Learnt learnt;
    RecordItems steps;
} WrittenLesson;

typedef struct WrittenStep {
    Phrase say, shown, asked, wrong, chips, then;
} WrittenStep;

static bool read_learnt(void *member, Pair pair)
{
    Learnt *const learnt = member;
    if (learnt->count == MOST_LEARNT)
        return false;
    learnt->at[learnt->count++] = phrase("%s", _(pair.value));
    return true;
}

static const RecordField HEADING_FIELDS[] = {
    RECORD_FIELD("title", WrittenLesson, title),
    RECORD_FIELD("table", WrittenLesson, table),
    RECORD_FIELD("options", WrittenLesson, options),
    RECORD_FIELD("opponent", WrittenLesson, opponent),
    {"learnt", read_learnt, offsetof(WrittenLesson, learnt)},
    {0},
};

static const RecordField STEP_FIELDS[] = {
    RECORD_FIELD("say", WrittenStep, say),
    RECORD_FIELD("do", WrittenStep, shown),
    RECORD_FIELD("ask", WrittenStep, asked),
    RECORD_FIELD("wrong", WrittenStep, wrong),
    RECORD_FIELD("chips", WrittenStep, chips),
    RECORD_FIELD("then", WrittenStep, then),
    {0},
};

static const RecordFormat HEADING_FORMAT = {.fields = HEADING_FIELDS, .last_line = "say"};
static const RecordFormat LESSON_FORMAT = {.fields = HEADING_FIELDS,
                                           .item_fields = STEP_FIELDS,
                                           .item_size = sizeof(WrittenStep),
                                           .items_offset = offsetof(WrittenLesson, steps)};

int32_t lesson_count(void)
{
    return asset_count(FOLDER);
}

bool lesson_is_done(const Progress *progress, int32_t index)
{
    return progress_of(progress, TOPIC_LESSON, asset_stem(asset_at(FOLDER, index)).text).tries > 0;
}

LessonInfo lesson_at(int32_t index)
{
    const Asset *const asset = asset_at(FOLDER, index);
    WrittenLesson written = {0};
    record_read_asset(asset->name, &HEADING_FORMAT, &written);
    LessonInfo lesson = {.title = phrase("%s", _(written.title.text)),
                         .game = registry_by_id(written.table.text)};
    snprintf(lesson.name, sizeof lesson.name, "%.*s", TOPIC_KEY_SIZE - 1, asset_stem(asset).text);
    return lesson;
}

int32_t lesson_find(const char *name, Phrase *error)
{
    Phrase names = phrase_empty();
    int64_t number = 0;
    if (typed_integer(name, 1, lesson_count(), &number))
        return (int32_t)number - 1;
    for (int32_t i = 0; i < lesson_count(); i++) {
        if (word_means(name, lesson_at(i).name) || word_is(name, lesson_at(i).title.text))
            return i;
        phrase_list(&names, lesson_at(i).name, i, lesson_count(), _("or"));
    }
    fail_with(error, _("%1$s is not a lesson: give %2$s."), quoted(name).text, names.text);
    return -1;
}

int32_t lesson_next(const Progress *progress, const Game *game, int32_t from)
{
    for (int32_t i = from; i < lesson_count(); i++)
        if ((game == NULL || lesson_at(i).game == game) && !lesson_is_done(progress, i))
            return i;
    return -1;
}

int32_t lesson_to_offer(const Game *game, const char *name)
{
    Progress progress = progress_open(name, false);
    const int32_t next = lesson_next(&progress, game, 0);
    progress_close(&progress);
    return next >= 0 ? next : lesson_next(&(Progress){0}, game, 0);
}

bool lessons_are_begun(const Game *game, const char *name)
{
    Progress progress = progress_open(name, false);
    bool are_begun = false;
    for (int32_t i = 0; i < lesson_count() && !are_begun; i++)
        are_begun = lesson_is_done(&progress, i) && lesson_at(i).game == game;
    progress_close(&progress);
    return are_begun;
}

const char *learner_name(const Seats *seats)
{
    for (const Seat *seat = seats->at; seat < seats->at + seats->count; seat++)
        if (seat->skill == SKILL_PERSON)
            return seat->given;
    return "Player";
}

/* The opponent has a second name, for a learner who has the first. */
static Phrase players_of(const WrittenLesson *written, const char *learner)
{
    Phrase names = written->opponent;
    const Words words = words_split(names.text);
    return words.count == 0 ? phrase("%s", learner)
                            : phrase("%s,%s", learner, words.at[word_is(learner, words.at[0])]);
}

static Session *open_table(const Options *given, Phrase settings, const Game *game,
                           const char *players)
{
    Options *const options = allocate(sizeof *options);
    Phrase error;
    options_init(options, given->scripts);
    options_copy(options, given, game, USE_LESSON);
    options->setup.has_seed = true;
    seats_parse(players, &options->setup.seats, &error);
    for (char *rest = settings.text, *value; (value = strsep(&rest, " ")) != NULL;) {
        const char *const option = strsep(&value, "=");
        if (!options_assign(options, option, value, USE_PLAY, game, "", &error))
            give_up(error.text);
    }
    if (!options_settle(options, game, &error))
        give_up(error.text);
    Session *const session = session_start(game, options, false, &error);
    free(options);
    return session;
}

static Action read_move(const Lesson *lesson, Phrase command)
{
    const Words words = words_split(command.text);
    Action move;
    Phrase error;
    if (!session_read_command(lesson->session, &words, &move, &error))
        give_up(error.text);
    return move;
}

static Phrase placeholder_value(const Lesson *lesson, Phrase name)
{
    if (word_is(name.text, "chart"))
        return lesson->chart_hint;
    if (word_is(name.text, "opponent"))
        return phrase("%s", session_setup(lesson->session)->seats.at[1].name);
    double chance = 0;
    if (starts_with(name.text, WINNING) &&
        session_chance_after(lesson->session,
                             read_move(lesson, phrase("%s", name.text + strlen(WINNING))), &chance))
        return chance_of_winning_text(chance);
    const GameCoach *const coach = &session_game(lesson->session)->coach;
    const Words words = words_split(name.text);
    return words.count > 0 && coach->figure != NULL
               ? coach->figure(session_seen(lesson->session), session_setup(lesson->session),
                               &words)
               : phrase_empty();
}

/* The text, with each name in braces replaced by its figure. */
static Phrase fill_placeholders(const Lesson *lesson, const char *text)
{
    Phrase filled = phrase_empty();
    for (const char *open, *close;
         (open = strchr(text, '{')) != NULL && (close = strchr(open, '}')) != NULL;
         text = close + 1) {
        const Phrase name = phrase("%.*s", (int32_t)(close - open - 1), open + 1);
        const Phrase value = placeholder_value(lesson, name);
        phrase_add(&filled, "%.*s%s", (int32_t)(open - text), text,
                   phrase_is_empty(&value) ? phrase("{%s}", name.text).text : value.text);
    }
    phrase_add(&filled, "%s", text);
    return filled;
}

Lesson *lesson_open(int32_t index, const char *name, const Options *options, const char *chart_hint)
{
    WrittenLesson written = {0};
    record_read_asset(asset_at(FOLDER, index)->name, &LESSON_FORMAT, &written);
    Lesson *const lesson = allocate(sizeof *lesson);
    *lesson = (Lesson){index,
                       (int32_t)written.steps.count,
                       .session = open_table(options, written.options, lesson_at(index).game,
                                             players_of(&written, name).text),
                       .progress = progress_open(name, options->save),
                       .chart_hint = phrase("%s", chart_hint),
                       .learnt = written.learnt,
                       .written_steps = written.steps.at};
    for (Phrase *said = lesson->learnt.at; said < lesson->learnt.at + lesson->learnt.count; said++)
        *said = fill_placeholders(lesson, said->text);
    lesson_advance(lesson);
    return lesson;
}

void lesson_close(Lesson *lesson)
{
    progress_close(&lesson->progress);
    free(lesson->written_steps);
    free(lesson);
}

static void play_staged_moves(const Lesson *lesson, Phrase commands)
{
    for (char *rest = commands.text, *command;
         (command = strsep(&rest, ",")) != NULL && command[0] != '\0';) {
        const Refusal refusal =
            session_play(lesson->session, read_move(lesson, phrase("%s", command)));
        if (refused(refusal))
            give_up(refusal_text(refusal).text);
    }
}

void lesson_advance(Lesson *lesson)
{
    LessonStep *const step = &lesson->step;
    if (step->number > 0 && step->kind != STEP_FINISHED)
        play_staged_moves(lesson, lesson->written_steps[step->number - 1].then);
    if (step->number == lesson->step_count) {
        if (step->kind != STEP_FINISHED)
            progress_note(&lesson->progress, TOPIC_LESSON, lesson_at(lesson->index).name, true);
        progress_save(&lesson->progress);
        *step = (LessonStep){STEP_FINISHED, lesson->step_count,
                             .text = phrase(_("You have finished this lesson: %s."),
                                            lesson_at(lesson->index).title.text)};
        return;
    }
    const WrittenStep *const written = &lesson->written_steps[step->number];
    const bool asks = !phrase_is_empty(&written->asked);
    *step =
        (LessonStep){STEP_TELLS, step->number + 1, fill_placeholders(lesson, _(written->say.text)),
                     asks ? written->asked : written->shown, .chips = written->chips};
    if (phrase_is_empty(&step->command))
        return;
    step->kind = asks ? STEP_ASKS : STEP_SHOWS;
    step->move = read_move(lesson, step->command);
}

/* However a call was said, it leaves the table the same. */
static bool has_same_effect(const Lesson *lesson, Action action)
{
    const Game *const game = session_game(lesson->session);
    const Action both[] = {action, lesson->step.move};
    char *const states = allocate(2 * game->rules.state_size);
    bool is_same = game->words.read_call != NULL;
    for (size_t i = 0; i < 2 && is_same; i++) {
        void *const state = memcpy(states + i * game->rules.state_size,
                                   session_seen(lesson->session), game->rules.state_size);
        is_same = !refused(game->rules.apply(state, both[i], NULL));
    }
    is_same =
        is_same && memcmp(states, states + game->rules.state_size, game->rules.state_size) == 0;
    free(states);
    return is_same;
}

static Phrase why_wrong(Lesson *lesson)
{
    const Verb verb = lesson->step.move.verb;
    const Phrase *const wrong = &lesson->written_steps[lesson->step.number - 1].wrong;
    Advice advice;
    if (!phrase_is_empty(wrong))
        return fill_placeholders(lesson, _(wrong->text));
    if (verb >= VERB_HIT && verb <= VERB_DECLINE && session_advise(lesson->session, &advice))
        return advice.teaching;
    return sentences(_("Not just now."), lesson->step.text.text);
}

bool lesson_accepts(Lesson *lesson, Action action, bool lenient, Phrase *why)
{
    const Action move = lesson->step.move;
    const bool has_move = lesson->step.kind == STEP_SHOWS || lesson->step.kind == STEP_ASKS;
    const bool is_alike = action.verb == move.verb &&
                          (!verb_has_arguments(move.verb) || action.choice == move.choice);
    const bool any_amount = lenient && lesson->step.kind == STEP_SHOWS;
    if (has_move && ((is_alike && (any_amount || action.amount == move.amount)) ||
                     has_same_effect(lesson, action)))
        return true;
    *why = has_move && is_alike && lesson->step.kind == STEP_SHOWS
               ? phrase(_("That is the right bet, but this step takes %s."),
                        money_text(move.amount).text)
               : why_wrong(lesson);
    if (has_move)
        lesson->step.kind = STEP_SHOWS;
    return false;
}

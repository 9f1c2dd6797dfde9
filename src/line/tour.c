/* The Tour in line mode: one table after another. */
#include "felt/base/console.h"
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/learn/lesson.h"
#include "felt/line/line.h"
#include "play.h"
#include "verdict.h"

/* What the player has asked to go on to. */
typedef enum Destination {
    GO_NONE,
    GO_NEXT_STOP,
    GO_PRACTICE,
    GO_BACK,
    GO_LESSON,
    GO_DRILL,
} Destination;

typedef struct LineTour {
    Extension extension;
    TourRun *run;
    const Options *options;
    int32_t stop; /* Of the table at hand. */
    bool is_practice;
    bool has_judged;
    bool asked_to_give_up; /* With the last command. */
    Destination destination;
    int32_t number; /* Of the stop to practise, or of the lesson. */
    const DrillKind *drill;
} LineTour;

static const ExtraCommand COMMANDS[] = {
    {"tour", "", N_("your run, this stop and its stars")},
    {"continue", "", N_("go on, once a stop has ended")},
    REVIEW_COMMAND,
    {"practise", "[N]",
     N_("play this stop or an earlier one with the coach, and nothing at stake")},
    {"lesson", "[NAME]", N_("take this stop's lesson, or another")},
    {"give-up", "", N_("end this run")},
    {0},
};

/* Words. */

static void add_rivals(const Setup *setup, Buffer *text)
{
    for (const Seat *seat = &setup->seats.at[1]; seat < setup->seats.at + setup->seats.count;
         seat++)
        buffer_line(text, "%s",
                    sentences(phrase(_("You face %s."), seat->name).text,
                              seat->rival != NULL ? _(seat->rival->about.text) : "")
                        .text);
}

static void add_terms(const Reply *reply, const Stop *stop, Buffer *text)
{
    const Setup *const setup = reply->setup;
    if (setup->tournament > 0)
        buffer_line(text,
                    game_has(reply->game, TRAIT_DICE)
                        ? _("It lasts %1$d rolls, with %2$s each and bets from %3$s to %4$s.")
                        : _("It lasts %1$d rounds, with %2$s each and bets from %3$s to %4$s."),
                    setup->tournament, money_text(setup->bankroll).text,
                    money_text(setup->minimum).text, money_text(setup->maximum).text);
    buffer_line(text, "%s", stop->news.text);
    if (!phrase_is_empty(&stop->lesson))
        buffer_line(text, _("Type lesson to learn this first: %s."),
                    lesson_at(max32(0, lesson_find(stop->lesson.text, &(Phrase){""}))).title.text);
}

static void tell_stop(const LineTour *self, Reply *reply)
{
    const Stop stop = stop_at(self->stop);
    const Phrase run =
        self->is_practice
            ? phrase("%s", _("This is practice, with nothing at stake. Type continue to go back."))
            : sentences(run_text(self->run).text, run_best_text(self->run).text);
    Buffer text = {0};
    buffer_line(&text, "%s", run.text);
    buffer_line(&text, _("This is %s."), stop.title.text);
    add_rivals(reply->setup, &text);
    add_terms(reply, &stop, &text);
    if (!self->is_practice) {
        buffer_line(&text, _("One star: %1$s. Two stars: %2$s. Three stars: %3$s."),
                    stop_star_text(&stop, 1).text, stop_star_text(&stop, 2).text,
                    stop_star_text(&stop, 3).text);
        buffer_line(&text, "%s", _("Losing costs a life only if you make a mistake."));
    }
    reply_note(reply, "tour", buffer_text(&text));
    buffer_free(&text);
}

static void welcome(Extension *extension, Reply *reply)
{
    const LineTour *const self = (LineTour *)extension;
    if (!self->has_judged)
        tell_stop(self, reply);
}

static void judge(LineTour *self, Reply *reply)
{
    StopVerdict verdict = run_finish(self->run, reply->session);
    Phrase more = phrase_empty();
    if (self->is_practice) {
        verdict.stars = 0;
    } else {
        more = sentences(run_consequence_text(self->run, &verdict).text,
                         self->run->runs.is_over ? run_text(self->run).text : "");
        if (self->run->runs.is_over && self->run->is_kept)
            phrase_then(&more, run_best_text(self->run).text);
    }
    tell_verdict(reply, &verdict, more.text);
    verdict_free(&verdict);
    console_warn_lines(run_take_notice(self->run).text);
    self->has_judged = true;
}

static void after_game(Extension *extension, Reply *reply)
{
    LineTour *const self = (LineTour *)extension;
    if (!self->has_judged)
        judge(self, reply);
    extension->can_continue = self->is_practice || !self->run->runs.is_over;
    extension->prompt =
        !extension->can_continue ? _("Type review, practise or quit. 'felt tour' begins a new run.")
        : self->is_practice      ? _("Type review, practise, or continue to go back to your run.")
        : run_stop(self->run) == self->stop
            ? _("Type review, practise, or continue to play this stop again.")
            : _("Type review, recap, or continue for the next stop.");
}

static void add_state(const Extension *extension, Json *json)
{
    const LineTour *const self = (const LineTour *)extension;
    const Runs *const runs = &self->run->runs;
    json_object(json, "tour");
    json_integer(json, "stop", self->stop + 1);
    json_integer(json, "stops", stop_count());
    json_integer(json, "lives", runs->lives);
    json_integer(json, "stars", stars_in_all(&runs->won));
    json_bool(json, "over", runs->is_over);
    if (self->is_practice)
        json_bool(json, "practice", true);
    json_object_end(json);
}

/* Commands. */

static void go_on_to(LineTour *self, Destination destination, int32_t number)
{
    self->destination = destination;
    self->number = number;
    self->extension.leaves_table = true;
}

static void obey_continue(LineTour *self, Reply *reply)
{
    if (self->extension.can_continue)
        go_on_to(self, self->is_practice ? GO_BACK : GO_NEXT_STOP, 0);
    else
        reply_refuse(reply, self->run->runs.is_over
                                ? _("This run is over. 'felt tour' begins a new one.")
                                : _("You can continue once this stop has ended."));
}

static void obey_review(const LineTour *self, Reply *reply, const Words *which)
{
    if (session_is_over(reply->session)) {
        tell_mistakes(reply, reply->session, which);
        return;
    }
    Phrase error;
    Session *const last = run_last_attempt(self->run, &error);
    if (last == NULL) {
        reply_refuse(reply, error.text);
        return;
    }
    tell_mistakes(reply, last, which);
    session_close(last);
}

static void obey_practise(LineTour *self, Reply *reply, const Words *which)
{
    const int32_t reached = run_stops_reached(self->run);
    int64_t number = min32(self->stop + 1, reached);
    if (which->count == 0 || typed_integer(words_joined(which).text, 1, reached, &number))
        go_on_to(self, GO_PRACTICE, (int32_t)number - 1);
    else
        reply_refuse(reply, phrase(_("%1$s is not a stop that you have reached: give 1 to %2$d."),
                                   quoted(words_as_typed(which).text).text, reached)
                                .text);
}

static void obey_learn(LineTour *self, Reply *reply, Destination destination, const Words *which)
{
    const Phrase name = which->count > 0 ? words_as_typed(which) : stop_at(self->stop).lesson;
    Phrase error = phrase("%s", _("This stop has no lesson of its own."));
    int32_t lesson = 0;
    if (reply->as_json)
        reply_refuse(reply, _("With --json, use 'felt lesson' or 'felt drill'."));
    else if (phrase_is_empty(&name) ||
             (destination == GO_LESSON ? (lesson = lesson_find(name.text, &error)) < 0
                                       : (self->drill = drill_find(name.text, &error)) == NULL))
        reply_refuse(reply, error.text);
    else
        go_on_to(self, destination, lesson);
}

static void obey_give_up(LineTour *self, Reply *reply, bool is_sure)
{
    if (self->run->runs.is_over) {
        reply_refuse(reply, _("This run is over. 'felt tour' begins a new one."));
    } else if (!is_sure) {
        self->asked_to_give_up = true;
        reply_note(reply, "tour", _("That ends this run for good. Say it again if you are sure."));
    } else {
        run_give_up(self->run);
        console_warn_lines(run_take_notice(self->run).text);
        reply_note(reply, "tour",
                   sentences(run_text(self->run).text, run_best_text(self->run).text).text);
        self->extension.can_continue = false;
        reply->is_last = true;
    }
}

/* In Chinese, one word is both "continue" and "resume", and one both "practise" and "drill". */
static bool obey(Extension *extension, Reply *reply, const Words *words)
{
    LineTour *const self = (LineTour *)extension;
    const Phrase whole = words_joined(words);
    const Words rest = words_after(words, 1);
    const bool was_asked = self->asked_to_give_up;
    self->asked_to_give_up = false;
    if (word_in(whole.text, "tour map lives stars"))
        tell_stop(self, reply);
    else if (word_in(whole.text, "continue resume"))
        obey_continue(self, reply);
    else if (word_is(whole.text, "give-up") || word_is(whole.text, "give up"))
        obey_give_up(self, reply, was_asked);
    else if (word_is(words->at[0], "review"))
        obey_review(self, reply, &rest);
    else if (word_is(words->at[0], "lesson"))
        obey_learn(self, reply, GO_LESSON, &rest);
    else if (word_is(words->at[0], "drill") && rest.count > 0 &&
             !typed_integer(rest.at[0], 0, INT32_MAX, &(int64_t){0}))
        obey_learn(self, reply, GO_DRILL, &rest);
    else if (word_in(words->at[0], "practise practice drill"))
        obey_practise(self, reply, &rest);
    else
        return false;
    return true;
}

/* From table to table. */

static ExitStatus sit_at(LineTour *self, Session *session, Reader *input)
{
    self->destination = GO_NONE;
    self->extension.leaves_table = false;
    self->extension.can_continue = self->is_practice;
    console_warn_lines(run_take_notice(self->run).text);
    return play_extended(session, self->options, input, &self->extension);
}

/* It leaves in `destination` what was asked for there. */
static ExitStatus practise(LineTour *self, Reader *input)
{
    Phrase error;
    Session *const session = run_practise(self->run, self->number, &error);
    if (session == NULL)
        return console_error(STATUS_FAILED, error.text);
    self->stop = self->number;
    self->is_practice = true;
    self->has_judged = false;
    const ExitStatus status = sit_at(self, session, input);
    session_close(session);
    return status;
}

static ExitStatus take_drill(const LineTour *self, Reader *input)
{
    Phrase error;
    Drill *const drill = drill_open(self->drill, self->options, &error);
    return drill != NULL ? line_drill(drill, self->options, input)
                         : console_error(STATUS_FAILED, error.text);
}

/* All that comes between leaving an attempt's table and going back to it. */
static ExitStatus step_aside(LineTour *self, Reader *input)
{
    while (self->destination == GO_PRACTICE) {
        const ExitStatus status = practise(self, input);
        if (status != STATUS_OK)
            return status;
    }
    if (self->destination == GO_LESSON)
        return line_lesson(self->number, self->options, input);
    return self->destination == GO_DRILL ? take_drill(self, input) : STATUS_OK;
}

/* True if the player goes on to the next attempt. */
static bool play_attempt(LineTour *self, Session *session, Reader *input, ExitStatus *status)
{
    self->stop = run_stop(self->run);
    self->has_judged = false;
    for (;;) {
        *status = sit_at(self, session, input);
        if (*status != STATUS_OK || self->destination <= GO_NEXT_STOP)
            return *status == STATUS_OK && self->destination == GO_NEXT_STOP;
        LineTour aside = *self;
        *status = step_aside(&aside, input);
        if (*status != STATUS_OK || aside.destination == GO_NONE)
            return false;
    }
}

ExitStatus line_tour(TourRun *run, Session *resumed, const Options *options, Reader *input)
{
    LineTour self = {.extension = {welcome, obey, after_game, add_state, .commands = COMMANDS},
                     .run = run,
                     .options = options};
    ExitStatus status = STATUS_OK;
    Phrase error;
    console_warn_lines(run_take_notice(run).text);
    for (bool goes_on = true; goes_on; resumed = NULL) {
        Session *const session = resumed != NULL ? resumed : run_play(run, &error);
        if (session == NULL)
            return console_error(STATUS_FAILED, error.text);
        goes_on = play_attempt(&self, session, input, &status);
        console_warn_lines(session_close(session).text);
    }
    return status;
}

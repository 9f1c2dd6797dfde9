/* A drill, a question and an answer at a time. */
#include "felt/base/console.h"
#include "felt/line/line.h"
#include "felt/report/report.h"
#include "input.h"

typedef enum AnswerKind {
    ANSWER_WELCOME,
    ANSWER_REFUSAL,
    ANSWER_RIGHT,
    ANSWER_MISTAKE,
    ANSWER_HELP,
    ANSWER_SCORE, /* The last. */
} AnswerKind;

/* In JSON. The first two kinds make no event. */
static const char *const EVENT_TYPES[] = {[ANSWER_RIGHT] = "right",
                                          [ANSWER_MISTAKE] = "mistake",
                                          [ANSWER_HELP] = "help",
                                          [ANSWER_SCORE] = "score"};

typedef struct Answer {
    AnswerKind kind;
    DrillVerdict verdict;
} Answer;

static void write_reply(const Drill *drill, const Answer *answer, Buffer *out)
{
    Json json = {.out = out};
    json_object(&json, NULL);
    json_bool(&json, "ok", answer->kind != ANSWER_REFUSAL);
    if (answer->kind == ANSWER_REFUSAL)
        json_string(&json, "error", answer->verdict.text.text);
    json_array(&json, "events");
    if (EVENT_TYPES[answer->kind] != NULL) {
        json_object(&json, NULL);
        json_string(&json, "type", EVENT_TYPES[answer->kind]);
        json_string(&json, "text", answer->verdict.text.text);
        if (!phrase_is_empty(&answer->verdict.best))
            json_string(&json, "best", answer->verdict.best.text);
        json_object_end(&json);
    }
    json_array_end(&json);
    json_object(&json, "state");
    json_string(&json, "drill", drill->kind->name);
    json_string(&json, "seed", phrase("%" PRIu64, drill->setup.seed).text);
    json_integer(&json, "asked", drill->asked);
    json_integer(&json, "right", drill->right);
    drill_question_json(drill, &json);
    json_object_end(&json);
    json_line_end(&json);
}

static void say_reply(const Drill *drill, const Answer *answer, Buffer *out)
{
    buffer_line(out, "%s", answer->verdict.text.text);
    if (answer->kind == ANSWER_SCORE)
        return;
    if (drill->kind->tell_scene != NULL)
        drill->kind->tell_scene(drill, out);
    buffer_line(out, "%s", drill->question.text.text);
}

static ExitStatus send_reply(Drill *drill, const Options *options, const Answer *answer)
{
    Buffer out = {0};
    console_warn_lines(progress_take_problem(&drill->progress).text);
    (options->json ? write_reply : say_reply)(drill, answer, &out);
    if (options->plain && !options->json)
        make_speakable(&out);
    return console_finish(&out);
}

static Answer answer_to(Drill *drill, const Words *words)
{
    Answer answer = {.kind = ANSWER_REFUSAL};
    const bool is_alone = words->count == 1;
    if (is_alone && word_in(words->at[0], QUIT_WORDS))
        return (Answer){ANSWER_SCORE, {.text = drill_score_text(drill)}};
    if (is_alone && word_in(words->at[0], "help ? show"))
        return (Answer){
            ANSWER_HELP,
            {.text = sentences(_(drill->kind->blurb), _("Type your answer, or quit to leave."))}};
    if (drill_answer_words(drill, words, &answer.verdict))
        answer.kind = answer.verdict.is_right ? ANSWER_RIGHT : ANSWER_MISTAKE;
    return answer;
}

ExitStatus line_drill(Drill *drill, const Options *options, Reader *input)
{
    Answer answer = {
        ANSWER_WELCOME,
        {.text = phrase(_("%1$s, seed %2$s. Type your answer, or quit to leave."),
                        _(drill->kind->title), phrase("%" PRIu64, drill->setup.seed).text)}};
    ExitStatus status = send_reply(drill, options, &answer);
    while (status == STATUS_OK && answer.kind != ANSWER_SCORE) {
        const ReadResult result = input_read_line(input, options->json);
        if (input_is_over(input, result, &status))
            break;
        TypedLine line;
        Phrase problem;
        if (!input_words(input, result, &line, &problem))
            answer = (Answer){ANSWER_REFUSAL, {.text = problem}};
        else if (line.words.count > 0)
            answer = answer_to(drill, &line.words);
        else
            continue;
        status = send_reply(drill, options, &answer);
    }
    drill_close(drill);
    return status;
}

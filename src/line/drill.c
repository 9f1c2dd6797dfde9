/* A drill, a question and an answer at a time. */
#include "felt/base/console.h"
#include "felt/base/typed_line.h"
#include "felt/line/line.h"
#include "felt/report/report.h"
#include "input.h"

typedef struct Answer {
    const char *type; /* Of its event; NULL for what was refused. */
    DrillVerdict verdict;
} Answer;

static void write_reply(const Drill *drill, const Answer *answer, Buffer *out)
{
    Json json = {.out = out};
    json_object(&json, NULL);
    json_bool(&json, "ok", answer->type != NULL);
    if (answer->type == NULL)
        json_string(&json, "error", answer->verdict.text.text);
    json_array(&json, "events");
    if (answer->type != NULL && answer->type[0] != '\0') {
        json_object(&json, NULL);
        json_string(&json, "type", answer->type);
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

static bool send_reply(Drill *drill, const Options *options, const Answer *answer)
{
    Buffer out = {0};
    console_warn_lines(progress_take_problem(&drill->progress).text);
    if (options->json) {
        write_reply(drill, answer, &out);
    } else {
        buffer_add(&out, "%s\n", answer->verdict.text.text);
        if (answer->type == NULL || !word_is(answer->type, "score")) {
            if (drill->kind->tell_scene != NULL)
                drill->kind->tell_scene(drill, &out);
            buffer_add(&out, "%s\n", drill->question.text.text);
        }
    }
    if (options->plain && !options->json)
        make_speakable(&out);
    return console_finish(&out) == STATUS_OK;
}

static Answer answer_to(Drill *drill, const Words *words)
{
    Answer answer = {0};
    const bool is_alone = words->count == 1;
    if (is_alone && word_in(words->at[0], QUIT_WORDS))
        return (Answer){"score", {.text = drill_score_text(drill)}};
    if (is_alone && word_in(words->at[0], "help ? show"))
        return (Answer){
            "help",
            {.text = sentences(_(drill->kind->blurb), _("Type your answer, or quit to leave."))}};
    if (drill_answer_words(drill, words, &answer.verdict))
        answer.type = answer.verdict.is_right ? "right" : "mistake";
    return answer;
}

ExitStatus line_drill(Drill *drill, const Options *options, Reader *input)
{
    Answer answer = {
        "",
        {.text = phrase(_("%1$s, seed %2$s. Type your answer, or quit to leave."),
                        _(drill->kind->title), phrase("%" PRIu64, drill->setup.seed).text)}};
    ExitStatus status = STATUS_OK;
    while (send_reply(drill, options, &answer)) {
        if (answer.type != NULL && word_is(answer.type, "score"))
            return status;
        ReadResult result = READ_LINE;
        TypedLine line;
        Phrase problem;
        bool is_read = false;
        do {
            result = input_read_line(input, options->json);
            problem = reader_problem(input, result);
            is_read = result == READ_LINE && typed_line_read(&line, input->line, &problem);
        } while (is_read && line.words.count == 0);
        if (input_is_over(input, result, &status))
            return status;
        answer = is_read ? answer_to(drill, &line.words) : (Answer){NULL, {.text = problem}};
    }
    return STATUS_FAILED;
}

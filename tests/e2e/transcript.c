#include "transcript.h"

#include "felt/base/local_time.h"
#include "term.h"

#include <sys/wait.h>
#include <time.h>

static Buffer record;

static bool replace_start(const char **text, const char *part, const char *stand_in)
{
    if (part == NULL || strncmp(*text, part, strlen(part)) != 0)
        return false;
    buffer_add(&record, "%s", stand_in);
    *text += strlen(part) - 1;
    return true;
}

/* The home and the day are others each time, so they are written as ~ and yyyy-mm-dd. */
static void add_output(const char *margin, const char *text)
{
    const Phrase today = day_token(time(NULL));
    for (bool starts_line = true; *text != '\0'; text++) {
        if (*text == '\r')
            continue;
        if (starts_line && *text != '\n')
            buffer_add(&record, "%s", margin);
        starts_line = *text == '\n';
        if (!replace_start(&text, getenv("HOME"), "~") &&
            !replace_start(&text, today.text, "yyyy-mm-dd"))
            buffer_put(&record, text, 1);
        if (text[1] == '\0' && !starts_line)
            buffer_add(&record, "\n\\ no newline\n");
    }
}

static void add_status(int status)
{
    if (status != 0)
        buffer_add(&record, "status %d\n", status);
}

static void run_alone(const char *command)
{
    const Outcome outcome = shell(". '%s'; %s", pin_path("stage.sh").text, command);
    add_output("  ", outcome.out);
    add_output("! ", outcome.err);
    add_status(outcome.status);
}

static void answer(const char *typed)
{
    const size_t before = term.bytes.length;
    term_burst(typed);
    term_settle();
    add_output("  ", buffer_text(&term.bytes) + before);
}

static void begin_talk(const char *command)
{
    Buffer line = {0};
    buffer_add(&line, ". '%s'; stty -echo; %s", pin_path("stage.sh").text, command);
    term_shell(80, 24, buffer_text(&line));
    buffer_free(&line);
    answer("");
}

static void end_talk(void)
{
    const size_t before = term.bytes.length;
    term_burst("\004");
    const int status = term_end();
    add_output("  ", buffer_text(&term.bytes) + before);
    add_status(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

static bool typing_follows(const char *rest)
{
    while (rest != NULL && *rest != '$' && *rest != '>') {
        rest = strchr(rest, '\n');
        rest = rest != NULL ? rest + 1 : NULL;
    }
    return rest != NULL && *rest == '>';
}

static void play(char *script)
{
    buffer_clear(&record);
    for (char *line; (line = strsep(&script, "\n")) != NULL;) {
        if (line[0] == '\0' || strchr("#$>", line[0]) == NULL)
            continue;
        buffer_add(&record, "%s\n", line);
        const char *words = line + 1 + (line[1] == ' ');
        if (line[0] == '$')
            (typing_follows(script) ? begin_talk : run_alone)(words);
        if (line[0] == '>')
            answer(phrase("%s\n", words).text);
        if (line[0] == '>' && !typing_follows(script))
            end_talk();
    }
}

void pin_transcript(Pins *pins, const char *name)
{
    const Phrase file = phrase("transcripts/%s", name);
    char *script = strdup(read_file(pin_path(file.text).text));
    play(script);
    free(script);
    pin_text(pins, file.text, buffer_text(&record));
    buffer_free(&record);
}

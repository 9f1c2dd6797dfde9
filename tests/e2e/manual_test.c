/* The manual is true: its commands run, they print what it shows, and its links lead somewhere. */
#include "shell.h"

/* Felt is already built, so ninja does nothing, and ./run's own call of meson only says so. */
static void make_checkout(void)
{
    const Outcome made = shell(
        "set -e; mkdir -p tools run-tools .build/play .build/test/meson-logs;"
        "for part in meson.build src include assets tests docs README.md; do"
        "  ln -s \"$FELT_SOURCE/$part\" .; done;"
        "printf '#!/bin/sh\\necho 1.11.1\\n' >tools/ninja;"
        "printf '#!/bin/sh\\necho meson \"$@\"\\n' >run-tools/meson;"
        "cp \"$FELT_SOURCE/run\" real-run;"
        "printf '#!/bin/sh\\nPATH=$PWD/run-tools:$PATH exec ./real-run \"$@\"\\n' >run;"
        "chmod +x tools/ninja run-tools/meson run; ln -s \"$FELT_BUILD/felt\" .build/play/felt;"
        "touch .build/play/build.ninja .build/test/build.ninja .build/test/meson-logs/testlog.txt");
    assert_int_equal(made.status, 0);
}

static const char *run_as_shown(const char *command)
{
    /* What was only set up has nothing to install, so the finished build stands in for it. */
    if (strncmp(command, "meson install", strlen("meson install")) == 0)
        assert_int_equal(shell("rm -r build && ln -s \"$FELT_BUILD\" build").status, 0);
    write_file(".shown", command);
    const Outcome outcome = shell("PATH=$PWD/tools:$PATH DESTDIR=$PWD/stage sh -e .shown");
    if (outcome.status != 0)
        fail_msg("%s\nended with status %d:\n%s\n", command, outcome.status, outcome.err);
    return outcome.out;
}

static int run_quoted_commands(const char *line)
{
    int count = 0;
    for (const char *at = strstr(line, "`felt "); at != NULL; at = strstr(at + 1, "`felt ")) {
        run_as_shown(phrase("%.*s", (int)strcspn(at + 1, "`"), at + 1).text);
        count++;
    }
    return count;
}

/* Each line of an `sh` block is run, and a `text` block has lines of the last one's output. A
 * `system` block is the file mine.txt. */
static int run_page(const char *page)
{
    Buffer text = {0};
    Buffer printed = {0};
    Buffer file = {0};
    Phrase fence = phrase_empty();
    int count = 0;
    buffer_add(&text, "%s", read_file(page));
    char *rest = (char *)buffer_text(&text);
    for (const char *line; (line = strsep(&rest, "\n")) != NULL;) {
        if (strncmp(line, "```", 3) == 0) {
            if (strcmp(fence.text, "```system") == 0)
                write_file("mine.txt", buffer_text(&file));
            fence = phrase_is_empty(&fence) ? phrase("%s", line) : phrase_empty();
        } else if (strcmp(fence.text, "```sh") == 0) {
            buffer_clear(&printed);
            buffer_add(&printed, "%s", run_as_shown(line));
            count++;
        } else if (strcmp(fence.text, "```text") == 0) {
            assert_has(buffer_text(&printed), line);
        } else if (strcmp(fence.text, "```system") == 0) {
            buffer_add(&file, "%s\n", line);
        } else {
            count += run_quoted_commands(line);
        }
    }
    buffer_free(&text);
    buffer_free(&printed);
    buffer_free(&file);
    return count;
}

TEST(every_command_of_the_readme_runs)
{
    make_checkout();
    assert_in_range(run_page("README.md"), 5, 100);
}

TEST(every_command_of_the_guide_runs_and_prints_what_the_guide_shows)
{
    make_checkout();
    assert_in_range(run_page("docs/guide.md"), 15, 100);
}

TEST(every_link_of_the_manual_leads_to_a_file_and_a_heading)
{
    const Outcome outcome =
        shell("cd \"$FELT_SOURCE\"; for page in README.md docs/*.md; do"
              "  grep -o '](\\([^)]*\\))' $page | sed 's/^](//; s/)$//' | while IFS='#' read file "
              "part; do"
              "    target=$page; [ -z \"$file\" ] || target=$(dirname $page)/$file; echo link;"
              "    [ -f $target ] && { [ -z \"$part\" ] || sed -n 's/^#* //p' $target | tr 'A-Z ' "
              "'a-z-' |"
              "      tr -cd 'a-z0-9\\n-' | grep -qx -e $part; } || echo \"$page: $file#$part\" >&2;"
              "  done; done");
    assert_string_equal(outcome.err, "");
    assert_in_range(count_of_text(outcome.out, "link"), 50, 1000);
}

static void assert_page_names(const char *page, const char *pattern)
{
    const Outcome outcome =
        shell("cd \"$FELT_SOURCE\"; grep -rhoE '%s' src | cut -d'\"' -f2 | while read name; do"
              "  echo name; grep -qF \"\\`$name\\`\" %s || echo $name >&2; done",
              pattern, page);
    assert_string_equal(outcome.err, "");
    assert_in_range(count_of_text(outcome.out, "name"), 40, 1000);
}

TEST(the_reference_names_every_hotkey_and_event)
{
    assert_page_names("docs/keys.md", "\\{HOTKEY_[A-Z_0-9]*, \"[a-z0-9-]*\", \"");
    assert_page_names("docs/json.md", "\\[EVENT_[A-Z_]*\\] = \\{\"[a-z-]*\"");
}

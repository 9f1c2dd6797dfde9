#include "felt/options/options.h"
#include "shell.h"

#include <ctype.h>

static void assert_names(const char *where, const char *text, const char *prefix, const char *name)
{
    const Phrase word = phrase("%s%s", prefix, name);
    for (const char *at = strstr(text, word.text); at != NULL; at = strstr(at + 1, word.text)) {
        const char next = at[strlen(word.text)];
        if (!isalnum((unsigned char)next) && next != '-')
            return;
    }
    fail_msg("%s misses %s\n", where, word.text);
}

TEST(no_help_manual_or_completion_misses_an_option)
{
    const char *sources[][2] = {{"felt completions bash", "--"},
                                {"felt completions zsh", "--"},
                                {"felt completions fish", "-l "},
                                {"cat \"$FELT_SOURCE/docs/felt.6.scd\"", "--"},
                                {"cat \"$FELT_SOURCE/docs/command-line.md\"", "--"}};
    for (int s = 0; s < COUNT_OF(sources); s++) {
        const char *text = shell("%s", sources[s][0]).out;
        for (int i = 0; i < option_count(); i++)
            assert_names(sources[s][0], text, sources[s][1], option_at(i)->name);
    }
    const struct {
        const char *call;
        Use use;
    } commands[] = {{"craps --help; felt blackjack --help", USE_LOBBY | USE_PLAY},
                    {"resume --help", USE_RESUME},
                    {"replay --help", USE_REPLAY},
                    {"stats --help", USE_STATS},
                    {"odds --help", USE_ODDS},
                    {"sim --help", USE_SIM}};
    for (int c = 0; c < COUNT_OF(commands); c++) {
        const char *text = lines(commands[c].call, "");
        for (int i = 0; i < option_count(); i++)
            if (option_applies(option_at(i), commands[c].use, NULL))
                assert_names(commands[c].call, text, "--", option_at(i)->name);
    }
}

TEST(the_first_help_is_short_and_points_to_the_others)
{
    const char *languages[] = {"en", "zh"};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        const char *help = lines(phrase("--help --language %s", languages[i]).text, "");
        int rows = 0;
        for (const char *at = help; *at != '\0'; at++)
            rows += *at == '\n';
        assert_in_range(rows, 20, 46);
        assert_has(help, "felt blackjack --help");
    }
}

/* A copy of ./run, with tools that only say how they were called. */
static void make_project(void)
{
    shell("mkdir -p project/.build/play tools elsewhere/project; cp \"$FELT_SOURCE/run\" project;"
          "touch project/.build/play/build.ninja; ln -s ../project/run tools/link;"
          "printf '#!/bin/sh\\necho \"${0##*/}\" \"$@\"\\n' >tools/ninja; chmod +x tools/ninja;"
          "for copy in tools/apt-get tools/sudo project/.build/play/felt; do cp tools/ninja $copy; "
          "done");
}

TEST(run_works_however_it_is_called)
{
    const char *calls[] = {"CDPATH=$PWD/elsewhere:. project/run", "tools/link",
                           "CC='cc -O1' project/run"};
    make_project();
    for (int i = 0; i < COUNT_OF(calls); i++) {
        const Outcome outcome = shell("PATH=$PWD/tools:$PATH %s craps", calls[i]);
        assert_string_equal(outcome.err, "");
        assert_string_equal(outcome.out, "felt craps\n");
    }
    const Outcome outcome = shell("PATH=$PWD/tools:$PATH CC='cc --no-such-flag' project/run");
    assert_has(outcome.err, "CC is 'cc --no-such-flag', which does not run");
    assert_lacks(outcome.err, "apt-get");
    assert_int_equal(outcome.status, 1);
}

TEST(install_honours_destdir_and_the_game_needs_nothing_beside_it)
{
    const Outcome outcome = shell("DESTDIR=\"$PWD/stage\" meson install -C \"$FELT_BUILD\" "
                                  "--no-rebuild --quiet && find stage -type f &&"
                                  "mv \"$(find stage -path '*/bin/felt')\" alone && rm -r stage && "
                                  "echo deal | ./alone blackjack");
    assert_int_equal(outcome.status, 0);
    const char *parts[] = {"/man6/felt.6", "/bash-completion/completions/felt",
                           "/zsh/site-functions/_felt", "/felt.fish", "Round 1"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_has(outcome.out, parts[i]);
}

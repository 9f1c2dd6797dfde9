/* With --plain, every report is sentences: no columns, bars or drawing. */
#include "shell.h"

#include "felt/learn/lesson.h"

#include <regex.h>

static void assert_spoken(const char *arguments, const char *commands, const char *sentence)
{
    const char *const out = lines(phrase("%s --plain", arguments).text, commands);
    assert_has(out, sentence);
    assert_lacks(out, "  ");
    assert_lacks(out, "\t");
    assert_lacks(out, "|");
    for (const char *at = out; *at != '\0'; at++)
        if ((unsigned char)*at > '~')
            fail_msg("felt %s --plain draws: %s", arguments, at);
}

TEST(the_statistics_are_spoken)
{
    assert_spoken("stats", "", "No games yet.");
    shell("mkdir -p .local/state/felt/results");
    write_file(".local/state/felt/results/a",
               "felt-results 1\ntable = blackjack\nplayers = Ann,Bo\nplayed = 2\nover = yes\n"
               "won = 1 7\nmatches_won = 1 2\nmatches_lost = 1 1\ndecisions = 1 8\nmistakes = 1 1\n"
               "won = 2 5\nmatches_won = 2 1\nmatches_lost = 2 2\nend\n");
    assert_spoken("stats", "", "Ann won 2 matches, lost 1 and drew 0.");
    assert_spoken("stats", "", "Ann was right in 87.5% of 8 decisions.");
    assert_spoken("stats", "", "Bo won 1 match and 5 rounds.");
}

TEST(the_odds_are_spoken)
{
    assert_spoken("odds craps", "",
                  "Point 4 is made 33.3333% of the time, with 3 ways to roll it.");
    assert_spoken("odds craps --casino", "",
                  "The edge on place 6 is 1.5152%, or 0.4630% a roll. It pays 7 to 6.");
    assert_spoken("odds blackjack --hand T6 --against T7", "", "You have 16, from a 10 and a 6.");
    assert_spoken("odds blackjack --casino --hand A7 --against A", "", "You are against an ace.");
    assert_spoken("odds blackjack --casino", "", "6 decks, blackjack pays 3 to 2,");
}

TEST(the_simulations_are_spoken)
{
    assert_spoken("sim craps --seed 1 --rounds 200", "", "Exactly, it is 0.492929.");
    assert_spoken("sim blackjack --seed 1 --rounds 5", "", "Exactly, it is 0.000000.");
    assert_spoken("sim craps --casino --seed 1 --rolls 500", "", "pass loses $2.09 an hour");
    assert_spoken("sim craps --casino --seed 1 --rolls 50 --trips 20 --strategy pass,martingale",
                  "", "An hour is 100 rolls.");
    assert_spoken("sim blackjack --casino --seed 1 --rounds 50 --trips 20", "",
                  "Double after split, late surrender, split to 4.");
    assert_spoken("sim blackjack --casino --seed 1 --rounds 500 --ramp 1,2,4", "",
                  "of rounds, the bet is $20.");
}

TEST(the_recaps_are_spoken)
{
    assert_spoken("craps --seed 1 --rounds 1 --players Ann,Bo", "play;play;recap",
                  "The longest game was Ann's 2 rolls in round 1.");
    assert_spoken("blackjack --seed 1 --rounds 1 --players Ann,Bo", "deal;stand;recap",
                  "Ann won, 1 to 0.");
}

/* What espeak-ng skips or misreads, and a line that does not end as a sentence. */
static const char MISHEARD[] =
    "[-+]\\$|[0-9](:| : )[0-9]|[0-9]x odds|\\$[0-9.]+[kMB]| [v*/-] |[|<>]|"
    "[^.?!)'\"]$|[^.?!][)'\"]$";

static void assert_heard_rightly(const char *arguments, const char *commands)
{
    const char *const out = lines(phrase("%s --plain", arguments).text, commands);
    regex_t misheard;
    regmatch_t found;
    assert_int_equal(regcomp(&misheard, MISHEARD, REG_EXTENDED | REG_NEWLINE), 0);
    const bool is_found = regexec(&misheard, out, 1, &found, 0) == 0;
    regfree(&misheard);
    if (is_found)
        fail_msg("felt %s --plain says: %.80s\n", arguments, out + max32(found.rm_so - 40, 0));
}

TEST(losses_payouts_and_scores_are_said_in_words)
{
    const char *const hop = "bet field 25;bet hop 2 4 1;next;help place 6;show";
    assert_spoken("craps --casino", hop,
                  "A roll of 6 loses $26 at worst, and loses $10 at best.\n");
    assert_spoken("craps --casino", hop, "Pays 7 to 6.");
    assert_spoken("craps --casino --max 250000", hop, "$5 to $250,000; 3, 4 and 5 times odds;");
    assert_spoken("blackjack --casino --cards T,T,8,9", "deal;stand;show", "for a loss of $5.\n");
    assert_spoken("blackjack --players Ann,Bo", "score", "0 to 0, Ann versus Bo, round 1.\n");
    assert_spoken("blackjack --casino", "bet 3:2", "'3:2' is not");
    assert_has(lines("blackjack --players Ann,Bo --plain --json", "score"), "0 : 0, Ann v Bo");
}

TEST(nothing_at_any_table_is_misheard)
{
    const char *tables[][2] = {
        {"craps --players Ann,cpu --rounds 2", "roll;play;recap;rematch"},
        {"blackjack --players Ann,Bo --rounds 2", "deal;hit;stand;stand;recap;rematch"},
        {"blackjack --players Ann,cpu --first-to 2 --hole", "deal;peek;hit;stand;recap;rematch"},
        {"blackjack --casino --players Ann,cpu --count --payout 6:5 --max 2000000",
         "deal;insure;split;hand;double;hit;stand;stand"},
        {"craps --casino --players Ann,cpu --whole-dollars --odds 2",
         "bet pass 5;bet field 25;bet hop 2 4 1;bet hard 6 5;bet buy 4 20;bet horn 3;bet odds 5;"
         "next;roll;help buy;help horn;help fire"},
        {"craps --casino --strategy 68-press", "roll"},
        {"craps --casino --crapless --strategy dalembert", "roll"}};
    for (int i = 0; i < 3 * COUNT_OF(tables); i++) {
        const char *const *const table = tables[i / 3];
        Buffer commands = {0};
        for (int round = 0; round < 12; round++)
            buffer_add(&commands, "%s;show;score;bets;point;", table[1]);
        buffer_add(&commands, "help;rules;chart;count;log;nonsense;quit");
        assert_heard_rightly(phrase("%s --seed %d --coach always --save %d", table[0], i, i).text,
                             buffer_text(&commands));
        assert_heard_rightly(phrase("replay %d", i).text, "");
        buffer_free(&commands);
    }
}

TEST(nothing_in_drills_lessons_odds_or_statistics_is_misheard)
{
    const char *calls[] = {"drill strategy --seed 1",
                           "drill count --seed 1",
                           "drill payouts --seed 1",
                           "drill",
                           "lesson",
                           "odds craps",
                           "odds craps --casino --whole-dollars --odds 2",
                           "odds blackjack --hand T6 --against T7",
                           "odds blackjack --casino --decks 1 --seen 23",
                           "odds blackjack --casino --hand 88 --against T"};
    for (int i = 0; i < COUNT_OF(calls); i++)
        assert_heard_rightly(calls[i], "help;hit;1;stand;2;double;3;split;4;hit;5;6;7;8;9;quit");
    for (int i = 0; i < lesson_count(); i++) {
        const char *const name = lesson_at(i).name;
        const Phrase moves = phrase(
            "%s",
            shell("sed -nE 's/^(do|ask) = //p' \"$FELT_SOURCE\"/assets/lessons/%s.txt", name).out);
        assert_has(lines(phrase("lesson %s --json", name).text, moves.text), "lesson-done");
        assert_heard_rightly(phrase("lesson %s", name).text, moves.text);
    }
    shell("mkdir -p .local/state/felt; cp -R \"$FELT_SOURCE\"/tests/data/format-2/state/felt "
          ".local/state");
    assert_lacks(lines("stats --plain", ""), "No games yet");
    assert_heard_rightly("stats", "");
}

TEST(no_sentence_of_indexes_is_wrapped)
{
    const char *const out = lines("odds blackjack --casino --indexes --plain", "");
    assert_lacks(out, ",.");
    for (const char *at = out; (at = strchr(at, '\n')) != NULL; at++)
        assert_true(at[1] == '\0' || strchr("abcdefghijklmnopqrstuvwxyz+-", at[1]) == NULL);
}

TEST(nothing_in_the_lobby_is_misheard)
{
    assert_heard_rightly("", "help;rules;rules casino blackjack;settings;players;past;poker");
}

/* Calls as players say them, against the one form that a saved game has. */
#include "craps/words/words.h"
#include "felt/base/typed_line.h"
#include "test.h"

/* The record of what was read, or "!" and the reason. */
static Phrase understood(const char *said)
{
    TypedLine line;
    Action action = action_by(0, VERB_BET);
    Phrase error = phrase("no call");
    if (!typed_line_read(&line, said, &error) ||
        casino_craps_read_call(&line.words, &action, &error) != CALL_IS_READ)
        return phrase("!%s", error.text);
    if (action.verb == VERB_DOWN)
        return phrase("down");
    return phrase("%s %s", verb_token(action.verb), casino_craps_write_record(action).text);
}

/* Each row is a record, and then ways to say it, parted by |. */
static const char *const SAYINGS[] = {
    "bet pass $10|bet pass 10|pass 10|PASS LINE $10|$10 on the pass line|ten dollars on the line|"
    "line 10|pass ten|pass for 10 bucks|$10 pass|$ 10 pass|10$ pass|pass $10.00|pass, 10|pass 10.",
    "bet pass $1000|pass $1,000|pass 1,000|pass 1_000|pass one thousand|a thousand dollars on the "
    "pass line",
    "bet pass $1200|pass one thousand two hundred|pass twelve hundred|one thousand two hundred "
    "dollars on the line",
    "bet pass $2345|pass two thousand three hundred forty-five|pass twenty three hundred forty "
    "five",
    "bet pass $120013|pass one hundred twenty thousand thirteen",
    "bet pass $1200000|pass one million two hundred thousand",
    "bet place 6 $1200|place six one thousand two hundred|place six twelve hundred",
    "bet dont-pass $10|don't pass 10|don’t pass 10|dontpass 10|dont_pass 10|dp 10|dpass 10|"
    "$10 on the don't|do not pass 10",
    "bet dont-come $15|dc 15|dcome fifteen|$15 don't come",
    "bet come $6|come 6|bet come $6|$6 come",
    "bet come 6 $10|bet come 6 10",
    "bet field $25|field 25|a quarter on the field|put $25 on the field|field twenty five|"
    "place $25 on the field",
    "bet place 6 $12|place 6 12|place6 12|place six twelve|place the six for $12|$12 on the 6|"
    "six for twelve|place-6 12|twelve dollars on the six|place the 6 for 12|$12 place 6",
    "bet place 6,8 $12|place 6 and 8 12|place 6 & 8 12|place 6,8 12|place 6/8 for 12|"
    "$12 each on the six and eight|place 6, 8, 12|six and eight for twelve dollars each",
    "bet place 5,6,8 $30|place 5, 6 and 8 30|place 5, 6, and 8 for thirty",
    "bet buy 4,10 $25|buy the 4 and 10 for 25|buy four and ten for a quarter",
    "bet lay 4 $140|lay 4 140|lay $140 against the four|lay four one hundred forty",
    "bet hard 8 $5|hard eight 5|hard8 5|hard 8 for five|$5 hard eight|hardway 8 5|hard way 8 $5|"
    "eight the hard way for $5|nickel hard eight|five dollar hard eight",
    "bet big 6 $5|big six 5|big6 5",
    "bet any-seven $5|any 7 5|any7 5|any seven 5|big red 5|$5 on big red",
    "bet any-craps $5|any craps 5|crap check 5",
    "bet two $1|two 1|aces 1|snake eyes 1|dollar aces|bet two one",
    "bet three $2|three 2|ace deuce 2|ace-deuce $2",
    "bet eleven $5|yo 5|yo eleven 5|five dollar yo|eleven 5|$5 yo",
    "bet eleven $11|yo 11",
    "bet twelve $1|boxcars 1|midnight 1|box cars 1|twelve 1",
    "bet ce $2|c and e 2|C&E 2|c & e $2|c-e 2|craps and eleven 2",
    "bet world $5|whirl 5",
    "bet hop 23 $1|hop 23 1|hop 32 1|hop 2-3 1|hop 2 3 1|hop three two for a dollar|$1 hop 3-2",
    "bet inside $66|inside 66|66 inside|$66 inside|sixty-six inside|sixty six inside|"
    "inside for 66|place 66 inside|place inside 66|bet 66 inside|66 dollars inside",
    "bet outside $20|20 outside|twenty outside",
    "bet across $160|160 across|one hundred sixty across|$160 across the board",
    "bet hardways $4|hardways 4|hard ways 4|$4 on all the hardways",
    "bet hi-lo $2|hi-lo 2|hi lo 2|hilo 2|high low 2|two dollar hi-lo",
    "bet horn-high 11 $5|horn high yo 5|horn high eleven 5|horn high 11 5|$5 horn high yo",
    "bet horn-high 2 $10|horn high aces 10|horn high two 10|horn-high 2 10",
    "bet put 6 $10|put 6 10|bet put six for $10",
    "bet odds full|odds full|odds max|full odds|max odds|bet odds maximum",
    "bet odds 2x|odds 2x|2x odds|double odds|odds 2X|two times odds",
    "bet dont-odds $30|lay odds 30|don't pass odds 30|dont odds 30",
    "bet come-odds 9 full|come odds 9 full|full come odds on the nine",
    "bet all-odds full|full odds on everything|all odds full",
    "make place 6 $30|make place 6 30|make the six $30|make my six thirty",
    "make inside $44|make inside 44|make it 44 inside",
    "press place 6|press 6|press the six|press place 6|press six",
    "press place 6,8|press the 6 and 8",
    "press winner|press|press it",
    "down|take me down|take down|take it all down|take everything down|everything down",
    "take place 6|take place 6|take down the 6|take the six down|place 6 down|take the 6 off",
    "take come 6|take come 6",
    "take come $6|take come $6",
    "take odds $10|take odds 10",
    "take all|take all",
    "take hop 23 $5|take hop 23 5",
    "work off|work off|bets off|all bets are off",
    "work on|work on|working|my bets are working",
    "work place 6 off|work place 6 off|place 6 off|six off",
    "work hard every on|work hard on|hardways on|hardways working",
    "work come-odds every auto|work come-odds auto|work come odds auto",
};

TEST(a_call_is_understood_however_it_is_said)
{
    for (int row = 0; row < COUNT_OF(SAYINGS); row++) {
        Phrase ways = phrase("%s", SAYINGS[row]);
        const char *record = strtok(ways.text, "|");
        for (const char *said; (said = strtok(NULL, "|")) != NULL;)
            if (strcmp(understood(said).text, record) != 0)
                fail_msg("\"%s\" gave \"%s\", not \"%s\"", said, understood(said).text, record);
    }
}

TEST(every_number_under_a_hundred_can_be_spelt)
{
    static const char *const small[] = {"",        "one",     "two",       "three",    "four",
                                        "five",    "six",     "seven",     "eight",    "nine",
                                        "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    static const char *const tens[] = {"",      "",      "twenty",  "thirty", "forty",
                                       "fifty", "sixty", "seventy", "eighty", "ninety"};
    for (int n = 1; n < 100; n++) {
        const Phrase spelt = phrase("%s %s", tens[n / 10], small[n < 20 ? n : n % 10]);
        assert_string_equal(understood(phrase("field %s", spelt.text).text).text,
                            phrase("bet field $%d", n).text);
        assert_string_equal(
            understood(phrase("field %s thousand five hundred %s", spelt.text, spelt.text).text)
                .text,
            phrase("bet field $%d", 1001 * n + 500).text);
    }
}

TEST(what_is_unclear_is_refused_by_name)
{
    static const char *const refusals[][2] = {
        {"10 field", "needs its $"},         {"6 12", "a number or an amount"},
        {"$5 on the 12", "Name the bet"},    {"seven 5", "'any seven'"},
        {"$5 field $10", "one amount"},      {"place 7 10", "followed by 4, 5, 6, 8, 9 or 10"},
        {"place 6 8 12", "one word too"},    {"hop 2 7 1", "two faces"},
        {"horn high 6 5", "2, 3, 11 or"},    {"inside", "The amount is missing"},
        {"press 6 $12", "press 6 by 6"},     {"field lots", "not an amount"},
        {"feild 5", "Did you mean 'field'"}, {"work place", "on, off or auto"}};
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        assert_int_equal(understood(refusals[i][0]).text[0], '!');
        assert_has(understood(refusals[i][0]).text, refusals[i][1]);
    }
}

TEST(no_suggestion_is_the_other_side_or_another_number)
{
    assert_lacks(understood("bet dpas 5").text, "'pass'");
    assert_lacks(understood("bet dcom 5").text, "'come'");
    assert_lacks(understood("bet sevn 5").text, "eleven");
    assert_has(understood("bet elevn 5").text, "'eleven'");
}

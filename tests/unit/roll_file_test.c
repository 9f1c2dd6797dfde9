/* Recorded rolls, in the forms that people keep them. */
#include "felt/options/roll_file.h"
#include "test.h"

#include <unistd.h>

/* Its rolls as "34 56", or with totals alone as "7 11"; or why it is refused. */
static Phrase rolls_in(const char *text)
{
    FILE *scratch = tmpfile();
    Phrase result = phrase_empty();
    fputs(text, scratch);
    fflush(scratch);
    RollFile *file = roll_file_open(phrase("/dev/fd/%d", fileno(scratch)).text, &result);
    fclose(scratch);
    if (file == NULL)
        return result;
    int64_t count = 0;
    roll_file_rewind(file, 1);
    for (uint8_t outcome; roll_file_read(file, &outcome, 1) > 0; count++) {
        const Dice dice = dice_outcome(outcome);
        if (count < 20)
            phrase_add(&result, count > 0 ? " %d" : "%d",
                       roll_file_counts(file).has_faces ? 10 * dice.first + dice.second
                                                        : dice_total(dice));
    }
    assert_int_equal(count, roll_file_counts(file).rolls);
    roll_file_close(file);
    return count > 20 ? phrase("%s and %d more", result.text, (int)count - 20) : result;
}

TEST(both_faces_are_read_however_they_are_kept)
{
    const char *forms[] = {
        "34\n56\n21\n",
        "34 56 21",
        "3-4, 5-6, 2-1,",
        "[[3, 4], [5,6], [2, 1]]",
        "(3,4) (5,6) (2,1)",
        "3 4\n5 6\n2 1\n",
        "3,4\r\n5,6\r\n2,1\r\n",
        "3 4, 5 6, 2 1",
        "\"34\",\"56\",\"21\"",
        "３－４，５－６、２１",
        "⚂⚃ ⚄⚅ ⚁⚀",
        "Friday, table 2\n\n34 56 # seven out\n# later\n21\n",
        "Friday rolls\n34 56 21\n",
        "Dice rolls\n34 56 21\n",
        "roll\n34\n56\n21\n",
        "Die 1,Die 2\n3,4\n5,6\n2,1\n",
        "d1 d2\n3 4\n5 6\n2 1\n",
        "#\tDie 1\tDie 2\tNote\n1\t3\t4\tbet #2\n2\t5\t6\n3\t2\t1\n",
        "2026-12-30\nMy rolls;;\nRoll;Die 1;Die "
        "2;Total\n;-;-;-\n1;3.0;4;7\n;;;\n2;5;6;11\n#N/A;2;1;3\n",
        "n,dice,total,note\n1,\"[3, 4]\",7,\"a\n66, b\"\n2,[5, 6],11,\n3,2-1,3,\n",
        "roll,total\n3-4,7\n5-6,11\n2-1,3\n"};
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(rolls_in(forms[i]).text, "34 56 21");
}

TEST(totals_are_read_as_totals)
{
    const char *forms[] = {"7, 11, 3",
                           "7\n11\n3\n",
                           "[7, 11, 3]",
                           "Roll,Total\n1,7\n2,11\n3,3\n",
                           "roll,result,total\n1,win,7\n2,win,11\n3,lose,3\n",
                           "Result\n7\n11\n3"};
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(rolls_in(forms[i]).text, "7 11 3");
    assert_string_equal(rolls_in("total\n11\n12\n").text, "11 12");
    assert_string_equal(rolls_in("4 5 6 4 3\n").text, "4 5 6 4 3");
}

TEST(what_is_wrong_or_could_be_read_two_ways_is_named)
{
    const char *faults[][2] = {
        {"11 12 11", "the faces 1-1 and 1-2, or the totals"},
        {"4,6", "the faces of one roll, or two totals"},
        {"34\n56\n71\n", ":3: '71' is not a roll"},
        {"3 4\n5 7\n1 2\n1 1\n", ":2: '5' is not a roll"},
        {"7\n8\n13\n", ":3: '13' is not a total"},
        {"34 56 7 21", ":1: '7' is not a roll"},
        {"Rolls: 34 56 21\n45", ":1: 'Rolls:' is not a roll"},
        {"d1,d2,total\n3,4,7\n3,4,8\n", ":3: The faces 3 and 4 make 7, but the total is '8'"},
        {"dice,note\n4-Mar,\n", ":2: '4-Mar' is not a roll"},
        {"Friday, rolls\n45,44,55\n", ":2: "},
        {"# nothing\n", "has no rolls"},
        {"dice,note\n34,\"open\n56,\n", "never closed"}};
    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_has(rolls_in(faults[i][0]).text, faults[i][1]);
}

TEST(a_line_may_be_of_any_length)
{
    const char *items[][2] = {
        {"[3, 4], ", "34 34"}, {"34 ", "34 34"}, {"9,", "9 9"}, {"3 4, ", "34 34"}};
    for (int i = 0; i < COUNT_OF(items); i++) {
        Buffer text = {0};
        for (int roll = 0; roll < 100020; roll++)
            buffer_add(&text, "%s", items[i][0]);
        const Phrase rolls = rolls_in(buffer_text(&text));
        assert_has(rolls.text, items[i][1]);
        assert_has(rolls.text, " and 100000 more");
        buffer_add(&text, "\n99\n");
        assert_has(rolls_in(buffer_text(&text)).text, ":2: '99'");
        buffer_free(&text);
    }
}

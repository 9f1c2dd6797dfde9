#include "felt/art/art.h"
#include "support.h"

static int count_marks(const Picture *picture, Rune mark)
{
    int count = 0;
    for (int i = 0; i < picture->rows * picture->columns; i++)
        count += picture->cells[i].rune == mark;
    return count;
}

TEST(built_in_cards_and_dice_have_the_right_pips)
{
    Phrase error;
    Art *art = art_load("", &error);
    assert_non_null(art);
    for (ArtSize size = 0; size < ART_SIZE_COUNT; size++)
        for (int rank = 2; rank <= RANK_TEN; rank++)
            assert_int_equal(count_marks(&art->sets[size].faces[rank - 2], SUIT_MARK), rank + 2);
    for (int face = 1; face <= DIE_FACES; face++)
        assert_int_equal(count_marks(&art->sets[ART_NORMAL].dice[face - 1], SUIT_MARK), face);
    art_free(art);
}

static Phrase problem_with(const char *text)
{
    Phrase error = phrase_empty();
    Picture picture;
    Reader *reader = reader_of_memory(text, strlen(text));
    if (picture_read(reader, "t.txt", 2, 3, &picture, &error))
        picture_free(&picture);
    free(reader);
    return error;
}

TEST(templates_are_read_as_people_save_them)
{
    assert_string_equal(
        problem_with("\xef\xbb\xbf# x\r\n\r\n +---+ \r\n\t|a#b| # note\r\n|é #|\r\n+---+").text,
        "");
}

TEST(a_bad_template_is_named_with_its_line)
{
    assert_has(problem_with("").text, "t.txt:1: The template holds no frame");
    assert_has(problem_with("+---+\n|abc|\n|abcd|\n").text, "t.txt:3: The row must be 3 columns");
    assert_has(problem_with("+---+\n|abc|\n+---+\n").text, "t.txt:3: The frame must have 2 rows");
    assert_has(problem_with("+---+\n|abc|\n|abc|\n|abc|\n").text, "t.txt:4:");
    assert_has(problem_with("+---+\n|a\033c|\n").text, "t.txt:2: The line holds a tab, a control");
    assert_has(problem_with("+---+\n|a王|\n").text, "not one column wide");
    assert_has(problem_with("+---+\n|abc|\n|abc|\n+---+\n+---+\n|z  |\n").text,
               "t.txt:6: 'z' is not a colour");
    assert_has(problem_with("\xff\xfe+").text, "UTF-16");
}

#include "felt/art/art.h"
#include "felt/table/reactions.h"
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
            assert_int_equal(count_marks(&art_set(art, size)->faces[rank - 2], SUIT_MARK),
                             rank + 2);
    for (int face = 1; face <= DIE_FACES; face++)
        assert_int_equal(count_marks(&art_set(art, ART_NORMAL)->dice[face - 1], SUIT_MARK), face);
    art_free(art);
}

static Phrase problem_with(const char *text)
{
    Phrase error = phrase_empty();
    Picture picture;
    Reader *reader = reader_of_memory(text, strlen(text));
    picture_read(reader, "t.txt", (TemplateForm){2, 3, NULL}, &picture, &error);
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

static bool same_paintings(const Painting *one, const Painting *other)
{
    return memcmp(one->pigments, other->pigments, (size_t)one->rows * one->dots) == 0;
}

TEST(aces_and_painted_figures_differ_by_suit)
{
    Phrase error;
    Art *art = art_load("", &error);
    for (int one = 0; one < DECK_SIZE; one++)
        for (Card other = one + 1; card_rank(other) == card_rank(one); other++) {
            const bool is_ace = card_rank(one) == RANK_ACE;
            for (int size = 0; size < PAINTED_SIZE_COUNT && (is_ace || card_rank(one) > RANK_TEN);
                 size++)
                assert_false(same_paintings(gallery_figure(art_gallery(art), size, one),
                                            gallery_figure(art_gallery(art), size, other)));
            for (int size = 0; size < ART_SIZE_COUNT && is_ace; size++) {
                const Picture *first = art_card(art_set(art, size), one);
                const Picture *second = art_card(art_set(art, size), other);
                int differences = 0;
                for (int i = 0; i < first->rows * first->columns; i++)
                    differences += first->cells[i].rune != second->cells[i].rune;
                assert_true(differences > 0);
            }
        }
    art_free(art);
}

/* The dots of a painting two pixels a side, or what is wrong with it. */
static Phrase painted(const char *text)
{
    Phrase result = phrase_empty();
    Painting painting;
    Reader *reader = reader_of_memory(text, strlen(text));
    if (painting_read(reader, "p.txt", (TemplateForm){2, 2, NULL}, &painting, &result)) {
        const uint8_t *p = painting.pigments;
        result = phrase("%d %d %d %d, %d %d %d %d", p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7]);
    }
    free(reader);
    return result;
}

TEST(paintings_are_read_as_people_save_them)
{
    assert_string_equal(
        painted("\xef\xbb\xbf# é\r\na\t16\t# ink\r\n A  Suit \r\n\r\n\ta. \r\n\r\nAa # last").text,
        "16 16 0 0, 1 1 16 16");
}

TEST(a_painting_twice_as_wide_is_in_half_pixels)
{
    assert_string_equal(painted("a 255\n\na..a\n.aa.\n").text, "255 0 0 255, 0 255 255 0");
}

TEST(a_bad_painting_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "p.txt:1: The picture must have 2 rows, not 0."},
        {"a 16\naa\n", "p.txt:2: The picture must have 2 rows, not 1."},
        {"a 16\naa\naa\naa\n", "p.txt:4: The picture must have 2 rows, and this is one more."},
        {"a 15\n", "p.txt:1: '15' is not a colour"},
        {"a 256\n", "p.txt:1: '256' is not a colour"},
        {"a red\n", "p.txt:1: 'red' is not a colour"},
        {"a 16\na 17\n", "p.txt:2: 'a' is in the legend twice."},
        {". 16\n", "p.txt:1: A dot is always clear"},
        {"ab 16\n", "p.txt:1: Expected one letter and its colour"},
        {"a 16\n\nab\n", "p.txt:3: 'b' is not in the legend."},
        {"a 16\naaa\n", "p.txt:2: The width of a row must be 2, or 4 in half pixels, not 3."},
        {"a 16\naa\naaaa\n", "p.txt:3: The row must be as wide as the first: 2, not 4."},
        {"a 16\naa\nb 17\n", "p.txt:3: The legend must come before the picture."},
        {"é 16\n", "p.txt:1: Outside a comment, only printable ASCII"},
        {"a\033\n", "p.txt:1: Outside a comment, only printable ASCII"},
        {"\xff\xfe#", "UTF-16"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_has(painted(cases[i][0]).text, cases[i][1]);
}

/* The size and the left dot of each pixel, or what is wrong. */
static Phrase painted_freely(const char *text, const char *variant)
{
    Phrase result = phrase_empty();
    Painting painting;
    Reader *reader = reader_of_memory(text, strlen(text));
    if (painting_read(reader, "p.txt", (TemplateForm){.variant = variant}, &painting, &result)) {
        result = phrase("%dx%d", painting_columns(&painting), painting.rows);
        for (int i = 0; i < painting.rows * painting.dots; i += DOTS_PER_PIXEL)
            phrase_add(&result, " %d", painting.pigments[i]);
    }
    free(reader);
    return result;
}

TEST(a_named_painting_has_its_own_size_and_variants)
{
    const char *const text = "a 16\nb 17\naa\naa\nwhen smug 2\n.b\nwhen beaten 1\nb.\n";
    assert_string_equal(painted_freely(text, NULL).text, "2x2 16 16 16 16");
    assert_string_equal(painted_freely(text, "smug").text, "2x2 16 16 16 17");
    assert_string_equal(painted_freely(text, "beaten").text, "2x2 17 16 16 16");
    assert_string_equal(painted_freely("width 1\na 16\na.\n", NULL).text, "1x1 16");
    static const char *const cases[][2] = {
        {"", "p.txt:1: The picture must have 1 row, not 0."},
        {"width 121\n", "p.txt:1: The width must be from 1 to 120."},
        {"a 16\naa\nwhen smug 2\n", "p.txt:3: Expected a name and a row"},
        {"a 16\naa\nwhen smug\n", "p.txt:3: Expected a name and a row"},
        {"a 16\naa\nwhen smug 1\naa\naa\n", "p.txt:5: The picture must have 1 row, and this"},
        {"a 16\naa\nwhen smug 1\naz\n", "p.txt:4: 'z' is not in the legend."}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_has(painted_freely(cases[i][0], NULL).text, cases[i][1]);
}

static void assert_moods_differ(const Art *art, const char *rival, const char *size, int width,
                                int height)
{
    const Phrase painted = phrase("portraits/%s/%s", rival, size);
    const Phrase line = phrase("portraits/%s/line-%s", rival, size);
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        const Painting *painting = art_painting(art, painted.text, mood_token(mood));
        const Picture *picture = art_picture(art, line.text, mood_token(mood));
        assert_true(painting != NULL && picture != NULL);
        assert_true(painting_columns(painting) == width && painting->rows == height);
        assert_true(picture->columns <= width && 2 * picture->rows <= height);
        for (Mood other = 0; other < mood; other++) {
            const Picture *second = art_picture(art, line.text, mood_token(other));
            int differences = 0;
            for (int i = 0; i < picture->rows * picture->columns; i++)
                differences += picture->cells[i].rune != second->cells[i].rune;
            assert_in_range(differences, 1, 9);
            assert_false(
                same_paintings(painting, art_painting(art, painted.text, mood_token(other))));
        }
    }
}

TEST(every_rival_has_every_size_and_mood)
{
    Phrase error;
    Art *art = art_load("", &error);
    assert_true(rival_count() >= 8);
    for (int i = 0; i < rival_count(); i++) {
        assert_moods_differ(art, rival_at(i)->id, "large", 30, 34);
        assert_moods_differ(art, rival_at(i)->id, "medium", 12, 12);
        assert_moods_differ(art, rival_at(i)->id, "small", 8, 8);
    }
    assert_null(art_painting(art, "portraits/nobody/large", NULL));
    art_free(art);
}

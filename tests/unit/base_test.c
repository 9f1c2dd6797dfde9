#include "felt/base/json.h"
#include "felt/base/numbers.h"
#include "felt/base/reader.h"
#include "felt/options/quoting.h"
#include "support.h"

TEST(numbers_are_read_as_people_type_them)
{
    uint64_t number = 0;
    assert_true(parse_unsigned("1,000,000", &number));
    assert_int_equal(number, 1000000);
    assert_true(parse_unsigned("18446744073709551615", &number));
    assert_true(number == UINT64_MAX);
    const char *wrong[] = {"",   "-1",    "1,00", "1,0000",
                           ",1", "0,500", "1e3",  "18446744073709551616"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(parse_unsigned(wrong[i], &number));
}

TEST(money_is_read_and_written)
{
    Money amount = 0;
    Phrase error;
    assert_true(money_parse("$1,000", &amount, &error));
    assert_int_equal(amount, 100000);
    assert_true(money_parse("-$7.5", &amount, &error));
    assert_int_equal(amount, -750);
    assert_false(money_parse("99999999999999999999999", &amount, &error));
    assert_has(error.text, "too large");
    assert_false(money_parse("1.000", &amount, &error));
    assert_string_equal(money_text(-123456).text, "-$1,234.56");
    assert_string_equal(money_within(123456700, false, 6).text, "$1.2M");
    assert_string_equal(money_within(-123456789000, true, 5).text, "-$1B");
    assert_string_equal(money_within(583, true, 4).text, "+$5");
}

TEST(text_is_measured_in_columns)
{
    assert_int_equal(text_width("王小明"), 6);
    assert_int_equal(text_width("Zoe\xcc\x88"), 3);
    assert_string_equal(text_padded("王小明", 4).text, "王… ");
}

TEST(full_width_characters_have_ascii_forms)
{
    const char *wide = "！ｈＨ？２～　。王é\xef\xbd\x9f";
    for (const char *narrow = "!hH?2~ .王é\xef\xbd\x9f"; *narrow != '\0';)
        assert_int_equal(rune_narrowed(text_next(&wide)), text_next(&narrow));
}

TEST(outside_text_is_made_safe)
{
    assert_string_equal(quoted("a\033[2J\xff").text, "'a\\x1b[2J\\xff'");
    assert_false(text_is_printable("\xc2\x9b"));
    assert_false(text_is_printable("\xed\xa0\x80"));
    Buffer out = {0};
    json_string(&(Json){.out = &out}, NULL, "\"\\\033é😀");
    assert_string_equal(buffer_text(&out), "\"\\\"\\\\\\u001b\\u00e9\\ud83d\\ude00\"");
    buffer_free(&out);
}

TEST(a_phrase_is_cut_between_characters)
{
    Phrase text = phrase("x");
    for (int i = 0; i < PHRASE_SIZE; i++)
        phrase_add(&text, "王");
    assert_true(text_is_printable(text.text));
}

TEST(lines_end_in_any_way)
{
    const char text[] = "\xef\xbb\xbfone\r\ntwo\rthree\n\nfive";
    const char *lines[] = {"one", "two", "three", "", "five"};
    Reader *reader = reader_of_memory(text, strlen(text));
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_int_equal(reader_next(reader), READ_LINE);
        assert_string_equal(reader->line, lines[i]);
    }
    assert_false(reader->line_ended);
    assert_int_equal(reader_next(reader), READ_END);
    free(reader);
}

TEST(mistyped_names_get_a_suggestion)
{
    Suggestion near = {.typed = "balckjack"};
    Suggestion far = {.typed = "poker"};
    suggestion_consider(&near, "craps");
    suggestion_consider(&near, "blackjack");
    suggestion_consider(&far, "craps");
    assert_string_equal(near.best, "blackjack");
    assert_null(far.best);
}

TEST(every_value_reads_back_as_it_was_written)
{
    const char *pieces[] = {"a", " ", "#", "\"", "'", ",", "[", "]", "“", "”", ";", "，"};
    const int count = COUNT_OF(pieces);
    for (int mix = 0; mix < count * count * count * count; mix++) {
        Phrase value = phrase_empty();
        for (int rest = mix, i = 0; i < 4; i++, rest /= count)
            phrase_add(&value, "%s", pieces[rest % count]);
        Buffer line = {0};
        quote_if_needed(value.text, true, &line);
        buffer_add(&line, "  # it's \"mine\"");
        Unquoted read = unquote(buffer_text(&line), true);
        assert_string_equal(buffer_text(&read.value), value.text);
        assert_string_equal(read.comment, "# it's \"mine\"");
        assert_false(read.is_doubtful);
        buffer_free(&read.value);
        buffer_free(&line);
    }
}

TEST(typed_numbers_are_read_exactly_or_not_at_all)
{
    const struct {
        const char *text;
        int64_t value;
    } right[] = {{"10M", 10000000},
                 {"2.5k", 2500},
                 {"1e6", 1000000},
                 {"1.001k", 1001},
                 {"1.5万", 15000},
                 {"−2", -2},
                 {"minus two", -2},
                 {"＋３", 3},
                 {"一百五", 150},
                 {"负十八", -18},
                 {"zero", 0},
                 {"sixty-six", 66},
                 {"twelve hundred", 1200},
                 {"one thousand two hundred", 1200},
                 {"a hundred and five", 105},
                 {"two million three hundred thousand", 2300000}};
    int64_t number = 0;
    for (int i = 0; i < COUNT_OF(right); i++) {
        assert_true(typed_integer(right[i].text, INT64_MIN, INT64_MAX, &number));
        assert_int_equal(number, right[i].value);
    }
    const char *wrong[] = {"",  "-",  "1.5", "1.000", "1,00", "k",           "--2",    "six twelve",
                           "a", "5.", "1 2", "1e30",  "十百", "ten and two", "1.0005k"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(typed_integer(wrong[i], INT64_MIN, INT64_MAX, &number));
}

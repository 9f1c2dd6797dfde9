/* One report, in each medium. */
#include "felt/report/report.h"
#include "support.h"

#include <math.h>

static void add_player(Report *report, const char *name, int64_t won, double share)
{
    report_row(report, "%1$s is right in %3$s, and won %2$s");
    report_name(report, COLUMN("name", "player", -6, .is_fixed = true), "id", name);
    report_count(report, COLUMN("won", "won", 2), won);
    report_share(report, COLUMN("right", "right", 1, "%.1f%%"), share);
    report_text(report, COLUMN(NULL, "", -1), bar_text(won > 1).text);
    report_range(report, KEY("streak"), 1, 2);
}

static void assert_written(ReportStyle style, const char *expected)
{
    Report report = {.is_background = true};
    report_gap(&report);
    report_line(&report, "Seed %d", 7);
    report.is_background = false;
    report_heading(&report, "Empty");
    report_heading(&report, "Players");
    report_array(&report, "players");
    add_player(&report, "王小明", 1200, 0.5);
    report_say(&report, "Pays 7:6");
    add_player(&report, "Bartholomew", 1, NAN);
    report_record(&report);
    report_flag(&report, COLUMN("hidden", "hidden", 1), true);
    report_end(&report);
    report_heading(&report, "Drawing");
    report_show(&report, "+--+");
    Buffer out = {0};
    report_write(&report, style, &out);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

TEST(columns_widen_to_their_cells_and_a_long_name_gets_a_line)
{
    assert_written(REPORT_PAGED, "Seed 7\n\n"
                                 "# Players\n"
                                 "  player  won right\n"
                                 "  王小明 1200 50.0%  ■\n"
                                 "  Bartholomew\n"
                                 "            1     -\n\n"
                                 "# Drawing\n+--+\n");
}

TEST(speech_has_sentences_for_rows_and_the_background_last)
{
    assert_written(REPORT_PLAIN, "Players.\n"
                                 "王小明 is right in 50.0%, and won 1,200.\n"
                                 "Pays 7 to 6.\n"
                                 "Bartholomew is right in -, and won 1.\n\n"
                                 "Seed 7.\n");
}

TEST(json_has_the_figures_that_have_keys)
{
    assert_written(
        REPORT_JSON,
        "{\"players\": [{\"name\": \"id\", \"won\": 1200, \"right\": 0.5, "
        "\"streak\": 1, \"streak_at_most\": 2}, {\"name\": \"id\", \"won\": 1, "
        "\"right\": null, \"streak\": 1, \"streak_at_most\": 2}, {\"hidden\": true}]}\n");
}

static void assert_csv(Report *report, const char *expected)
{
    Buffer out = {0};
    report_write(report, REPORT_CSV, &out);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

TEST(csv_has_the_main_table_with_a_column_for_any_rows_figure)
{
    Report report = {.main_table = "players"};
    report_count(&report, KEY("seed"), 7);
    report_array(&report, "players");
    add_player(&report, "Ann", 1200, 0.5);
    add_player(&report, "Bo", -1, NAN);
    report_object(&report, "fall");
    report_real(&report, KEY("mean"), -0.25);
    report_end(&report);
    report_end(&report);
    assert_csv(&report, "name,won,right,streak,streak_at_most,fall_mean\n"
                        "id,1200,0.5,1,2,\n"
                        "id,-1,,1,2,-0.25\n");
}

TEST(csv_quotes_text_and_keeps_a_formula_as_text)
{
    static const char *const rows[][2] = {
        {"a,b", "\"a,b\""},  {"a\"b", "\"a\"\"b\""}, {"a\nb", "\"a\nb\""}, {"=1+1", "'=1+1"},
        {"+1", "'+1"},       {"-1", "'-1"},          {"@a", "'@a"},        {"\ta", "\"'\ta\""},
        {"\ra", "\"'\ra\""}, {"=a,b", "\"'=a,b\""},  {"a-b", "a-b"},       {"", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        Report report = {0};
        report_text(&report, KEY("name"), rows[i][0]);
        report_money(&report, KEY("net"), -150);
        assert_csv(&report, phrase("name,net\n%s,-150\n", rows[i][1]).text);
    }
}

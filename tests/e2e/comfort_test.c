/* The mouse, themes, rebound keys, the first visit, and leaving a casino table. */
#include "term.h"

#define CONFIG ".config/felt/config"

TEST(menus_buttons_and_spots_can_be_clicked_and_the_log_scrolled)
{
    term_start("--speed off");
    term_click("Casino craps");
    expect("on the table     $0");
    term_click("$25");
    term_click("F I E L D");
    expect("on the table    $25");
    term_click("Props");
    term_click("HARD 8");
    expect("on the table    $50");
    term_click("Undo u");
    expect("on the table    $25");
    term_click("More m");
    term_click("Help");
    expect("lines 1 to");
    term_burst("\033[<65;10;10M");
    expect("lines 4 to");
    term_click("q back");
    term_burst("\033[<64;70;18M");
    expect("Casino craps · Log");
    term_quit("qqq");
    term_start("--no-mouse");
    expect("Casino craps");
    assert_false(term.mouse_on);
    term_quit("q");
}

TEST(the_dice_roll_on_after_a_mouse_button_comes_up)
{
    term_start("craps --dice 34");
    const VTermPos at = term_find("Roll r");
    term_burst(phrase("\033[<0;%d;%dM", at.col + 1, at.row + 1).text);
    expect_gone("Roll r");
    term_burst("\033[<0;1;1m\033[<2;1;1M");
    expect("Player wins");
    term_quit("q");
}

TEST(mouse_reports_that_come_together_all_count_in_order)
{
    term_start("craps --casino");
    term_type("?");
    expect("lines 1 to");
    term_burst("\033[<64;9;9M");
    for (int i = 0; i < 10; i++)
        term_burst("\033[<65;9;9M");
    expect("lines 31 to");
    /* The older form of report, which some terminals still send. */
    term_burst("\033[M`))\033[M`))\033[Ma))");
    expect("lines 28 to");
    term_quit("q\033q");
}

TEST(the_older_mouse_report_works_in_the_column_that_reads_as_backspace)
{
    term_shell(210, 40, "TERM=tmux-256color exec felt craps");
    term_type("m");
    const VTermPos log = term_find("Log");
    assert_in_range(0177 - '!', log.col, log.col + 20);
    term_burst(phrase("\033[M \177%c", '!' + log.row).text);
    expect("Craps · Log");
    term_quit("qq");
}

static VTermScreenCell cell_in(const char *theme, const char *text)
{
    term_start(phrase("blackjack --speed off --cards 2S,3H,4C,5D --theme %s", theme).text);
    term_type("e");
    expect("48 cards left");
    const VTermPos at = term_find(text);
    const VTermScreenCell cell = term_cell((VTermPos){at.row, at.col + 1});
    term_quit("q");
    return cell;
}

TEST(themes_change_the_colours)
{
    VTermScreenCell cell = cell_in("terminal", "NEAREST");
    assert_true(VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) && VTERM_COLOR_IS_DEFAULT_FG(&cell.fg));
    assert_int_equal(cell_in("contrast", "NEAREST").bg.indexed.idx, 16);
    assert_int_equal(cell_in("felt", " ♦").fg.indexed.idx, cell_in("felt", " ♥").fg.indexed.idx);
    assert_int_not_equal(cell_in("four-color", " ♦").fg.indexed.idx,
                         cell_in("four-color", " ♥").fg.indexed.idx);
    assert_int_not_equal(cell_in("four-color", " ♣").fg.indexed.idx,
                         cell_in("four-color", " ♠").fg.indexed.idx);
}

TEST(rebound_keys_work_and_show_in_the_buttons_and_the_help)
{
    write_file(CONFIG, "key-hit = S j\nkey_stand = h\n");
    term_start("blackjack --players Ann,cpu --speed off --cards 2,T,4,T,6");
    term_type("e");
    expect("[Hit s]  Stand h");
    term_type("J");
    expect("you have 12");
    term_type("y");
    expect("'y' does nothing");
    term_type("?\033OF");
    expect("To rebind a key");
    term_type(LEFT);
    expect("s or j         Take a card.");
    term_quit("qq");
}

TEST(a_clash_of_keys_is_reported_and_undone)
{
    write_file(CONFIG, "key-roll = j\nkey-hit = q\nkey-deal = d\nkey-rol = k\nkey-log = F5\n");
    const Outcome outcome = shell("felt stats");
    assert_has(outcome.err, "config:2: key-hit: 'q' clashes with key-leave");
    assert_has(outcome.err, "config:3: key-deal: 'd' clashes with key-double");
    assert_has(outcome.err, "config:4: 'key-rol' is not a key's name. Did you mean 'key-roll'?");
    assert_has(outcome.err, "config:5: key-log: 'F5' is not a key");
    assert_lacks(outcome.err, "config:1:");
    term_start("blackjack --players Ann,cpu --speed off --cards 2,3,4,5");
    term_type("e");
    expect("[Hit h]");
    term_quit("q");
}

TEST(only_a_first_visit_points_to_the_help)
{
    term_start("craps --speed off");
    expect("Press ? to learn it");
    term_quit("rq");
    term_start("craps");
    expect("[Roll r]");
    assert_lacks(term_screen(), "New to");
    term_quit("q");
}

TEST(leaving_a_casino_table_shows_the_visit)
{
    term_start("blackjack --casino --speed off --cards K,9,6,9,A,9,K,9,K,9,K,9");
    term_type("3es"
              "e"
              "esq");
    expect("Player leaves $37.50 ahead");
    expect("3 rounds");
    expect("The best moment was winning $37.50 in round 2. The chips reached $1,037.50.");
    expect("$975");
    term_quit(ENTER);
}

TEST(a_large_craps_table_prints_every_roll_and_marks_the_last)
{
    term_shell(120, 40, "exec felt craps --speed off --dice 52");
    expect("6+1");
    assert_lacks(term_screen(), "[5+2]");
    term_type("r");
    expect("[5+2]");
    term_quit("q");
}

/* A key means what the player saw when pressing it. */
#include "felt/base/text.h"
#include "felt/options/keymap.h"
#include "felt/registry/registry.h"
#include "term.h"

#define END "\033OF"
#define BJ "blackjack --casino --speed off --seed 1 "
#define HOT_SEAT "blackjack --players Ann,Bo "

static void start_and_deal(const char *arguments)
{
    term_start(arguments);
    term_type("e");
    expect("Stand ");
}

TEST(a_second_press_asks_before_it_busts_the_next_player)
{
    start_and_deal(HOT_SEAT "--speed off --cards 2,K,3,Q,4,9");
    term_type("hh");
    expect("Bo, hit on 20?");
    term_type("h");
    expect("That key was ignored");
    term_type(ENTER);
    expect("▸ Bo to play");
    expect("47 cards left");
    term_type("hy");
    expect("bust · 29");
    term_quit("q");
}

TEST(with_a_hidden_card_it_asks_whatever_the_total_and_tells_none)
{
    start_and_deal(HOT_SEAT "--speed off --hole --cards 2,2,3,4,4,9");
    expect("[Peek v]");
    term_type("hh");
    expect("Bo, do you want to hit?");
    term_type("\033v");
    expect("Bo is peeking");
    term_type("h");
    expect("46 cards left");
    term_quit("q");
}

TEST(each_seat_has_its_own_keys_which_never_ask)
{
    start_and_deal(HOT_SEAT "--speed off --cards 2,K,3,Q,4,A");
    expect("[Hit d]  Stand f");
    term_type("j");
    expect("It is Ann's turn, so the other seat's key did nothing.");
    term_type("dd");
    expect("It is Bo's turn");
    expect("Hit j  [Stand k]");
    term_type("j");
    expect("46 cards left");
    term_type("fk");
    expect("21 beats 9");
    term_quit("q");
}

TEST(a_seats_own_key_counts_while_the_others_card_is_in_the_air)
{
    start_and_deal(HOT_SEAT "--speed fast --cards 2,K,3,Q,4,A");
    term_burst("dk");
    expect("stands · 20");
    term_quit("q");
}

TEST(a_released_binding_wins_silently_over_a_seats_key)
{
    write_file(".config/felt/config", "key-hit = j\nkey-stand-1 = w\n");
    assert_string_equal(shell("felt stats").err, "");
    start_and_deal(HOT_SEAT "--speed off --cards 2,3,4,5,6,2");
    expect("[Hit d]  Stand w");
    term_type("j");
    expect("47 cards left");
    expect("[Hit j]  Stand k"); /* The shared key, since Bo's own has given way to it. */
    term_type("m" END UP);
    expect("Hit for the second seat");
    term_quit("qq");
}

TEST(a_double_tap_counts_once_and_says_so)
{
    term_start(BJ "--players Ann,Bo --cards T,5,6,T,4,9,5");
    term_type("ee");
    expect("Stand s");
    term_burst("ss");
    expect("A double tap counts once");
    expect("▸ Bo");
    term_pause(400);
    term_burst("s");
    expect("Bo, stand on 9?");
    term_quit("q");
}

TEST(enter_alone_never_throws_a_made_hand_away)
{
    term_start("blackjack --cards K,5,Q,4,9 --speed slow");
    term_type(ENTER ENTER);
    expect("[Stand f]");
    term_type(ENTER);
    expect("stands · 20");
    expect("[Hit j]");
    term_quit("q");

    start_and_deal(BJ "--cards 5,6,4,T,4,6");
    term_type(ENTER);
    expect("you have 13");
    expect("[Hit h]");
    term_type(ENTER);
    expect("you have 19");
    expect("[Stand s]");
    term_quit("q");
}

TEST(a_skip_does_not_fall_through_to_the_next_decision)
{
    term_start("blackjack --cards 2,5,3,4,9 --speed slow");
    expect("[Deal e]");
    term_burst("e " ENTER);
    expect("48 cards left");
    expect("[Hit d]");
    term_settle();
    assert_lacks(term_screen(), "skip"); /* One stray press needs no words. */
    term_quit("q");

    term_start("blackjack --cards 2,5,3,4,9 --speed slow");
    expect("[Deal e]");
    term_burst("e" ENTER ENTER);
    expect("A double tap counts once");
    expect("48 cards left");
    term_quit("q");

    term_start("blackjack --cards 2,5,3,4,9 --speed slow");
    expect("[Deal e]");
    term_burst("eh");
    expect("That key came early");
    expect("48 cards left");
    term_quit("q");
}

TEST(a_key_whose_meaning_cannot_change_acts_during_an_animation)
{
    term_start("craps --casino --dice 66,34,22 --speed slow");
    expect("PASS");
    term_burst(ENTER "ra");
    expect("on the table     $5");
    expect("$990");
    term_burst("r" UP "3" ENTER);
    expect("on the table    $25");
    term_burst("?");
    expect("Casino craps · Help");
    term_quit("qqq");
}

TEST(quick_taps_count_where_they_can_be_undone)
{
    term_start("craps --casino");
    expect("PASS");
    term_burst(ENTER ENTER ENTER ENTER ENTER);
    expect("on the table    $25");
    term_quit("q");
}

TEST(a_held_roll_key_counts_once)
{
    term_start("craps --speed off --dice 34,34,34,34");
    expect("[Roll r]");
    term_burst("rrrrrrrr" RIGHT RIGHT RIGHT RIGHT RIGHT);
    expect("[Play it out p]");
    expect("round 2 ");
    term_quit("q");
}

TEST(a_paste_plays_nothing_and_is_text_in_a_field)
{
    start_and_deal(BJ "--cards K,5,Q,4");
    assert_has(buffer_text(&term.bytes), "\033[?2004h");
    term_burst("\033[200~thanks, q\r\033[201~");
    expect("a paste plays nothing");
    expect("you have 20");
    term_type("st");
    term_burst("\033[200~２５\r\033[201~");
    term_type(ENTER);
    expect("bet $25");
    term_quit("qq");
    assert_has(buffer_text(&term.bytes), "\033[?2004l");
}

TEST(alt_replies_and_other_layouts_leave_the_hand_alone)
{
    start_and_deal(BJ "--cards K,5,Q,4");
    term_burst("\033b\033\r\033\033[D\033]11;rgb:dede/adad/0000\033\\\033P1$r0m\033\\");
    expect("That key does nothing here");
    term_type("р");
    expect("switch your keyboard");
    term_burst("\033O");
    term_pause(100);
    term_burst("D");
    expect("[Hit h]");
    expect("you have 20");
    term_quit("q");
}

TEST(the_keypad_types_and_far_columns_click_under_every_terminal)
{
    const char *names[] = {"xterm-256color", "tmux-256color", "vt100"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        term_shell(250, 30, phrase("TERM=%s exec felt " BJ, names[i]).text);
        term_type("t\033Or\033Ou\033Op\033OM");
        expect("bet $250");
        assert_has(buffer_text(&term.bytes), "\033[?1006h");
        term_click("More m");
        term_click("Leave");
        term_quit("");
    }
}

TEST(the_highlight_keeps_its_place_on_each_page_and_follows_the_point)
{
    term_start("craps --casino --dice 22,33,13 --speed off");
    term_type(LEFT "]\t\t\t");
    expect("Don't come odds");
    term_type(LEFT LEFT LEFT ENTER "r" ENTER);
    expect("Odds: ");
    expect("on the table    $10");
    term_type("rr" RIGHT LEFT);
    expect("Pass: ");
    term_quit("qq");
}

TEST(esc_offers_a_choice_and_never_ends_the_program)
{
    term_start("craps --casino --dice 34 --speed off");
    term_type(ENTER "r\033");
    expect("[Back to the table Esc]");
    term_type("\033");
    expect("Roll r");
    term_type("\033" RIGHT ENTER);
    expect("Your visit");
    term_type("\033");
    expect("Leave felt?");
    term_quit("q");

    term_start("");
    term_type("\033" ENTER "\033");
    expect("Leave felt?");
    term_quit("y");
}

TEST(the_log_the_menu_and_q_work_while_computers_play)
{
    term_start("craps --players cpu,cpu:easy --rounds 100000 --speed off --no-save");
    term_type("l");
    expect("Craps · Log");
    term_type("qm");
    expect("Back");
    term_quit("qq");
}

TEST(q_leaves_a_small_window_an_amount_and_a_form)
{
    term_shell(70, 20, "exec felt");
    expect("press q to leave");
    term_quit("q");
    term_start(BJ);
    term_quit("t1q");
    term_start("");
    term_choose("Blackjack, two players");
    term_type(RIGHT "Q" ENTER UP);
    expect("◂ Q ");
    term_quit("qq");
}

TEST(home_and_end_jump_in_menus_and_forms)
{
    term_start("--speed off");
    term_choose("Blackjack, two players");
    term_type(RIGHT "\033OF");
    term_expect_cursor("[ Play ]");
    term_type("\033OH");
    term_expect_cursor("Seat 1");
    term_type("\033OF" ENTER "m\033OF");
    term_expect_cursor("Back");
    term_quit("qqq");
}

TEST(a_held_keys_first_repeat_is_no_second_press)
{
    start_and_deal(BJ "--cards T,T,6,7,2,T");
    term_burst("h");
    term_pause(350);
    term_burst("hhhh");
    expect("counts once");
    expect("you have 18");
    term_quit("q");
}

TEST(a_hit_and_then_a_stand_do_not_stand_the_next_player_on_9)
{
    start_and_deal(HOT_SEAT "--speed off --cards T,5,3,4,6,9");
    term_type("hs");
    expect("Bo, stand on 9?");
    term_type("\033\033h");
    expect("Choose with the arrows");
    expect("47 cards left");
    term_quit("q");
}

TEST(a_second_tap_neither_rolls_for_the_next_shooter_nor_adds_to_a_typed_bet)
{
    term_start("craps --players Ann,Bo --dice 11,22 --speed off");
    term_type("r");
    term_pause(110);
    term_burst("r");
    expect("counts once");
    term_quit("q");
    term_start("craps --casino");
    term_type("t25");
    term_burst(ENTER ENTER);
    expect("counts once");
    expect("on the table    $25");
    term_quit("q");
}

#define HOME "\033OH"
#define PAGE_UP "\033[5~"
#define PAGE_DOWN "\033[6~"
#define WHEEL_UP "\033[<64;1;1M"
#define WHEEL_DOWN "\033[<65;1;1M"
#define THRICE(keys) keys keys keys

static VTermPos cursor_after(const char *keys)
{
    VTermPos at;
    term_burst(keys);
    term_settle();
    vterm_state_get_cursorpos(vterm_obtain_state(term.vterm), &at);
    return at;
}

/* The text of the highlighted row, which starts at the cursor. */
static Phrase row_after(const char *keys)
{
    VTermPos at = cursor_after(keys);
    const VTermColor highlight = term_cell(at).bg;
    Phrase text = phrase_empty();
    for (; at.col < term.columns; at.col++) {
        const VTermScreenCell cell = term_cell(at);
        if (!vterm_color_is_equal(&cell.bg, &highlight))
            break;
        phrase_add(&text, "%s", rune_text(cell.chars[0] != 0 ? cell.chars[0] : ' ').text);
    }
    return text;
}

/* It waits, since a screen that is stopping a thread seems to have settled. */
static Phrase expect_row(const char *keys, const Phrase *row, bool is_same)
{
    Phrase text = row_after(keys);
    for (int tries = 0; tries < 500 && (strcmp(text.text, row->text) == 0) != is_same; tries++) {
        term_pump(10);
        text = row_after("");
    }
    if (is_same)
        assert_string_equal(text.text, row->text);
    else
        assert_string_not_equal(text.text, row->text);
    return text;
}

static void check_list_keys(void)
{
    const Phrase start = row_after("");
    const Phrase last = expect_row(END, &start, false);
    const Phrase first = expect_row(HOME, &last, false);
    /* The arrows go round, and the rest stop at the ends. */
    expect_row(UP, &last, true);
    expect_row(PAGE_DOWN WHEEL_DOWN, &last, true);
    expect_row(DOWN, &first, true);
    const Phrase second = expect_row(DOWN, &first, false);
    expect_row(THRICE(PAGE_DOWN), &last, true);
    expect_row(THRICE(PAGE_UP), &first, true);
    expect_row(WHEEL_UP WHEEL_DOWN, &second, true);
    expect_row(END, &last, true);
}

/* Enough to scroll, and each between different people. */
static void play_many_matches(void)
{
    for (int i = 0; i < 20; i++) {
        term_start(phrase("blackjack --players Ann%d,Bo --rounds 1 --seed 1 --speed off", i).text);
        term_type("efk");
        expect("[Rematch");
        term_quit("q");
    }
}

TEST(every_list_answers_the_same_keys)
{
    static const struct {
        const char *arguments;
        const char *way_in;
        const char *title;
        const char *row; /* Keys from the last row to another, and what picking that shows. */
        const char *picked;
    } lists[] = {
        {"", "", "The chips are play money", UP, "Welcome to felt"},
        {"", END UP UP ENTER, "· Settings", "", "The chips are play money"},
        {"", END THRICE(UP) ENTER ENTER, "Rivalries", "", "scroll"},
        {"", END THRICE(UP) UP ENTER, "· Past games", "", "· Replay"},
        {"", END THRICE(UP) UP UP ENTER, "Betting systems", "", "More m"},
        {"", END THRICE(UP UP) ENTER, "· Learn", HOME, "Lesson: "},
        {"", END THRICE(UP UP) UP UP "o", "· Set-up", "", "Craps tournament  "},
        {"craps --casino", "m", "do it", "", "More m"},
        {"craps --casino", "k", "Pick a bet ─", HOME, "More m"},
        {"craps --casino", "y", "Betting systems", "", "Casino craps"},
    };
    play_many_matches();
    for (int i = 0; i < 2 * COUNT_OF(lists); i++) {
        const bool clicks = i >= COUNT_OF(lists);
        const int index = i % COUNT_OF(lists);
        print_message("%s\n", lists[index].title);
        term_start(phrase("%s --no-save --speed off", lists[index].arguments).text);
        term_type(lists[index].way_in);
        expect(lists[index].title);
        check_list_keys();
        VTermPos row = cursor_after(lists[index].row);
        row.col += 2; /* Past the box that ticks a system. */
        assert_lacks(term_screen(), lists[index].picked);
        term_burst(clicks ? term_mouse(0, row).text : ENTER);
        expect(lists[index].picked);
        term_quit("\004");
    }
}

TEST(both_lists_of_systems_turn_the_rules_with_left_and_right)
{
    static const char *const ways[][2] = {{"", END THRICE(UP) UP UP ENTER DOWN RIGHT},
                                          {"craps --casino", "y" DOWN}};
    Buffer system = {0};
    for (int line = 1; line <= 20; line++)
        buffer_add(&system, "# Remark %d.\n", line);
    buffer_add(&system, "when not point: make pass 10\n");
    write_file(".config/felt/systems/zz-long.txt", buffer_text(&system));
    buffer_free(&system);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        term_start(phrase("%s --no-save", ways[i][0]).text);
        term_type(ways[i][1]);
        term_type(END);
        expect("# Remark 2.");
        term_type(RIGHT);
        expect("# Remark 20.");
        expect_gone("# Remark 2.");
        term_type(LEFT);
        expect("# Remark 2.");
        term_quit("\004");
    }
}

TEST(a_page_key_typed_before_a_list_is_drawn_moves_a_whole_page)
{
    term_start("--no-save --speed off");
    term_type(END THRICE(UP UP) ENTER);
    expect("· Learn");
    const Phrase when_drawn = row_after(PAGE_DOWN);
    term_type("q");
    expect("The chips are play money");
    term_burst(ENTER PAGE_DOWN);
    expect("· Learn");
    assert_string_equal(row_after("").text, when_drawn.text);
    term_quit("\004");
}

TEST(every_game_has_hotkey_ids_of_its_own_and_keys_that_do_not_clash)
{
    Keymap keymap;
    Phrase error;
    keymap_init(&keymap);
    for (int i = 0; i < registry_count(); i++)
        for (const Binding *own = registry_at(i)->hotkeys; own && own->name; own++) {
            assert_ptr_equal(binding_of(own->hotkey), own);
            if (own->keys[0] == '\0') /* Enter on its button is all that it needs. */
                continue;
            const int row =
                keymap_bind(&keymap, phrase("key-%s", own->name).text, own->keys, &error);
            assert_int_not_equal(row, 0);
            assert_false(keymap_undo_clash(&keymap, row, &error));
        }
}

TEST(a_hotkey_with_no_usual_key_gives_up_one_that_clashes)
{
    Keymap keymap;
    Phrase error;
    keymap_init(&keymap);
    assert_true(keymap_undo_clash(&keymap, keymap_bind(&keymap, "key-go-on", "q", &error), &error));
    assert_false(keymap_has_key(&keymap, HOTKEY_GO_ON));
    assert_true(keymap_matches(&keymap, HOTKEY_LEAVE, 'q'));
}

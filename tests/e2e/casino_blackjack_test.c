#include "felt/base/text.h"
#include "term.h"

TEST(a_split_and_a_double_are_played_by_keys)
{
    term_start("blackjack --casino --speed off --cards 8,6,8,K,3,9,K,Q,K,9,7,9");
    term_type(UP ENTER);
    expect("Split p");
    term_type("p");
    expect("hand 1 of 2, you have 11 against a 6");
    term_settle();
    assert_lacks(term_screen(), "Surrender u");
    term_type("d" ENTER);
    expect("Dealer busts: +$30 on 2 hands.");
    expect("won +$20");
    expect("won +$10");
    expect("$1,030");
    term_type("d");
    expect("No hand is in play");
    term_type("eu");
    expect("Surrendered: -$5.");
    term_quit("qq");
}

TEST(bets_come_from_chips_and_typing_and_y_answers_insurance)
{
    term_start("blackjack --casino --speed off --players Ann,Bo --cards 9,9,A,9,9,K");
    term_type("32");
    expect("[Bet $30 e]");
    term_type("nt$1,001" ENTER);
    expect("its bankroll is $1,000");
    term_type("t40" ENTER ENTER);
    expect("Insure for $15");
    term_type("yn");
    expect("Dealer has blackjack: Ann $0, Bo -$40.");
    expect("$960");
    term_quit("qq");
}

TEST(the_hole_card_changes_no_output_until_it_is_turned)
{
    static Buffer first;
    const char *holes[] = {"7C", "2H"};
    for (int i = 0; i < 2; i++) {
        const Phrase call = phrase("blackjack --casino --seed 3 --cards 2S,KH,3D,%s,4S", holes[i]);
        Buffer seen = {0};
        buffer_add(&seen, "%s",
                   lines(phrase("%s --json", call.text).text, "deal;show;hint;hit;hint;hit;hint"));
        buffer_add(&seen, "%s", lines(call.text, "deal;show;hint;hit"));
        term_start(phrase("%s --speed off", call.text).text);
        term_type("eh");
        expect("you have 9");
        term_settle();
        buffer_add(&seen, "%s", term_screen());
        term_quit("q");
        if (i == 0)
            buffer_add(&first, "%s", buffer_text(&seen));
        assert_string_equal(buffer_text(&first), buffer_text(&seen));
        buffer_free(&seen);
    }
}

/* One row of one of four seats at 80x24. */
static Phrase seat_line(VTermPos start)
{
    Phrase line = phrase_empty();
    for (int i = 0; i < 13; i++) {
        const Rune rune = term_cell((VTermPos){start.row, start.col + i}).chars[0];
        phrase_add(&line, "%s", rune_text(rune != 0 ? rune : ' ').text);
    }
    return line;
}

TEST(sixteen_hands_can_all_be_read_at_80_by_24)
{
    Phrase cards = phrase("8S,8H,8C,8D,6S,8S,8H,8C,8D,KS");
    Phrase commands = phrase("deal");
    for (int seat = 0; seat < 4; seat++) {
        const char suit = "SHCD"[seat];
        phrase_add(&cards, ",8%c,8%c,9%c,T%c,J%c,Q%c", suit, suit, suit, suit, suit, suit);
        phrase_add(&commands, ";split;split;split;stand;stand;stand%s", seat < 3 ? ";stand" : "");
    }
    lines(phrase("blackjack --casino --players A,B,C,D --save game --cards %s,5S", cards.text).text,
          commands.text);
    term_start("resume game --speed off");
    expect("hand 4 of 4");
    expect("BLACKJACK PAYS 3 TO 2");
    term_type("s");
    expect("change the bet");
    const char *suits[] = {"♠", "♥", "♣", "♦"};
    const VTermPos first = term_find("8♠");
    for (int seat = 0; seat < 4; seat++)
        for (int hand = 0; hand < 4; hand++) {
            const VTermPos place = {first.row + 2 * hand, 1 + 14 * seat};
            assert_has(seat_line(place).text, phrase("8%s", suits[seat]).text);
            assert_has(
                seat_line(place).text,
                phrase("%s%s", (const char *[]){"9", "10", "J", "Q"}[hand], suits[seat]).text);
            assert_string_equal(seat_line((VTermPos){place.row + 1, place.col}).text,
                                phrase("%d   lost -$5", hand ? 18 : 17).text);
        }
    term_quit("qq");
}

TEST(a_hand_of_ten_cards_can_be_read)
{
    lines("blackjack --casino --players A,B,C,D --save game --cards "
          "2,K,K,K,7,2,K,K,K,K,2,2,2,2,A,A,A,3",
          "deal;hit;hit;hit;hit;hit;hit;hit;hit");
    term_start("resume game");
    expect("you have 18");
    Phrase ranks = phrase_empty();
    const int top = term_find("BLACKJACK PAYS").row + 1;
    for (int row = top; row < top + 5; row++) {
        const Phrase line = seat_line((VTermPos){row, 1});
        for (const char *at = line.text; *at != '\0'; at++)
            if (*at > ' ' && *at <= 'Z')
                phrase_add(&ranks, "%c", *at);
    }
    assert_string_equal(ranks.text, "222222AAA3");
    term_quit("q");
}

TEST(the_tray_fills_and_the_cut_card_calls_for_a_shuffle)
{
    term_start("blackjack --casino --speed off --decks 1 --penetration 15 "
               "--cards K,K,K,K,Q,Q,Q,Q,J,J,J,J");
    term_type("es");
    expect("Push at 20");
    expect("48 left");
    expect("cut 15%");
    term_type("es");
    expect("4 out");
    expect_gone("cut 15%");
    term_type("e");
    expect("cut 15%");
    expect("0 out");
    term_quit("qq");
}

TEST(the_rules_and_the_next_bet_come_back_once_a_bet_is_changed)
{
    term_start("blackjack --casino --speed off --ascii --cards A,5,K,5");
    term_type("e");
    expect("BLACKJACK!");
    expect("Blackjack: +$7.50.");
    term_type("3");
    expect("($25)");
    expect("BLACKJACK PAYS 3 TO 2");
    expect("INSURANCE PAYS 2 TO 1");
    expect("double after split - late surrender - split to 4");
    term_quit("qq");
}

TEST(a_click_on_a_seat_bets_for_it_and_no_banner_calls_a_loser_a_winner)
{
    term_start("blackjack --casino --speed off --players Ann,Bo,Cy,cpu:perfect --cards "
               "K,K,K,K,9,K,7,9,K,K");
    term_click("Cy            CPU p");
    expect("Cy, you have $1,000. What is your bet?");
    term_type("4" ENTER ENTER ENTER "sss");
    expect("DEALER HAS 19");
    expect("won +$5");
    expect("lost -$5");
    expect("push");
    assert_lacks(term_screen(), "WINNER");
    term_quit("qq");
}

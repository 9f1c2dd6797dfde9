/* Chinese, and what line mode tells one who cannot look. */
#include "term.h"

TEST(the_language_follows_the_environment_and_the_option_wins)
{
    const char *chinese[] = {"LANGUAGE=zh_CN felt",
                             "LANGUAGE=fr:zh:en felt",
                             "LC_ALL=zh_CN.UTF-8 felt",
                             "LC_ALL= LC_MESSAGES=zh_CN.UTF-8 LANG=C.UTF-8 felt",
                             "LC_ALL= LANG=zh_CN.UTF-8 felt",
                             "felt --language zh",
                             "felt --language zh_CN",
                             "felt --language zh-Hans",
                             "felt --language 中文",
                             "LC_ALL= LANG=zh_Hans_CN.UTF-8 felt",
                             "LC_ALL= LANG= felt --language zh",
                             "./moved --language zh"};
    shell("cp \"$FELT_BUILD/felt\" moved");
    for (int i = 0; i < COUNT_OF(chinese); i++)
        assert_has(shell("echo deal | %s blackjack --casino --cards T,9,6,8", chinese[i]).out,
                   "你有16点，庄家明牌9：要牌");
    assert_has(shell("echo | LANGUAGE=zh_CN felt craps --language en").out, "Type help");
    assert_has(shell("echo | LANGUAGE=en:zh_CN felt craps").out, "Type help");
    assert_has(shell("echo | LANGUAGE=zh_TW felt craps").out, "Type help");
    const Outcome ascii = shell("echo | LC_ALL=C felt craps --language zh");
    assert_has(ascii.out, "Type help");
    assert_has(ascii.err, "needs a UTF-8 locale");
    assert_string_equal(shell("echo | LC_ALL=C LANGUAGE=zh_CN felt craps").err, "");
}

TEST(chinese_commands_make_the_same_save_and_state)
{
    const char *games[][3] = {
        {"craps --casino --players Player,cpu --dice 33,44",
         "下注过线10;掷骰;赔率注 满额;押位置注8 12;掷骰;加注;撤注",
         "bet pass 10;roll;odds full;bet place 8 12;roll;press;down"},
        {"blackjack --casino --cards 8,6,8,T,3,9,2,5", "下注２５;发牌;分牌;加倍;要牌;停牌",
         "bet 25;deal;split;double;hit;stand"},
        {"blackjack --cards 2,3,4,5", "发牌;要牌;停牌;停牌", "deal;hit;stand;stand"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Buffer states[2] = {0};
        for (int in_english = 0; in_english < 2; in_english++) {
            const char *out = lines(phrase("%s --seed 1 --json --save g%d%d --language %s",
                                           games[i][0], i, in_english, in_english ? "en" : "zh")
                                        .text,
                                    games[i][1 + in_english]);
            assert_lacks(out, "\"ok\": false");
            buffer_add(&states[in_english], "%s", last_state(out));
        }
        assert_string_equal(buffer_text(&states[0]), buffer_text(&states[1]));
        assert_int_equal(
            shell("! LC_ALL=C grep -q '[^ -~]' g%d0 && felt resume g%d0 </dev/null", i, i).status,
            0);
        buffer_free(&states[0]);
        buffer_free(&states[1]);
    }
}

TEST(a_table_answers_one_question_at_a_time)
{
    const char *out = lines("craps --casino --dice 22,13",
                            "bet pass 10;roll;bet place 6 12;my bets;point;next;help place 6;help "
                            "undo;rules;roll;log;quit");
    assert_has(out, "Player has $22 staked.\n  $10 on pass\n  $12 on place 6");
    assert_has(out, "A roll of 6 wins $14.\nA roll of 7 loses $22.");
    assert_has(out, "Pays 7:6. House edge 1.52%.");
    assert_has(out, "undo: step back");
    assert_has(out, "The table's minimum is $5, and its maximum $5,000.\n");
    assert_has(out, "Point is 4\nPlayer bets $12 on place 6\n");
    assert_has(out, "Player won $10 on this visit");
    out = lines("blackjack --casino --penetration 0 --cards T,6,3,T,T",
                "coach mistakes;deal;hand;chart;hit");
    assert_has(out, "Player has 13: 10 of");
    assert_has(out, "Hard 12: stand against 4 to 6, otherwise hit.");
    assert_has(out, "stand, because");
    assert_has(out, "The cards will be shuffled first.");
    assert_lacks(lines("blackjack --hole --cards KS,9H,6D,7C", "deal;hand"), "king");
}

TEST(the_lobby_of_line_mode_sets_a_table_up)
{
    const Outcome outcome =
        shell("printf '%%s\\n' stats resume 'set min 99999' 3 'players Ann' 'computer easy' "
              "'set min 25' 'rules 3' 'settings coach mistakes' past 3 show | felt --plain");
    const char *out = outcome.out;
    assert_int_equal(outcome.status, 0);
    assert_has(outcome.err, "no saved game");
    assert_has(outcome.err, "above the maximum");
    assert_has(out, "Back in the lobby.");
    assert_has(out, "min: $25.");
    assert_has(out, "Ann has $1,000 and bets $25");
    assert_has(out, "CPU");
    assert_has(read_file(".config/felt/config"), "coach = mistakes");
}

TEST(the_lobby_of_line_mode_reads_quotes_as_the_settings_file_does)
{
    assert_has(lines("--plain", "players \"Ann,Bo\""), "players: Ann,Bo.");
    assert_has(lines("--plain", "players [\"Ann Lee\", Bo]"), "players: Ann Lee,Bo.");
    assert_has(lines("--plain", "players \"Ann,Bo"), "is unclear");
    assert_has(lines("--plain", "set coach 'always'"), "coach: always.");
    lines("--plain", "settings assets \"/my art\"");
    assert_string_equal(shell("cat .config/felt/config").out, "assets = /my art\n");
}

TEST(the_lobby_of_line_mode_stores_a_long_path_whole_or_refuses_it)
{
    const Outcome outcome = shell("printf 'settings assets /%%0900d\\n' 7 | felt --plain; "
                                  "printf 'settings assets /%%01200d\\n' 8 | felt --plain");
    assert_has(outcome.out, "the limit is 1,000 bytes");
    assert_string_equal(read_file(".config/felt/config"), phrase("assets = /%0900d\n", 7).text);
}

TEST(reports_in_json_are_the_same_in_both_languages)
{
    const char *reports[] = {"stats",
                             "odds craps --casino",
                             "odds blackjack --casino --hand 16 --against 10",
                             "sim blackjack --seed 1 --rounds 5",
                             "sim craps --casino --seed 1 --rolls 50 --trips 3",
                             "drill strategy --seed 1"};
    shell("mkdir -p .local && cp -R \"$FELT_SOURCE/tests/data/format-1/state\" .local/");
    assert_has(shell("felt stats --language zh").out, "电脑");
    for (int i = 0; i < COUNT_OF(reports); i++) {
        const Outcome outcome = shell("for l in en zh; do felt %s --json --language $l </dev/null "
                                      ">$l || exit; done; diff en zh",
                                      reports[i]);
        assert_string_equal(outcome.out, "");
        assert_int_equal(outcome.status, 0);
    }
}

TEST(amounts_may_be_in_chinese_numerals)
{
    const char *said[][2] = {{"十", "10"},         {"十五块", "15"},
                             {"二十五", "25"},     {"一百零五", "105"},
                             {"一百五", "150"},    {"两百一十元", "210"},
                             {"两千五", "2,500"},  {"一千零五十", "1,050"},
                             {"一万二", "12,000"}, {"十二万零六", "120,006"}};
    for (int i = 0; i < COUNT_OF(said); i++)
        assert_has(lines("craps --casino --bankroll 200000 --max 200000",
                         phrase("押过线%s", said[i][0]).text),
                   phrase("bets $%s on pass", said[i][1]).text);
    assert_has(lines("craps --casino", "位置注六 十二"), "bets $12 on place 6");
    assert_has(lines("blackjack --casino", "下注二十五块"), "will bet $25");
    const char *unclear[] = {"五五", "十十", "百",   "零",     "2十",
                             "十5",  "1万",  "负五", "一万万", "二十三百"};
    for (int i = 0; i < COUNT_OF(unclear); i++)
        assert_lacks(lines("craps --casino", phrase("押过线%s", unclear[i]).text), " bets $");
}

TEST(chinese_sentences_are_joined_in_chinese)
{
    const char *calls[] = {
        "printf 'rules\\nbet pass 5\\nroll\\nhint\\nshow\\nhelp field' | felt craps --casino "
        "--seed 1",
        "printf 'deal\\nhint\\nhit\\nshow\\ncount' | felt blackjack --casino --seed 1 --coach "
        "mistakes",
        "printf 'deal\\nstand\\nshow\\nrecap' | felt blackjack --seed 1 --rounds 1",
        "felt odds craps --casino",
        "felt odds blackjack --casino",
        "felt sim craps --casino --rolls 9000 --seed 1",
        "felt sim blackjack --casino --ramp 1,4 --rounds 9000 --seed 1"};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        const char *out = shell("%s --plain --language zh", calls[i]).out;
        assert_has(out, "。");
        const char *latin[] = {"。 ", "？ ", ", ", "; ", ". ", ".\n"};
        for (int mark = 0; mark < COUNT_OF(latin); mark++)
            assert_lacks(out, latin[mark]);
    }
}

TEST(a_lesson_in_chinese_asks_for_commands_that_it_takes)
{
    const char *shown = shell("echo | felt lesson come-out --language zh").out;
    assert_has(shown, "输入：下注 过线 5\n");
    assert_lacks(shell("echo 下注 过线 5 | felt lesson come-out --language zh --json").out,
                 "\"ok\": false");
}

TEST(the_spoken_rules_of_craps_are_those_in_force)
{
    const char *usual = lines("craps --casino", "rules");
    assert_has(usual, "4 times on 5 and 9, and 5 times on 6 and 8.\nThe other main bets are don't");
    assert_has(usual, "pays 2 to 1.\nCommission is paid only on a win.\nFor more");
    assert_lacks(usual, "crapless");
    const char *other =
        lines("craps --casino --crapless --field 3 --commission up-front --whole-dollars", "rules");
    assert_has(other, "This table is crapless");
    assert_has(other, "on 3 and 11 twice as much.\nThe other main bets are come");
    assert_has(other, "pays 3 to 1.\nCommission is paid up front.\nWins are paid in whole dollars");
    assert_has(lines("craps --casino --odds 10", "rules"), "as much as 10 times the bet.");
}

TEST(a_long_chinese_entry_in_the_lobby_loses_whole_clauses)
{
    term_start("craps --casino --players Annabel,Roberta,Clementine --speed off --language zh");
    term_type(ENTER);
    expect("$995");
    term_quit("q");
    term_start("--language zh");
    expect("继续赌场花旗骰：Annabel $1,000  ");
    term_quit("q");
}

TEST(every_bet_is_taken_by_the_chinese_name_that_it_is_shown_by)
{
    Buffer report = {0};
    buffer_add(
        &report, "%s",
        shell("felt odds craps --casino --language zh | cut -d' ' -f1 | sed -n '2,/全中/p'").out);
    int count = 0;
    for (char *rest = report.bytes, *name; (name = strsep(&rest, "\n"))[0] != '\0'; count++) {
        const char *out = lines("craps --casino --language zh", phrase("帮助 %s", name).text);
        assert_has(out, "庄家优势");
        assert_has(out, phrase("\n%s：", name).text);
    }
    assert_true(count > 50);
    buffer_free(&report);
}

TEST(chinese_calls_are_the_english_ones)
{
    const char *said[][2] = {
        {"对子注8 5", "hard 8 5"},           {"对子注8", "hardways 8"},
        {"对子六五块", "hard 6 5"},          {"位置注6十二块", "place 6 12"},
        {"买四二十块钱", "buy 4 20"},        {"押区域十块。", "field 10"},
        {"两倍赔率注", "odds 10"},           {"位置注8 暂停", "work place 8 off"},
        {"暂停位置注8", "work place 8 off"}, {"生效", "work on"},
        {"暂停;自动", "work auto"}};
    for (int i = 0; i < COUNT_OF(said); i++) {
        Buffer states[2] = {0};
        for (int way = 0; way < 2; way++) {
            const char *out = lines("craps --casino --seed 1 --dice 22 --json",
                                    phrase("pass 5;roll;place 8 6;%s", said[i][way]).text);
            assert_lacks(out, "\"ok\": false");
            buffer_add(&states[way], "%s", last_state(out));
        }
        assert_string_equal(buffer_text(&states[0]), buffer_text(&states[1]));
        buffer_free(&states[0]);
        buffer_free(&states[1]);
    }
    assert_has(lines("craps --casino", "帮助 神秘"), "'神秘' is no single bet");
}

TEST(the_chinese_lobby_takes_the_words_that_it_says)
{
    const char *out = lines("--plain --language zh",
                            "设置速度快;设置 教练 从不;设定 本金 五百;设定 庄家软17时 要牌;"
                            "课程 庄家的规则;退出;练习 算牌练习;负二;退出;3;规则");
    assert_has(out, "第8课，共13课");
    assert_has(out, "1题答对");
    assert_has(out, "玩家有$500");
    assert_has(out, "庄家软17要牌");
    assert_has(out, "分牌：把两张点数相同的牌分成两手打，须另下注。\n");
    assert_string_equal(shell("cat .config/felt/config").out, "speed = fast\ncoach = off\n");
}

TEST(lessons_and_drills_take_their_chinese_words_in_either_language)
{
    const char *english = lines("--plain", "练习 策略;quit;课程 位置注;quit");
    assert_has(english, "Strategy drill, seed");
    assert_has(english, "Lesson 4 of 13");
    assert_has(lines("--plain --language zh", "课程 位置注;quit"), "第4课，共13课");
}

TEST(a_path_or_a_systems_name_in_a_setting_is_not_translated)
{
    assert_has(lines("--plain", "set strategy 反着押"), "'反着押' is not a betting system");
    assert_has(lines("--plain --language zh", "设定 电脑投注法 反着押"), "“反着押”");
    lines("--plain", "settings assets /大家/art");
    assert_string_equal(shell("cat .config/felt/config").out, "assets = /大家/art\n");
}

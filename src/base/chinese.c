#include "felt/base/chinese.h"

#include "felt/base/language.h"
#include "felt/base/text.h"
#include "felt/base/words.h"

#include <ctype.h>
#include <string.h>

enum { NO_NUMERAL = -1, NUMERAL_BYTES = 3, TEN = 10, MYRIAD = 10000 };

typedef struct Synonym {
    const char *chinese;
    const char *english;
} Synonym;

/* The first for an English word is the one that felt suggests. */
/* clang-format off */
static const Synonym SYNONYMS[] = {
    /* Cards. */
    {"发牌", "deal"}, {"要牌", "hit"}, {"停牌", "stand"}, {"加倍", "double"}, {"分牌", "split"},
    {"投降", "surrender"}, {"保险", "insure"}, {"买保险", "insure"}, {"不买保险", "decline"},
    {"不要", "no"}, {"否", "no"}, {"要", "yes"}, {"是", "yes"}, {"看牌", "peek"},
    {"再来一场", "rematch"}, {"复盘", "recap"},
    /* Dice and calls. */
    {"掷骰", "roll"}, {"掷骰子", "roll"}, {"掷", "roll"}, {"掷到底", "play"}, {"座位", "seat"},
    {"补码", "rebuy"}, {"下注", "bet"}, {"押", "bet"}, {"取回", "take"}, {"改为", "make"},
    {"加注", "press"}, {"撤注", "down"}, {"重下", "rebet"}, {"再下", "again"}, {"撤销", "undo"},
    {"开关", "work"}, {"开", "on"}, {"关", "off"}, {"生效", "working"}, {"暂停", "off"},
    {"自动", "auto"}, {"投注法", "system"}, {"投注法关", "system off"}, {"投注法 关", "system off"},
    /* Bets. */
    {"过线", "pass"}, {"过线注", "pass"}, {"不过线", "dont-pass"}, {"来注", "come"},
    {"不来注", "dont-come"}, {"赔率注", "odds"}, {"赔率", "odds"}, {"不过线赔率注", "dont-odds"},
    {"来注赔率注", "come-odds"}, {"不来注赔率注", "dont-come-odds"}, {"位置注", "place"},
    {"位置", "place"}, {"买注", "buy"}, {"买", "buy"}, {"反注", "lay"}, {"反", "lay"},
    {"直放注", "put"}, {"区域注", "field"}, {"区域", "field"}, {"对子", "hard"},
    {"对子注", "hardways"}, {"任意7", "any-seven"}, {"任意七", "any-seven"},
    {"任意烂点", "any-craps"}, {"烂点", "any-craps"}, {"2点", "aces"}, {"3点", "ace-deuce"},
    {"11点", "yo"}, {"12点", "boxcars"}, {"号角注", "horn"}, {"号角", "horn"},
    {"号角加重", "horn-high"}, {"世界注", "world"}, {"世界", "world"}, {"烂点和11", "ce"},
    {"烂点和十一", "ce"}, {"烂+11", "ce"}, {"高低注", "hi-lo"}, {"高低", "hi-lo"}, {"跳注", "hop"},
    {"大", "big"}, {"火注", "fire"}, {"全小", "small"}, {"全大", "tall"}, {"全中", "all"},
    {"内围", "inside"}, {"外围", "outside"}, {"全排", "across"},
    /* Amounts. */
    {"满额", "full"}, {"满", "full"}, {"倍", "x"}, {"最大", "max"}, {"最小", "min"},
    {"一半", "half"}, {"和", "and"}, {"美元", "dollars"}, {"元", "dollars"}, {"块", "dollars"},
    {"块钱", "dollars"},
    /* Questions. */
    {"帮助", "help"}, {"桌面", "show"}, {"提示", "hint"}, {"教练", "coach"}, {"总是", "always"},
    {"失误后", "mistakes"}, {"失误时", "mistakes"}, {"从不", "off"}, {"算牌", "count"},
    {"策略表", "chart"}, {"规则", "rules"}, {"桌规", "rules"}, {"记录", "log"}, {"我的牌", "hand"},
    {"手牌", "hand"}, {"我的注", "bets"}, {"目标点", "point"}, {"下一掷", "next"},
    {"筹码", "chips"}, {"比分", "score"}, {"退出", "quit"}, {"离开", "quit"},
    /* An input method types this for a full stop. */
    {"。", ""},
    /* The lobby. */
    {"课程", "lesson"}, {"练习", "drill"}, {"策略", "strategy"}, {"赔付", "payouts"},
    {"继续", "resume"}, {"回放", "replay"}, {"统计", "stats"}, {"历史对局", "past"},
    {"设置", "settings"}, {"设定", "set"}, {"语言", "language"}, {"中文", "zh"},
    {"玩家", "players"}, {"电脑", "computer"}, {"简单", "easy"}, {"普通", "normal"},
    {"完美", "perfect"}, {"21点", "blackjack"}, {"二十一点", "blackjack"}, {"花旗骰", "craps"},
    {"赌场21点", "casino-blackjack"}, {"赌场花旗骰", "casino-craps"},
};
/* clang-format on */

/* What follows these is a name or a path, and stays as it is typed. */
#define BEFORE_NAMES "seat system players names lesson drill set settings"

static const Synonym *longest_at(const char *text)
{
    const Synonym *found = NULL;
    for (const Synonym *word = SYNONYMS; word < SYNONYMS + COUNT_OF(SYNONYMS); word++)
        if (strncmp(text, word->chinese, strlen(word->chinese)) == 0 &&
            (found == NULL || strlen(word->chinese) > strlen(found->chinese)))
            found = word;
    return found;
}

/* What the numeral at the start of `text` stands for, or NO_NUMERAL. */
static int32_t numeral_at(const char *text)
{
    static const struct {
        const char *sign;
        int32_t value;
    } numerals[] = {{"零", 0}, {"一", 1},   {"二", 2},   {"两", 2},    {"三", 3},
                    {"四", 4}, {"五", 5},   {"六", 6},   {"七", 7},    {"八", 8},
                    {"九", 9}, {"十", TEN}, {"百", 100}, {"千", 1000}, {"万", MYRIAD}};
    for (int32_t i = 0; i < COUNT_OF(numerals); i++)
        if (strncmp(text, numerals[i].sign, NUMERAL_BYTES) == 0)
            return numerals[i].value;
    return NO_NUMERAL;
}

/* Takes one number from `text`. NO_NUMERAL if its numerals make none. */
static int32_t take_number(const char **text)
{
    const char *const start = *text;
    int32_t sum = 0;
    int32_t digit = 0;
    int32_t last_unit = INT32_MAX;
    int32_t last_place = 1; /* A last digit is one place below its unit: 一百五 is 150. */
    for (int32_t value; (value = numeral_at(*text)) != NO_NUMERAL; *text += NUMERAL_BYTES) {
        if (value < TEN) {
            if (digit > 0)
                break; /* The next number has begun, as in 对子六五块. */
            digit = value;
            last_place = value == 0 ? 1 : last_place;
            continue;
        }
        if (value == MYRIAD && sum < MYRIAD && sum + digit > 0)
            sum = (sum + digit) * MYRIAD;
        else if (value < last_unit && (digit > 0 || value == TEN))
            sum += max32(digit, 1) * value;
        else
            return NO_NUMERAL;
        digit = 0;
        last_unit = value;
        last_place = value / TEN;
    }
    return *text > start ? sum + digit * last_place : NO_NUMERAL;
}

/* Adds the English for the start of `text`, and returns the rest. */
static const char *add_english(const char *text, Phrase *english)
{
    static const char minus[] = "负";
    const Synonym *const word = longest_at(text);
    if (word != NULL) {
        text += strlen(word->chinese);
        const char *const name = word_in(word->english, BEFORE_NAMES) ? text : "";
        phrase_add(english, " %s %s", word->english, name);
        return text + strlen(name);
    }
    const bool is_negative = strncmp(text, minus, strlen(minus)) == 0;
    const char *rest = text + (is_negative ? strlen(minus) : 0);
    if (is_negative && isdigit((uint8_t)*rest)) {
        phrase_add(english, " -");
        return rest;
    }
    const int32_t number = take_number(&rest);
    if (number != NO_NUMERAL) {
        phrase_add(english, " %d ", is_negative ? -number : number);
        return rest;
    }
    /* An unknown word stays whole, so that the refusal quotes it. */
    const int32_t length = (uint8_t)*text < 0x80 ? 1 : (int32_t)strcspn(text, " \t");
    phrase_add(english, "%.*s", length, text);
    return text + length;
}

char *command_in_english(char *line, Phrase *room)
{
    *room = phrase_empty();
    if (strlen(line) > PHRASE_SIZE / 4 || strstr(line, "players") != NULL ||
        word_in(phrase("%.*s", (int32_t)strcspn(line, " \t"), line).text, BEFORE_NAMES))
        return line;
    for (const char *text = line; *text != '\0';)
        text = add_english(text, room);
    if (strcmp(room->text, line) == 0)
        return line;
    /* Chinese says "off" before the bet as readily as after it. */
    char *const english = trim(room->text);
    const size_t length = strcspn(english, " ");
    const Phrase first = phrase("%.*s", (int32_t)length, english);
    if (word_in(first.text, "working off auto") && english[length] != '\0')
        *room = phrase("work %s %s", english + length, first.text);
    return trim(room->text);
}

bool word_means(const char *typed, const char *english)
{
    Phrase line = phrase("%s", typed);
    Phrase room;
    return word_is(command_in_english(line.text, &room), english);
}

static const char *word_in_chinese(const char *english)
{
    for (const Synonym *word = SYNONYMS; word < SYNONYMS + COUNT_OF(SYNONYMS); word++)
        if (word_is(word->english, english))
            return word->chinese;
    return english;
}

Phrase command_as_shown(const char *english)
{
    Phrase command = phrase("%s", english);
    if (language_in_use() != LANGUAGE_CHINESE)
        return command;
    const Words words = words_split(command.text);
    Phrase shown = phrase_empty();
    for (int32_t i = 0; i < words.count; i++)
        phrase_add(&shown, "%s%s", i > 0 ? " " : "", word_in_chinese(words.at[i]));
    return shown;
}

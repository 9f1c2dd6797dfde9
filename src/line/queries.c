#include "queries.h"
#include "felt/art/assets.h"
#include "felt/base/text.h"
#include "felt/base/typed_line.h"
#include "felt/session/session.h"
#include "felt/table/notation.h"
#include "input.h"

#include <string.h>

/* The later sections of a help page are about the screen. */
enum { LOG_LINES = 20, SPOKEN_SECTIONS = 1, DEEPEST_ITEM = 2 };

static void answer_fact(Reply *reply, Fact fact)
{
    const Voice voice = reply_voice(reply);
    Buffer text = {0};
    reply->game->words.tell(session_seen(reply->session), &voice, fact, &text);
    reply_note(reply, "fact", buffer_text(&text));
    buffer_free(&text);
}

static void answer_hand(Reply *reply)
{
    answer_fact(reply, FACT_HAND);
}

static void answer_bets(Reply *reply)
{
    answer_fact(reply, FACT_BETS);
}

static void answer_point(Reply *reply)
{
    answer_fact(reply, FACT_POINT);
}

static void answer_next_roll(Reply *reply)
{
    answer_fact(reply, FACT_NEXT_ROLL);
}

static void answer_score(Reply *reply)
{
    const Voice voice = reply_voice(reply);
    const Standing standing =
        game_standing(reply->game, session_seen(reply->session), reply->setup->seats.count);
    reply_note(reply, "fact", reply->game->words.summary(&standing, &voice).text);
}

/* A screen reader makes nothing of columns. */
static Phrase closed_up(const char *line)
{
    Phrase words = phrase_empty();
    for (const char *gap; (gap = strstr(line, "  ")) != NULL; line = gap + strspn(gap, " "))
        phrase_add(&words, "%.*s%s", (int32_t)(gap - line), line, C_("after a name", ": "));
    phrase_add(&words, "%s", line);
    return words;
}

static void answer_rules(Reply *reply)
{
    Buffer page = {0};
    Buffer text = {0};
    help_page(reply->game->id, &page);
    int32_t headings = 0;
    Phrase item = phrase_empty();
    for (const char *rest = buffer_text(&page); *rest != '\0';) {
        Phrase line = text_wrap(&rest, PHRASE_SIZE);
        if (line.text[0] == '#' && headings++ == SPOKEN_SECTIONS)
            break;
        phrase_then(&item, closed_up(line.text + strspn(line.text, "# ")).text);
        if (phrase_is_empty(&item) || strspn(rest, " ") > DEEPEST_ITEM)
            continue;
        buffer_add(&text, "%s\n", item.text);
        item = phrase_empty();
    }
    if (reply->game->words.explain_rules != NULL)
        reply->game->words.explain_rules(reply->setup, &text);
    buffer_line(&text, _("For more, type help and a move or a bet."));
    reply_note(reply, "rules", buffer_text(&text));
    buffer_free(&page);
    buffer_free(&text);
}

static void answer_log(Reply *reply)
{
    const char *const log = buffer_text(&reply->log);
    const char *start = log + reply->log.length;
    for (int32_t lines = 0; start > log && (start[-1] != '\n' || lines++ < LOG_LINES);)
        start--;
    reply_note(reply, "log", *start != '\0' ? start : _("Nothing has happened yet."));
}

static void answer_help_on(Reply *reply, const Words *topic)
{
    const Game *const game = reply->game;
    Phrase text = game->words.explain_bet != NULL
                      ? game->words.explain_bet(session_seen(reply->session), topic)
                      : phrase_empty();
    for (const Command *command = game->words.commands;
         command < game->words.commands + game->words.command_count; command++)
        if (phrase_is_empty(&text) && (word_is(topic->at[0], verb_token(command->verb)) ||
                                       word_in(topic->at[0], command->aliases)))
            text = phrase(C_("a command and its help", "%1$s: %2$s."),
                          command_as_shown(verb_token(command->verb)).text, _(command->help));
    if (phrase_is_empty(&text))
        reply_refuse(reply,
                     phrase(_("%s is no single bet or move here. Type help for the commands."),
                            quoted(word_as_typed(topic, 0).text).text)
                         .text);
    else
        reply_note(reply, "help", text.text);
}

static void answer_coach_setting(Reply *reply, const Words *setting)
{
    const char *const word = setting->count == 1 ? setting->at[0] : "";
    if (!word_in(word, "off on always mistakes")) {
        reply_refuse(reply, _("Give coach always, coach mistakes or coach off."));
        return;
    }
    reply->coach = word_is(word, "off")        ? COACH_OFF
                   : word_is(word, "mistakes") ? COACH_MISTAKES
                                               : COACH_ALWAYS;
    session_set_coach(reply->session, reply->coach);
    reply_note(reply, "coach",
               reply->coach == COACH_OFF        ? _("The coach is off.")
               : reply->coach == COACH_MISTAKES ? _("The coach will speak only after a mistake.")
                                                : _("The coach will advise on every move."));
}

void tell_visit(Reply *reply, const SeatTally arrival[MAX_SEATS])
{
    for (int32_t seat = 0; seat < reply->setup->seats.count && game_has(reply->game, TRAIT_CHIPS);
         seat++) {
        const SeatTally *const now = &session_tally(reply->session)->seats[seat];
        const Money net = now->net - arrival[seat].net;
        if (now->wagered > arrival[seat].wagered)
            reply_note(
                reply, "visit",
                phrase(
                    net > 0   ? _("%1$s won %2$s on this visit, on bets of %3$s in all, and "
                                    "leaves with %4$s.")
                    : net < 0 ? _("%1$s lost %2$s on this visit, on bets of %3$s in all, and "
                                  "leaves with %4$s.")
                              : _("%1$s broke even, at %2$s, on bets of %3$s in all, and leaves "
                                  "with %4$s."),
                    reply->setup->seats.at[seat].name, money_text(max64(net, -net)).text,
                    money_text(now->wagered - arrival[seat].wagered).text,
                    money_text(reply->game->rules.score(session_seen(reply->session), seat)).text)
                    .text);
    }
}

enum { MOST_SPOKEN = 6 };

typedef struct Query {
    const char *words; /* Help shows the first. */
    const char *help;
    void (*answer)(Reply *reply);
    bool is_for_secrets;
    uint32_t traits; /* That a table must have. */
} Query;

void query_show(Reply *reply)
{
    const Voice voice = reply_voice(reply);
    Buffer text = {0};
    reply->game->words.show(session_seen(reply->session), &voice, &text);
    reply_note(reply, "show", buffer_text(&text));
    buffer_free(&text);
}

static Phrase count_text(const Reply *reply)
{
    /* TRANSLATORS: Hi-Lo is a way of counting cards, and %s is "count +2, true +0". */
    return phrase(_("Hi-Lo %s."), reply->game->coach.card_count(session_seen(reply->session)).text);
}

static Phrase with_card_count(const Reply *reply, const char *text)
{
    return reply->game->coach.card_count == NULL || reply->hides_count
               ? phrase("%s", text)
               : sentences(text, count_text(reply).text);
}

static void answer_count(Reply *reply)
{
    reply_note(reply, "count",
               sentences(count_text(reply).text, session_count_outlook(reply->session).text).text);
}

static Phrase advice_text(const Game *game, const Advice *advice)
{
    Phrase list = phrase_empty();
    for (int32_t i = 0; i < min32(advice->count, MOST_SPOKEN); i++)
        phrase_item(&list, phrase("%s %+.4f", choice_label(game, advice->at[i].action).text,
                                  advice->at[i].value + 0.0)
                               .text);
    const Phrase gains =
        phrase(advice->exact ? _("Expected gain: %s.") : _("Estimated gain: %s."), list.text);
    return sentences(advice->sentence.text, gains.text);
}

static void write_advice(const Game *game, const Advice *advice, Json *json)
{
    json_string(json, "best", choice_token(game, advice->at[advice->best].action).text);
    json_bool(json, "exact", advice->exact);
    json_object(json, "values");
    for (int32_t i = 0; i < advice->count; i++)
        json_real(json, choice_token(game, advice->at[i].action).text, advice->at[i].value);
    json_object_end(json);
}

bool query_advice(Reply *reply)
{
    Advice advice;
    if (!session_advise(reply->session, &advice))
        return false;
    reply_note_begin(reply, "hint",
                     with_card_count(reply, advice_text(reply->game, &advice).text).text);
    if (reply->as_json)
        write_advice(reply->game, &advice, &reply->json);
    reply_note_end(reply);
    return true;
}

void query_remarks(Reply *reply, bool are_wanted)
{
    for (Grade grade; session_take_remark(reply->session, &grade);)
        if (are_wanted) {
            reply_note(reply, grade.cost > 0 ? "mistake" : "remark", grade.remark.text);
            reply_remember(reply, grade.remark.text);
        }
}

static void answer_chart(Reply *reply)
{
    Buffer text = {0};
    reply->game->coach.speak_chart(reply->setup, &text);
    reply_note(reply, "chart", buffer_text(&text));
    buffer_free(&text);
}

static void answer_hint(Reply *reply)
{
    if (!query_advice(reply))
        reply_note(reply, "hint",
                   with_card_count(reply, _("There is nothing to decide just now.")).text);
}

static void answer_peek(Reply *reply)
{
    Secret secret;
    if (!session_peek(reply->session, &secret)) {
        reply_refuse(reply, _("You have no face-down card to look at: there is one only during a "
                              "round, with --hole."));
        return;
    }
    const int32_t seat = session_turn(reply->session);
    reply_note_begin(reply, "peek",
                     phrase(_("%1$s, your hidden card is the %2$s: you have %3$d"),
                            reply->setup->seats.at[seat].name,
                            card_text(secret.card, CARD_SPOKEN).text, secret.total)
                         .text);
    if (reply->as_json) {
        json_integer(&reply->json, "seat", seat);
        json_string(&reply->json, "card", card_text(secret.card, CARD_CODE).text);
        json_integer(&reply->json, "total", secret.total);
    }
    reply_note_end(reply);
}

static void answer_recap(Reply *reply)
{
    const RecapKind *const kind = session_recap_kind(reply->session);
    const void *const recap = session_recap(reply->session);
    if (recap == NULL) {
        reply_refuse(reply, _("There is a recap once a match is over."));
        return;
    }
    while (!session_work_on_recap(reply->session))
        continue;
    const Voice voice = reply_voice(reply);
    Buffer text = {0};
    kind->tell(recap, &voice, &text);
    reply_note_begin(reply, "recap", buffer_text(&text));
    if (reply->as_json)
        kind->json(recap, &reply->json);
    reply_note_end(reply);
    buffer_free(&text);
}

static void answer_quit(Reply *reply)
{
    reply->is_last = true;
}

static void answer_help(Reply *reply);

static const Query QUERIES[] = {
    {"peek", N_("look at your own face-down card"), answer_peek, true, 0},
    {"show", N_("describe the table"), query_show, false, 0},
    {"hint coach", N_("ask the coach; 'coach always', 'coach mistakes' and 'coach off' set it"),
     answer_hint, false, 0},
    {"count", N_("the count of the cards, and what it means now"), answer_count, false,
     TRAIT_CARDS | TRAIT_CHIPS},
    {"chart", N_("the best play of every hand, for these rules"), answer_chart, false,
     TRAIT_CARDS | TRAIT_CHIPS},
    {"recap", N_("look back on a match that is over"), answer_recap, false, TRAIT_MATCH},
    {"hand cards", N_("your cards"), answer_hand, false, TRAIT_CARDS},
    {"bets", N_("your bets"), answer_bets, false, TRAIT_CHIPS},
    {"point", N_("the point"), answer_point, false, TRAIT_DICE},
    {"next", N_("what the next roll would do"), answer_next_roll, false, TRAIT_DICE},
    {"score chips bankroll", N_("the score, or everybody's chips"), answer_score, false, 0},
    {"rules", N_("how this table is played"), answer_rules, false, 0},
    {"log", N_("the last things that happened"), answer_log, false, 0},
    {"help ?", N_("this list; with a move or a bet after it, what that is"), answer_help, false, 0},
    {QUIT_WORDS, N_("leave"), answer_quit, false, 0},
};

/* Unwrapped, so that a screen reader says it in one piece. */
static void add_help_line(Buffer *out, const char *word, const char *arguments, const char *help)
{
    const Phrase shown = command_as_shown(word);
    Phrase usage =
        phrase("%s %s %s", strcmp(shown.text, word) != 0 ? shown.text : "", word, arguments);
    buffer_add(out, "  %s\n",
               phrase(C_("a command and its help", "%1$s: %2$s."), trim(usage.text), help).text);
}

static void answer_help(Reply *reply)
{
    const Game *const game = reply->game;
    Buffer text = {0};
    buffer_line(&text, _("Commands, one to a line:"));
    for (int32_t i = 0; i < game->words.command_count; i++) {
        const Command *const command = &game->words.commands[i];
        const Phrase both = phrase(_("%1$s (also: %2$s)"), _(command->help), command->aliases);
        add_help_line(&text, verb_token(command->verb), command_arguments(command),
                      command->aliases[0] != '\0' ? both.text : _(command->help));
    }
    for (const Query *query = QUERIES; query < QUERIES + COUNT_OF(QUERIES); query++)
        if (game_has(game, query->traits) &&
            (!query->is_for_secrets ||
             (game->rules.has_secrets != NULL && game->rules.has_secrets(reply->setup))))
            add_help_line(&text,
                          phrase("%.*s", (int32_t)strcspn(query->words, " "), query->words).text,
                          "", _(query->help));
    reply_note(reply, "help", buffer_text(&text));
    buffer_free(&text);
}

bool query_answer(Reply *reply, const Words *typed)
{
    const Words rest = words_after(typed, 1);
    const Words *const words = rest.count == 1 && word_in(typed->at[0], "my the") ? &rest : typed;
    for (const Query *query = QUERIES; rest.count == 1 && query < QUERIES + COUNT_OF(QUERIES);
         query++)
        if (word_in(typed->at[0], "help ?") && word_in(rest.at[0], query->words)) {
            reply_note(reply, "help",
                       phrase(C_("a command and its help", "%1$s: %2$s."),
                              command_as_shown(rest.at[0]).text, _(query->help))
                           .text);
            return true;
        }
    if (rest.count > 0 && word_in(typed->at[0], "help ? coach")) {
        (word_is(typed->at[0], "coach") ? answer_coach_setting : answer_help_on)(reply, &rest);
        return true;
    }
    for (const Query *query = QUERIES; query < QUERIES + COUNT_OF(QUERIES); query++) {
        if (!word_in(words->at[0], query->words) || !game_has(reply->game, query->traits) ||
            (query->is_for_secrets && reply->game->rules.secret == NULL))
            continue;
        Phrase error;
        if ((words->count == 2 && word_is(words->at[0], "next") && word_is(words->at[1], "roll")) ||
            notation_stands_alone(words, &error))
            query->answer(reply);
        else
            reply_refuse(reply, error.text);
        return true;
    }
    return false;
}

#include "facts.h"

#include "felt/art/assets.h"
#include "felt/base/text.h"
#include "felt/base/typed_line.h"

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

void answer_hand(Reply *reply)
{
    answer_fact(reply, FACT_HAND);
}

void answer_bets(Reply *reply)
{
    answer_fact(reply, FACT_BETS);
}

void answer_point(Reply *reply)
{
    answer_fact(reply, FACT_POINT);
}

void answer_next_roll(Reply *reply)
{
    answer_fact(reply, FACT_NEXT_ROLL);
}

void answer_score(Reply *reply)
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

void answer_rules(Reply *reply)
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

void answer_log(Reply *reply)
{
    const char *const log = buffer_text(&reply->log);
    const char *start = log + reply->log.length;
    for (int32_t lines = 0; start > log && (start[-1] != '\n' || lines++ < LOG_LINES);)
        start--;
    reply_note(reply, "log", *start != '\0' ? start : _("Nothing has happened yet."));
}

void answer_help_on(Reply *reply, const Words *topic)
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

void answer_coach_setting(Reply *reply, const Words *setting)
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

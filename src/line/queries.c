#include "queries.h"
#include "felt/art/help_page.h"
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/base/typed_line.h"
#include "felt/game/tournament_recap.h"
#include "felt/session/watch.h"
#include "felt/table/notation.h"
#include "input.h"

#include <string.h>

/* The later sections of a help page are about the screen. */
enum { LOG_LINES = 20, SPOKEN_SECTIONS = 1, DEEPEST_ITEM = 2 };
enum { USUAL_ROLLS = 10, MOST_ROLLS = 1000 };

static void answer_score(Reply *reply)
{
    const Voice voice = reply_voice(reply);
    const Standing standing =
        game_standing(reply->game, session_seen(reply->session), reply->setup->seats.count);
    const Phrase score = reply->setup->tournament > 0
                             ? describe_standings(reply->game, session_seen(reply->session), &voice)
                             : reply->game->words.summary(&standing, &voice);
    reply_note(reply, "fact", score.text);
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

/* Empty for a command that this table has no use for. */
static const char *command_help(const Reply *reply, const Command *command)
{
    const GameWords *const words = &reply->game->words;
    const bool is_tournament = reply->setup->tournament > 0;
    if ((is_tournament && command->verb == VERB_REBUY) ||
        (command->verb == VERB_REMATCH && session_challenge(reply->session) != NULL) ||
        (command->verb == VERB_SYSTEM && session_is_restricted(reply->session)))
        return "";
    const char *const own = is_tournament && words->tournament_help != NULL
                                ? words->tournament_help(command->verb)
                                : NULL;
    return own != NULL ? own : _(command->help);
}

static void answer_help_on(Reply *reply, const Words *topic)
{
    const Game *const game = reply->game;
    Phrase text = game->words.explain_bet != NULL
                      ? game->words.explain_bet(session_seen(reply->session), topic)
                      : phrase_empty();
    for (const Command *command = game->words.commands;
         command < game->words.commands + game->words.command_count; command++)
        if (phrase_is_empty(&text) && command_help(reply, command)[0] != '\0' &&
            (word_is(topic->at[0], verb_token(command->verb)) ||
             word_in(topic->at[0], command->aliases)))
            text = phrase(C_("a command and its help", "%1$s: %2$s."),
                          command_as_shown(verb_token(command->verb)).text,
                          command_help(reply, command));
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
    if (session_is_restricted(reply->session)) {
        reply_refuse(reply, restriction_text());
        return;
    }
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
    if (!game_has(reply->game, TRAIT_CHIPS) || reply->setup->tournament > 0)
        return;
    for (int32_t seat = 0; seat < reply->setup->seats.count; seat++) {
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
                    reply->setup->seats.at[seat].name, money_text(abs64(net)).text,
                    money_text(now->wagered - arrival[seat].wagered).text,
                    money_text(reply->game->rules.score(session_seen(reply->session), seat)).text)
                    .text);
    }
}

enum { MOST_SPOKEN = 6 };

void query_show(Reply *reply)
{
    const Voice voice = reply_voice(reply);
    Buffer text = {0};
    reply->game->words.show(session_seen(reply->session), &voice, &text);
    reply_note(reply, "show", buffer_text(&text));
    buffer_free(&text);
}

static Phrase with_card_count(const Reply *reply, const char *text)
{
    return reply->game->coach.count_sentence == NULL || reply->hides_count
               ? phrase("%s", text)
               : sentences(text,
                           reply->game->coach.count_sentence(session_seen(reply->session)).text);
}

static Phrase gains_text(const Game *game, const Advice *advice)
{
    Phrase list = phrase_empty();
    for (int32_t i = 0; i < min32(advice->count, MOST_SPOKEN); i++)
        phrase_item(&list, phrase("%s %+.4f", choice_label(game, advice->at[i].action).text,
                                  advice->at[i].value + 0.0)
                               .text);
    return advice->count == 0
               ? list
               : phrase(advice->exact ? _("Expected gain: %s.") : _("Estimated gain: %s."),
                        list.text);
}

static void add_chance(Buffer *text, const char *label, double chance, const char *covers)
{
    const Phrase figure = phrase(C_("a choice and its chance", "%1$s: %2$s."), label,
                                 chance_of_winning_text(chance).text);
    buffer_add(text, "\n%s", sentences(figure.text, covers).text);
}

/* A line for each choice, since it may have a sentence of its own. */
static void tell_chances(const Reply *reply, const Advice *advice, Buffer *text)
{
    buffer_add(text, "%s",
               sentences(sentences(advice->sentence.text, advice->assumed.text).text,
                         _("These are your chances of winning the tournament:"))
                   .text);
    for (const Advised *choice = advice->at; choice < advice->at + advice->count; choice++)
        add_chance(text, sized_choice_label(reply->game, choice->action).text, choice->value,
                   advice_covers(advice, choice));
    for (const BetMade *made = advice->made; made < advice->made + advice->made_count; made++)
        add_chance(text, phrase(_("%s, as bet"), reply->setup->seats.at[made->seat].name).text,
                   made->chance, made->covers.text);
}

static Phrase advised_token(const Game *game, const Advice *advice, Action action)
{
    return (advice->are_chances ? sized_choice_token : choice_token)(game, action);
}

static void write_chances(const Game *game, const Advice *advice, Json *json)
{
    json_object(json, "covers");
    for (const Advised *choice = advice->at; choice < advice->at + advice->count; choice++)
        if (advice_covers(advice, choice)[0] != '\0')
            json_string(json, sized_choice_token(game, choice->action).text,
                        advice_covers(advice, choice));
    json_object_end(json);
    json_string(json, "assumed", advice->assumed.text);
    json_array(json, "made");
    for (const BetMade *made = advice->made; made < advice->made + advice->made_count; made++) {
        json_object(json, NULL);
        json_integer(json, "seat", made->seat);
        json_real(json, "chance", made->chance);
        json_string(json, "covers", made->covers.text);
        json_object_end(json);
    }
    json_array_end(json);
}

static void write_advice(const Game *game, const Advice *advice, Json *json)
{
    if (advice->suggests)
        json_string(json, "best", sized_choice_token(game, advice->suggested).text);
    else if (advice->count > 0)
        json_string(json, "best", advised_token(game, advice, advice_choice(advice)).text);
    json_bool(json, "exact", advice->exact);
    json_object(json, "values");
    for (const Advised *choice = advice->at; choice < advice->at + advice->count; choice++)
        json_real(json, advised_token(game, advice, choice->action).text, choice->value);
    json_object_end(json);
    if (advice->are_chances)
        write_chances(game, advice, json);
}

bool query_advice(Reply *reply)
{
    Advice advice;
    if (!session_advise(reply->session, &advice))
        return false;
    const Phrase usual = sentences(advice.sentence.text, gains_text(reply->game, &advice).text);
    Buffer text = {0};
    if (advice.are_chances)
        tell_chances(reply, &advice, &text);
    else
        buffer_add(&text, "%s", with_card_count(reply, usual.text).text);
    reply_note_begin(reply, "hint", buffer_text(&text));
    if (reply->as_json)
        write_advice(reply->game, &advice, &reply->json);
    reply_note_end(reply);
    buffer_free(&text);
    return true;
}

void query_remarks(Reply *reply, bool are_wanted)
{
    for (Grade grade; session_take_remark(reply->session, &grade);)
        if (are_wanted) {
            reply_note(reply, grade_is_mistake(&grade) ? "mistake" : "remark", grade.remark.text);
            reply_remember(reply, grade.remark.text);
        }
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
    MatchCount ever = session_earlier_record(reply->session).ever;
    for (int32_t seat = 0; seat < voice.setup->seats.count; seat++)
        ever.matches_won[seat] += session_tally(reply->session)->seats[seat].matches_won;
    Story story;
    kind->narrate(recap, &voice, &story);
    story_add_rivalry(&story, ever.matches_won, &voice);
    story_tell(&story, &text);
    buffer_line(&text, _("Here are the figures."));
    kind->tell(recap, &voice, &text);
    reply_note_begin(reply, "recap", buffer_text(&text));
    if (reply->as_json)
        kind->json(recap, &reply->json);
    reply_note_end(reply);
    buffer_free(&text);
}

static void watch_rolls(Reply *reply, int64_t rolls)
{
    Session *const session = reply->session;
    const Watch watch = watch_begin(session);
    const int64_t first = session_roll_count(session);
    Phrase obstacle = watch_obstacle(&watch, session);
    while (phrase_is_empty(&obstacle) && session_roll_count(session) < first + rolls) {
        const Refusal refusal = watch_roll(session);
        for (Action action; session_computer_move(session, &action) && action.verb != VERB_ROLL;)
            session_play_computer(session);
        obstacle = refused(refusal) ? refusal_text(refusal) : watch_obstacle(&watch, session);
    }
    if (session_roll_count(session) == first)
        reply_refuse(reply, obstacle.text);
    else if (!phrase_is_empty(&obstacle))
        reply_note(reply, "watch", obstacle.text);
}

static void answer_watch_for(Reply *reply, const Words *count)
{
    int64_t rolls = USUAL_ROLLS;
    if (reply->is_lesson)
        reply_refuse(reply, _("In a lesson the dice are rolled one at a time."));
    else if (count->count > 0 && !typed_integer(words_joined(count).text, 1, MOST_ROLLS, &rolls))
        reply_refuse(reply, phrase(_("%1$s is not a number of rolls: give 1 to %2$d."),
                                   quoted(words_as_typed(count).text).text, MOST_ROLLS)
                                .text);
    else
        watch_rolls(reply, rolls);
}

static void answer_watch(Reply *reply)
{
    answer_watch_for(reply, &(Words){0});
}

static void answer_quit(Reply *reply)
{
    reply->is_last = true;
}

static bool has_secrets(const Reply *reply)
{
    return reply->game->rules.has_secrets != NULL && reply->game->rules.has_secrets(reply->setup);
}

static void answer_help(Reply *reply);

/* A question that any table answers itself, or else one of the game's. */
typedef struct TableQuery {
    const char *words; /* Help shows the first. */
    const char *help;
    void (*answer)(Reply *reply);
    const Query *own;
} TableQuery;

static const TableQuery SHARED_QUERIES[] = {
    {"peek", N_("look at your own face-down card"), answer_peek, NULL},
    {"watch", N_("roll ten times; with a number after it, that many times"), answer_watch, NULL},
    {"show", N_("describe the table"), query_show, NULL},
    {"hint coach", N_("ask the coach; 'coach always', 'coach mistakes' and 'coach off' set it"),
     answer_hint, NULL},
    {"recap", N_("look back on a match that is over"), answer_recap, NULL},
    {0}, /* The game's own come here. */
    {"score chips bankroll", N_("the score, or everybody's chips"), answer_score, NULL},
    {"rules", N_("how this table is played"), answer_rules, NULL},
    {"log", N_("the last things that happened"), answer_log, NULL},
    {"help ?", N_("this list; with a move or a bet after it, what that is"), answer_help, NULL},
    {QUIT_WORDS, N_("leave"), answer_quit, NULL},
};

static bool can_be_watched(const Game *game)
{
    const Binding *binding = game->hotkeys;
    while (binding != NULL && binding->name != NULL && !binding->watches)
        binding++;
    return binding != NULL && binding->watches;
}

/* Those of this table, in the order of its help. Past the last, the words are NULL. */
static TableQuery query_at(const Reply *reply, int32_t index)
{
    const Game *const game = reply->game;
    for (int32_t i = 0; i < COUNT_OF(SHARED_QUERIES); i++) {
        const TableQuery *const shared = &SHARED_QUERIES[i];
        const bool is_lacking =
            (shared->answer == answer_peek && game->rules.secret == NULL) ||
            (shared->answer == answer_recap && game_recap(game, reply->setup) == NULL) ||
            (shared->answer == answer_watch && !can_be_watched(game));
        if (shared->words != NULL && !is_lacking && index-- == 0)
            return *shared;
        for (const Query *own = game->words.queries;
             shared->words == NULL && own != NULL && own->words != NULL; own++)
            if (index-- == 0)
                return (TableQuery){own->words, own->help, NULL, own};
    }
    return (TableQuery){0};
}

static TableQuery query_named(const Reply *reply, const char *word)
{
    TableQuery query;
    for (int32_t i = 0; (query = query_at(reply, i)).words != NULL && !word_in(word, query.words);)
        i++;
    return query;
}

/* Whatever a game answers, other than a fact, is advice. */
static bool is_withheld(const Reply *reply, const TableQuery *query)
{
    return session_is_restricted(reply->session) &&
           (query->answer == answer_hint ||
            (query->own != NULL && !word_is(query->own->type, "fact")));
}

static void answer_own(Reply *reply, const Query *query)
{
    const Voice voice = reply_voice(reply);
    Buffer text = {0};
    session_answer(reply->session, query, &voice, &text);
    reply_note(reply, query->type, buffer_text(&text));
    buffer_free(&text);
}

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
        const char *const help = command_help(reply, command);
        const Phrase both = phrase(_("%1$s (also: %2$s)"), help, command->aliases);
        if (help[0] != '\0')
            add_help_line(&text, verb_token(command->verb), command_arguments(command),
                          command->aliases[0] != '\0' ? both.text : help);
    }
    for (const ExtraCommand *own = reply->extension != NULL ? reply->extension->commands : NULL;
         own != NULL && own->words != NULL; own++)
        add_help_line(&text, own->words, own->arguments, _(own->help));
    TableQuery query;
    for (int32_t i = 0; (query = query_at(reply, i)).words != NULL; i++)
        if ((query.answer != answer_peek || has_secrets(reply)) && !is_withheld(reply, &query))
            add_help_line(&text,
                          phrase("%.*s", (int32_t)strcspn(query.words, " "), query.words).text, "",
                          _(query.help));
    reply_note(reply, "help", buffer_text(&text));
    buffer_free(&text);
}

static void answer_help_on_words(Reply *reply, const Words *topic)
{
    TableQuery query = query_named(reply, topic->at[0]);
    for (const ExtraCommand *own = reply->extension != NULL ? reply->extension->commands : NULL;
         own != NULL && own->words != NULL; own++)
        if (word_is(topic->at[0], own->words))
            query = (TableQuery){.words = own->words, .help = own->help};
    if (topic->count > 1 || query.words == NULL)
        answer_help_on(reply, topic);
    else
        reply_note(reply, "help",
                   phrase(C_("a command and its help", "%1$s: %2$s."),
                          command_as_shown(topic->at[0]).text, _(query.help))
                       .text);
}

bool query_answer(Reply *reply, const Words *typed)
{
    const Words rest = words_after(typed, 1);
    if (rest.count > 0 && word_in(typed->at[0], "help ? coach")) {
        (word_is(typed->at[0], "coach") ? answer_coach_setting : answer_help_on_words)(reply,
                                                                                       &rest);
        return true;
    }
    const Words *const words = rest.count == 1 && word_in(typed->at[0], "my the") ? &rest : typed;
    const TableQuery query = query_named(reply, words->at[0]);
    Phrase error;
    Action move;
    /* A move may start with a question's word, as "bets off" does. */
    if (query.words == NULL ||
        (words->count > 1 && session_read_command(reply->session, typed, &move, &error)))
        return false;
    if (is_withheld(reply, &query))
        reply_refuse(reply, restriction_text());
    else if (query.answer == answer_watch && words == typed)
        answer_watch_for(reply, &rest);
    else if (!word_is(words_joined(words).text, "next roll") &&
             !notation_stands_alone(words, &error))
        reply_refuse(reply, error.text);
    else if (query.own != NULL)
        answer_own(reply, query.own);
    else
        query.answer(reply);
    return true;
}

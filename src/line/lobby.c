/* The lobby of line mode. */
#include "felt/base/console.h"
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/base/typed_line.h"
#include "felt/line/line.h"
#include "felt/options/quoting.h"
#include "felt/registry/registry.h"
#include "felt/report/report.h"
#include "felt/store/results.h"
#include "felt/store/settings.h"
#include "input.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PAST = 20 };

/* By its number or its name; or NULL. */
static const Game *find_game(const Words *words)
{
    const Phrase typed = words_as_typed(words);
    const Phrase english = words_joined(words);
    int64_t number = 0;
    if (typed_integer(english.text, 1, registry_count(), &number))
        return registry_at((int32_t)number - 1);
    for (int32_t i = 0; i < registry_count(); i++)
        if (word_is(english.text, registry_at(i)->title) ||
            word_is(typed.text, _(registry_at(i)->title)))
            return registry_at(i);
    return registry_by_id(english.text);
}

/* Their numbers follow those of the tables. NULL past the last. */
static const Game *tournament_at(int32_t index)
{
    for (int32_t i = 0; i < registry_count(); i++)
        if (game_has(registry_at(i), TRAIT_TOURNAMENT) && index-- == 0)
            return registry_at(i);
    return NULL;
}

static const Game *find_tournament(const Words *words)
{
    int64_t number = 0;
    if (typed_integer(words_joined(words).text, registry_count() + 1, INT32_MAX, &number))
        return tournament_at((int32_t)number - registry_count() - 1);
    for (int32_t i = 0; tournament_at(i) != NULL; i++)
        if (word_is(words_as_typed(words).text, table_title(tournament_at(i), true).text))
            return tournament_at(i);
    return NULL;
}

typedef struct Past {
    struct {
        int64_t order;
        Path journal;
        Phrase text;
    } at[MOST_PAST + 1]; /* The newest first. */
    int32_t count;
} Past;

static void add_past_game(void *context, const Result *result)
{
    Past *const past = context;
    int32_t place = past->count;
    for (; place > 0 && past->at[place - 1].order < result->order; place--)
        past->at[place] = past->at[place - 1];
    past->at[place].order = result->order;
    past->at[place].journal = result->journal;
    past->at[place].text =
        phrase(result->over ? _("%1$s, finished: %2$s.") : _("%1$s, unfinished: %2$s."),
               result_title(result).text, result->summary.text);
    past->count = min32(past->count + 1, MOST_PAST);
}

static Past *read_past(void)
{
    Past *const past = allocate(sizeof *past);
    Buffer problems = {0};
    saves_visit(add_past_game, past, &problems);
    console_warn_lines(buffer_text(&problems));
    buffer_free(&problems);
    return past;
}

/* The journal of the game with this number under `past`; or nothing. */
static Phrase past_journal(const char *number)
{
    int64_t place = 0;
    if (!typed_integer(number, 1, MOST_PAST, &place))
        return phrase_empty();
    Past *const past = read_past();
    const Phrase journal =
        phrase("%s", place <= past->count ? past->at[place - 1].journal.text : "");
    free(past);
    return journal;
}

static void list_past(Buffer *out)
{
    Past *const past = read_past();
    for (int32_t i = 0; i < past->count; i++)
        buffer_add(out, "%d %s\n", i + 1, past->at[i].text.text);
    buffer_add(out, "%s\n",
               past->count > 0 ? _("Type resume or replay, and a game's number.")
                               : _("There are no saved games yet."));
    free(past);
}

static void tell_option(const Option *option, const Options *options, Buffer *out)
{
    /* The tokens are English words, so any other language goes by the labels. */
    const bool by_label = language_in_use() != LANGUAGE_ENGLISH && option->label != NULL;
    const Phrase value = (by_label ? option_label_text : option_text)(option, options);
    /* TRANSLATORS: an option's name, its value, and its help as a sentence. */
    buffer_line(out, _("%1$s: %2$s. %3$s"), by_label ? _(option->label) : option_key(option),
                phrase_is_empty(&value) ? _("not set") : value.text,
                option->label == NULL ? ""
                : by_label && option_key(option) == option->name
                    ? as_sentence(_(option->help)).text
                    : option_help_sentence(option).text);
}

/* A table's house rules; or, for NULL, the settings that belong to no table. */
static void list_options(const Game *game, const Options *options, Buffer *out)
{
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        const bool is_rule = (option->uses & USE_JOURNAL) != 0 || option->kind == OPTION_PRESET;
        if (option->label != NULL && is_rule == (game != NULL) &&
            option_applies(option, USE_LOBBY, game) && option->kind != OPTION_PLAYERS)
            tell_option(option, options, out);
    }
    buffer_add(out, "%s\n",
               game != NULL
                   ? _("To change one for now, type set, its name and a value: set min 10.")
                   : _("To change one and keep it, type settings, its name and a value: settings "
                       "coach always."));
}

/* The option whose translated label `words` starts with; the longest, if several. */
static const Option *option_labelled(const char *words, uint32_t use)
{
    const Option *found = NULL;
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (option->label != NULL && option_applies(option, use, NULL) &&
            strcmp(_(option->label), option->label) != 0 && starts_with(words, _(option->label)) &&
            (found == NULL || strlen(_(option->label)) > strlen(_(found->label))))
            found = option;
    }
    return found;
}

static void change(Options *options, const char *name, const char *value, uint32_t use, Buffer *out)
{
    Phrase error = phrase_empty();
    options_expand_shorthand(&name, &value);
    const bool is_set = options_assign(options, name, value, use, NULL, "", &error);
    const Option *const option = options_find(name, use, NULL);
    if (is_set && (use != USE_SETTINGS || settings_store(option, options, &error))) {
        error = language_use(options->preferences.language);
        tell_option(option, options, out);
    }
    if (!phrase_is_empty(&error))
        buffer_add(out, "%s\n", error.text);
}

/* Takes an option's name from `*typed`: its label, its Chinese, or all up to a blank or "=". */
static Phrase take_name(const char **typed, uint32_t use)
{
    const Option *const labelled = option_labelled(*typed, use);
    if (labelled != NULL) {
        *typed += strlen(_(labelled->label));
        return phrase("%s", option_key(labelled));
    }
    TypedLine line;
    Phrase unused;
    const Phrase before = phrase("%.*s", (int32_t)text_span_before(*typed, "="), *typed);
    if (!typed_line_read(&line, before.text, &unused) || line.words.count == 0)
        return phrase_empty();
    *typed += line.words.typed[0].length;
    return options_find(line.words.at[0], UINT32_MAX, NULL) != NULL ? line.at[0]
                                                                    : word_as_typed(&line.words, 0);
}

/* `typed` is a name and a value, which may be quoted as in the settings file. */
static void assign(Options *options, const char *typed, uint32_t use, Buffer *out)
{
    const Phrase name = take_name(&typed, use);
    const char *const value = typed + text_span(typed, " \t=");
    const bool has_value = value[0] != '\0' && value[0] != '#';
    Unquoted read = unquote_value(name.text, value);
    if (read.is_doubtful)
        buffer_add(out, "%s\n", doubt_about_names(value).text);
    else
        change(options, name.text, has_value ? buffer_text(&read.value) : NULL, use, out);
    buffer_free(&read.value);
}

static void name_players(Options *options, const char *names, Buffer *out)
{
    if (names[0] != '\0') {
        assign(options, phrase("players %s", names).text, USE_LOBBY, out);
        return;
    }
    if (options->setup.seats.count > 0)
        tell_option(options_find("players", USE_LOBBY, NULL), options, out);
    buffer_line(out, _("Type players and the names, parted by commas: players Ann,Bo."));
}

static void seat_computer(Options *options, const Words *words, Buffer *out)
{
    const Phrase english = words_joined(words);
    const Phrase skill =
        word_in(english.text, "easy normal perfect") ? english : words_as_typed(words);
    const Seats *const seats = &options->setup.seats;
    const bool has_person = seats->count > 0 && seats->at[0].skill == SKILL_PERSON;
    change(options, "players",
           phrase("%s,cpu%s%s", has_person ? seats->at[0].given : "Player",
                  words->count > 0 ? ":" : "", skill.text)
               .text,
           USE_LOBBY, out);
}

/* False, with nothing written, for a command that is none of these. */
static bool tell_or_change(Options *options, const Words *words, Buffer *out)
{
    const char *const command = words->at[0];
    const Words rest = words_after(words, 1);
    const Phrase typed = rest.count > 0 ? words_typed_after(words, 0) : phrase_empty();
    if (word_in(command, "help ?"))
        buffer_add(
            out, "%s\n%s\n%s\n",
            _("Type a table's number to play. If the games are new to you, type lesson."),
            _("Before that, 'players Ann,Bo' gives names, 'computer easy' seats the computer, and "
              "'rules 3' lists a table's house rules."),
            _("'past' lists saved games, 'settings' the settings, and 'stats' your results."));
    else if (word_in(command, "players names"))
        name_players(options, typed.text, out);
    else if (word_in(command, "computer cpu"))
        seat_computer(options, &rest, out);
    else if (word_is(command, "rules") && find_game(&rest) == NULL)
        buffer_line(out, _("Type rules and a table's number: rules 3."));
    else if (word_is(command, "rules") || (word_in(command, "settings set") && rest.count == 0))
        list_options(find_game(&rest), options, out);
    else if (word_in(command, "set settings"))
        assign(options, typed.text, word_is(command, "settings") ? USE_SETTINGS : USE_LOBBY, out);
    else if (word_in(command, "past resume replay"))
        list_past(out);
    else
        return false;
    return true;
}

static ExitStatus send(const Options *options, Buffer *out)
{
    if (options->plain)
        make_speakable(out);
    return console_finish(out);
}

static ExitStatus offer(const Options *options, const char *before)
{
    Buffer out = {0};
    buffer_add(&out, "%s\n", sentences(before, _("Type a number or a name:")).text);
    for (int32_t i = 0; i < registry_count(); i++)
        buffer_add(&out, "  %d %s\n", i + 1, _(registry_at(i)->title));
    for (int32_t i = 0; tournament_at(i) != NULL; i++)
        buffer_add(&out, "  %d %s\n", registry_count() + i + 1,
                   table_title(tournament_at(i), true).text);
    /* TRANSLATORS: These words are commands. */
    buffer_add(&out, "  %s\n",
               _("or tour, daily, lesson, drill, computer, players, rules, settings, past, resume, "
                 "stats, help "
                 "or quit"));
    return send(options, &out);
}

/* USE_LOBBY for what does not leave the lobby. */
static LobbyChoice choice_of(const Words *words)
{
    const char *const first = words->at[0];
    const Words rest = words_after(words, 1);
    if (find_game(words) != NULL)
        return (LobbyChoice){.use = USE_PLAY, .game = find_game(words)};
    if (find_tournament(words) != NULL)
        return (LobbyChoice){
            .use = USE_PLAY, .game = find_tournament(words), .is_tournament = true};
    if (word_in(first, "tour daily") && rest.count == 0)
        return (LobbyChoice){.use = word_is(first, "tour") ? USE_TOUR : USE_DAILY};
    if (word_in(first, "lesson lessons learn drill drills"))
        return (LobbyChoice){.use = word_in(first, "drill drills") ? USE_DRILL : USE_LESSON,
                             .operand = words_as_typed(&rest)};
    if (!word_in(first, "resume replay"))
        return (LobbyChoice){.use = word_is(first, "stats") && rest.count == 0 ? USE_STATS
                                                                               : USE_LOBBY};
    const Phrase journal = past_journal(words_joined(&rest).text);
    if (rest.count > 0 && phrase_is_empty(&journal))
        return (LobbyChoice){.use = USE_LOBBY};
    return (LobbyChoice){.use = word_is(first, "resume") ? USE_RESUME : USE_REPLAY,
                         .operand = journal};
}

static ExitStatus answer(Options *options, const Words *words)
{
    Buffer out = {0};
    return tell_or_change(options, words, &out)
               ? send(options, &out)
               : offer(
                     options,
                     phrase(_("%s is not a table."), quoted(words_as_typed(words).text).text).text);
}

LobbyChoice line_lobby(Options *options, Reader *input)
{
    ExitStatus status =
        offer(options, input->line_number == 0 ? _("Welcome to felt.") : _("Back in the lobby."));
    while (status == STATUS_OK) {
        const ReadResult result = input_read_line(input, false);
        if (input_is_over(input, result, &status))
            break;
        TypedLine line;
        Phrase problem;
        if (!input_words(input, result, &line, &problem)) {
            status = offer(options, problem.text);
            continue;
        }
        if (line.words.count == 0)
            continue;
        if (word_in(words_joined(&line.words).text, QUIT_WORDS))
            break;
        const LobbyChoice choice = choice_of(&line.words);
        if (choice.use != USE_LOBBY)
            return choice;
        status = answer(options, &line.words);
    }
    return (LobbyChoice){.use = USE_LOBBY, .status = status};
}

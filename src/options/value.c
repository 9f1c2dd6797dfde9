/* The value of one option: from text, to text, and from one step to the next. */
#include "felt/base/home.h"
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/base/typed_line.h"
#include "felt/options/options.h"
#include "lists.h"
#include "system_lists.h"

#include <math.h>
#include <string.h>

static int32_t choice_count(const Option *option)
{
    int32_t count = 0;
    while (option_choice(option, count).name != NULL)
        count++;
    return count;
}

/* NULL after the last. `value` is cut out of the text. */
static const Option *next_setting(const Game *game, char **text, const char **value)
{
    const char *const name = strsep(text, "=");
    *value = strsep(text, " ");
    return *value != NULL ? options_find(name, USE_JOURNAL, game) : NULL;
}

static void preset_apply(const Option *list, int32_t place, Options *options)
{
    Phrase settings = phrase("%s", list->presets[place].settings);
    Phrase unused;
    char *rest = settings.text;
    const char *value = NULL;
    for (const Option *option; (option = next_setting(option_owner(list), &rest, &value)) != NULL;)
        option_read(option, value, options, &unused);
}

/* The place of the usual table that the rules are, or -1. */
static int32_t preset_in_force(const Option *list, const Options *options)
{
    for (int32_t place = 0; list->presets[place].name != NULL; place++) {
        Phrase settings = phrase("%s", list->presets[place].settings);
        char *rest = settings.text;
        const char *value = NULL;
        const Option *option = NULL;
        while ((option = next_setting(option_owner(list), &rest, &value)) != NULL &&
               word_is(option_text(option, options).text, value))
            continue;
        if (option == NULL)
            return place;
    }
    return -1;
}

static size_t field_offset(const Option *option)
{
    if (option_owner(option) == NULL)
        return option->offset;
    const size_t table = (size_t)registry_index(option_owner(option));
    if (option_names_systems(option))
        return option->kind == OPTION_STRATEGIES
                   ? offsetof(Options, plan.systems)
                   : offsetof(Options, seat_systems) + table * sizeof(Systems);
    return option->offset + (option->is_rule ? offsetof(Options, rules) + table * sizeof(RuleValues)
                                             : offsetof(Options, own) + table * sizeof(OwnValues));
}

static int64_t load_number(const Option *option, const Options *options)
{
    const char *const field = (const char *)options + field_offset(option);
    int64_t wide = 0;
    int32_t narrow = 0;
    if (option->kind == OPTION_PRESET)
        return preset_in_force(option, options);
    if (option->kind == OPTION_FLAG)
        return *(const bool *)field;
    if (option->kind == OPTION_COUNT || option->kind == OPTION_MONEY) {
        memcpy(&wide, field, sizeof wide);
        return wide;
    }
    memcpy(&narrow, field, sizeof narrow);
    return narrow;
}

static bool store_number(const Option *option, int64_t wide, Options *options)
{
    char *const field = (char *)options + field_offset(option);
    const int32_t narrow = (int32_t)wide;
    if (option->kind == OPTION_PRESET)
        preset_apply(option, narrow, options);
    else if (option->kind == OPTION_FLAG)
        *(bool *)field = wide != 0;
    else if (option->kind == OPTION_COUNT || option->kind == OPTION_MONEY)
        memcpy(field, &wide, sizeof wide);
    else
        memcpy(field, &narrow, sizeof narrow);
    return true;
}

Phrase option_accepts(const Option *option)
{
    Phrase choices = phrase_empty();
    for (int32_t i = 0, count = choice_count(option); i < count; i++)
        phrase_list(&choices, option_choice(option, i).name, i, count, _("or"));
    const Phrase low = grouped(option->low);
    const Phrase high = grouped(option->high);
    switch (option->kind) {
    case OPTION_FLAG: return phrase(_("%1$s or %2$s"), "yes", "no");
    case OPTION_SEED:
        return phrase(_("a whole number from 0 to %s"), phrase("%" PRIu64, UINT64_MAX).text);
    case OPTION_MONEY:
        return phrase(_("whole dollars from %1$s to %2$s"), money_text(option->low).text,
                      money_text(option->high).text);
    case OPTION_NUMBER:
    case OPTION_COUNT:
        return option->choices != NULL
                   ? phrase(_("%1$s to %2$s, or %3$s"), low.text, high.text, choices.text)
                   : phrase(_("%1$s to %2$s"), low.text, high.text);
    case OPTION_CUSTOM: return phrase_empty();
    default: return choices;
    }
}

static bool refuse_value(const Option *option, const char *text, const char *hint, Phrase *error)
{
    /* TRANSLATORS: %3$s is nothing, or a space and the sentence "Did you mean...". */
    return fail_with(error, _("%1$s is not accepted: give %2$s.%3$s"), quoted(text).text,
                     option_accepts(option).text, hint);
}

/* "10x" is 10, and "3-4-5x" is 345. */
static bool is_multiple(const char *text, const char *digits)
{
    const char *const between = strcmp(digits, "345") == 0 ? "xX-/ " : "";
    for (; *digits >= '0' && *digits <= '9' && *text == *digits; digits++)
        text += 1 + strspn(text + 1, between);
    return *digits == '\0' && (*text == '\0' || word_in(text, "x ×"));
}

static const char *option_choice_label(Choice choice)
{
    return choice.label != NULL ? _(choice.label) : choice.name;
}

static bool is_choice(const Option *option, Choice choice, const char *text)
{
    if (field_offset(option) == offsetof(Options, preferences.language) &&
        choice.value != LANGUAGE_AUTO && (int32_t)language_of_locale(text) == choice.value)
        return true;
    return word_is(text, choice.name) || is_multiple(text, choice.name) ||
           word_is(text, option_choice_label(choice)) ||
           (!text_is_ascii(text) && word_means(text, choice.name));
}

static bool refuse_choice(const Option *option, const char *text, Phrase *error)
{
    Suggestion suggestion = {.typed = text};
    for (int32_t i = 0; i < choice_count(option); i++) {
        const char *const name = option_choice(option, i).name;
        if (strspn(name, "0123456789") == 0) /* A near number is no slip. */
            suggestion_consider(&suggestion, name);
    }
    return refuse_value(option, text, suggestion_text(&suggestion, "").text, error);
}

/* 75, 75% or, to the nearest whole percent, a share such as 4.5/6. */
static bool read_percent(const Option *option, Phrase text, int64_t *percent)
{
    char *const mark = strpbrk(text.text, "%/");
    int64_t part = 0;
    int64_t whole = 0;
    const bool is_share = mark != NULL && *mark == '/';
    if (mark != NULL && (is_share || mark[1] == '\0'))
        *mark = '\0';
    if (is_share) {
        if (typed_hundredths(text.text, &part) != NUMBER_IS_READ ||
            typed_hundredths(mark + 1, &whole) != NUMBER_IS_READ || whole <= 0)
            return false;
        text = phrase("%.0f", round(100 * (double)part / (double)whole));
    }
    return typed_integer(text.text, option->low, option->high, percent);
}

static bool read_amount(const Option *option, const Phrase *text, int64_t *number)
{
    Phrase unused;
    if (option->kind == OPTION_MONEY)
        return money_parse(text->text, number, &unused) && *number % DOLLAR == 0 &&
               *number >= option->low && *number <= option->high;
    if (option->kind == OPTION_CHOICE || option->kind == OPTION_PRESET)
        return false;
    return word_is(option->value_name, "PERCENT")
               ? read_percent(option, *text, number)
               : typed_integer(text->text, option->low, option->high, number);
}

static bool read_number(const Option *option, const char *text, Options *options, Phrase *error)
{
    const Phrase plain = text_plain(text);
    int64_t number = 0;
    for (int32_t i = 0; i < choice_count(option); i++)
        if (is_choice(option, option_choice(option, i), plain.text))
            return store_number(option, option_choice(option, i).value, options);
    return read_amount(option, &plain, &number) ? store_number(option, number, options)
                                                : refuse_choice(option, text, error);
}

static bool read_flag(const Option *option, const char *text, Options *options, Phrase *error)
{
    const Phrase word = text_is_ascii(text) ? phrase("%s", text) : command_in_english(text);
    if (!word_in(word.text, "yes y true on 1 no n false off 0"))
        return refuse_value(option, text, "", error);
    return store_number(option, word_in(word.text, "yes y true on 1"), options);
}

static bool read_path(const Option *option, const char *text, char *field, Phrase *error)
{
    const Path value = path_as_typed(text);
    if ((int64_t)strlen(text) < option->low || strlen(text) >= OPTION_PATH_SIZE ||
        strlen(value.text) >= OPTION_PATH_SIZE)
        return fail_with(error, _("%1$s is not accepted: give 1 to %2$d bytes."), quoted(text).text,
                         OPTION_PATH_SIZE - 1);
    memcpy(field, value.text, strlen(value.text) + 1);
    return true;
}

static bool read_seed(const Option *option, const char *text, Setup *setup, Phrase *error)
{
    uint64_t seed = 0;
    const bool random = word_is(text_plain(text).text, "random");
    if (!random && !parse_unsigned(text_plain(text).text, &seed))
        return fail_with(error, _("%1$s is not a seed: give %2$s."), quoted(text).text,
                         option_accepts(option).text);
    setup->seed = seed;
    setup->has_seed = !random;
    setup->seed_is_drawn = false;
    return true;
}

bool option_read(const Option *option, const char *text, Options *options, Phrase *error)
{
    void *const field = (char *)options + field_offset(option);
    switch (option->kind) {
    case OPTION_FLAG: return read_flag(option, text, options, error);
    case OPTION_PATH: return read_path(option, text, field, error);
    case OPTION_SEED: return read_seed(option, text, &options->setup, error);
    case OPTION_PLAYERS: return read_name_list(text, field, error);
    case OPTION_CUSTOM: return option->read(text, field, error);
    case OPTION_DICE: return read_dice_list(text, field, error);
    case OPTION_CARDS: return read_card_list(text, field, error);
    case OPTION_STRATEGIES:
        return read_compared_systems(options->scripts, option_owner(option), text, field, error);
    case OPTION_SEAT_SYSTEMS:
        return read_seat_systems(options->scripts, option_owner(option), text, field, error);
    default: return read_number(option, text, options, error);
    }
}

bool option_is_frozen(const Option *option, const Options *options)
{
    Options frozen = {.scripts = options->scripts};
    Phrase unused;
    return option->frozen != NULL && option_read(option, option->frozen, &frozen, &unused) &&
           word_is(option_text(option, &frozen).text, option_text(option, options).text);
}

static Phrase number_text(const Option *option, int64_t number, bool as_label)
{
    if (option->kind == OPTION_FLAG) {
        const char *const word = number != 0 ? N_("yes") : N_("no");
        return phrase("%s", as_label ? _(word) : word);
    }
    for (int32_t i = 0; i < choice_count(option); i++) {
        const Choice choice = option_choice(option, i);
        if (choice.value == number)
            return phrase("%s", as_label ? option_choice_label(choice) : choice.name);
    }
    if (option->kind == OPTION_PRESET)
        return phrase("%s", C_("house rules", "your own"));
    return option->kind == OPTION_MONEY ? money_text(number) : phrase("%" PRId64, number);
}

Phrase option_text(const Option *option, const Options *options)
{
    const Setup *const setup = &options->setup;
    const void *const field = (const char *)options + field_offset(option);
    switch (option->kind) {
    case OPTION_PATH: return text_safe(field);
    case OPTION_SEED: return setup->has_seed ? phrase("%" PRIu64, setup->seed) : phrase("random");
    case OPTION_SEAT_SYSTEMS: return write_seat_systems(field);
    case OPTION_PLAYERS: return seats_list(&setup->seats);
    case OPTION_CUSTOM: return option->write(field);
    default: return number_text(option, load_number(option, options), false);
    }
}

/* -1 if a custom option's value is none of its choices. */
static int32_t custom_place(const Option *option, const Options *options)
{
    int32_t place = choice_count(option) - 1;
    while (place >= 0 &&
           !word_is(option_choice(option, place).name, option_text(option, options).text))
        place--;
    return place;
}

Phrase option_label_text(const Option *option, const Options *options)
{
    if (option->kind == OPTION_SEED && !options->setup.has_seed)
        return phrase("%s", C_("seed", "random"));
    if (option->kind == OPTION_CUSTOM) {
        const int32_t place = custom_place(option, options);
        return place < 0 ? option_text(option, options)
                         : phrase("%s", option_choice_label(option_choice(option, place)));
    }
    return option->kind == OPTION_FLAG || choice_count(option) > 0
               ? number_text(option, load_number(option, options), true)
               : option_text(option, options);
}

Phrase option_help_sentence(const Option *option)
{
    if (option_key(option) != option->name)
        /* TRANSLATORS: The help of an option named "--no-...", as "forbid surrender". */
        return phrase(_("Choose no to %s."), _(option->help));
    /* TRANSLATORS: An option's label and its help. */
    return phrase(_("%1$s: %2$s."), _(option->label), _(option->help));
}

void option_write(const Option *option, const Options *options, Buffer *out)
{
    if (option->kind == OPTION_DICE)
        write_dice_list(&options->setup.dice, out);
    else if (option->kind == OPTION_CARDS)
        write_card_list(&options->setup.cards, out);
    else if (option->kind == OPTION_PATH)
        buffer_add(out, "%s", (const char *)options + field_offset(option));
    else
        buffer_add(out, "%s", option_text(option, options).text);
}

/* Goes to the nearest step on that side, from a typed number too, and wraps at the ends. */
static void step_number(const Option *option, int32_t step, Options *options)
{
    const int64_t from = load_number(option, options) * step;
    int64_t nearest = INT64_MAX;
    int64_t first = INT64_MAX;
    for (const char *steps = option->steps; steps != NULL;) {
        Phrase unused;
        option_read(option, list_next(&steps).text, options, &unused);
        const int64_t value = load_number(option, options) * step;
        first = min64(first, value);
        if (value > from)
            nearest = min64(nearest, value);
    }
    store_number(option, (nearest != INT64_MAX ? nearest : first) * step, options);
}

void option_step(const Option *option, int32_t step, Options *options)
{
    if (option->kind == OPTION_FLAG) {
        store_number(option, !load_number(option, options), options);
    } else if (option->kind == OPTION_CHOICE || option->kind == OPTION_PRESET) {
        const int32_t count = choice_count(option);
        int32_t index = 0;
        while (index < count - 1 &&
               option_choice(option, index).value != load_number(option, options))
            index++;
        store_number(option, option_choice(option, ring_step(index, step, count)).value, options);
    } else if (option->kind == OPTION_CUSTOM) {
        const int32_t place = custom_place(option, options);
        const int32_t next = place < 0 ? 0 : ring_step(place, step, choice_count(option));
        option_read(option, option_choice(option, next).name, options, &(Phrase){0});
    } else if (option->kind == OPTION_SEAT_SYSTEMS) {
        step_seat_systems(options->scripts, option_owner(option), step,
                          options_systems(options, option_owner(option)));
    } else if (option->steps != NULL) {
        step_number(option, step, options);
    }
}

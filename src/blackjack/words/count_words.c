/* A way of counting as it is typed, named and told. */
#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/blackjack/counting.h"

#include <ctype.h>
#include <string.h>

/* clang-format off */
const Preset NAMED_COUNTS[] = {
    {"hi-lo",    "Hi-Lo",     "-1,1,1,1,1,1,0,0,0,-1"},
    {"ko",       "KO",        "-1,1,1,1,1,1,1,0,0,-1"},
    {"hi-opt-1", "Hi-Opt I",  "0,0,1,1,1,1,0,0,0,-1"},
    {"hi-opt-2", "Hi-Opt II", "0,1,1,2,2,1,1,0,0,-2"},
    {"zen",      "Zen",       "-1,1,1,2,2,2,1,0,0,-2"},
    {"omega-2",  "Omega II",  "0,1,1,2,2,2,1,0,-1,-2"},
    {"halves",   "Halves",    "-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1"},
    {0}};
/* clang-format on */

/* So that "Hi Lo", "hilo" and "hi-lo" are one name. */
static Phrase without_gaps(const char *name)
{
    Phrase bare = phrase_empty();
    for (; *name != '\0'; name++)
        if (strchr(" -_", *name) == NULL)
            phrase_add(&bare, "%c", *name);
    return bare;
}

/* Books print the halves as ½ and 1½, and people type them as 1/2 and .5. */
static bool read_tag(Phrase item, int16_t *tag)
{
    enum { HUNDREDTHS = 100 / HALVES };
    static const char *const halves[] = {"½", "1/2", ".5"};
    char *const end = item.text + strlen(item.text);
    for (int32_t i = 0; i < COUNT_OF(halves); i++) {
        char *const half = strstr(item.text, halves[i]);
        if (half != NULL && half + strlen(halves[i]) == end) {
            const bool has_digits = half > item.text && isdigit((uint8_t)half[-1]);
            item =
                phrase("%.*s%s.5", (int32_t)(half - item.text), item.text, has_digits ? "" : "0");
            break;
        }
    }
    int64_t hundredths = 0;
    if (typed_hundredths(item.text, &hundredths) != NUMBER_IS_READ ||
        hundredths % HUNDREDTHS != 0 || abs64(hundredths) > INT64_C(100) * LARGEST_TAG)
        return false;
    *tag = (int16_t)(hundredths / HUNDREDTHS);
    return true;
}

static bool read_tags(const char *list, CountingSystem *system, Phrase *error)
{
    CountingSystem read = {0};
    int32_t count = 0;
    bool differ = false;
    for (int16_t tag = 0; list != NULL;) {
        const Phrase item = typed_item_next(&list);
        if (!read_tag(item, &tag))
            return fail_with(error, _("%s is not a tag: give wholes or halves from -10 to 10."),
                             quoted(item.text).text);
        if (++count <= VALUE_TEN)
            read.tags[count] = tag;
        differ |= tag != read.tags[VALUE_ACE];
    }
    if (count != VALUE_TEN)
        return fail_with(error, _("A count has ten tags, for A, 2 to 9 and T, and this has %d."),
                         count);
    if (!differ)
        return fail_with(error,
                         _("These tags are all the same, so they tell no card from another."));
    *system = read;
    return true;
}

bool counting_read(const char *text, void *system, Phrase *error)
{
    Phrase plain = text_plain(text);
    const char *const typed = trim(plain.text);
    Suggestion suggestion = {.typed = typed};
    Phrase names = phrase_empty();
    for (const Preset *named = NAMED_COUNTS; named->name != NULL; named++) {
        if (word_is(without_gaps(typed).text, without_gaps(named->name).text) ||
            word_is(without_gaps(typed).text, without_gaps(named->label).text))
            return read_tags(named->settings, system, error);
        suggestion_consider(&suggestion, named->name);
        phrase_item(&names, named->name);
    }
    if (typed[0] == '\0' || isalpha((uint8_t)typed[0]))
        fail_with(error, _("%1$s is not a count: give %2$s, or ten tags.%3$s"), quoted(text).text,
                  names.text, suggestion_text(&suggestion, "").text);
    else if (read_tags(typed, system, error))
        return true;
    phrase_then(error, phrase(_("Hi-Lo's tags are %s."), NAMED_COUNTS[0].settings).text);
    return false;
}

static Phrase tags_listed(const CountingSystem *system)
{
    Phrase list = phrase_empty();
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        phrase_add(&list, "%s%g", value > VALUE_ACE ? "," : "",
                   (double)system->tags[value] / HALVES);
    return list;
}

/* The table's last row, if it has no name. */
static const Preset *row_of(const CountingSystem *system)
{
    const Phrase tags = tags_listed(system);
    const Preset *named = NAMED_COUNTS;
    while (named->name != NULL && !word_is(tags.text, named->settings))
        named++;
    return named;
}

Phrase counting_write(const void *system)
{
    const char *const name = row_of(system)->name;
    return name != NULL ? phrase("%s", name) : tags_listed(system);
}

const char *counting_name(const CountingSystem *system)
{
    const char *const label = row_of(system)->label;
    return label != NULL ? label : C_("a count with no name", "Custom");
}

Phrase betting_count_name(const CountingSystem *system)
{
    return phrase(tags_of_deck(system) == 0 ? _("%s true count") : _("%s running count"),
                  counting_name(system));
}

Phrase halves_text(int32_t halves)
{
    return phrase("%+g", (double)halves / HALVES);
}

Phrase cards_tagged(const CountingSystem *system, int32_t tag)
{
    Phrase items[VALUE_TEN];
    int32_t count = 0;
    for (int32_t value = 2; value < VALUE_TEN; value++) {
        int32_t last = value;
        while (last + 1 < VALUE_TEN && system->tags[last + 1] == tag)
            last++;
        if (system->tags[value] != tag)
            continue;
        const bool is_run = last > value + 1;
        items[count++] = is_run ? phrase(_("%1$s to %2$s"), grouped(value).text, grouped(last).text)
                                : grouped(value);
        value = is_run ? last : value;
    }
    if (system->tags[VALUE_TEN] == tag)
        items[count++] = phrase("%s", C_("cards", "tens"));
    if (system->tags[VALUE_ACE] == tag)
        items[count++] = phrase("%s", C_("cards", "aces"));
    Phrase cards = phrase_empty();
    for (int32_t i = 0; i < count; i++)
        phrase_list(&cards, items[i].text, i, count, _("and"));
    return cards;
}

Phrase tags_text(const CountingSystem *system)
{
    Phrase text = phrase_empty();
    for (int32_t tag = HALVES * LARGEST_TAG; tag >= -HALVES * LARGEST_TAG; tag--) {
        const Phrase cards = cards_tagged(system, tag);
        if (tag != 0 && !phrase_is_empty(&cards))
            phrase_add(
                &text, "%s%s", phrase_is_empty(&text) ? "" : C_("between two clauses", "; "),
                /* TRANSLATORS: a tag such as +1, and the cards that have it. */
                phrase(C_("a tag", "%1$s for %2$s"), halves_text(tag).text, cards.text).text);
    }
    return text;
}

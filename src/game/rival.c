#include "felt/game/rival.h"

#include "felt/base/record_folder.h"
#include "felt/base/words.h"

#include <stdio.h>

const char *skill_name(Skill skill)
{
    static const char *const names[SKILL_COUNT] = {"person", "cpu:easy", "cpu:normal",
                                                   "cpu:perfect"};
    return names[skill];
}

Skill skill_named(const char *name)
{
    for (Skill skill = SKILL_EASY; skill < SKILL_COUNT; skill++)
        if (word_is(name, skill_name(skill)))
            return skill;
    return SKILL_PERSON;
}

const char *rival_habit_at(const RivalProfile *rival, bool has_chips)
{
    const Phrase *const part = has_chips ? &rival->with_chips : &rival->without_chips;
    return _(phrase_is_empty(part) ? rival->habit_text.text : part->text);
}

static bool read_skill(void *member, Pair pair)
{
    *(Skill *)member = skill_named(phrase("cpu:%s", pair.value).text);
    return *(Skill *)member != SKILL_PERSON;
}

static bool check_rival(const void *record, Phrase *problem)
{
    const RivalProfile *const rival = record;
    return (rival->skill != SKILL_PERSON && !phrase_is_empty(&rival->name) &&
            !phrase_is_empty(&rival->short_name) && !phrase_is_empty(&rival->about) &&
            !phrase_is_empty(&rival->style) && !phrase_is_empty(&rival->habit_text)) ||
           fail_with(problem,
                     "A rival needs the lines name, short, skill, style, about and habit.");
}

static const RecordField FIELDS[] = {
    RECORD_FIELD("name", RivalProfile, name),
    RECORD_FIELD("short", RivalProfile, short_name),
    RECORD_FIELD("style", RivalProfile, style),
    RECORD_FIELD("about", RivalProfile, about),
    RECORD_FIELD("habit", RivalProfile, habit_text),
    RECORD_FIELD("with-chips", RivalProfile, with_chips),
    RECORD_FIELD("without-chips", RivalProfile, without_chips),
    {"skill", read_skill, offsetof(RivalProfile, skill)},
    {"bet", habit_read_bet, offsetof(RivalProfile, habit.bets)},
    {"play", habit_read_play, offsetof(RivalProfile, habit.plays)},
    RECORD_FIELD("late", RivalProfile, habit.late),
    RECORD_FIELD("never-outbet", RivalProfile, habit.is_never_outbet),
    RECORD_FIELD("spots", RivalProfile, habit.spots),
    {0},
};

static void take_name(void *record, const char *name)
{
    RivalProfile *const rival = record;
    snprintf(rival->id, sizeof rival->id, "%.*s", RIVAL_ID_LIMIT, name);
    snprintf(rival->kind, sizeof rival->kind, "cpu:%.*s", RIVAL_ID_LIMIT, name);
}

static const RecordFolder FOLDER = {
    "rivals/", {FIELDS, .check = check_rival}, sizeof(RivalProfile), take_name};

int32_t rival_count(void)
{
    return (int32_t)record_folder_items(&FOLDER)->count;
}

const RivalProfile *rival_at(int32_t index)
{
    return (const RivalProfile *)record_folder_items(&FOLDER)->at + index;
}

const RivalProfile *rival_find(const char *id)
{
    for (int32_t i = 0; i < rival_count(); i++)
        if (word_is(id, rival_at(i)->id))
            return rival_at(i);
    return NULL;
}

/* The rivals: computer players with a name and a habit, each a file of assets/rivals. */
#ifndef FELT_GAME_RIVAL_H
#define FELT_GAME_RIVAL_H

#include "felt/game/habit.h"

typedef enum Skill { SKILL_PERSON, SKILL_EASY, SKILL_NORMAL, SKILL_PERFECT, SKILL_COUNT } Skill;

enum { RIVAL_ID_LIMIT = 31 };

/* Its words are in English, and go through _() to be shown. */
typedef struct RivalProfile {
    char id[RIVAL_ID_LIMIT + 1];   /* The file's name: "moss". */
    char kind[RIVAL_ID_LIMIT + 5]; /* As --players has it: "cpu:moss". */
    Phrase name;
    Phrase short_name;
    Phrase style; /* The habit in a word of at most 8 columns. */
    Phrase about;
    Phrase habit_text;
    Phrase with_chips; /* The part of that which shows at each kind of table. */
    Phrase without_chips;
    Skill skill; /* It decides whatever the habit does not. */
    Habit habit;
} RivalProfile;

/* Translated. */
const char *rival_habit_at(const RivalProfile *rival, bool has_chips);

/* "cpu:easy" and so on; "person" for a person. */
const char *skill_name(Skill skill);
/* The other way round. SKILL_PERSON for a name that is no skill's. */
Skill skill_named(const char *name);

/* The first call of these reads the files, and is for the main thread. */
int32_t rival_count(void);
const RivalProfile *rival_at(int32_t index);
const RivalProfile *rival_find(const char *id); /* NULL if there is none. */

#endif

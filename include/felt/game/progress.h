/* What a player has learnt: how each lesson, drill and hand has gone. */
#ifndef FELT_GAME_PROGRESS_H
#define FELT_GAME_PROGRESS_H

#include "felt/game/advice.h"

#define MOST_TRIES INT64_C(1000000000000)

typedef enum TopicKind { TOPIC_LESSON, TOPIC_DRILL, TOPIC_HAND, TOPIC_KIND_COUNT } TopicKind;

typedef struct Topic {
    TopicKind kind;
    char key[TOPIC_KEY_SIZE];
    int64_t tries;
    int64_t misses;
    int64_t streak; /* Of right answers, up to now. */
} Topic;

typedef struct Topics {
    Topic *at;
    size_t count;
    size_t capacity;
} Topics;

typedef struct Progress {
    Phrase name;
    bool is_kept;
    Topics topics;
    Topics unsaved; /* A try each. */
    Phrase problem; /* What the player has yet to be told. */
    bool has_told;
} Progress;

/* NULL if it is not there. */
Topic *topics_find(const Topics *topics, TopicKind kind, const char *key);
Topic *topics_add(Topics *topics, TopicKind kind, const char *key);
void topics_count_try(Topics *topics, TopicKind kind, const char *key, bool is_right);

/* All zero for one that has not been tried. */
Topic progress_of(const Progress *progress, TopicKind kind, const char *key);

void progress_note(Progress *progress, TopicKind kind, const char *key, bool is_right);

#endif

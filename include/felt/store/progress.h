/* What each player has learnt. docs/files.md describes the file. */
#ifndef FELT_STORE_PROGRESS_H
#define FELT_STORE_PROGRESS_H

#include "felt/game/advice.h"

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

/* A file that cannot be read is named in `problem`, and is never written. With `is_kept` false the
 * file is read and not written. */
Progress progress_open(const char *name, bool is_kept);
void progress_close(Progress *progress);

/* All zero for one that has not been tried. */
Topic progress_of(const Progress *progress, TopicKind kind, const char *key);

void progress_note(Progress *progress, TopicKind kind, const char *key, bool is_right);

/* Adds the unsaved tries to the file as it now is, so that two copies of felt lose none. If that
 * fails, they wait for the next call. */
void progress_save(Progress *progress);

/* Once; usually nothing. */
Phrase progress_take_problem(Progress *progress);

#endif

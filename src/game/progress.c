#include "felt/game/progress.h"

#include <stdio.h>
#include <string.h>

Topic *topics_find(const Topics *topics, TopicKind kind, const char *key)
{
    for (size_t i = 0; i < topics->count; i++)
        if (topics->at[i].kind == kind && strcmp(topics->at[i].key, key) == 0)
            return &topics->at[i];
    return NULL;
}

Topic *topics_add(Topics *topics, TopicKind kind, const char *key)
{
    topics->at = grow(topics->at, &topics->capacity, topics->count + 1, sizeof(Topic));
    Topic *const topic = &topics->at[topics->count++];
    *topic = (Topic){.kind = kind};
    snprintf(topic->key, sizeof topic->key, "%s", key);
    return topic;
}

void topics_count_try(Topics *topics, TopicKind kind, const char *key, bool is_right)
{
    Topic *const found = topics_find(topics, kind, key);
    Topic *const topic = found != NULL ? found : topics_add(topics, kind, key);
    topic->tries = min64(topic->tries + 1, MOST_TRIES);
    topic->misses = min64(topic->misses + !is_right, topic->tries);
    topic->streak = is_right ? min64(topic->streak + 1, topic->tries) : 0;
}

Topic progress_of(const Progress *progress, TopicKind kind, const char *key)
{
    const Topic *const topic = topics_find(&progress->topics, kind, key);
    return topic != NULL ? *topic : (Topic){0};
}

void progress_note(Progress *progress, TopicKind kind, const char *key, bool is_right)
{
    topics_count_try(&progress->topics, kind, key, is_right);
    if (progress->is_kept)
        topics_add(&progress->unsaved, kind, key)->streak = is_right;
}

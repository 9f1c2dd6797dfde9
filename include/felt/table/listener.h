/* Hears each accepted action, the table's own included, with its events. */
#ifndef FELT_TABLE_LISTENER_H
#define FELT_TABLE_LISTENER_H

#include "felt/game/game.h"

typedef struct Listener {
    void (*hear)(void *context, Action action, const Events *events);
    void *context;
} Listener;

static inline void listener_tell(Listener listener, Action action, const Events *events)
{
    if (listener.hear != NULL)
        listener.hear(listener.context, action, events);
}

#endif

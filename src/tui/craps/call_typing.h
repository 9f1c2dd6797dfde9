/* A call being typed, with its completion and history. It draws nothing. */
#ifndef FELT_TUI_CRAPS_CALL_TYPING_H
#define FELT_TUI_CRAPS_CALL_TYPING_H

#include "felt/craps/reading.h"
#include "tui/kit/field.h"

enum { CALLS_REMEMBERED = 50, NO_COMPLETION = -1 };

/* The latest first, and none twice. */
typedef struct CallHistory {
    Phrase at[CALLS_REMEMBERED];
    int32_t count;
} CallHistory;

typedef struct CallTyping {
    Field field;
    Completions choices; /* For the last word, as it was typed. */
    int32_t chosen;      /* The one that Tab has put in its place, or NO_COMPLETION. */
    bool lists_choices;  /* From a Tab that left several, until the next change. */
    int32_t recalled;    /* How far back in the history it is; 0 for the draft. */
    Phrase draft;
} CallTyping;

void call_history_add(CallHistory *history, const char *call);

void call_typing_begin(CallTyping *typing, const CrapsRules *rules);

/* Text, Backspace, Tab, the arrows, Home and End. */
void call_typing_press(CallTyping *typing, Key key, const CallHistory *history,
                       const CrapsRules *rules);

/* Ends the last word with one of the choices. */
void call_typing_choose(CallTyping *typing, int32_t choice, const CrapsRules *rules);

/* Whether the last word is only the start of one that is known. */
bool call_typing_is_mid_word(const CallTyping *typing);

#endif

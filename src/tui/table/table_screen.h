/* The screen of a table being played. Its keys are in table_keys.c, its buttons in table_buttons.c,
 * and its looks in table_draw.c. */
#ifndef FELT_TUI_TABLE_TABLE_SCREEN_H
#define FELT_TUI_TABLE_TABLE_SCREEN_H

#include "felt/base/worker.h"
#include "felt/learn/lesson.h"
#include "playback.h"
#include "screens.h"
#include "tui/kit/field.h"
#include "tui/kit/page.h"
#include "visit.h"

typedef struct Coach {
    Advice advice;
    bool has_advice;
    uint64_t advised_at; /* One more than the number of actions then. */
    Tally tally;         /* As it was when all had been shown. */
    Worker *worker;      /* Works out `outlook`, with `memory`. */
    void *memory;
    Phrase outlook; /* What the count means just now. */
} Coach;

/* What the player can have seen, by which intent.c judges a press. */
typedef struct Sight {
    int64_t stilled_at; /* When the dice, the cards or the computer last stopped. */
    int64_t passed_at;  /* When the turn went from one person to another; 0 if it did not. */
    int32_t mover;      /* Whose decision came last, or NO_SEAT. */
    int32_t ignored_ms; /* How long this run of one key has been ignored for. */
    bool moving;
    bool committed; /* The last press did what cannot be undone. */
    bool pressed;   /* Anything, since sitting down. */
} Sight;

typedef struct RecapTurn {
    uint64_t ended_at;    /* The number of actions when a match was last seen to end. */
    int64_t due;          /* When its recap comes; NEVER once it has. */
    int64_t strays_until; /* A press before then was meant for the game. */
    List page;
} RecapTurn;

typedef enum Reading { READING_AFTER_PAINT, READING_DUE, READING_DONE } Reading;

typedef struct Tutor {
    Lesson *lesson;    /* NULL in a game. */
    bool has_pointed;  /* To this step's move. */
    bool is_on_board;  /* That move is. */
    bool hides_focus;  /* It would seem to answer the question. */
    const char *aside; /* On the last press, for the title; or NULL. */
} Tutor;

struct TableScreen {
    Screen screen;
    Session *session;
    SetUpChanger change_set_up;
    Playback playback;
    bool on_board;        /* The highlight is there, rather than on a button. */
    bool lends_highlight; /* To a screen that the view has put over the table. */
    bool shows_recap;
    RecapTurn recap;
    GroupRecord earlier;
    Reading earlier_reading;
    bool tells_news; /* Since a hotkey's move, until the highlight moves. */
    Buttons offered;
    int32_t button_columns; /* The room that they were fitted to. */
    int32_t offered_to;
    uint64_t offered_at; /* One more than the number of actions then. */
    int32_t pointed_at;
    Sight sight;
    Peek peek;
    int64_t peek_due;     /* When its stage ends. */
    int64_t computer_due; /* NEVER unless the computer is taking its moment. */
    int64_t rest_due;
    uint64_t rested_at; /* The number of actions then. */
    Phrase note;
    Tone note_ink;
    Visit visit;
    Coach coach;
    Tutor tutor;
    bool is_new_here; /* Until the first key. */
    Field amount;
    Phrase amount_question;
};

TableScreen *table_open_screen(App *app, const View *view, Session *session);

Scene table_scene(const TableScreen *table);

/* Whether a person is being waited for, rather than the animation or the computer. */
bool table_is_waiting(const TableScreen *table);

/* Whether this hotkey has anything to do just now. */
bool table_offers(const TableScreen *table, Hotkey hotkey);

void table_say(TableScreen *table, Tone ink, const char *text);
void table_act(TableScreen *table, Action action);

/* A move that was chosen on a screen over the table, whose key must not count again here. */
void table_act_from_above(TableScreen *table, Action action);

/* For the question that is now being asked. */
void table_offer_buttons(TableScreen *table);

/* Offers the buttons afresh if their row is not as wide as it was. */
void table_fit_buttons(TableScreen *table, int32_t columns);

/* Shows what is left to show, and lets the computer make the moves that need no thought. */
void table_catch_up(TableScreen *table);

void table_draw(Screen *screen, const Frame *frame);
void table_press(Screen *screen, Press press);

#endif

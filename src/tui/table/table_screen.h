/* The screen of a table being played. Its parts are declared here from the lowest up, and each uses
 * only those before it. */
#ifndef FELT_TUI_TABLE_TABLE_SCREEN_H
#define FELT_TUI_TABLE_TABLE_SCREEN_H

#include "felt/base/worker.h"
#include "felt/learn/lesson.h"
#include "felt/session/watch.h"
#include "felt/statistics/trophy_watch.h"
#include "playback.h"
#include "screens.h"
#include "tui/kit/field.h"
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
typedef struct KeyTiming {
    int64_t stilled_at; /* When the dice, the cards or the computer last stopped. */
    int64_t passed_at;  /* When the turn went from one person to another; 0 if it did not. */
    int32_t mover;      /* Whose decision came last, or NO_SEAT. */
    int32_t ignored_ms; /* How long this run of one key has been ignored for. */
    bool moving;
    bool committed; /* The last press did what cannot be undone. */
    bool pressed;   /* Anything, since sitting down. */
} KeyTiming;

typedef struct RecapState {
    uint64_t ended_at;    /* The number of actions when a match was last seen to end. */
    int64_t due;          /* When its recap comes; NEVER once it has. */
    int64_t strays_until; /* A press before then was meant for the game. */
    List page;
    bool shows_figures;
} RecapState;

typedef enum RecordLoading { LOADING_AFTER_PAINT, LOADING_DUE, LOADING_DONE } RecordLoading;

typedef struct Tutor {
    Lesson *lesson;    /* NULL in a game. */
    bool has_pointed;  /* To this step's move. */
    bool is_on_board;  /* That move is. */
    bool hides_focus;  /* It would seem to answer the question. */
    const char *aside; /* On the last press, for the title; or NULL. */
    TableOpener opener;
} Tutor;

typedef struct Watching {
    Watch watch;
    int64_t began_at;
    bool is_on;
    bool closes_table; /* When a key stops it. */
} Watching;

struct TableScreen {
    Screen screen;
    Session *session;
    SetUpChanger change_set_up;
    bool is_challenge;  /* Then the session is borrowed, and there is a venue. */
    bool is_restricted; /* Even once the session is over, which is before that has been shown. */
    Venue venue;
    CoachSetting *coach_setting; /* The player's, or in a challenge the next member. */
    CoachSetting challenge_coach;
    Playback playback;
    Bindings hotkeys;     /* Those that work at this table. */
    bool on_board;        /* The highlight is there, rather than on a button. */
    bool is_under_screen; /* One of the view's own, which then has the highlight. */
    bool shows_recap;
    RecapState recap;
    GroupRecord earlier;
    RecordLoading earlier_loading;
    bool tells_news; /* Since a hotkey's move, until the highlight moves. */
    Buttons offered;
    int32_t button_columns; /* The room that they were fitted to. */
    int32_t offered_to;
    uint64_t offered_at; /* One more than the number of actions then. */
    int32_t pointed_at;
    KeyTiming timing;
    Peek peek;
    int64_t peek_due;     /* When its stage ends. */
    int64_t computer_due; /* NEVER unless the computer is taking its moment. */
    bool computer_thinks; /* On another thread, and is asked again when due. */
    int64_t save_due;
    TrophyWatch *trophies;
    uint64_t trophies_at; /* The number of actions when they were last checked. */
    uint64_t saved_at;    /* The number of actions then. */
    Watching watching;
    Phrase note;
    Tone note_ink;
    Visit visit;
    Coach coach;
    Tutor tutor;
    bool is_new_here; /* Until the first key. */
    Field amount;
    Phrase amount_question;
};

/* Whether the move cannot be taken back. */
static inline bool verb_is_final(Verb verb)
{
    return verb != VERB_SEAT && verb < VERB_BET;
}

/* table_state.c */

Scene table_scene(const TableScreen *table);

/* Whether a person is being waited for, rather than the animation or the computer. */
bool table_is_waiting(const TableScreen *table);

bool table_tournament_is_over(const TableScreen *table);

/* At a tournament, the keys of the game and those of its finish take turns. */
bool table_is_time_for(const TableScreen *table, Hotkey hotkey);

/* Why a challenge never offers this hotkey; else NULL. */
const char *table_withholds(const TableScreen *table, Hotkey hotkey);

/* Whether this hotkey has anything to do just now. */
bool table_offers(const TableScreen *table, Hotkey hotkey);

void table_say(TableScreen *table, Tone ink, const char *text);
void table_note_move(KeyTiming *timing, Action action);

/* For the question that is now being asked. */
void table_offer_buttons(TableScreen *table);

/* Offers the buttons afresh if their row is not as wide as it was. */
void table_fit_buttons(TableScreen *table, int32_t columns);

void peek_begin(TableScreen *table);

/* Returns when it next changes, or NEVER. */
int64_t peek_advance(TableScreen *table, int64_t now);

/* Returns whether there was one to end. */
bool peek_end(TableScreen *table);

/* coach.c */

/* Brings the advice up to date, once the table is waiting for a person. */
void coach_prepare(TableScreen *table);

/* Goes on to the next of the coach's three settings. */
void coach_switch(TableScreen *table);

/* The choices, with their values or their chances. */
void draw_advice(const Playback *playback, const Advice *advice, Panel *panel);

/* Draws the panel's section. Returns the sentence if it found no room there. */
Phrase coach_draw(const TableScreen *table, Panel *panel);

/* Takes in what has been worked out in the background. Returns when to look again. */
int64_t coach_wake(TableScreen *table, int64_t now);
void coach_close(TableScreen *table);

void coach_check_count(TableScreen *table);

/* `check` is the hotkey that shows a hidden count. */
void coach_switch_count(TableScreen *table, Hotkey check);

/* tutor.c */

/* Plays the move if it is the step's, and else explains. */
void tutor_judge(TableScreen *table, Action action);
void tutor_go_on(TableScreen *table);

/* Once the table is still: puts the highlight on the move that is to be shown. */
void tutor_point(TableScreen *table);

/* At this table; -1 after the last. */
int32_t tutor_next_lesson(const TableScreen *table);

/* The title, the lights and the prompt. */
void tutor_draw(const TableScreen *table, const Scene *scene, const Frame *frame);

/* table_recap.c */

/* For when all has been shown. Returns when it next has something to do, or NEVER. */
int64_t recap_wake(TableScreen *table, int64_t now);

/* False for a press that is the table's. */
bool recap_takes_press(TableScreen *table, Press press);

/* table_watch.c */

void watching_begin(TableScreen *table);

/* Once all has been shown and the computer has bet: rolls if it is time to. Returns when to come
 * back, which is NEVER if the watching has had to stop. */
int64_t watching_roll_on(TableScreen *table, int64_t now);

/* False unless the dice are being watched. */
bool watching_takes_press(TableScreen *table, Press press);

/* table_play.c */

void table_act(TableScreen *table, Action action);

/* A move that was chosen on a screen over the table, whose key must not count again here. */
void table_act_from_above(TableScreen *table, Action action);

int64_t table_wake(Screen *screen, int64_t now);

/* Shows what is left to show, and lets the computer make the moves that need no thought. */
void table_catch_up(TableScreen *table);

/* table_draw.c and table_screen.c */

void table_draw(Screen *screen, const Frame *frame);
void table_press(Screen *screen, Press press);

#endif

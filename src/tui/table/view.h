/* A view draws one kind of table. It sees only the state that has been shown so far, so it cannot
 * give away a card or a roll that is still in the air. */
#ifndef FELT_TUI_TABLE_VIEW_H
#define FELT_TUI_TABLE_VIEW_H

#include "felt/game/bank.h"
#include "felt/game/drill.h"
#include "felt/store/rivalry.h"
#include "felt/table/tally.h"
#include "log.h"
#include "tui/kit/buttons.h"

typedef enum Stage {
    STAGE_STILL,
    STAGE_FLIGHT,  /* The action is on its way, and the state is from before it. */
    STAGE_LANDING, /* The action has landed, and things are moving into place. */
} Stage;

typedef struct Motion {
    Stage stage;
    Action action;
    double progress;
    double notice; /* From 0 to 1 while a tournament's banner is up, after all has landed. */
    const Events *events;
    const void *other_state; /* After the action in flight; before the one that has landed. */
} Motion;

/* A look at a face-down card, with someone else at the screen. */
typedef enum PeekStage { PEEK_NONE, PEEK_WARNING, PEEK_LIFTED } PeekStage;

typedef struct Peek {
    PeekStage stage;
    Card card; /* Only while it is lifted. */
} Peek;

typedef struct Scene {
    const Setup *setup;
    const void *state;
    const void *seen; /* The same, concealed. */
    Motion motion;
    Peek peek;
    const Log *log;
    const Tally *tally;
    const struct Reactions *reactions;
    bool shows_remarks;
    const char *title;          /* In the place of the game's; or NULL. */
    const GroupRecord *earlier; /* What these players brought to the table; NULL if not known. */
    const void *recap;          /* The game's own, while it is in the felt's place; else NULL. */
    List *recap_page;           /* The part of the recap's list that is in view. */
    bool shows_figures;         /* Of the recap, in the place of its story. */
    int32_t coach_rows;         /* Of the panel, which the leaderboard leaves free. */
    Voice voice;
    void *memory;  /* The view's own. */
    bool watching; /* Nothing can be chosen: a replay, or dice that roll by themselves. */
    bool is_replay;
    bool board_focus; /* The highlight is on the board, not on the buttons. */
} Scene;

typedef struct TableScreen TableScreen;
typedef struct View View;

/* What a view wants done about a key. */
typedef enum RequestKind {
    REQUEST_NOTHING,
    REQUEST_ACTION,
    REQUEST_EVERYONE, /* The action, for each person who can make it. */
    REQUEST_NOTE,     /* Say `text`. */
    REQUEST_AMOUNT,   /* Ask `text`, and take a typed amount. */
    REQUEST_BOARD,    /* Move the highlight there. */
    REQUEST_BUTTONS,
    REQUEST_SCREEN, /* Have `open` put a screen of the view's own over the table. */
} RequestKind;

typedef struct Request {
    RequestKind kind;
    Action action;
    Phrase text;   /* With an action, it is said if that is accepted. */
    bool to_board; /* The highlight goes there too. */
    void (*open)(TableScreen *table);
    Action (*action_for)(const Scene *scene, int32_t seat); /* If it differs for everyone. */
} Request;

/* The betting systems at this table, for a REQUEST_SCREEN. */
void open_system_menu(TableScreen *table);

static inline Request request_action(Action action)
{
    return (Request){.kind = REQUEST_ACTION, .action = action};
}

static inline Request request_note(const char *text)
{
    return (Request){.kind = REQUEST_NOTE, .text = phrase("%s", text)};
}

/* The two lines of the prompt. */
typedef struct Explanation {
    Phrase first;
    Phrase second;
} Explanation;

/* What could go wrong in the decision at hand, going only by what the screen shows. */
typedef struct Caution {
    Hotkey harmless; /* Where the highlight starts; HOTKEY_NONE for the first button. */
    Hotkey may_stay; /* The one button that keeps the highlight from move to move. */
    VerbSet risky;   /* What could throw the hand away, were it the last player's key. */
    VerbSet rash;    /* What is a slip at any time, unless the coach would do it. */
    Phrase holding;  /* "20", or nothing if that is a secret. */
    /* What to ask `name` about a risky move, or else about a rash one. */
    Phrase (*question)(Verb verb, bool is_risky, const char *name, const Phrase *holding);
} Caution;

/* A kind of moment that a replay can jump to. */
typedef struct Landmark {
    Hotkey back;
    Hotkey on;
    const char *(*label)(void);
    bool (*is_at)(Action action, const Events *events);
} Landmark;

/* Starts a game that the lobby does not remember. False, with the reason, if it cannot. */
typedef bool TableStarter(App *app, const Game *game, const Options *options, Phrase *error);

/* A page of a table's own, under Learn. It is given the options that the lobby offers. */
typedef struct LearnPage {
    const char *title; /* These two are N_() strings. */
    const char *blurb;
    void (*open)(App *app, const View *view, const Options *options, TableStarter *start);
} LearnPage;

/* A view needs only its game, label, buttons, draw_board and draw_panel. */
struct View {
    const Game *game;
    uint32_t own_places;      /* Of the game's own places for hotkeys, those at this table. */
    const char *label;        /* In the lobby. */
    const char *resume_label; /* With a %s for how the game stands. */
    const char *blurb;
    const char *solo_label; /* Of a second lobby entry, against the computer; or NULL. */
    const char *solo_blurb;
    const Hotkey *buttons; /* Shown while their moves are legal. Ends with HOTKEY_NONE. */
    /* Those that go into the menu, in this order, while the row is too long. */
    const Hotkey *spare_buttons;

    bool has_own_rail; /* Then it is given the whole window, bare, and has no caption. */
    void (*draw_board)(const Scene *scene, Canvas board);
    void (*draw_recap)(const Scene *scene, Canvas board); /* Its figures. */
    void (*draw_panel)(const Scene *scene, Panel *panel);
    void (*fill_panel)(const Scene *scene, Panel *panel); /* The rows that the coach has left. */
    void (*draw_picture)(Canvas canvas);   /* For the lobby, in the middle of the canvas. */
    void (*draw_poster)(Canvas canvas);    /* The same, for screens that belong to no table. */
    Phrase (*status)(const Scene *scene);  /* For the title. */
    Phrase (*caption)(const Scene *scene); /* For the near rail. */
    /* May give nothing. What the latest move or roll came to, in a few words, which
     * lead the message line and are never overwritten by the coach: "Seven out: -$52 on 8 bets." */
    Phrase (*headline)(const Scene *scene);

    /* How long this stage of the scene's motion takes at normal speed, in milliseconds. */
    int32_t (*duration)(const Scene *scene);

    /* False between decisions. */
    bool (*caution)(const Scene *scene, Caution *caution);
    /* The button to highlight, where the one that the caution gives is wrong after all. */
    Hotkey (*vet_highlight)(const TableScreen *table, Hotkey hotkey);
    /* Does a hotkey that only shows something, even while the computer thinks. False for others. */
    bool (*look)(TableScreen *table, Hotkey hotkey);
    /* May give nothing. What to say of a key that does nothing here. */
    Phrase (*explain_key)(const TableScreen *table, Key key);

    bool advice_is_percent;    /* The coach weighs bets, and not moves. */
    const Landmark *landmarks; /* Up to eight, and then one with no label. */

    /* May give nothing. A button's words, where the usual ones would say too little. */
    Phrase (*button_label)(const Scene *scene, Hotkey hotkey);

    /* For tables with betting. */
    size_t memory_size;
    void (*begin)(const Scene *scene);
    void (*settle)(const Scene *scene);     /* All has been shown, and a person is waited for. */
    Phrase (*question)(const Scene *scene); /* In the place of the game's prompt, if not empty. */
    Request (*perform)(const Scene *scene, Hotkey hotkey); /* What is not a plain move. */
    VerbSet performed; /* The plain moves that go to `perform` too. */
    bool (*offers)(const Scene *scene, Hotkey hotkey); /* False to withhold a hotkey just now. */
    Phrase (*reminder)(const Scene *scene);            /* It stands out in the caption's place. */
    Phrase (*commentary)(const Scene *scene, int32_t columns); /* It takes that place quietly. */
    Action (*amount_action)(const Scene *scene, Money amount);
    /* Gets clicks, and Up and Down. With `explain` the board can hold the highlight too, and then
     * gets every arrow and Enter, and right clicks and pointing at its targets. */
    Request (*steer)(const Scene *scene, Press press);
    Explanation (*explain)(const Scene *scene);

    /* For tournaments, where the leaderboard takes the place of `draw_panel`. */
    const Bank *(*bank)(const void *state);
    /* The view's own part of that panel, such as what each outcome would mean. The leaderboard
     * shrinks to leave it the rows that it asks for, if it can. Both may be NULL. */
    int32_t (*outcome_rows)(const Scene *scene);
    void (*draw_outcomes)(const Scene *scene, Panel *panel);
    /* One cell, before a name on the leaderboard. */
    void (*draw_seat_mark)(const Scene *scene, Canvas canvas, int32_t row, int32_t column,
                           int32_t seat);
    bool (*draw_rail)(const Scene *scene, Canvas rail); /* False to leave it to the caption. */
    /* A move that is made for the people unasked, once no computer is to move. */
    bool (*follows)(const Scene *scene, Action *action);

    /* For lessons and drills. */
    const char *when_lessons_open; /* A sentence. NULL at a table that has none. */
    Hotkey typing_key;             /* For a move that has neither a button nor a spot. */
    Hotkey chart_key;              /* Which a lesson may mention. */
    /* By that key, in Learn. */
    void (*open_progress)(App *app, const Setup *setup, const Progress *progress);
    void (*open_drill)(App *app, const View *view, Drill *drill); /* In place of the usual one. */
    const LearnPage *page;
    /* Puts the board's highlight where this move is made, if it is made there. */
    bool (*point_out)(const Scene *scene, Action move);
    void (*draw_lights)(const Scene *scene, Action move, Canvas board);

    /* The table's own account of a visit, which starts zeroed. */
    size_t ledger_size;
    bool (*is_mid_round)(const void *state); /* Where results may come before a round ends. */
    void (*note_visit)(void *ledger, const void *state, const Events *events);
    void (*draw_visit)(const void *ledger, const void *state, int32_t seat, Canvas canvas);
};

static inline uint32_t view_places(const View *view, const Setup *setup)
{
    return PLACE_TABLE | view->own_places | (game_has(view->game, TRAIT_MATCH) ? PLACE_MATCH : 0U) |
           (game_has(view->game, TRAIT_CHIPS) ? PLACE_BETTING : 0U) |
           (setup->tournament > 0 ? PLACE_FINISH : 0U);
}

/* What one of a view's optional members says; nothing if it is left out. */
static inline Phrase scene_words(const Scene *scene, Phrase (*member)(const Scene *scene))
{
    return member != NULL ? member(scene) : phrase_empty();
}

static inline bool scene_in_flight(const Scene *scene, Verb verb)
{
    return scene->motion.stage == STAGE_FLIGHT && scene->motion.action.verb == verb;
}

static inline bool scene_landing(const Scene *scene, Verb verb)
{
    return scene->motion.stage == STAGE_LANDING && scene->motion.action.verb == verb;
}

static inline const char *scene_name(const Scene *scene, int32_t seat)
{
    return voice_name(&scene->voice, seat);
}

static inline Phrase seed_text(const Setup *setup)
{
    return phrase(_("seed %s"), phrase("%" PRIu64, setup->seed).text);
}

/* Usual lengths of motions, in milliseconds. */
enum { THROW_MS = 1300, CARD_MS = 240, SHUFFLE_MS = 700, TURN_OVER_MS = 220 };

#endif

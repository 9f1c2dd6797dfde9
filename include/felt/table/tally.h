/* The running results of one game, counted from its events. */
#ifndef FELT_TABLE_TALLY_H
#define FELT_TABLE_TALLY_H

#include "felt/game/event.h"

#define LARGEST_TALLY (INT64_C(1) << 61)

typedef struct SeatTally {
    int64_t won; /* Rounds, games, hands or bets, as the table has them. */
    int64_t lost;
    int64_t tied;
    int64_t matches_won;
    int64_t matches_lost;
    int64_t matches_drawn;
    int64_t streak; /* Wins in a row, or losses in a row as a negative number. */
    int64_t best_streak;
    int64_t worst_streak;
    Money net;
    Money wagered; /* On the bets that were decided. */
    int64_t rebuys;
    int64_t decisions; /* That the coach has graded. */
    int64_t mistakes;
    int64_t mistake_cost;    /* See COST_SCALE. */
    int64_t first_right_run; /* Right decisions before the first mistake, and since the last. */
    int64_t right_run;
    int64_t best_right_run;
    int64_t longest_hand; /* As the shooter, in rolls. */
    int64_t most_points;  /* Made in one hand. */
    int64_t hard_points;  /* Made with a pair. */
    int64_t five_card_21s;
    int64_t triple_sevens;
} SeatTally;

/* The cards of a seat's present hand, as far as anybody can see them. */
typedef struct CardCount {
    int32_t hand; /* As in an Event. */
    int32_t cards;
    int32_t sevens;
    int32_t first_rank;
    bool has_hidden;
} CardCount;

enum { MAX_LOGGED_MATCHES = 500 };

/* The matches in the order played, as far as there is room. */
typedef struct MatchLog {
    uint8_t leaders[MAX_LOGGED_MATCHES]; /* A bit for the winner, or for each seat that drew. */
    int32_t count;
} MatchLog;

typedef struct Tally {
    MatchLog matches;
    SeatTally seats[MAX_SEATS];
    int64_t rolls[HIGHEST_TOTAL + 1];
    int64_t shooter_rolls; /* Of the present hand. */
    int64_t shooter_points;
    CardCount held[MAX_SEATS];
} Tally;

void tally_add(Tally *tally, int32_t seat_count, const Events *events);

/* A cost below 0 is a mistake that adds nothing to the sum. */
void tally_grade(SeatTally *tally, int64_t cost);

/* Counts a match for the seat. `leaders` is as in a MatchLog. */
void tally_match(SeatTally *tally, int32_t seat, uint32_t leaders);
int64_t tally_match_count(const SeatTally *tally);

/* The matches that none of these seats won. One that finished behind a draw counts it as lost. */
int64_t matches_without_winner(const SeatTally *seats, int32_t seat_count);
int64_t tally_roll_count(const int64_t rolls[HIGHEST_TOTAL + 1]);

/* The members of SeatTally by name, for files, JSON and sums. Ends with a NULL name. */
typedef struct TallyField {
    const char *name;
    size_t offset;
    bool is_record;   /* Over several games the highest counts, not the sum. */
    bool is_for_page; /* Only the player's page reports it. */
} TallyField;

extern const TallyField TALLY_FIELDS[];

int64_t tally_get(const SeatTally *tally, const TallyField *field);
void tally_set(SeatTally *tally, const TallyField *field, int64_t value);
void tally_merge(SeatTally *sum, const SeatTally *more);

#endif

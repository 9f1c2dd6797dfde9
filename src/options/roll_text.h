/* The rolls on one line of a file. Since 11 may be two faces or a total, each line is read both
 * ways, and the whole file decides between them. */
#ifndef FELT_OPTIONS_ROLL_TEXT_H
#define FELT_OPTIONS_ROLL_TEXT_H

#include "felt/game/pieces.h"

typedef enum RollWay { AS_FACES, AS_TOTALS, ROLL_WAYS } RollWay;

/* Is told of each roll, and of each thing that is none. A value is as for dice_outcome, or a total.
 */
typedef struct RollSink {
    void (*take)(void *context, RollWay way, int32_t value);
    void (*refuse)(void *context, RollWay way, const char *text, size_t length);
    void (*disagree)(void *context, Dice dice, const char *total);
    void *context;
    bool has_parted_faces; /* As "3 4", which could be two totals. */
} RollSink;

/* Any number of rolls, with no header. */
void read_roll_list(const char *line, RollSink *sink);

enum { NO_COLUMN = -1 };

typedef struct RollColumns {
    char separator; /* A space stands for any blanks. */
    int32_t count;
    int32_t first; /* These are columns, or NO_COLUMN. */
    int32_t second;
    int32_t both;
    int32_t total;
    int32_t roll; /* It may have the rolls, or only number them. */
} RollColumns;

/* False if the line names no column of rolls. */
bool read_roll_header(const char *line, RollColumns *columns);

/* Both may change the line. The first row shows what the column called "roll" has. */
void settle_roll_columns(char *first_row, RollColumns *columns);
void read_roll_row(char *line, const RollColumns *columns, RollSink *sink);

#endif

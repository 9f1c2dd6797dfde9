/* The one reader of records: small texts of "name = value" lines, which felt either stores or ships
 * in assets/. A kind of record is a struct, and a RecordFormat that lists the struct's lines. */
#ifndef FELT_BASE_RECORD_H
#define FELT_BASE_RECORD_H

#include "felt/base/reader.h"

typedef struct Pair {
    char *name;
    char *value; /* NULL for a name alone. */
} Pair;

/* Splits `line` in place. False for a blank line or a comment. */
bool pair_split(char *line, Pair *pair);

/* Reads a line into `member`. A name alone comes with an empty value. False for a bad line. */
typedef bool RecordFieldReader(void *member, Pair pair);

/* A table of fields ends with a NULL name. That row's reader, if any, takes all other lines. */
typedef struct RecordField {
    const char *name;
    RecordFieldReader *read;
    size_t offset; /* Of the member in the record. With 0, the reader gets the whole record. */
} RecordField;

/* For a Phrase, an int64_t from 0 to 2^61, and a bool: "yes", "no", or the name alone. */
RecordFieldReader record_text, record_number, record_flag;

/* A row that takes one of those three by the member's type. */
#define RECORD_FIELD(name, Type, member)                                                           \
    {                                                                                              \
        name,                                                                                      \
            _Generic(((Type *)NULL)->member, Phrase                                                \
                     : record_text, int64_t                                                        \
                     : record_number, bool                                                         \
                     : record_flag),                                                               \
            offsetof(Type, member)                                                                 \
    }

/* The items of a record that holds a list. `at` is released with free(). */
typedef struct RecordItems {
    void *at;
    size_t count;
    size_t capacity;
} RecordItems;

/* The new item is zeroed. */
void *record_items_add(RecordItems *items, size_t item_size);

typedef struct RecordFormat {
    const RecordField *fields;
    const char *last_line; /* The name at which reading stops. NULL reads to the end of the text. */

    /* The rest is optional. A stored record opens with a line such as "felt-lobby 1". */
    const char *first_word;
    int32_t version;
    const char *if_foreign; /* What to say of a text that does not, marked with N_(). */
    const char *if_damaged; /* What to say of a bad line, if not that it makes no sense. */
    int64_t size_limit;     /* Of its file. */

    /* A line of the first of these fields starts an item, and the others fill it in. */
    const RecordField *item_fields;
    size_t item_size;
    size_t items_offset; /* Of the record's RecordItems. */

    /* With this, a bad line is handed over and costs only itself. */
    void (*skip)(void *record, const char *name, const Phrase *problem);

    /* Judges the record once all its lines are read. */
    bool (*check)(const void *record, Phrase *problem);
} RecordFormat;

typedef enum RecordStatus {
    RECORD_OK,
    RECORD_MISSING,
    RECORD_UNREADABLE, /* Its file cannot be opened. */
    RECORD_FOREIGN,    /* It is not this kind of record. */
    RECORD_NEWER,      /* It is from a newer felt. */
    RECORD_DAMAGED,
} RecordStatus;

typedef struct RecordOutcome {
    RecordStatus status;
    int64_t line;   /* At which reading failed; 0 if there is none. */
    Phrase message; /* For people, with the name and the line. */
} RecordOutcome;

/* `name` is for the message. On failure, `record` has the lines that were read until then. */
RecordOutcome record_read(Reader *reader, const char *name, const RecordFormat *format,
                          void *record);

/* The same for a file of assets/. A fault there is one of the build, and ends the program. */
void record_read_asset(const char *name, const RecordFormat *format, void *record);

/* Only the first line, for a text whose other lines are no record. */
RecordStatus record_read_version(char *line, const RecordFormat *format, int32_t *version,
                                 Phrase *problem);

#endif

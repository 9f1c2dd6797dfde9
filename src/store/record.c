#include "felt/store/record.h"

#include "felt/store/journal_file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static void count(void *context, Action action, const Events *events)
{
    Record *const record = context;
    (void)action;
    tally_add(&record->tally, record->table->setup.seats.count, events);
}

void record_begin(Record *record, Table *table, Listener listener)
{
    record->table = table;
    table->recorder = (Listener){count, record};
    table->front_end = listener;
}

bool record_read(Record *record, Reader *reader, const char *name, Listener listener, Phrase *error)
{
    Table *const table = journal_read_header(reader, name, &record->identity, error);
    if (table == NULL)
        return false;
    record_begin(record, table, listener);
    if (journal_read_actions(reader, name, table, &record->tally, &record->length, error))
        return true;
    table_close(table);
    record->table = NULL;
    return false;
}

bool record_load(Record *record, const char *path, Listener listener, Phrase *error)
{
    const int32_t file = open_regular_file(path, O_RDONLY, error);
    if (file < 0)
        return false;
    Reader *const reader = reader_of_file(file, JOURNAL_SIZE_LIMIT);
    const bool loaded =
        journal_file_fits(path, error) && record_read(record, reader, path, listener, error);
    free(reader);
    close(file);
    return loaded;
}

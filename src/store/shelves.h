/* The folders under felt's state folder, as the store's own files use them. */
#ifndef FELT_STORE_SHELVES_H
#define FELT_STORE_SHELVES_H

#include "felt/store/record.h"
#include "felt/store/replace.h"

enum { RESULTS_FORMAT = 2 };

/* The text of the files in results/ and index/. Writing ends the update. Reading leaves
 * the summary to result_summary. */
bool result_file_write(Update *update, const char *name, const Result *result, Phrase *error);
bool result_file_read(const char *folder, const char *name, Result *result, Phrase *error);

/* Visits the name of each file in a folder, which need not exist. */
void shelf_visit(const char *folder, void (*visit)(void *context, const char *name), void *context,
                 Buffer *problems);

/* The same for what each file of results/ or index/ holds. */
void shelf_visit_results(const char *folder, ResultVisitor *visit, void *context, Buffer *problems);

/* Its standing in words. */
Phrase result_summary(const Result *result);

/* Does nothing with one that is behind. */
bool result_store(const char *id, const Result *result, Phrase *error);

/* The one spelling of a journal's path that the index knows it by. */
Path index_path_of(const char *journal);

/* The name of a journal's entry: its id if it is in the usual place, else a hash of its path. */
Phrase index_key_of(const char *journal);

bool index_store(const Result *result, Phrase *error);

/* A journal's entry. If that is missing or out of date, the game is loaded to make it. */
bool index_load(const char *journal, Result *result, Phrase *error);

/* Makes it its table's latest game. */
bool latest_store(const Result *result, Phrase *error);

#endif

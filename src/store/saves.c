/* Finding every saved game: those in games/, and those elsewhere that a file here points to. */
#include "shelves.h"

#include <stdlib.h>
#include <string.h>

typedef struct Journals {
    char **paths;
    size_t count;
    size_t capacity;
} Journals;

/* One that is gone, or that a power cut has left empty, holds no game. */
static void add_path(Journals *journals, const char *path)
{
    if (path_size(path) == 0)
        return;
    const size_t size = strlen(path) + 1;
    journals->paths =
        grow(journals->paths, &journals->capacity, journals->count + 1, sizeof(char *));
    journals->paths[journals->count++] = memcpy(allocate_raw(size), path, size);
}

/* Copies that were set aside, by felt or by a sync tool, may have more after the ".felt". */
static void add_file(void *context, const char *name)
{
    if (name[0] != '.' && strstr(name, ".felt") != NULL)
        add_path(context, path_in_state("games", name).text);
}

static void add_pointed_to(void *context, const Result *result)
{
    add_path(context, index_path_of(result->journal.text).text);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Sorted, so that repeats are side by side. */
static Journals find_journals(Buffer *problems)
{
    Journals journals = {0};
    Buffer harmless = {0};
    shelf_visit("games", add_file, &journals, problems);
    shelf_visit_results("index", add_pointed_to, &journals, &harmless);
    shelf_visit_results("results", add_pointed_to, &journals, &harmless);
    buffer_free(&harmless);
    if (journals.count > 0)
        qsort(journals.paths, journals.count, sizeof(char *), compare_paths);
    return journals;
}

void saves_visit(ResultVisitor *visit, void *context, Buffer *problems)
{
    const Journals journals = find_journals(problems);
    for (size_t i = 0; i < journals.count; i++) {
        Result result;
        Phrase error;
        if (i > 0 && strcmp(journals.paths[i], journals.paths[i - 1]) == 0)
            continue;
        if (index_load(journals.paths[i], &result, &error))
            visit(context, &result);
        else
            buffer_add(problems, "%s\n", error.text);
    }
    for (size_t i = 0; i < journals.count; i++)
        free(journals.paths[i]);
    free(journals.paths);
}

#include "shelves.h"

#include <dirent.h>
#include <errno.h>

typedef struct Round {
    const char *folder;
    ResultVisitor *visit;
    void *context;
    Buffer *problems;
} Round;

Path journal_path_of(const char *id)
{
    return path_in_state("games", phrase("%s.felt", id).text);
}

void shelf_visit(const char *folder, void (*visit)(void *context, const char *name), void *context,
                 Buffer *problems)
{
    const Path path = path_in_state(folder, "");
    DIR *const shelf = opendir(path.text);
    Phrase error;
    if (shelf == NULL) {
        if (errno != ENOENT && errno != ENOTDIR && !fail_on_file(path.text, &error))
            buffer_add(problems, "%s\n", error.text);
        return;
    }
    for (const struct dirent *entry = readdir(shelf); entry != NULL; entry = readdir(shelf))
        visit(context, entry->d_name);
    closedir(shelf);
}

static void visit_file(void *context, const char *name)
{
    const Round *const round = context;
    Result result;
    Phrase error;
    if (!identity_is_valid(name))
        return; /* A draft that is being written, or that a kill left behind. */
    if (result_file_read(round->folder, name, &result, &error))
        round->visit(round->context, &result);
    else
        buffer_add(round->problems, "%s\n", error.text);
}

void shelf_visit_results(const char *folder, ResultVisitor *visit, void *context, Buffer *problems)
{
    shelf_visit(folder, visit_file, &(Round){folder, visit, context, problems}, problems);
}

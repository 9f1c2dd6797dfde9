#include "shelves.h"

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
    Phrase error;
    if (!list_newest(path.text, visit, context) && errno != ENOENT && errno != ENOTDIR &&
        !fail_on_file(path.text, &error))
        buffer_add(problems, "%s\n", error.text);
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

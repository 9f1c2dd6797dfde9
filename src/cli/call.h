/* A call of felt: which command, for which table, with which options. */
#ifndef FELT_CLI_CALL_H
#define FELT_CLI_CALL_H

#include "felt/options/options.h"

typedef struct Call Call;

typedef enum Operand {
    OPERAND_NONE,
    OPERAND_OPTIONAL_FILE,
    OPERAND_FAMILY,
    OPERAND_SHELL,
    OPERAND_SYSTEM,
    OPERAND_LESSON,
    OPERAND_DRILL,
} Operand;

typedef struct Subcommand {
    const char *name; /* Empty for the lobby. */
    Use use;
    Operand operand;
    const char *usage;
    const char *help;     /* In the list of commands. */
    const char *sentence; /* At the head of its own help. */
    ExitStatus (*run)(Call *call);
} Subcommand;

struct Call {
    const Subcommand *command;
    const Game *game; /* NULL for a command that is not about one table. */
    const char *file;
    bool wants_help;
    bool wants_version;
    Options options;
    Options settings; /* The same before the command line, for the lobby. */
    Phrase given;     /* The names of the options on the command line, parted by spaces. */
    Buffer problems;  /* With the settings file or the art, a line each. */
};

int32_t subcommand_count(void);
const Subcommand *subcommand_at(int32_t index);

/* "felt craps [--casino]" */
Phrase subcommand_usage(const Subcommand *command);

/* Whether some table that the command may be about has this option. */
bool subcommand_has_option(const Subcommand *command, const Option *option);

/* The last that the arguments name, or else the settings'. */
Language call_language(Call *call, int32_t count, char *const *arguments);

/* Reads the arguments over whatever `call->options` already holds. */
bool call_parse(Call *call, int32_t count, char *const *arguments, Phrase *error);

ExitStatus run_help(const Call *call);
ExitStatus run_lobby(Call *call);
ExitStatus run_table(Call *call);
ExitStatus run_front_end(Call *call);
ExitStatus run_learning(Call *call);
ExitStatus run_stats(Call *call);
ExitStatus run_odds(Call *call);
ExitStatus run_sim(Call *call);
ExitStatus run_systems(Call *call);
ExitStatus run_completions(Call *call);

#endif

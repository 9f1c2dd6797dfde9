/* What the command line asks for: which command, for which table, with which options. */
#ifndef FELT_CLI_INVOCATION_H
#define FELT_CLI_INVOCATION_H

#include "felt/base/date.h"
#include "felt/options/options.h"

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
} Subcommand;

typedef struct Invocation {
    Subcommand command;
    const Game *game;    /* NULL for a command that is not about one table. */
    const char *operand; /* A file, or the name of a lesson or the like; or NULL. */
    Date day;            /* Of the daily table. */
    bool wants_help;
    bool wants_version;
    ScriptCache scripts;
    Options options;
    Options settings; /* The same before the command line, for the lobby. */
    Phrase given;     /* The names of the options on the command line, parted by spaces. */
    Buffer problems;  /* With the settings file or the art, a line each. */
} Invocation;

int32_t subcommand_count(void);
Subcommand subcommand_at(int32_t index);

/* The games or the drills that the operand may name; nothing for any other operand. */
Phrase operand_names(Operand operand, const char *separator);

/* "felt craps [--casino]" */
Phrase subcommand_usage(const Subcommand *command);

/* Whether some table that the command may be about has this option. */
bool subcommand_has_option(const Subcommand *command, const Option *option);

/* The last that the arguments name, or else the settings'. */
Language invocation_language(Invocation *invocation, int32_t count, char *const *arguments);

/* Reads the arguments over whatever `invocation->options` already holds. */
bool invocation_parse(Invocation *invocation, int32_t count, char *const *arguments, Phrase *error);

ExitStatus run_help(const Invocation *invocation);
ExitStatus run_lobby(Invocation *invocation);
ExitStatus run_table(Invocation *invocation);
ExitStatus run_front_end(Invocation *invocation);
ExitStatus run_learning(Invocation *invocation);
ExitStatus run_tour(Invocation *invocation);
ExitStatus run_daily(Invocation *invocation);
ExitStatus run_stats(Invocation *invocation);
ExitStatus run_odds(Invocation *invocation);
ExitStatus run_sim(Invocation *invocation);
ExitStatus run_rivals(Invocation *invocation);
ExitStatus run_systems(Invocation *invocation);
ExitStatus run_completions(Invocation *invocation);

#endif

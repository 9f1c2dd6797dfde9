/* Shell completions, made from the tables of commands and options so that they miss none. */
#ifndef FELT_CLI_COMPLETIONS_H
#define FELT_CLI_COMPLETIONS_H

#include "call.h"

/* An option, or the opposite of a flag. Start with {0}. */
typedef struct Offer {
    int32_t visited;
    Phrase name;
    Phrase help;
    const char *value_name; /* NULL for a flag. */
    Phrase values;          /* Parted by spaces. */
    bool takes_path;        /* As well as any of `values`. */
    bool takes_list;        /* Parted by commas. */
} Offer;

/* Moves to the command's next offer. False after the last. */
bool offer_next(const Subcommand *command, Offer *offer);

/* The words that may follow the command, parted by spaces. For the lobby they are the commands. */
Phrase operands_of(const Subcommand *command);

bool operand_is_path(const Subcommand *command);

/* Every "--name" that the next word is the value of, with `separator` between them. */
Phrase options_with_values(const char *separator);

/* For use between single quotes, with a backslash before each of `special`. */
Phrase shell_escaped(const char *text, const char *special);

void write_bash_completions(Buffer *out);
void write_zsh_completions(Buffer *out);
void write_fish_completions(Buffer *out);

#endif

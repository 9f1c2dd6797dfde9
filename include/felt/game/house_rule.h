/* A table declares each house rule once, in a list of RULE(kind, member, ...). Its struct and its
 * rows are made from that list, and the option, the setting, the help, the completions, the row of
 * the set-up screen and the line of a saved game are made from the rows. */
#ifndef FELT_GAME_HOUSE_RULE_H
#define FELT_GAME_HOUSE_RULE_H

#include "felt/base/common.h"

typedef struct Choice {
    const char *name;
    int32_t value;
    const char *label; /* On screen, if not the name. */
} Choice;

#define CHOICES(...) ((const Choice[]){__VA_ARGS__, {0}})

typedef enum RuleKind { RULE_FLAG, RULE_CHOICE, RULE_NUMBER } RuleKind;

/* Besides play, and the simulator, the odds or neither. */
typedef enum RuleReach { REACHES_ALL, REACHES_SIMULATOR, REACHES_PLAY } RuleReach;

typedef struct HouseRule {
    RuleKind kind;
    size_t offset;
    const char *name; /* A flag that is usually on is named "no-...". */
    int32_t low;
    int32_t high;
    const Choice *choices; /* A number may have some too. */
    const char *steps;     /* The numbers that the arrow keys go through. */
    const char *initial;
    const char *frozen;     /* What a saved game without this line means; NULL if all have it. */
    const char *outranks;   /* A rule that counts only while this one is at its frozen value. */
    const char *shorthands; /* Options that each stand for a value: "h17=hit s17=stand". */
    RuleReach reach;
    const char *value_name;
    const char *label;
    const char *help;
} HouseRule;

#define RULE_TYPE_FLAG bool
#define RULE_TYPE_CHOICE int32_t
#define RULE_TYPE_NUMBER int32_t
#define RULE_MEMBER(kind, member, ...) RULE_TYPE_##kind member;

/* Defines HOUSE_RULES, the rows of a list whose struct is `Type`. */
#define RULE_ROW(kind, member, ...) {RULE_##kind, offsetof(OwnRules, member), __VA_ARGS__},
#define DEFINE_HOUSE_RULES(Type, LIST)                                                             \
    typedef Type OwnRules;                                                                         \
    _Static_assert(sizeof(OwnRules) <= sizeof(RuleValues), "make RuleValues larger");              \
    static const HouseRule HOUSE_RULES[] = {LIST(RULE_ROW)}

/* Room for any table's struct of rules. */
typedef struct RuleValues {
    int32_t words[24];
} RuleValues;

/* Declares a list's struct, and `reader`, which takes it from a Setup. */
#define DECLARE_HOUSE_RULES(Type, LIST, reader)                                                    \
    typedef struct Type {                                                                          \
        LIST(RULE_MEMBER)                                                                          \
    } Type; /* NOLINT(bugprone-macro-parentheses): a name being declared takes none. */            \
    static inline Type reader(const Setup *setup)                                                  \
    {                                                                                              \
        return (union {                                                                            \
                   RuleValues values;                                                              \
                   Type rules;                                                                     \
               }){setup->rules}                                                                    \
            .rules;                                                                                \
    }

enum { NO_ROUND_LIMIT = 0, MOST_ROUNDS = 1000000 };

#endif

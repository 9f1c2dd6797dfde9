#include "felt/game/action.h"

#include <string.h>

const char *verb_token(Verb verb)
{
    static const char *const words[VERB_COUNT] = {
        [VERB_DICE] = "dice",       [VERB_CARD] = "card",
        [VERB_SHUFFLE] = "shuffle", [VERB_REVEAL] = "reveal",
        [VERB_ROLL] = "roll",       [VERB_PLAY] = "play",
        [VERB_DEAL] = "deal",       [VERB_REMATCH] = "rematch",
        [VERB_SEAT] = "seat",       [VERB_HIT] = "hit",
        [VERB_STAND] = "stand",     [VERB_DOUBLE] = "double",
        [VERB_SPLIT] = "split",     [VERB_SURRENDER] = "surrender",
        [VERB_INSURE] = "insure",   [VERB_DECLINE] = "decline",
        [VERB_BET] = "bet",         [VERB_TAKE] = "take",
        [VERB_WORK] = "work",       [VERB_UNDO] = "undo",
        [VERB_AGAIN] = "again",     [VERB_REBUY] = "rebuy",
        [VERB_MAKE] = "make",       [VERB_PRESS] = "press",
        [VERB_DOWN] = "down",       [VERB_REBET] = "rebet",
        [VERB_SYSTEM] = "system",   [VERB_CONSULT] = "consult",
        [VERB_DONE] = "done",       [VERB_SIDE] = "side",
    };
    return words[verb];
}

const char *verb_label(Verb verb)
{
    static const char *const labels[VERB_COUNT] = {
        [VERB_ROLL] = N_("roll"),     [VERB_HIT] = N_("hit"),
        [VERB_STAND] = N_("stand"),   [VERB_DOUBLE] = N_("double"),
        [VERB_SPLIT] = N_("split"),   [VERB_SURRENDER] = N_("surrender"),
        [VERB_INSURE] = N_("insure"), [VERB_DECLINE] = N_("decline"),
    };
    return labels[verb] != NULL ? _(labels[verb]) : verb_token(verb);
}

static Phrase filled(Phrase reason, const char *mark, Money sum)
{
    const char *const gap = strstr(reason.text, mark);
    if (gap == NULL)
        return reason;
    return phrase("%.*s%s%s", (int32_t)(gap - reason.text), reason.text, money_text(sum).text,
                  gap + strlen(mark));
}

Phrase refusal_text(Refusal refusal)
{
    Phrase text = filled(phrase("%s", _(refusal.reason)), "{}", refusal.limit);
    text = filled(text, "{1}", refusal.limit);
    return filled(text, "{2}", refusal.second_limit);
}

Refusal chance_check(Need need, const Shoe *shoe, const Action *action)
{
    if (need == NEED_PLAYER)
        return refuse(N_("The game is waiting for a player, not for the table."));
    if (action->verb != (Verb)need)
        return refuse(N_("The game is waiting for the table to roll or deal."));
    if (need == NEED_DICE)
        return accept_if(dice_are_valid(action->dice), N_("A die shows 1 to 6."));
    if (need == NEED_CARD)
        return accept_if(shoe_holds(shoe, action->card), N_("That card is not in the deck."));
    return accepted();
}

Phrase verbs_text(VerbSet verbs)
{
    Phrase list = phrase_empty();
    int32_t index = 0;
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        if (verbs_have(verbs, verb))
            phrase_list(&list, verb_label(verb), index++, __builtin_popcount(verbs), _("or"));
    return list;
}

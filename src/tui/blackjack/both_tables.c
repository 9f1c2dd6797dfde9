#include "both_tables.h"

#include "tui/table/table_screen.h"

enum { MADE_HAND = 17, CANNOT_BUST = 11 };

const char *const ARROW_UP[EMBLEM_SIZE] = {"..#..", ".###.", "#.#.#", "..#..", "..#.."};
const char *const ARROW_DOWN[EMBLEM_SIZE] = {"..#..", "..#..", "#.#.#", ".###.", "..#.."};
const char *const EQUALS_SIGN[EMBLEM_SIZE] = {".....", "#####", ".....", "#####", "....."};

static Phrase question_for(Verb verb, bool is_risky, const char *name, const Phrase *holding)
{
    if (!is_risky)
        return phrase(_("%1$s, double the bet on %2$s? One more card could bust you."), name,
                      holding->text);
    if (phrase_is_empty(holding))
        return phrase(verb == VERB_HIT ? _("It is %1$s's turn now. %1$s, do you want to hit?")
                                       : _("It is %1$s's turn now. %1$s, do you want to stand?"),
                      name);
    return phrase(verb == VERB_HIT      ? _("It is %1$s's turn now. %1$s, hit on %2$s?")
                  : verb == VERB_DOUBLE ? _("It is %1$s's turn now. %1$s, double on %2$s?")
                  : verb == VERB_SPLIT  ? _("It is %1$s's turn now. %1$s, split %2$s?")
                  : verb == VERB_STAND  ? _("It is %1$s's turn now. %1$s, stand on %2$s?")
                                        : _("It is %1$s's turn now. %1$s, surrender %2$s?"),
                  name, holding->text);
}

Caution caution_for_hand(const Hand *hand)
{
    const int32_t total = hand_total(hand);
    const bool soft = points_are_soft(hand->points);
    if (hand->cards[0] == CARD_HIDDEN)
        return (Caution){HOTKEY_PEEK, HOTKEY_NONE,
                         .risky = verb_bit(VERB_HIT) | verb_bit(VERB_STAND),
                         .question = question_for};
    Caution caution = {HOTKEY_STAND, HOTKEY_NONE, .holding = hand_total_text(hand),
                       .question = question_for};
    if (total < MADE_HAND)
        caution.may_stay = HOTKEY_HIT;
    if (total <= CANNOT_BUST || (soft && total < MADE_HAND))
        caution.harmless = HOTKEY_HIT;
    if (total <= CANNOT_BUST)
        caution.risky = verb_bit(VERB_STAND) | verb_bit(VERB_SURRENDER);
    if (total > CANNOT_BUST && !soft) {
        caution.risky = verb_bit(VERB_HIT) | verb_bit(VERB_DOUBLE);
        /* `d` doubles at one table, and hits at the other. */
        caution.rash = verb_bit(VERB_DOUBLE);
    }
    if (total > MADE_HAND)
        caution.risky |= verb_bit(VERB_SURRENDER) | verb_bit(VERB_SPLIT);
    return caution;
}

/* At the casino a move is sure to lose only in the last cards of a shoe, so the search is spared.
 */
Hotkey unless_sure_to_lose(const TableScreen *table, Hotkey hotkey)
{
    const Playback *const playback = &table->playback;
    Advice advice;
    if ((hotkey != HOTKEY_HIT && hotkey != HOTKEY_STAND) ||
        playback->view->game->rules.shoe(playback->state)->left >= DECK_SIZE ||
        !session_advise(table->session, &advice))
        return hotkey;
    bool is_lost[VERB_COUNT] = {0};
    for (const Advised *move = advice.at; move < advice.at + advice.count; move++)
        is_lost[move->action.verb] = move->value < -1 + SAME_VALUE;
    const Hotkey other = hotkey == HOTKEY_HIT ? HOTKEY_STAND : HOTKEY_HIT;
    return is_lost[binding_of(hotkey)->verb] && !is_lost[binding_of(other)->verb] ? other : hotkey;
}

Phrase keys_here(const TableScreen *table, Key key)
{
    const Keymap *const keymap = table->screen.app->display.keymap;
    const Buttons *const offered = &table->offered;
    const Hotkey *const moves = &offered->at[offered->at[0] == HOTKEY_PEEK];
    const bool decides = table_offers(table, HOTKEY_STAND) || table_offers(table, HOTKEY_DECLINE);
    for (Hotkey own = HOTKEY_HIT_1; own <= HOTKEY_STAND_2 && decides; own++)
        if (keymap_matches(keymap, own, key))
            /* TRANSLATORS: a key and its move, such as "hit"; then another of each. */
            return phrase(
                _("The keys here are %1$s to %2$s and %3$s to %4$s."),
                keymap_first(keymap, moves[0]).text, verb_label((Verb)binding_of(moves[0])->verb),
                keymap_first(keymap, moves[1]).text, verb_label((Verb)binding_of(moves[1])->verb));
    return phrase_empty();
}

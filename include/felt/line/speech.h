/* Text for --plain, which a screen reader says aloud. */
#ifndef FELT_LINE_SPEECH_H
#define FELT_LINE_SPEECH_H

#include "felt/base/phrase.h"

/* Rewrites whole lines. Signs that a speech synthesiser skips or misreads become words, and each
 * line ends as a sentence, since without a stop it runs on into the next. */
void make_speakable(Buffer *text);

#endif

/* Plays each file of tests/screens/transcripts/ again. A transcript is its own script:
 *
 *   # a comment
 *   $ a shell line, which may use tests/screens/stage.sh
 *   > a line typed to it, which makes it run at a terminal
 *
 * The rest is felt's: output after two spaces, errors after "! ", and a status other than 0. To add
 * to one, write the lines above and rewrite it. */
#ifndef FELT_TESTS_E2E_TRANSCRIPT_H
#define FELT_TESTS_E2E_TRANSCRIPT_H

#include "pin.h"

void pin_transcript(Pins *pins, const char *name);

#endif

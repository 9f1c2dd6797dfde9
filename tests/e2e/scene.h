/* Plays the scenes of tests/screens/scenes.txt, which describes its own format. */
#ifndef FELT_TESTS_E2E_SCENE_H
#define FELT_TESTS_E2E_SCENE_H

#include "pin.h"

void pin_scene(Pins *pins, char *line);

#endif

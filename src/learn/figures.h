/* The figures in a lesson's text, such as {edge pass}, which come from the solvers. */
#ifndef FELT_LEARN_FIGURES_H
#define FELT_LEARN_FIGURES_H

#include "felt/learn/lesson.h"

/* One that is not known keeps its braces. */
Phrase figures_filled(const Lesson *lesson, const char *text);

#endif

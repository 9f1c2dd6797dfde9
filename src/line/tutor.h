/* A lesson's part in the replies. */
#ifndef FELT_LINE_TUTOR_H
#define FELT_LINE_TUTOR_H

#include "felt/learn/lesson.h"
#include "reply.h"

void tutor_welcome(const Lesson *lesson, Reply *reply);

/* Plays the move if it is the step's, and else refuses it with the reason. */
void tutor_answer(Lesson *lesson, Action action, Reply *reply);

/* Says all up to the next move, and what that is if it is to be shown. */
void tutor_speak(Lesson *lesson, Reply *reply);

#endif

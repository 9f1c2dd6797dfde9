/* A list of labelled values, which the arrows change and typing replaces, above the buttons. */
#ifndef FELT_TUI_KIT_FORM_H
#define FELT_TUI_KIT_FORM_H

#include "field.h"
#include "page.h"

typedef struct FormRow {
    Phrase label;
    Phrase value;
    Phrase help;
    bool steps;
    bool typed;
} FormRow;

typedef struct Form Form;

typedef struct FormKind {
    const char *button; /* These two are N_() strings: on the button, and in its hint. */
    const char *hint;
    bool has_back; /* As a second button. */
    FormRow (*row)(const Form *form, int32_t index);
    void (*step)(Form *form, int32_t index, int32_t step);
    bool (*enter)(Form *form, int32_t index, const char *text); /* Sets `note` if it fails. */
    void (*submit)(Form *form);
} FormKind;

/* The first member of the screen's own struct. */
struct Form {
    Screen screen;
    const FormKind *kind;
    int32_t row_count;
    int32_t chosen; /* The buttons come after the rows. */
    int32_t first;  /* The first row in view. The buttons always are. */
    Field field;
    Phrase note;
};

/* Each row has three targets: itself, and its two arrows. */
enum { TARGET_ROW, TARGET_PREVIOUS, TARGET_NEXT, TARGETS_PER_ROW };

static inline int32_t form_place_count(const Form *form)
{
    return form->row_count + 1 + form->kind->has_back;
}

static inline void form_note_row(Form *form)
{
    form->screen.takes_text =
        form->chosen < form->row_count && form->kind->row(form, form->chosen).typed;
}

/* Draws the form at the left of the board, and returns the part of the board that is left. */
Canvas form_draw(Form *form, const Frame *frame);
void form_press(Screen *screen, Press press);

#endif

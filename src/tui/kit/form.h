/* A list of labelled values, which the arrows change and typing replaces, above the buttons. */
#ifndef FELT_TUI_KIT_FORM_H
#define FELT_TUI_KIT_FORM_H

#include "app.h"
#include "field.h"

typedef struct FormRow {
    Phrase label;
    Phrase value;
    Phrase help;
    bool steps;
    bool typed;
} FormRow;

typedef struct Form Form;

typedef struct FormKind {
    const char *button;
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
    Field field;
    Phrase note;
};

enum { FORM_COLUMNS = 46 };

/* Draws the form at the left of the board, and returns the part of the board that is left. */
Canvas form_draw(Form *form, const Frame *frame);
void form_press(Screen *screen, Press press);

/* The row that shows an option. */
FormRow form_option_row(const Option *option, const Options *options);

#endif

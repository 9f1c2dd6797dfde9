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

/* For an option that has a label. */
FormRow option_row(const Option *option, const Options *options);

typedef struct Form Form;

typedef struct FormButton {
    const char *label; /* These two are N_() strings. */
    const char *hint;
    void (*press)(Form *form);
} FormButton;

typedef struct FormKind {
    FormRow (*row)(const Form *form, int32_t index);
    void (*step)(Form *form, int32_t index, int32_t step);
    bool (*enter)(Form *form, int32_t index, const char *text); /* Sets `note` if it fails. */
    FormButton buttons[2];                                      /* The second may be left out. */
} FormKind;

/* The first member of the screen's own struct. */
struct Form {
    Screen screen;
    const FormKind *kind;
    List list; /* The buttons are its last row, and always in view. */
    bool on_second;
    Field field;
    Phrase note;
};

void form_begin(Form *form, const FormKind *kind, int32_t row_count);

/* Draws the form at the left of the board, and returns the part of the board that is left. */
Canvas form_draw(Form *form, const Frame *frame, const char *title, const char *caption);
void form_press(Screen *screen, Press press);

/* For a button that only leaves. */
void form_close(Form *form);

#endif

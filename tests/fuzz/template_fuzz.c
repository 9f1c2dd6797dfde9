/* A template that is accepted holds only what can be drawn. */
#include "felt/art/art.h"

#include <locale.h>
#include <stdlib.h>

__attribute__((constructor)) static void use_utf8(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

static void read_as_painting(const uint8_t *data, size_t size, TemplateForm form)
{
    Reader *reader = reader_of_memory((const char *)data, size);
    Painting painting;
    Phrase error;
    if (painting_read(reader, "fuzz", form, &painting, &error)) {
        for (int i = 0; i < painting.rows * painting.dots; i++)
            if (painting.pigments[i] > PIGMENT_SUIT && painting.pigments[i] < FIRST_PIGMENT)
                abort();
    } else if (!text_is_printable(error.text)) {
        abort();
    }
    free(reader);
}

static void read_as_line_art(const uint8_t *data, size_t size, TemplateForm form)
{
    Reader *reader = reader_of_memory((const char *)data, size);
    Picture picture;
    Phrase error;
    if (picture_read(reader, "fuzz", form, &picture, &error)) {
        for (int i = 0; i < picture.rows * picture.columns; i++)
            if (!rune_is_printable(picture.cells[i].rune) || rune_width(picture.cells[i].rune) != 1)
                abort();
    } else if (!text_is_printable(error.text)) {
        abort();
    }
    free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_line_art(data, size, (TemplateForm){5, 9, NULL});
    read_as_painting(data, size, (TemplateForm){13, 9, NULL});
    read_as_line_art(data, size, (TemplateForm){.variant = "smug"});
    read_as_painting(data, size, (TemplateForm){.variant = "smug"});
    return 0;
}

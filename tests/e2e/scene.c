#include "scene.h"

#include "snapshot.h"

/* A resting felt has drawn its last, so the waits are only a margin for a scene about to fail. */
enum { LAST_CHANCES = 30, CHANCE_MS = 100 };
enum { PROMPT_ROWS = 3 };

typedef struct Scene {
    const char *name;
    const char *looks;
    const char *command;
    const char *keys;
} Scene;

typedef struct Look {
    char letter;
    const char *name;
    int columns;
    int rows;
    const char *setting;
    bool tours;
} Look;

static const Look LOOKS[] = {
    {'s', "small", 80, 24, "", false},
    {'l', "large", 150, 42, "", false},
    {'x', "largest", 200, 55, "", false},
    {'a', "ascii", 80, 24, "ascii", false},
    {'A', "large-ascii", 150, 42, "ascii", false},
    {'t', "tour", 80, 24, "", true},
};

static Buffer shot;

static const char *bytes_of(const char *word)
{
    static const char *const named[][2] = {
        {"up", UP},     {"down", DOWN}, {"left", LEFT},  {"right", RIGHT},   {"enter", ENTER},
        {"space", " "}, {"tab", "\t"},  {"esc", "\033"}, {"home", "\033OH"}, {"end", "\033OF"},
    };
    for (size_t i = 0; i < sizeof named / sizeof *named; i++)
        if (strcmp(word, named[i][0]) == 0)
            return named[i][1];
    return word;
}

static void press(const char *bytes)
{
    term_type(bytes);
    term_settle();
}

static void press_all(const char *keys)
{
    char word[64];
    for (int used = 0; sscanf(keys, " %63s%n", word, &used) == 1; keys += used) {
        char *star = strchr(word + 1, '*');
        long times = 1;
        if (star != NULL) {
            times = strtol(star + 1, NULL, 10);
            *star = '\0';
        }
        for (char *gap; word[0] == '@' && (gap = strchr(word, '_')) != NULL;)
            *gap = ' ';
        if (word[0] == '@')
            term_choose(word + 1);
        while (word[0] != '@' && times-- > 0)
            press(bytes_of(word));
    }
}

static void note_prompt(void)
{
    Buffer prompt = {0};
    snapshot_add_rows(&prompt, term.rows - PROMPT_ROWS, PROMPT_ROWS - 1);
    if (strstr(buffer_text(&shot), buffer_text(&prompt)) == NULL)
        buffer_add(&shot, "%s", buffer_text(&prompt));
    buffer_free(&prompt);
}

/* Points all over the board, so that it need not know the layout. */
static void tour(void)
{
    enum { BOARD_COLUMNS = 56, NARROWEST_SPOT = 3 };
    buffer_clear(&shot);
    for (int row = 2; row <= term.rows - PROMPT_ROWS; row++)
        for (int column = 2; column <= BOARD_COLUMNS; column += NARROWEST_SPOT) {
            term_burst(phrase("\033[<35;%d;%dM", column, row).text);
            term_settle();
            note_prompt();
        }
}

static void photograph(const Pins *pins, const char *file)
{
    term_settle_workers();
    snapshot_take(&shot);
    for (int i = 0; i < LAST_CHANCES && pins->differing == 0; i++) {
        if (pin_accepts(file, buffer_text(&shot)))
            return;
        term_pump(CHANCE_MS);
        snapshot_take(&shot);
    }
}

static void play(Pins *pins, const Scene *scene, const Look *look)
{
    const Phrase name = phrase("%s.%s", scene->name, look->name);
    const Phrase file = phrase("shots/%s.txt", name.text);
    pin_enter_home(name.text);
    Buffer line = {0};
    buffer_add(&line, ". '%s'; setting 'speed = off' '%s'; %s", pin_path("stage.sh").text,
               look->setting, scene->command);
    term_shell(look->columns, look->rows, buffer_text(&line));
    buffer_free(&line);
    term_settle();
    if (!term.alternate_screen)
        fail_msg("%s did not reach the full screen:\n%s", name.text, term_screen());
    press_all(scene->keys);
    if (look->tours)
        tour();
    else
        photograph(pins, file.text);
    pin_text(pins, file.text, buffer_text(&shot));
}

static const char *next_field(char **rest)
{
    char *field = strsep(rest, "|");
    if (field == NULL)
        return "";
    for (size_t end = strlen(field); end > 0 && field[end - 1] == ' '; end--)
        field[end - 1] = '\0';
    return field + strspn(field, " ");
}

void pin_scene(Pins *pins, char *line)
{
    Scene scene;
    scene.name = next_field(&line);
    scene.looks = next_field(&line);
    scene.command = next_field(&line);
    scene.keys = next_field(&line);
    size_t known = 0;
    for (const Look *look = LOOKS; look < LOOKS + sizeof LOOKS / sizeof *LOOKS; look++)
        if (strchr(scene.looks, look->letter) != NULL) {
            play(pins, &scene, look);
            known++;
        }
    if (known == 0 || known != strlen(scene.looks) || line != NULL)
        fail_msg("The scene %s is not NAME | LOOKS | COMMAND | KEYS.\n", scene.name);
    buffer_free(&shot);
}

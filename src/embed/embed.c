/* A build tool: embed OUTPUT.c ROOT FILE... writes the files as C arrays, named from ROOT. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static bool embed(FILE *out, const char *path, int32_t index)
{
    FILE *const in = fopen(path, "rb");
    if (in == NULL) {
        perror(path);
        return false;
    }
    fprintf(out, "static const char FILE_%d[] = {", index);
    int32_t written = 0;
    for (int32_t byte = fgetc(in); byte != EOF; byte = fgetc(in))
        fprintf(out, "%s'\\x%02x',", written++ % 16 == 0 ? "\n" : "", (uint32_t)byte);
    fprintf(out, "0};\n");
    return fclose(in) == 0;
}

/* What follows the last `root` in `path`. */
static const char *name_of(const char *path, const char *root)
{
    for (const char *found = strstr(path, root); found != NULL; found = strstr(path, root))
        path = found + strlen(root);
    return path;
}

int main(int argc, char **argv)
{
    enum { FIRST_FILE = 3 };
    FILE *const out = argc > FIRST_FILE ? fopen(argv[1], "w") : NULL;
    if (out == NULL) {
        fputs("usage: embed OUTPUT.c ROOT FILE...\n", stderr);
        return 2;
    }
    bool complete = true;
    fprintf(out, "#include \"felt/base/assets.h\"\n");
    for (int32_t i = FIRST_FILE; i < argc; i++)
        complete &= embed(out, argv[i], i);
    fprintf(out, "const Asset ASSETS[] = {\n");
    for (int32_t i = FIRST_FILE; i < argc; i++)
        fprintf(out, "{\"%s\", FILE_%d},\n", name_of(argv[i], argv[2]), i);
    fprintf(out, "{0, 0}};\n");
    return fclose(out) == 0 && complete ? 0 : 1;
}

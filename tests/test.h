/* cmocka, and a way for each file to register its tests. */
#ifndef FELT_TESTS_TEST_H
#define FELT_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), _fail(__FILE__, __LINE__))

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The analyser cannot see that a failed assertion does not return. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#endif

void test_register(const char *file, const char *name, CMUnitTestFunction function, void *state);

/* The folder that the running test began in. */
const char *test_home(void);

/* If set, it is called before each test's home is removed. */
extern void (*test_clean_up)(void);

/* Each test runs in a new empty folder, which is also its home. */
#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(__FILE__, #name, name, NULL);                                                \
    }                                                                                              \
    static void name(__attribute__((unused)) void **state)

/* For the systems that a test reads. */
extern struct ScriptCache test_scripts;

void check_text(const char *text, const char *part, int wanted, const char *file, int line);
void check_near(double value, double expected, double tolerance, const char *file, int line);

#define assert_has(text, part) check_text(text, part, 1, __FILE__, __LINE__)
#define assert_lacks(text, part) check_text(text, part, 0, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    check_near(value, expected, tolerance, __FILE__, __LINE__)

int count_of_text(const char *text, const char *part);
void write_file(const char *path, const char *text);

/* The text stays until the next call. */
const char *read_file(const char *path);

#endif

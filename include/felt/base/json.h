/* A JSON writer. `key` is NULL for the outermost value and for the items of an array. */
#ifndef FELT_BASE_JSON_H
#define FELT_BASE_JSON_H

#include "felt/base/phrase.h"

typedef struct Json {
    Buffer *out;
    bool needs_comma;
} Json;

void json_object(Json *json, const char *key);
void json_object_end(Json *json);
void json_array(Json *json, const char *key);
void json_array_end(Json *json);

/* Anything but printable ASCII is escaped, so the output is the same in every locale. */
void json_string(Json *json, const char *key, const char *value);
void json_integer(Json *json, const char *key, int64_t value);

/* A value that is not finite is written as null. */
void json_real(Json *json, const char *key, double value);
void json_bool(Json *json, const char *key, bool value);

/* A negative index is written as null. */
void json_index(Json *json, const char *key, int32_t index);

/* Closes the outermost object and its line. */
void json_line_end(Json *json);

#endif

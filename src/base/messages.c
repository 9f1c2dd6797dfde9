#include "felt/base/messages.h"

const char *message_in_context(const char *key, const char *text)
{
    const char *const translated = gettext(key);
    return translated == key ? text : translated;
}

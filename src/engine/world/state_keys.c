#include "engine/world/state_keys.h"

#include "base/text.h"

#define DEFINE_STATE_KEY(name, text, kind) const char KEY_##name[] = text;
STATE_KEYS(DEFINE_STATE_KEY)

#define LIST_STATE_KEY(name, text, kind) {KEY_##name, kind},
static const struct {
    const char *text;
    enum state_kind kind;
} keys[] = {STATE_KEYS(LIST_STATE_KEY)};

enum state_kind state_key_kind(const char *key)
{
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (strchr(keys[i].text, ':') ? text_starts(key, keys[i].text)
                                      : text_equal(key, keys[i].text))
            return keys[i].kind;
    return STATE_UNDECLARED;
}

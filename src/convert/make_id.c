/* An id is the first words of a name in lower-case ASCII, joined by underscores, with a number
 * added if it is taken. */
#include "convert/make_id.h"

#include "base/utf8.h"
#include "engine/lang/code.h"

enum { LONGEST_STEM = 40 };

/* The name's first words, as far as they are spelt in letters and digits that an id can have. */
static const char *stem_of(struct arena *arena, const char *name)
{
    struct buffer spaced = {.arena = arena};
    struct buffer stem = {.arena = arena};

    for (const char *at = utf8_fold(arena, name); *at; at++)
        if (*at != '\'')
            buffer_add_bytes(&spaced,
                             strchr("abcdefghijklmnopqrstuvwxyz0123456789", *at) ? at : " ", 1);

    struct strings words = text_split(arena, buffer_text(&spaced), " ");
    EACH (word, &words) {
        if (stem.length && stem.length + strlen(*word) >= LONGEST_STEM)
            break;
        buffer_format(&stem, "%s%.*s", stem.length ? "_" : "", LONGEST_STEM, *word);
    }
    return buffer_text(&stem);
}

/* The library's three kinds are not reserved, but an id that hid one would spoil the story. */
static bool is_free(const struct ids *ids, const char *id)
{
    return !dict_find(&ids->taken, id) && !code_is_reserved(id) &&
           !text_among(id, "room thing person null");
}

const char *make_id(struct ids *ids, const char *name, const char *noun, int number)
{
    struct arena *arena = ids->arena;
    const char *id = stem_of(arena, name);

    if (!*id)
        id = text_format(arena, "%s_%d", noun, number);
    else if (*id <= '9')
        id = text_format(arena, "%s_%s", noun, id);
    if (!is_free(ids, id))
        id = text_format(arena, "%s_%d", id, number);

    /* Each id counts the times that it was asked for, so that a thousand things with one name do
     * not each try every suffix. */
    int *repeats = dict_get(&ids->taken, id);
    for (const char *wanted = id; repeats && !is_free(ids, id);)
        id = text_format(arena, "%s_%d", wanted, ++*repeats + 1);
    dict_put(arena, &ids->taken, id, NEW(arena, int));
    return id;
}

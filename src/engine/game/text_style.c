/* Converts styles to and from their names, and reads the story's own. */
#include "engine/game/text_style.h"

#include "engine/game/row_cache.h"

#define STYLE_NAME(constant, name) name,
static const char *const names_by_number[] = {TEXT_STYLES(STYLE_NAME)};

static int number_of(const char *name, size_t length)
{
    for (int i = 0; i < COUNT_OF(names_by_number); i++)
        if (strncmp(names_by_number[i], name, length) == 0 && !names_by_number[i][length])
            return i;
    return -1;
}

unsigned style_with(unsigned style, const char *names)
{
    static const unsigned sets[] = {STYLED_FACES, STYLED_SIZES, STYLED_COLOURS, STYLED_ALIGNMENTS};

    while (*(names += strspn(names, " "))) {
        size_t length = strcspn(names, " ");
        int number = number_of(names, length);
        unsigned bit = number < 0 ? 0 : 1U << number;

        for (int i = 0; i < COUNT_OF(sets); i++)
            style &= bit & sets[i] ? ~sets[i] : ~0U;
        style |= bit;
        names += length;
    }
    return style;
}

const char *style_names(struct arena *arena, unsigned style, const char *prefix)
{
    struct buffer names = {.arena = arena};

    for (int i = 0; i < COUNT_OF(names_by_number); i++)
        if (style & 1U << i)
            buffer_format(&names, "%s%s%s", names.length ? " " : "", prefix, names_by_number[i]);
    return buffer_text(&names);
}

static void *read_style(struct game *game, const cJSON *row)
{
    struct strings names = row_strings(game, row, "is");

    return (void *)style_names(&game->arena, style_with(0, text_join(&game->arena, &names, " ")),
                               "");
}

const char *style_find(struct game *game, const char *name)
{
    const char *own = dict_get(cache_entries(game, SECTION_STYLES, read_style), name);

    name += *name == '_';

    int number = number_of(name, strlen(name));
    return own || number < 0 ? own : names_by_number[number];
}

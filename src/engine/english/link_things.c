/* Finds the names of things in scope in the story's prose, and turns them into links. */
#include <stdlib.h>
#include <strings.h>

#include "base/utf8.h"
#include "engine/english/prose.h"
#include "engine/world/scope.h"

/* A name to look for. */
struct link_target {
    const char *name;
    const char *id; /* null if it is unlinked, or things in scope share the name */
    int place;      /* in scope */
};

struct linker {
    struct arena *arena;
    struct dict in_scope;            /* less what is unlinked */
    VEC(struct link_target) targets; /* sorted by name, ignoring capitals */
    uint32_t initials;               /* initial_bit() of each */
    int links;
    unsigned style; /* of the span that is being searched */
    struct spans spans;
};

static int folded(char c)
{
    return (unsigned char)c + (c >= 'A' && c <= 'Z' ? 'a' - 'A' : 0);
}

/* The same for a capital and its small letter. */
static uint32_t initial_bit(const char *text)
{
    return 1U << (*text & 31);
}

static int by_name(const void *a, const void *b)
{
    const struct link_target *left = a;
    const struct link_target *right = b;
    int order = strcasecmp(left->name, right->name);

    return order ? order : left->place - right->place;
}

/* The first target of a range whose byte at `offset` is not less than `letter`. */
static int first_from(const struct linker *linker, int low, int high, size_t offset, int letter)
{
    while (low < high) {
        int middle = (low + high) / 2;
        if (folded(linker->targets.items[middle].name[offset]) < letter)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The longest name that begins here, and its length. Each byte narrows the range of names that
 * could. One with a capital, such as Rose, is not found in "rose". */
static size_t target_at(const struct linker *linker, const char *text, const char **id)
{
    const struct link_target *targets = linker->targets.items;
    int low = 0;
    int high = linker->initials & initial_bit(text) ? linker->targets.count : 0;
    size_t best = 0;

    for (size_t at = 0; low < high && text[at]; at++) {
        low = first_from(linker, low, high, at, folded(text[at]));
        high = first_from(linker, low, high, at, folded(text[at]) + 1);

        const struct link_target *found = NULL;
        for (int i = low; i < high && !targets[i].name[at + 1]; i++) {
            if ((*text != *targets[i].name && *targets[i].name < 'a') ||
                utf8_starts_wordlike(text + at + 1))
                continue;
            found = &targets[i];
        }
        if (found) {
            *id = found->id;
            best = at + 1;
        }
    }
    return best;
}

static void add_span(struct linker *linker, enum span_kind kind, const char *start, const char *end,
                     const char *id)
{
    if (end > start)
        PUSH(linker->arena, &linker->spans,
             (struct span){kind, text_slice(linker->arena, start, (size_t)(end - start)), id,
                           linker->style});
}

static void link_names(struct linker *linker, const char *text)
{
    const char *plain = text;

    for (bool in_word = false; *text;) {
        const char *id = NULL;
        size_t length =
            in_word || linker->links == LIMIT_REPLY_LINKS ? 0 : target_at(linker, text, &id);
        if (!length) {
            in_word = utf8_is_wordlike(utf8_next(&text));
            continue;
        }
        if (id) {
            add_span(linker, SPAN_TEXT, plain, text, NULL);
            plain = text + length;
            add_span(linker, SPAN_THING, text, plain, id);
            linker->links++;
        }
        text += length;
    }
    add_span(linker, SPAN_TEXT, plain, text, NULL);
}

/* A link to a room next door goes there. One to anything else out of scope is only words. */
static struct span checked_link(const struct linker *linker, const struct thing *room,
                                const struct span *link)
{
    if (dict_find(&linker->in_scope, link->target))
        return *link;
    if (room)
        EACH_EXIT (exit, room)
            if (text_equal(exit->to, link->target))
                return (struct span){SPAN_COMMAND, link->text, exit->direction, link->style};
    return (struct span){SPAN_TEXT, link->text, NULL, link->style};
}

bool prose_may_link(struct world *world, const struct thing *thing)
{
    return !thing_is(world, thing, ATTR_UNLINKED);
}

struct spans prose_link(struct arena *arena, struct world *world, const struct spans *spans)
{
    struct thing *player = world_player(world);
    struct things scope = scope_list(arena, world, player);
    struct linker linker = {.arena = arena};
    struct dict names = {0};
    enum span_kind voice = SPAN_STORY;

    linker.targets.items = NEW_ARRAY(arena, struct link_target, scope.count);
    EACH (thing, &scope) {
        const char *name = thing_name(world, *thing);
        bool linked = prose_may_link(world, *thing);
        if (linked)
            dict_put(arena, &linker.in_scope, (*thing)->id, *thing);
        if (!name || !*name || *thing == player || strlen(name) > LIMIT_LINKED_NAME_BYTES)
            continue;

        struct link_target *same = dict_get(&names, name);
        if (same) {
            same->id = NULL;
            continue;
        }
        same = &linker.targets.items[linker.targets.count];
        *same = (struct link_target){name, linked ? (*thing)->id : NULL, linker.targets.count++};
        linker.initials |= initial_bit(name);
        dict_put(arena, &names, name, same);
    }
    qsort(linker.targets.items, (size_t)linker.targets.count, sizeof *linker.targets.items,
          by_name);
    EACH (span, spans) {
        voice = span_begins_paragraph(span) ? span->kind : voice;
        voice = span->style & STYLED_HEADING ? SPAN_HEADING : voice;
        linker.style = span->style;

        /* A pause at either end of a reply has nothing to divide. */
        if (span->kind == SPAN_PAUSE &&
            (span == spans->items || span == spans->items + spans->count - 1))
            continue;
        if (span->kind == SPAN_TEXT && voice == SPAN_STORY)
            link_names(&linker, span->text);
        else if (span->kind == SPAN_THING)
            PUSH(arena, &linker.spans, checked_link(&linker, thing_room(player), span));
        else
            PUSH(arena, &linker.spans, *span);
    }
    return linker.spans;
}

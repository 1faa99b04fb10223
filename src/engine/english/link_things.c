/* Finds the names of things in scope in the story's prose, and turns them into links. */
#include <strings.h>

#include "base/utf8.h"
#include "engine/english/prose.h"
#include "engine/world/scope.h"

/* A name to look for. */
struct link_target {
    const char *name;
    size_t length;
    const char *id;           /* null if it is unlinked, or things in scope share the name */
    struct link_target *next; /* with the same first letter */
};

struct linker {
    struct arena *arena;
    struct dict in_scope; /* less what is unlinked */
    struct link_target *by_letter[32];
    struct spans spans;
};

/* Hashes the first byte, so that a capital and its lower-case letter get the same list. */
static int letter_of(const char *text)
{
    return *text & 31;
}

static void add_target(struct linker *linker, struct dict *names, const char *name, const char *id)
{
    struct link_target *target = dict_get(names, name);

    if (target) {
        target->id = NULL;
        return;
    }

    struct link_target **first = &linker->by_letter[letter_of(name)];
    *first = CLONE(linker->arena, (struct link_target){name, strlen(name), id, *first});
    dict_put(linker->arena, names, name, *first);
}

/* The longest name that begins here. One with a capital, such as Rose, is not found in "rose". */
static const struct link_target *target_at(const struct linker *linker, const char *text)
{
    const struct link_target *best = NULL;

    for (const struct link_target *target = linker->by_letter[letter_of(text)]; target;
         target = target->next)
        if ((*text == *target->name || *target->name >= 'a') &&
            strncasecmp(text, target->name, target->length) == 0 &&
            !utf8_starts_wordlike(text + target->length) &&
            (!best || target->length > best->length))
            best = target;
    return best;
}

static void add_span(struct linker *linker, enum span_kind kind, const char *start, const char *end,
                     const char *id)
{
    if (end > start)
        PUSH(linker->arena, &linker->spans,
             (struct span){kind, text_slice(linker->arena, start, (size_t)(end - start)), id});
}

static void link_names(struct linker *linker, const char *text)
{
    const char *plain = text;

    for (bool in_word = false; *text;) {
        const struct link_target *target = in_word ? NULL : target_at(linker, text);
        if (!target) {
            in_word = utf8_is_wordlike(utf8_next(&text));
            continue;
        }
        if (target->id) {
            add_span(linker, SPAN_TEXT, plain, text, NULL);
            plain = text + target->length;
            add_span(linker, SPAN_THING, text, plain, target->id);
        }
        text += target->length;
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
        EACH (exit, &room->def->exits)
            if (text_equal(exit->to, link->target))
                return (struct span){SPAN_COMMAND, link->text, exit->direction};
    return (struct span){SPAN_TEXT, link->text, NULL};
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

    EACH (thing, &scope) {
        const char *name = thing_name(world, *thing);
        bool linked = prose_may_link(world, *thing);
        if (linked)
            dict_put(arena, &linker.in_scope, (*thing)->id, *thing);
        if (name && *name && *thing != player)
            add_target(&linker, &names, name, linked ? (*thing)->id : NULL);
    }
    EACH (span, spans) {
        voice = span_begins_paragraph(span) ? span->kind : voice;
        if (span->kind == SPAN_TEXT && voice == SPAN_STORY)
            link_names(&linker, span->text);
        else if (span->kind == SPAN_THING)
            PUSH(arena, &linker.spans, checked_link(&linker, thing_room(player), span));
        else
            PUSH(arena, &linker.spans, *span);
    }
    return linker.spans;
}

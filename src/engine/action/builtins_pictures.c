/* Built-ins that show pictures. */
#include "engine/action/builtins.h"
#include "engine/action/print.h"

/* Each gives an empty text, so that a template can call it and print nothing more. */
static struct value show(struct run *run, const char *name)
{
    const struct medium *found = media_picture(ctx_of(run)->game, name);

    if (!found)
        fault_raise(FAULT_STORY, "there is no picture called \"%s\"", name);
    print_media(ctx_of(run), (struct prose_part){.kind = PROSE_PICTURE,
                                                 .text = text_copy(run->arena, found->alt),
                                                 .target = span_picture_target(run->arena, found)});
    return value_text("");
}

static struct value picture(struct run *run, const struct value *arguments)
{
    return show(run, arguments[0].text);
}

static struct value picture_of(struct run *run, const struct value *arguments)
{
    const struct thing *thing = builtin_thing(run, arguments[0]);
    const char *name = thing ? thing_text(ctx_of(run)->world, thing, ATTR_PICTURE) : NULL;

    return name ? show(run, name) : value_text("");
}

const struct builtin builtins_of_pictures[] = {
    {"picture", "i", 0, picture, STATE_NONE, STATE_NONE},
    {"picture_of", "T", 0, picture_of, STATE_WORLD, STATE_NONE},
    {0},
};

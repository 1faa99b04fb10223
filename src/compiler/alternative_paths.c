/* A play keeps an alternative's place under a hash of its own text and of the path to it, such as
 * things/bell/description. A path is made of names and never of positions, so edits elsewhere in
 * the story leave it the same, and a play keeps its places in a new release. */
#include "compiler/steps.h"

#include "base/utf8.h"
#include "compiler/schema.h"

/* One step of a path. They are joined only for the few texts that need it. */
struct path_step {
    const char *name;
    const struct path_step *outer;
};

static void write_path(struct buffer *out, const struct path_step *step)
{
    if (step->outer)
        write_path(out, step->outer);
    if (step->name)
        buffer_format(out, "%s%s", out->length ? "/" : "", step->name);
}

static bool may_have_alternative(const char *text)
{
    static const char *const tags[] = {"{first time}",
                                       "{cycling}",
                                       "{stopping}",
                                       "{shuffled}",
                                       "{at random}",
                                       "{purely at random}",
                                       "{decreasingly likely}",
                                       "{sticky random}"};

    for (const char *at = text; (at = strchr(at, '{')); at++)
        for (int i = 0; i < COUNT_OF(tags); i++)
            if (text_starts(at, tags[i]))
                return true;
    return false;
}

/* An item of a list has no key, so it goes by the command that it matches or else its condition. */
static const char *name_of(const struct yaml_node *yaml)
{
    if (yaml->key || yaml->kind != YAML_RECORD)
        return yaml->key;

    const struct yaml_node *match = yaml_first(yaml_get(yaml, "match"));
    return match ? match->text : yaml_text(yaml, "if");
}

static void set_within(struct compilation *comp, struct yaml_node *yaml,
                       const struct path_step *outer)
{
    struct path_step step = {name_of(yaml), outer};

    if (yaml->kind == YAML_TEXT && may_have_alternative(yaml->text)) {
        struct buffer path = {.arena = comp->arena};
        write_path(&path, &step);
        yaml->path = utf8_shorten(comp->arena, buffer_text(&path), LIMIT_TITLE_CHARACTERS);
    }
    MEMBERS (member, yaml)
        set_within(comp, member, &step);
}

void alternative_paths_set(struct compilation *comp, const struct layer *layer)
{
    EACH (entry, &layer->entries)
        set_within(comp, *entry, &(struct path_step){(*entry)->schema->key, NULL});
    MEMBERS (fact, layer->facts)
        set_within(comp, fact, &(struct path_step){"story", NULL});
    MEMBERS (frame, layer->frames)
        set_within(comp, frame, &(struct path_step){"frames", NULL});
}

bool alternative_path_is_per_thing(const char *path)
{
    return !text_starts(path, "functions/") && !text_starts(path, "messages/") &&
           !text_starts(path, "verbs/") && !text_starts(path, "regions/") &&
           !text_starts(path, "frames/");
}

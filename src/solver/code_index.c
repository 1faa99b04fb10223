#include "solver/code_index.h"

#include "compiler/schema.h"
#include "engine/game/character_def.h"

struct walk {
    struct arena *arena;
    struct code_index index;
    struct dict shapes, deeds; /* of struct schema, by key: those that hold code, and commands */
    const char *section, *row;
    bool in_mind; /* the code is a character's, where `do` is a command and not a fragment */
};

static void learn_keys(struct walk *walk, const struct schema *schema)
{
    if (schema->type >= TYPE_TEMPLATE)
        dict_put(walk->arena, schema->type == TYPE_TRY ? &walk->deeds : &walk->shapes, schema->key,
                 (void *)schema);
    if (schema->type == TYPE_NESTED)
        learn_keys(walk, schema->parts);
    if (schema->type == TYPE_RECORD)
        for (const struct schema *part = schema->parts; part->key; part++)
            learn_keys(walk, part);
}

static bool is_code(const cJSON *json)
{
    return json_text(json, "text") && (json_get(json, "line") || json_get(json, "file"));
}

static struct code *add_code(struct walk *walk, const char *key, const cJSON *json,
                             const cJSON *record)
{
    struct code *code = NEW(walk->arena, struct code);

    *code = (struct code){
        .kind = CODE_TEMPLATE,
        .text = cJSON_IsString(json) ? json->valuestring : json_text(json, "text"),
        .file = json_text(json, "file"),
        .line = json_int(json, "line"),
        .library = json_bool(json, "library"),
        .takes = json_strings(walk->arena, json_get(record, "takes")),
    };
    PUSH(walk->arena, &walk->index,
         (struct indexed_code){code, walk->section, walk->row, key, record});
    return code;
}

/* Any text in a value is a template, which runs when it is printed. */
static void walk_value(struct walk *walk, const cJSON *json)
{
    const cJSON *item = NULL;

    if (is_code(json) || (cJSON_IsString(json) && strpbrk(json->valuestring, "{[")))
        add_code(walk, "", json, NULL);
    else if (cJSON_IsArray(json))
        cJSON_ArrayForEach (item, json)
            walk_value(walk, item);
}

static void walk_json(struct walk *walk, const char *key, const cJSON *json, const cJSON *record)
{
    const cJSON *part = NULL;

    if (!is_code(json)) {
        cJSON_ArrayForEach (part, json)
            walk_json(walk, part->string ? part->string : key, part, part->string ? json : record);
        return;
    }

    /* A line of grammar is stored like code, but has no shape here. */
    const struct schema *schema = walk->in_mind ? dict_get(&walk->deeds, key) : NULL;
    schema = schema ? schema : dict_get(&walk->shapes, key);
    if (!schema)
        return;

    struct code *code = add_code(walk, key, json, record);
    code->kind = schema_code_kind(schema->type);
    if (schema->type == TYPE_TRY)
        code->text = errand_expression(walk->arena, code->text, false);
    if (schema->flags & WITH_GOAL)
        PUSH(walk->arena, &code->takes, "goal");
}

static void walk_thing(struct walk *walk, const cJSON *body)
{
    const cJSON *part = NULL;
    const cJSON *attr = NULL;

    cJSON_ArrayForEach (attr, json_get(body, "has"))
        if (!text_equal(attr->string, "name"))
            walk_value(walk, attr);
    cJSON_ArrayForEach (part, body) {
        walk->in_mind = text_equal(part->string, "mind");
        if (!text_equal(part->string, "has"))
            walk_json(walk, part->string, part, body);
    }
}

static void walk_row(struct walk *walk, const cJSON *body)
{
    bool variables = text_equal(walk->section, "variables");
    const cJSON *entry = NULL;

    walk->in_mind = text_equal(walk->section, "behaviours");
    if (variables || text_equal(walk->section, "attributes"))
        cJSON_ArrayForEach (entry, body)
            walk_value(walk, variables ? entry : json_get(entry, "default"));
    else
        walk_json(walk, "", body, NULL);
}

struct code_index code_index_of(struct arena *arena, const struct package *package)
{
    struct walk walk = {.arena = arena, .section = ""};

    learn_keys(&walk, &story_schema);
    EACH (entry, &package->built.things) {
        const struct thing_row *row = entry->value;
        walk.row = row->id;
        walk_thing(&walk, json_parse(arena, row->body));
    }
    EACH (entry, &package->built.rows) {
        const struct row *row = entry->value;
        walk.section = row->section;
        walk.row = row->key;
        walk_row(&walk, json_parse(arena, row->body));
    }
    return walk.index;
}

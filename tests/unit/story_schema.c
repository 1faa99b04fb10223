/* schema/story.schema.json is the table of shapes, said again for editors. When they disagree,
 * this leaves the right text in the build folder, to be copied over the old. */
#include "unit.h"

#include <stdio.h>

#include "base/json.h"
#include "compiler/schema.h"

#define ID "[a-z][a-z0-9_]*"

static cJSON *parsed(const char *json)
{
    return json_parse(arena, json);
}

static cJSON *reference(const char *name)
{
    return parsed(text_format(arena, "{\"$ref\": \"#/definitions/%s\"}", name));
}

static cJSON *either(cJSON *one, cJSON *other)
{
    cJSON *schema = cJSON_CreateObject();
    cJSON *choices = cJSON_AddArrayToObject(schema, "anyOf");

    cJSON_AddItemToArray(choices, one);
    cJSON_AddItemToArray(choices, other);
    return schema;
}

static cJSON *describe_key(const struct shape *shape, cJSON *definitions);

static cJSON *describe_parts(const struct shape *shape, cJSON *definitions)
{
    const struct shape *required = shape_part_with(shape, REQUIRED);
    cJSON *schema = parsed("{\"type\": [\"object\", \"null\"], \"additionalProperties\": false}");
    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");

    if (required)
        cJSON_AddItemToObject(schema, "required", cJSON_CreateStringArray(&required->key, 1));
    for (const struct shape *part = shape->parts; part->key; part++)
        cJSON_AddItemToObject(properties, part->key, describe_key(part, definitions));
    return schema;
}

/* A record that several keys share is defined once, under the section that has it. */
static cJSON *describe_record(const struct shape *shape, cJSON *definitions)
{
    const struct shape *brief = shape_part_with(shape, SHORT);
    const char *name = shape->key;

    for (const struct shape *section = shape_of_file.parts; section->key; section++)
        if (section->parts == shape->parts)
            name = shape_part(shape, "like") ? "things" : section->key;
    if (!json_get(definitions, name)) {
        cJSON *whole = describe_parts(shape, definitions);
        cJSON_AddItemToObject(
            definitions, name,
            brief ? either(whole, reference(brief->form == FORM_ID ? "id" : "text")) : whole);
    }
    return reference(name);
}

static cJSON *describe_one(const struct shape *shape, cJSON *definitions)
{
    cJSON *choice = parsed("{\"enum\": []}");

    switch (shape->form) {
    case FORM_RECORD: return describe_record(shape, definitions);
    case FORM_NESTED: return describe_key(shape->parts, definitions);
    case FORM_AMOUNT: return parsed("{\"type\": \"number\", \"minimum\": -1, \"maximum\": 1}");
    case FORM_FACTOR: return parsed("{\"type\": \"number\", \"minimum\": -100, \"maximum\": 100}");
    case FORM_FLAG: return parsed("{\"type\": \"boolean\"}");
    case FORM_WHOLE: return parsed("{\"type\": \"integer\", \"minimum\": 0}");
    case FORM_VALUE: return reference("value");
    case FORM_NAME:
    case FORM_ID: return reference("id");
    case FORM_CHOICE:
        for (const struct shape *part = shape->parts; part->key; part++)
            cJSON_AddItemToArray(choice->child, cJSON_CreateString(part->key));
        return choice;
    default: return reference("text");
    }
}

static cJSON *describe_key(const struct shape *shape, cJSON *definitions)
{
    cJSON *schema = describe_one(shape, definitions);

    if (shape->traits & MANY) {
        cJSON *list = parsed("{\"type\": [\"array\", \"null\"]}");
        cJSON_AddItemToObject(list, "items", cJSON_Duplicate(schema, true));
        schema = either(list, schema);
    } else if (shape->traits & (BY_NAME | COINS)) {
        cJSON *table = parsed("{\"type\": [\"object\", \"null\"]}");
        if (shape->traits & COINS)
            cJSON_AddStringToObject(cJSON_AddObjectToObject(table, "propertyNames"), "pattern",
                                    shape->traits & DOTTED ? "^" ID "(\\." ID ")?$" : "^" ID "$");
        cJSON_AddItemToObject(table, "additionalProperties", schema);
        schema = table;
    }
    cJSON_AddStringToObject(schema, "description", shape->about);
    return schema;
}

static const char *schema_text(void)
{
    cJSON *definitions = parsed(
        "{\"text\": {\"type\": [\"string\", \"number\", \"boolean\", \"null\"]},"
        " \"id\": {\"type\": [\"string\", \"object\", \"null\"], \"pattern\": \"^" ID "$\","
        "          \"required\": [\"id\"], \"maxProperties\": 1},"
        " \"value\": {\"items\": {\"$ref\": \"#/definitions/value\"}, \"minProperties\": 1,"
        "             \"maxProperties\": 1, \"propertyNames\": {\"enum\": [\"id\", \"number\"]}}}");
    cJSON *schema = describe_parts(&shape_of_file, definitions);

    cJSON_AddStringToObject(schema, "$schema", "http://json-schema.org/draft-07/schema#");
    cJSON_AddStringToObject(schema, "title", shape_of_file.about);
    cJSON_AddItemToObject(schema, "definitions", definitions);
    return text_format(arena, "%s\n", cJSON_Print(schema));
}

TEST(the_schema_for_editors_follows_the_table_of_shapes)
{
    const char *path = "schema/story.schema.json";
    const char *wanted = schema_text();

    if (cJSON_Compare(parsed(unit_source_file(path)), parsed(wanted), true))
        return;

    FILE *file = fopen("story.schema.json", "w");
    ck_assert_ptr_nonnull(file);
    fputs(wanted, file);
    fclose(file);
    ck_abort_msg("%s is out of date: replace it with story.schema.json from the build folder",
                 path);
}

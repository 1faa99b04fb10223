/* The built rows are walked as plain JSON, so that no piece of code can be missed. Wherever there
 * is a choice, too much is noted rather than too little: that costs time, but never soundness. */
#include "solver/census.h"

#include <ctype.h>

#include "base/json.h"

/* The keys under which CODE is statements or an expression. Under any other it is a template. */
static const char code_keys[] =
    "if when until do before instead after setup every_turn on_begin on_end begins ends means "
    "gives all offer responsive success actions";
static const char plain_attributes[] =
    "name description pronoun proper plural article appearance portable scenery";
static const char furnishing_attributes[] =
    "container supporter transparent door openable open lockable locked key wearable worn edible "
    "lit dark switchable switched_on hidden quantity points";

struct walk {
    struct arena *arena;
    struct census *census;
    const char *node;        /* the node of dialogue that is being read */
    struct passage *passage; /* the passage that is being read */
    bool in_passage;
    struct clause clause; /* the one that is being read */
    struct clauses clauses;

    /* Of the piece of code that is being read: */
    struct strings names, numbers, quotations;
};

const char *census_key(struct arena *arena, const char *file, int line, const char *text)
{
    return text_format(arena, "%s:%d:%s", file ? file : "", line, text);
}

bool census_reads(const struct census *census, const char *names)
{
    EACH (entry, &census->read)
        if (text_among(entry->key, names))
            return true;
    return false;
}

static size_t name_length(const char *text)
{
    size_t length = 0;

    while (isalnum((unsigned char)text[length]) || text[length] == '_' || text[length] & 0x80)
        length++;
    return length;
}

static const char *past_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

/* Returns what follows the name. It is not read by being assigned to; nor is a variable that only
 * feeds itself, as in `tries = tries + 1`. */
static const char *read_name(struct walk *walk, const char *at, bool attribute)
{
    size_t length = name_length(at);
    const char *name = text_slice(walk->arena, at, length);
    const char *after = past_spaces(at + length);

    if (isdigit((unsigned char)*name)) {
        PUSH(walk->arena, &walk->numbers, name);
        return after;
    }
    if (after[0] != '=' || after[1] == '=') {
        strings_add_once(walk->arena, &walk->names, name);
        return after;
    }

    const char *value = past_spaces(after + 1);
    map_put(walk->arena, &walk->census->named, name, NULL);
    if (!text_starts(value, "false"))
        strings_add_once(walk->arena, &walk->clause.sets, name);
    bool feeds_itself = !attribute && name_length(value) == length && text_starts(value, name) &&
                        *past_spaces(value + length) != '(';
    return feeds_itself ? value + length : value;
}

static const char *read_code(struct walk *walk, const char *at, bool braced);

/* Reads as far as a closing quote, or to the end if that is 0. Any word may be an id in a command.
 */
static const char *read_prose(struct walk *walk, const char *at, char quote)
{
    const char *start = at;

    while (*at && *at != quote) {
        size_t length = name_length(at);
        if (length && quote)
            map_put(walk->arena, &walk->census->named, text_slice(walk->arena, at, length), NULL);
        if (*at == '{')
            at = read_code(walk, at + 1, true);
        else if (*at == '\\' && at[1])
            at += 2;
        else
            at += length ? length : 1;
    }
    if (quote)
        PUSH(walk->arena, &walk->quotations, text_slice(walk->arena, start, (size_t)(at - start)));
    return at + (*at != 0);
}

static const char *read_code(struct walk *walk, const char *at, bool braced)
{
    const char *start = at;

    while (*at && !(braced && *at == '}')) {
        if (name_length(at))
            at = read_name(walk, at, at > start && at[-1] == '.');
        else if (*at == '"' || (*at == '\'' && !(braced && isalpha((unsigned char)at[-1]))))
            at = read_prose(walk, at + 1, *at);
        else
            at += *at == '#' && !braced ? strcspn(at, "\n") : 1;
    }
    return at + (*at != 0);
}

static bool mentions(const struct walk *walk, const char *names)
{
    EACH (name, &walk->names)
        if (text_among(*name, names))
            return true;
    return false;
}

static void note_names(struct walk *walk, const char *key)
{
    struct census *census = walk->census;

    EACH (name, &walk->names) {
        const struct member *member = map_get(&census->members, *name);
        map_put(walk->arena, &census->read, *name, NULL);
        map_put(walk->arena, &census->named, *name, NULL);
        if (text_equal(key, "if"))
            PUSH(walk->arena,
                 member && member->sort == SORT_THING ? &walk->clause.things : &walk->clause.reads,
                 *name);
    }
    if (mentions(walk, "try attempt")) {
        struct strings words =
            text_split(walk->arena, text_join(walk->arena, &walk->quotations, " "), " ,");
        EACH (word, &words)
            map_put(walk->arena, &census->read, *word, NULL);
    }
    if (mentions(walk, "number setting"))
        EACH (number, &walk->numbers)
            strings_add_once(walk->arena, &census->numbers, *number);
    if (mentions(walk, "text"))
        EACH (text, &walk->quotations)
            if (**text && !strpbrk(*text, "{[\\.!?,"))
                strings_add_once(walk->arena, &census->texts, *text);
}

static void note_snippet(struct walk *walk, const cJSON *code)
{
    struct census *census = walk->census;
    const char *file = json_text(code, "file");
    int line = json_int(code, "line");
    const char *key = census_key(walk->arena, file, line, json_text(code, "text"));

    if (map_find(&census->snippets, key))
        return;
    if (!walk->passage) {
        walk->passage = NEW(walk->arena, struct passage);
        *walk->passage = (struct passage){.node = walk->node, .file = file, .line = line};
        PUSH(walk->arena, &census->passages, walk->passage);
    }

    struct snippet *snippet = NEW(walk->arena, struct snippet);
    *snippet = (struct snippet){walk->passage, census->snippets.count};
    map_put(walk->arena, &census->snippets, key, snippet);
}

static void note_code(struct walk *walk, const char *key, const cJSON *code)
{
    const char *text = json_text(code, "text");
    bool prose = !text_among(key, code_keys);

    walk->names = walk->numbers = walk->quotations = (struct strings){0};
    if (prose)
        read_prose(walk, text, 0);
    else
        read_code(walk, text, false);
    walk->census->ends |= strstr(text, "finish") != NULL;
    walk->census->busy_prose |= prose && strchr(text, '{') && strchr(text, '(');
    note_names(walk, key);
    if (walk->in_passage && !text_equal(key, "if"))
        note_snippet(walk, code);
}

static void note_key(struct census *census, const char *key)
{
    if (text_among(key, "rate schedule wanders behaviours wants follows")) {
        census->timed = true;
        census->doubt = "its characters change with time";
    }
    if (text_equal(key, "obedient"))
        census->doubt = "its characters take orders";
    census->timed |= text_equal(key, "every_turn");
}

static void note_verb(struct walk *walk, const cJSON *pattern)
{
    walk->clause.verb = json_text(pattern, "verb");
    walk->clause.guard = cJSON_GetArraySize(pattern) == 1 && !walk->clause.sets.count;
}

static void walk_json(struct walk *walk, const char *key, const cJSON *json)
{
    const cJSON *part = NULL;

    if (json_text(json, "text") && (json_get(json, "line") || json_get(json, "file"))) {
        if (!json_bool(json, "library"))
            note_code(walk, key, json);
        return;
    }
    if (cJSON_IsString(json) && text_among(key, "id noun second third door"))
        map_put(walk->arena, &walk->census->named, json->valuestring, NULL);

    bool frame = !walk->in_passage && json_get(json, "match");
    walk->in_passage |= frame;
    if (json_get(json, "if"))
        walk->clause = (struct clause){0};
    cJSON_ArrayForEach (part, json) {
        if (part->string)
            note_key(walk->census, part->string);
        walk_json(walk, part->string ? part->string : key, part);
    }
    if (frame && json_get(json, "if"))
        note_verb(walk, cJSON_GetArrayItem(json_get(json, "match"), 0));
    if (json_get(json, "if") && walk->clause.things.count + walk->clause.reads.count)
        PUSH(walk->arena, &walk->clauses, walk->clause);
    if (frame) {
        walk->in_passage = false;
        walk->passage = NULL;
    }
}

static void walk_thing(struct walk *walk, const struct thing_row *row)
{
    const cJSON *body = json_parse(walk->arena, row->body);
    struct member *member = map_get(&walk->census->members, row->id);
    bool plain = row->sort == SORT_THING && !json_get(body, "frames") &&
                 !json_get(body, "every_turn") && cJSON_GetArraySize(json_get(body, "like")) <= 1;
    const cJSON *has = json_get(body, "has");
    const cJSON *setting = NULL;

    cJSON_ArrayForEach (setting, has) {
        if (text_among(setting->string, plain_attributes))
            continue;
        plain = false;
        walk->census->has_devices |= member && row->sort == SORT_THING &&
                                     !text_among(setting->string, furnishing_attributes);
        if (cJSON_IsNumber(setting) && !text_among(setting->string, "weight volume points"))
            strings_add_once(walk->arena, &walk->census->numbers, json_print(walk->arena, setting));
    }
    if (member)
        member->plain = plain;
    walk_json(walk, "", body);
}

/* Any thing may have what is the default, or be given what is not fixed. */
static void walk_attribute(struct walk *walk, const cJSON *attribute)
{
    const cJSON *preset = json_get(attribute, "default");

    if (json_bool(attribute, "incidental"))
        map_put(walk->arena, &walk->census->incidental, attribute->string, walk->census);
    if (text_equal(attribute->string, "obedient") &&
        (cJSON_IsTrue(preset) || !json_bool(attribute, "fixed")))
        note_key(walk->census, attribute->string);
    walk_json(walk, "", preset);
}

static void walk_row(struct walk *walk, const struct row *row)
{
    struct census *census = walk->census;
    const cJSON *body = json_parse(walk->arena, row->body);
    const cJSON *entry = NULL;

    if (text_equal(row->section, "verb"))
        PUSH(walk->arena, &census->verbs, row->key);
    cJSON_ArrayForEach (entry, body) {
        if (text_equal(row->section, "words"))
            PUSH(walk->arena, &census->words, entry->string);
        if (text_equal(row->section, "attributes"))
            walk_attribute(walk, entry);
        if (text_among(row->section, "every_turn timers scenes restless") &&
            !json_bool(json_get(entry, "do"), "library"))
            census->timed = true;
    }
    walk->in_passage = text_equal(row->section, "node");
    walk->node = walk->in_passage ? row->key : NULL;
    walk->passage = NULL;
    if (!text_among(row->section, "attributes hints words stems"))
        walk_json(walk, "", body);
    walk->in_passage = false;
}

static void draw_conclusions(struct census *census)
{
    if (census_reads(census, "moves turns turns_into")) {
        census->timed = true;
        census->doubt = "its code counts the turns";
    }
    if (census_reads(census, "number setting inscription typed last_command") ||
        (census_reads(census, "text") && !census->words.count))
        census->doubt = "its code looks at typed words or numbers, and not all can be tried";
    census->others_act = census->doubt ||
                         census_reads(census, "try attempt pursue head_for instruct in_the_way") ||
                         map_find(&census->named, "follows");
    EACH (entry, &census->incidental)
        if (census_reads(census, entry->key) || census_reads(census, "score"))
            entry->value = NULL;
}

struct census *census_take(struct arena *arena, const struct package *package)
{
    struct census *census = NEW(arena, struct census);
    struct walk walk = {.arena = arena, .census = census};

    EACH (entry, &package->built.things) {
        const struct thing_row *row = entry->value;
        struct member *member = NEW(arena, struct member);
        *member = (struct member){.id = row->id, .sort = row->sort, .index = census->members.count};
        if (row->sort != SORT_KIND)
            map_put(arena, &census->members, row->id, member);
    }
    EACH (entry, &package->built.things)
        walk_thing(&walk, entry->value);
    EACH (entry, &package->built.rows)
        walk_row(&walk, entry->value);
    draw_conclusions(census);
    census->companies = companies_of(arena, &walk.clauses);
    return census;
}

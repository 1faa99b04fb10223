/* Wherever there is a choice, too much is noted rather than too little: that costs time, but never
 * soundness. */
#include "solver/static_analysis.h"

#include "engine/game/character_def.h"
#include "engine/game/dialogue_def.h"
#include "engine/game/timers_scenes_hints.h"
#include "engine/turn/run_line.h"
#include "solver/code_index.h"

/* What code may read without forbidding a proof. A kind that is not listed forbids one. The dice
 * are listed because they forbid it only once they are really rolled. */
static const unsigned provable_reads = STATE_WORLD | STATE_ENDING | STATE_SCORE | STATE_SEEN |
                                       STATE_TIMERS | STATE_DICE | STATE_HINTS | STATE_ANY_THING |
                                       STATE_ACTIONS;

struct scan {
    struct arena *arena;
    struct analysis *analysis;
    struct game *game;
    struct dict library_attributes; /* those that the library's code may know of */
    struct dict typed_attributes;   /* those in which the library stores a typed text or number */
    struct dict assigned_unasked;   /* the keys that are assigned by code that runs unasked */
    struct clauses clauses;
    const cJSON *passage_record; /* of the last passage to be begun */
};

const char *analysis_key(struct arena *arena, const char *file, int line, const char *text)
{
    return text_format(arena, "%s:%d:%s", file ? file : "", line, text);
}

bool analysis_is_incidental(const struct analysis *analysis, const char *attribute)
{
    return json_bool(dict_get(&analysis->attributes, attribute), "incidental") &&
           !dict_find(&analysis->read, attribute);
}

bool analysis_declares(const struct analysis *analysis, const char *attribute, const char *word)
{
    return text_equal(json_text(dict_get(&analysis->attributes, attribute), "solver"), word);
}

static void add_keys(struct arena *arena, struct dict *set, const struct strings *keys)
{
    EACH (key, keys)
        dict_put(arena, set, *key, NULL);
}

/* Some thing has this attribute, or may be given it. */
static void note_attribute_in_use(struct scan *scan, const char *key)
{
    struct analysis *analysis = scan->analysis;

    analysis->has_containers |= text_equal(key, ATTR_CONTAINER);
    analysis->uses_any_thing |= dict_find(&scan->library_attributes, key) &&
                                !analysis_declares(analysis, key, "plain") &&
                                !analysis_declares(analysis, key, "needs_no_tool");
}

/* Notes the ids in values, and what patterns match. */
static void note_mentions(struct scan *scan, const cJSON *json)
{
    struct analysis *analysis = scan->analysis;
    const cJSON *part = NULL;
    const cJSON *pattern = NULL;

    cJSON_ArrayForEach (pattern, json_get(json, "match")) {
        if (json_text(pattern, "number"))
            strings_add_once(scan->arena, &analysis->numbers, json_text(pattern, "number"));
        if (json_text(pattern, "text") && !analysis->words.count)
            strings_add_once(scan->arena, &analysis->matched_texts, json_text(pattern, "text"));
    }
    if (cJSON_IsString(json) && dict_find(&analysis->members, json->valuestring))
        dict_put(scan->arena, &analysis->named, json->valuestring, NULL);
    cJSON_ArrayForEach (part, json)
        note_mentions(scan, part);
}

static void note_tempers(struct scan *scan, const struct dict *tempers)
{
    struct analysis *analysis = scan->analysis;

    EACH (entry, tempers) {
        const struct feeling_def *def = entry->value;
        const struct dict *tables[] = {&def->own, &def->others, &def->done_to};
        for (int i = 0; i < COUNT_OF(tables); i++)
            EACH (verb, tables[i])
                dict_put(scan->arena, &analysis->felt_verbs, verb->key, NULL);
        if (def->rate.number) {
            analysis->reads |= STATE_CLOCK;
            analysis->doubt = CENSUS_ROUTINES_DOUBT;
        }
    }
}

static bool has_frames(struct game *game, const struct thing_def *def)
{
    EACH (id, &def->like)
        if (thing_def_find(game, *id) &&
            thing_def_read(game, thing_def_find(game, *id))->frames.count)
            return true;
    return def->frames.count > 0;
}

static void read_thing(struct scan *scan, const struct thing_row *row)
{
    struct analysis *analysis = scan->analysis;
    struct indexed_thing *member = dict_get(&analysis->members, row->id);
    struct thing_def *def = thing_def_read(scan->game, thing_def_find(scan->game, row->id));
    bool plain = row->type == THING_PLAIN && !has_frames(scan->game, def) && !def->every_turn.count;
    cJSON *body = json_parse(scan->arena, row->body);

    EACH (attr, &def->has) {
        plain = plain && analysis_declares(analysis, attr->key, "plain");
        if (member)
            note_attribute_in_use(scan, attr->key);
        if (attr->value.type == VALUE_NUMBER &&
            !analysis_declares(analysis, attr->key, "needs_no_tool"))
            strings_add_once(scan->arena, &analysis->numbers,
                             number_text(scan->arena, attr->value.number));
    }
    if (member)
        member->plain = plain;
    analysis->timed |= def->every_turn.count > 0;
    note_tempers(scan, &character_of(scan->game, def)->feelings);

    /* What a thing is called is often its own id, and is no mention of it. */
    cJSON_DeleteItemFromObjectCaseSensitive(body, "words");
    cJSON_DeleteItemFromObjectCaseSensitive(cJSON_GetObjectItemCaseSensitive(body, "has"), "name");
    note_mentions(scan, body);
}

static void read_row(struct scan *scan, const struct row *row)
{
    struct analysis *analysis = scan->analysis;
    const cJSON *body = json_parse(scan->arena, row->body);
    cJSON *entry = NULL;

    if (text_equal(row->section, "verb")) {
        PUSH(scan->arena, &analysis->verbs, row->key);
        if (json_bool(body, "needs_no_tool"))
            dict_put(scan->arena, &analysis->toolless_verbs, row->key, NULL);
    }
    if (text_equal(row->section, "node"))
        EACH (topic, &dialogue_node(scan->game, row->key)->topics)
            strings_add_once(scan->arena, &analysis->topics, *topic);
    cJSON_ArrayForEach (entry, body) {
        if (text_equal(row->section, "words"))
            PUSH(scan->arena, &analysis->words, entry->string);
        if (text_equal(row->section, "attributes"))
            dict_put(scan->arena, &analysis->attributes, entry->string, entry);
    }
}

/* A story that defines one of the library's attributes again may give it to every thing. */
static void read_attribute_definitions(struct scan *scan, const struct package *package)
{
    EACH (definition, &package->definitions)
        if (text_equal(definition->section, "attributes") && definition->library)
            dict_put(scan->arena, &scan->library_attributes, definition->name, NULL);
    EACH (definition, &package->definitions)
        if (text_equal(definition->section, "attributes") && !definition->library &&
            dict_find(&scan->library_attributes, definition->name)) {
            note_attribute_in_use(scan, definition->name);
            scan->analysis->uses_any_thing = true;
        }
}

static void read_time_and_minds(struct scan *scan)
{
    struct analysis *analysis = scan->analysis;
    struct game *game = scan->game;

    note_tempers(scan, game_feelings(game));
    EACH (personality, game_personalities(game))
        note_tempers(scan, personality->value);
    if (game_behaviours(game)->count || game_errand_people(game)->count)
        analysis->doubt = CENSUS_ROUTINES_DOUBT;
    analysis->uses_any_thing |= analysis->felt_verbs.count > 0;
    analysis->timed |= analysis->doubt || game_rules(game)->count || game_scenes(game)->count;

    /* The library's timers are set only by what is done, and play will show whether they are. */
    EACH (entry, game_timers(game)) {
        const struct timer *timer = entry->value;
        analysis->timed |= timer->after || !timer->effect || !timer->effect->library;
    }
}

static struct effects effects_of(struct scan *scan, struct code *code, bool shallow)
{
    struct effects effects = {scan->arena, scan->game, .shallow = shallow};

    effects_add(&effects, code);
    return effects;
}

static void note_reads(struct analysis *analysis, unsigned reads)
{
    analysis->reads |= reads;
    analysis->timed |= (reads & STATE_CLOCK) != 0;
    if (reads & STATE_CLOCK)
        analysis->doubt = "its code counts the turns";
    else if (reads & (STATE_PRONOUNS | STATE_LAST_LINE))
        analysis->doubt = "its code looks at pronouns or at earlier commands";
    else if (reads & (STATE_WORDING | STATE_TYPED_WORD))
        analysis->doubt = CENSUS_TYPED_DOUBT;
    else if (reads & ~provable_reads)
        analysis->doubt = "its code looks at state that a search cannot cover";
}

static void note_unknown(struct analysis *analysis, const struct effects *effects)
{
    analysis->ends |= effects->unknown || effects->writes & STATE_ENDING;
    if (effects->unknown)
        analysis->doubt = "some of its code has effects that are not declared";
}

/* The library may read what a search does not cover, if only in order to print it or to make a
 * command of it. Every wording that it asks about is tried. */
static void read_library_code(struct scan *scan, struct code *code)
{
    struct effects effects = effects_of(scan, code, false);
    bool decides = code->kind == CODE_EXPRESSION || effects.assigned.count ||
                   effects.writes & ~(unsigned)(STATE_LINE | STATE_ORDERS);

    note_unknown(scan->analysis, &effects);
    if (decides && !(effects.writes & STATE_ORDERS))
        note_reads(scan->analysis, effects.reads & ~(provable_reads | STATE_WORDING));
    if (effects_read_roles(&effects, ROLE_NUMBER, ROLE_TEXT))
        add_keys(scan->arena, &scan->typed_attributes, &effects.assigned);
}

/* Texts and conditions run whenever the engine likes, and so does a function of the library's. */
static bool runs_unasked(const struct indexed_code *piece)
{
    return piece->code->kind != CODE_FRAGMENT ||
           (text_equal(piece->section, "function") && !text_starts(piece->row, GAME_OWN_PREFIX));
}

/* The literals of code that looks at what was typed are worth typing. */
static void note_typed_input(struct scan *scan, const struct effects *effects)
{
    struct analysis *analysis = scan->analysis;
    bool number = effects_read_roles(effects, ROLE_NUMBER, ROLE_NUMBER);
    bool text = effects_read_roles(effects, ROLE_TEXT, ROLE_TEXT);
    bool stored = false;

    EACH (key, &effects->read)
        stored |= dict_find(&scan->typed_attributes, *key) != NULL;
    if (number || stored)
        analysis->doubt = CENSUS_TYPED_DOUBT;
    analysis->reads_text |= text;
    EACH (word, &effects->typed_words)
        strings_add_once(scan->arena, &analysis->typed_words, *word);
    EACH (literal, &effects->numbers)
        if (number || stored)
            strings_add_once(scan->arena, &analysis->numbers, *literal);
    EACH (literal, &effects->texts)
        if ((text || stored) && **literal && !strpbrk(*literal, "{[\\.!?,"))
            strings_add_once(scan->arena, &analysis->texts, *literal);
}

static void read_story_code(struct scan *scan, const struct indexed_code *piece)
{
    struct analysis *analysis = scan->analysis;
    struct effects effects = effects_of(scan, piece->code, false);

    note_unknown(analysis, &effects);
    if (text_equal(piece->section, "function") && text_equal(piece->row, FN_END_OF_TURN)) {
        analysis->timed = true;
    } else if (runs_unasked(piece)) {
        analysis->acts_unasked |= (effects.writes & ~(unsigned)STATE_DICE) != 0;
        add_keys(scan->arena, &scan->assigned_unasked, &effects.assigned);
    }

    /* A hint is only printed, unless the story's own code asks for one. */
    if (text_equal(piece->section, "hints") && !(analysis->reads & STATE_HINTS))
        return;
    note_reads(analysis, effects.reads);
    note_typed_input(scan, &effects);
    analysis->writes |= effects.writes;
    add_keys(scan->arena, &analysis->read, &effects.read);
    add_keys(scan->arena, &analysis->named, &effects.things);
    EACH (key, &effects.raised)
        if (!analysis_is_incidental(analysis, *key))
            note_attribute_in_use(scan, *key);
    analysis->uses_any_thing |= effects.reads & (STATE_ANY_THING | STATE_ACTIONS) ||
                                effects.writes & STATE_ACTIONS ||
                                effects_read_roles(&effects, ROLE_NOUN, ROLE_THIRD);
}

/* A frame or a node of dialogue has fired when any of its code but its condition has run. */
static void note_snippet(struct scan *scan, const struct indexed_code *piece)
{
    struct analysis *analysis = scan->analysis;
    const struct code *code = piece->code;
    const char *node = text_equal(piece->section, "node") ? piece->row : NULL;
    const char *key = analysis_key(scan->arena, code->file, code->line, code->text);

    if ((!node && !json_get(piece->record, "match")) || text_equal(piece->key, "if") ||
        dict_find(&analysis->snippets, key))
        return;
    if (piece->record != scan->passage_record) {
        struct rule_site *passage = NEW(scan->arena, struct rule_site);
        *passage = (struct rule_site){.node = node, .file = code->file, .line = code->line};
        PUSH(scan->arena, &analysis->passages, passage);
        scan->passage_record = piece->record;
    }

    struct code_site *snippet = NEW(scan->arena, struct code_site);
    *snippet = (struct code_site){analysis->passages.items[analysis->passages.count - 1],
                                  analysis->snippets.count};
    dict_put(scan->arena, &analysis->snippets, key, snippet);
}

/* The clause of the record that has this piece as its condition. */
static void note_clause(struct scan *scan, const struct indexed_code *condition,
                        const struct code_index *index)
{
    struct effects tested = effects_of(scan, condition->code, true);
    struct effects done = {scan->arena, scan->game, .shallow = true};
    const cJSON *pattern = cJSON_GetArrayItem(json_get(condition->record, "match"), 0);
    struct clause clause = {.reads = tested.read, .verb = json_text(pattern, "verb")};
    const struct indexed_code *piece = condition;

    while (piece > index->items && piece[-1].record == condition->record)
        piece--;
    for (; piece < index->items + index->count && piece->record == condition->record; piece++)
        effects_add(&done, piece->code);
    EACH (id, &tested.things) {
        const struct indexed_thing *member = dict_get(&scan->analysis->members, *id);
        if (member && member->type == THING_PLAIN)
            PUSH(scan->arena, &clause.things, *id);
    }
    clause.sets = done.raised;
    clause.guard = cJSON_GetArraySize(pattern) == 1 && !clause.sets.count;
    PUSH(scan->arena, &scan->clauses, clause);
}

static void read_code(struct scan *scan, const struct package *package)
{
    struct code_index index = code_index_of(scan->arena, package);

    EACH (piece, &index)
        if (piece->code->library)
            read_library_code(scan, piece->code);
    EACH (piece, &index) {
        if (piece->code->library || text_equal(piece->section, "hints"))
            continue;
        read_story_code(scan, piece);
        note_snippet(scan, piece);
        if (text_equal(piece->key, "if"))
            note_clause(scan, piece, &index);
    }
    EACH (piece, &index)
        if (text_equal(piece->section, "hints"))
            read_story_code(scan, piece);
}

/* This must wait until all that the story reads is known. */
static void judge_unasked_code(const struct scan *scan)
{
    struct analysis *analysis = scan->analysis;

    EACH (entry, &scan->assigned_unasked)
        analysis->acts_unasked |= !analysis_is_incidental(analysis, entry->key);
    analysis->uses_any_thing |= analysis->acts_unasked;
    if (analysis->acts_unasked && !analysis->doubt)
        analysis->doubt = "a text, a condition or a function of the library's changes its state";
}

struct analysis *analysis_run(struct arena *arena, const struct package *package, struct game *game)
{
    struct analysis *analysis = NEW(arena, struct analysis);
    struct scan scan = {.arena = arena, .analysis = analysis, .game = game};

    EACH (entry, &package->built.things) {
        const struct thing_row *row = entry->value;
        struct indexed_thing *member = NEW(arena, struct indexed_thing);
        *member = (struct indexed_thing){
            .id = row->id, .type = row->type, .index = analysis->members.count};
        if (row->type != THING_KIND)
            dict_put(arena, &analysis->members, row->id, member);
    }
    EACH (entry, &package->built.rows)
        read_row(&scan, entry->value);
    read_attribute_definitions(&scan, package);
    EACH (entry, &package->built.things)
        read_thing(&scan, entry->value);

    /* The words of verbs and the like may be spelt as an id is, so only these rows are searched. */
    EACH (entry, &package->built.rows) {
        const struct row *row = entry->value;
        if (text_among(row->section, "frames variables attributes"))
            note_mentions(&scan, json_parse(arena, row->body));
    }
    read_time_and_minds(&scan);
    read_code(&scan, package);
    judge_unasked_code(&scan);
    analysis->companies = companies_of(arena, &scan.clauses);
    return analysis;
}

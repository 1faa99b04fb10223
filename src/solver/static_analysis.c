/* Wherever there is a choice, too much is noted rather than too little: that costs time, but never
 * soundness. */
#include "solver/static_analysis.h"

#include "engine/turn/run_line.h"
#include "engine/game/dialogue_def.h"
#include "engine/game/character_def.h"
#include "engine/game/timers_scenes_hints.h"
#include "solver/code_index.h"

/* What code may read without forbidding a proof. A kind that is not listed forbids one. The dice
 * are listed because they forbid it only once they are really rolled. */
static const unsigned provable_reads = STATE_WORLD | STATE_ENDING | STATE_SCORE | STATE_SEEN |
                                       STATE_TIMERS | STATE_DICE | STATE_HINTS | STATE_ANY_THING |
                                       STATE_ACTIONS;

struct scan {
    struct arena *arena;
    struct census *census;
    struct game *game;
    struct map library_attributes; /* those that the library's code may know of */
    struct map typed_attributes;   /* those in which the library stores a typed text or number */
    struct map assigned_unasked;   /* the keys that are assigned by code that runs unasked */
    struct clauses clauses;
    const cJSON *passage_record; /* of the last passage to be begun */
};

const char *census_key(struct arena *arena, const char *file, int line, const char *text)
{
    return text_format(arena, "%s:%d:%s", file ? file : "", line, text);
}

bool census_is_incidental(const struct census *census, const char *attribute)
{
    return json_bool(map_get(&census->attributes, attribute), "incidental") &&
           !map_find(&census->read, attribute);
}

bool census_declares(const struct census *census, const char *attribute, const char *word)
{
    return text_equal(json_text(map_get(&census->attributes, attribute), "solver"), word);
}

static void add_keys(struct arena *arena, struct map *set, const struct strings *keys)
{
    EACH (key, keys)
        map_put(arena, set, *key, NULL);
}

/* Some thing has this attribute, or may be given it. */
static void note_attribute_in_use(struct scan *scan, const char *key)
{
    struct census *census = scan->census;

    census->has_containers |= text_equal(key, "container");
    census->uses_any_thing |= map_find(&scan->library_attributes, key) &&
                              !census_declares(census, key, "plain") &&
                              !census_declares(census, key, "needs_no_tool");
}

/* Notes the ids in values, and what patterns match. */
static void note_mentions(struct scan *scan, const cJSON *json)
{
    struct census *census = scan->census;
    const cJSON *part = NULL;
    const cJSON *pattern = NULL;

    cJSON_ArrayForEach (pattern, json_get(json, "match")) {
        if (json_text(pattern, "number"))
            strings_add_once(scan->arena, &census->numbers, json_text(pattern, "number"));
        if (json_text(pattern, "text") && !census->words.count)
            strings_add_once(scan->arena, &census->matched_texts, json_text(pattern, "text"));
    }
    if (cJSON_IsString(json) && map_find(&census->members, json->valuestring))
        map_put(scan->arena, &census->named, json->valuestring, NULL);
    cJSON_ArrayForEach (part, json)
        note_mentions(scan, part);
}

static void note_tempers(struct scan *scan, const struct map *tempers)
{
    struct census *census = scan->census;

    EACH (entry, tempers) {
        const struct temper *temper = entry->value;
        const struct map *tables[] = {&temper->own, &temper->others, &temper->done_to};
        for (int i = 0; i < COUNT_OF(tables); i++)
            EACH (verb, tables[i])
                map_put(scan->arena, &census->felt_verbs, verb->key, NULL);
        if (temper->rate.number) {
            census->reads |= STATE_CLOCK;
            census->doubt = CENSUS_ROUTINES_DOUBT;
        }
    }
}

static bool has_frames(struct game *game, const struct mould *mould)
{
    EACH (id, &mould->like)
        if (mould_find(game, *id) && mould_read(game, mould_find(game, *id))->frames.count)
            return true;
    return mould->frames.count > 0;
}

static void read_thing(struct scan *scan, const struct thing_row *row)
{
    struct census *census = scan->census;
    struct member *member = map_get(&census->members, row->id);
    struct mould *mould = mould_read(scan->game, mould_find(scan->game, row->id));
    bool plain =
        row->sort == SORT_THING && !has_frames(scan->game, mould) && !mould->every_turn.count;
    cJSON *body = json_parse(scan->arena, row->body);

    EACH (setting, &mould->has) {
        plain = plain && census_declares(census, setting->key, "plain");
        if (member)
            note_attribute_in_use(scan, setting->key);
        if (setting->value.type == VALUE_NUMBER &&
            !census_declares(census, setting->key, "needs_no_tool"))
            strings_add_once(scan->arena, &census->numbers,
                             number_text(scan->arena, setting->value.number));
    }
    if (member)
        member->plain = plain;
    census->timed |= mould->every_turn.count > 0;
    note_tempers(scan, &mind_of(scan->game, mould)->feelings);

    /* What a thing is called is often its own id, and is no mention of it. */
    cJSON_DeleteItemFromObjectCaseSensitive(body, "words");
    cJSON_DeleteItemFromObjectCaseSensitive(cJSON_GetObjectItemCaseSensitive(body, "has"), "name");
    note_mentions(scan, body);
}

static void read_row(struct scan *scan, const struct row *row)
{
    struct census *census = scan->census;
    const cJSON *body = json_parse(scan->arena, row->body);
    cJSON *entry = NULL;

    if (text_equal(row->section, "verb")) {
        PUSH(scan->arena, &census->verbs, row->key);
        if (json_bool(body, "needs_no_tool"))
            map_put(scan->arena, &census->toolless_verbs, row->key, NULL);
    }
    if (text_equal(row->section, "node"))
        EACH (topic, &dialogue_node(scan->game, row->key)->topics)
            strings_add_once(scan->arena, &census->topics, *topic);
    cJSON_ArrayForEach (entry, body) {
        if (text_equal(row->section, "words"))
            PUSH(scan->arena, &census->words, entry->string);
        if (text_equal(row->section, "attributes"))
            map_put(scan->arena, &census->attributes, entry->string, entry);
    }
}

/* A story that defines one of the library's attributes again may give it to every thing. */
static void read_attribute_definitions(struct scan *scan, const struct package *package)
{
    EACH (definition, &package->definitions)
        if (text_equal(definition->section, "attributes") && definition->library)
            map_put(scan->arena, &scan->library_attributes, definition->name, NULL);
    EACH (definition, &package->definitions)
        if (text_equal(definition->section, "attributes") && !definition->library &&
            map_find(&scan->library_attributes, definition->name)) {
            note_attribute_in_use(scan, definition->name);
            scan->census->uses_any_thing = true;
        }
}

static void read_time_and_minds(struct scan *scan)
{
    struct census *census = scan->census;
    struct game *game = scan->game;

    note_tempers(scan, mind_feelings(game));
    EACH (personality, mind_personalities(game))
        note_tempers(scan, personality->value);
    if (mind_behaviours(game)->count || mind_restless(game)->count)
        census->doubt = CENSUS_ROUTINES_DOUBT;
    census->uses_any_thing |= census->felt_verbs.count > 0;
    census->timed |= census->doubt || plot_rules(game)->count || plot_scenes(game)->count;

    /* The library's timers are set only by what is done, and play will show whether they are. */
    EACH (entry, plot_timers(game)) {
        const struct timer *timer = entry->value;
        census->timed |= timer->after || !timer->effect || !timer->effect->library;
    }
}

static struct effects effects_of(struct scan *scan, struct code *code, bool shallow)
{
    struct effects effects = {scan->arena, scan->game, .shallow = shallow};

    effects_add(&effects, code);
    return effects;
}

static void note_reads(struct census *census, unsigned reads)
{
    census->reads |= reads;
    census->timed |= (reads & STATE_CLOCK) != 0;
    if (reads & STATE_CLOCK)
        census->doubt = "its code counts the turns";
    else if (reads & (STATE_PRONOUNS | STATE_LAST_LINE))
        census->doubt = "its code looks at pronouns or at earlier commands";
    else if (reads & (STATE_WORDING | STATE_TYPED_WORD))
        census->doubt = CENSUS_TYPED_DOUBT;
    else if (reads & ~provable_reads)
        census->doubt = "its code looks at state that a search cannot cover";
}

static void note_unknown(struct census *census, const struct effects *effects)
{
    census->ends |= effects->unknown || effects->writes & STATE_ENDING;
    if (effects->unknown)
        census->doubt = "some of its code has effects that are not declared";
}

/* The library may read what a search does not cover, if only in order to print it or to make a
 * command of it. Every wording that it asks about is tried. */
static void read_library_code(struct scan *scan, struct code *code)
{
    struct effects effects = effects_of(scan, code, false);
    bool decides = code->kind == CODE_EXPRESSION || effects.assigned.count ||
                   effects.writes & ~(unsigned)(STATE_LINE | STATE_ORDERS);

    note_unknown(scan->census, &effects);
    if (decides && !(effects.writes & STATE_ORDERS))
        note_reads(scan->census, effects.reads & ~(provable_reads | STATE_WORDING));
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
    struct census *census = scan->census;
    bool number = effects_read_roles(effects, ROLE_NUMBER, ROLE_NUMBER);
    bool text = effects_read_roles(effects, ROLE_TEXT, ROLE_TEXT);
    bool stored = false;

    EACH (key, &effects->read)
        stored |= map_find(&scan->typed_attributes, *key) != NULL;
    if (number || stored)
        census->doubt = CENSUS_TYPED_DOUBT;
    census->reads_text |= text;
    EACH (word, &effects->typed_words)
        strings_add_once(scan->arena, &census->typed_words, *word);
    EACH (literal, &effects->numbers)
        if (number || stored)
            strings_add_once(scan->arena, &census->numbers, *literal);
    EACH (literal, &effects->texts)
        if ((text || stored) && **literal && !strpbrk(*literal, "{[\\.!?,"))
            strings_add_once(scan->arena, &census->texts, *literal);
}

static void read_story_code(struct scan *scan, const struct indexed_code *piece)
{
    struct census *census = scan->census;
    struct effects effects = effects_of(scan, piece->code, false);

    note_unknown(census, &effects);
    if (text_equal(piece->section, "function") && text_equal(piece->row, END_OF_TURN_FUNCTION)) {
        census->timed = true;
    } else if (runs_unasked(piece)) {
        census->acts_unasked |= (effects.writes & ~(unsigned)STATE_DICE) != 0;
        add_keys(scan->arena, &scan->assigned_unasked, &effects.assigned);
    }

    /* A hint is only printed, unless the story's own code asks for one. */
    if (text_equal(piece->section, "hints") && !(census->reads & STATE_HINTS))
        return;
    note_reads(census, effects.reads);
    note_typed_input(scan, &effects);
    census->writes |= effects.writes;
    add_keys(scan->arena, &census->read, &effects.read);
    add_keys(scan->arena, &census->named, &effects.things);
    EACH (key, &effects.raised)
        if (!census_is_incidental(census, *key))
            note_attribute_in_use(scan, *key);
    census->uses_any_thing |= effects.reads & (STATE_ANY_THING | STATE_ACTIONS) ||
                              effects.writes & STATE_ACTIONS ||
                              effects_read_roles(&effects, ROLE_NOUN, ROLE_THIRD);
}

/* A frame or a node of dialogue has fired when any of its code but its condition has run. */
static void note_snippet(struct scan *scan, const struct indexed_code *piece)
{
    struct census *census = scan->census;
    const struct code *code = piece->code;
    const char *node = text_equal(piece->section, "node") ? piece->row : NULL;
    const char *key = census_key(scan->arena, code->file, code->line, code->text);

    if ((!node && !json_get(piece->record, "match")) || text_equal(piece->key, "if") ||
        map_find(&census->snippets, key))
        return;
    if (piece->record != scan->passage_record) {
        struct passage *passage = NEW(scan->arena, struct passage);
        *passage = (struct passage){.node = node, .file = code->file, .line = code->line};
        PUSH(scan->arena, &census->passages, passage);
        scan->passage_record = piece->record;
    }

    struct snippet *snippet = NEW(scan->arena, struct snippet);
    *snippet = (struct snippet){census->passages.items[census->passages.count - 1],
                                census->snippets.count};
    map_put(scan->arena, &census->snippets, key, snippet);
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
        const struct member *member = map_get(&scan->census->members, *id);
        if (member && member->sort == SORT_THING)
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
    struct census *census = scan->census;

    EACH (entry, &scan->assigned_unasked)
        census->acts_unasked |= !census_is_incidental(census, entry->key);
    census->uses_any_thing |= census->acts_unasked;
    if (census->acts_unasked && !census->doubt)
        census->doubt = "a text, a condition or a function of the library's changes its state";
}

struct census *census_take(struct arena *arena, const struct package *package, struct game *game)
{
    struct census *census = NEW(arena, struct census);
    struct scan scan = {.arena = arena, .census = census, .game = game};

    EACH (entry, &package->built.things) {
        const struct thing_row *row = entry->value;
        struct member *member = NEW(arena, struct member);
        *member = (struct member){.id = row->id, .sort = row->sort, .index = census->members.count};
        if (row->sort != SORT_KIND)
            map_put(arena, &census->members, row->id, member);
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
    census->companies = companies_of(arena, &scan.clauses);
    return census;
}

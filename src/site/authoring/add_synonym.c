/* The file is edited as text, and not parsed and rewritten, so that anything the author has since
 * written in it is kept. */
#include "site/authoring/add_synonym.h"

#include "base/json.h"
#include "base/limits.h"
#include "engine/game/thing_def.h"
#include "engine/game/tokenizer.h"
#include "engine/game/verb_def.h"
#include "site/authoring/draft_files.h"

#define HEADING "# Synonyms, added from the studio's reports.\n"

/* Items to add to the list `key` of the entry `name` in a section of the file. */
struct addition {
    const char *section, *name, *key;
    struct strings items;
};

static const char *checked_word(struct arena *arena, const char *text, bool several)
{
    struct words words = tokenize(arena, text);
    bool valid = strlen(text) <= LIMIT_ID_BYTES && words.count && (several || words.count == 1);

    EACH (word, &words)
        valid = valid && word->kind == WORD_PLAIN;
    if (!valid)
        fault_raise(FAULT_INPUT, "a synonym must be %s, of up to %d bytes",
                    several ? "plain words" : "one plain word", LIMIT_ID_BYTES);
    return words_key(arena, text);
}

static const char *slot_name(const struct grammar_line *line, const struct grammar_part *part)
{
    static const char *const names[SLOT_COUNT] = {
        [ROLE_NOUN] = "NOUN",           [ROLE_SECOND] = "SECOND", [ROLE_THIRD] = "THIRD",
        [ROLE_DIRECTION] = "DIRECTION", [ROLE_NUMBER] = "NUMBER", [ROLE_TEXT] = "TEXT",
    };

    if (line->two_words)
        return "WORD";
    if (part->many || part->place)
        return part->many ? "NOUNS" : "PLACE";
    return (int)part->slot < SLOT_COUNT ? names[part->slot] : "";
}

/* The new word may stand for all that comes before the first slot, or for the first word alone:
 * "look at NOUN" gives "peer (at) NOUN". */
static const char *line_with(struct arena *arena, const struct grammar_line *line, const char *word)
{
    struct buffer out = {.arena = arena};
    bool leading = true;

    buffer_add(&out, word);
    for (const struct grammar_part *part = line->items + 1; part < line->items + line->count;
         part++) {
        const char *words = text_join(arena, &part->words, "/");
        leading = leading && part->slot == ROLE_NONE;
        if (part->named)
            buffer_format(&out, " %s:%s", slot_name(line, part), part->named);
        else if (part->slot != ROLE_NONE)
            buffer_format(&out, " %s", slot_name(line, part));
        else if (leading || part->optional)
            buffer_format(&out, " (%s)", words);
        else
            buffer_format(&out, " %s", words);
    }
    return buffer_text(&out);
}

static struct addition for_verb(struct arena *arena, struct game *game, const char *word,
                                const char *name)
{
    const struct verb *verb = verb_named(game, name);
    struct addition addition = {"verbs", name, .key = "grammar"};

    if (!verb)
        fault_raise(FAULT_INPUT, "the draft has no verb \"%s\"", name);

    /* Loose phrasings are copied only if the verb has no other grammar that begins with a word. */
    for (int loose = 0; loose < 2 && !addition.items.count; loose++)
        EACH (line, &verb->grammar)
            if (!line->turned && line->phrasing == loose && line->items->slot == ROLE_NONE)
                strings_add_once(arena, &addition.items, line_with(arena, line, word));
    if (!addition.items.count)
        fault_raise(FAULT_INPUT, "no grammar of \"%s\" begins with a word", name);
    return addition;
}

static struct addition for_thing(struct arena *arena, struct game *game, const char *word,
                                 const char *id)
{
    const struct thing_def *def = strchr(id, THING_COPY_MARK) ? NULL : thing_def_find(game, id);

    if (!def || (def->type != THING_PLAIN && def->type != THING_PERSON))
        fault_raise(FAULT_INPUT, "the draft has no thing or person \"%s\"", id);

    struct addition addition = {def->type == THING_PERSON ? "people" : "things", id,
                                .key = "words"};
    PUSH(arena, &addition.items, word);
    return addition;
}

/* Looks for `heading` at the start of a line from the offset `at` onwards, and inserts it at `at`
 * if it is not found. Returns the offset just after it. */
static size_t find_or_insert(struct arena *arena, const char **text, size_t at, const char *heading)
{
    const char *found = strstr(*text + at - 1, text_format(arena, "\n%s", heading));

    if (found)
        return (size_t)(found - *text) + 1 + strlen(heading);
    *text = text_format(arena, "%.*s%s%s", (int)at, *text, heading, *text + at);
    return at + strlen(heading);
}

static const char *with_addition(struct arena *arena, const char *text,
                                 const struct addition *addition)
{
    const char *section = text_format(arena, "\n%s:\n", addition->section);
    const char *entry =
        text_format(arena, "  %s:\n    extend: true\n    %s:\n", addition->name, addition->key);
    struct buffer lines = {.arena = arena};

    if (!strstr(text, section))
        text = text_format(arena, "%s%s%s", text, text_ends(text, "\n") ? "" : "\n", section);

    size_t at = (size_t)(strstr(text, section) - text) + strlen(section);
    at = find_or_insert(arena, &text, at, entry);

    size_t end = at;
    while (text_starts(text + end, "      - ") && strchr(text + end, '\n'))
        end += strcspn(text + end, "\n") + 1;

    const char *present = text_slice(arena, text + at, end - at);
    EACH (item, &addition->items) {
        struct buffer line = {.arena = arena};
        buffer_add(&line, "      - ");
        json_quote(&line, *item);
        if (!strstr(present, buffer_text(&line)))
            buffer_format(&lines, "%s\n", buffer_text(&line));
    }
    return text_format(arena, "%.*s%s%s", (int)end, text, buffer_text(&lines), text + end);
}

/* The file of synonyms, which is known by its heading. Its bytes are null if it does not exist yet.
 * If a file of the author's has the usual name, a number is added. */
static struct draft_file our_file(const struct draft *draft)
{
    const char *path = "synonyms.yaml";
    struct draft_file file;

    for (int number = 2; draft_read_file(draft, path, &file); number++) {
        if (text_starts(file.bytes, HEADING))
            return file;
        path = text_format(draft->arena, "synonyms-%d.yaml", number);
    }
    return (struct draft_file){path, .version = ""};
}

struct check_call {
    const struct draft *draft;
    const char *path;
};

static void check_path(void *context)
{
    const struct check_call *it = context;

    draft_check_path(it->draft, it->path);
}

static void check_builds(void *context)
{
    struct build build = draft_build_or_postpone(((const struct check_call *)context)->draft);

    EACH (diagnostic, &build.diagnostics)
        if (!diagnostic->warning)
            fault_raise(FAULT_INPUT, "nothing was changed, because the draft would not build: %s",
                        diagnostic->message);
}

void synonym_add(const struct draft *draft, const char *word, const char *verb, const char *thing)
{
    struct arena *arena = draft->arena;
    const char *key = checked_word(arena, word, !verb);
    struct build build = draft_build(draft);
    struct fault fault;

    if (build.diagnostics.error_count)
        fault_raise(FAULT_INPUT, "the draft has errors. Mend those first");

    struct game *game = draft_game(draft, &build);
    struct addition addition =
        verb ? for_verb(arena, game, key, verb) : for_thing(arena, game, key, thing);
    struct draft_file old = our_file(draft);
    struct check_call call = {draft, old.path};
    if (draft->local_path && !fault_catch(check_path, &call, &fault))
        fault_raise(FAULT_INPUT, "%s. Or add this to the %s of \"%s\" yourself: %s", fault.message,
                    addition.key, addition.name, text_join(arena, &addition.items, ", "));

    const char *text = with_addition(arena, old.bytes ? old.bytes : HEADING, &addition);
    struct draft_file edit = {old.path, old.version, strlen(text), text};
    if (!draft_write(draft, &(struct draft_files){&edit, 1, 1}))
        fault_raise(FAULT_INPUT, "%s has just been changed elsewhere. Try again", old.path);
    if (site_catch(draft->site, check_builds, &call, &fault))
        return;
    old.version = edit.version;
    draft_write(draft, &(struct draft_files){&old, 1, 1});
    fault_reraise(&fault);
}

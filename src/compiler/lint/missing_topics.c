/* Warns of the names that a person mentions and has no topic for. A name is a run of capitalised
 * words. The first word of a sentence counts only if it is in some person's name. */
#include "compiler/lint/initial_state.h"

#include "base/utf8.h"
#include "compiler/dialogue_rows.h"
#include "compiler/lint/find_nouns.h"

enum { MOST_LISTED = 8 };

static const char never_names[] =
    "i i'm i'll i'd i've ok mr mrs miss ms dr sir madam god monday tuesday wednesday thursday "
    "friday saturday sunday january february march april may june july august september october "
    "november december";

struct speaker {
    struct dict answered;          /* the words of their topics, and others that need none */
    struct dict names;             /* those that are missing, as written */
    const struct yaml_node *first; /* the line with the first of them */
    int offset;
};

struct topic_check {
    const struct initial_state *state;
    struct dict speakers;     /* of struct speaker, by id: those who have any topic */
    struct dict people_words; /* of all people's names */
    struct dict excused;      /* for everyone */
};

static void add_words(struct arena *arena, struct dict *set, const char *text)
{
    struct words words = tokenize(arena, text ? text : "");

    EACH (word, &words)
        dict_put(arena, set, word->text, NULL);
}

static void add_list(struct arena *arena, struct dict *set, const struct yaml_node *texts)
{
    MEMBERS (text, texts)
        add_words(arena, set, text->text);
}

static void add_frames(struct arena *arena, struct dict *set, const struct yaml_node *frames)
{
    MEMBERS (frame, frames)
        MEMBERS (command, yaml_get(frame, "match"))
            if (strstr(command->text, " about "))
                add_words(arena, set, strstr(command->text, " about "));
}

static const char *speaker_of(const struct graph_node *node)
{
    const char *speaker = yaml_text(node->body, "speaker");

    if (text_equal(speaker, "conversant"))
        return node->page_person;
    return speaker ? speaker : yaml_text(node->body, "start");
}

static void gather(struct topic_check *check)
{
    struct compilation *comp = check->state->comp;

    add_words(comp->arena, &check->excused, never_names);
    add_list(comp->arena, &check->excused, yaml_get(comp->facts, "mere_words"));
    add_frames(comp->arena, &check->excused, comp->frames[0]);
    EACH (entry, &comp->things) {
        const struct thing_source *thing = entry->value;
        if (thing->type == THING_PERSON)
            add_words(comp->arena,
                      text_equal(thing->id, "player") ? &check->excused : &check->people_words,
                      yaml_text(thing->body, "name"));
    }
    EACH (entry, &comp->nodes) {
        const struct graph_node *node = entry->value;
        const char *id = speaker_of(node);
        id = text_equal(id, "player") ? yaml_text(node->body, "conversant") : id;
        if (!id || !yaml_get(node->body, "topics"))
            continue;

        struct speaker *speaker = dict_ensure(comp->arena, &check->speakers, id, sizeof *speaker);
        add_list(comp->arena, &speaker->answered, yaml_get(node->body, "topics"));
    }
    EACH (entry, &check->speakers) {
        const struct thing_source *thing = dict_get(&comp->things, entry->key);
        struct speaker *speaker = entry->value;
        add_words(comp->arena, &speaker->answered, entry->key);
        for (int rank = 0; thing && rank <= thing->ancestors.count; rank++) {
            const struct yaml_node *body = thing_ancestor(thing, rank)->body;
            add_words(comp->arena, &speaker->answered, yaml_text(body, "name"));
            add_list(comp->arena, &speaker->answered, yaml_get(body, "mere_words"));
            add_frames(comp->arena, &speaker->answered, yaml_get(body, "frames"));
        }
    }
}

static bool has_word(struct arena *arena, const struct dict *set, const char *word)
{
    size_t length = strlen(word);

    length -= text_ends(word, "'s") ? 2 : text_ends(word, "s");
    return dict_find(set, word) || dict_find(set, text_slice(arena, word, length));
}

static bool is_in_name(struct topic_check *check, const char *prose, const struct words *words,
                       int at)
{
    struct arena *scratch = &check->state->comp->scratch;
    const struct word *word = &words->items[at];
    const char *written =
        text_slice(scratch, prose + word->start, (size_t)(word->end - word->start));
    bool begins = at == 0 || (word[-1].kind == WORD_MARK && !text_equal(word[-1].text, ","));

    return word->kind == WORD_PLAIN && word->text[1] &&
           !text_equal(written, utf8_in_case(scratch, written, false)) &&
           !has_word(scratch, &check->excused, word->text) &&
           (!begins || has_word(scratch, &check->people_words, word->text));
}

static void check_line(struct topic_check *check, struct speaker *speaker,
                       const struct yaml_node *line)
{
    struct compilation *comp = check->state->comp;
    const char *prose = prose_of_template(&comp->scratch, line->text);
    struct words words = tokenize(&comp->scratch, prose);

    for (int at = 0, end = 0; at < words.count; at = end + 1) {
        bool answered = false;
        for (end = at; end < words.count && is_in_name(check, prose, &words, end); end++)
            answered =
                answered || has_word(&comp->scratch, &speaker->answered, words.items[end].text);
        if (end == at || answered)
            continue;

        int start = words.items[at].start;
        if (!speaker->first) {
            speaker->first = line;
            speaker->offset = start;
        }
        for (int i = at; i < end; i++)
            dict_put(comp->arena, &speaker->answered, text_copy(comp->arena, words.items[i].text),
                     NULL);
        dict_put(comp->arena, &speaker->names,
                 text_slice(comp->arena, prose + start, (size_t)(words.items[end - 1].end - start)),
                 NULL);
    }
    arena_reset(&comp->scratch);
}

static void warn(struct compilation *comp, const char *id, const struct speaker *speaker)
{
    struct strings names = {0};

    EACH (name, &speaker->names)
        if (names.count < MOST_LISTED)
            PUSH(comp->arena, &names, diag_quote(comp->diag, name->key));
    if (speaker->names.count > MOST_LISTED)
        PUSH(comp->arena, &names,
             text_format(comp->arena, "and %d more", speaker->names.count - MOST_LISTED));
    diag_add(comp->diag, DIAG_WARNING, yaml_pos_within(speaker->first, (size_t)speaker->offset),
             "\"%s\" has no topic for what they mention: %s.\n"
             "Add each to a line's \"topics\"; or list it under \"mere_words\".",
             id, text_join(comp->arena, &names, ", "));
}

void lint_topics(const struct initial_state *state)
{
    struct compilation *comp = state->comp;
    struct topic_check check = {.state = state};

    if (comp->nodes.count)
        gather(&check);
    EACH (entry, &comp->nodes) {
        const struct graph_node *node = entry->value;
        const char *id = speaker_of(node);
        struct speaker *speaker = id ? dict_get(&check.speakers, id) : NULL;
        const struct yaml_node *line = yaml_get(node->body, "say");
        if (speaker && line && line->text)
            check_line(&check, speaker, line);
    }
    EACH (entry, &check.speakers) {
        const struct thing_source *thing = dict_get(&comp->things, entry->key);
        const struct speaker *speaker = entry->value;
        if (thing && speaker->first && !initial_allows(state, thing, "topics"))
            warn(comp, entry->key, speaker);
    }
}

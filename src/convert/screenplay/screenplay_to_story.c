/* Writes a script as a story: one room with the whole cast in it, and a page of dialogue for each
 * scene. */
#include "base/utf8.h"
#include "convert/make_id.h"
#include "convert/screenplay/screenplay.h"

/* The conversation pauses after this many lines, to stay within what a turn may print and a player
 * will read. */
enum { LINES_AT_A_TIME = 50 };

struct story_writer {
    struct import *import;
    struct arena *arena;
    struct ids ids;
    struct dict cast; /* each speaker's id, by folded name */
    struct yaml_out *people;
    const char *room;
    const char *host, *host_name; /* with whom every scene starts */
    struct strings pages;
};

/* The id of a speaker, who is added to the story's people the first time. */
static const char *speaker_id(struct story_writer *it, const char *name)
{
    const char *key = utf8_fold(it->arena, name);
    const char *id = text_among(key, "you player me") ? "player" : dict_get(&it->cast, key);

    if (id)
        return id;
    id = make_id(&it->ids, name, "speaker", it->cast.count + 1);
    dict_put(it->arena, &it->cast, key, text_copy(it->arena, id));

    struct yaml_out *person = yaml_add_map(it->people, id);
    yaml_add_text(person, "name", name);
    yaml_add_text(person, "location", it->room);
    yaml_add_text(yaml_add_list(person, "is"), NULL, "proper");
    if (!it->host) {
        it->host = id;
        it->host_name = name;
    }
    return id;
}

static void cast_and_name_pages(struct story_writer *it, const struct screenplay *script)
{
    struct ids pages = {.arena = it->arena};

    EACH (scene, script) {
        EACH (beat, scene)
            if (beat->speaker)
                speaker_id(it, beat->speaker);
        if (scene->has_dialogue)
            PUSH(it->arena, &it->pages,
                 make_id(&pages, scene->heading ? scene->heading : "opening", "scene",
                         it->pages.count + 1));
    }
    if (!it->host) /* a soliloquy still needs somebody to TALK TO */
        speaker_id(it, "Listener");
}

static void link_to(struct yaml_out *node, const char *name)
{
    yaml_add_text(yaml_add_list(node, "next"), NULL, name);
}

static void add_prose(struct yaml_out *node, const char *key, struct buffer text)
{
    if (text.length)
        yaml_add_prose(node, key, text_trim(text.arena, buffer_text(&text)));
}

/* A reference with a label, at which the talk waits for the player. */
static void add_pause(struct yaml_out *page, const char *name, const char *target,
                      const char *label)
{
    struct yaml_out *node = yaml_add_map(page, name);

    yaml_add_text(node, "reference", target);
    yaml_add_prose(node, "label", label ? label : "Go on.");
}

static void add_asides(struct yaml_out *where, const struct screenplay_scene *scene)
{
    if (scene->heading)
        yaml_add_comment(where, scene->heading);
    EACH (beat, scene)
        yaml_add_comment(where, beat->words.bytes);
}

/* Adds all but the node "finish", to which the last line leads. */
static void add_lines(struct story_writer *it, struct yaml_out *page,
                      const struct screenplay_scene *scene)
{
    struct yaml_out *last = yaml_add_map(page, "begin");
    int count = 0;
    int unbroken = 0;

    yaml_add_text(last, "start", it->host);
    EACH (beat, scene) {
        if (!beat->speaker) {
            yaml_add_comment(page, beat->words.bytes);
            continue;
        }

        const char *name = text_format(it->arena, "line_%d", ++count);
        const char *speaker = speaker_id(it, beat->speaker);
        unbroken = text_equal(speaker, "player") ? 0 : unbroken + 1;
        if (unbroken > LINES_AT_A_TIME) {
            const char *pause = text_format(it->arena, "before_%d", count);
            link_to(last, pause);
            add_pause(page, pause, name, NULL);
            unbroken = 1;
        } else {
            link_to(last, name);
        }
        last = yaml_add_map(page, name);
        yaml_add_text(last, "speaker", speaker);
        add_prose(last, "direction", beat->direction);
        add_prose(last, "say", beat->words);
    }
    link_to(last, "finish");
}

/* Each page has a file. The files are numbered, since TALK TO takes the first start of all. */
static void add_pages(struct story_writer *it, const struct screenplay *script)
{
    struct yaml_out **files = NEW_ARRAY(it->arena, struct yaml_out *, it->pages.count);
    struct yaml_out *page = NULL;
    const struct screenplay_scene *pending = script->items; /* scenes with no dialogue wait here */
    int digits = (int)strlen(text_format(it->arena, "%d", it->pages.count));
    int count = 0;

    EACH (scene, script) {
        if (!scene->has_dialogue)
            continue;

        const char *id = it->pages.items[count];
        if (page)
            add_pause(page, "finish", text_format(it->arena, "%s.begin", id), scene->heading);
        files[count] = yaml_out_new(it->arena);

        struct yaml_out *section = yaml_add_map(files[count++], "dialogues");
        while (pending < scene)
            add_asides(section, pending++);
        pending++;
        if (scene->heading)
            yaml_add_comment(section, scene->heading);
        page = yaml_add_map(section, id);
        add_lines(it, page, scene);
    }
    while (pending < script->items + script->count)
        add_asides(page, pending++);
    yaml_add_text(yaml_add_map(page, "finish"), "end", "finished");
    for (int i = 0; i < count; i++)
        import_add_file(
            it->import,
            text_format(it->arena, "dialogues/%0*d_%s.yaml", digits, i + 1, it->pages.items[i]),
            files[i]);
}

void screenplay_to_story(const struct screenplay *script)
{
    struct arena *arena = script->arena;
    struct story_writer it = {.import = script->import, .arena = arena, .ids.arena = arena};
    struct yaml_out *file = yaml_out_new(arena);
    struct yaml_out *facts = import_facts(it.import, file, script->title);

    it.room = make_id(&it.ids, "stage", "room", 1);
    yaml_add_text(yaml_add_map(yaml_add_map(file, "rooms"), it.room), "name", "Stage");
    it.people = yaml_add_map(file, "people");
    cast_and_name_pages(&it, script);
    if (!it.pages.count)
        import_fail(it.import, (struct import_pos){1, 1},
                    "this holds no dialogue.\nWrite \"Name: line\"; or, in a screenplay, a name in "
                    "capitals with its speech just below. Put @ before a name that has no "
                    "capitals, as in @花子.");
    yaml_add_text(facts, "author", script->author);
    yaml_add_text(facts, "start", it.room);
    yaml_add_prose(facts, "intro", text_format(arena, "To begin, talk to %s.", it.host_name));
    import_add_file(it.import, "story.yaml", file);
    add_pages(&it, script);
}

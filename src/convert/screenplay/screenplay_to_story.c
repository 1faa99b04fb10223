/* A script as a story: one room with the whole cast in it, and a page of dialogue for each scene.
 */
#include "base/utf8.h"
#include "convert/make_id.h"
#include "convert/screenplay/screenplay.h"

/* A turn can print only so much, and a reader take in less. */
enum { LINES_AT_A_TIME = 50 };

struct staging {
    struct import *import;
    struct arena *arena;
    struct ids ids;
    struct map cast; /* each speaker's id, by folded name */
    struct outline *people;
    const char *room;
    const char *host, *host_name; /* with whom every scene starts */
    struct strings pages;
};

static const char *cast_as(struct staging *it, const char *name)
{
    const char *key = utf8_fold(it->arena, name);
    const char *id = text_among(key, "you player me") ? "player" : map_get(&it->cast, key);

    if (id)
        return id;
    id = ids_coin(&it->ids, name, "speaker", it->cast.count + 1);
    map_put(it->arena, &it->cast, key, text_copy(it->arena, id));

    struct outline *person = outline_map(it->people, id);
    outline_text(person, "name", name);
    outline_text(person, "location", it->room);
    outline_text(outline_list(person, "is"), NULL, "proper");
    if (!it->host) {
        it->host = id;
        it->host_name = name;
    }
    return id;
}

static void cast_and_name_pages(struct staging *it, const struct script *script)
{
    struct ids pages = {.arena = it->arena};

    EACH (scene, script) {
        EACH (beat, scene)
            if (beat->speaker)
                cast_as(it, beat->speaker);
        if (scene->has_dialogue)
            PUSH(it->arena, &it->pages,
                 ids_coin(&pages, scene->heading ? scene->heading : "opening", "scene",
                          it->pages.count + 1));
    }
    if (!it->host) /* a soliloquy still needs somebody to TALK TO */
        cast_as(it, "Listener");
}

static void link_to(struct outline *node, const char *name)
{
    outline_text(outline_list(node, "next"), NULL, name);
}

static void add_prose(struct outline *node, const char *key, struct buffer text)
{
    if (text.length)
        outline_prose(node, key, text_trim(text.arena, buffer_text(&text)));
}

/* A reference with a label, at which the talk waits for the player. */
static void add_pause(struct outline *page, const char *name, const char *target, const char *label)
{
    struct outline *node = outline_map(page, name);

    outline_text(node, "reference", target);
    outline_prose(node, "label", label ? label : "Go on.");
}

static void add_asides(struct outline *where, const struct script_scene *scene)
{
    if (scene->heading)
        outline_comment(where, scene->heading);
    EACH (beat, scene)
        outline_comment(where, beat->words.bytes);
}

/* Adds all but the node "finish", to which the last line leads. */
static void add_lines(struct staging *it, struct outline *page, const struct script_scene *scene)
{
    struct outline *last = outline_map(page, "begin");
    int count = 0;
    int unbroken = 0;

    outline_text(last, "start", it->host);
    EACH (beat, scene) {
        if (!beat->speaker) {
            outline_comment(page, beat->words.bytes);
            continue;
        }

        const char *name = text_format(it->arena, "line_%d", ++count);
        const char *speaker = cast_as(it, beat->speaker);
        unbroken = text_equal(speaker, "player") ? 0 : unbroken + 1;
        if (unbroken > LINES_AT_A_TIME) {
            const char *pause = text_format(it->arena, "before_%d", count);
            link_to(last, pause);
            add_pause(page, pause, name, NULL);
            unbroken = 1;
        } else {
            link_to(last, name);
        }
        last = outline_map(page, name);
        outline_text(last, "speaker", speaker);
        add_prose(last, "direction", beat->direction);
        add_prose(last, "say", beat->words);
    }
    link_to(last, "finish");
}

/* Each page has a file. The files are numbered, since TALK TO takes the first start of all. */
static void add_pages(struct staging *it, const struct script *script)
{
    struct outline **files = NEW_ARRAY(it->arena, struct outline *, it->pages.count);
    struct outline *page = NULL;
    const struct script_scene *untold = script->items; /* scenes with no dialogue wait here */
    int digits = (int)strlen(text_format(it->arena, "%d", it->pages.count));
    int count = 0;

    EACH (scene, script) {
        if (!scene->has_dialogue)
            continue;

        const char *id = it->pages.items[count];
        if (page)
            add_pause(page, "finish", text_format(it->arena, "%s.begin", id), scene->heading);
        files[count] = outline_start(it->arena);

        struct outline *section = outline_map(files[count++], "dialogues");
        while (untold < scene)
            add_asides(section, untold++);
        untold++;
        if (scene->heading)
            outline_comment(section, scene->heading);
        page = outline_map(section, id);
        add_lines(it, page, scene);
    }
    while (untold < script->items + script->count)
        add_asides(page, untold++);
    outline_text(outline_map(page, "finish"), "end", "finished");
    for (int i = 0; i < count; i++)
        import_add_file(
            it->import,
            text_format(it->arena, "dialogues/%0*d_%s.yaml", digits, i + 1, it->pages.items[i]),
            files[i]);
}

void script_story_write(const struct script *script)
{
    struct arena *arena = script->arena;
    struct staging it = {.import = script->import, .arena = arena, .ids.arena = arena};
    struct outline *file = outline_start(arena);
    struct outline *facts = import_facts(it.import, file, script->title);

    it.room = ids_coin(&it.ids, "stage", "room", 1);
    outline_text(outline_map(outline_map(file, "rooms"), it.room), "name", "Stage");
    it.people = outline_map(file, "people");
    cast_and_name_pages(&it, script);
    if (!it.pages.count)
        import_fail(it.import, import_place_of(it.import, 0),
                    "this holds no dialogue.\nWrite \"Name: line\"; or, in a screenplay, a name in "
                    "capitals with its speech just below.");
    outline_text(facts, "author", script->author);
    outline_text(facts, "start", it.room);
    outline_prose(facts, "intro", text_format(arena, "To begin, talk to %s.", it.host_name));
    import_add_file(it.import, "story.yaml", file);
    add_pages(&it, script);
}

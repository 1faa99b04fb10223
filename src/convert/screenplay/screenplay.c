/* Collects a script's speeches into beats and scenes. */
#include "convert/screenplay/screenplay.h"

#include "base/utf8.h"
#include "convert/escape_text.h"

enum { LONGEST_DIRECTION = 2000, EXCERPT_BYTES = 40 };

struct screenplay screenplay_start(struct import *import)
{
    struct screenplay script = {.import = import, .arena = import->arena};

    screenplay_add_scene(&script, NULL);
    return script;
}

static const char *key_of(struct arena *arena, const char *text)
{
    struct strings words = text_split(arena, utf8_fold(arena, text), " ");

    return text_join(arena, &words, "_");
}

bool screenplay_is_title_line(struct arena *arena, const char *text)
{
    size_t length = strcspn(text, ":");

    return length && text[length] &&
           text_among(key_of(arena, text_slice(arena, text, length)),
                      "title credit author authors by written_by source draft_date date contact "
                      "copyright notes revision characters cast setting");
}

void screenplay_add_fact(struct screenplay *script, const struct text_line *line, const char *key,
                         const char *value)
{
    const char *known = key_of(script->arena, key);

    if (text_equal(known, "title") && !script->title)
        script->title = value;
    else if (*value && text_among(known, "author authors by written_by") && !script->author)
        script->author = value;
    else
        screenplay_add_aside(script, line, "the title page's",
                             text_format(script->arena, "%s: %s", key, value));
}

void screenplay_add_scene(struct screenplay *script, const char *heading)
{
    PUSH(script->arena, script, (struct screenplay_scene){.heading = heading});
    script->beat_is_open = false;
}

static struct beat *add_beat(struct screenplay *script, const char *speaker)
{
    struct screenplay_scene *scene = &script->items[script->count - 1];
    struct buffer empty = {.arena = script->arena};

    PUSH(script->arena, scene, (struct beat){speaker, empty, empty});
    scene->has_dialogue = scene->has_dialogue || speaker;
    script->beat_is_open = speaker != NULL;
    return &scene->items[scene->count - 1];
}

void screenplay_add_aside(struct screenplay *script, const struct text_line *line, const char *what,
                          const char *text)
{
    size_t length = strcspn(text, "\n");

    if (!*text)
        return;
    length = utf8_valid_prefix(text, length < EXCERPT_BYTES ? length : EXCERPT_BYTES);
    import_omit(script->import, text_line_pos(line), "%s \"%.*s%s\" is %s.", what, (int)length,
                text, text[length] ? "…" : "",
                script->import->drops_comments ? "left out" : "kept only as a comment");
    buffer_add(&add_beat(script, NULL)->words, text);
}

static struct beat *open_beat(struct screenplay *script)
{
    struct screenplay_scene *scene = &script->items[script->count - 1];

    return script->beat_is_open ? &scene->items[scene->count - 1]
                                : add_beat(script, script->speaker);
}

/* A direction after some words begins a new beat. */
static void add_direction(struct screenplay *script, const char *direction)
{
    direction = escape_one_line(script->arena, direction);
    if (!*direction ||
        text_among(key_of(script->arena, direction), "cont'd cont'd. contd cont. continued more"))
        return;

    struct beat *beat = open_beat(script);
    if (beat->words.length)
        beat = add_beat(script, script->speaker);
    buffer_format(&beat->direction, "%s%s", beat->direction.length ? ", " : "", direction);
}

void screenplay_add_words(struct screenplay *script, const char *words)
{
    words = escape_one_line(script->arena, words);
    if (!*words && !script->beat_is_open)
        return;

    struct buffer *said = &open_beat(script)->words;
    if (said->length && said->bytes[said->length - 1] != '\n')
        buffer_add(said, *words ? " " : "\n\n");
    buffer_add(said, words);
}

const char *screenplay_past_brackets(const char *text)
{
    char closer = *text == '(' ? ')' : ']';
    int depth = 0;

    if (*text != '(' && *text != '[')
        return NULL;
    for (const char *at = text; *at && at < text + LONGEST_DIRECTION; at++) {
        depth += (*at == *text) - (*at == closer);
        if (!depth)
            return at + 1;
    }
    return NULL;
}

static void add_stretch(struct screenplay *script, const char *from, const char *to)
{
    if (from + strspn(from, " \n") < to)
        screenplay_add_words(script, text_slice(script->arena, from, (size_t)(to - from)));
}

void screenplay_add_mixed(struct screenplay *script, const char *text)
{
    const char *at = text;

    while (*at) {
        /* Brackets that cling to a word, as in "friend(s)", are part of it. */
        bool clings = at > text && utf8_is_wordlike(at[-1] & 0x80 ? ' ' : at[-1]);
        const char *past = clings ? NULL : screenplay_past_brackets(at);
        if (!past) {
            at++;
            continue;
        }

        /* Punctuation that follows a direction ends the words before it. */
        size_t stops = past[0] && past[1] == '.' ? 0 : strspn(past, ".,;:!?");
        const char *before = text_slice(script->arena, text, (size_t)(at - text));
        before = text_trim(script->arena, before);
        if (*before)
            screenplay_add_words(script,
                                 text_format(script->arena, "%s%.*s", before, (int)stops, past));
        add_direction(script, text_slice(script->arena, at + 1, (size_t)(past - at - 2)));
        text = at = past + stops;
    }
    add_stretch(script, text, at);
}

void screenplay_add_cue(struct screenplay *script, const char *cue)
{
    struct arena *arena = script->arena;
    size_t length = strcspn(cue, "([");

    length = length ? length : strlen(cue);
    script->speaker = to_name_case(arena, escape_one_line(arena, text_slice(arena, cue, length)));
    script->beat_is_open = false;

    struct strings extensions = text_split(arena, cue + length, "()[]");
    EACH (extension, &extensions)
        add_direction(script, *extension);
}

/* A file is judged by its bytes, whether it came from a folder or a database, and only those that
 * the story names are read or kept. */
#include "compiler/media_rows.h"

#include <errno.h>

#include "base/limits.h"
#include "compiler/write_json.h"
#include "compiler/find_files.h"
#include "compiler/dialogue_rows.h"
#include "compiler/media_type.h"

static const struct genre {
    const char *noun, *formats, *endings;
    int most_bytes;
    struct sniffed (*sniff)(const char *bytes, size_t size);
} picture = {"a picture", "PNG, JPEG, GIF or WebP", ".png, .jpg, .gif or .webp",
             LIMIT_PICTURE_BYTES, sniff_picture},
  recording = {"a recording", "MP3, Ogg, WAV or M4A", ".mp3, .ogg, .wav or .m4a", LIMIT_AUDIO_BYTES,
               sniff_audio};

struct gathering {
    struct draft *draft;
    struct media_stock *stock;
    struct map files; /* of struct source_file by path: all that were given, or have been read */
    struct map kept;
    bool full;
};

/* A file that is too large comes with its size, but no bytes. Null, with errno, if there is none.
 */
static const struct source_file *find_file(struct gathering *it, const char *path)
{
    struct media_stock *stock = it->stock;
    struct source_file *file = map_get(&it->files, path);

    errno = ENOENT;
    if (file || !stock->folder)
        return file;
    file = NEW(stock->arena, struct source_file);
    if (!files_read_media(stock->arena, stock->folder, path, file))
        return NULL;
    map_put(it->draft->arena, &it->files, path, file);
    return file;
}

static void keep(struct gathering *it, const struct source_file *file, struct spot spot)
{
    struct media_stock *stock = it->stock;

    if (map_find(&it->kept, file->path))
        return;
    map_put(it->draft->arena, &it->kept, file->path, NULL);
    PUSH(stock->arena, &stock->kept, *file);
    stock->total += file->size;
    it->full = stock->total > LIMIT_STORY_BYTES;
    if (it->full)
        notes_error(it->draft->notes, spot,
                    "this file takes the story past the limit of %d MB.\n"
                    "Make its pictures and recordings smaller.",
                    LIMIT_STORY_BYTES >> 20);
}

static struct sniffed judge(struct notes *notes, const struct source_file *file,
                            const struct genre *genre, struct spot spot)
{
    const char *name = notes_quote(notes, file->path);

    if (file->size > (size_t)genre->most_bytes) {
        notes_error(notes, spot, "%s is larger than the limit of %d MB for %s.\nMake it smaller.",
                    name, genre->most_bytes >> 20, genre->noun);
        return (struct sniffed){0};
    }

    struct sniffed found = genre->sniff(file->bytes, file->size);
    if (!found.type)
        notes_error(notes, spot,
                    "what is in %s is not %s, or is cut short.\n"
                    "Save it in one of those formats; renaming it is not enough.",
                    name, genre->formats);
    else if (found.width > LIMIT_PICTURE_SIDE || found.height > LIMIT_PICTURE_SIDE)
        notes_error(notes, spot, "%s is more than %d pixels wide or high.\nScale it down.", name,
                    LIMIT_PICTURE_SIDE);
    return found;
}

/* Null if the file can be had; or else why not, and the cure. */
static const char *seek(struct gathering *it, const char *path, const struct genre *genre,
                        const struct source_file **file)
{
    struct notes *notes = it->draft->notes;
    const char *name = notes_quote(notes, path);

    if (!files_is_media_name(path))
        return text_format(notes->arena,
                           "%s is not the name of %s.\nUse %s, in a file that ends in %s.", name,
                           genre->noun, genre->formats, genre->endings);
    if (!files_is_plain_path(path))
        return text_format(notes->arena,
                           "%s is not a plain path within the story's folder.\n"
                           "Put the file there, and name it as in \"art/hall.png\": with no "
                           "backslash, and no part that is empty or begins with a dot.",
                           name);
    *file = find_file(it, path);
    if (*file)
        return NULL;
    if (errno != ENOENT)
        return text_format(notes->arena, "%s cannot be read: %s.\nCheck its name and permissions.",
                           name, strerror(errno));
    return text_format(notes->arena, "the story has no file %s.\n%s", name,
                       it->stock->folder ? "Paths begin at the story's folder, and capitals count."
                                         : "Add it to the story's files, under that very path.");
}

static void put_medium(struct gathering *it, const char *name, const char *alt,
                       const struct source_file *file, struct spot spot)
{
    struct draft *draft = it->draft;
    struct sniffed found = judge(draft->notes, file, alt ? &picture : &recording, spot);

    if (!found.type)
        return;
    keep(it, file, spot);
    buffer_add_char(&draft->row, '{');
    emit_text(&draft->row, "file", file->path);
    emit_text(&draft->row, "type", found.type);
    emit_text(&draft->row, "alt", alt);
    if (alt)
        buffer_format(&draft->row, ",\"width\":%d,\"height\":%d", (int)found.width,
                      (int)found.height);
    buffer_add_char(&draft->row, '}');
    draft_put_row(draft, "media", name);
}

/* On one line, however it was written. */
static const char *alt_of(struct draft *draft, const struct datum *entry)
{
    const char *written = datum_text(entry, "alt");
    struct strings words = text_split(draft->arena, written ? written : "", " \t\r\n");

    if (!words.count && !entry->flawed)
        notes_error(draft->notes, datum_key_spot(entry),
                    "the picture \"%s\" has no alt text, for players who cannot see it.\n"
                    "Add \"alt:\" and a sentence that says what it shows.",
                    entry->key);
    return text_join(draft->arena, &words, " ");
}

static void put_picture(struct gathering *it, const struct datum *entry)
{
    const struct datum *path = datum_get(entry, "file");
    const struct source_file *file = NULL;
    const char *alt = alt_of(it->draft, entry);
    const char *trouble = path && !it->full ? seek(it, path->text, &picture, &file) : NULL;

    /* Code that shows a faulty picture has no fault of its own, so there is a row in any case. */
    rows_put(it->draft->rows, "media", text_copy(it->stock->arena, entry->key),
             "{\"file\":\"\",\"type\":\"\",\"alt\":\"\"}");
    if (trouble)
        notes_error(it->draft->notes, datum_spot(path), "%s", trouble);
    if (file)
        put_medium(it, entry->key, alt, file, datum_spot(path));
}

/* Lines are recorded late, so a story without its recordings can still be played. */
static void put_recording(struct gathering *it, const struct vertex *node)
{
    const struct datum *path = datum_get(node->body, "audio");
    const struct source_file *file = NULL;
    const char *trouble = path && !it->full ? seek(it, path->text, &recording, &file) : NULL;

    if (trouble && !datum_lists(it->draft->facts, "allow", "unrecorded"))
        notes_add(it->draft->notes, NOTE_WARNING, datum_spot(path), "this line will be silent: %s",
                  trouble);
    if (file)
        put_medium(it, node->name, NULL, file, datum_spot(path));
}

void media_rows_put(struct draft *draft, struct media_stock *stock)
{
    struct gathering it = {.draft = draft, .stock = stock};

    EACH (file, stock->given)
        if (!file->library && files_is_media_name(file->path))
            map_put(draft->arena, &it.files, file->path, (void *)file);
    EACH (entry, &draft->pictures)
        put_picture(&it, entry->value);
    EACH (entry, &draft->nodes)
        put_recording(&it, entry->value);
}

static void check_picture(struct draft *draft, const struct datum *name)
{
    if (!name || name->kind == DATUM_NOTHING)
        return;
    if (name->kind != DATUM_TEXT)
        notes_error(draft->notes, datum_spot(name),
                    "a picture's id belongs here, as text.\nPut it in quotes.");
    else if (!map_find(&draft->pictures, name->text))
        draft_refuse_name(draft, NAME_PICTURE, name->text, datum_spot(name));
}

static void check_accent(struct draft *draft, const struct datum *accent)
{
    if (accent && (*accent->text != '#' ||
                   strspn(accent->text + 1, "0123456789abcdefABCDEF") != 6 || accent->text[7]))
        notes_error(draft->notes, datum_spot(accent),
                    "%s is not a colour as #rrggbb.\n"
                    "Write six hexadecimal digits, in quotes: accent: \"#2f6f73\"",
                    notes_quote(draft->notes, accent->text));
}

void media_rows_check_uses(struct draft *draft)
{
    check_accent(draft, datum_get(draft->facts, "accent"));
    check_picture(draft, datum_get(draft->facts, "cover"));
    EACH (entry, &draft->things)
        EACH (quality, &((const struct sketch *)entry->value)->qualities)
            if (text_equal(quality->key, "picture"))
                check_picture(draft, quality->value);
}

/* Every file and folder that is made is recorded, so that all can be removed after a failure.
 * Nothing that exists is overwritten. */
#include "cli/write_story_folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/embedded.h"
#include "compiler/compile.h"
#include "store/sql/disk.h"

struct folder_writer {
    struct arena *arena;
    struct dict made; /* the paths of files and folders, in order */
};

const char *folder_named(const struct call *call, const char *path)
{
    size_t length = strlen(path);

    if (!length)
        cli_wrong_call(call, "DIR is empty");
    while (length > 1 && path[length - 1] == '/')
        length--;
    return text_slice(call->arena, path, length);
}

static bool report_errno(const char *path, const char *fault)
{
    fprintf(stderr, "%s: error: %s: %s\n", path, fault, strerror(errno));
    return false;
}

/* Makes the folders above a path. Those within its first `given` bytes may exist already. The
 * rest must be ones that this writer made, so that no symbolic link can redirect a file. */
static bool make_parents(struct folder_writer *writer, const char *path, size_t given)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        size_t length = (size_t)(slash - path);
        const char *folder = text_slice(writer->arena, path, length);

        if (dict_find(&writer->made, folder))
            continue;
        if (mkdir(folder, 0777) == 0)
            dict_put(writer->arena, &writer->made, folder, NULL);
        else if (errno != EEXIST || length > given)
            return report_errno(folder, "this folder cannot be made");
    }
    return true;
}

/* Hidden files that are no part of a story do not count, so one can begin in a fresh repository. */
static bool is_empty(const char *folder)
{
    DIR *listing = opendir(folder);
    bool empty = true;

    if (!listing)
        return report_errno(folder, "this folder cannot be used");
    for (const struct dirent *entry; empty && (entry = readdir(listing));)
        empty = *entry->d_name == '.' && !text_equal(entry->d_name, STORY_OWN_LIBRARY);
    closedir(listing);
    if (!empty)
        fprintf(stderr, "%s: error: this folder has files in it.\nName a new or empty one.\n",
                folder);
    return empty;
}

static bool make_file(struct folder_writer *writer, const char *folder,
                      const struct source_file *file)
{
    const char *path = text_format(writer->arena, "%s/%s", folder, file->path);

    if (!make_parents(writer, path, strlen(folder)))
        return false;
    if (!disk_create(path, file->bytes, file->size))
        return report_errno(path, "this cannot be written");
    dict_put(writer->arena, &writer->made, path, NULL);
    return true;
}

bool folder_create(struct arena *arena, const char *folder, const struct source_files *files)
{
    struct folder_writer writer = {.arena = arena};

    /* The story has its own copy of the schema, so that an editor finds it on any machine and under
     * any prefix. The dot keeps it from being read as part of the story. */
    const struct embedded *schema = embedded_find("schema/story.schema.json");
    struct source_file copy = {".schema.json", schema->bytes, schema->size, false};

    /* The folder is listed only after it is made, since a path such as "new/.." names nothing
     * until then. */
    bool done = make_parents(&writer, text_format(arena, "%s/", folder), strlen(folder)) &&
                is_empty(folder) && make_file(&writer, folder, &copy);
    EACH (file, files)
        done = done && make_file(&writer, folder, file);
    for (int i = writer.made.count - 1; !done && i >= 0; i--)
        remove(writer.made.items[i].key);
    return done;
}

/* The path as one word of a shell command. */
static const char *for_shell(struct arena *arena, const char *path)
{
    struct buffer word = {.arena = arena};

    buffer_add(&word, *path == '-' ? "./" : "");
    for (; *path; path++) {
        if (strchr(" \t!\"#$&'()*;<>?[\\]^`{|}~", *path))
            buffer_add_char(&word, '\\');
        buffer_add_char(&word, *path);
    }
    return buffer_text(&word);
}

void folder_print_next_steps(struct arena *arena, const char *folder)
{
    const char *word = for_shell(arena, folder);

    printf("Your story is in %s/story.yaml. Next:\n\n"
           "  lamplight play %s\n"
           "  lamplight serve %s\n"
           "  lamplight test %s/story.test\n",
           folder, word, word, word);
}

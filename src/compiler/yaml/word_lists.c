/* Reading english-words.txt into a map of lists, each of which is a map of words. */
#include "compiler/yaml/word_lists.h"

#include "base/embedded.h"

static void read_lists(struct arena *arena, struct map *lists)
{
    struct strings lines =
        text_split(arena, embedded_find("src/compiler/yaml/english-words.txt")->bytes, "\n");
    struct map *list = NULL;

    EACH (line, &lines) {
        if (**line == '[') {
            list = NEW(arena, struct map);
            map_put(arena, lists, text_slice(arena, *line + 1, strcspn(*line + 1, "]")), list);
        } else if (**line != '#' && list) {
            struct strings words = text_split(arena, *line, " ");
            EACH (word, &words)
                map_put(arena, list, *word, NULL);
        }
    }
}

bool word_lists_have(struct notes *notes, const char *list, const char *word)
{
    if (!notes->word_lists.count)
        read_lists(notes->arena, &notes->word_lists);
    return map_find(map_get(&notes->word_lists, list), word) != NULL;
}

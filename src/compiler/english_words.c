/* Parses english-words.txt into a dict of lists, each of which is a dict of words. */
#include "compiler/english_words.h"

#include "base/embedded.h"

static void read_lists(struct arena *arena, struct dict *lists)
{
    struct strings lines =
        text_split(arena, embedded_find("src/compiler/english-words.txt")->bytes, "\n");
    struct dict *list = NULL;

    EACH (line, &lines) {
        if (**line == '[') {
            list = NEW(arena, struct dict);
            dict_put(arena, lists, text_slice(arena, *line + 1, strcspn(*line + 1, "]")), list);
        } else if (**line != '#' && list) {
            struct strings words = text_split(arena, *line, " ");
            EACH (word, &words)
                dict_put(arena, list, *word, NULL);
        }
    }
}

const struct dict *english_words(struct diag_log *diag, const char *name)
{
    if (!diag->word_lists.count)
        read_lists(diag->arena, &diag->word_lists);
    return dict_get(&diag->word_lists, name);
}

bool english_words_have(struct diag_log *diag, const char *list, const char *word)
{
    return dict_find(english_words(diag, list), word) != NULL;
}

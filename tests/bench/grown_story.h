/* Stories in which one thing that an author can multiply is grown to any size, and the requests
 * with which a visitor would meet it. tests/bench/growth.c times those, and tests/unit/growth.c
 * counts their work. */
#ifndef TESTS_BENCH_GROWN_STORY_H
#define TESTS_BENCH_GROWN_STORY_H

#include "compiler/compile.h"
#include "web/web.h"

struct growth {
    const char *name;
    int size; /* ten times that of a large game, or the most that is allowed */

    /* Added to a story with a hall, a yard to its north, a lamp and Sam. Whatever is between < and
     * > is repeated. There, % is its number, ^ is the next number, and $ is a word made from %. ~
     * is 0 at first, and then 1 followed by the number before. */
    const char *yaml;
    const char *lines; /* to play besides the usual ones, separated by | */
};

extern const struct growth growths[];
extern const int growth_count;

struct source_files grown_story(struct arena *arena, const struct growth *growth, int size);

/* A visitor to a site in this process. `send` calls web_handle(), and measures it as it likes. */
struct visitor {
    struct arena *arena;
    const char *folder;
    struct web web;
    struct response (*send)(struct visitor *visitor, const struct request *request,
                            const char *label);
    const char *play;
    int step;
    int faults; /* turns that were taken back, and requests that failed */
};

void visitor_start(struct visitor *visitor, const char *slug);
void visitor_play(struct visitor *visitor, const char *line);

/* Starts a play, and plays the usual lines and the growth's own, getting every kind of page
 * meanwhile. A turn's label is its line, and a page's begins with a slash. */
void visitor_tour(struct visitor *visitor, const char *slug, const struct growth *growth);

#endif

/* A Trizbort map while it is being imported: what its rooms, lines and objects have in common. */
#ifndef CONVERT_TRIZBORT_TRIZBORT_MAP_H
#define CONVERT_TRIZBORT_TRIZBORT_MAP_H

#include "convert/make_id.h"
#include "convert/xml_reader.h"

struct room {
    const struct element *element;
    int number; /* Trizbort's id for it */
    const char *id, *name;
    struct room *meant; /* itself, unless its box only stands for a room that is drawn elsewhere */
    struct outline *exits;
};

struct chart {
    struct import *import;
    struct arena *arena;
    struct ids ids;
    struct map rooms; /* by number, in the order of the file */
    struct outline *things, *people;
};

/* An attribute that says yes, or one that must hold a whole number. */
bool chart_flag(const struct element *element, const char *name);
int chart_number(const struct chart *chart, const struct element *element, const char *name);

/* Null if no room has the number. */
struct room *chart_room(const struct chart *chart, int number);

/* Some text of the element's, trimmed, and null if that leaves nothing. A label is on one line. */
const char *chart_prose(const struct chart *chart, const struct element *element, const char *text);
const char *chart_label(const struct chart *chart, const struct element *element, const char *text);

/* Lists something as not carried over, and says the same in a comment in the story, if there is a
 * place for one `where` an author would mend it. */
void chart_omit(const struct chart *chart, const struct element *element, struct outline *where,
                const char *format, ...) PRINTF_LIKE(4, 5);

/* Exits and doors, from the lines among the children of <map>. */
void trizbort_add_lines(struct chart *chart, const struct element *map);

/* Things and people, from a room's list of objects. */
void trizbort_add_objects(struct chart *chart, const struct room *room);

#endif

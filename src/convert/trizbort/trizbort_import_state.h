/* The state of a Trizbort import, and what the code for rooms, lines and objects shares. */
#ifndef CONVERT_TRIZBORT_TRIZBORT_IMPORT_STATE_H
#define CONVERT_TRIZBORT_TRIZBORT_IMPORT_STATE_H

#include "convert/make_id.h"
#include "convert/xml_reader.h"

struct trizbort_room {
    const struct xml_element *element;
    int number; /* Trizbort's id for it */
    const char *id, *name;
    struct trizbort_room *target; /* itself, unless it is a reference to another room */
    struct yaml_out *exits;
};

struct trizbort_map {
    struct import *import;
    struct arena *arena;
    struct ids ids;
    struct dict rooms; /* by number, in the order of the file */
    struct yaml_out *things, *people;
};

/* The value of a yes-or-no attribute; and of one that must hold a whole number. */
bool trizbort_flag(const struct xml_element *element, const char *name);
int trizbort_number(const struct trizbort_map *map, const struct xml_element *element,
                    const char *name);

/* Null if no room has the number. */
struct trizbort_room *trizbort_room(const struct trizbort_map *map, int number);

/* Some text of the element's, trimmed, and null if that leaves nothing. A label is on one line. */
const char *trizbort_prose(const struct trizbort_map *map, const struct xml_element *element,
                           const char *text);
const char *trizbort_label(const struct trizbort_map *map, const struct xml_element *element,
                           const char *text);

/* Reports something as not imported. Unless `where` is null, also adds a "To do" comment there in
 * the story. */
void trizbort_omit(const struct trizbort_map *map, const struct xml_element *element,
                   struct yaml_out *where, const char *format, ...) PRINTF_LIKE(4, 5);

/* Exits and doors, from the lines among the children of <map>. */
void trizbort_add_exits(struct trizbort_map *map, const struct xml_element *drawing);

/* Things and people, from a room's list of objects. */
void trizbort_add_objects(struct trizbort_map *map, const struct trizbort_room *room);

#endif

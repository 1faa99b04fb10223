/* Reads a Scott Adams game file into tables. */
#ifndef CONVERT_SCOTT_SCOTT_FILE_H
#define CONVERT_SCOTT_SCOTT_FILE_H

#include "convert/import.h"

/* Numbers with a meaning of their own. */
enum {
    SCOTT_GO = 1,
    SCOTT_GET = 10,
    SCOTT_DROP = 18,
    SCOTT_LAMP = 9,
    SCOTT_CARRIED = 255,
    SCOTT_DARK_FLAG = 15,
    SCOTT_LAMP_FLAG = 16,
    SCOTT_DIRECTIONS = 6, /* nouns 1 to 6 */
    SCOTT_NOUNS = 150,    /* that an action can name */
    SCOTT_CONDITIONS = 5,
    SCOTT_STEPS = 4,
};

struct scott_condition {
    int code, value; /* with code 0, the value is a parameter for the steps */
};

/* A line of the action table. With verb 0 it is automatic, and its noun is a percentage. */
struct scott_action {
    int number, verb, noun;
    struct scott_condition conditions[SCOTT_CONDITIONS];
    int steps[SCOTT_STEPS];
    const char *comment;
    struct import_pos place;
};

struct scott_room {
    int exits[SCOTT_DIRECTIONS];
    const char *text;
    struct import_pos place;
};

struct scott_item {
    const char *text;
    const char *word; /* by which GET and DROP find it, or null */
    int location;
    struct import_pos place;
};

struct scott_game {
    int carry_limit, start, treasures, word_length, light_time, treasure_room;
    int version;             /* in hundredths; 0 if the file does not say */
    struct import_pos place; /* of the header */

    struct {
        VEC_OF(struct scott_action);
    } actions;
    struct {
        VEC_OF(struct scott_room);
    } rooms;
    struct {
        VEC_OF(struct scott_item);
    } items;
    struct strings verbs, nouns, messages;
};

bool scott_file_recognise(struct arena *arena, struct decoded opening);

/* Fails the import at the first error. */
struct scott_game scott_file_read(struct import *import);

#endif

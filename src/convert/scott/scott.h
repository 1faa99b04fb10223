/* Imports a Scott Adams adventure, in the text format that ScottFree reads.
 *
 *     scott_file      reads the file into tables
 *     scott_words     works out what each typed word would mean, and names it
 *     scott_import_state  holds the state, and makes ids for rooms, items and variables
 *     scott_opcodes   turns each code of the action table into an expression or a statement
 *     scott_rule      puts the statements of a line and its continuations together
 *     scott_actions   writes the frames and the every_turn rules
 *     scott_verbs     writes the verbs and the words
 *     scott_world     writes the rooms and the items
 *
 * scott_rules.yaml, which is copied into every story, has what the interpreter does by itself.
 * Where the format's Definition and ScottFree 1.14 differ, we follow the program. */
#ifndef CONVERT_SCOTT_SCOTT_H
#define CONVERT_SCOTT_SCOTT_H

#include "convert/import.h"

extern const struct import_format scott_format;

#endif

/* Explains libyaml's syntax errors in terms of what the author did, and not of what the parser
 * expected. */
#ifndef COMPILER_YAML_YAML_ERRORS_H
#define COMPILER_YAML_YAML_ERRORS_H

#include "compiler/yaml/diagnostics.h"

/* Wording that is shared with compiler/yaml_pitfalls.c. */
#define PITFALL_BRACE "this text begins with a brace, so YAML takes it for a map"
#define PITFALL_BRACKET "this text begins with a bracket, so YAML takes it for a list"
#define PITFALL_COLON "this text has a colon in it, so YAML takes what comes before for a key"

/* The longest text that a message repeats in full. */
enum { LONGEST_SHOWN = 200 };

/* The text as a quoted YAML scalar; or "..." if it is too long to show. */
const char *yaml_quote(struct diag_log *diag, const char *text);

/* The second line of a message: how to write this text so that YAML leaves it alone. */
const char *yaml_quoting_fix(struct diag_log *diag, const char *text);

/* Where libyaml gave up. The numbers are offsets in the file. */
struct yaml_error {
    const char *problem; /* in libyaml's words */
    int at;
    int begun_at;          /* the start of what it was in the middle of */
    int last_at, last_end; /* the last thing that was read */
    int bracket;           /* the outermost that is still open, or -1 */
};

/* In both of these, `text` is the copy of src->text that libyaml reads. */

/* Call before parsing. Turns tabs on blank lines and before comments into spaces. Reports
 * characters that a story cannot have, and returns false if there are any. */
bool yaml_errors_prepare(struct diag_log *diag, const struct source_text *src, char *text);

/* Reports the error. Returns true if it also blanked it out of `text`, so that parsing again would
 * get further. */
bool yaml_errors_explain(struct diag_log *diag, const struct source_text *src, char *text,
                         const struct yaml_error *error);

#endif

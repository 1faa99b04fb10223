/* The state and helpers shared by the recursive-descent parsers of expressions, statements and
 * templates. There is no separate lexer: they read tokens straight from the text. Private to
 * lang/. */
#ifndef ENGINE_LANG_PARSE_STATE_H
#define ENGINE_LANG_PARSE_STATE_H

#include "base/dict.h"
#include "engine/lang/ast.h"

struct code_reader {
    struct arena *arena;
    struct code *code;
    const struct code_names *names;
    const char *at;
    const struct local *locals;
    struct dict alternatives; /* by the text of each, the last that was read */
    int depth;
    int loops;      /* how many are open */
    bool has_error; /* an error has been reported */
    bool abandoned; /* it was a syntax error, so parsing has stopped */
};

/* The functions that look at the text first skip spaces and comments. */

struct ast *reader_node(struct code_reader *reader, enum node_kind kind, const char *at);
void reader_skip(struct code_reader *reader);

/* For a symbol or a whole word: reader_sees() says whether it comes next, reader_takes() also steps
 * past it, and reader_expect() fails if it is not there. */
bool reader_sees(struct code_reader *reader, const char *token);
bool reader_takes(struct code_reader *reader, const char *token);
void reader_expect(struct code_reader *reader, const char *token, const char *why);

/* Steps past the identifier that comes next and returns it, or returns null. */
const char *reader_word(struct code_reader *reader);

/* Adds one to `depth`, and fails at the limit. The caller takes it off again. */
void reader_enter(struct code_reader *reader);

/* Reads the name of a new local, which comes into scope only with reader_declare(). */
const char *reader_new_name(struct code_reader *reader);
int reader_declare(struct code_reader *reader, const char *name);
const struct local *local_find(const struct local *locals, const char *name);

/* Asks the game what a name means, and reports it if it means nothing. */
struct symbol reader_resolve(struct code_reader *reader, enum name_kind kind, const char *name,
                             const char *at);

/* Each reports an error. After the first, parsing goes on; the second abandons it. */
void reader_report_text(struct code_reader *reader, const char *at, const char *message);
_Noreturn void reader_fail_text(struct code_reader *reader, const char *at, const char *message);

/* The same two, with a format and its arguments. */
#define reader_report(r, at, ...) reader_report_text(r, at, text_format((r)->arena, __VA_ARGS__))
#define reader_fail(r, at, ...) reader_fail_text(r, at, text_format((r)->arena, __VA_ARGS__))

/* Fails, saying that `wanted` should stand in place of whatever comes next. */
_Noreturn void reader_unexpected(struct code_reader *reader, const char *wanted);

/* In parse_expression.c. */
struct ast *expression_read(struct code_reader *reader);

/* In parse_statement.c. Reads statements up to `end`, `else`, `elif` or the end of the text. */
struct ast *statements_read(struct code_reader *reader);

/* In parse_template.c. Reads up to the closing `quote`, which is left unread; or, if `quote` is
 * empty, to the end of the text. */
struct ast *template_read(struct code_reader *reader, const char *quote);

#endif

/* The inside of code_read(): a cursor over the text, shared by the readers of expressions,
 * statements and templates, which call one another. */
#ifndef ENGINE_LANG_READER_H
#define ENGINE_LANG_READER_H

#include "engine/lang/ast.h"

struct code_reader {
    struct arena *arena;
    struct code *code;
    const struct code_names *names;
    const char *at;
    const struct local *locals;
    int depth;
    bool has_error; /* something has been reported */
    bool abandoned; /* and the rest cannot be read */
};

/* reader.c. Those that look at the text first skip spaces and comments. */

struct ast *reader_node(struct code_reader *reader, enum node_kind kind, const char *at);
void reader_skip(struct code_reader *reader);

/* Whether a symbol or a whole word comes next; stepping past it if so; insisting on it. */
bool reader_sees(struct code_reader *reader, const char *token);
bool reader_takes(struct code_reader *reader, const char *token);
void reader_expect(struct code_reader *reader, const char *token, const char *why);

/* The word that comes next, or null. */
const char *reader_word(struct code_reader *reader);

/* Brackets anything that can nest. */
void reader_enter(struct code_reader *reader);

/* Reads the name of a new local, which comes into scope only with reader_declare(). */
const char *reader_new_name(struct code_reader *reader);
int reader_declare(struct code_reader *reader, const char *name);
const struct local *local_find(const struct local *locals, const char *name);

/* Asks the game what a name means, and reports it if it means nothing. */
struct symbol reader_resolve(struct code_reader *reader, enum name_kind kind, const char *name,
                             const char *at);

/* Reports a fault and reads on; reports one and gives up; gives up on what comes next. */
void reader_report_text(struct code_reader *reader, const char *at, const char *message);
_Noreturn void reader_fail_text(struct code_reader *reader, const char *at, const char *message);

/* The same two, with a format and its arguments. */
#define reader_report(r, at, ...) reader_report_text(r, at, text_format((r)->arena, __VA_ARGS__))
#define reader_fail(r, at, ...) reader_fail_text(r, at, text_format((r)->arena, __VA_ARGS__))

/* Fails, saying that `wanted` should stand in place of whatever comes next. */
_Noreturn void reader_unexpected(struct code_reader *reader, const char *wanted);

/* parse_expression.c */
struct ast *expression_read(struct code_reader *reader);

/* parse_statement.c: statements up to `end`, `else`, `elif` or the end of the text. */
struct ast *statements_read(struct code_reader *reader);

/* parse_template.c: a template up to the closing `quote`, which is left unread; or, if that is
 * empty, to the end of the text. */
struct ast *template_read(struct code_reader *reader, const char *quote);

#endif

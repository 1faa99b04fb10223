/* Parses templates: prose with {braces} and [[links]] in it. */
#include "base/utf8.h"
#include "engine/lang/parse_state.h"

/* The words that open braces to name something, as in {the noun}. */
static const char mention_words[] =
    "the a an a/the name they them their themselves in which either command";

struct template
{
    struct code_reader *reader;
    const char *quote;
    size_t width; /* the width at which its author wrapped its lines, or 0 */
    int open;     /* how many {if}s and {one of}s are waiting for their {end} */
};

static struct ast *read_parts(struct template *template);

/* The length of the longest line, if that is a likely width for wrapping by hand; or else 0. */
static size_t wrapped_width(const char *text)
{
    enum { NARROWEST = 45, WIDEST = 120 };
    size_t width = 0;

    while (*text) {
        size_t length = strcspn(text, "\n");
        width = length > width ? length : width;
        text += length + (text[length] != '\0');
    }
    return width >= NARROWEST && width <= WIDEST ? width : 0;
}

/* Whether the newline at the cursor is there only because the next word did not fit. */
static bool only_wraps(const struct template *template)
{
    enum { RAGGEDNESS = 15 };
    const char *newline = template->reader->at;
    const char *line = newline;

    if (*template->quote)
        return true;
    while (line > template->reader->code->text && line[-1] != '\n')
        line--;
    size_t with_next_word = (size_t)(newline - line) + strcspn(newline + 1, " \n");
    return template->width && newline[1] != ' ' && with_next_word + RAGGEDNESS > template->width;
}

/* A blank line separates paragraphs. A single newline becomes a space if it only wraps the line,
 * and otherwise stays as a line break. Newlines at the very end are dropped, unless they make a
 * blank line. */
static void read_newline(struct template *template, struct buffer *words)
{
    struct code_reader *reader = template->reader;
    size_t blank = strspn(reader->at, " \t\r\n");
    bool paragraph = memchr(reader->at + 1, '\n', blank - 1) != NULL;

    if (paragraph)
        buffer_add(words, "\n\n");
    else if (reader->at[blank])
        buffer_add(words, only_wraps(template) ? " " : "\n");
    reader->at += blank;
}

static bool at_end(const struct template *template)
{
    const char *at = template->reader->at;

    return !*at || (*template->quote && text_starts(at, template->quote));
}

static struct ast *read_words(struct template *template)
{
    struct code_reader *reader = template->reader;
    struct ast *node = reader_node(reader, NODE_WORDS, reader->at);
    struct buffer words = {.arena = reader->arena};

    while (!at_end(template) && *reader->at != '{' && !text_starts(reader->at, "[[")) {
        size_t plain = strcspn(reader->at, "{[\\\n\"'");
        buffer_add_bytes(&words, reader->at, plain);
        reader->at += plain;
        if (plain)
            continue;
        if (*reader->at == '\n')
            read_newline(template, &words);
        else
            buffer_add_char(&words, value_next_char(&reader->at));
    }
    node->name = buffer_text(&words);
    return node;
}

/* [[words|id]] */
static struct ast *read_link(struct code_reader *reader)
{
    const char *start = reader->at;
    struct ast *node = reader_node(reader, NODE_LINK, start);
    struct buffer words = {.arena = reader->arena};

    for (reader->at += 2; *reader->at != '|';) {
        if (!*reader->at || *reader->at == '{' || text_starts(reader->at, "]]"))
            reader_fail(reader, start,
                        "a link needs plain words, a bar and an id.\n"
                        "Write [[words|id]], or \\[[ for the brackets themselves.");
        char c = value_next_char(&reader->at);
        buffer_add_char(&words, (char)(c == '\n' ? ' ' : c));
    }
    reader->at++;
    node->name = buffer_text(&words);
    node->part = expression_read(reader);
    reader_expect(reader, "]]", "to close the link");
    return node;
}

static struct ast *read_closed_expression(struct code_reader *reader)
{
    struct ast *node = expression_read(reader);

    reader_expect(reader, "}", "to close the braces");
    return node;
}

/* Steps past `tag` only if it is next, with not even a space before it. */
static bool takes_tag(struct code_reader *reader, const char *tag)
{
    bool next = text_starts(reader->at, tag);

    if (next)
        reader->at += strlen(tag);
    return next;
}

static void expect_end(struct template *template, const struct ast *opening)
{
    struct code_reader *reader = template->reader;

    if (!takes_tag(reader, "{end}"))
        reader_fail(reader, reader->code->text + opening->offset,
                    "these braces open a choice that is never closed.\nAdd {end} where it ends.");
    template->open--;
}

/* {if a}…{elif b}…{else}…{end} */
static struct ast *read_if(struct template *template, const char *start)
{
    struct code_reader *reader = template->reader;
    struct ast *node = reader_node(reader, NODE_IF, start);
    struct ast **tail = &node->part;

    template->open++;
    do {
        struct ast *condition = *tail = read_closed_expression(reader);
        condition->next = read_parts(template);
        tail = &condition->next->next;
    } while (takes_tag(reader, "{elif"));
    if (takes_tag(reader, "{else}"))
        *tail = read_parts(template);
    expect_end(template, node);
    return node;
}

/* {one of}…{or}…{end} */
static struct ast *read_one_of(struct template *template, const char *start)
{
    struct ast *node = reader_node(template->reader, NODE_ONE_OF, start);
    struct ast **tail = &node->part;

    template->open++;
    do {
        *tail = read_parts(template);
        tail = &(*tail)->next;
        node->index++;
    } while (takes_tag(template->reader, "{or}"));
    expect_end(template, node);
    return node;
}

static bool names_a_value(struct code_reader *reader, const char *word)
{
    const struct code_names *names = reader->names;
    struct symbol symbol = {0};

    if (role_named(word) != ROLE_NONE || local_find(reader->locals, word))
        return true;
    return names->resolve(names->context, NAME_GLOBAL, word, &symbol) && symbol.variable;
}

/* One word in braces is a verb that agrees with its subject, as in {take}. It is an error if the
 * word looks like a value that the author meant to print. */
static struct ast *read_verb(struct code_reader *reader, const char *word, const char *start)
{
    struct ast *node = reader_node(reader, NODE_VERB, start);
    const char *folded = utf8_fold(reader->arena, word);

    if (text_among(folded, "else or"))
        reader_fail(reader, start, "{%s} belongs to no choice.\nOpen one before it, with %s.",
                    folded, *folded == 'e' ? "{if …}" : "{one of}");
    if (names_a_value(reader, folded) || strchr(word, '_'))
        reader_report(reader, start,
                      "one word in braces is a verb, and \"%s\" is not.\n"
                      "Write {= %s} to print a value, or {the %s} to name a thing. "
                      "If it is a verb, write {verb %s}.",
                      word, folded, folded, word);
    node->name = word;
    reader->at++;
    return node;
}

/* {pick up} is one verb, whose particle goes after a pronoun: "pick it up". */
static const char *with_particle(struct code_reader *reader, const char *verb)
{
    const char *start = reader->at;
    const char *particle = reader_word(reader);

    if (particle && text_among(particle, "up down on off out away over back in"))
        return text_format(reader->arena, "%s %s", verb, particle);
    reader->at = start;
    return verb;
}

/* The word at the cursor, which may be empty, and may hold any of the `marks`. */
static const char *read_head(struct code_reader *reader, const char *marks)
{
    const char *head = reader->at;

    for (const char *next = head;
         strchr(marks, *next) ? *next++ : utf8_is_wordlike(utf8_next(&next));)
        reader->at = next;
    return text_slice(reader->arena, head, (size_t)(reader->at - head));
}

/* {verb frob} is a verb, whatever else the word may mean. */
static struct ast *read_marked_verb(struct code_reader *reader, const char *mark, const char *start)
{
    struct ast *node = reader_node(reader, NODE_VERB, start);
    const char *word = read_head(reader, "'-");

    if (!*word)
        reader_unexpected(reader, "the verb");
    node->name = with_particle(reader, *mark == 'V' ? utf8_capitalise(reader->arena, word) : word);
    node->index = true;
    reader_expect(reader, "}", "to close the braces");
    return node;
}

/* {tense comes} is a word as it is printed in the present, of which only the tense changes. */
static struct ast *read_tensed(struct code_reader *reader, const char *start)
{
    struct ast *node = reader_node(reader, NODE_TENSED, start);

    node->name = read_head(reader, "'-");
    if (!*node->name)
        reader_unexpected(reader, "a word in the present tense");
    reader_expect(reader, "}", "to close the braces, which take one word");
    return node;
}

static struct ast *read_braces(struct template *template)
{
    struct code_reader *reader = template->reader;
    const char *start = reader->at++;
    struct ast *node = reader_node(reader, NODE_PRINT, start);

    if (takes_tag(reader, "one of}"))
        return read_one_of(template, start);
    if (reader_takes(reader, "if"))
        return read_if(template, start);
    if (reader_sees(reader, "@") || reader_takes(reader, "=")) {
        node->part = read_closed_expression(reader);
        return node;
    }

    const char *word = read_head(reader, "'/_");
    if (text_among(word, "verb Verb") && !reader_sees(reader, "}"))
        return read_marked_verb(reader, word, start);
    if (*word && !text_among(utf8_fold(reader->arena, word), mention_words))
        word = with_particle(reader, word);
    if (*word && reader_sees(reader, "}"))
        return read_verb(reader, word, start);
    if (text_equal(word, "tense"))
        return read_tensed(reader, start);
    if (text_among(word, "else elseif elsif otherwise"))
        reader_fail(reader, start,
                    "these braces hold nothing that a template knows.\n"
                    "For a further condition write {elif …}, and for the last branch {else}.");
    if (!text_among(utf8_fold(reader->arena, word), mention_words))
        reader_fail(reader, start,
                    "these braces hold nothing that a template knows.\n"
                    "Write {the noun}, {a noun}, one {verb} or {= value}; or \\{ for a brace.");
    node->kind = NODE_MENTION;
    node->name = word;
    node->part = read_closed_expression(reader);
    return node;
}

static bool at_branch(const struct template *template)
{
    const char *at = template->reader->at;

    return template->open &&
           (text_starts(at, "{end}") || text_starts(at, "{else}") || text_starts(at, "{elif ") ||
            text_starts(at, "{elif\n") || text_starts(at, "{or}"));
}

static struct ast *read_parts(struct template *template)
{
    struct code_reader *reader = template->reader;
    struct ast *block = reader_node(reader, NODE_BLOCK, reader->at);

    reader_enter(reader);
    for (struct ast **tail = &block->part; !at_end(template) && !at_branch(template);
         tail = &(*tail)->next) {
        if (*reader->at == '{')
            *tail = read_braces(template);
        else if (text_starts(reader->at, "[["))
            *tail = read_link(reader);
        else
            *tail = read_words(template);
    }
    reader->depth--;
    return block;
}

struct ast *template_read(struct code_reader *reader, const char *quote)
{
    struct template template = {.reader = reader, .quote = quote};

    if (!*quote)
        template.width = wrapped_width(reader->at);
    return read_parts(&template);
}

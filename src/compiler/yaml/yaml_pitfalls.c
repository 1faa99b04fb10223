/* No text is ever shortened in silence. These checks need to know that a datum is meant as prose,
 * so they are made along with its shape and not by the reader. */
#include "compiler/yaml/yaml_pitfalls.h"

#include <ctype.h>

#include "base/utf8.h"
#include "compiler/schema.h"
#include "compiler/yaml/word_lists.h"

enum { LONGEST_SHOWN = 200 };

/* How many pieces of a split sentence, or comments in one text, are looked at. Each costs a walk.
 */
enum { MOST_PIECES = 20 };

static const char *source_of(const struct datum *datum, int offset)
{
    return datum->sheet->text + offset;
}

static const char *source_between(struct notes *notes, const struct datum *datum, int at, int end)
{
    return text_slice(notes->arena, source_of(datum, at), (size_t)(end - at));
}

/* As much as a cure could show. */
static const char *rest_of_line(struct notes *notes, const char *at)
{
    size_t length = 0;

    while (at[length] && at[length] != '\n' && length <= LONGEST_SHOWN)
        length++;
    return text_slice(notes->arena, at, length);
}

static const char *in_quotes(struct notes *notes, const char *text)
{
    struct buffer out = {.arena = notes->arena};
    char quote = strpbrk(text, "\"\\") ? '\'' : '"';

    if (strlen(text) > LONGEST_SHOWN || strchr(text, '\n'))
        return "\"...\"";
    buffer_add_char(&out, quote);
    for (text = text_trim(notes->arena, text); *text; text++) {
        if (*text == quote)
            buffer_add_char(&out, quote);
        buffer_add_char(&out, *text);
    }
    buffer_add_char(&out, quote);
    return buffer_text(&out);
}

const char *traps_cure(struct notes *notes, const char *text)
{
    return text_format(notes->arena,
                       "Write \"|\" here and the text, indented, on the next line; or put it in "
                       "quotes: %s",
                       in_quotes(notes, text));
}

/* The "#" that follows a datum, on its own line or where the text could have gone on; or null. */
static const char *find_hash(const struct datum *datum)
{
    const char *at = source_of(datum, datum->end);

    at += strspn(at, " \t");
    if (*at == '\n' && datum->key && *datum->text) {
        int indent = (int)strspn(at + 1, " ");
        if (indent > datum->key_at - spot_margin(datum_key_spot(datum)))
            at += 1 + indent;
    }
    return *at == '#' ? at : NULL;
}

/* Whether a text ends as a sentence does, perhaps within quotation marks or brackets. */
static bool ends_sentence(const char *text)
{
    static const char *const marks[] = {".", "!", "?", "…", "”", "’", "\"", "'", ")", "}"};

    for (int i = 0; i < COUNT_OF(marks); i++)
        if (text_ends(text, marks[i]))
            return true;
    return false;
}

/* Whether the words around a "#" that has a space after it read on through it, as they do in
 * "Room # 3" and "Press the # key.". */
static bool reads_through(struct notes *notes, const char *before, const char *after)
{
    const char *space = strrchr(before, ' ');
    const char *last = utf8_fold(notes->arena, space ? space + 1 : before);

    return !ends_sentence(before) && (isdigit((unsigned char)*after) || ends_sentence(after) ||
                                      word_lists_have(notes, "before_noun", last));
}

/* People put a space after the "#" of a comment, and none in "Room #3". Two spaces before it are
 * the mark of someone who knows what they are doing. */
static void check_comment(struct notes *notes, const struct datum *datum, bool code)
{
    const char *hash = datum->style == STYLE_PLAIN ? find_hash(datum) : NULL;

    if (!hash || !hash[1] || hash[1] == '\n')
        return;

    struct spot spot = {datum->sheet, (int)(hash - datum->sheet->text)};
    const char *cure = traps_cure(
        notes, text_format(notes->arena, "%s %s", datum->text, rest_of_line(notes, hash)));
    int quotes = 0;
    for (const char *at = datum->text; *at; at++)
        quotes += *at == '"';

    if (hash[1] != ' ' || (code && quotes % 2))
        notes_add(notes, NOTE_MISREAD, spot,
                  "YAML takes this \"#\" for the start of a comment, which would cut the text "
                  "short.\n%s",
                  cure);
    else if (!code && hash == source_of(datum, datum->end + 1) && *datum->text)
        notes_add(notes,
                  reads_through(notes, datum->text, rest_of_line(notes, hash + 2)) ? NOTE_STRICT
                                                                                   : NOTE_WARNING,
                  spot,
                  "the text ends at this \"#\", and the rest of the line is a comment.\n"
                  "If you mean that, put two spaces before the \"#\". If not: %s",
                  cure);
}

static bool is_unquoted(const struct datum *datum)
{
    return datum->kind == DATUM_TEXT && datum->style == STYLE_PLAIN;
}

/* In `{refuse: No, not that way}` YAML finds a second key, with no colon after it. */
static bool is_stray_key(const struct datum *member)
{
    const char *key = source_of(member, member->key_at);

    if (*key == '"' || *key == '\'')
        return false;
    return member->end <= member->key_at ||
           !memchr(key, ':', (size_t)(member->end - member->key_at));
}

static int open_parentheses(const char *text)
{
    int open = 0;

    for (; *text; text++)
        open += (*text == '(') - (*text == ')');
    return open;
}

/* The last of the members that are really pieces of this one: itself, if there are none. */
static const struct datum *last_piece(const struct datum *member)
{
    int open = open_parentheses(member->text);
    const struct datum *last = member;

    while (last->next && is_unquoted(last->next) &&
           (member->key ? is_stray_key(last->next) : open > 0)) {
        last = last->next;
        open += open_parentheses(last->text);
    }
    return last;
}

/* Whether two items have nothing between them but the comma of a number such as 1,000. */
static bool splits_number(const struct datum *list, const struct datum *item)
{
    const char *next = item->next->text;

    return item->next->at == item->end + 1 &&
           isdigit((unsigned char)*source_of(item, item->end - 1)) &&
           strspn(next, "0123456789") == 3 && (list->shape->form != FORM_VALUE || *next == '0');
}

static bool holds_prose(const struct shape *shape)
{
    if (shape->form == FORM_RECORD)
        shape = shape_part_with(shape, SHORT);
    return shape && shape->form == FORM_TEMPLATE;
}

/* The last of the items that seem to be one sentence with this one: itself, if none do. An item
 * goes on from the one before if it begins in small letters where the first had a capital, or with
 * a word such as "then", or is the rest of "Yes, I do"; and unfinished items belong with the one
 * that finishes their sentence. */
static const struct datum *last_of_sentence(struct notes *notes, const struct datum *first)
{
    const struct datum *last = first;
    int count = 0;

    for (const struct datum *at = first; at->next && is_unquoted(at->next) && count++ < MOST_PIECES;
         at = at->next) {
        const char *next = at->next->text;
        bool goes_on = islower((unsigned char)*next) &&
                       (isupper((unsigned char)*first->text) ||
                        word_lists_have(notes, "conjunction",
                                        text_slice(notes->arena, next, strcspn(next, " "))));
        goes_on |= text_starts(next, "I ") && !strchr(at->text, ' ') && !ends_sentence(at->text);
        if (!goes_on && ends_sentence(at->text))
            break;
        if (goes_on || ends_sentence(next))
            last = at->next;
    }
    return last;
}

/* The items are left as they are, since a game that was built with them must not change. */
static void check_list_commas(struct notes *notes, const struct datum *list)
{
    bool prose = holds_prose(list->shape);

    for (const struct datum *item = list->first; item && item->next; item = item->next) {
        if (!is_unquoted(item) || !is_unquoted(item->next) || !*item->text)
            continue;

        const struct datum *last = prose ? last_of_sentence(notes, item) : item;
        if (last == item && splits_number(list, item))
            last = item->next;
        if (last != item) {
            notes_add(notes, NOTE_STRICT, datum_spot(item),
                      "between brackets a comma ends an item, so YAML would cut this short at %s.\n"
                      "Put it in quotes: %s. If they are separate items, put each in quotes.",
                      notes_quote(notes, item->text),
                      in_quotes(notes, source_between(notes, item, item->at, last->end)));
            item = last;
        }
    }
}

void traps_check_commas(struct notes *notes, struct datum *parent)
{
    if (parent->style != STYLE_FLOW)
        return;
    MEMBERS (member, parent) {
        if (!is_unquoted(member) || !*member->text)
            continue;
        const struct datum *last = last_piece(member);
        if (last == member)
            continue;
        notes_add(notes, NOTE_MISREAD, datum_spot(member),
                  "between %s a comma ends an item, so YAML would cut this short at %s.\n"
                  "Put it in quotes: %s",
                  member->key ? "braces" : "brackets", notes_quote(notes, member->text),
                  in_quotes(notes, source_between(notes, member, member->at, last->end)));
        member->next = last->next;
    }
    if (parent->kind == DATUM_LIST)
        check_list_commas(notes, parent);
}

/* `topics: mill, flour` is one item, which no player would type. A thing's `words` are exempt,
 * since they are cut into single words in any case. */
static void check_unbracketed_list(struct notes *notes, const struct datum *datum,
                                   const struct shape *shape)
{
    const struct shape *names = shape_part(shape_part(&shape_of_file, "things"), "words");

    if (shape != names && shape->traits & MANY &&
        (shape->form == FORM_TEXT || shape->form == FORM_COMMAND) && strstr(datum->text, ", "))
        notes_add(notes, NOTE_STRICT, datum_spot(datum),
                  "without brackets, YAML takes this for one item with a comma in it.\n"
                  "For a list, write [%s]. If it is one item, put it in quotes.",
                  rest_of_line(notes, datum->text));
}

/* Whether a line of source, less its indent, is another item of a list or key of the record. */
static bool is_next_member(struct notes *notes, const struct datum *datum,
                           const struct datum *parent, const char *line)
{
    size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz_");

    if (parent->kind == DATUM_LIST)
        return datum->style == STYLE_PLAIN && text_starts(line, "- ");
    if (parent->kind != DATUM_RECORD || line[length] != ':' || !strchr(" \n", line[length + 1]))
        return false;

    const char *key = text_slice(notes->arena, line, length);
    const char *above = line;
    while (strchr(" \n", above[-1]))
        above--;

    /* A wrapped sentence may happen to go on with "name:" or "is:". */
    return shape_part(parent->shape, key) && !datum_get(parent, key) && strchr(".!?\"}", above[-1]);
}

/* A key or an item that is indented too far becomes a line of the text above it. */
static void check_swallowed_lines(struct notes *notes, const struct datum *datum,
                                  const struct datum *parent)
{
    const char *end = source_of(datum, datum->end);

    for (const char *line = source_of(datum, datum->at);
         (line = memchr(line, '\n', (size_t)(end - line)));) {
        line += 1 + strspn(line + 1, " ");
        if (line >= end)
            return;
        if (is_next_member(notes, datum, parent, line)) {
            notes_add(notes, NOTE_STRICT,
                      (struct spot){datum->sheet, (int)(line - datum->sheet->text)},
                      "YAML takes this line for more of the text above, and it would be printed.\n"
                      "Line it up with its fellows. If it is text, join it to the line above.");
            return;
        }
    }
}

/* Where YAML joins the lines of code, a comment runs on over the lines that follow it. */
static void check_joined_comment(struct notes *notes, const struct datum *datum)
{
    int comments_left = MOST_PIECES;
    char quote = '\0';

    if (*source_of(datum, datum->at) == '|' || datum->style == STYLE_PLAIN)
        return;
    for (const char *at = datum->text; *at; at++) {
        if (*at == '\\' && at[1]) {
            at++;
        } else if (quote ? *at == quote : *at == '"' || *at == '\'') {
            quote = (char)(quote ? '\0' : *at);
        } else if (!quote && *at == '#') {
            struct spot hash = datum_spot_within(datum, (size_t)(at - datum->text));
            at += strcspn(at, "\n") - 1;
            if (spot_line(datum_spot_within(datum, (size_t)(at - datum->text))) > spot_line(hash))
                notes_add(notes, NOTE_STRICT, hash,
                          "YAML joins these lines, so this comment would hide the code after it.\n"
                          "Write the code under \"|\", which keeps its lines apart.");
            if (!--comments_left)
                return;
        }
    }
}

void traps_check_text(struct notes *notes, const struct datum *datum, const struct shape *shape,
                      const struct datum *parent)
{
    bool prose = shape->form == FORM_TEXT || shape->form == FORM_TEMPLATE;

    if (shape->form >= FORM_TEXT)
        check_comment(notes, datum, !prose);
    if (shape->form >= FORM_EXPRESSION)
        check_joined_comment(notes, datum);
    if (prose)
        check_swallowed_lines(notes, datum, parent);
    if (datum->style != STYLE_PLAIN)
        return;
    if (parent->kind != DATUM_LIST || parent->style == STYLE_IMPLIED)
        check_unbracketed_list(notes, datum, shape);
    if (prose && datum->key && text_among(datum->text, "Null NULL"))
        notes_add(
            notes, NOTE_STRICT, datum_spot(datum),
            "YAML takes this word for no text at all.\nPut it in quotes, or take the key out.");
    if (*datum->text || !datum->key || shape->form >= FORM_TEXT)
        return;

    const char *hash = find_hash(datum);
    if (hash && !strchr(" \n", hash[1]) && shape->form == FORM_VALUE)
        notes_add(notes, NOTE_STRICT, datum_spot(datum),
                  "YAML takes this \"#\" for the start of a comment, which leaves no value.\n%s",
                  traps_cure(notes, rest_of_line(notes, hash)));
    else if (is_stray_key(datum) && (shape->form == FORM_VALUE || shape->form == FORM_FLAG))
        notes_add(notes, NOTE_STRICT, datum_key_spot(datum),
                  "\"%s\" has no value, and so would count as false.\nWrite \"%s: true\", or the "
                  "value that is meant.",
                  datum->key, datum->key);
}

void traps_explain_collection(struct notes *notes, const struct datum *datum)
{
    const char *source = source_of(datum, datum->at);
    const char *slip = *source == '{' ? TRAP_BRACE : *source == '[' ? TRAP_BRACKET : TRAP_COLON;
    const struct datum *first = datum->first;

    /* `[a, b]`, `{"a": 1}` and `- a` were never prose, but a mistake about the format. */
    bool prose = datum->kind == DATUM_LIST ? text_starts(source, "[[")
                                           : first && (*source != '{' || is_stray_key(first));
    if (prose)
        notes_add(notes, NOTE_MISREAD, datum_spot(datum), "%s.\n%s", slip,
                  traps_cure(notes, rest_of_line(notes, source)));
    else
        notes_error(notes, datum_spot(datum),
                    "one piece of text belongs here, but this is a %s.\n"
                    "Write the text in quotes, or under \"|\" if it has several lines.",
                    datum->kind == DATUM_LIST ? "list" : "map");
}

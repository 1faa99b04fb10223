/* Finding one's way around the tree, and back from it to the page. */
#include "compiler/yaml/yaml_node.h"

#include "base/utf8.h"

int datum_count(const struct datum *parent)
{
    int count = 0;

    MEMBERS (member, parent)
        count++;
    return count;
}

struct datum *datum_get(const struct datum *parent, const char *key)
{
    MEMBERS (member, parent)
        if (text_equal(member->key, key))
            return member;
    return NULL;
}

const char *datum_text(const struct datum *parent, const char *key)
{
    const struct datum *member = datum_get(parent, key);

    return member ? member->text : NULL;
}

bool datum_flag(const struct datum *parent, const char *key)
{
    return text_equal(datum_text(parent, key), "true");
}

bool datum_lists(const struct datum *parent, const char *key, const char *item)
{
    MEMBERS (member, datum_get(parent, key))
        if (text_equal(member->text, item))
            return true;
    return false;
}

void datum_append(struct datum *parent, struct datum *member)
{
    struct datum **link = &parent->first;

    while (*link)
        link = &(*link)->next;
    *link = member;
}

void datum_remove(struct datum *parent, const char *key)
{
    for (struct datum **link = &parent->first; *link;)
        if (text_equal((*link)->key, key))
            *link = (*link)->next;
        else
            link = &(*link)->next;
}

struct datum *datum_shift(struct datum *parent)
{
    struct datum *member = parent->first;

    if (member) {
        parent->first = member->next;
        member->next = NULL;
    }
    return member;
}

struct spot datum_spot(const struct datum *datum)
{
    return (struct spot){datum->sheet, datum->at};
}

struct spot datum_key_spot(const struct datum *datum)
{
    return (struct spot){datum->sheet, datum->key_at};
}

static bool is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

/* Steps past the spelling of one character, and returns whether that character leaves a mark. */
static bool step(const char **source, char quote)
{
    const char *at = *source;

    if (quote == '\'' && *at == '\'') {
        *source += 2;
        return true;
    }
    if (quote != '"' || *at != '\\') {
        utf8_next(source);
        return !is_space(*at);
    }
    bool surrogate = at[1] == 'u' && (at[2] | 0x20) == 'd' && at[3] >= '8';
    *source += at[1] == 'x' ? 4 : at[1] == 'u' ? (surrogate ? 12 : 6) : at[1] == 'U' ? 10 : 2;
    return !is_space(at[1]) && !strchr("ntr", at[1]);
}

/* YAML folds and strips only white space. So the nth visible character of a text is the nth
 * visible character of its source, in every style. */
struct spot datum_spot_within(const struct datum *datum, size_t offset)
{
    const char *source = datum->sheet->text + datum->at;
    const char *end = datum->sheet->text + datum->end;
    const char *after_last = source;
    char quote = '\0';
    int to_pass = 0;

    for (const char *at = datum->text; *at && at < datum->text + offset; utf8_next(&at))
        to_pass += !is_space(*at);
    if (datum->style == STYLE_BLOCK)
        source += strcspn(source, "\n");
    if (datum->style == STYLE_QUOTED) {
        quote = *source++;
        end--;
    }

    /* A fault at the end of a line belongs there, and not at the start of the next. */
    bool on_mark = offset < strlen(datum->text) && !is_space(datum->text[offset]);
    while (source < end && (to_pass || on_mark)) {
        const char *start = source;
        if (!step(&source, quote))
            continue;
        if (to_pass-- == 0)
            return (struct spot){datum->sheet, (int)(start - datum->sheet->text)};
        after_last = source < end ? source : end;
    }
    return (struct spot){datum->sheet, (int)(after_last - datum->sheet->text)};
}

int datum_line(const struct datum *datum)
{
    return spot_line(datum_spot(datum)) + (datum->style == STYLE_BLOCK);
}

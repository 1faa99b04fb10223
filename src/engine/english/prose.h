/* What a turn has to say, before it is English.
 *
 * Templates leave sayings: words, with mentions and verbs still open. They are worded only when
 * the turn is over, because a pronoun or a verb's ending depends on how sentences were joined. */
#ifndef ENGINE_ENGLISH_PROSE_H
#define ENGINE_ENGLISH_PROSE_H

#include "engine/english/noun.h"
#include "engine/english/span.h"

enum prose_kind {
    PROSE_WORDS,
    PROSE_VERB,
    PROSE_MENTION,
    PROSE_LINK,
    PROSE_COMMAND,
    PROSE_PICTURE,
    PROSE_AUDIO,
};

enum mention_form {
    FORM_THE,
    FORM_A,
    FORM_A_OR_THE, /* "the" if this reply has mentioned it */
    FORM_NAME,
    FORM_THEY,
    FORM_THEM,
    FORM_THEIR,
    FORM_THEMSELVES,
    FORM_WHICH,   /* "the a or the b", each an answer to click */
    FORM_EITHER,  /* "this or that", each a command to click */
    TYPE_COMMAND, /* "this and that", likewise */
};

struct prose_part {
    enum prose_kind kind;
    const char *text;
    const char *target; /* as in its span, for the kinds from PROSE_LINK on */
    bool capital;
    enum mention_form form;
    struct nouns nouns;
};

struct prose_parts {
    VEC_OF(struct prose_part);
};

enum report_style {
    REPORT_NONE,
    REPORT_ACTION, /* of an action that was asked for */
    REPORT_STEP,   /* of one taken on the way to another */
};

struct printout {
    enum span_kind voice; /* one of those that begin a paragraph */
    bool apart;           /* it begins a paragraph even if the voice has not changed */
    enum report_style style;
    struct noun actor; /* the subject of a verb that has no other */
    struct prose_parts parts;
    struct code_places
        *sources; /* where its words were written; null unless a ledger is being kept */
};

struct prose {
    VEC_OF(struct printout);
};

/* join_reports.c: moves the last saying to an earlier place, and into that place's paragraph. */
void prose_bring_forward(struct prose *prose, int place);

/* join_reports.c: makes one sentence of like reports, and of steps and the action that they led to.
 */
struct prose prose_join(struct arena *arena, const struct prose *prose);

/* sentences.c */
struct spans prose_to_spans(struct arena *arena, const struct prose *prose);

/* link_things.c: links the names of things in scope, and unlinks whatever is out of it. */
struct spans prose_link(struct arena *arena, struct world *world, const struct spans *spans);

/* link_things.c: false for a thing that its author has unlinked, which is never offered to be
 * tapped. */
bool prose_may_link(struct world *world, const struct thing *thing);

#endif

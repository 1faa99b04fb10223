/* Running code. The language knows nothing of worlds or English: it calls out to a host. */
#ifndef ENGINE_LANG_RUN_H
#define ENGINE_LANG_RUN_H

#include "base/fuel.h"
#include "engine/lang/code.h"

struct run;

enum { BUILTIN_MOST_ARGUMENTS = 4 };

struct builtin {
    const char *name;

    /* A letter a parameter: t a thing, n a number, s a text, l a list, a anything. A capital also
     * allows `nothing`, which is what a missing argument is. The first may instead be something
     * that must be written out and is checked then: c a command, m a timer, e a scene, p a
     * personality, d the start of a dialogue, i a picture. */
    const char *takes;
    int optional; /* how many, from the end */
    struct value (*call)(struct run *run, const struct value *arguments);

    /* The kinds of the host's state on which its result depends, and those that it may change. The
     * host defines the bits, in engine/world/state_keys.h. Zero is not "none" but "undeclared". */
    unsigned reads, writes;
};

struct run_host {
    struct value (*role)(struct run *run, enum role role);
    void (*set_score)(struct run *run, struct value score);

    /* A null owner is the story, whose attributes are its variables. */
    struct value (*get)(struct run *run, const char *owner, const char *key);
    void (*set)(struct run *run, const char *owner, const char *key, struct value value);

    /* A function or a message; and the reading of any code that is about to run. */
    struct code *(*find)(struct run *run, enum name_kind kind, const char *key);
    void (*prepare)(struct run *run, struct code *code, bool lasting);

    /* What a template is made of. `how` is the word that opened the braces, such as "The". */
    void (*print_words)(struct run *run, const char *words);
    void (*print_verb)(struct run *run, const char *verb);
    void (*print_mention)(struct run *run, const char *how, struct value value);
    void (*print_link)(struct run *run, const char *words, struct value target);
    int (*choose)(struct run *run, int count);
};

/* Where in some code a run is. */
struct code_place {
    const struct code *code;
    int offset;
};

struct code_places {
    VEC_OF(struct code_place);
};

struct run {
    struct arena *arena;
    const struct run_host *host;
    struct fuel *fuel;
    bool stopped; /* set by a built-in to abandon all the code that is running */

    int calls, depth;
    struct code_place place;       /* after a fault, these two say where it was */
    struct code_place story_place; /* the same, but passing over the library's code */
    struct code_places *printed; /* if set, it is told where each piece of a template was written */
};

/* A text that has names in it, with what they stand for. */
struct closure {
    struct code *code;
    const struct ast *literal; /* within the code; or null, for the whole of a template */
    struct value *locals;
    const char *self;
    const struct value *halves; /* instead of all those: two texts, end to end */
};

/* Runs a fragment or an expression and gives its value. A template gives a text, to print later. */
struct value run_code(struct run *run, struct code *code, const char *self,
                      const struct value *arguments);

/* Evaluates one node of an expression that has no variables of its own around it. */
struct value run_node(struct run *run, struct code *code, const struct ast *node);

void run_print(struct run *run, struct value value);

/* Adds a text that has no code behind it to `run->printed`, which must be set. */
void run_note_text(struct run *run, const char *text);

/* What a role or a `let` variable means where a literal text was written. False if neither. */
bool run_lookup(struct run *run, struct value literal, const char *name, struct value *value);

/* Brackets anything that can call itself. */
void run_enter(struct run *run);
void run_leave(struct run *run);

/* "file:line" of where the run has got to, in the story's own code if it is in any. Or null. */
const char *run_where(const struct run *run);

#endif

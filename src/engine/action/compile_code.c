/* The callbacks through which the language's parser looks names up and reports errors. */
#include "engine/action/compile_code.h"

#include "engine/action/builtins.h"
#include "engine/game/character_def.h"
#include "engine/game/dialogue_def.h"
#include "engine/game/media.h"
#include "engine/game/relation_def.h"
#include "engine/game/text_style.h"
#include "engine/game/timers_scenes_hints.h"
#include "engine/parser/command_in_code.h"

struct resolver {
    struct arena *arena;
    struct game *game;
    struct code *code;
    const struct compile_hooks *hooks; /* null for code that has been checked already */
    const struct strings *locals;      /* of the command being read */
};

static bool resolve_global(const struct resolver *resolver, const char *name, struct symbol *symbol)
{
    const struct compile_hooks *hooks = resolver->hooks;

    symbol->variable = !resolver->code->library && game_has_variable(resolver->game, name);
    return symbol->variable || !hooks || hooks->is_thing(hooks->context, name);
}

/* The key that a name has if the story has defined it in place of the library's. The library's
 * own code never sees such definitions. */
static const char *own_key(const struct resolver *resolver, const char *name)
{
    return resolver->code->library ? name
                                   : text_format(resolver->arena, GAME_OWN_PREFIX "%s", name);
}

static bool resolve_attribute(const struct resolver *resolver, const char *name,
                              struct symbol *symbol)
{
    const struct attribute *attribute = game_attribute(resolver->game, own_key(resolver, name));

    attribute = attribute ? attribute : game_attribute(resolver->game, name);
    if (attribute)
        *symbol = (struct symbol){.key = attribute->key, .fixed = attribute->fixed};
    else if (!resolver->code->library)
        symbol->column = game_has_column(resolver->game, name);
    return attribute || symbol->column;
}

static bool resolve_code(const struct code *code, const char *key, struct symbol *symbol)
{
    if (code)
        *symbol = (struct symbol){.key = key, .parameter_count = code->takes.count};
    return code != NULL;
}

/* A story's function hides the library's, and even a built-in, but only from the story's code. A
 * leading underscore always reaches the built-in. */
static bool resolve_function(const struct resolver *resolver, const char *name,
                             struct symbol *symbol)
{
    const char *own = own_key(resolver, name);

    if (own != name && resolve_code(game_function(resolver->game, own), own, symbol))
        return true;
    symbol->builtin = builtin_named(name + (*name == '_'));
    return symbol->builtin || resolve_code(game_function(resolver->game, name), name, symbol);
}

static bool resolve_timer(const struct resolver *resolver, const char *name, struct symbol *symbol)
{
    const struct dict_entry *timer =
        dict_find(game_timers(resolver->game), own_key(resolver, name));

    timer = timer ? timer : dict_find(game_timers(resolver->game), name);
    symbol->key = timer ? timer->key : NULL;
    return timer != NULL;
}

static bool resolve(void *context, enum name_kind kind, const char *name, struct symbol *symbol)
{
    const struct resolver *resolver = context;

    switch (kind) {
    case NAME_GLOBAL: return resolve_global(resolver, name, symbol);
    case NAME_ATTRIBUTE: return resolve_attribute(resolver, name, symbol);
    case NAME_FUNCTION: return resolve_function(resolver, name, symbol);
    case NAME_TIMER: return resolve_timer(resolver, name, symbol);
    case NAME_RELATION: return relation_find(resolver->game, name) != NULL;
    case NAME_SCENE: return dict_find(game_scenes(resolver->game), name) != NULL;
    case NAME_PERSONALITY: return dict_find(game_personalities(resolver->game), name) != NULL;
    case NAME_PICTURE: return media_picture(resolver->game, name) != NULL;
    case NAME_STYLE: symbol->key = style_find(resolver->game, name); return symbol->key != NULL;
    case NAME_START:
        return dialogue_node(resolver->game, name) &&
               dialogue_node(resolver->game, name)->kind == DIALOGUE_START;
    default: return resolve_code(game_message(resolver->game, name), name, symbol);
    }
}

static void report_fault(void *context, size_t offset, const char *message)
{
    const struct compile_hooks *hooks = ((const struct resolver *)context)->hooks;

    if (!hooks)
        fault_raise(FAULT_STORY, "%.*s", (int)strcspn(message, "\n"), message);
    hooks->fault(hooks->context, offset, message);
}

static void report_unknown(void *context, size_t offset, enum name_kind kind, const char *name)
{
    const struct compile_hooks *hooks = ((const struct resolver *)context)->hooks;

    if (!hooks)
        fault_raise(FAULT_STORY, "nothing in the game is called \"%s\"", name);
    hooks->unknown(hooks->context, offset, kind, name);
}

/* Whether a word in the command of a try() is a name that could fill this slot. */
static bool fits_slot(void *context, enum role slot, const char *word)
{
    const struct resolver *resolver = context;
    struct symbol symbol = {0};

    if (role_named(word) != ROLE_NONE || strings_find(resolver->locals, word) >= 0)
        return true;
    return resolve_global(resolver, word, &symbol) &&
           (symbol.variable || (int)slot < THING_SLOT_COUNT);
}

static void check_command(void *context, size_t offset, const char *command,
                          const struct strings *locals)
{
    struct resolver *resolver = context;
    struct slot_names names = {resolver, fits_slot};
    const char *stray = NULL;
    const char *advice = "Write it as a player would, with one id or variable for each thing.";

    resolver->locals = locals;
    if (command_in_code_read(resolver->arena, resolver->game, command, &names, &stray).count)
        return;
    if (stray)
        report_unknown(resolver, offset, NAME_GLOBAL, stray);
    else
        report_fault(
            resolver, offset,
            text_format(resolver->arena, "no verb's grammar fits \"%s\".\n%s", command, advice));
}

bool compile_code(struct arena *arena, struct game *game, struct code *code,
                  const struct compile_hooks *hooks)
{
    struct resolver resolver = {arena, game, code, hooks, NULL};

    return code_read(arena, code,
                     &(struct code_names){&resolver, resolve, report_unknown, report_fault,
                                          hooks ? check_command : NULL});
}

void compile_once(struct arena *arena, struct game *game, struct code *code)
{
    if (!code->tree)
        compile_code(arena, game, code, NULL);
}

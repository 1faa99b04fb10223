#include "engine/action/compile_code.h"

#include "engine/action/builtins.h"
#include "engine/game/character_def.h"
#include "engine/game/dialogue_def.h"
#include "engine/game/media.h"
#include "engine/game/timers_scenes_hints.h"
#include "engine/parser/author_command.h"

struct script {
    struct arena *arena;
    struct game *game;
    struct code *code;
    const struct compile_hooks *checker; /* null for code that has been checked already */
    const struct strings *locals;        /* of the command being read */
};

static bool resolve_global(const struct script *script, const char *name, struct symbol *symbol)
{
    const struct compile_hooks *checker = script->checker;

    symbol->variable = !script->code->library && game_variable(script->game, name);
    return symbol->variable || !checker || checker->is_thing(checker->context, name);
}

static const char *own_key(const struct script *script, const char *name)
{
    return script->code->library ? name : text_format(script->arena, GAME_OWN_PREFIX "%s", name);
}

static bool resolve_attribute(const struct script *script, const char *name, struct symbol *symbol)
{
    const struct attribute *attribute = game_attribute(script->game, own_key(script, name));

    attribute = attribute ? attribute : game_attribute(script->game, name);
    if (attribute)
        *symbol = (struct symbol){.key = attribute->key, .fixed = attribute->fixed};
    return attribute != NULL;
}

static bool resolve_code(const struct code *code, const char *key, struct symbol *symbol)
{
    if (code)
        *symbol = (struct symbol){.key = key, .parameter_count = code->takes.count};
    return code != NULL;
}

/* A story's own function hides the library's, and even a built-in, but only from the story. */
static bool resolve_function(const struct script *script, const char *name, struct symbol *symbol)
{
    const char *own = own_key(script, name);

    if (own != name && resolve_code(game_function(script->game, own), own, symbol))
        return true;
    symbol->builtin = builtin_named(name + (*name == '_'));
    return symbol->builtin || resolve_code(game_function(script->game, name), name, symbol);
}

static bool resolve_timer(const struct script *script, const char *name, struct symbol *symbol)
{
    const struct dict_entry *timer = dict_find(game_timers(script->game), own_key(script, name));

    timer = timer ? timer : dict_find(game_timers(script->game), name);
    symbol->key = timer ? timer->key : NULL;
    return timer != NULL;
}

static bool resolve(void *context, enum name_kind kind, const char *name, struct symbol *symbol)
{
    const struct script *script = context;

    switch (kind) {
    case NAME_GLOBAL: return resolve_global(script, name, symbol);
    case NAME_ATTRIBUTE: return resolve_attribute(script, name, symbol);
    case NAME_FUNCTION: return resolve_function(script, name, symbol);
    case NAME_TIMER: return resolve_timer(script, name, symbol);
    case NAME_SCENE: return dict_find(game_scenes(script->game), name) != NULL;
    case NAME_PERSONALITY: return dict_find(game_personalities(script->game), name) != NULL;
    case NAME_PICTURE: return media_picture(script->game, name) != NULL;
    case NAME_START:
        return dialogue_node(script->game, name) &&
               dialogue_node(script->game, name)->kind == DIALOGUE_START;
    default: return resolve_code(game_message(script->game, name), name, symbol);
    }
}

static void tell_fault(void *context, size_t offset, const char *message)
{
    const struct compile_hooks *checker = ((const struct script *)context)->checker;

    if (!checker)
        fault_raise(FAULT_STORY, "%.*s", (int)strcspn(message, "\n"), message);
    checker->fault(checker->context, offset, message);
}

static void tell_unknown(void *context, size_t offset, enum name_kind kind, const char *name)
{
    const struct compile_hooks *checker = ((const struct script *)context)->checker;

    if (!checker)
        fault_raise(FAULT_STORY, "nothing in the game is called \"%s\"", name);
    checker->unknown(checker->context, offset, kind, name);
}

static bool fits_slot(void *context, enum role slot, const char *word)
{
    const struct script *script = context;
    struct symbol symbol = {0};

    if (role_named(word) != ROLE_NONE || strings_find(script->locals, word) >= 0)
        return true;
    return resolve_global(script, word, &symbol) &&
           (symbol.variable || (int)slot < THING_SLOT_COUNT);
}

static void check_command(void *context, size_t offset, const char *command,
                          const struct strings *locals)
{
    struct script *script = context;
    const char *stray = NULL;

    script->locals = locals;
    if (author_command_read(script->arena, script->game, command,
                            &(struct slot_names){script, fits_slot}, &stray)
            .count)
        return;
    if (stray)
        tell_unknown(script, offset, NAME_GLOBAL, stray);
    else
        tell_fault(
            script, offset,
            text_format(script->arena,
                        "no verb's grammar fits \"%s\".\n"
                        "Write it as a player would, with one id or variable for each thing.",
                        command));
}

bool compile_code(struct arena *arena, struct game *game, struct code *code,
                  const struct compile_hooks *checker)
{
    struct script script = {arena, game, code, checker, NULL};

    return code_read(arena, code,
                     &(struct code_names){&script, resolve, tell_unknown, tell_fault,
                                          checker ? check_command : NULL});
}

void compile_once(struct arena *arena, struct game *game, struct code *code)
{
    if (!code->tree)
        compile_code(arena, game, code, NULL);
}

struct strings builtin_names(struct arena *arena)
{
    struct strings names = {0};

    for (const struct builtin *const *table = builtin_tables; *table; table++)
        for (const struct builtin *builtin = *table; builtin->name; builtin++)
            PUSH(arena, &names, builtin->name);
    return names;
}

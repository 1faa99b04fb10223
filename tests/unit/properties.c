/* Properties that must hold whatever is typed. Each seed plays random commands in a story that uses
 * a little of everything. It does so twice: once loading and storing each turn, and once with the
 * whole world in memory. */
#include "engine_fixture.h"
#include "site_fixture.h"

#include "engine/game/verb_def.h"
#include "engine/world/journal.h"
#include "site/play/open_play.h"
#include "site/play/suggestions.h"

enum { SEEDS = 6, COMMANDS = 250 };

static const char story[] =
    "story: {title: Jumble, start: yard}\n"
    "variables: {rings: 0}\n"
    "kinds:\n"
    "  item: {is: [portable]}\n"
    "  box: {like: item, is: [container, openable, open]}\n"
    "regions: {outdoors: {backdrops: [sky]}}\n"
    "rooms:\n"
    "  yard: {region: outdoors, exits: {north: {to: hall, door: gate}, east: lane}}\n"
    "  lane: {region: outdoors, exits: {west: yard, east: moor}}\n"
    "  moor: {region: outdoors, has: {points: 1}, exits: {west: lane, down: cave}}\n"
    "  cave: {is: [dark], exits: {up: moor, west: hall}}\n"
    "  hall: {exits: {south: {to: yard, door: gate}, down: cave}}\n"
    "things:\n"
    "  sky: {is: [scenery]}\n"
    "  gate: {is: [door, openable, lockable, locked, flammable], key: iron_key}\n"
    "  iron_key: {like: item, location: pouch}\n"
    "  brass_key: {like: item, location: yard}\n"
    "  pouch: {like: box, location: sack}\n"
    "  sack: {like: box, is: [flammable], has: {burn_time: 3}, location: player}\n"
    "  jar: {like: box, is: [transparent], location: table}\n"
    "  whiskey: {is: [liquid, quantity, drinkable, flammable], location: jar}\n"
    "  table: {is: [supporter, enterable], location: yard}\n"
    "  coin: {like: item, is: [under, hidden], has: {points: 2}, location: table}\n"
    "  cart: {is: [vehicle, container, open], location: yard}\n"
    "  barrel: {like: box, is: [enterable, pushable], location: lane}\n"
    "  water: {is: [liquid, quantity, drinkable, scenery], location: lane}\n"
    "  torch: {like: item, is: [burning], location: cart}\n"
    "  rope: {like: item, is: [rope], location: lane}\n"
    "  hat: {like: box, is: [wearable], location: moor}\n"
    "  bun: {like: item, is: [edible], location: hat}\n"
    "  chest: {like: box}\n"
    "  gem: {like: item, location: chest}\n"
    "  bell:\n"
    "    like: item\n"
    "    location: hall\n"
    "    every_turn: if chance(30) then say(\"{one of}Ding.{or}Dong.{end}\") end\n"
    "people:\n"
    "  sam:\n"
    "    is: [proper, obedient]\n"
    "    location: yard\n"
    "    every_turn: |\n"
    "      let heading = item(exits(here), random(1, 5))\n"
    "      let loot = item(contents(here), random(1, 9))\n"
    "      if heading then try(\"go heading\") elif loot then try(\"take loot\") end\n"
    "timers:\n"
    "  tide:\n"
    "    after: 4\n"
    "    every: 7\n"
    "    do: |\n"
    "      rings = rings + random(1, 6)\n"
    "      if inside(player, chest) then return end\n"
    "      if location(chest) then remove(chest) else move(chest, here) end\n"
    "      move(sam, item([yard, lane, moor, cave, hall], random(1, 5)))\n"
    "scenes:\n"
    "  storm: {begins: rings % 2 == 1, ends: rings % 2 == 0, recurring: true, on_end: "
    "say('Calm.')}\n";

struct random_play {
    uint64_t dice;
    struct engine_fixture *memory;
    struct site_fixture stored;
};

static int roll(struct random_play *game, int sides)
{
    game->dice = game->dice * 6364136223846793005U + 1442695040888963407U;
    return (int)((game->dice >> 33) % (uint64_t)sides);
}

static struct random_play start(int seed)
{
    struct source_files files = {0};
    struct random_play game = {.dice = (uint64_t)seed};

    PUSH(arena, &files, (struct source_file){"jumble.yaml", story, sizeof story - 1, false});
    game.memory = engine_fixture_start_files(&files, 0);
    game.stored = site_fixture_start(&game.memory->package);
    return game;
}

static const struct thing_label *any_thing(struct random_play *game)
{
    static const struct thing_label player = {.id = "player", .name = "me"};
    const struct view *view = &game->stored.result.view;
    int pick = roll(game, view->inventory.count + view->in_view.count + 1);

    if (pick < view->inventory.count)
        return &view->inventory.items[pick];
    pick -= view->inventory.count;
    return pick < view->in_view.count ? &view->in_view.items[pick] : &player;
}

static const char *any_filling(struct random_play *game, const struct grammar_part *part)
{
    static const char *const vague[] = {"it", "all", "them", "key", "all except it"};

    if (part->slot == ROLE_NONE)
        return part->words.items[roll(game, part->words.count)];
    if ((int)part->slot >= THING_SLOT_COUNT)
        return part->slot == ROLE_NUMBER ? "3" : "east";
    return roll(game, 6) ? any_thing(game)->name : vague[roll(game, COUNT_OF(vague))];
}

/* A random line of grammar, from any verb except those like UNDO that go to another turn. */
static const char *any_grammar(struct random_play *game)
{
    const struct dict *rows = &game->memory->package.built.rows;
    const struct verb *verb = NULL;
    struct strings words = {0};

    while (!verb || verb->meta || !verb->grammar.count) {
        const struct row *row = rows->items[roll(game, rows->count)].value;
        verb = text_equal(row->section, "verb") ? verb_named(game->memory->game, row->key) : NULL;
    }

    const struct grammar_line *line = &verb->grammar.items[roll(game, verb->grammar.count)];
    EACH (part, line)
        PUSH(arena, &words, any_filling(game, part));
    return text_join(arena, &words, " ");
}

/* Most commands are taken from the play page's menus, because few random ones would do anything. */
static const char *any_command(struct random_play *game)
{
    const struct view *view = &game->stored.result.view;
    int kind = roll(game, 10);

    if (view->answers.count)
        return view->answers.items[roll(game, view->answers.count)].command;
    if (kind < 2 && view->exits.count)
        return view->exits.items[roll(game, view->exits.count)];

    const char *thing = any_thing(game)->id;
    for (struct suggestions_wanted wants = {.menu = true, .thing = thing}; kind < 7;) {
        struct open_play play = {game->stored.site, arena, .id = game->stored.result.play};

        open_play_load(&play);

        struct menu menu = suggestions_read(&play, &game->stored.result, wants).menu;
        store_end_read(play.site->store);
        if (!menu.items.count)
            break;

        const struct menu_item *item = &menu.items.items[roll(game, menu.items.count)];
        if (item->command)
            return item->command;
        wants.name = item->further;
    }
    return any_grammar(game);
}

static void describe_state(struct buffer *out, const struct thing *thing)
{
    buffer_format(out, "\n%s in %s:", thing->id, thing->parent ? thing->parent->id : "-");
    EACH (setting, &thing->changed) {
        buffer_format(out, " %s=", setting->key);
        value_write(out, setting->value);
    }
}

static void describe_branch(struct buffer *out, struct world *world, struct thing *thing,
                            struct dict *met)
{
    const struct things *contents = thing_contents(world, thing);

    ck_assert_msg(!dict_find(met, thing->id), "%s is in two places", thing->id);
    dict_put(arena, met, thing->id, thing);
    describe_state(out, thing);
    EACH (inner, contents) {
        ck_assert_ptr_eq((*inner)->parent, thing);
        describe_branch(out, world, *inner, met);
    }
}

/* All of a world's state, as text. Fails unless every thing is met once on the way down from the
 * roots, which is to say that the tree is a tree. */
static const char *describe(struct world *world, const struct package *package)
{
    struct buffer out = {.arena = arena};
    struct dict met = {0};

    journal_begin(world);
    EACH (entry, &package->built.things) {
        struct thing *thing = world_thing(world, entry->key);
        if (!thing->parent)
            describe_branch(&out, world, thing, &met);
    }
    EACH (entry, &package->built.things)
        ck_assert_msg(dict_find(&met, entry->key), "%s is nowhere", entry->key);
    describe_state(&out, world_globals(world));
    describe_state(&out, world_turn_state(world));
    return buffer_text(&out);
}

static const char *describe_stored(struct random_play *game)
{
    struct open_play visit = {
        .site = game->stored.site, .arena = arena, .id = game->stored.result.play};

    open_play_load(&visit);

    const char *state = describe(visit.world, &game->memory->package);
    store_end_read(game->stored.site->store);
    return state;
}

static void expect_same(const char *a, const char *b, const char *command)
{
    size_t at = 0;

    while (a[at] && a[at] == b[at])
        at++;
    at = a[at] == b[at] || at < 80 ? at : at - 80;
    ck_assert_msg(text_equal(a, b), "after \"%s\":\n%.300s\n-- against --\n%.300s", command, a + at,
                  b + at);
}

TEST_REPEATED(loading_each_turn_agrees_with_memory_and_replays, SEEDS)
{
    struct random_play game = start(row);
    struct strings commands = {0};
    struct strings replies = {0};
    int done = 0;

    for (int i = 0; i < COMMANDS; i++) {
        const char *command = any_command(&game);
        const char *reply = site_fixture_send(&game.stored, command);
        const struct turn *turn = &game.stored.result.turn;
        ck_assert_msg(turn->outcome != OUTCOME_ERROR, "\"%s\": %s", command, turn->fault);
        expect_same(reply, engine_fixture_send(game.memory, command), command);
        expect_same(describe_stored(&game), describe(game.memory->world, &game.memory->package),
                    command);
        PUSH(arena, &commands, command);
        PUSH(arena, &replies, reply);
        done += turn->outcome == OUTCOME_DONE;
    }
    ck_assert_int_gt(done, COMMANDS / 3);

    struct site_fixture again = site_fixture_start(&game.memory->package);
    for (int i = 0; i < COMMANDS; i++)
        expect_same(site_fixture_send(&again, commands.items[i]), replies.items[i],
                    commands.items[i]);
    site_close(again.site);
    site_close(game.stored.site);
}

TEST_REPEATED(undo_restores_the_exact_state, SEEDS)
{
    struct random_play game = start(SEEDS + row);
    struct strings before_moves = {0};
    int undone = 0;

    for (int i = 0; i < COMMANDS || before_moves.count; i++) {
        if (before_moves.count && (i >= COMMANDS || roll(&game, 5) == 0)) {
            site_fixture_send(&game.stored, "undo");
            expect_same(describe_stored(&game), before_moves.items[--before_moves.count], "undo");
            undone++;
            continue;
        }

        const char *before = describe_stored(&game);
        site_fixture_send(&game.stored, any_command(&game));
        if (game.stored.result.turn.moved)
            PUSH(arena, &before_moves, before);
    }
    ck_assert_int_gt(undone, COMMANDS / 3);
    ck_assert_int_eq(game.stored.result.view.moves, 0);
    site_close(game.stored.site);
}

static const char *const vehicles[] = {"true", "false", "0"};

TEST_EACH(a_thing_keeps_its_contents_whatever_becomes_of_its_being_a_vehicle, vehicles)
{
    struct engine_fixture *fixture = engine_fixture_start(
        text_format(arena,
                    "story: {title: T, start: hall}\nrooms: {hall: {}}\n"
                    "attributes: {vehicle: {extend: true, fixed: false}}\n"
                    "things:\n"
                    "  cart: {location: hall, is: [container, open], has: {vehicle: %s}}\n"
                    "  apple: {location: cart, is: [portable]}\n"
                    "verbs: {alter: {grammar: alter, do: cart.vehicle = not cart.vehicle}}\n",
                    vehicles[row]));
    struct site_fixture stored = site_fixture_start(&fixture->package);

    for (int i = 0; i < 2; i++) {
        site_fixture_send(&stored, "alter");
        ck_assert_str_eq(site_fixture_send(&stored, "take apple"),
                         "You take the apple from the cart.");
        site_fixture_send(&stored, "put apple in cart");
    }
    site_close(stored.site);
}

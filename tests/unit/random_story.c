#include "random_story.h"

#include "unit.h"

/* A piece of a story; the lines that bear on it, divided by "|"; and the names of the fixtures that
 * it needs. */
struct part {
    const char *text, *lines, *needs;
};

struct fixture {
    const char *name, *section, *text, *lines, *needs;
};

// clang-format off
static const struct fixture fixtures[] = {
    {"gong", "things", "gong: {location: hall}", "x gong|push gong|touch it", ""},
    {"coin", "things", "coin: {location: hall, is: [portable]}", "take coin|drop coin|take it|take all|drop all", ""},
    {"gem", "things", "gem: {location: yard, is: [portable, edible]}", "take gem|drop gem|eat gem|x them", ""},
    {"pebble", "things", "pebble: {location: hall, is: [portable]}", "take pebble|throw pebble|take", ""},
    {"box", "things", "box: {location: hall, is: [container, openable]}", "open box|close box|put all in box|open", ""},
    {"hat", "things", "hat: {location: box, is: [portable, wearable]}", "take hat|wear hat|remove hat", "box"},
    {"lamp", "things", "lamp: {location: hall, is: [portable, switchable, lamp]}", "take lamp|light lamp|turn off lamp", ""},
    {"bob", "people", "bob: {location: hall}", "x bob|kiss him|bob, jump", ""},
    {"dog", "people", "dog: {location: hall, is: [obedient]}", "dog, north|dog, jump|dog, take all|tell dog to sing", ""},
    {"joy", "feelings", "joy: {done_to: {kiss: 1}, others: {dance: -1}}", "kiss bob|dance", "bob"},
    {"bell", "timers", "bell: {do: b = not b}", "z|wait 2", ""},
    {"fuse", "timers", "fuse: {after: 4, do: 'finish(\"lost\")'}", "z", ""},
    {"tide", "timers", "tide: {after: 1, every: 2, do: a = not a}", "z", ""},
    {"storm", "scenes", "storm: {begins: a, ends: b, on_end: a = false}", "z", ""},
    {"fade", "every_turn", "fade: {if: a, do: a = false}", "z", ""},
    {"clue", "hints", "clue: {say: [One., Two.]}", "hint", ""},
    {"cheat", "verbs", "cheat: {meta: true, grammar: [cheat], do: b = true}", "cheat", ""},
    {"study", "verbs", "study: {grammar: [peruse NOUN], needs: [held(noun)], report: Hm.}", "peruse coin|peruse|coin", "coin"},
    {"chat", "dialogues", "chat:\n"
     "    hello: {start: bob, next: [plead, leave]}\n"
     "    plead: {speaker: player, say: Please help., once: true, do: a = true, next: done}\n"
     "    leave: {speaker: player, say: Never mind., if: b, next: done}\n"
     "    plot: {speaker: bob, topics: [plot, scheme], secret: true, say: Hush., do: b = true}\n"
     "    done: {end: over}",
     "talk to bob|1|2|please help|ask bob about scheme", "bob"},
};

static const struct part patterns[] = {
    {"jump", "jump", ""},
    {"sing", "sing", ""},
    {"wait", "z", ""},
    {"look", "l", ""},
    {"anything", "jump|i", ""},
    {"go north", "n", ""},
    {"go west", "w", ""},
    {"score", "score", ""},
    {"brief", "brief", ""},
    {"again", "g", ""},
    {"say xyzzy", "say xyzzy|say|xyzzy", ""},
    {"examine gong", "x gong", "gong"},
    {"take gong", "take gong", "gong"},
    {"push gong", "push gong north|push gong with pebble", "gong pebble"},
    {"attack gong", "hit gong|throw pebble at gong|hit gong with pebble", "gong pebble"},
    {"tear box", "tear box|tear open box", "box"},
    {"empty box", "empty box|put pebble in box", "box pebble"},
    {"open box", "open box|use box", "box"},
    {"take coin", "take coin and pebble|peruse coin", "coin pebble study"},
    {"take anything", "take pebble and coin|take coin and pebble", "coin pebble"},
    {"drop coin", "drop coin", "coin"},
    {"put anything in box", "put coin in box|put coin and pebble in box", "box coin pebble"},
    {"take off hat", "remove hat|take off hat", "hat"},
    {"eat gem", "eat gem", "gem"},
    {"give coin to bob", "give coin to bob|give coin|bob", "coin bob"},
    {"ask bob about plot", "ask bob about plot", "chat"},
    {"reply 1", "1", "chat"},
};

/* The first few are the commonest, since they chain one frame to another. */
enum { CHAINING_CONDITIONS = 4 };
static const struct part conditions[] = {
    {"a", "", ""},
    {"b", "", ""},
    {"a and b", "", ""},
    {"n == 2", "", ""},
    {"a and not b", "", ""},
    {"here == yard", "", ""},
    {"here == attic", "", ""},
    {"here == hall and yard.visited", "go to yard|me, n. s", ""},
    {"here == attic and not yard.visited", "me, n. u|go to attic", ""},
    {"player.came_from == yard", "back", ""},
    {"here == hall and route(yard)", "go to yard", ""},
    {"here == hall and seen(gem)", "", "gem"},
    {"seen(hat) and not box.open", "", "hat"},
    {"held(coin)", "", "coin"},
    {"held(coin) and held(gem)", "take gem and coin", "coin gem"},
    {"coin.handled and not held(coin)", "", "coin"},
    {"inside(coin, box)", "put coin in box", "coin box"},
    {"hat.worn", "", "hat"},
    {"lamp.lit and here == yard", "", "lamp"},
    {"count(contents(player)) == 2", "", "coin pebble"},
    {"contains(pronoun_means(\"it\"), gong)", "", "gong"},
    {"pronoun_means(\"them\")", "x coin and pebble", "coin pebble"},
    {"last_command() == \"i\"", "i", ""},
    {"mended_command(\"gong\")", "x qqq|oops gong", "gong"},
    {"typed(\"gently\")", "jump gently|sing gently", ""},
    {"implied()", "", "study hat"},
    {"verb == \"sleep\"", "sleep", ""},
    {"moves == 2", "z. z", ""},
    {"turns() > 3", "z. z", ""},
    {"score > 0", "", ""},
    {"player.brevity", "brief|verbose", ""},
    {"player.unnotified", "notify off", ""},
    {"scheduled(\"bell\")", "", "bell"},
    {"due(\"fuse\") == 1", "", "fuse"},
    {"during(\"storm\")", "", "storm"},
    {"happened(\"storm\")", "", "storm"},
    {"conversant", "", "chat"},
    {"parting()", "", "chat"},
    {"bob.joy > 0", "", "joy"},
    {"actor == dog", "", "dog"},
    {"inside(dog, yard)", "", "dog"},
    {"ending()", "score", "fuse"},
    {"chance(50)", "", ""},
};

static const struct part effects[] = {
    {"a = true", "", ""},
    {"a = true", "", ""},
    {"b = true", "", ""},
    {"b = true", "", ""},
    {"a = not a", "", ""},
    {"b = false", "", ""},
    {"n = min(n + 1, 2)", "", ""},
    {"a = true refuse(\"No.\")", "", ""},
    {"refuse(\"No.\")", "", ""},
    {"a = true puzzled(\"Eh?\")", "", ""},
    {"b = true request(\"save\")", "", ""},
    {"award(1, \"trying\")", "", ""},
    {"move(player, attic)", "", ""},
    {"remove(coin)", "", "coin"},
    {"move(gem, player)", "", "gem"},
    {"box.open = not box.open", "", "box"},
    {"yard.dark = true", "", "lamp"},
    {"schedule(\"bell\", 1)", "", "bell"},
    {"cancel(\"fuse\")", "", "fuse"},
    {"if item(next_hint(), 2) == 2 then a = true end", "", "clue"},
    {"if not a then a = true try(\"take coin\") end", "", "coin"},
    {"finish(\"lost\")", "", ""},
};
// clang-format on

struct builder {
    uint64_t luck;
    struct strings lines, fixtures;
};

static void take_on(struct builder *builder, const char *lines, const char *needs)
{
    struct strings typed = text_split(arena, lines, "|");

    EACH (line, &typed)
        strings_add_once(arena, &builder->lines, *line);
    for (int i = 0; i < COUNT_OF(fixtures); i++) {
        if (!text_among(fixtures[i].name, needs) ||
            strings_find(&builder->fixtures, fixtures[i].name) >= 0)
            continue;
        PUSH(arena, &builder->fixtures, fixtures[i].name);
        take_on(builder, fixtures[i].lines, fixtures[i].needs);
    }
}

static const char *pick(struct builder *builder, const struct part *parts, int count)
{
    const struct part *part = &parts[unit_random(&builder->luck, count)];

    take_on(builder, part->lines, part->needs);
    return part->text;
}

static const char *pick_condition(struct builder *builder)
{
    return pick(builder, conditions,
                unit_random(&builder->luck, 3) ? COUNT_OF(conditions) : CHAINING_CONDITIONS);
}

static void add_frame(struct builder *builder, struct buffer *yaml, bool wins)
{
    static const char *const entries[] = {"before", "instead", "after"};

    buffer_format(yaml, "  - {match: %s, ", pick(builder, patterns, COUNT_OF(patterns)));
    if (wins || !unit_random(&builder->luck, 3))
        buffer_format(yaml, "if: '%s', ", pick_condition(builder));
    buffer_format(yaml, "%s: ", entries[unit_random(&builder->luck, COUNT_OF(entries))]);
    buffer_format(yaml, "'%s'}\n",
                  wins ? "finish(\"won\")" : pick(builder, effects, COUNT_OF(effects)));
}

static void add_fixtures(const struct builder *builder, struct buffer *yaml)
{
    const char *section = NULL;

    for (int i = 0; i < COUNT_OF(fixtures); i++) {
        if (strings_find(&builder->fixtures, fixtures[i].name) < 0)
            continue;
        if (!text_equal(section, fixtures[i].section))
            buffer_format(yaml, "%s:\n", section = fixtures[i].section);
        buffer_format(yaml, "  %s\n", fixtures[i].text);
    }
}

static const char *write_story(struct builder *builder)
{
    struct buffer yaml = {.arena = arena};

    take_on(builder, "n|s|u|d|g|n. u", "");
    buffer_format(&yaml,
                  "story: {title: Random, start: hall}\n"
                  "variables: {a: false, b: false, n: 0}\n"
                  "rooms:\n"
                  "  hall: {exits: {north: yard}}\n"
                  "  yard: {exits: {south: hall, up: {to: attic, if: '%s'}}}\n",
                  pick(builder, conditions, CHAINING_CONDITIONS));
    buffer_format(&yaml, "  attic: {%s}\nframes:\n",
                  unit_random(&builder->luck, 2) ? "exits: {down: yard}" : "");
    for (int frames = 1 + unit_random(&builder->luck, 3); frames >= 0; frames--)
        add_frame(builder, &yaml, frames == 0);
    if (unit_random(&builder->luck, 2))
        take_on(builder, "", fixtures[unit_random(&builder->luck, COUNT_OF(fixtures))].name);
    add_fixtures(builder, &yaml);
    return buffer_text(&yaml);
}

static int things_in(const struct builder *builder)
{
    int count = 0;

    for (int i = 0; i < COUNT_OF(fixtures); i++)
        count += text_among(fixtures[i].section, "things people") &&
                 strings_find(&builder->fixtures, fixtures[i].name) >= 0;
    return count;
}

/* Each thing multiplies the states, so a story with too many is thrown away for another. */
struct random_story random_story(int seed)
{
    int most_things = seed % 8 == 0 ? 3 : 1 + seed % 2;
    struct builder builder = {.luck = (uint64_t)seed};

    for (;; builder = (struct builder){.luck = builder.luck}) {
        const char *yaml = write_story(&builder);
        if (things_in(&builder) <= most_things)
            return (struct random_story){yaml, builder.lines};
    }
}

#include "engine/turn/orders.h"

#include "engine/action/print.h"
#include "engine/turn/run_command.h"
#include "engine/turn/command_text.h"
#include "engine/turn/understand_command.h"
#include "engine/parser/pronouns.h"

static void keep_orders(struct stage *stage, struct thing *person, const char *line)
{
    if (!line)
        referents_forget(stage->world, person);
    stage_enrol(stage, KEY_ORDERED, person, line != NULL);
    thing_set(stage->world, person, KEY_ORDERS, value_plain(stage->arena, line));
}

void orders_give(struct stage *stage, struct thing *person, const char *line)
{
    referents_forget(stage->world, person);
    keep_orders(stage, person, line);
}

static void give_up(struct stage *stage, struct thing *person, const struct understanding *meant)
{
    struct action puzzling = {.slots[ROLE_ACTOR] = value_thing(person->id)};
    const char *words = meant->parser ? parser_typed(meant->parser, meant->parse.command) : "";

    stage_push(stage, &puzzling);
    speech_message(stage, SPAN_STORY, "order_lost",
                   (struct value[]){value_plain(stage->arena, phrasing_of_line(stage, words))});
    stage_pop(stage);
}

/* Returns what is left to do. */
static const char *take_step(struct stage *stage, struct thing *person, const char *line)
{
    for (int rewordings = 0;; rewordings++) {
        struct understanding meant = understand(stage, person, line);
        struct mark mark = stage_mark(stage);
        struct tally tally = {0};
        bool clear = meant.choice.reading && meant.choice.verdict == VERDICT_ACT;

        if (clear)
            tally = obey(stage, &meant.choice);

        struct detour detour = stage->notes.detour;
        if (clear && !detour.kind && (!meant.choice.action.verb->meta || tally.refused))
            return tally.refused ? NULL : meant.rest;
        stage_rollback(stage, &mark);
        if (detour.kind != DETOUR_REWORD || rewordings == MOST_REWORDINGS) {
            give_up(stage, person, &meant);
            return NULL;
        }
        line = obey_reworded(stage, &detour, meant.rest);
    }
}

void orders_step(struct stage *stage)
{
    struct value ordered = thing_get(stage->world, world_story(stage->world), KEY_ORDERED);

    for (int i = 0; i < ordered.count && !stage_ending(stage); i++) {
        struct thing *person = world_thing_in(stage->world, ordered.items[i]);
        const char *line = thing_text(stage->world, person, KEY_ORDERS);
        stage->notes.apart = true;
        keep_orders(stage, person,
                    line && thing_room(person) ? take_step(stage, person, line) : NULL);
    }
}

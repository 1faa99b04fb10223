/* A stored turn takes many times the room of its words once it is read. So each is read into an
 * arena that the next one reuses, and a long play costs little more than its text. */
#include "site/play/transcript.h"

#include "base/json.h"
#include "site/play/turn_record.h"

struct reading {
    const struct visit *visit;
    struct arena scratch;
    struct strings newest_first;
};

static void read_turns(void *context)
{
    struct reading *it = context;
    const struct visit *visit = it->visit;

    for (int64_t id = visit->play.last; id; arena_reset(&it->scratch)) {
        struct stored_turn stored = store_turn(visit->site->store, &it->scratch, id);
        struct turn turn = record_read(&it->scratch, &stored, NULL);
        const char *reply = spans_text(&it->scratch, &turn.reply);

        PUSH(visit->arena, &it->newest_first,
             turn.echo ? text_format(visit->arena, "\n> %s\n%s\n", turn.echo, reply)
                       : text_format(visit->arena, "%s\n", reply));
        id = stored.previous;
    }
}

const char *transcript_text(const struct visit *visit)
{
    struct reading reading = {.visit = visit};
    struct buffer text = {.arena = visit->arena};
    struct fault fault;
    bool finished = fault_catch(read_turns, &reading, &fault);

    arena_free(&reading.scratch);
    json_use(visit->arena);
    if (!finished)
        fault_reraise(&fault);
    for (int i = reading.newest_first.count - 1; i >= 0; i--)
        buffer_add(&text, reading.newest_first.items[i]);
    return buffer_text(&text);
}

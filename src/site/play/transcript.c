/* A parsed turn takes many times the memory of its text. So each turn is read into a scratch arena
 * that the next one reuses, and a long play costs little more than its text. */
#include "site/play/transcript.h"

#include "base/json.h"
#include "site/play/turn_record.h"

struct transcript_call {
    const struct open_play *play;
    struct arena scratch;
    struct strings newest_first;
};

static void read_turns(void *context)
{
    struct transcript_call *it = context;
    const struct open_play *play = it->play;

    for (int64_t id = play->row.last; id; arena_reset(&it->scratch)) {
        struct stored_turn stored = store_turn(play->site->store, &it->scratch, id);
        struct turn turn = record_read(&it->scratch, &stored, NULL);
        const char *reply = spans_text(&it->scratch, &turn.reply);

        PUSH(play->arena, &it->newest_first,
             turn.echo ? text_format(play->arena, "\n> %s\n%s\n", turn.echo, reply)
                       : text_format(play->arena, "%s\n", reply));
        id = stored.previous;
    }
}

const char *transcript_text(const struct open_play *play)
{
    struct transcript_call call = {.play = play};
    struct buffer text = {.arena = play->arena};
    struct fault fault;
    bool finished = fault_catch(read_turns, &call, &fault);

    arena_free(&call.scratch);
    json_use(play->arena);
    if (!finished)
        fault_reraise(&fault);
    for (int i = call.newest_first.count - 1; i >= 0; i--)
        buffer_add(&text, call.newest_first.items[i]);
    return buffer_text(&text);
}

/* A parsed turn takes many times the memory of its text. So each turn is read into a scratch arena
 * that the next one reuses, and a long play costs little more than its text. */
#include "site/play/transcript.h"

#include "base/json.h"
#include "base/limits.h"
#include "base/slow_work.h"
#include "site/play/turn_record.h"

struct transcript_call {
    const struct open_play *play;
    struct arena scratch;
    struct strings newest_first;
    size_t size; /* of them all */
};

static void add_earlier(struct transcript_call *it, const char *text)
{
    PUSH(it->play->arena, &it->newest_first, text_copy(it->play->arena, text));
    it->size += strlen(text);
}

static void read_turns(void *context)
{
    struct transcript_call *it = context;
    const struct open_play *play = it->play;

    for (int64_t id = play->row.last; id; arena_reset(&it->scratch)) {
        struct stored_turn stored = store_turn(play->site->store, &it->scratch, id);
        struct turn turn = record_read(&it->scratch, &stored, NULL);
        const char *reply = spans_text(&it->scratch, &turn.reply);
        const char *text = turn.echo ? text_format(&it->scratch, "\n> %s\n%s\n", turn.echo, reply)
                                     : text_format(&it->scratch, "%s\n", reply);

        if (it->size + strlen(text) > LIMIT_TRANSCRIPT_BYTES) {
            add_earlier(it,
                        text_format(&it->scratch,
                                    "[A transcript holds the latest %d MB. Turn %lld and those "
                                    "before it are left out, but are on the play's timeline.]\n",
                                    LIMIT_TRANSCRIPT_BYTES >> 20, (long long)stored.step));
            return;
        }
        add_earlier(it, text);
        slow_work_progress("Writing the transcript", play->row.step - stored.step, play->row.step);
        id = stored.previous;
    }
}

const char *transcript_text(const struct open_play *play)
{
    struct transcript_call call = {.play = play};
    struct fault fault;
    bool finished = fault_catch(read_turns, &call, &fault);

    arena_free(&call.scratch);
    json_use(play->arena);
    if (!finished)
        fault_reraise(&fault);

    /* A buffer that grew to this size would take several times as much. */
    char *text = NEW_ARRAY(play->arena, char, call.size + 1);
    char *end = text;
    for (int i = call.newest_first.count - 1; i >= 0; i--)
        end = stpcpy(end, call.newest_first.items[i]);
    return text;
}

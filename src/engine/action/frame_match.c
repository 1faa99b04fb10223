#include "engine/action/frame_match.h"

#include "engine/parser/vocabulary.h"

/* A topic without its articles, so that "the weather" is "weather". */
static const char *gist_of(struct arena *arena, const char *text)
{
    struct words words = words_cut(arena, text);
    struct strings kept = {0};

    EACH (word, &words)
        if (word->kind != WORD_MARK && (words.count == 1 || !vocabulary_is_article(word->text)))
            PUSH(arena, &kept, word->text);
    return text_join(arena, &kept, " ");
}

static bool slot_matches(struct stage *stage, enum role slot, const char *wanted,
                         const struct thing *owner)
{
    struct value value = stage->action->slots[slot];
    int64_t number = 0;

    switch (value.type) {
    case VALUE_THING:
        if (owner && text_equal(wanted, "self"))
            return text_equal(value.id, owner->id);
        return text_starts(value.id, wanted) &&
               (!value.id[strlen(wanted)] || value.id[strlen(wanted)] == MOULD_COPY_MARK);
    case VALUE_NUMBER: return number_read(wanted, &number) && number == value.number;
    case VALUE_TEXT:
        return text_equal(value.text, wanted) ||
               (slot == ROLE_TEXT && !stage->action->verb->two_words &&
                text_equal(gist_of(stage->arena, value.text), gist_of(stage->arena, wanted)));
    default: return false;
    }
}

/* How many slots the pattern names, or -1 if it does not match. */
static int pattern_fit(struct stage *stage, const struct pattern *pattern,
                       const struct thing *owner)
{
    const struct verb *verb = stage->action->verb;
    int named = 0;

    if (pattern->verb ? !text_equal(pattern->verb, verb->name) : verb->meta)
        return -1;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (pattern->slots[slot] &&
            !slot_matches(stage, (enum role)slot, pattern->slots[slot], owner))
            return -1;
        named += pattern->slots[slot] != NULL;
    }
    return verb->ordered ? 0 : named;
}

/* Frames are offered in the order that breaks ties, so each goes after its equals. */
static void offer_frame(struct stage *stage, struct cues *cues, const struct frame *frame,
                        struct thing *owner)
{
    struct cue cue = {frame, owner, -1, false};

    fuel_burn(stage->run.fuel, 1);
    EACH (pattern, &frame->patterns) {
        int named = pattern_fit(stage, pattern, owner);
        cue.named = named > cue.named ? named : cue.named;
        cue.names_verb = cue.names_verb || (named >= 0 && pattern->verb);
    }
    if (cue.named < 0 || !stage_holds(stage, frame->condition, owner))
        return;

    int at = cues->count;
    PUSH(stage->arena, cues, cue);
    for (; at > 0 && cues->items[at - 1].named < cue.named; at--)
        cues->items[at] = cues->items[at - 1];
    cues->items[at] = cue;
}

struct frame_list cues_frames_of(struct stage *stage, const struct thing *thing)
{
    struct frame_list frames = {0};

    EACH (frame, &thing->mould->frames)
        PUSH(stage->arena, &frames, frame);
    EACH (id, &thing->mould->like) {
        struct mould *ancestor = mould_find(stage->game, *id);
        if (!ancestor)
            continue;
        mould_read(stage->game, ancestor);
        EACH (frame, &ancestor->frames)
            PUSH(stage->arena, &frames, frame);
    }
    return frames;
}

/* Two lists, each in order; a frame may be in both. */
static void offer_story_frames(struct stage *stage, struct cues *cues)
{
    const struct frames *named = frames_of_story(stage->game, stage->action->verb->name);
    const struct frames *general = frames_of_story(stage->game, "");

    for (int i = 0, j = 0; i < named->count || j < general->count;) {
        int named_order = i < named->count ? named->items[i].order : INT32_MAX;
        int general_order = j < general->count ? general->items[j].order : INT32_MAX;
        offer_frame(stage, cues,
                    named_order <= general_order ? &named->items[i] : &general->items[j], NULL);
        i += named_order <= general_order;
        j += general_order <= named_order;
    }
}

struct cues cues_find(struct stage *stage)
{
    struct thing *actor = stage_actor(stage);
    struct thing *owners[] = {stage_thing(stage, ROLE_NOUN), stage_thing(stage, ROLE_SECOND),
                              stage_thing(stage, ROLE_THIRD), thing_room(actor), actor};
    struct cues cues = {0};

    for (int i = 0; i < COUNT_OF(owners); i++) {
        if (!owners[i] || things_include(&(struct things){owners, i, i}, owners[i]))
            continue;
        struct frame_list frames = cues_frames_of(stage, owners[i]);
        EACH (frame, &frames)
            offer_frame(stage, &cues, *frame, owners[i]);
    }
    offer_story_frames(stage, &cues);
    return cues;
}

/* A row holds all that its thing inherits, so a turn need not load a kind to know what it is. */
#include "compiler/attributes.h"

#include "compiler/write_json.h"
#include "compiler/schema.h"

/* `seen` maps each key to the datum that first set it. */
static void add_quality(struct draft *draft, struct sketch *sketch, struct map *seen,
                        struct datum *written, struct quality quality)
{
    if (!quality.key)
        return;

    const struct datum *first = map_get(seen, quality.key);
    if (!first) {
        map_put(&draft->scratch, seen, quality.key, written);
        PUSH(draft->arena, &sketch->qualities, quality);
    } else if (first->shape != written->shape && first->sheet == written->sheet) {
        notes_twice(draft->notes, quality.value ? written->key : written->text,
                    datum_key_spot(written), datum_key_spot(first));
    }
}

static void gather_layer(struct draft *draft, struct sketch *sketch, struct map *seen, bool library)
{
    MEMBERS (part, sketch->body) {
        bool truths = text_equal(part->key, "is");
        if (part->shape->traits & ATTRIBUTE && part->sheet->library == library)
            add_quality(draft, sketch, seen, part, (struct quality){part->key, part});
        if (!truths && !text_equal(part->key, "has"))
            continue;
        MEMBERS (item, part) {
            if (item->sheet->library != library)
                continue;
            const char *key =
                draft_find_attribute(draft, truths ? item->text : item->key, datum_key_spot(item));
            add_quality(draft, sketch, seen, item, (struct quality){key, truths ? NULL : item});
        }
    }
}

/* Where the story extends one of the library's things, the story's word comes first and stands. */
void qualities_gather(struct draft *draft, struct sketch *sketch)
{
    struct map seen = {0};

    gather_layer(draft, sketch, &seen, false);
    gather_layer(draft, sketch, &seen, true);
    arena_reset(&draft->scratch);
}

const struct quality *qualities_find(const struct sketch *sketch, const char *key)
{
    for (int rank = 0; rank <= sketch->lineage.count; rank++)
        EACH (quality, &draft_kin(sketch, rank)->qualities)
            if (text_equal(quality->key, key))
                return quality;
    return NULL;
}

bool qualities_hold(const struct sketch *sketch, const char *key)
{
    const struct quality *quality = qualities_find(sketch, key);

    return quality && (!quality->value || (quality->value->kind != DATUM_NOTHING &&
                                           !text_equal(quality->value->text, "false")));
}

static void write_value(struct buffer *out, const struct quality *quality)
{
    const struct datum *value = quality->value;

    if (!value) {
        buffer_add(out, "true");
    } else if (value->kind != DATUM_TEXT || text_equal(quality->key, "name")) {
        emit_built(out, value);
    } else if (value->shape->form == FORM_ID) {
        buffer_add_char(out, '{');
        emit_text(out, "id", value->text);
        buffer_add_char(out, '}');
    } else if (strchr(value->text, '{')) {
        emit_code(out, value);
    } else {
        json_quote(out, value->text);
    }
}

static const char *name_from_id(struct arena *arena, const char *id)
{
    struct strings words = text_split(arena, id, "_");

    return text_join(arena, &words, " ");
}

void qualities_add(struct draft *draft, const struct sketch *sketch)
{
    struct buffer *out = &draft->row;
    struct map written = {0};

    emit_key(out, "has");
    buffer_add_char(out, '{');
    for (int rank = 0; rank <= sketch->lineage.count; rank++)
        EACH (quality, &draft_kin(sketch, rank)->qualities) {
            if (map_find(&written, quality->key))
                continue;
            map_put(&draft->scratch, &written, quality->key, NULL);
            emit_key(out, quality->key);
            write_value(out, quality);
        }
    if (sketch->sort != SORT_KIND && !map_find(&written, "name"))
        emit_text(out, "name", name_from_id(&draft->scratch, sketch->id));
    buffer_add_char(out, '}');
}

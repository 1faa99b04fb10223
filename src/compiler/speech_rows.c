/* Checks the lists under `speech`, and writes them as one row, with the story's first. */
#include "compiler/steps.h"

#include "engine/game/speech_def.h"

static bool has_slots(const struct grammar_line *line)
{
    EACH (part, line)
        if (part->slot != ROLE_NONE)
            return true;
    return false;
}

/* What is wrong with a phrase in this role, or null. `means` is null if the list has none. */
static const char *fault_in(struct compilation *comp, const struct grammar_line *line,
                            enum speech_role role, const struct grammar_line *means)
{
    if (line->count > MOST_SPEECH_PARTS)
        return text_format(&comp->scratch, "a phrase may have at most %d parts.\nShorten it.",
                           MOST_SPEECH_PARTS);
    if (role < SPEECH_IDIOM && has_slots(line))
        return "only an idiom, an inquiry or an offer can have slots.\n"
               "Write the words in lower case, or add \"as: idiom\".";
    if ((role == SPEECH_ALIKE || role == SPEECH_SPELLING) && line->count > 1)
        return "this list takes single words.\nWrite them as a/b/c, with no spaces.";
    EACH (part, line)
        if (part->named || line->two_words)
            return "a phrase cannot have a named slot, or WORD.\nPut that in a verb's grammar.";
    for (int i = 0; role >= SPEECH_IDIOM && means && i < means->count; i++)
        if (means->items[i].slot != ROLE_NONE && means->items[i].slot > ROLE_SECOND &&
            !grammar_has_slot(line, means->items[i].slot))
            return "\"means\" has a slot that this phrase lacks.\nGive both the same slots.";
    return NULL;
}

/* Returns false if the list has no `means` that can be used. */
static bool read_means(struct compilation *comp, const struct yaml_node *list,
                       enum speech_role role, struct grammar_line *means)
{
    const struct yaml_node *written = yaml_get(list, "means");
    const char *fault = written ? grammar_read(&comp->scratch, written->text, means) : NULL;

    if (!written && role >= SPEECH_VERB && !list->lost_member)
        diag_error(comp->diag, yaml_key_pos(list),
                   "\"%s\" does not say what its words stand for.\nAdd \"means\".", list->key);
    else if (fault)
        diag_error(comp->diag, yaml_pos(written), "%s", fault);
    else if (written && role == SPEECH_VERB && (means->count > 1 || has_slots(means)))
        diag_error(comp->diag, yaml_pos(written),
                   "these stand for one word.\nFor a whole command, write \"as: idiom\".");
    return written && !fault;
}

static void check_list(struct compilation *comp, const struct yaml_node *list)
{
    enum speech_role role = speech_role_named(yaml_text(list, "as"));
    const struct yaml_node *weight = yaml_get(list, "weight");
    struct grammar_line means;
    bool has_means = read_means(comp, list, role, &means);
    int64_t number = 0;

    if (weight && number_read(weight->text, &number) &&
        (number < 0 || number_to_int(number) > FULL_WEIGHT))
        diag_error(comp->diag, yaml_pos(weight),
                   "a weight is from 0 to 100.\nA word that is in no list weighs 100.");
    MEMBERS (written, yaml_get(list, "words")) {
        struct grammar_line line;
        const char *fault = grammar_read(&comp->scratch, written->text, &line);
        fault = fault ? fault : fault_in(comp, &line, role, has_means ? &means : NULL);
        if (fault)
            diag_error(comp->diag, yaml_pos(written), "%s", fault);
    }
}

void speech_rows_put(struct compilation *comp)
{
    struct dict ordered = {0};

    for (int library = 0; library <= 1; library++) {
        EACH (entry, &comp->speech) {
            const struct yaml_node *list = entry->value;
            if (list->src->library != library)
                continue;
            check_list(comp, list);
            dict_put(comp->arena, &ordered, entry->key, entry->value);
        }
    }
    if (ordered.count)
        comp_put_section(comp, "speech", &ordered);
}

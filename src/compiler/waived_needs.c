/* A frame's `waive` names needs by their conditions. This marks those needs in the verbs' rows, so
 * that a turn looks for a waiver only where there can be one; and reports any that names none. */
#include "compiler/steps.h"

#include "compiler/schema.h"

static void gather(struct compilation *comp, const struct yaml_node *frames, struct dict *waived)
{
    MEMBERS (frame, frames)
        MEMBERS (condition, yaml_get(frame, "waive"))
            dict_put(comp->arena, waived, condition->text, NULL);
}

void waived_needs_mark(struct compilation *comp)
{
    static const struct schema flag = {"waivable", TYPE_FLAG, 0, NULL, NULL};
    struct dict waived = {0};

    for (int layer = 0; layer < COUNT_OF(comp->frames); layer++)
        gather(comp, comp->frames[layer], &waived);
    EACH (entry, &comp->things)
        gather(comp, yaml_get(((struct thing_source *)entry->value)->body, "frames"), &waived);
    EACH (entry, &comp->verbs)
        MEMBERS (need, yaml_get(entry->value, "needs"))
            if (yaml_text(need, "if") && dict_find(&waived, yaml_text(need, "if"))) {
                struct yaml_node mark = {flag.key, "true", .schema = &flag, .src = need->src,
                                         .kind = YAML_BOOL};
                yaml_append(need, CLONE(comp->arena, mark));
            }
}

void waived_needs_check(struct compilation *comp, const struct yaml_node *frame,
                        const struct strings *verbs)
{
    bool any_verb = strings_find(verbs, "") >= 0;
    struct strings needs = {0};

    if (!yaml_get(frame, "waive"))
        return;
    EACH (entry, &comp->verbs)
        if (any_verb || strings_find(verbs, entry->key) >= 0)
            MEMBERS (need, yaml_get(entry->value, "needs"))
                strings_add_once(&comp->scratch, &needs, yaml_text(need, "if"));
    MEMBERS (condition, yaml_get(frame, "waive")) {
        if (strings_find(&needs, condition->text) >= 0)
            continue;

        const char *advice = "Write the need's condition just as its verb has it.";
        if (!any_verb && needs.count)
            advice = text_format(&comp->scratch, "The needs are: %s.",
                                 text_join(&comp->scratch, &needs, "; "));
        diag_error(comp->diag, yaml_pos(condition),
                   "%s is not a need of any verb that this frame matches.\n%s",
                   diag_quote(comp->diag, condition->text), advice);
    }
}

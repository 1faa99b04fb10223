/* Checks the named slots, and the lines of grammar that use them, and writes their rows. */
#include "compiler/steps.h"

#include "compiler/write_json.h"

void slot_rows_check_uses(struct compilation *comp, const struct yaml_node *written,
                          const struct grammar_line *line)
{
    EACH (part, line) {
        if (!part->named || dict_find(&comp->slots, part->named))
            continue;

        struct nearest nearest = nearest_start(part->named);
        comp_offer_names(comp, &nearest, &comp->slots);
        diag_error(comp->diag, yaml_pos(written), "there is no slot called %s.\n%s",
                   diag_quote(comp->diag, part->named),
                   diag_suggest(comp->diag, &nearest, "Add it under \"slots\"."));
    }
}

static void check_form(struct compilation *comp, const struct yaml_node *form)
{
    MEMBERS (written, yaml_get(form, "grammar")) {
        struct grammar_line line;
        const char *fault = grammar_read_form(&comp->scratch, written->text, &line);
        if (fault)
            diag_error(comp->diag, yaml_pos(written), "%s", fault);
        else
            slot_rows_check_uses(comp, written, &line);
    }
}

void slot_rows_put(struct compilation *comp)
{
    EACH (entry, &comp->slots) {
        MEMBERS (form, yaml_get(entry->value, "forms"))
            check_form(comp, form);
        write_built(&comp->row, entry->value);
        comp_put_row(comp, "slot", entry->key);
    }
}

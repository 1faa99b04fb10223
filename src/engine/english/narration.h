/* The person and tense in which a story is told.
 *
 * Only what is in braces follows them. Each printout records the narration that it was printed
 * under, and is worded by that, except between quotation marks. */
#ifndef ENGINE_ENGLISH_NARRATION_H
#define ENGINE_ENGLISH_NARRATION_H

#include "engine/english/noun.h"

enum grammatical_person { SECOND_PERSON, FIRST_PERSON, THIRD_PERSON };

/* A zeroed one is the second person and the present, in which the player is addressed. */
struct narration {
    enum grammatical_person person;
    bool past;
    enum gender gender;            /* of the player, in the third person */
    const struct dict *past_forms; /* the story's own */
};

/* What a verb's subject is, as far as that changes the verb. */
enum agreement { AGREES_WITH_THEY, AGREES_WITH_IT, AGREES_WITH_I };

static inline bool narration_is_plain(struct narration narration)
{
    return narration.person == SECOND_PERSON && !narration.past;
}

/* As the story's keys say, or as narration_set() has changed it. */
struct narration narration_now(struct world *world);

/* Takes "first", "second" or "third", and "present" or "past". Null leaves either as it is. Raises
 * FAULT_STORY for any other word. */
void narration_set(struct world *world, const char *person, const char *tense);

/* Whether one of those five words is true of the narration. Raises FAULT_STORY for any other. */
bool narration_is(struct narration narration, const char *word);

/* A noun as the narrator would put it: the player as "I" or by name, and "your coat" as "my coat".
 */
struct noun narration_noun(struct arena *arena, struct narration narration, struct noun noun);

/* A verb, given in its plain form, in the narration's tense. */
const char *narration_verb(struct arena *arena, struct narration narration, const char *verb,
                           enum agreement agreement);

#endif

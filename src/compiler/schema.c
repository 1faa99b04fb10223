/* Every key of the story format. A new key is one line here: it is then checked, stored and built
 * without more ado. schema/story.schema.json follows this table, and a test sees that it does. */
#include "compiler/schema.h"

#include "base/text.h"

// clang-format off
#define EXTEND {"extend", FORM_FLAG, UNBUILT, NULL, \
    "Change only the keys given here in the library's definition, instead of hiding it."}
#define ABOUT {"about", FORM_TEXT, UNBUILT, NULL, "A note for authors. Players never see it."}
#define TAKES {"takes", FORM_NAME, MANY | UNRESERVED, NULL, "The names of its parameters."}

static const struct shape warnings[] = {{.key = "alike"}, {.key = "one_way"},
                                        {.key = "undescribed"}, {.key = "nouns"},
                                        {.key = "unrecorded"}, {0}};

static const struct shape facts[] = {
    {"format", FORM_WHOLE, UNBUILT, NULL, "The version of the story format: 1."},
    {"title", FORM_TEXT, 0, NULL, "The game's name. Every story needs one."},
    {"author", FORM_TEXT, 0, NULL, "Who wrote it."},
    {"start", FORM_ID, 0, NULL, "The room where play begins, unless the player has a location."},
    {"intro", FORM_TEMPLATE, 0, NULL, "Printed before the first room."},
    {"setup", FORM_FRAGMENT, 0, NULL, "Run once, before the opening."},
    {"headline", FORM_TEXT, 0, NULL, "A subtitle, such as \"An interactive ghost story\"."},
    {"blurb", FORM_TEXT, 0, NULL, "A paragraph to tempt a player."},
    {"cover", FORM_ID, 0, NULL, "The picture that stands for it on a site's shelf."},
    {"accent", FORM_TEXT, 0, NULL, "The colour of its links and buttons, in quotes: \"#2f6f73\"."},
    {"about", FORM_TEMPLATE, 0, NULL, "Printed by ABOUT."},
    {"credits", FORM_TEMPLATE, 0, NULL, "Printed by CREDITS."},
    {"ifid", FORM_TEXT, 0, NULL, "The game's identity in all its releases: a UUID in capitals."},
    {"version", FORM_TEXT, 0, NULL, "The author's name or number for this release."},
    {"max_score", FORM_WHOLE, 0, NULL, "The best score that can be reached."},
    {"library", FORM_FLAG, UNBUILT, NULL,
     "If false, the library's directions and frames are left out, and all but its essential verbs."},
    {"word_length", FORM_WHOLE, 0, NULL, "How many letters of a word count in two-word commands."},
    {"opening_turn", FORM_FLAG, 0, NULL, "The every_turn rules also run before the first command."},
    {"allow", FORM_CHOICE, MANY | UNBUILT, warnings, "Warnings that `check` is not to give anywhere."},
    {"mere_words", FORM_TEXT, MANY | UNBUILT, NULL, "Nouns that nothing need answer to, in any prose."},
    {0},
};

static const struct shape types[] = {{.key = "number"}, {.key = "text"}, {.key = "thing"},
                                     {.key = "list"}, {0}};

static const struct shape solver_hints[] = {{.key = "plain"}, {.key = "needs_no_tool"},
                                            {.key = "affects_others"}, {0}};

static const struct shape attribute[] = {
    {"fixed", FORM_FLAG, 0, NULL, "It never changes in play."},
    {"default", FORM_VALUE, 0, NULL, "Its value for things that do not set it; false if absent."},
    {"until_moved", FORM_FLAG, 0, NULL, "It becomes false when its thing is moved."},
    {"incidental", FORM_FLAG, LIBRARY_ONLY, NULL,
     "Library only: it changes what is printed or scored, never what can be done."},
    {"holds", FORM_CHOICE, MANY | LIBRARY_ONLY | UNBUILT, types,
     "Library only: the types of its values, where its default does not show them."},
    {"solver", FORM_CHOICE, LIBRARY_ONLY, solver_hints, "Library only: what the solver may assume of it."},
    {"shared", FORM_FLAG, LIBRARY_ONLY | UNBUILT, NULL,
     "Library only: a story that declares this name means the same attribute."},
    ABOUT, EXTEND, {0},
};

static const struct shape direction[] = {
    {"words", FORM_TEXT, MANY | ADDS, NULL, "Other ways to type it."},
    {"opposite", FORM_ID, 0, NULL, "The direction that leads back."},
    EXTEND, {0},
};

static const struct shape word[] = {
    {"also", FORM_TEXT, MANY | SHORT | ONE_WORD, NULL, "Other words that mean the same."},
    {"default", FORM_FLAG, 0, NULL, "It is meant when a verb is typed alone."},
    {0},
};

static const struct shape message[] = {
    TAKES,
    {"say", FORM_TEMPLATE, REQUIRED | SHORT, NULL, "What it prints."},
    {0},
};

static const struct shape function[] = {
    TAKES,
    {"do", FORM_FRAGMENT, 0, NULL, "What it does. `return` gives its value."},
    ABOUT, EXTEND, {0},
};

static const struct shape frame[] = {
    {"match", FORM_COMMAND, MANY | REQUIRED | UNBUILT, NULL,
     "The commands that it applies to, with an id, `self` or `anything` in each slot."},
    {"if", FORM_EXPRESSION, 0, NULL, "A further condition for matching."},
    {"before", FORM_FRAGMENT, 0, NULL, "Run before the action's needs are looked at."},
    {"instead", FORM_FRAGMENT, 0, NULL, "Run in place of the action."},
    {"after", FORM_FRAGMENT, 0, NULL, "Run after the action has been done and reported."},
    {0},
};

static const struct shape way_out[] = {
    {"to", FORM_ID, SHORT, NULL, "The room that it leads to."},
    {"door", FORM_ID, 0, NULL, "The door that is in the way."},
    {"if", FORM_EXPRESSION, 0, NULL, "It can be taken only while this is true."},
    {"refuse", FORM_TEMPLATE, 0, NULL, "Printed when it cannot be taken."},
    {"one_way", FORM_FLAG, UNBUILT, NULL, "There is meant to be no way back, so `check` does not warn."},
    {0},
};

static const struct shape temper[] = {
    {"start", FORM_AMOUNT, 0, NULL, "Its first value, from -1 to 1. Its equilibrium, or 0, if absent."},
    {"equilibrium", FORM_AMOUNT, 0, NULL, "The value to which it drifts back. Its start, if absent."},
    {"rate", FORM_AMOUNT, 0, NULL, "The share of the way back that it goes each turn, from 0 to 1."},
    {"own", FORM_AMOUNT, BY_NAME, NULL, "What each of one's own verbs and behaviours adds to it."},
    {"others", FORM_AMOUNT, BY_NAME, NULL, "What seeing another's verb or behaviour adds to it."},
    {"done_to", FORM_AMOUNT, BY_NAME, NULL, "What is added as well, if one is its noun or its goal."},
    {"success", FORM_FACTOR, 0, NULL, "This times the change in success at the primary goal is added to it."},
    {"stalled", FORM_AMOUNT, 0, NULL, "Added on each turn in which that success has not risen."},
    {"extend", FORM_FLAG, UNBUILT, NULL, "Change only the keys given here in a feeling that another file defines."},
    {0},
};

static const struct shape personality = {"feelings", FORM_RECORD, BY_NAME, temper, "Its feelings."};

static const struct shape line[] = {
    {"say", FORM_TEMPLATE, SHORT, NULL, "The words."},
    {"direction", FORM_TEMPLATE, 0, NULL, "How they are said."},
    {"keywords", FORM_TEXT, MANY | ONE_WORD, NULL, "What it is about: these are what others hear, and what it answers."},
    {"answers", FORM_TEXT, MANY | ONE_WORD, NULL, "It is said only after a line with one of these keywords."},
    {"if", FORM_EXPRESSION, 0, NULL, "It can be said only while this is true."},
    {"once", FORM_FLAG, 0, NULL, "It is never said again."},
    {0},
};

static const struct shape behaviour[] = {
    {"ideal", FORM_AMOUNT, BY_NAME, NULL, "The feelings that call for it. The nearest behaviour is chosen."},
    {"if", FORM_EXPRESSION, 0, NULL, "It can be chosen only while this is true."},
    {"triggered_by", FORM_ID, MANY, NULL, "Others' behaviours and verbs that set it off at once."},
    {"responsive", FORM_EXPRESSION, 0, NULL, "A trigger works only while this is true."},
    {"on_begin", FORM_FRAGMENT, 0, NULL, "Run when it takes over from another."},
    {"goals", FORM_ID, MANY, NULL, "The things that it is about. The person's goal, if absent."},
    {"success", FORM_EXPRESSION, WITH_GOAL, NULL, "In place of the person's success function."},
    {"actions", FORM_DEED, MANY | WITH_GOAL, NULL, "Commands, of which the most successful is done. `goal` is each goal in turn."},
    {"lines", FORM_RECORD, MANY, line, "What may be said. The one that best answers the last line heard is."},
    {"speaks", FORM_WHOLE, 0, NULL, "On what percent of turns a line is said unprompted; 100 if absent."},
    ABOUT, {0},
};

static const struct shape want[] = {
    {"if", FORM_EXPRESSION, 0, NULL, "The need is felt while this is true."},
    {"do", FORM_DEED, REQUIRED | WITH_GOAL, NULL, "The command that meets it, wherever its things are."},
    {0},
};

static const struct shape appointment[] = {
    {"at", FORM_WHOLE, REQUIRED, NULL, "The turn on which they set out."},
    {"in", FORM_ID, 0, NULL, "The room to go to, and stay in."},
    {"do", FORM_DEED, WITH_GOAL, NULL, "A command to carry out there, once."},
    {0},
};

static const struct shape branch = {"after", FORM_ID, MANY, NULL, "The nodes that may come next."};

static const struct shape node[] = {
    {"start", FORM_ID, 0, NULL, "Makes it a start: TALK TO this person begins here."},
    {"speaker", FORM_ID, 0, NULL, "Makes it a line, said by this person, the player or the conversant."},
    {"end", FORM_TEXT, 0, NULL, "Makes it an end, with this value."},
    {"reference", FORM_ID, 0, NULL, "Makes it a reference, which stands for this node."},
    {"subdialog", FORM_ID, 0, NULL, "Makes it a subdialog, which goes from this node to an end and then comes back."},
    {"say", FORM_TEMPLATE, 0, NULL, "The cue: the words of the line."},
    {"label", FORM_TEMPLATE, 0, NULL, "What the menu shows. It makes any node but a character's line a choice."},
    {"direction", FORM_TEMPLATE, 0, NULL, "How the line is said; or, for an end, a word to the game."},
    {"conversant", FORM_ID, 0, NULL, "To whom the line is said. The player's line makes them the conversant."},
    {"audio", FORM_TEXT, PATH, NULL, "The file of the line as recorded: MP3, Ogg, WAV or M4A."},
    {"lipsync", FORM_TEXT, UNBUILT | PATH, NULL, "The file of its lip movements."},
    {"next", FORM_ID, MANY, NULL, "The nodes that may come next: node, or page.node."},
    {"after", FORM_NESTED, BY_NAME, &branch, "A subdialog's `next`, for each value at which it may end."},
    {"draw", FORM_FLAG, 0, NULL, "What comes next is drawn by lot, in proportion to the scores."},
    {"cause", FORM_AMOUNT, BY_NAME, NULL, "Its score: `general`, plus each weight times its feeling."},
    {"effect", FORM_AMOUNT, BY_NAME, NULL, "What it adds to each feeling."},
    {"if", FORM_EXPRESSION, 0, NULL, "It is open only while this is true."},
    {"once", FORM_FLAG, 0, NULL, "It is closed once it has been used."},
    {"do", FORM_FRAGMENT, 0, NULL, "Run when talk comes to it."},
    {"topics", FORM_TEXT, MANY, NULL, "ASK or TELL ABOUT any of these begins a talk here."},
    {"secret", FORM_FLAG, 0, NULL, "TOPICS does not list it; nor, for a start, does TALK TO use it."},
    {"first", FORM_FLAG, UNBUILT, NULL, "TALK TO tries this start before the person's others."},
    {"keywords", FORM_TEXT, MANY, NULL, "What characters hear in it. Its words, if absent."},
    {"at", FORM_VALUE, UNBUILT, NULL, "Where an editor draws it: [x, y]."},
    {0},
};

static const struct shape page = {"nodes", FORM_RECORD, COINS, node, "The page's nodes, by name."};

static const struct shape pronouns[] = {{.key = "he"}, {.key = "she"}, {.key = "it"},
                                        {.key = "they"}, {0}};

static const struct shape thing[] = {
    {"name", FORM_TEXT, ATTRIBUTE, NULL, "As printed, with no article. The id, if absent."},
    {"words", FORM_TEXT, MANY | ADDS, NULL, "More words by which a player may call it."},
    {"description", FORM_TEMPLATE, ATTRIBUTE, NULL, "The text for EXAMINE or LOOK."},
    {"picture", FORM_TEXT, ATTRIBUTE, NULL, "The id of the picture that is shown with its description."},
    {"location", FORM_ID, 0, NULL, "What holds it at the start. Without one, it is off-stage."},
    {"like", FORM_ID, MANY, NULL, "Kinds or things whose attributes, words and frames it has."},
    {"is", FORM_ID, MANY, NULL, "Attributes that are true."},
    {"has", FORM_VALUE, BY_NAME, NULL, "Attributes with a value. Text goes in quotes."},
    {"key", FORM_ID, ATTRIBUTE, NULL, "The thing that unlocks it."},
    {"pronoun", FORM_CHOICE, ATTRIBUTE, pronouns, "The pronoun that stands for it."},
    {"exits", FORM_RECORD, BY_NAME, way_out, "A room's ways out, by direction."},
    {"region", FORM_ID, ATTRIBUTE, NULL, "The region that a room is in, and inherits from."},
    {"backdrops", FORM_ID, MANY | ADDS, NULL, "Things, such as the sky, that are in this room among others."},
    {"every_turn", FORM_FRAGMENT, 0, NULL, "Run after each turn that ends with the player in its room."},
    {"feelings", FORM_RECORD, COINS | MIND, temper, "A person's own feelings, and changes to everyone's."},
    {"personality", FORM_ID, MIND, NULL, "The personality that they begin with."},
    {"behaviours", FORM_ID, MANY | MIND, NULL, "The behaviours among which they choose."},
    {"goal", FORM_ID, MIND, NULL, "The thing that is their primary goal."},
    {"success", FORM_EXPRESSION, MIND | WITH_GOAL, NULL, "How well they are doing at `goal`, from 0 to 1."},
    {"wants", FORM_RECORD, MANY | MIND, want, "Needs that they see to across rooms, the most pressing first."},
    {"schedule", FORM_RECORD, MANY | MIND, appointment, "Where they are due, and when."},
    {"day", FORM_WHOLE, MIND, NULL, "The schedule repeats after this many turns."},
    {"wanders", FORM_ID, MANY | MIND, NULL, "The rooms and regions in which they wander."},
    {"restlessness", FORM_WHOLE, MIND, NULL, "On what percent of turns they wander; 50 if absent."},
    {"editor_colour", FORM_TEXT, UNBUILT, NULL, "The colour of their lines in the dialogue editor, in quotes: \"#2f6f73\"."},
    {"frames", FORM_RECORD, MANY | ADDS, frame, "Rules for the actions that it has a part in."},
    {"allow", FORM_CHOICE, MANY | UNBUILT, warnings, "Warnings that `check` is not to give about it."},
    {"mere_words", FORM_TEXT, MANY | UNBUILT, NULL, "Nouns in its prose that nothing need answer to."},
    EXTEND, {0},
};

static const struct shape need[] = {
    {"if", FORM_EXPRESSION, REQUIRED | SHORT, NULL, "What must be true."},
    {"when", FORM_EXPRESSION, 0, NULL, "The need is skipped while this is false."},
    {"else", FORM_TEMPLATE, 0, NULL, "The refusal, if it cannot be met."},
    {"as", FORM_NAME, UNBUILT, NULL, "Makes the refusal a replaceable message, VERB.NAME."},
    {"unplanned", FORM_FLAG, 0, NULL, "No other action is tried in order to meet it."},
    {0},
};

static const struct shape verb[] = {
    {"grammar", FORM_COMMAND, MANY | ADDS, NULL,
     "Ways to type it: words (a/b for either) around NOUN, SECOND, THIRD, NOUNS, DIRECTION, "
     "PLACE, NUMBER, TEXT and WORD."},
    {"phrasings", FORM_COMMAND, MANY | ADDS, NULL,
     "Loose ways to type it, tried only when no grammar fits. The player is shown what was understood."},
    {"drastic", FORM_FLAG, 0, NULL, "It is suggested, but never done, on a guess at a typo."},
    {"meta", FORM_FLAG, 0, NULL, "It is about the game and not the world, and takes no move."},
    {"secret", FORM_FLAG, 0, NULL, "It is never offered or suggested to the player."},
    {"ordered", FORM_FLAG, 0, NULL, "Its frames are taken in the order written, however specific."},
    {"essential", FORM_FLAG, LIBRARY_ONLY | UNBUILT, NULL,
     "Library only: it stays in a story that leaves the library out."},
    {"needs_no_tool", FORM_FLAG, LIBRARY_ONLY, NULL,
     "Library only: a plain thing that the command need not name never helps it to succeed."},
    {"rest_of_line", FORM_FLAG, 0, NULL, "Its TEXT runs to the end of the line, past any full stop."},
    {"offer", FORM_EXPRESSION, 0, NULL, "Whether to offer it on the menu of the noun."},
    {"all", FORM_EXPRESSION, 0, NULL, "Whether \"all\" includes the noun."},
    {"means", FORM_FRAGMENT, 0, NULL, "If this would try() another command, that one stands in for the action."},
    {"before", FORM_FRAGMENT, 0, NULL, "Run after its frames' `before`, and ahead of its needs."},
    {"needs", FORM_RECORD, MANY, need, "Conditions that must be met, by other actions if need be."},
    {"gives", FORM_EXPRESSION, MANY, NULL, "The needs of other verbs that it can meet."},
    {"do", FORM_FRAGMENT, 0, NULL, "What it changes."},
    {"report", FORM_TEMPLATE, 0, NULL, "Printed when it has been done."},
    {"messages", FORM_RECORD, COINS | UNBUILT, message, "Its own messages, known as VERB.NAME."},
    ABOUT, EXTEND, {0},
};

static const struct shape rule[] = {
    {"if", FORM_EXPRESSION, 0, NULL, "It runs only while this is true."},
    {"do", FORM_FRAGMENT, REQUIRED | SHORT, NULL, "What it does."},
    {0},
};

static const struct shape timer[] = {
    {"after", FORM_WHOLE, 0, NULL, "It goes off this many turns into the game, with no schedule()."},
    {"every", FORM_WHOLE, 0, NULL, "It goes off again after this many turns, until it is cancelled."},
    {"do", FORM_FRAGMENT, SHORT, NULL, "What happens. `self` is the thing that it was set for."},
    ABOUT, EXTEND, {0},
};

static const struct shape scene[] = {
    {"begins", FORM_EXPRESSION, 0, NULL, "It begins when this is true; at once, if absent."},
    {"ends", FORM_EXPRESSION, 0, NULL, "It ends when this is true; never, if absent."},
    {"recurring", FORM_FLAG, 0, NULL, "It can begin again after it has ended."},
    {"on_begin", FORM_FRAGMENT, 0, NULL, "Run when it begins."},
    {"every_turn", FORM_FRAGMENT, 0, NULL, "Run after each later turn while it lasts."},
    {"on_end", FORM_FRAGMENT, 0, NULL, "Run when it ends."},
    ABOUT, {0},
};

static const struct shape hint[] = {
    {"if", FORM_EXPRESSION, 0, NULL, "The player has met this puzzle."},
    {"until", FORM_EXPRESSION, 0, NULL, "The player has solved it."},
    {"say", FORM_TEMPLATE, MANY | REQUIRED, NULL, "From the gentlest nudge to the answer."},
    {0},
};

static const struct shape picture[] = {
    {"file", FORM_TEXT, REQUIRED | PATH, NULL, "Its path within the story's folder: PNG, JPEG, GIF or WebP."},
    {"alt", FORM_TEXT, 0, NULL, "What it shows, for players who cannot see it. Every picture needs this."},
    {0},
};

static const struct shape sections[] = {
    {"story", FORM_RECORD, 0, facts, "The title, and other facts about the whole game."},
    {"variables", FORM_VALUE, COINS | UNRESERVED, NULL,
     "The story's variables, with their first values. Text goes in quotes."},
    {"attributes", FORM_RECORD, COINS, attribute, "What things can be or have."},
    {"directions", FORM_RECORD, COINS, direction, "The ways in which exits can lead."},
    {"kinds", FORM_RECORD, COINS | UNRESERVED, thing, "Things that are only inherited from."},
    {"regions", FORM_RECORD, COINS | UNRESERVED, thing,
     "Groups of rooms, which share their attributes, backdrops, frames and rules."},
    {"rooms", FORM_RECORD, COINS | UNRESERVED, thing, "The places."},
    {"things", FORM_RECORD, COINS | UNRESERVED, thing, "What is in them, or off-stage."},
    {"people", FORM_RECORD, COINS | UNRESERVED, thing, "The characters, and the player."},
    {"verbs", FORM_RECORD, COINS, verb, "What can be done."},
    {"words", FORM_RECORD, COINS, word, "What can fill the WORD of a two-word command."},
    {"functions", FORM_RECORD, COINS | UNRESERVED, function, "Code that fragments share."},
    {"messages", FORM_RECORD, COINS | DOTTED, message,
     "Named templates. One with the name of a library message replaces it."},
    {"feelings", FORM_RECORD, COINS, temper, "The feelings that everyone has."},
    {"personalities", FORM_NESTED, COINS, &personality, "Named changes to how feelings work."},
    {"behaviours", FORM_RECORD, COINS, behaviour, "Ways of acting, each suited to a state of feeling."},
    {"dialogues", FORM_NESTED, COINS, &page, "Pages of dialogue graphs."},
    {"every_turn", FORM_RECORD, COINS, rule, "Rules that run after each turn, by name."},
    {"timers", FORM_RECORD, COINS, timer, "Things that happen after a number of turns."},
    {"scenes", FORM_RECORD, COINS, scene, "Stretches of the story that begin and end."},
    {"hints", FORM_RECORD, COINS, hint, "What HINT says about each puzzle, in the order of play."},
    {"pictures", FORM_RECORD, COINS, picture, "The pictures, by id."},
    {"frames", FORM_RECORD, MANY, frame, "Rules that apply everywhere."},
    {0},
};

const struct shape shape_of_file =
    {"a story file", FORM_RECORD, 0, sections, "A Lamplight story, or one file of one."};
// clang-format on

enum code_kind form_code_kind(enum form form)
{
    if (form == FORM_FRAGMENT)
        return CODE_FRAGMENT;
    return form == FORM_EXPRESSION || form == FORM_DEED ? CODE_EXPRESSION : CODE_TEMPLATE;
}

const struct shape *shape_part(const struct shape *shape, const char *key)
{
    for (const struct shape *part = shape->parts; part && part->key; part++)
        if (text_equal(part->key, key))
            return part;
    return NULL;
}

const struct shape *shape_part_with(const struct shape *shape, enum trait trait)
{
    for (const struct shape *part = shape->parts; part && part->key; part++)
        if (part->traits & trait)
            return part;
    return NULL;
}

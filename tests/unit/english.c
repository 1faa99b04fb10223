/* English: the forms of words, and what templates make of things. */
#include "engine_fixture.h"

#include "engine/english/inflect.h"

static const char *const articles[][2] = {
    {"oar", "an"},        {"hourglass", "an"},       {"honest man", "an"},
    {"horse", "a"},       {"ukulele", "a"},          {"umbrella", "an"},
    {"unicorn", "a"},     {"uninvited guest", "an"}, {"ewer", "a"},
    {"European", "a"},    {"one-way ticket", "a"},   {"onerous task", "an"},
    {"éclair", "an"},     {"X-ray", "an"},           {"U-bend", "a"},
    {"MP3 player", "an"}, {"NASA badge", "a"},       {"FBI badge", "an"},
    {"8-ball", "an"},     {"11th key", "an"},        {"110 volt plug", "a"},
    {"urn", "an"},        {"used ticket", "a"},      {"\"old\" map", "an"},
    {"yew", "a"},         {"Egyptian urn", "an"},
};

TEST_EACH(the_article_goes_by_sound, articles)
{
    ck_assert_str_eq(inflect_article(arena, articles[row][0]), articles[row][1]);
}

static const char *const plurals[][2] = {
    {"candle", "candles"},  {"tin box", "tin boxes"},   {"ruby", "rubies"},
    {"key", "keys"},        {"penknife", "penknives"},  {"sheet of paper", "sheets of paper"},
    {"torch", "torches"},   {"policeman", "policemen"}, {"talisman", "talismans"},
    {"potato", "potatoes"}, {"shelf", "shelves"},       {"sheep", "sheep"},
};

TEST_EACH(plurals_follow_the_head_of_the_name, plurals)
{
    ck_assert_str_eq(inflect_plural(arena, plurals[row][0]), plurals[row][1]);
}

static const char story[] =
    "story: {title: T, start: hall}\n"
    "rooms: {hall: {exits: {north: porch}}, porch: {}}\n"
    "things:\n"
    "  ball: {location: hall, is: [portable]}\n"
    "  table: {location: hall, is: [supporter]}\n"
    "  jar: {location: hall, is: [container, openable]}\n"
    "  pip: {location: jar, is: [portable]}\n"
    "  shutters: {location: hall, is: [plural]}\n"
    "  flour: {location: hall, is: [quantity]}\n"
    "  boots: {location: hall, is: [plural, portable, wearable], has: {article: 'a pair of'}}\n"
    "  candle_1: {name: candle, location: hall, is: [portable]}\n"
    "  candle_2: {name: candle, location: hall, is: [portable]}\n"
    "  far_bell: {name: bell, location: porch}\n"
    "people:\n"
    "  sam: {name: Sam, is: [proper], pronoun: he, location: hall}\n"
    "  kit: {name: Kit, is: [proper], pronoun: they, location: hall}\n"
    "  cook: {pronoun: she, location: hall}\n";

static const char *const sentences[][2] = {
    {"{The player} {give} {the ball} to {the sam}, but {the sam} {drop} {the ball}.",
     "You give the ball to Sam, but he drops it."},
    {"{The sam} {give} {the ball} to {the player}, but {the player} {drop} {the ball}.",
     "Sam gives the ball to you, but you drop it."},
    {"{The cook} {be} tired, {have} a cold, and {go} home.",
     "The cook is tired, has a cold, and goes home."},
    {"{The shutters} {be} shut, and {they shutters} {don't} move.",
     "The shutters are shut, and they don't move."},
    {"{The kit} {try}, but {the kit} {miss}.", "Kit tries, but they miss."},
    {"{The sam} {show} {the cook} {the shutters} and {grin}.",
     "Sam shows the cook the shutters and grins."},
    {"{The shutters} by {the table} {rattle}.", "The shutters by the table rattle."},
    {"{The player} {stare} at {the ball}, which {glow}.", "You stare at the ball, which glows."},
    {"When {the ball} finally {stop}, {the shutters} slowly {open}.",
     "When the ball finally stops, the shutters slowly open."},
    {"{The sam} {hit} {the sam}. {The player} {pinch} {the player}.",
     "Sam hits himself. You pinch yourself."},
    {"{The player}'s hat is in {the cook}'s hand, and {the cook}'s eyes are shut.",
     "Your hat is in the cook's hand, and her eyes are shut."},
    {"{A [ball, flour, boots, sam]} {be} here.",
     "A ball, some flour, a pair of boots, and Sam are here."},
    {"There {be} {a [ball, table]}. On {the table} {be} {a [ball, pip]}.",
     "There is a ball and a table. On the table are a ball and a pip."},
    {"There {be} {a [candle_1, ball, candle_2]}.", "There are two candles and a ball."},
    {"{The [candle_1, candle_2]} {flicker}.", "The two candles flicker."},
    {"{A/the ball} {roll}. {A/the ball} {stop}, by {a ball}.",
     "A ball rolls. The ball stops, by a ball."},
    {"It is {in table}, not {in jar}. {In jar} {be} {a []}.",
     "It is on the table, not in the jar. In the jar is nothing."},
    {"{The sam} {pick up} {the ball} and {put down} {the ball}.",
     "Sam picks up the ball and puts it down."},
    {"{The sam} {shrug}. Then {leave}.", "Sam shrugs. Then leaves."},
};

TEST_EACH(templates_make_sentences, sentences)
{
    struct engine_fixture *fixture = engine_fixture_start(story);

    ck_assert_str_eq(
        engine_fixture_send(fixture, text_format(arena, "; say(\"%s\")", sentences[row][0])),
        sentences[row][1]);
}

static const char *const reports[][2] = {
    {"wear boots", "You take the boots and put them on."},
    {"take ball and candles", "You take the ball and the two candles."},
    {"put ball in jar", "You take the ball, open the jar, and put the ball in it."},
    {"; try('put pip on table', cook)",
     "The cook opens the jar, takes the pip from it, and puts it on the table."},
};

TEST_EACH(steps_and_like_reports_join_into_one_sentence, reports)
{
    ck_assert_str_eq(engine_fixture_send(engine_fixture_start(story), reports[row][0]),
                     reports[row][1]);
}

TEST(links_are_to_what_is_in_scope_and_to_rooms_next_door)
{
    struct engine_fixture *fixture = engine_fixture_start(story);
    struct buffer links = {.arena = arena};

    engine_fixture_send(fixture, "; say('A Ball, a football, sam, Sam, a candle, {the far_bell}, "
                                 "[[that|jar]], [[the pip|pip]], [[outside|porch]].')");
    EACH (span, &fixture->turn.reply)
        if (span->target)
            buffer_format(&links, "%s>%s ", span->text, span->target);
    ck_assert_str_eq(buffer_text(&links), "Ball>ball Sam>sam that>jar outside>north ");
}

static const char *const styled_texts[][2] = {
    {"{The novel}.", "The |copy of |italic:Emma|.|"},
    {"{Name ship} {sail}.", "italic:Vigil| sails.|"},
    {"{bold}{the ship}{end}", "bold:the |italic bold:vigil|"},
    {"{= [\"{bold}a{end} b\", \"c\"]}", "bold:a| b and c|"},
    {"{style fixed}a  {end}b", "fixed:a  |b|"},
};

TEST_EACH(names_items_and_spaces_keep_their_styles, styled_texts)
{
    struct engine_fixture *fixture = engine_fixture_start(
        "story: {title: T, start: hall}\nrooms: {hall: {}}\nthings:\n"
        "  novel: {location: hall, printed_name: 'copy of {italic}Emma{end}'}\n"
        "  ship: {location: hall, printed_name: '{italic}vigil{end}'}\n");
    struct buffer runs = {.arena = arena};

    engine_fixture_send(fixture, text_format(arena, "; say('%s')", styled_texts[row][0]));
    EACH (span, &fixture->turn.reply)
        if (*span->text)
            buffer_format(&runs, "%s%s%s|", style_names(arena, span->style, ""),
                          span->style ? ":" : "", span->text);
    ck_assert_str_eq(buffer_text(&runs), styled_texts[row][1]);
}

TEST(only_a_wrapped_line_runs_on)
{
    struct engine_fixture *fixture = engine_fixture_start(
        "story: {title: T, start: hall}\nrooms: {hall: {}}\nthings:\n  note:\n"
        "    location: hall\n    description: |\n"
        "      This is a long line of prose that its author has wrapped by\n"
        "      hand. It says:\n\n      Roses are red,\n      Violets are not.\n");

    ck_assert_str_eq(
        engine_fixture_send(fixture, "x note"),
        "This is a long line of prose that its author has wrapped by hand. It says:\n\n"
        "Roses are red,\nViolets are not.");
}

TEST(descriptions_of_contents_vary)
{
    struct engine_fixture *fixture = engine_fixture_start(story);
    struct strings shapes = {0};

    engine_fixture_send(fixture, "put ball on table");
    for (int i = 0; i < 30; i++)
        strings_add_once(arena, &shapes, engine_fixture_send(fixture, "x table"));
    ck_assert_int_ge(shapes.count, 4);
}

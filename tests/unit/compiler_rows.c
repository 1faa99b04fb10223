/* The rows that a valid story is built into, as schema/built.md describes them. */
#include "story_fixture.h"

static const struct thing_row *thing_row(const struct package *package, const char *id)
{
    return dict_get(&package->built.things, id);
}

TEST(a_thing_has_all_that_it_inherits_but_frames_and_location)
{
    struct package package = story_fixture_build(
        MINIMAL_STORY
        "kinds:\n"
        "  item: {is: [portable, open], words: [item], description: Plain.}\n"
        "  tin: {like: item, words: metal, has: {weight: 2}}\n"
        "  fixture: {like: item, has: {portable: false}}\n"
        "things:\n"
        "  old_pail: {like: [tin, fixture], location: hall, key: old_pail, pronoun: she,\n"
        "             frames: {match: take self, after: return}}\n"
        "  twin: {like: old_pail, description: '{The self}.'}\n");

    ck_assert_str_eq(story_fixture_thing(&package, "twin"),
                     "{'order':10,'has':{'description':{'text':'{The self}.','file':'a.yaml',"
                     "'line':10},'key':{'id':'old_pail'},'pronoun':'she','weight':2,"
                     "'portable':false,'open':true,'name':'twin'},'words':['metal','item'],"
                     "'like':['old_pail','tin','fixture','item','thing']}");
    ASSERT_CONTAINS(story_fixture_thing(&package, "old_pail"), "'name':'old pail'");
    ASSERT_CONTAINS(story_fixture_thing(&package, "old_pail"),
                    "'frames':[{'match':[{'verb':'take','noun':'self'}],'after':{'text':'return'");
    ck_assert_ptr_null(strstr(story_fixture_thing(&package, "item"), "'name'"));
}

TEST(a_name_is_inherited_and_is_not_a_template)
{
    struct package package = story_fixture_build(
        MINIMAL_STORY "kinds: {sign: {name: '{= odd'}}\nthings: {a: {like: sign}}");

    ASSERT_CONTAINS(story_fixture_thing(&package, "a"), "'has':{'name':'{= odd'}");
}

TEST(values_are_told_apart_by_their_quotes)
{
    struct package package = story_fixture_build(
        MINIMAL_STORY "variables:\n"
                      "  {a: hall, b: 'hall', c: 010, d: '1', e: nothing, f: false,\n"
                      "   g: [1.50, [hall]], h: 123456789012.5, i: []}\n");

    ck_assert_str_eq(story_fixture_row(&package, "variables", ""),
                     "{'a':{'id':'hall'},'b':'hall','c':10,'d':'1','e':null,'f':false,"
                     "'g':[1.5,[{'id':'hall'}]],'h':{'number':'123456789012.5'},'i':[]}");
}

TEST(a_zone_is_the_nearest_room_person_or_vehicle_or_else_the_outermost_thing)
{
    static const char *const zones[][2] = {
        {"hall", "hall"}, {"player", "hall"}, {"box", "player"}, {"pin", "player"},
        {"boat", "hall"}, {"oar", "boat"},    {"sack", "sack"},  {"pea", "sack"},
    };
    struct package package = story_fixture_build(
        MINIMAL_STORY "kinds: {craft: {is: vehicle}}\n"
                      "things: {box: {location: player}, pin: {location: box},\n"
                      "  boat: {like: craft, location: hall}, oar: {location: boat},\n"
                      "  sack: , pod: {location: sack}, pea: {location: pod},\n"
                      "  ann: {like: person}}\n");

    for (int i = 0; i < COUNT_OF(zones); i++)
        ck_assert_str_eq(thing_row(&package, zones[i][0])->zone, zones[i][1]);
    ck_assert_int_eq(thing_row(&package, "ann")->type, THING_PERSON);
    ck_assert_int_eq(thing_row(&package, "craft")->type, THING_KIND);
}

TEST(the_player_extends_the_librarys_and_may_say_where_play_starts)
{
    struct package package =
        story_fixture_build("story: {title: T, version: 1.10}\n"
                            "rooms: {hall: }\n"
                            "things: {bed: {location: hall}}\n"
                            "people: {player: {location: bed, words: jo,\n"
                            "                  is: portable, has: {open: false}}}\n");

    ck_assert_str_eq(story_fixture_row(&package, "story", ""),
                     "{'title':'T','version':'1.10','start':'hall'}");
    ck_assert_str_eq(story_fixture_thing(&package, "player"),
                     "{'order':4,'location':'bed','has':{'portable':true,'open':false,"
                     "'name':'you','vehicle':true,'weight':70},"
                     "'words':['jo','me'],'like':['person']}");
}

TEST(exits_are_filed_under_their_directions_own_names)
{
    struct package package =
        story_fixture_build("story: {title: T, start: hall}\n"
                            "rooms: {hall: {exits: {s: hall, north: {refuse: No.}}}}");

    ASSERT_CONTAINS(story_fixture_thing(&package, "hall"),
                    "'exits':[{'direction':'south','to':'hall'},"
                    "{'direction':'north','refuse':{'text':'No.','file':'a.yaml','line':2}}]");
}

TEST(verbs_are_indexed_with_the_storys_first)
{
    struct package package =
        story_fixture_build(MINIMAL_STORY "verbs:\n"
                                          "  grab:\n"
                                          "    about: Not built.\n"
                                          "    secret: false\n"
                                          "    grammar: [get/grab NOUN, get at NOUN]\n"
                                          "    needs: [noun.portable, noun.open]\n"
                                          "    gives: held(noun)\n");

    ck_assert_str_eq(story_fixture_row(&package, "word", "get"), "['grab','take']");
    ck_assert_str_eq(story_fixture_row(&package, "word", ""), "['go']");
    ck_assert_str_eq(story_fixture_row(&package, "gives", "held"), "['grab','take']");
    ck_assert_str_eq(story_fixture_row(&package, "capability", "portable"), "['grab','take']");
    ck_assert_str_eq(story_fixture_row(&package, "capability", "open"), "(none)");
    ck_assert_str_eq(story_fixture_row(&package, "capability", ""), "['put']");
    ck_assert(text_starts(story_fixture_row(&package, "verb", "grab"), "{'grammar':"));
}

TEST(frames_are_filed_by_verb_in_the_order_that_breaks_ties)
{
    struct source_files files =
        story_fixture_files("b.yaml", "frames:\n"
                                      "- match: [get hall, go n, anything]\n"
                                      "  after: |\n"
                                      "    return\n");

    story_fixture_add(&files, "a.yaml",
                      MINIMAL_STORY "frames: [{match: take anything, before: return}]");
    struct package package = story_fixture_build_files(&files);
    const char *second =
        "{'match':[{'verb':'take','noun':'hall'},{'verb':'go','direction':'north'},"
        "{}],'after':{'text':'return\\n','file':'b.yaml','line':4},'order':2}";

    ck_assert_str_eq(story_fixture_row(&package, "frames", ""), text_format(arena, "[%s]", second));
    ASSERT_CONTAINS(
        story_fixture_row(&package, "frames", "take"),
        text_format(arena, "'order':1},%s,{'match':[{'verb':'take','noun':'player'}]", second));
}

TEST(a_verbs_wording_becomes_messages_that_a_story_can_replace)
{
    struct package package = story_fixture_build(
        MINIMAL_STORY "messages: {take.fixed: Stuck., parser.puzzled: '{= word}?'}");

    ASSERT_CONTAINS(story_fixture_row(&package, "verb", "take"), "'else':{'text':'{@take.fixed}'");
    ASSERT_CONTAINS(story_fixture_row(&package, "verb", "take"),
                    "'report':{'text':'{@take.report}'");
    ck_assert_str_eq(story_fixture_row(&package, "message", "take.report"),
                     "{'say':{'text':'Taken.','file':'lib.yaml','line':26,'library':true}}");
    ASSERT_CONTAINS(story_fixture_row(&package, "message", "take.fixed"), "'Stuck.'");
    ASSERT_CONTAINS(story_fixture_row(&package, "message", "parser.puzzled"), "'takes':['word']");
}

TEST(extending_replaces_the_keys_given_and_adds_to_grammar)
{
    struct package package = story_fixture_build(
        MINIMAL_STORY "verbs: {take: {extend: true, grammar: nab NOUN, report: Got.}}");
    const char *take = story_fixture_row(&package, "verb", "take");

    ASSERT_CONTAINS(take, "[{'text':'nab NOUN','file':'a.yaml','line':3},'take/get NOUN'");
    ASSERT_CONTAINS(take, "move(noun, actor)");
    ASSERT_CONTAINS(story_fixture_row(&package, "message", "take.report"), "'Got.'");
}

TEST(a_person_may_be_extended_and_added_to_from_other_files)
{
    struct source_files files = story_fixture_files(
        "b.yaml", MINIMAL_STORY "people: {ann: {words: b, has: {weight: 1, open: true}}}\n"
                                "verbs: {dip: {grammar: dip NOUN}}");

    story_fixture_add(&files, "a.yaml",
                      "people: {ann: {extend: true, words: a, has: {weight: 2}}}");
    story_fixture_add(&files, "c.yaml",
                      "people: {ann: {extend: true, words: c}}\n"
                      "verbs: {dip: {extend: true, grammar: dunk NOUN}}");
    struct package package = story_fixture_build_files(&files);

    ASSERT_CONTAINS(story_fixture_dump(&package),
                    "people ann {\"has\":{\"open\":true,\"weight\":2},"
                    "\"words\":[\"a\",\"b\",\"c\"]} 0\n"
                    "verbs dip {\"grammar\":[\"dip NOUN\",\"dunk NOUN\"]} 0\n");
}

TEST(a_hidden_verb_leaves_its_messages_but_not_the_frames_that_no_longer_read)
{
    struct package package =
        story_fixture_build(MINIMAL_STORY "verbs: {take: {grammar: nab NOUN}}");

    ck_assert_str_eq(story_fixture_row(&package, "word", "get"), "(none)");
    ck_assert_str_eq(story_fixture_row(&package, "frames", "take"), "(none)");
    ASSERT_CONTAINS(story_fixture_row(&package, "message", "take.fixed"), "It is fixed.");
}

TEST(a_story_that_hides_nothing_shows_the_librarys_faults)
{
    struct source_files files = story_fixture_files("a.yaml", MINIMAL_STORY);

    story_fixture_add(&files, "more.yaml", "functions: {f: {do: return nuon}}");
    files.items[2].library = true;
    story_fixture_expect_error(&files, "more.yaml:1:28", "\"noun\"");
}

TEST(a_storys_names_do_not_disturb_the_librarys)
{
    struct package package = story_fixture_build(
        MINIMAL_STORY "attributes: {weight: {fixed: true}, open: {fixed: true}, portable: }\n"
                      "functions: {heft: {do: return 0}}\n"
                      "things: {thing: {has: {weight: 3}, is: open}}\n");
    const char *attributes = story_fixture_row(&package, "attributes", "");

    ASSERT_CONTAINS(attributes, "'portable':{},'vehicle':{'fixed':true},'open':{},");
    ASSERT_CONTAINS(attributes, "'weight':{'default':1},'my:weight':{'fixed':true}");
    ASSERT_CONTAINS(story_fixture_row(&package, "function", "heft"), "it.weight");
    ASSERT_CONTAINS(story_fixture_row(&package, "function", "my:heft"), "return 0");
    ASSERT_CONTAINS(story_fixture_thing(&package, "thing"),
                    "{'my:weight':3,'open':true,'name':'thing'},'like':['library:thing']");
}

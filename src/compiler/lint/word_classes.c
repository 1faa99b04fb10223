/* The lists are short, and lean towards the words of room descriptions. A word that is in none is
 * judged by its ending, and failing that is left for its position to decide. */
#include "compiler/lint/word_classes.h"

#include "engine/english/inflect.h"

// clang-format off
static const struct {
    unsigned uses;
    const char *words;
} lists[] = {
    {CLASS_SINGULAR | CLASS_DETERMINER,
     "a an another each every one"},
    {CLASS_DETERMINER,
     "the some several two three four five six seven eight nine ten twelve dozen many few your "
     "his her its their these those"},

    /* What follows is a likeness, or is not there. */
    {CLASS_DENYING,
     "no not nor neither without like as than if once nothing never whatever any"},
    {CLASS_PREPOSITION,
     "about above across against along alongside amid among amongst around at atop behind below "
     "beneath beside between beyond by from in inside into near of off on onto opposite outside "
     "over past round through throughout to toward towards under underneath up upon down with "
     "within"},
    {CLASS_JOINING,
     "and but or so yet where while when which that who whose whom because though although until "
     "unless since whether"},
    {CLASS_GRAMMAR,
     "yours hers ours theirs i you he she it we they me him us them my our this there here what "
     "how why itself himself herself themselves yourself someone somebody something anyone "
     "anybody anything everyone everybody everything nobody none all both either other others "
     "own same such more most less least much very too quite rather just only even still also "
     "almost already always often ever now then again away back out for after before during ago "
     "ahead aside apart together alone enough else elsewhere everywhere somewhere nowhere "
     "anywhere nearby overhead underfoot perhaps maybe indeed instead however somewhat soon "
     "twice today tonight yesterday tomorrow except despite per via forth afar aloft ajar askew "
     "asleep awake alight adrift upright north south east west northeast northwest southeast "
     "southwest northward southward eastward westward northwards southwards eastwards westwards "
     "upward upwards downward downwards upstairs downstairs onward onwards indoors outdoors "
     "first last next"},

    /* Verbs that are never anything else. */
    {CLASS_VERB | CLASS_GRAMMAR,
     "is are was were be been being am has have had having do does did done could may might must "
     "shall should will would cannot seems seem seemed appears appear became become becomes goes "
     "go went gone comes come came stood sat lay lain hung held kept made led ran grew grown "
     "gave given took taken said told knew known thought brought found got put sent set shone "
     "risen fell seen meant built left begun began chose wrote drew threw broke"},

    /* What scenery does. Each is also known with its -s. */
    {CLASS_VERB,
     "sing groan widen seep flutter nod smoulder stand sit lie hang lean rest lead run rise fall "
     "climb descend ascend stretch extend continue wind curve bend turn open close cover fill "
     "line hold contain block bar guard face overlook surround dominate occupy flank border grow "
     "flow drip trickle pour spill burn glow shine gleam glint glitter flicker sparkle loom "
     "tower jut protrude stick poke peek dangle swing sway float drift blow wait remain stay "
     "look smell sound feel show say read tell make give take keep let offer provide allow "
     "suggest mark bear carry wear cast throw catch reach meet join cross pass end begin start "
     "stop lack need want work serve support adorn decorate litter crowd cling creep crawl slope "
     "drop sink vanish disappear emerge exit enter leave move tick hum creak rattle echo roar "
     "crackle sleep watch stare squat crouch perch sprawl spread sweep span split separate "
     "connect point press see hear know think find get use live belong fit lap lurk branch head "
     "depict reveal hide can rose saw"},
    {CLASS_ADJECTIVE,
     "big small large little great huge vast tiny tall short long wide narrow broad deep shallow "
     "high low thick thin fat slim slender flat steep square oval old new young ancient modern "
     "fresh stale good bad fine poor rich plain bare blank empty full open shut closed hot cold "
     "warm cool wet dry damp moist dark dim bright pale faint dull soft hard rough smooth sharp "
     "blunt loose tight clean neat foul sweet sour bitter loud quiet silent still calm strange "
     "odd curious single double main far distant upper lower inner outer middle central front "
     "rear right whole entire half second third final real true false simple modest grand ornate "
     "elegant handsome crude stout solid hollow dead live wild tame black white red green blue "
     "yellow brown grey gray pink purple orange crimson scarlet golden wooden woollen leaden "
     "earthen broken fallen frozen hidden rotten sunken worn torn woven swollen forgotten "
     "northern southern eastern western heavy dusty rusty dirty grimy muddy rocky sandy grassy "
     "mossy leafy shiny tidy sturdy rickety shabby gloomy murky musty cosy cozy pretty ugly "
     "lovely friendly lonely sickly bristly tawny stony icy greasy oily sooty smoky misty shady "
     "shadowy fancy flimsy mighty busy easy early ordinary nasty happy angry hungry sleepy dense "
     "sheer slight stiff weak strong quick slow safe sure clear crisp ripe raw rare cheap best "
     "better worse worst larger smaller older bigger higher nearest usual normal natural formal "
     "royal local general special original electric public private magic gigantic immense "
     "pleasant decent different recent vacant excellent magnificent circular rectangular regular "
     "familiar peculiar similar particular certain common comfortable remarkable suitable "
     "visible invisible impossible possible impassable massive impressive expensive wrong "
     "thorough gentle humble secret spare spiral lit unlit bent burnt"},

    /* Nouns that as often describe the next word. */
    {CLASS_MATERIAL,
     "brass iron steel copper bronze silver gold tin lead metal stone brick marble granite slate "
     "clay glass crystal wood oak pine mahogany leather velvet silk wool cotton linen canvas "
     "paper cardboard plastic rubber china porcelain straw wicker rope wire ivory dirt gravel "
     "concrete kitchen garden street"},

    /* In "a heap of sacks", it is the sacks that matter. */
    {CLASS_COLLECTIVE,
     "slice sliver wisp film maze jumble pair couple row heap pile stack bunch bundle set piece "
     "bit scrap length lump patch group cluster collection assortment array series number lot "
     "handful mass tangle layer coat sheet strip stretch flight range variety sort kind type "
     "line ring circle clump sprig slab block chunk coil pool trail remains rest hundred "
     "thousand"},

    /* Times and occasions. */
    {CLASS_INTANGIBLE,
     "time moment minute hour day night week month year century age decade morning afternoon "
     "evening dawn dusk noon midnight season summer autumn winter while future history life "
     "lifetime youth birthday supper dinner breakfast visit journey trip holiday war"},

    /* Places, and the parts that everything has. */
    {CLASS_INTANGIBLE,
     "floor ground wall ceiling air room place area surroundings space world land country town "
     "city home way route direction exit side end edge top bottom centre center corner base rim "
     "tip surface interior exterior outside inside distance height depth width size shape level "
     "part section spot point view sight left mile yard inch metre meter pace angle course "
     "outline underside midst gap fold reach"},

    /* The body, which is mostly idiom. */
    {CLASS_INTANGIBLE,
     "hand foot feet head eye ear nose mouth face arm leg finger thumb toe knee shoulder neck "
     "throat chin cheek lip tooth teeth tongue skin hair heart mind breath body waist wrist "
     "ankle elbow hip rib brow spine stomach voice smile grin frown glance gaze look shoe"},

    /* What cannot be pointed at. */
    {CLASS_INTANGIBLE,
     "principle theory notion opinion struggle beginning plan rumour legend law skill art thing "
     "stuff object matter idea thought reason purpose use need chance luck fact truth doubt hope "
     "fear sense feeling mood manner style taste touch smell scent odour odor aroma stench sound "
     "noise echo hum silence quiet hush light glow gleam glint shine shadow shade gloom dark "
     "colour color hue heat warmth chill cold weather wind breeze draught draft hint trace "
     "effect effort work job task business trouble problem question answer name word story tale "
     "memory dream secret mystery order state case care love joy peace power strength weight "
     "force beauty splendour splendor glory charm comfort danger risk harm damage wear help "
     "choice change rule habit custom interest value price cost worth deal fault mistake attempt "
     "result cause means method design pattern detail feature form amount total half quarter "
     "third dozen plenty nature spirit soul death sleep turn move start finish drop climb fall "
     "rise walk descent ascent approach access lack waste mess favour pride shame pity surprise "
     "wonder horror anger delight honour respect regard notice owner maker people company family"},
    {CLASS_INTANGIBLE,
     "fortnight news relief due pound ounce ton fathom household person pick slip excuse miracle "
     "suspicion difficulty"},

    /* "The size of a walnut" has no walnut in it. */
    {CLASS_COMPARING,
     "size shape colour color weight thickness look air manner smell scent sound taste patience "
     "direction memory ghost"},

    /* A clause with one of these is about some other time. */
    {CLASS_ELSEWHEN | CLASS_GRAMMAR,
     "was were had did once ago used formerly will would"},

    /* Things, whatever their endings suggest. */
    {CLASS_TANGIBLE,
     "monument parchment instrument ornament garment pavement basement battlement document "
     "implement ointment compartment equipment pediment fence entrance lance balance inscription "
     "potion lotion mansion partition station decoration illustration contraption television "
     "harness ship hood ceiling painting railing building opening carving drawing engraving "
     "clearing landing awning ring string spring wing king swing sling stocking pudding clothing "
     "bedding lining writing lettering panelling paneling moulding sapling dumpling shilling "
     "earring icing bed shed sled seed weed reed steed lily holly jelly belly fly butterfly "
     "gully trolley pulley dolly moss grass glass cross dress mattress compass canvas atlas "
     "cactus gas lens fungus sarcophagus"},
};
// clang-format on

static void enter(struct arena *arena, struct word_classes *classes, const char *word,
                  unsigned uses)
{
    unsigned *known = dict_get(&classes->words, word);

    if (!known) {
        known = NEW(arena, unsigned);
        dict_put(arena, &classes->words, word, known);
    }
    *known |= uses;
}

struct word_classes word_classes_make(struct arena *arena)
{
    struct word_classes classes = {0};

    for (int i = 0; i < COUNT_OF(lists); i++) {
        struct strings words = text_split(arena, lists[i].words, " ");
        unsigned uses = lists[i].uses;
        EACH (word, &words) {
            enter(arena, &classes, *word, uses);
            if (uses == CLASS_VERB)
                enter(arena, &classes, inflect_verb(arena, *word, true), uses | CLASS_ENDS_IN_S);
            if (uses & (CLASS_COLLECTIVE | CLASS_INTANGIBLE | CLASS_TANGIBLE))
                enter(arena, &classes, inflect_plural(arena, *word), uses | CLASS_ENDS_IN_S);
        }
    }
    return classes;
}

/* An ending counts only after a stem of two letters or more. */
static bool ends_in_any(const char *word, const char *endings)
{
    size_t length = strlen(word);

    for (size_t stem = 2; stem < length; stem++)
        if (length - stem < sizeof "nesses" && text_among(word + stem, endings))
            return true;
    return false;
}

static unsigned guess(const char *word)
{
    if (ends_in_any(word, "ed ing"))
        return CLASS_PARTICIPLE;
    if (ends_in_any(word, "ly 't 'll 're 've 'd"))
        return CLASS_GRAMMAR;
    if (ends_in_any(word, "ous ful less ish ical ible ive iest 's"))
        return CLASS_ADJECTIVE;
    if (ends_in_any(word, "ness tion sion ity ment ance ence ism ship hood ency ancy tude"))
        return CLASS_INTANGIBLE;
    if (ends_in_any(word, "nesses tions sions ities ments ances ences"))
        return CLASS_INTANGIBLE | CLASS_ENDS_IN_S;
    return text_ends(word, "s") && !ends_in_any(word, "ss us is") ? CLASS_ENDS_IN_S : 0;
}

unsigned word_classes_of(const struct word_classes *classes, const char *word)
{
    const unsigned *known = dict_get(&classes->words, word);

    return known ? *known : guess(word);
}

/* Each change goes to two totals: its release's, and its game's. */
#include "store/site/analytics_totals.h"

#include "store/site/connection.h"

/* The first statements find a release's latest turn again, for each topic that has turns. Up to
 * TOPIC_FAULTS, a statement's number is its topic's. */
enum {
    GUESS_TURN_FIND = TOPIC_FAULTS + 1,
    GAME_TURN_FIND,
    TOTAL_ADD,
    TOTAL_REMOVE_EMPTY,
    NEXT_ADD,
    NEXT_REMOVE_EMPTY,
};

#define TOTAL_KEY " WHERE slug = :slug AND topic = :topic AND room = :room AND text = :text"

/* Has no effect unless the total's turn is one that may have been taken from it. */
#define FIND_TURN(source)                                                                          \
    "UPDATE report_total SET turn = (SELECT coalesce(max(turn), 0) FROM " source ")" TOTAL_KEY     \
    " AND release = :release AND turn <= :taken"

/* This names the parameters in one order for all the statements. */
#define FIND_TURN_IN(source)                                                                       \
    "WITH key (slug, topic, room, text, release) AS"                                               \
    " (SELECT CAST(:slug AS TEXT), CAST(:topic AS BIGINT), CAST(:room AS TEXT),"                   \
    " CAST(:text AS TEXT), CAST(:release AS BIGINT)) " FIND_TURN(source)
#define INCIDENTS_OF_KIND(kind)                                                                    \
    "incident WHERE release = :release AND kind <> 1 AND kind = " kind                             \
    " AND room = :room AND text = :text"

const struct statement_set total_statements = {
    .name = "the database of reports",
    .if_broken = FAULT_DAMAGED,

    .statements[TOPIC_ENDINGS] =
        FIND_TURN_IN("outing WHERE release = :release AND ending <> '' AND ending = :text"),
    .statements[TOPIC_STOPS] =
        FIND_TURN_IN("outing WHERE release = :release AND ending = '' AND room = :room"),
    .statements[TOPIC_FAILED_COMMANDS] = FIND_TURN_IN(INCIDENTS_OF_KIND("0")),
    .statements[TOPIC_FAULTS] = FIND_TURN_IN(INCIDENTS_OF_KIND("2")),
    .statements[GUESS_TURN_FIND] = FIND_TURN_IN(INCIDENTS_OF_KIND("3")),
    .statements[GAME_TURN_FIND] = FIND_TURN("report_total" TOTAL_KEY " AND release <> 0"),

    .statements[TOTAL_ADD] =
        "INSERT INTO report_total (slug, topic, room, text, release, plays, times, turn)"
        " VALUES (:slug, :topic, :room, :text, :release, :plays, :times, :turn)"
        " ON CONFLICT (slug, topic, room, text, release) DO UPDATE"
        " SET plays = report_total.plays + excluded.plays,"
        " times = report_total.times + excluded.times,"
        " turn = CASE WHEN excluded.turn > report_total.turn"
        " THEN excluded.turn ELSE report_total.turn END",
    .statements[TOTAL_REMOVE_EMPTY] =
        "DELETE FROM report_total" TOTAL_KEY " AND release = :release AND times <= 0",

    .statements[NEXT_ADD] = "INSERT INTO report_next_command (slug, room, text, verb, noun, times)"
                            " VALUES (:slug, :room, :text, :verb, :noun, :times)"
                            " ON CONFLICT (slug, room, text, verb, noun) DO UPDATE"
                            " SET times = report_next_command.times + excluded.times",
    .statements[NEXT_REMOVE_EMPTY] =
        "DELETE FROM report_next_command WHERE slug = :slug AND room = :room AND text = :text"
        " AND verb = :verb AND noun = :noun AND times <= 0",
};

struct total_change {
    enum report_topic topic;
    struct report_group added; /* its counts may be negative */
    int64_t latest_taken;      /* a turn, or 0 */
};

struct next_command_change {
    const char *room, *failed, *verb, *noun;
    int64_t times;
};

static int turn_finder(enum report_topic topic)
{
    return topic == TOPIC_GUESSED_COMMANDS ? GUESS_TURN_FIND : (int)topic;
}

void totals_count(struct total_changes *changes, int sign, enum report_topic topic,
                  struct report_group group)
{
    const char *key = text_format(changes->arena, "%d\n%s\n%s", topic, group.room, group.text);
    struct total_change *change =
        dict_ensure(changes->arena, &changes->totals, key, sizeof *change);
    int64_t *latest = sign > 0 ? &change->added.turn : &change->latest_taken;

    change->topic = topic;
    change->added.room = group.room;
    change->added.text = group.text;
    change->added.plays += sign * group.plays;
    change->added.times += sign * group.times;
    if (group.turn > *latest)
        *latest = group.turn;
}

void totals_count_next_command(struct total_changes *changes, int sign, const char *room,
                               const char *failed, struct next_command next)
{
    const char *noun = next.noun ? next.noun : "";
    const char *key = text_format(changes->arena, "%s\n%s\n%s\n%s", room, next.verb, noun, failed);
    struct next_command_change *change =
        dict_ensure(changes->arena, &changes->next_commands, key, sizeof *change);

    *change = (struct next_command_change){room, failed, next.verb, noun, change->times + sign};
}

static void write_total(struct database *database, const char *game, int64_t release_id,
                        const struct total_change *change)
{
    const struct report_group *added = &change->added;
    struct sql_value slug = sql_text(game);
    struct sql_value topic = sql_number(change->topic);
    struct sql_value room = sql_text(added->room);
    struct sql_value text = sql_text(added->text);
    struct sql_value release = sql_number(release_id);

    if (added->times || added->turn)
        SQL_RUN(database, TOTAL_ADD, slug, topic, room, text, release, sql_number(added->plays),
                sql_number(added->times), sql_number(added->turn));
    if (added->times < 0)
        SQL_RUN(database, TOTAL_REMOVE_EMPTY, slug, topic, room, text, release);
    if (change->latest_taken >= added->turn && change->latest_taken)
        SQL_RUN(database, release_id ? turn_finder(change->topic) : GAME_TURN_FIND, slug, topic,
                room, text, release, sql_number(change->latest_taken));
}

static void write_next_command(struct database *database, const char *game,
                               const struct next_command_change *change)
{
    struct sql_value values[] = {
        sql_text(game),         sql_text(change->room), sql_text(change->failed),
        sql_text(change->verb), sql_text(change->noun), sql_number(change->times),
    };

    sql_run(database, NEXT_ADD, values, COUNT_OF(values));
    if (change->times < 0)
        sql_run(database, NEXT_REMOVE_EMPTY, values, COUNT_OF(values) - 1);
}

void totals_write(const struct total_changes *changes)
{
    if (!changes->totals.count)
        return;

    struct database *database = store_statements(changes->store, &total_statements);
    const char *slug = store_release(changes->store, changes->arena, changes->release).slug;
    EACH (entry, &changes->totals) {
        write_total(database, slug, changes->release, entry->value);
        write_total(database, slug, 0, entry->value);
    }
    EACH (entry, &changes->next_commands)
        write_next_command(database, slug, entry->value);
}

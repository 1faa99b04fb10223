// How the time of an author's report grows with the number of plays. Run this file by itself for the
// figures, or import measureReports().
//
// Each site is filled by playing a few short plays, and then copying their rows in SQL. Each copy has
// one failed command of its own: a few of those are common, and most are rare. To save time the
// copies' summaries are copied too, and the totals are counted from those as an upgrade counts them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { Author, host } from "../web/author.mjs";
import { giveToServers } from "../web/daemon.mjs";
import { sourceDir } from "../web/environment.mjs";
import { expectStatus, Play } from "../web/http/clients.mjs";
import { makeSite, withServer } from "../web/servers.mjs";

const STORY = `story: {title: The Boathouse, start: jetty}
rooms:
  jetty: {exits: {north: shed, east: path}}
  shed: {exits: {south: jetty}}
  path: {exits: {west: jetty}}
things:
  lamp: {location: jetty, is: [portable]}
  oar: {location: shed, is: [portable]}
verbs:
  row: {grammar: [row], do: finish("won")}
  sink: {grammar: [sink], do: finish("lost")}
  divide: {grammar: [divide], report: "{= 1 / (turns() - turns())}"}
`;

// A copy has another word in place of "xyz".
const SCRIPTS = [
    ["xyz lamp", "take lamp", "north"],
    ["xyz lamp", "x lamp", "row"],
    ["north", "xyz oar", "take oar"],
    ["north", "x xyz", "x oar"],
    ["east", "xyz", "west"],
    ["x xyz", "east", "sink"],
    ["xyz", "* The planks are dull.", "east"],
    ["north", "xyz", "divide"],
];
const TURNS = SCRIPTS[0].length + 1; // in a play, with its opening
const ROUNDS = 15;
const NEW_PLAYS = 250;

const SCHEMA = fs.readFileSync(path.join(sourceDir, "schema/report_totals.sql"), "utf8");

const SUMMARISE_COPIES = `
    INSERT INTO outing SELECT copy.key, release, turn + shift, step, room, ending, incidents
    FROM copy CROSS JOIN outing ON play = original ORDER BY 1;
    INSERT INTO incident SELECT turn + shift, copy.key, release, kind, room, replace(text, 'xyz', word), verb, noun
    FROM copy CROSS JOIN incident ON play = original;
    UPDATE digest SET turn = (SELECT max(id) FROM turn);
    DELETE FROM report_total; DELETE FROM report_next_command;
    ${SCHEMA.match(/^INSERT[^;]*;/gm).join("\n")}`;

/** Adds copies of the first plays, and then runs `more` SQL. `made` is how many plays the site has. */
function copyPlays(site, made, count, more = "") {
    const columns = site.sql("SELECT name FROM pragma_table_info('turn')").split("\n");
    const moved = (turn) => `CASE ${turn} WHEN 0 THEN 0 ELSE ${turn} + shift END`;
    const changed = {
        id: "id + shift",
        play: "copy.key",
        parent: moved("parent"),
        previous: moved("previous"),
        command: "replace(command, 'xyz', word)",
    };
    const inBody = (name) => `'$.${name}', json_extract(body, '$.${name}') + shift`;

    // A word's rank is spread evenly over 19 powers of two, which is close to Zipf's law.
    site.sql(`PRAGMA synchronous = OFF; PRAGMA cache_size = -200000; BEGIN;
        CREATE TEMP TABLE copy AS
        SELECT value * 2654435761 % 4294967311 AS key, play AS original,
            value * ${TURNS} + 1 - id AS shift, id AS opening,
            'zz' || (value * 48271 % 2147483647 % (1 << (value % 19))) AS word
        FROM generate_series(${made}, ${made + count - 1})
        CROSS JOIN turn ON id = value % ${SCRIPTS.length} * ${TURNS} + 1;
        INSERT INTO turn SELECT ${columns.map((name) => changed[name] ?? name)}
        FROM copy CROSS JOIN turn ON id BETWEEN opening AND opening + ${TURNS - 1};
        INSERT INTO delta SELECT copy.key, zone, thing,
            CASE thing WHEN '' THEN json_set(body, ${inBody("first")}, ${inBody("last")}) ELSE body END
        FROM copy CROSS JOIN delta ON play = original ORDER BY 1, 2, 3;
        ${more}
        COMMIT; PRAGMA wal_checkpoint(TRUNCATE)`);
    giveToServers(site.folder);
}

/** Opens the report until it is complete, and returns how many milliseconds that took. */
async function timeReport(author, plays) {
    const start = performance.now();
    let page;
    do page = expectStatus(await author.get("/studio/games/boathouse/reports"), 200).text;
    while (page.includes('id="unread"'));
    assert.match(page, new RegExp(`id="started">${plays}<`));
    return performance.now() - start;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function fillSite(site, server, plays, summarised) {
    host(site, "sign-up", "open");
    const author = await Author.signUp(server, "owner");
    await author.upload("boathouse", STORY);
    expectStatus(await author.post("/api/studio/games/boathouse/releases", { to: "public" }), 200);
    for (const script of SCRIPTS) await (await Play.start(server, "boathouse")).type(...script);
    await timeReport(author, SCRIPTS.length);
    copyPlays(site, SCRIPTS.length, plays - SCRIPTS.length, summarised ? SUMMARISE_COPIES : "");
    return { site, author, plays, first: await timeReport(author, plays), upToDate: [], withNewTurns: [] };
}

async function withFullSite(plays, work, summarised = true) {
    const site = makeSite({ cloak: "games/cloak" });
    const result = await withServer("built-in", site, {}, async (server) =>
        work(await fillSite(site, server, plays, summarised)),
    );
    fs.rmSync(site.folder, { recursive: true, force: true, maxRetries: 5 });
    return result;
}

/** The milliseconds that a report takes to be complete, when none of its plays has been counted. */
export const measureFirstReport = (plays = 200_000) => withFullSite(plays, (it) => it.first, false);

/**
 * Times the reports of two sites, in turn. Returns the large site's median over the small one's: when
 * they are up to date, and when each has the same number of new turns waiting. `sites` has the times in
 * milliseconds.
 */
export function measureReports({ small = 20_000, large = 200_000 } = {}) {
    return withFullSite(small, (one) =>
        withFullSite(large, async (other) => {
            for (let round = 0; round < ROUNDS; round++)
                for (const it of [one, other]) it.upToDate.push(await timeReport(it.author, it.plays));
            for (let round = 0; round < ROUNDS; round++) {
                for (const it of [one, other]) {
                    copyPlays(it.site, it.plays, NEW_PLAYS);
                    it.plays += NEW_PLAYS;
                    it.withNewTurns.push(await timeReport(it.author, it.plays));
                }
            }
            const sites = [one, other].map((it, i) => ({
                plays: [small, large][i],
                upToDate: median(it.upToDate),
                withNewTurns: median(it.withNewTurns),
            }));
            const ratio = (name) => sites[1][name] / sites[0][name];
            return { upToDate: ratio("upToDate"), withNewTurns: ratio("withNewTurns"), newTurns: NEW_PLAYS * TURNS, sites };
        }),
    );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    console.log(await measureReports());
    console.log(`The first report of 200,000 plays: ${Math.round(await measureFirstReport())} ms`);
}

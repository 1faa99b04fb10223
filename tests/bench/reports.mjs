// How the time of an author's report grows with the number of plays. Run this file by itself for the
// figures, or import measureReports().
//
// Each site is filled by playing a few short plays, and then copying their rows in SQL. Each copy has
// one failed command of its own: a few of those are common, and most are rare.
import assert from "node:assert/strict";
import fs from "node:fs";
import { fileURLToPath } from "node:url";

import { Author, host } from "../web/author.mjs";
import { giveToServers } from "../web/daemon.mjs";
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

/** Adds copies of the first plays. `made` is how many plays the site has. */
function copyPlays(site, made, count) {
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

async function fillSite(site, server, plays) {
    host(site, "sign-up", "open");
    const author = await Author.signUp(server, "owner");
    await author.upload("boathouse", STORY);
    expectStatus(await author.post("/api/studio/games/boathouse/releases", { to: "public" }), 200);
    for (const script of SCRIPTS) await (await Play.start(server, "boathouse")).type(...script);
    copyPlays(site, SCRIPTS.length, plays - SCRIPTS.length);
    return { site, author, plays, first: await timeReport(author, plays), upToDate: [], withNewTurns: [] };
}

function withFullSite(plays, work) {
    const site = makeSite({ cloak: "games/cloak" });
    return withServer("built-in", site, {}, async (server) => work(await fillSite(site, server, plays))).finally(
        () => fs.rmSync(site.folder, { recursive: true }),
    );
}

/**
 * Times the reports of two sites, in turn. Returns the large site's median over the small one's: when
 * they are up to date, and when each has the same number of new turns waiting. `sites` has the times in
 * milliseconds, among them that of the first report, which counts every play.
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
                first: it.first,
                upToDate: median(it.upToDate),
                withNewTurns: median(it.withNewTurns),
            }));
            const ratio = (name) => sites[1][name] / sites[0][name];
            return { upToDate: ratio("upToDate"), withNewTurns: ratio("withNewTurns"), newTurns: NEW_PLAYS * TURNS, sites };
        }),
    );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(await measureReports());

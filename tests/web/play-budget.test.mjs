// What one play, and one client, may add to a site in a time.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { scratch } from "./environment.mjs";
import { expectStatus, Play, request, Visitor } from "./http/clients.mjs";
import { makeSite, withServer } from "./servers.mjs";

const MB = 1 << 20;
const HELP = JSON.stringify({ command: "help.".repeat(200) });

const story = path.join(scratch(), "story.yaml");
fs.writeFileSync(
    story,
    `story: {title: Long, start: hall}
rooms:
  hall: {description: Bare.}
things:
  scroll: {location: hall, description: "${"Word upon word. ".repeat(5000)}"}
  knot: {location: hall, description: "{= tangle(40)}"}
functions:
  tangle:
    takes: [n]
    do: "if n < 1 then return 1 end; return tangle(n - 1) + tangle(n - 2)"
`,
);

const withSite = (work) => {
    const site = makeSite({ cloak: "games/cloak", long: story });
    return withServer("built-in", site, {}, (server) => work(server, site));
};
const counted = (site) => Number(site.sql("SELECT max(count) FROM tally"));

/** Sends a body until it is refused, and returns the refusal and how many were played. */
async function untilRefused(play, body) {
    for (let played = 0; played < 2000; played++) {
        const answer = await play.send(body);
        if (answer.status !== 200) return { played, refusal: expectStatus(answer, 429) };
    }
    assert.fail("it was never refused");
}

test("a play that is sent HELP 200 times a line is soon refused, and other plays at its address go on", () =>
    withSite(async (server, site) => {
        const [greedy, other] = [await Play.start(server), await Play.start(server)];
        const { played, refusal } = await untilRefused(greedy, HELP);
        assert(played < 400, `${played} were played`);
        assert.match(refusal.json.error, /This play has used the limit of 4 MB of turns in 10 minutes/);
        assert(refusal.headers["retry-after"] > 400 && refusal.headers["retry-after"] <= 601);

        const stored = site.sql("SELECT sum(length(patch) + length(account) + coalesce(length(compressed), 0)) FROM turn");
        assert(stored < MB, `${stored} bytes were stored`);
        await other.type("west", "east");

        // A refusal writes nothing. The play can be read, and a repeat of its last line is still told so.
        const before = counted(site);
        await greedy.unchangedBy(async () => expectStatus(await greedy.send('{"command": "west"}'), 429));
        assert.equal(counted(site), before);
        expectStatus(await greedy.send(JSON.stringify({ command: "west", step: played - 1 })), 409);

        site.sql("UPDATE tally SET expires = expires - 600");
        assert.equal((await greedy.type("west")).step, played + 1);
    }));

test("turns that burn much fuel and say little are counted too", () =>
    withSite(async (server, site) => {
        const play = await Play.start(server, "long");
        for (let n = 0; n < 10; n++) assert.equal((await play.type("x knot")).outcome, "error");
        assert(counted(site) > 150_000, `${counted(site)} bytes were counted`);
    }));

for (const [period, most, lasts, wait] of [["10 minutes", 64 * MB, "<", "(9|10) minutes"], ["a day", 1024 * MB, ">", "24 hours"]])
    test(`past a client's budget for ${period}, nothing more is stored, by any route`, () =>
        withSite(async (server, site) => {
            const visitor = await Visitor.start(server, "long");
            const { fields, path: playPath } = visitor.form;
            const [shared] = (await request(server, "GET", `${playPath}/share`)).text.match(/\/shared\/[^"<\s]+/);
            const soon = Math.floor(Date.now() / 1000) + 3600;
            site.sql(`UPDATE tally SET count = ${most - 200_000} WHERE count > 1000 AND expires ${lasts} ${soon}`);

            const { played, refusal } = await untilRefused(visitor.play, '{"command": "x scroll"}');
            assert.equal(played, 3);
            assert.match(refusal.json.error, new RegExp(`your address .* ${most / MB} MB of turns in ${period}`));

            const body = `${new URLSearchParams({ ...fields, step: played, turn: 1, name: "here", command: "look" })}`;
            const headers = { "content-type": "application/x-www-form-urlencoded" };
            for (const door of [playPath, `${playPath}/timeline`, `${playPath}/saves`, `${shared}/plays`, "/games/long/plays"])
                assert.match(expectStatus(await visitor.send("POST", door, { headers, body }), 429).text, new RegExp(`Try again in ${wait}\\.`));
            assert.equal(Number(site.sql("SELECT count(*) FROM turn")), played + 1);
            expectStatus(await visitor.send("POST", `${playPath}/delete`, { headers, body }), 303);
        }));

test("a class of 300 at a command every five seconds stays well within both budgets for two hours", async () => {
    const walkthrough = fs.readFileSync(new URL("../stories/bees.test", import.meta.url), "utf8").split("* best-ending")[0];
    const commands = [...walkthrough.matchAll(/^> (.*)/gm)].map((it) => it[1]);
    const site = makeSite({ bees: "games/bees" });
    await withServer("built-in", site, {}, async (server) => (await Play.start(server, "bees")).type(...commands));

    const inTenMinutes = ((300 * counted(site)) / commands.length) * 120;
    assert(inTenMinutes > 10 * MB && inTenMinutes < 64 * MB * 0.67, `${inTenMinutes} bytes`);
    assert(inTenMinutes * 12 < 512 * MB);
});

test("a play of 100,000 turns takes no more, and says how to go on", () =>
    withSite(async (server, site) => {
        const play = await Play.start(server);
        site.sql(`UPDATE delta SET body = replace(body, '"step":0', '"step":99999') WHERE zone = ''`);
        await play.type("west");
        assert.match(expectStatus(await play.send('{"command": "east"}'), 413).json.error, /100000 turns.*shared link/);
    }));

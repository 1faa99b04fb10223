// One site on PostgreSQL, served by two workers that share no folder, behind one nginx.
import assert from "node:assert/strict";
import { once } from "node:events";
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Author, host } from "./author.mjs";
import { expectStatus, Play, request, Visitor } from "./http/clients.mjs";
import { lamplight } from "./environment.mjs";
import { DATABASE_PASSWORD, startPostgres } from "./postgres.mjs";
import { folderFor, makeSite, startMachines } from "./servers.mjs";

const postgres = await startPostgres();
const site = makeSite({ cloak: "games/cloak" }, postgres);
const other = { folder: folderFor(site.url) };
const { server, machines } = await startMachines([site, other]);
after(async () => {
    await server.stop();
    await postgres.stop();
});

const filesOf = ({ folder }) => fs.readdirSync(folder, { recursive: true }).filter((name) => name !== "jobs.queue").sort();
const served = (route) => machines.map((machine) => machine.log().split(` ${route} 200`).length - 1);
const tallyStory = fs.readFileSync(new URL("tally.yaml", import.meta.url));

test("a game that was published on one machine is played on both by turns", async () => {
    assert.deepEqual(filesOf(other), ["plays.url"]);
    const play = await Play.start(server);
    const won = await play.type("south", "undo", "west", "hang cloak on hook", "e", "s", "save", "read message");

    assert.deepEqual([won.ended, won.moves], ["won", 5]);
    assert.deepEqual(served("/api/plays/*/turns"), [4, 4]);
    assert.deepEqual(filesOf(other), filesOf(site));

    const visitor = await Visitor.start(server);
    for (const command of ["west", "drop cloak", "east"]) await visitor.submit({ command });
    assert.equal((await visitor.play.latest()).moves, 3);
});

test("an author signs up, uploads and releases on whichever machine answers", async () => {
    host(other, "sign-up", "open");
    const author = await Author.signUp(server, "author");
    expectStatus(await author.upload("tally", tallyStory), 200);
    expectStatus(await author.post("/api/studio/games/tally/releases", { to: "public" }), 200);
    await (await Play.start(server, "tally")).type("florble", "florble");

    for (let i = 0; i < machines.length; i++)
        assert.match(expectStatus(await author.get("/studio/games/tally/reports"), 200).text, /florble/);
    assert.equal(filesOf(other).length, 4);
    assert.deepEqual(filesOf(other), filesOf(site));
});

/** Keeps playing as a careful client does: a move with no answer is sent again with its step. */
async function keepPlaying(play, going) {
    const answers = [];
    while (going.still) {
        const body = JSON.stringify({ command: "tally", step: answers.length });
        const { status, json } = await play.send(body);
        if (status === 200 || status === 409) {
            assert.equal(json.step, answers.length + 1);
            answers.push(json.text);
            going.turns++;
        } else {
            assert([502, 503].includes(status), `status ${status}`);
            going.refusals++;
            await sleep(20);
        }
    }
    return answers;
}

test("no turn is lost or doubled when a worker is killed and PostgreSQL is restarted", async () => {
    const plays = await Promise.all([1, 2, 3, 4].map(() => Play.start(server, "tally")));
    const going = { still: true, turns: 0, refusals: 0 };
    const players = Promise.all(plays.map((play) => keepPlaying(play, going)));
    const more = async (count, some) => {
        for (const goal = going[count] + some; going[count] < goal; ) await Promise.race([players, sleep(5)]);
    };

    try {
        await more("turns", 40);
        await machines[0].stopBy("SIGKILL");
        await more("turns", 40);
        for (const signal of ["SIGINT", "SIGQUIT"]) {
            await postgres.stop(signal);
            await more("refusals", 8);
            expectStatus(await request(server, "GET", "/health"), 503);
            await postgres.start();
            await more("turns", 40);
        }
    } finally {
        going.still = false;
    }

    const answers = await players;
    const replay = await Play.start(server, "tally");
    const wanted = [];
    while (answers.some((each) => each.length > wanted.length)) wanted.push((await replay.type("tally")).text);
    assert.equal(new Set(wanted).size, wanted.length, "the story must count its turns");
    for (const [i, play] of plays.entries()) {
        assert.deepEqual(answers[i], wanted.slice(0, answers[i].length));
        assert.equal((await play.latest()).step, answers[i].length);
    }
    assert.match(await lamplight(0, "verify", "--data", other.folder), /no faults/);
    assert(!server.log().includes(DATABASE_PASSWORD));
});

test("restarting PostgreSQL between two requests makes neither fail", async () => {
    const play = await Play.start(server, "tally");

    await postgres.stop("SIGINT");
    await postgres.start();
    assert.equal((await play.type("tally")).step, 1);
});

test("a play whose lock is held is refused, and no other is", async () => {
    const [held, free] = [await Play.start(server, "tally"), await Play.start(server, "tally")];
    const key = Buffer.from(held.id, "base64url").readUIntBE(0, 6);
    const holder = spawn(postgres.psql, ["-XAt", site.url]);
    holder.stdin.write(`SELECT 'held', pg_advisory_lock(${key});\n`);
    await once(holder.stdout, "data");

    await free.type("tally");
    expectStatus(await held.send('{"command": "tally"}'), 503);
    await server.logged(/is busy/);
    holder.stdin.end();
    await once(holder, "exit");
    assert.equal((await held.type("tally")).step, 1);
});

test("pruning on one machine clears the database and its own cache", async () => {
    site.sql("UPDATE turn SET played = 1");
    site.sql(`INSERT INTO game_file VALUES ('${"a".repeat(64)}', 0, 'x')`);
    fs.writeFileSync(path.join(other.folder, `games/${"b".repeat(64)}.db`), "");

    const told = await lamplight(0, "prune", "--data", other.folder, "--days", "1", "--even-saved");
    assert.match(told, /Deleted 2 stray files/);
    assert.equal(site.sql("SELECT count(*) FROM turn"), "0");
    assert.equal(site.sql("SELECT count(DISTINCT hash) FROM game_file"), "2");
    assert.deepEqual(filesOf(other), filesOf(site));
});

// No acknowledged turn is lost, doubled or half applied when workers are killed or the disk fails.
// tests/unit/failures.c checks the same for each allocation and each call of SQLite.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";

import { account } from "./daemon.mjs";
import { Worker } from "./fastcgi.mjs";
import { expectStatus, withoutLoaded } from "./http/clients.mjs";
import { buildDir, need, sourceDir } from "./environment.mjs";
import { bin, makeSite } from "./servers.mjs";

const [sqlite3, flock, prlimit] = ["sqlite3", "flock", "prlimit", "spawn-fcgi"].map((it) => need(it));
const STORY = path.join(sourceDir, "tests/web/tally.yaml");

const KILLED_WORKER = path.join(bin, "kill-mid-turn"); // see kill_mid_turn.c
fs.copyFileSync(path.join(buildDir, "tests/web/kill-mid-turn"), KILLED_WORKER);

// A sanitized worker takes many times as long to start.
const KILLS = fs.readFileSync(KILLED_WORKER).includes("__asan_init") ? 100 : 1000;

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, i) => work(i)));
const tallied = (count) => new RegExp(`Tally ${count}, ${count}, ${count}\\.`);
const stopAll = (workers) => Promise.all(workers.map((worker) => worker.stop()));
const begin = async (worker) => expectStatus(await worker.start(), 201).json.play;

async function withWorkers(count, work) {
    const site = makeSite({ tally: STORY });
    const database = path.join(site.folder, "plays.db");
    const sql = (text) => `${execFileSync(sqlite3, [database, text], account)}`.trim();
    const workers = await times(count, () => Worker.start(site));
    try {
        await work({ ...site, database, sql }, ...workers);
    } finally {
        await stopAll(workers);
    }
    assert.equal(sql("PRAGMA integrity_check"), "ok");
}

/** Plays at random until told to stop, and sends a line again whenever it gets no answer. */
async function playThroughKills(workers, play, kills) {
    const LINES = ["tally", "tally", "tally", "take coin", "drop coin", "east", "west", "undo"];
    const told = [];

    // Kills must land on both sides of the commit.
    while (kills.before + kills.after < KILLS || !kills.before || !kills.after) {
        const line = LINES[randomInt(LINES.length)];
        const send = () => workers[randomInt(workers.length)].send(play, line, told.length);
        let [answer, lost] = [null, 0];

        while (!(answer = await send())) lost++;
        const wasPlayed = lost > 0 && answer.status === 409;
        expectStatus(answer, wasPlayed ? 409 : 200);
        kills.after += Number(wasPlayed);
        kills.before += lost - Number(wasPlayed);
        assert.equal(answer.json.step, told.push({ line, turn: answer.json }));
    }
    return told;
}

const key = (play) => Buffer.from(play, "base64url").readUIntBE(0, 6);

/** Two new plays with the same dice. */
async function beginTwins(site, worker) {
    const [play, twin] = [await begin(worker), await begin(worker)];
    site.sql(`REPLACE INTO delta SELECT ${key(twin)}, zone, thing, body FROM delta
        WHERE play = ${key(play)} AND zone <> ''`);
    return { play, twin };
}

/** Replays the lines with no kills. Every answer, and then every stored row, must be the same. */
async function replay(site, worker, { play, twin }, told) {
    const comparable = (turn) => JSON.stringify(withoutLoaded(turn)).replaceAll(turn.play, "");
    const rows = (id) =>
        site.sql(`SELECT step, command, outcome, room, moved FROM turn WHERE play = ${key(id)};
            SELECT zone, thing, body FROM delta WHERE play = ${key(id)} AND zone <> ''`);

    for (const { line, turn } of told)
        assert.equal(comparable((await worker.send(twin, line)).json), comparable(turn));
    assert.equal(rows(play), rows(twin));
}

test(`no turn is lost or doubled when ${KILLS} workers are killed in mid-turn`, (t) =>
    withWorkers(2, async (site, ...workers) => {
        const plays = [];
        while (plays.length < 12) plays.push(await beginTwins(site, workers[0]));

        const kills = { before: 0, after: 0 };
        const victims = await times(3, () => Worker.start(site, KILLED_WORKER));
        const clients = plays.map(({ play }) => playThroughKills(victims, play, kills));
        const histories = await Promise.all(clients).finally(() => stopAll(victims));

        await times(plays.length, (i) => replay(site, workers[i % workers.length], plays[i], histories[i]));
        t.diagnostic(`${kills.before} kills came before the commit, and ${kills.after} after it`);
        t.diagnostic(`${histories.flat().length} turns replayed`);
    }));

test("of 24 clients who race for one step, one wins and the rest are shown its turn", () =>
    withWorkers(4, async (site, ...workers) => {
        const play = await begin(workers[0]);

        for (let step = 0; step < 20; step++) {
            const answers = await times(24, (i) => workers[i % 4].send(play, "tally", step));
            assert.deepEqual(answers.map(({ status }) => status).sort(), [200, ...Array(23).fill(409)]);
            for (const { json } of answers) assert.match(json.text, tallied(step + 1));
        }
    }));

test("24 clients who name no step each have their line played once", () =>
    withWorkers(4, async (site, ...workers) => {
        const play = await begin(workers[0]);
        const steps = new Set();

        await times(24, async (i) => {
            for (let sent = 0; sent < 10; sent++) {
                const { json } = expectStatus(await workers[i % 4].send(play, "tally"), 200);
                assert.match(json.text, tallied(json.step));
                steps.add(json.step);
            }
        });
        assert.deepEqual([steps.size, Math.max(...steps)], [240, 240]);
    }));

/** Runs a program that takes a lock, says so, and keeps it until its input ends. */
async function hold(program, args, input) {
    const holder = spawn(program, args, account);
    holder.stdin.write(input);
    await once(holder.stdout, "data");
    return () => once(holder.stdin.end() && holder, "exit");
}

function limitFiles(worker, bytes) {
    const limit = (to) => execFileSync(prlimit, [`--pid=${worker.pid}`, `--fsize=${to}:`], account);
    limit(bytes);
    return () => limit("unlimited");
}

function changeGame(site, change) {
    const folder = path.join(site.folder, "games");
    const file = path.join(folder, fs.readdirSync(folder)[0]);
    const whole = fs.readFileSync(file);
    fs.writeFileSync(file, change(Buffer.from(whole)));
    return () => fs.writeFileSync(file, whole);
}

// Each `inject` causes a fault, and returns a function that repairs it. A `cold` fault affects only
// a worker that has not opened the site yet.
const FAULTS = {
    "a disk that fills in the middle of a write": {
        inject: (site, worker) => limitFiles(worker, fs.statSync(`${site.database}-wal`).size + 5000),
        logged: /cannot be used \(disk I\/O error/,
    },
    "a disk that is full when the worker starts": {
        cold: true,
        inject: (site, worker) => limitFiles(worker, 0),
        told: /cannot be used/,
        logged: /cannot be used \(disk I\/O error/,
    },
    "a read-only folder": {
        cold: true,
        inject(site) {
            execFileSync("chmod", ["-R", "a-w", site.folder]);
            return () => execFileSync("chmod", ["-R", "u+w", site.folder]);
        },
        logged: /readonly database/,
    },
    "our lock, held by another": {
        inject: (site) => hold(flock, [path.join(site.folder, "plays.lock"), "cat"], "held\n"),
        logged: /is busy/,
    },
    "SQLite's lock, held by another": {
        inject: (site) => hold(sqlite3, [site.database], "BEGIN IMMEDIATE; SELECT 'held';\n"),
        logged: /is busy/,
    },
    "a game file with one bit changed while it is open": {
        inject: (site) => changeGame(site, (bytes) => bytes.fill(bytes.at(-1) ^ 1, bytes.length - 1)),
        status: 500,
        told: /damaged/,
        logged: /game's file is damaged/,
    },
};

/** Raises the database's version, as a newer Lamplight would. Checks that `publish` refuses it. */
function makeNewer(site) {
    const version = site.sql("PRAGMA user_version");
    site.sql("PRAGMA user_version = 1000");

    const args = ["publish", STORY, "--data", site.folder, "--slug", "tally"];
    const { status, stderr } = spawnSync(path.join(bin, "lamplight"), args);
    assert.equal(status, 1, `${stderr}`);
    assert.match(`${stderr}`, NEWER);
    return () => site.sql(`PRAGMA user_version = ${version}`);
}

const NEWER = /is of version 1000.*needs a newer Lamplight/;
FAULTS["a newer database"] = { cold: true, inject: makeNewer, told: NEWER, logged: NEWER };
FAULTS["a database that becomes newer"] = { inject: makeNewer, told: NEWER, logged: NEWER };

// These run concurrently, because the lock tests each wait for the whole timeout.
describe("a turn is refused, and the same worker plays it once the fault is repaired", { concurrency: true }, () => {
    for (const [name, { cold, inject, status = 503, told = /try again/, logged }] of Object.entries(FAULTS))
        test(name, () =>
            withWorkers(1, async (site, worker) => {
                const play = await begin(worker);
                expectStatus(await worker.send(play, "tally", 0), 200);
                if (cold) await worker.kill();

                const repair = await inject(site, worker);
                const refusal = await worker.send(play, "tally", 1);
                const page = told === NEWER && (await worker.ask("GET", `/plays/${play}`));
                await repair();
                assert(refusal, "the worker died");
                assert.match(expectStatus(refusal, status).json.error, told);
                if (page) assert.match(expectStatus(page, status).text, told);

                assert.match(expectStatus(await worker.send(play, "tally", 1), 200).json.text, tallied(2));
                assert.match(worker.log, logged);
            }),
        );
});

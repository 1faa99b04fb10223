// Backing up, restoring, verifying and pruning a site, mostly while it is being played.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Author, host } from "./author.mjs";
import { giveToServers } from "./daemon.mjs";
import { expectStatus, Play, request, withoutLoaded } from "./http/clients.mjs";
import { buildDir, lamplight, need, scratch } from "./environment.mjs";
import { makeSite, sqliteIn as sql, startServer, withServer } from "./servers.mjs";

const unused = () => path.join(giveToServers(scratch()), "new");
const everything = (folder) => fs.readdirSync(folder, { recursive: true }).sort();
const draft = (n) => `story: {title: Draft, start: hall}\nrooms:\n  hall: {description: Take ${n}.}\n`;

const site = makeSite({ cloak: "games/cloak" });
host(site, "sign-up", "open");
const server = await startServer("built-in", site);
after(() => server.stop());
const author = await Author.signUp(server, "author");
expectStatus(await author.upload("draft", draft(0)), 200);

// One play with every kind of turn, and a backup that has it alone.
const variedPlay = await Play.start(server);
await variedPlay.type("west", "drop cloak", "save here", "undo", "east", "restart", "restore here");
const sample = unused();
await lamplight(0, "backup", "--data", site.folder, "-o", `${sample}/`);
const releaseFile = `games/${sql(sample, "SELECT hash FROM release")}.db`;

function copyOfSample() {
    const folder = unused();
    fs.cpSync(sample, folder, { recursive: true });
    return folder;
}

test("a backup made during turns and builds restores the plays, links and sign-ins", async () => {
    const backup = unused();
    const plays = await Promise.all([1, 2, 3].map(() => Play.start(server)));
    const seen = plays.map(() => []);
    const sharing = await request(server, "GET", `/plays/${variedPlay.id}/share`);
    const [shared] = sharing.text.match(/\/shared\/[^"<\s]+/);
    let busy = true;

    const player = async (play, i) => {
        for (let n = 0; busy; n++) {
            const turn = await play.type(["west", "drop cloak", "take cloak", "east"][n % 4]);
            seen[i][turn.step] = withoutLoaded(turn);
        }
    };
    const writer = async () => {
        for (let n = 1; busy; n++) expectStatus(await author.upload("draft", draft(n)), 200);
    };
    const work = Promise.all([...plays.map(player), writer()]);
    let answered;
    try {
        while (seen.some((turns) => turns.length < 3)) await Promise.race([work, sleep(5)]);
        answered = seen.map((turns) => turns.length - 1);
        await lamplight(0, "backup", "--data", site.folder, "-o", backup);
        assert.match(await lamplight(0, "verify", "--data", site.folder), /4 plays.*no faults/);
    } finally {
        busy = false;
        await work;
    }

    assert.match(await lamplight(0, "verify", "--data", backup), /2 game files, 4 plays/);
    assert.equal(everything(backup).length, 4);
    for (const name of ["", ...everything(backup)])
        assert.equal(fs.statSync(path.join(backup, name)).mode & 0o077, 0, name);

    const folder = unused();
    await lamplight(0, "restore", backup, "--data", folder);
    assert.equal(sql(folder, "PRAGMA journal_mode"), "wal");
    await withServer("built-in", { folder }, {}, async (restored) => {
        for (const [i, { id }] of plays.entries()) {
            const play = new Play(restored, id);
            const latest = await play.latest();
            assert(latest.step >= answered[i]);
            assert.deepEqual(withoutLoaded(latest), seen[i][latest.step]);
            assert.equal((await play.type("undo")).step, latest.step + 1);
        }
        expectStatus(await request(restored, "GET", shared), 200);
        const same = Object.assign(new Author(restored), author, { server: restored });
        expectStatus(await same.upload("draft", draft("two")), 200);
    });
});

test("neither a backup nor a restore replaces anything", async () => {
    const taken = scratch();
    const before = everything(site.folder);

    assert.match(await lamplight(1, "backup", "--data", site.folder, "-o", taken), /there already/);
    assert.deepEqual(everything(taken), []);
    assert.match(await lamplight(1, "restore", sample, "--data", site.folder), /site here already/);
    assert.deepEqual(everything(site.folder), before);
    assert.match(await lamplight(1, "restore", taken, "--data", unused()), /no plays\.db/);
    assert.match(await lamplight(1, "verify", "--data", taken), /no plays\.db/);
});

test("a damaged game file stops a backup or a restore, unless --anyway is given", async () => {
    const damaged = copyOfSample();
    const target = unused();
    fs.appendFileSync(path.join(damaged, releaseFile), "x");

    const told = /release 1 of cloak, is damaged/;
    assert.match(await lamplight(1, "verify", "--data", damaged), told);
    assert.match(await lamplight(1, "backup", "--data", damaged, "-o", target), told);
    assert.match(await lamplight(1, "restore", damaged, "--data", target), told);
    assert.deepEqual(everything(path.dirname(target)), []);

    await lamplight(0, "backup", "--data", damaged, "-o", target, "--anyway");
    assert.match(await lamplight(1, "verify", "--data", target), /cloak, is missing\n {2}Copy/);
    assert.match(await lamplight(0, "restore", target, "--data", unused(), "--anyway"), /1 fault/);
});

test("verify finds each kind of damage to a play", async () => {
    const kinds = {
        "UPDATE delta SET body = '{}' WHERE zone = ''": /record of this play is damaged/,
        "UPDATE delta SET body = body || ' ' WHERE zone <> ''": /not what its turns left/,
        "DELETE FROM delta WHERE thing = 'cloak'": /state of "cloak" .* is missing/,
        "DELETE FROM delta WHERE zone = ''": /no row of its own/,
        "DELETE FROM turn WHERE step = 4": /step 4 is missing/,
        "UPDATE turn SET step = 9 WHERE step = 4": /out of order at step 4/,
        "UPDATE turn SET parent = -1 WHERE step = 5": /follows from one that is not/,
        "UPDATE turn SET patch = 'x', account = '{}', compressed = NULL WHERE step = 5": /history is damaged/,
        "UPDATE turn SET account = '{', compressed = NULL WHERE step = 2": /reply of step 2/,
        "UPDATE turn SET compressed = substr(compressed, 1, 20)": /history is damaged/,
        "UPDATE save SET turn = 999": /a save names/,
        "DELETE FROM release": /cloak offers a release that is not there[^]*play -?\d+: /,
        "UPDATE site SET secret = ''": /lost its secret/,
    };
    for (const [statement, told] of Object.entries(kinds)) {
        const folder = copyOfSample();
        sql(folder, statement);
        assert.match(await lamplight(1, "verify", "--data", folder), told, statement);
    }
});

test("verify finds a corrupt page of the database", async () => {
    const folder = copyOfSample();
    const page = sql(folder, "SELECT rootpage FROM sqlite_schema WHERE name = 'release_by_ifid'");
    const bytes = fs.readFileSync(path.join(folder, "plays.db"));

    bytes.fill(0xff, (page - 1) * 4096, page * 4096);
    fs.writeFileSync(path.join(folder, "plays.db"), bytes);
    assert.match(await lamplight(1, "verify", "--data", folder), /damaged.*\n {2}Restore/);
});

test("prune deletes what is abandoned, and only that", async () => {
    const own = makeSite({ cloak: "games/cloak" });
    const prune = (...more) => lamplight(0, "prune", "--data", own.folder, "--days", ...more);
    const stray = (name, hours) => {
        const time = Date.now() / 1000 - hours * 3600;
        fs.writeFileSync(path.join(own.folder, name), "");
        fs.utimesSync(path.join(own.folder, name), time, time);
        return name;
    };

    await withServer("built-in", own, {}, async (served) => {
        const plays = await Promise.all([1, 2, 3, 4].map(() => Play.start(served)));
        const [idle, restarted, saved, returning] = plays;
        const status = async ({ id }) => (await request(served, "GET", `/api/plays/${id}`)).status;
        const statuses = () => Promise.all(plays.map(status));

        await idle.type("west");
        await restarted.type("west", "restart");
        await saved.type("save");
        sql(own.folder, "UPDATE turn SET played = played - 31 * 86400");
        await returning.type("look");
        const hash = "a".repeat(64);
        const kept = [stray("upload-2", 0), stray("notes", 9), stray("games/notes.db", 9)];
        const lost = [stray("upload-1", 2), stray(`games/${hash}.db`, 0)];
        lost.push(stray(`games/${hash}.db.7.new`, 2));

        assert.match(await prune("30", "--dry-run"), /Would delete 2 plays[^]*3 stray files/);
        assert.deepEqual(await statuses(), [200, 200, 200, 200]);
        assert.match(await prune("32"), /Deleted 0 plays[^]*Deleted 3 stray files/);
        assert.match(await prune("30"), /Deleted 2 plays.*\nSpared 1 play /);
        assert.deepEqual(await statuses(), [404, 404, 200, 200]);
        assert.match(await prune("30", "--even-saved"), /Deleted 1 play /);
        assert.deepEqual(await statuses(), [404, 404, 404, 200]);
        const there = (name) => fs.existsSync(path.join(own.folder, name));
        assert.deepEqual([...kept, ...lost].filter(there), kept);
    });
    assert.match(await lamplight(0, "verify", "--data", own.folder), /1 play and 2 turns/);
    await lamplight(2, "prune", "--data", own.folder, "--days", "0");
});

test("prune spares a play whose turn got the lock first", async () => {
    const folder = copyOfSample();
    sql(folder, "PRAGMA journal_mode = WAL; UPDATE turn SET played = 1");

    const lock = path.join(folder, "plays.lock");
    const holder = spawn(need("flock"), [lock, "-c", "echo held; read line"]);
    await once(holder.stdout, "data");
    const args = ["prune", "--data", folder, "--days", "1", "--even-saved"];
    const pruner = spawn(path.join(buildDir, "lamplight"), args);
    const files = `/proc/${pruner.pid}/fd`;
    const inode = (name) => fs.statSync(`${files}/${name}`, { throwIfNoEntry: false })?.ino;

    // It opens the lock only once it has found the play idle.
    while (!fs.readdirSync(files).map(inode).includes(fs.statSync(lock).ino)) await sleep(5);
    sql(folder, "UPDATE turn SET played = strftime('%s')");
    holder.stdin.end();
    assert.match(`${Buffer.concat(await pruner.stdout.toArray())}`, /Deleted 0 plays/);
});

test("every file that these commands leave in a site belongs to the site's owner", async () => {
    const folder = path.dirname(unused());
    const { uid } = fs.statSync(folder);

    await lamplight(0, "restore", sample, "--data", folder);
    fs.writeFileSync(path.join(folder, `games/${"b".repeat(64)}.db`), "");
    await lamplight(0, "backup", "--data", folder, "-o", unused());
    await lamplight(0, "verify", "--data", folder);
    await lamplight(0, "prune", "--data", folder, "--days", "1");
    assert(everything(folder).includes("plays.lock"));
    for (const name of everything(folder))
        assert.equal(fs.statSync(path.join(folder, name)).uid, uid, name);
});

test("a draft's build that is missing or damaged stops no backup, and is made again", async () => {
    for (const spoil of [(file) => fs.rmSync(file), (file) => fs.appendFileSync(file, "x")]) {
        const [copy, backup, restored] = [copyOfSample(), unused(), unused()];
        spoil(path.join(copy, `games/${sql(copy, "SELECT hash FROM draft")}.db`));
        await lamplight(0, "backup", "--data", copy, "-o", backup);
        await lamplight(0, "restore", backup, "--data", restored);

        await withServer("built-in", { folder: giveToServers(restored) }, {}, async (other) => {
            const same = Object.assign(new Author(other), { cookies: author.cookies, csrf: author.csrf });
            assert.match(expectStatus(await same.post("/api/studio/games/draft/preview", { commands: "" }), 200).text, /Take 0/);
        });
    }
});

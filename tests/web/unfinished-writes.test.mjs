// Writes that are interrupted: each is stored completely or not at all, and the response says
// truthfully which.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { test } from "node:test";

import { giveToServers } from "./daemon.mjs";
import { Player } from "./forms.mjs";
import { expectStatus, Play } from "./http/clients.mjs";
import { lamplight, scratch } from "./environment.mjs";
import { startPostgres } from "./postgres.mjs";
import { folderFor, makeSite, sqliteIn, withServer } from "./servers.mjs";

const postgres = await startPostgres();
postgres.unref();

/** Makes the database refuse to insert rows that meet a condition, for as long as the work takes. */
async function refusing(site, table, condition, work) {
    const trigger = `CREATE TRIGGER refuse BEFORE INSERT ON ${table} FOR EACH ROW WHEN (${condition})`;
    site.sql(site.url
        ? `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END'; ${trigger} EXECUTE FUNCTION refuse()`
        : `${trigger} BEGIN SELECT RAISE(ABORT, 'no'); END`);
    await work();
    site.sql(site.url ? "DROP FUNCTION refuse CASCADE" : "DROP TRIGGER refuse");
}

for (const [name, database] of [["SQLite", null], ["PostgreSQL", postgres]]) {
    test(`a start, a fork and a carry-on are each one transaction, privacy included, on ${name}`, async () => {
        const site = makeSite({ cloak: "games/cloak" }, database);
        const rows = () => ["turn", "delta", "save", "withheld"].map((table) => site.sql(`SELECT count(*) FROM ${table}`));

        await withServer("built-in", site, {}, async (server) => {
            const [player, friend] = [new Player(server), new Player(server)];
            expectStatus(await player.act("/mine/privacy", { withhold: "yes" }), 303);
            const play = await player.actToPlay("/games/cloak/plays");
            await play.type("west", "save here", "east");
            const link = await player.sharedLink(play);
            const turn = await friend.lastSharedTurn(link);
            const story = path.join(scratch(), "story.yaml");
            fs.writeFileSync(story, `${fs.readFileSync(new URL("../../games/cloak/story.yaml", import.meta.url))}\n# Again.\n`);
            site.publish("cloak", story);

            const start = () => player.act("/games/cloak/plays");
            const fork = () => friend.act(`${link}/plays`, { turn });
            const carryOn = () => friend.act(`/plays/${play.id}/carry-on`);
            const before = rows();
            const faults = [["withheld", "1 = 1", start, fork, carryOn], ["turn", "NEW.step = 1", fork, carryOn], ["turn", "NEW.step = 2", carryOn]];
            for (const [table, condition, ...requests] of faults) {
                await refusing(site, table, condition, async () => {
                    for (const send of requests) expectStatus(await send(), 500);
                });
                assert.deepEqual(rows(), before);
            }
            for (const send of [start, fork, carryOn]) expectStatus(await send(), 303);
            assert.equal(site.sql("SELECT count(*) FROM withheld"), "4");
        });
    });
}

test("a worker that is left running through a restore goes on in the restored site", async () => {
    const site = makeSite({ cloak: "games/cloak" });
    const [backup, old] = [path.join(scratch(), "backup"), `${site.folder}.old`];

    await withServer("nginx", site, {}, async (server) => {
        const play = await Play.start(server);
        await play.type("west");
        await lamplight(0, "backup", "--data", site.folder, "-o", backup);
        await play.type("east", "west");
        for (const withGap of [false, true]) {
            fs.rmSync(old, { recursive: true, force: true });
            fs.renameSync(site.folder, old);
            const turnsInOld = sqliteIn(old, "SELECT count(*) FROM turn");
            if (withGap) expectStatus(await play.send('{"command": "look"}'), 503);
            await lamplight(0, "restore", backup, "--data", site.folder);
            giveToServers(site.folder);

            assert.equal((await play.type("drop cloak")).step, 2);
            assert.equal(site.sql("SELECT command FROM turn WHERE step = 2"), "drop cloak");
            assert.equal(sqliteIn(old, "SELECT count(*) FROM turn"), turnsInOld);
        }
    });
});

test("when PostgreSQL's answer to a commit is lost, the client is told that the outcome is not known", async (t) => {
    const site = makeSite({ cloak: "games/cloak" }, postgres);
    let cutAt = null;
    let silentAt = null;
    const relay = net.createServer((client) => {
        const upstream = net.connect(postgres.port, "127.0.0.1");
        let heard = "";
        client.pipe(upstream);
        upstream.on("data", (bytes) => {
            heard = cutAt || silentAt ? heard + bytes.toString("latin1") : "";
            if (silentAt?.test(heard)) return upstream.pause();
            if (!cutAt?.test(heard)) return client.write(bytes);
            cutAt = null;
            return upstream.destroy();
        });
        for (const [end, other] of [[client, upstream], [upstream, client]])
            end.on("error", () => {}).on("close", () => other.destroy());
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    t.after(() => relay.close());

    const relayed = { folder: folderFor(site.url.replace(`:${postgres.port}/`, `:${relay.address().port}/`)) };
    await withServer("built-in", relayed, {}, async (server) => {
        const play = await Play.start(server);
        const send = () => play.send('{"command": "west", "step": 0}');

        cutAt = /INSERT 0 1/;
        assert.match(expectStatus(await send(), 503).json.error, /try again/);
        assert.equal((await play.latest()).step, 0);

        cutAt = /INSERT 0 1.*COMMIT/s;
        assert.match(expectStatus(await send(), 503).json.error, /not known whether this was stored/);
        assert.equal(expectStatus(await send(), 409).json.room, "cloakroom");

        // A server that stays connected and says nothing is given up on in the same way.
        silentAt = /INSERT 0 1.*COMMIT/s;
        assert.match(expectStatus(await play.send('{"command": "east"}'), 503).json.error, /not known/);
        await server.logged(/no answer in 12 seconds/);
        silentAt = null;
        assert.equal((await play.latest()).room, "foyer");
    });
});

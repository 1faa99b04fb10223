// What a turn of the longest game costs, in bytes stored and in exchanges with PostgreSQL.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import test from "node:test";

import { expectStatus, Play, Visitor } from "./http/clients.mjs";
import { startPostgres } from "./postgres.mjs";
import { makeSite, withServer } from "./servers.mjs";

const walkthrough = fs.readFileSync(new URL("../stories/bees.test", import.meta.url), "utf8").split("* best-ending")[0];
const commands = [...walkthrough.matchAll(/^> (.*)/gm)].map((it) => it[1]);

test("a turn adds under 800 bytes to the database", () => {
    const site = makeSite({ bees: "games/bees" });
    const size = () => site.sql("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
    const before = size();

    return withServer("built-in", site, {}, async (server) => {
        for (let i = 0; i < 8; i++) await (await Play.start(server, "bees")).type(...commands);
        const each = (size() - before) / (8 * commands.length);
        assert(each > 100 && each < 800, `${each} bytes a turn`);
    });
});

/** Passes bytes to and from the server, and counts the batches that the client sends. */
async function startRelay(port) {
    const link = { batches: 0 };
    const relay = net.createServer({ noDelay: true }, (client) => {
        const server = net.connect({ host: "127.0.0.1", port, noDelay: true });
        client.on("error", () => server.destroy()).pipe(server);
        server.on("error", () => client.destroy()).pipe(client);

        // libpq ends each batch with a Sync message, and then writes what it has.
        client.on("data", (bytes) => (link.batches += bytes.toString("latin1").split("S\0\0\0\x04").length - 1));
    });
    await once(relay.listen(0, "127.0.0.1").unref(), "listening");
    return Object.assign(link, { port: relay.address().port });
}

test("a turn by the play page makes three round trips or a few more, and shows what a reload would", async (t) => {
    const postgres = await startPostgres();
    t.after(() => postgres.stop());
    const link = await startRelay(postgres.port);
    const site = makeSite({ bees: "games/bees" }, postgres);
    fs.writeFileSync(path.join(site.folder, "plays.url"), site.url.replace(`:${postgres.port}/`, `:${link.port}/`));

    await withServer("built-in", site, {}, async (server) => {
        const visitor = await Visitor.start(server, "bees");
        const trips = [];
        for (const [step, command] of [...commands.slice(0, -1), "undo"].entries()) {
            const before = link.batches;
            const answer = expectStatus(await visitor.post({ command, step, since: step, map: 1 }), 200);

            // One batch, which ends the read, is not waited for.
            trips.push(link.batches - before - 1);
            const reloaded = await visitor.send("GET", `${visitor.form.path}?since=${step}&map=1`);
            assert.equal(answer.text, reloaded.text, command);
            await visitor.send("GET", "/health"); // by now the relay has seen all that was sent
        }
        trips.sort((a, b) => a - b);
        assert.equal(trips[trips.length >> 1], 3, `${trips}`);
        assert(trips.at(-1) <= 5, `${trips}`);
    });
});

// A game file that goes missing or bad while people are playing it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { giveToServers } from "../daemon.mjs";
import { makeSite, withServer } from "../servers.mjs";
import { expectStatus, Play, request } from "./clients.mjs";

const HARMS = {
    missing: (file) => fs.rmSync(file),
    empty: (file) => fs.truncateSync(file, 0),
    "cut short": (file) => fs.truncateSync(file, 5000),
    "not a database": (file) => fs.writeFileSync(file, "lamp oil ".repeat(5000)),
};

function onlyGameFile(site) {
    const folder = path.join(site.folder, "games");
    const [name, ...others] = fs.readdirSync(folder);

    assert.deepEqual(others, []);
    return path.join(folder, name);
}

export default async function survivesDamage(kind) {
    const site = makeSite({ cloak: "games/cloak" });
    const file = onlyGameFile(site);
    const whole = fs.readFileSync(file);
    const mend = () => {
        fs.rmSync(file, { force: true });
        fs.writeFileSync(file, whole);
        giveToServers(site.folder);
    };
    const before = await withServer(kind, site, {}, async (server) =>
        (await Play.start(server)).type("west"),
    );

    // Start a new server, because one that already has the file open may correctly carry on.
    await withServer(kind, site, {}, async (server) => {
        const play = new Play(server, before.play);

        // On PostgreSQL the file is only a cached copy, so the database's copy must be damaged too.
        if (site.url) {
            for (const [name, harm] of Object.entries(HARMS)) {
                harm(file);
                await play.latest();
                assert(fs.readFileSync(file).equals(whole), name);
            }
        }
        for (const [name, harm] of Object.entries(HARMS)) {
            mend();
            if (site.url) site.sql(name === "missing" ? "UPDATE game_file SET part = part + 1000" : "UPDATE game_file SET part = part % 1000, bytes = 'x'");
            harm(file);
            const turn = expectStatus(await play.send('{"command": "east"}'), 500);
            const page = expectStatus(await request(server, "GET", `/plays/${play.id}`), 500);
            assert.match(turn.json.error, /missing|damaged/, name);
            assert.match(page.text, /missing|damaged/, name);
            assert(!(turn.text + page.text).includes(site.folder), "the site's path is given away");
        }
        await server.logged(/missing[^]*damaged/);

        mend();
        const after = await play.type("east");
        assert.deepEqual([after.step, after.room], [before.step + 1, "foyer"]);
    });
}

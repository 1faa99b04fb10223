// Uses a site with the programs of a release, and archives what they stored. See README.md.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { Author, host } from "../web/author.mjs";
import { Player } from "../web/forms.mjs";
import { expectStatus } from "../web/http/clients.mjs";
import { lamplight, scratch, sourceDir } from "../web/environment.mjs";
import { startPostgres } from "../web/postgres.mjs";
import { makeSite, withServer } from "../web/servers.mjs";
import { playThrough, probe } from "./probe.mjs";

const mill = (more) => `story: {title: The Mill, author: Écrivain, start: yard, max_score: 1}
rooms:
  yard: {description: A yard., exits: {north: mill}}
  mill: {description: A mill., exits: {south: yard}}
things:
  rope: {location: yard, is: [portable]}
  sack: {location: mill, is: [portable, container, open]}
${more}`;

async function use(server, site) {
    host(site, "sign-up", "open");
    const author = await Author.signUp(server, "Writer");
    const change = async (what, fields) => expectStatus(await author.post(`/api/studio/games/${what}`, fields), 200).json;
    const player = new Player(server);
    const plays = {};

    async function release(more, to) {
        expectStatus(await author.upload("mill", mill(more)), 200);
        return change("mill/releases", { to });
    }
    async function save(slug, name, body) {
        const query = new URLSearchParams({ csrf: author.csrf, path: name, version: "" });
        expectStatus(await author.send("POST", `/api/studio/games/${slug}/files/save?${query}`, { body }), 200);
    }
    /** Plays the first commands now, and leaves the others for the probe. */
    async function keep(name, play, now, commands) {
        if (now.length) await play.type(...now);
        plays[name] = { id: play.id, link: await player.sharedLink(play), commands };
        return play;
    }
    const begin = (page) => player.actToPlay(`${page}/plays`);

    await keep("winding", await begin("/games/cloak"),
        ["west", "save Old Café", "drop cloak", "save game 1", "east", "save ch. 1", "undo", "east", "south", "restart", "west"],
        ["restore previous", "undo", "restore old cafe", "restore game 1", "restore ch", "undo", "undo", "restart"]);
    await keep("won", await begin("/games/cloak"), ["w", "hang cloak on hook", "e", "s", "read message"], ["undo", "n"]);
    await keep("named previous", await begin("/games/cloak"), ["w", "save previous", "e"], ["restore previous"]);
    const shy = await keep("withheld", await begin("/games/door"), ["wait", "wait", "save"], ["wait", "wait", "restore", "undo"]);
    expectStatus(await player.act(`/plays/${shy.id}/privacy`, { withhold: "yes" }), 303);
    const { link } = plays.winding;
    await keep("fork", await player.actToPlay(`${link}/plays`, { turn: await player.lastSharedTurn(link) }),
        ["drop cloak"], ["undo", "east", "restart"]);
    const deleted = await begin("/games/cloak");
    expectStatus(await player.act(`/plays/${deleted.id}/delete`), 303);

    await release("", "public");
    const old = await keep("old release", await begin("/games/mill"),
        ["take rope", "save tied", "n", "* the rope is unfair", "frobnicate"], ["put rope in sack", "restore tied"]);
    await release("  stone: {location: mill}\n", "public");
    await keep("carried on", await player.actToPlay(`/plays/${old.id}/carry-on`), ["take sack"], ["undo", "restore tied", "n"]);
    const withdrawn = (await release("  wheel: {location: mill}\n", "testers")).testers.url;
    await keep("tester of an old link", await begin(withdrawn), ["n"], ["take sack", "undo", "undo"]);
    const { testers } = await change("mill/link");
    await keep("tester", await begin(testers.url), ["take rope"], ["n", "drop rope"]);
    await change("mill/downloads", { allow: "yes" });
    await save("mill", "art/unused.png", fs.readFileSync(path.join(sourceDir, "games/bees/art/dam.png")));

    expectStatus(await author.upload("unfinished", mill("")), 200);
    await save("unfinished", "more.yaml", "# Windows line ends, and a fault.\r\nthings: {lamp: {location: nowhere_yet}}\r\n");
    site.publish("gone", "games/cloak");
    host(site, "take-down", "gone");
    host(site, "sign-up", "invited");
    return {
        plays,
        drafts: ["mill", "unfinished"],
        pages: ["/games/mill", "/games/gone", "/games/unfinished", testers.url, withdrawn, `/plays/${deleted.id}`, "/api/studio/games/mill/releases"],
        token: (await author.post("/studio/account/token")).text.match(/id="token">(\w+)/)[1],
        invitation: host(site, "invite").split("=")[1],
        authorCookies: [...author.cookies],
        playerCookies: [...player.cookies],
    };
}

const top = scratch();
const postgres = await startPostgres();
for (const [name, database] of [["sqlite", null], ["postgres", postgres]]) {
    const site = makeSite({ cloak: "games/cloak", door: "games/door" }, database);
    const folder = path.join(top, name);
    fs.mkdirSync(folder);
    await withServer("built-in", site, {}, async (server) => {
        const keys = await use(server, site);
        const dump = path.join(path.dirname(postgres.psql), "pg_dump");
        if (database) execFileSync(dump, ["--no-owner", "-f", path.join(folder, "site.sql"), site.url]);
        else fs.cpSync(site.folder, path.join(folder, "site"), { recursive: true, preserveTimestamps: true });
        fs.writeFileSync(path.join(folder, "record.json"), JSON.stringify({ keys, found: await probe(server, keys) }));
    });
}
await postgres.stop();
await lamplight(0, "build", path.join(sourceDir, "games/cloak"), "-o", path.join(top, "cloak.db"));
fs.writeFileSync(path.join(top, "cloak.txt"), playThrough(path.join(top, "cloak.db")));
execFileSync("tar", ["--owner=0", "--group=0", "-I", "xz -9e", "-cf", path.resolve(process.argv[2]), "-C", top, "."]);

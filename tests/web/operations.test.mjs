// What a host relies on: the health route, the log, the limit on new plays, and graceful shutdown.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Author, host } from "./author.mjs";
import { expectStatus, Play, request, Visitor } from "./http/clients.mjs";
import { buildDir } from "./environment.mjs";
import { makeSite, needEveryServer, withServer } from "./servers.mjs";

needEveryServer();
const site = makeSite({ cloak: "games/cloak" });

function cgi(folder, method, address, more = {}) {
    const env = { GATEWAY_INTERFACE: "CGI/1.1", LAMPLIGHT_DATA: folder, ...more };
    Object.assign(env, { REQUEST_METHOD: method, REQUEST_URI: address });
    return spawnSync(path.join(buildDir, "lamplight.cgi"), { env, encoding: "utf8" });
}

for (const kind of ["built-in", "nginx", "apache-cgi"])
    test(`${kind} logs one line a request, and no secret`, () =>
        withServer(kind, site, {}, async (server) => {
            const play = await Play.start(server);
            await play.type("plugh");
            await request(server, "GET", `/plays/${play.id}/plugh?plugh`);
            await request(server, "GET", "/health?plugh", { headers: { cookie: "a=plugh" } });
            await server.logged(/GET \/health 200 16B \d+\.\dms/);

            assert.deepEqual(server.log().match(/(?<=lamplight: )\S+ \S+ \d+/g), [
                "POST /api/games/*/plays 201",
                "POST /api/plays/*/turns 200",
                "GET - 404",
                "GET /health 200",
            ]);
            assert(!server.log().includes(play.id) && !server.log().includes("plugh"));
        }));

test("nothing can forge a line of the log, and only its request lines can be turned off", () => {
    assert.match(cgi(site.folder, "GET\nforged", "/").stderr, /^lamplight: - - 405 \S+ \S+\n$/);
    assert.equal(cgi(site.folder, "GET", "/", { LAMPLIGHT_LOG: "off" }).stderr, "");
    assert.match(
        cgi("absent\nforged", "GET", "/", { LAMPLIGHT_LOG: "off" }).stderr,
        /^lamplight: error: .*absent forged.*\n$/,
    );
});

test("health is 503 while the site is read-only or gone, and tells the client no path", () =>
    withServer("built-in", site, {}, async (server) => {
        const health = async (status) => expectStatus(await request(server, "GET", "/health"), status);
        const { mode } = fs.statSync(site.folder);

        assert.deepEqual((await health(200)).json, { status: "ok" });
        fs.chmodSync(site.folder, 0o555);
        assert(!(await health(503)).json.error.includes(site.folder));
        fs.chmodSync(site.folder, mode);
        fs.renameSync(site.folder, `${site.folder}.away`);
        await health(503);
        fs.renameSync(`${site.folder}.away`, site.folder);
        await health(200);
    }));

test("one client's 1,001st new play is refused on every route, and its turns are not", () => {
    const own = makeSite({ cloak: "games/cloak" });
    const start = "/api/games/cloak/plays";

    return withServer("built-in", own, {}, async (server) => {
        const play = await Play.start(server);
        for (let n = 1; n < 20; n++) await Play.start(server);
        own.sql("UPDATE tally SET count = 999 WHERE count = 20");
        await Play.start(server);
        const refusal = expectStatus(await request(server, "POST", start), 429);
        assert.equal(refusal.headers["retry-after"], "600");
        assert.match(refusal.json.error, /1000 in 10 minutes/);

        const visitor = new Visitor(server);
        await visitor.open("/games/cloak");
        const body = `${new URLSearchParams(visitor.form.fields)}`;
        const headers = { "content-type": "application/x-www-form-urlencoded" };
        for (const door of ["games/cloak/plays", "testing/a/plays", "shared/a/plays", "plays/a/carry-on"])
            expectStatus(await visitor.send("POST", `/${door}`, { headers, body }), 429);
        await play.type("west");

        const statusWith = (more) => cgi(own.folder, "POST", start, more).stdout.split(" ")[1];
        assert.equal(statusWith({}), "429");
        assert.equal(statusWith({ REMOTE_ADDR: "192.0.2.1" }), "201");
        assert.equal(statusWith({ LAMPLIGHT_RATE_LIMIT: "off" }), "201");
    });
});

/** `lamplight serve`, in a process group of its own. */
async function serve(t, folder) {
    const args = ["serve", "--data", folder, "--port", "0"];
    const options = { stdio: ["ignore", "pipe", "ignore"], detached: true };
    const child = spawn(path.join(buildDir, "lamplight"), args, options);
    const ended = once(child, "exit");
    t.after(() => child.kill("SIGKILL"));
    const [origin] = `${await once(child.stdout, "data")}`.match(/http:[^ ]*\d/);
    return { origin, base: "", pid: child.pid, ended };
}

test("the built-in server answers a request that is still arriving at SIGTERM", async (t) => {
    const server = await serve(t, makeSite({ cloak: "games/cloak" }).folder);
    const { id } = await Play.start(server);
    const body = '{"command": "west"}';
    const headers = { "content-length": body.length, expect: "100-continue" };
    const sent = http.request(`${server.origin}/api/plays/${id}/turns`, { method: "POST", headers });

    await once(sent, "continue");
    process.kill(server.pid, "SIGTERM");
    await sleep(100);
    const [answer] = await once(sent.end(body), "response");
    assert.equal(JSON.parse(Buffer.concat(await answer.toArray())).step, 1);
    assert.deepEqual(await server.ended, [0, null]);
});

function hasChecker(group) {
    return fs.readdirSync("/proc").some((name) => {
        try {
            return new RegExp(`^\\d+ \\(lamplight-check\\) . \\d+ ${group} `).test(fs.readFileSync(`/proc/${name}/stat`, "utf8"));
        } catch {
            return false; // not a process, or no longer one
        }
    });
}

test("a story that is being checked outlives a SIGTERM to every process", async (t) => {
    const own = makeSite({ cloak: "games/cloak" });
    host(own, "sign-up", "open");
    const server = await serve(t, own.folder);
    const author = await Author.signUp(server, "author");
    const rooms = Array.from({ length: 8000 }, (_, n) => `  r${n}: {description: A room.}\n`);
    let answered = false;

    const upload = author.upload("big", `story: {title: Big, start: r0}\nrooms:\n${rooms.join("")}`);
    upload.finally(() => (answered = true));
    while (!answered && !hasChecker(server.pid)) await sleep(2);
    process.kill(-server.pid, "SIGTERM");
    expectStatus(await upload, 200);
    assert.deepEqual(await server.ended, [0, null]);
});

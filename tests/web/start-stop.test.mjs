// How the two programs start and stop: `lamplight serve`, and lamplight.cgi with no web server.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";

import { buildDir, scratch, sourceDir } from "./environment.mjs";

const lamplight = path.join(buildDir, "lamplight");
const gateway = path.join(buildDir, "lamplight.cgi");
const inn = path.join(sourceDir, "tests/web/browser-inn.yaml");

const runServe = (...args) =>
    spawnSync(lamplight, ["serve", "--data", scratch(), ...args], { encoding: "utf8" });

/** Serves for as long as work(url) takes, and expects SIGTERM to be a clean stop. */
async function whileServing(args, home, work) {
    const env = { ...process.env, HOME: home, XDG_DATA_HOME: "" };
    const stdio = ["ignore", "pipe", "inherit"];
    const server = spawn(lamplight, ["serve", "--port", "0", ...args], { env, stdio });
    const ended = once(server, "exit");
    try {
        const [line] = await Promise.race([once(server.stdout, "data"), ended]);
        return await work(`${line}`.match(/http:\/\/127\.0\.0\.1:\d+\S*/)[0]);
    } finally {
        server.kill();
        assert.deepEqual(await ended, [0, null]);
    }
}

const start = async (url, slug) =>
    (await fetch(`${url}api/games/${slug}/plays`, { method: "POST" })).json();

/** The status of a request whose headers are sent, and whose body never is. */
async function statusOf(url, options) {
    const request = http.request(url, options);
    request.flushHeaders();
    const [response] = await once(request, "response");
    request.destroy();
    return response.statusCode;
}

test("with no arguments it serves the bundled games, and plays outlast it", async () => {
    const home = scratch();
    const { play } = await whileServing([], home, (url) => start(url, "cloak"));

    assert(fs.existsSync(path.join(home, ".local/share/lamplight")));
    await whileServing([], home, async (url) =>
        assert.equal((await fetch(`${url}plays/${play}`)).status, 200),
    );
});

test("A Word with the Bees is first on the shelf of bundled games", () =>
    whileServing([], scratch(), async (url) => {
        const links = (await (await fetch(url)).text()).match(/\/games\/[^"]*/g);
        assert.equal(links[0], "/games/bees");
    }));

test("in Where We Came In, the other teller is listed only once he is seen or heard", () =>
    whileServing([path.join(sourceDir, "games/regal")], scratch(), async (url) => {
        const { play, in_view: scope } = await start(url, "regal");
        const listed = async () => {
            const page = await (await fetch(`${url}plays/${play}`)).text();
            return page.match(/In view.*?<\/section>/s)[0];
        };
        assert(scope.includes("lionel"));
        assert.doesNotMatch(await listed(), /Lionel/);

        const body = JSON.stringify({ command: "ring phone. switch. answer phone. switch" });
        await (await fetch(`${url}api/plays/${play}/turns`, { method: "POST", body })).text();
        assert.match(await listed(), /Lionel/);
    }));

test("a game is served under the name of its file or folder", async () => {
    const folder = scratch();
    const games = [path.join(folder, "The Café, v2.yaml"), path.join(folder, "inn.v3/")];
    fs.mkdirSync(games[1]);
    fs.copyFileSync(inn, games[0]);
    fs.copyFileSync(inn, `${games[1]}story.yaml`);

    await whileServing([...games, "--base", "if/"], folder, async (url) => {
        const links = (await (await fetch(url)).text()).match(/\/if\/games\/[^"]*/g);
        assert.deepEqual(links.sort(), ["/if/games/inn-v3", "/if/games/the-cafe-v2"]);
    });
});

test("it refuses a foreign Host, a huge body without reading it, and a port that is in use", () =>
    whileServing([inn], scratch(), async (url) => {
        const huge = { method: "POST", headers: { "content-length": 1 << 30 } };
        const second = runServe("--port", new URL(url).port);

        assert.equal(await statusOf(url, { headers: { host: "localhost:1234" } }), 200);
        assert.equal(await statusOf(url, { headers: { host: "localhost.example" } }), 421);
        assert.equal(await statusOf(`${url}api/games/browser-inn/plays`, huge), 413);
        assert.equal(second.status, 1);
        assert.match(second.stderr, /already in use.*--port/s);
    }));

test("a faulty game or a wrong call serves nothing", () => {
    assert.equal(runServe("--port", "0", path.join(scratch(), "absent.yaml")).status, 1);
    assert.equal(runServe("--port", "0", inn, inn).status, 2);
    assert.equal(runServe("--port", "65536").status, 2);
    assert.equal(runServe("--base", "/a b").status, 2);
});

function runCgi(variables) {
    const env = { GATEWAY_INTERFACE: "CGI/1.1", REQUEST_METHOD: "GET", ...variables };
    return spawnSync(gateway, { env, encoding: "utf8" });
}

test("lamplight.cgi needs no more than RFC 3875 promises, and notices HTTPS", () => {
    const site = scratch();
    spawnSync(lamplight, ["publish", inn, "--data", site, "--slug", "inn"]);
    const settings = { LAMPLIGHT_DATA: site, LAMPLIGHT_BASE: "/if", HTTPS: "on" };
    const { stdout } = runCgi({ ...settings, SCRIPT_NAME: "/if", PATH_INFO: "/games/inn" });

    assert.match(stdout, /^Status: 200 OK\r\n/);
    assert.match(stdout, /^Set-Cookie: .*; Secure\r$/m);
});

test("lamplight.cgi tells the log, and not the client, which folder is missing", () => {
    const site = path.join(scratch(), "absent");
    const { stdout, stderr, status } = runCgi({ LAMPLIGHT_DATA: site, REQUEST_URI: "/" });

    assert.match(stdout, /^Status: 503 .*LAMPLIGHT_DATA/s);
    assert.deepEqual([stdout.includes(site), stderr.includes(site), status], [false, true, 0]);
});

test("lamplight.cgi, run by hand, says what it is for", () => {
    const { stderr, status } = spawnSync(gateway, { env: {}, encoding: "utf8" });

    assert.equal(status, 2);
    assert.match(stderr, /lamplight serve/);
});

test("lamplight.cgi does not load the built-in server's library", () => {
    assert(fs.readFileSync(lamplight).includes("libmicrohttpd.so"));
    assert(!fs.readFileSync(gateway).includes("libmicrohttpd.so"));
});

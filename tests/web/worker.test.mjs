// A FastCGI worker keeps running while its site is missing, and stops cleanly on SIGTERM.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { buildDir, need, scratch } from "./environment.mjs";
import { makeSite, withServer } from "./servers.mjs";

need("nginx");
const spawnFcgi = need("spawn-fcgi");

test("a missing site is 503 until it is there, with no restart", () => {
    const site = makeSite({ cloak: "games/cloak" });
    fs.renameSync(site.folder, `${site.folder}.away`);

    return withServer("nginx", site, {}, async (server) => {
        for (const address of ["/", "/api/plays/any"]) {
            const answer = await fetch(server.url + address);
            assert.equal(answer.status, 503);
            assert.match(await answer.text(), /LAMPLIGHT_DATA/);
        }
        fs.renameSync(`${site.folder}.away`, site.folder);
        assert.match(await (await fetch(`${server.url}/`)).text(), /Cloak of Darkness/);
    });
});

/** One FastCGI request with these short variables and no body. Returns the records that came back. */
async function ask(socket, variables) {
    const [BEGIN, PARAMS, STDIN] = [1, 4, 5];
    const record = (type, bytes = []) => [1, type, 0, 1, 0, bytes.length, 0, 0, ...bytes];
    const pair = ([name, value]) => [name.length, value.length, ...Buffer.from(name + value)];
    const records = [
        record(BEGIN, [0, 1, 0, 0, 0, 0, 0, 0]),
        ...Object.entries(variables).map((variable) => record(PARAMS, pair(variable))),
        record(PARAMS),
        record(STDIN),
    ];
    for (let tries = 0; ; tries++) {
        const connection = net.connect(socket);
        connection.write(Buffer.from(records.flat()));
        try {
            return Buffer.concat(await connection.toArray()).toString();
        } catch (error) {
            // Until the worker is listening.
            if (!["ENOENT", "ECONNREFUSED"].includes(error.code) || tries > 3000) throw error;
            await sleep(20);
        }
    }
}

test("settings may come with each request, and SIGTERM is a clean stop", async (t) => {
    const socket = path.join(scratch(), "socket");
    const command = ["-n", "-s", socket, "--", path.join(buildDir, "lamplight.cgi")];
    const worker = spawn(spawnFcgi, command, { env: {}, stdio: ["ignore", "ignore", "inherit"] });
    const ended = once(worker, "exit");
    t.after(() => worker.kill());

    for (const slug of ["first", "second"]) {
        const { folder } = makeSite({ [slug]: "games/cloak" });
        const request = { REQUEST_METHOD: "GET", REQUEST_URI: "/if/" };
        const page = await ask(socket, { ...request, LAMPLIGHT_DATA: folder, LAMPLIGHT_BASE: "/if" });
        assert.deepEqual(page.match(/\/if\/games\/\w+/g), [`/if/games/${slug}`]);
    }
    worker.kill("SIGTERM");
    assert.deepEqual(await ended, [0, null]);
});

/** Sends SIGTERM to a process while it waits for the site's lock, in the middle of a request. */
async function stopMidRequest(t, child, folder, send) {
    const lock = path.join(folder, "plays.lock");
    const holder = spawn(need("flock"), [lock, "-c", "echo held; read line"]);
    const ended = once(child, "exit");
    t.after(() => [holder.stdin.end(), child.kill("SIGKILL")]);
    await once(holder.stdout, "data");

    const answer = send();
    const files = `/proc/${child.pid}/fd`;
    const inode = (name) => fs.statSync(`${files}/${name}`, { throwIfNoEntry: false })?.ino;
    while (!fs.readdirSync(files).map(inode).includes(fs.statSync(lock).ino)) await sleep(5);
    child.kill("SIGTERM");
    holder.stdin.end();
    assert.match(`${await answer}`, /Status: 201/);
    assert.deepEqual(await ended, [0, null]);
}

const START = { REQUEST_METHOD: "POST", REQUEST_URI: "/api/games/cloak/plays" };

test("on SIGTERM, a worker finishes its current request", (t) => {
    const { folder } = makeSite({ cloak: "games/cloak" });
    const socket = path.join(scratch(), "socket");
    const command = ["-n", "-s", socket, "--", path.join(buildDir, "lamplight.cgi")];
    const worker = spawn(spawnFcgi, command, { env: { LAMPLIGHT_DATA: folder }, stdio: "ignore" });

    return stopMidRequest(t, worker, folder, () => ask(socket, START));
});

test("on SIGTERM, a CGI process finishes its request", (t) => {
    const { folder } = makeSite({ cloak: "games/cloak" });
    const env = { ...START, GATEWAY_INTERFACE: "CGI/1.1", LAMPLIGHT_DATA: folder, CONTENT_LENGTH: 2 };
    const child = spawn(path.join(buildDir, "lamplight.cgi"), { env });

    return stopMidRequest(t, child, folder, () => {
        child.stdin.end("{}");
        return child.stdout.toArray();
    });
});

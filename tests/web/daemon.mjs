// A server process that a test starts, waits for and stops.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { need, scratch } from "./environment.mjs";

const idOfNobody = (flag) => Number(execFileSync("id", [flag, "nobody"]));

// Apache will not serve as root. So that root runs the same tests as anyone else, its servers all
// run as nobody.
export const account = process.getuid() === 0 ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : {};

/** Hands a folder, and all that is in it, to the user who runs the servers. */
export function giveToServers(folder) {
    if (account.uid) execFileSync("chown", ["-R", `${account.uid}:${account.gid}`, folder]);
    return folder;
}

/** The paths of a self-signed certificate for loopback and of its key. */
export function makeCertificate() {
    const folder = scratch();
    const [cert, key] = [`${folder}/cert.pem`, `${folder}/key.pem`];
    const selfSigned = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync(need("openssl"), [...selfSigned.split(" "), "-out", cert, "-keyout", key], { stdio: "pipe" });
    giveToServers(folder);
    return { cert, key };
}

export async function freePort() {
    const probe = net.createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    return port;
}

function accepts(address) {
    return new Promise((resolve) => {
        const socket = net.connect(address, () => {
            socket.destroy();
            resolve(true);
        });
        socket.on("error", () => resolve(false));
    });
}

const running = new Map(); // each child, and the signal that stops it
process.on("exit", () => running.forEach((signal, child) => child.kill(signal)));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const CRASH = /Sanitizer|runtime error:|Assertion .* failed|exit signal|unexpected signal/;

/**
 * Starts a server, and waits until `address` (as for net.connect) accepts connections and its log
 * matches `ready`. The log has all that it and its children print. stop() fails if the log shows a
 * crash or a sanitizer's report.
 */
export async function startDaemon([program, ...args], address, env = {}, { ready = /^/, stopSignal = "SIGTERM" } = {}) {
    const folder = scratch();
    const logFile = path.join(folder, "log");
    const output = fs.openSync(logFile, "a");
    const child = spawn(program, args, {
        ...account,
        cwd: giveToServers(folder),
        env: { ...process.env, ...env },
        stdio: ["ignore", output, output],
        detached: true, // Apache, when it stops, signals its whole process group
    });
    fs.closeSync(output);
    running.set(child, stopSignal);
    const ended = once(child, "exit").finally(() => running.delete(child));
    const log = () => fs.readFileSync(logFile, "utf8");

    for (let tries = 0; !ready.test(log()) || !(await accepts(address)); tries++) {
        assert(running.has(child) && tries < 3000, `${program} did not start:\n${log()}`);
        await sleep(20);
    }
    let stopped = false;
    async function stopBy(signal) {
        const survived = running.has(child) || stopped;
        stopped = true;
        child.kill(signal);
        await ended;
        assert(survived && !CRASH.test(log()), `${program} went wrong (${child.exitCode ?? child.signalCode}):\n${log()}`);
    }
    return {
        pid: child.pid,
        log,
        stopBy,
        stop: () => stopBy(stopSignal),
        /** Lets the tests end while it runs. It is then stopped with them. */
        unref: () => child.unref(),
    };
}

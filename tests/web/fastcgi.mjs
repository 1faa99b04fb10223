// Runs a FastCGI worker with no web server in front, and a client for it, for tests that kill the
// worker or break its site.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import readline from "node:readline";

import { account, giveToServers } from "./daemon.mjs";
import { need, scratch } from "./environment.mjs";
import { bin } from "./servers.mjs";

const [BEGIN, END, PARAMS, STDIN, STDOUT] = [1, 3, 4, 5, 6];

function record(type, content = "") {
    const bytes = Buffer.from(content);
    return [Buffer.from([1, type, 0, 1, bytes.length >> 8, bytes.length & 255, 0, 0]), bytes];
}

/** Names and values must be ASCII, and shorter than 128 bytes. */
function encode(variables, body) {
    const pair = ([name, value]) => String.fromCharCode(name.length, value.length) + name + value;
    return Buffer.concat([
        ...record(BEGIN, [0, 1, 0, 0, 0, 0, 0, 0]),
        ...record(PARAMS, Object.entries(variables).map(pair).join("")),
        ...record(PARAMS),
        ...(body ? record(STDIN, body) : []),
        ...record(STDIN),
    ]);
}

/** Parses a response. Returns null if it is incomplete. */
function decode(bytes) {
    const parts = [];
    for (let at = 0; at + 8 <= bytes.length; ) {
        const [type, size] = [bytes[at + 1], bytes.readUInt16BE(at + 4)];
        if (type === STDOUT) parts.push(bytes.subarray(at + 8, at + 8 + size));
        if (type === END) {
            const [, status, text] = `${Buffer.concat(parts)}`.match(/^Status: (\d+).*?\r\n\r\n(.*)/s);
            return { status: Number(status), text, json: text[0] === "{" && JSON.parse(text) };
        }
        at += 8 + size + bytes[at + 6];
    }
    return null;
}

// As systemd does, this keeps the socket open and starts another worker when one is killed.
const SUPERVISOR = `exec 3<&0
    trap 'kill $!; wait $!; exit $?' TERM
    while :; do
        "$0" <&3 &
        echo $!
        wait $! 2>/dev/null
        ended=$?
        [ $ended = 137 ] || exit $ended
    done`;

export class Worker {
    log = "";

    static async start(site, program = path.join(bin, "lamplight.cgi")) {
        const worker = new Worker();
        const cwd = giveToServers(scratch());
        const command = ["/bin/sh", "-c", SUPERVISOR, program];
        const env = { ...process.env, LAMPLIGHT_DATA: site.folder, LAMPLIGHT_RATE_LIMIT: "off" };

        worker.socket = path.join(cwd, "socket");
        const args = ["-n", "-s", worker.socket, "--", ...command];
        const supervisor = spawn(need("spawn-fcgi"), args, { ...account, cwd, env });
        supervisor.stderr.on("data", (text) => (worker.log += text));
        worker.supervisor = supervisor;
        worker.ended = once(supervisor, "close");
        worker.pids = readline.createInterface(supervisor.stdout)[Symbol.asyncIterator]();
        await worker.#awaitNext();
        return worker;
    }

    async #awaitNext() {
        this.pid = Number((await this.pids.next()).value);
        assert(this.pid, `no worker started:\n${this.log.slice(-4000)}`);
    }

    /** Kills the worker, and returns once another has been started in its place. */
    kill() {
        process.kill(this.pid, "SIGKILL");
        return this.#awaitNext();
    }

    /** Stops the worker, and fails if it had crashed. */
    async stop() {
        await this.ask("GET", "/nowhere");
        this.supervisor.kill();
        assert.deepEqual(await this.ended, [0, null], this.log.slice(-4000));
        assert.doesNotMatch(this.log, /Sanitizer|runtime error:/);
    }

    /** Null if the worker took the request and died. */
    ask(method, uri, body = "") {
        const variables = { REQUEST_METHOD: method, REQUEST_URI: uri, CONTENT_LENGTH: `${body.length}` };
        return new Promise((resolve, reject) => {
            const chunks = [];
            const connection = net.connect(this.socket);
            connection.on("data", (chunk) => chunks.push(chunk));
            connection.on("error", (error) => error.syscall === "connect" && reject(error));
            connection.on("close", () => resolve(decode(Buffer.concat(chunks))));
            connection.write(encode(variables, body));
        });
    }

    start() {
        return this.ask("POST", "/api/games/tally/plays");
    }

    send(play, command, step) {
        return this.ask("POST", `/api/plays/${play}/turns`, JSON.stringify({ command, step }));
    }
}

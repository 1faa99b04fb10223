// A thread for abuse.mjs. It plays at a steady pace from an address of its own, and posts "ready"
// and then the milliseconds that each turn took. A slow answer does not put off the next turn, and a
// turn that fails takes for ever.
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";

const { origin, game, tour, seconds } = workerData;
const PLAYS = 50;
const TURNS_A_SECOND = 200;
const agent = new http.Agent({ keepAlive: true, localAddress: "127.0.0.2" });

/** Gives the answer's text, or null. As a browser does, it tries again if an idle connection closes. */
function post(path, body) {
    return new Promise((resolve) => {
        const sent = http.request(`${origin}/api${path}`, { method: "POST", agent, timeout: 30_000 }, (answer) =>
            answer.toArray().then(
                (chunks) => resolve(answer.statusCode < 300 ? `${Buffer.concat(chunks)}` : null),
                () => resolve(null),
            ),
        );
        sent.on("timeout", () => sent.destroy(new Error("no answer")));
        sent.on("error", ({ code }) => resolve(sent.reusedSocket && code === "ECONNRESET" ? post(path, body) : null));
        sent.end(body);
    });
}

const plays = [];
while (plays.length < PLAYS) plays.push(JSON.parse(await post(`/games/${game}/plays`)).play);

async function timeTurn(count) {
    const body = JSON.stringify({ command: tour[Math.floor(count / PLAYS) % tour.length] });
    const began = performance.now();
    return (await post(`/plays/${plays[count % PLAYS]}/turns`, body)) ? performance.now() - began : Infinity;
}

let count = 0;
while (count < PLAYS * tour.length) await timeTurn(count++); // to warm the workers and this thread
parentPort.postMessage("ready");

const turns = [];
for (const start = performance.now(); turns.length < seconds * TURNS_A_SECOND; turns.push(timeTurn(count++)))
    await sleep(Math.max(0, start + (turns.length * 1000) / TURNS_A_SECOND - performance.now()));
parentPort.postMessage(await Promise.all(turns));
agent.destroy();

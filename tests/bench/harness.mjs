// Helpers for the benchmarks of a hosted site: they start nginx and workers, and load them with
// wrk. Each load lasts BENCH_SECONDS, which is 10 by default.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { freePort, giveToServers, startDaemon } from "../web/daemon.mjs";
import { buildDir, need, scratch, sourceDir } from "../web/environment.mjs";
import { makeSite } from "../web/servers.mjs";

export const SECONDS = Number(process.env.BENCH_SECONDS ?? 10);
export const PLAYS = 1000;
export const WORKERS = 4; // as deploy/systemd starts
export const TOUR = ["take lantern", "down", "put lantern in crate", "take lantern", "up", "drop lantern"];

export const here = (name) => path.join(sourceDir, "tests/bench", name);
const folder = scratch();
export const inFolder = (name) => path.join(folder, name);
export const run = (program, args, options) =>
    execFileSync(program, args, { cwd: folder, encoding: "utf8", ...options });
export const times = (ratio) => `${ratio.toFixed(2)}x`;

// Copies, because the servers' user may not be allowed into the build folder.
for (const name of ["lamplight", "lamplight.cgi", "tests/bench/baselines", "tests/bench/stopwatch"])
    fs.copyFileSync(path.join(buildDir, name), inFolder(path.basename(name)));
giveToServers(folder);

/** Starts one nginx for all the benchmarks. It passes /NAME/ to the socket NAME.sock. */
async function startNginx(names) {
    const port = await freePort();
    const locations = names.map(
        (name) => `location /${name}/ {
            include /etc/nginx/fastcgi_params;
            fastcgi_pass unix:${folder}/${name}.sock;
        }`,
    );
    const uses = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"];
    fs.writeFileSync(
        inFolder("nginx.conf"),
        `daemon off; pid ${folder}/pid; error_log stderr; events {}
        http {
            access_log off;
            ${uses.map((use) => `${use}_temp_path ${folder}/${use};`).join("\n")}
            server { listen 127.0.0.1:${port}; ${locations.join("\n")} }
        }`,
    );
    const command = [need("nginx"), "-e", "stderr", "-c", inFolder("nginx.conf")];
    const daemon = await startDaemon(command, { host: "127.0.0.1", port });
    return { url: `http://127.0.0.1:${port}`, stop: daemon.stop };
}

/** Starts FastCGI workers on the socket NAME.sock. They log to a file, as a host's would. */
export function startWorkers(name, count, command, env = {}) {
    const pids = inFolder(`${name}.pids`);
    const log = fs.openSync(inFolder(`${name}.log`), "a");
    const user = process.getuid() === 0 ? ["-u", "nobody"] : [];
    const args = ["-s", `${name}.sock`, "-M", "0666", "-F", `${count}`, "-P", pids, "-d", folder];
    const spawner = ["-c", 'exec "$@" 2>>"$0"', inFolder(`${name}.log`), ...command];
    giveToServers(folder);
    run(need("spawn-fcgi"), [...args, ...user, "--", "/bin/sh", ...spawner], {
        env: { ...process.env, ...env },
        stdio: ["ignore", log, log],
    });
    const ids = fs.readFileSync(pids, "utf8").trim().split("\n").map(Number);
    const stop = () => {
        process.off("exit", stop);
        ids.forEach((id) => process.kill(id));
    };
    process.on("exit", stop);
    return { ids, stop };
}

const walkthrough = fs.readFileSync(path.join(sourceDir, "tests/stories/bees.test"), "utf8").split("* best-ending")[0];

/** Each game's tour is a list of commands that can be repeated for ever. */
export const GAMES = {
    cellar: { story: here("cellar.yaml"), tour: TOUR },
    bees: { story: "games/bees", tour: [...walkthrough.matchAll(/^> (.*)/gm)].map((it) => it[1]).concat("restart") },
};

/** Serves a new site at /NAME/, and starts its plays. `postgres` is a server to keep it on. */
export async function startLamplight(nginx, name, { game = "cellar", workers = WORKERS, plays = PLAYS, postgres, env } = {}) {
    const site = makeSite({ [game]: GAMES[game].story }, postgres);
    const settings = { LAMPLIGHT_DATA: site.folder, LAMPLIGHT_BASE: `/${name}`, LAMPLIGHT_RATE_LIMIT: "off", ...env };
    const pool = startWorkers(name, workers, [inFolder("lamplight.cgi")], settings);
    const ids = [];
    while (ids.length < plays) {
        const answer = await fetch(`${nginx.url}/${name}/api/games/${game}/plays`, { method: "POST" });
        ids.push((await answer.json()).play);
    }
    return { site, pool, ids };
}

export function load(nginx, paths, tour, ...script) {
    fs.writeFileSync(inFolder("paths"), paths.join("\n"));
    fs.writeFileSync(inFolder("tour"), tour.join("\n"));
    run("sync"); // or the load would share the disk with files that were written before it
    const options = ["-t1", "-c16", `-d${SECONDS}`, "--timeout", "10s", "-s", here("load.lua")];
    const printed = run(need("wrk"), [...options, nginx.url, "--", "paths", "tour", ...script]);
    const result = JSON.parse(printed.trim().split("\n").at(-1));
    assert.equal(result.errors, 0, printed);
    return { ...result, rate: result.requests / result.seconds };
}

/** How a turn is sent by each route: a play's path, a Content-Type, a pattern for the body, a cookie. */
export const ROUTES = {
    api: async () => [(id) => `/api/plays/${id}/turns`, "application/json", '{"command": "COMMAND", "step": STEP}'],
    async page(url, someId) {
        const page = await fetch(`${url}/plays/${someId}`);
        const [, csrf] = (await page.text()).match(/name="csrf" value="(\w+)"/);
        const cookie = `${page.headers.get("set-cookie").split(";")[0]}; lamplight_taught=1`;
        const body = `csrf=${csrf}&step=STEP&since=STEP&command=COMMAND`;
        return [(id) => `/plays/${id}`, "application/x-www-form-urlencoded", body, cookie];
    },
};

/** Measures a new site under full load, on one of ROUTES. The options are startLamplight()'s. */
export async function loadLamplight(nginx, route, options = {}) {
    const { site, pool, ids } = await startLamplight(nginx, route, options);
    const [pathOf, ...script] = await ROUTES[route](`${nginx.url}/${route}`, ids[0]);
    const paths = ids.map((id) => `/${route}${pathOf(id)}`);
    const result = load(nginx, paths, GAMES[options.game ?? "cellar"].tour, ...script);
    pool.stop();

    // Check that every response stored a turn; and in the cellar game, that the turn was a move.
    const stored = options.game ? "step > 0" : "moved = 1 AND outcome = 'done'";
    assert(Number(site.sql(`SELECT count(*) FROM turn WHERE ${stored}`)) >= result.requests);
    return { ...result, site };
}

export function stopwatch(rounds, first, second, env = {}) {
    const stdio = ["ignore", "pipe", fs.openSync(inFolder("stopwatch.log"), "a")];
    const printed = run("./stopwatch", [`${rounds}`, ...first, "--", ...second], { env, stdio });
    return printed.trim().split("\n").map((line) => line.split(" ").map(Number));
}

/** A story of this many rooms in a ring, with two things in each. */
export function corridor(count) {
    const each = (line) => Array.from({ length: count }, (_, i) => line(i)).join("");
    const room = (i) => `r${(i + count) % count}`;
    return `story: {title: Corridor, start: r0}\nrooms:\n${each(
        (i) => `  r${i}: {description: Bare walls., exits: {east: ${room(i + 1)}, west: ${room(i - 1)}}}\n`,
    )}things:\n${each((i) => `  a${i}: {name: red ball, location: r${i}, is: [portable]}
  b${i}: {name: blue box, location: r${i}, is: [container]}\n`)}`;
}

/** The names of the parts that the command line names, or else of all. */
export function chosenParts(parts) {
    const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
    for (const name of names) assert(name in parts, `the parts are ${Object.keys(parts).join(", ")}`);
    return names;
}

/** Runs the chosen parts behind one nginx with these locations. */
export async function runParts(parts, locations) {
    const nginx = await startNginx(locations);
    console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores`);
    for (const name of chosenParts(parts)) await parts[name](nginx);
    await nginx.stop();
}

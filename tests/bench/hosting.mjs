// Measures hosted Lamplight against the "peer": dfrotz, restoring and saving on each request.
// Usage: node hosting.mjs [PART...], with the parts listed at the end.
import assert from "node:assert/strict";
import fs from "node:fs";

import { need } from "../web/environment.mjs";
import { makeSite } from "../web/servers.mjs";
import { record } from "./goals.mjs";
import { corridor, GAMES, here, inFolder, load, loadLamplight, PLAYS, run, runParts, startLamplight, startWorkers, stopwatch, times, TOUR, WORKERS } from "./harness.mjs";
import { measureReports } from "./reports.mjs";

process.env.PATH += ":/usr/games";
run(need("inform6"), ["+include_path=/usr/share/inform6/library", here("cellar.inf"), "cellar.z5"]);

async function loadBaseline(nginx, name, ...args) {
    const pool = startWorkers(name, WORKERS, [inFolder("baselines"), name, ...args]);
    const paths = Array.from({ length: PLAYS }, (_, play) => `/${name}/${play}`);
    for (const each of paths) await (await fetch(nginx.url + each, { method: "POST", body: "wait" })).text();
    const result = load(nginx, paths, TOUR, "text/plain", "COMMAND");
    pool.stop();
    return result;
}

async function throughput(nginx) {
    const results = {
        "The peer": await loadBaseline(nginx, "peer", need("dfrotz"), "cellar.z5"),
        "Lamplight's API": await loadLamplight(nginx, "api"),
        "Lamplight's page": await loadLamplight(nginx, "page"),
        "The floor": await loadBaseline(nginx, "floor", "floor.db"),
    };
    const peer = results["The peer"];
    for (const [name, { rate, p99 }] of Object.entries(results))
        console.log(
            `${name}: ${rate.toFixed(0)} turns a second, ${times(rate / peer.rate)};`,
            `p99 ${p99.toFixed(1)} ms, ${times(p99 / peer.p99)}`,
        );

    const [api, page] = [results["Lamplight's API"], results["Lamplight's page"]];
    record("api", api.rate / peer.rate);
    record("page", page.rate / peer.rate);
    record("p99", Math.max(api.p99, page.p99) / peer.p99);
}

/** Does without syncs, which take time and no memory. */
async function memory(nginx) {
    const { pool, ids } = await startLamplight(nginx, "memory", { workers: 1, plays: 10_000, env: { LAMPLIGHT_DURABLE: "off" } });
    const seen = [];
    for (let round = 0; round < 10; round++) {
        const body = JSON.stringify({ command: TOUR[round % TOUR.length] });
        const waiting = [...ids];
        const client = async () => {
            for (let id; (id = waiting.pop()); ) {
                const url = `${nginx.url}/memory/api/plays/${id}/turns`;
                assert.equal((await (await fetch(url, { method: "POST", body })).json()).outcome, "done");
            }
        };
        await Promise.all([client(), client(), client(), client()]);
        const [, kB] = fs.readFileSync(`/proc/${pool.ids[0]}/status`, "utf8").match(/VmRSS:\s*(\d+)/);
        seen.push((kB / 1024).toFixed(1));
    }
    pool.stop();
    console.log(`A worker's MB after each 10,000 turns, over 10,000 plays: ${seen.join(", ")}`);
}

function cgi() {
    const site = makeSite({ cellar: here("cellar.yaml") });
    const env = { GATEWAY_INTERFACE: "CGI/1.1", REQUEST_METHOD: "POST", LAMPLIGHT_DATA: site.folder };
    const started = run("./lamplight.cgi", [], {
        env: { ...env, REQUEST_URI: "/api/games/cellar/plays", LAMPLIGHT_LOG: "off" },
    });
    const { play } = JSON.parse(started.split("\r\n\r\n")[1]);
    const inputs = (kind, text) =>
        TOUR.map((command, i) => {
            fs.writeFileSync(inFolder(`${kind}${i}`), text(command));
            return `${kind}${i}`;
        }).join(",");
    const ours = inputs("json", (command) => JSON.stringify({ command }).padEnd(50));
    const theirs = inputs("lines", (command) => `${command}\nsave\ncgi.qzl\ny\nquit\ny\n`);
    run(need("dfrotz"), ["-qm", "cellar.z5"], { input: "save\ncgi.qzl\nquit\ny\n" });

    const [[turn], [peer]] = stopwatch(
        1200,
        [ours, "./lamplight.cgi"],
        [`${theirs}:cgi.qzl`, need("dfrotz"), "-qm", "-L", "cgi.qzl", "cellar.z5"],
        { ...env, REQUEST_URI: `/api/plays/${play}/turns`, CONTENT_LENGTH: "50" },
    );
    assert.equal(site.sql("SELECT count(*) FROM turn WHERE moved AND outcome = 'done'"), "1200");
    console.log(`A CGI turn, against a run of dfrotz and a sync of its save: ${turn} ms against ${peer} ms, ${times(turn / peer)}`);
    record("cgi", turn / peer);
}

function build() {
    const building = (count) => {
        fs.writeFileSync(inFolder(`${count}.yaml`), corridor(count));
        return ["/dev/null", "./lamplight", "build", `${count}.yaml`, "-o", `${count}.db`];
    };
    const [[time, kB], [moreTime, moreKB]] = stopwatch(3, building(10_000), building(100_000));
    console.log(
        `Building 100,000 rooms, against 10,000: ${(moreTime / 1000).toFixed(2)} s, ${times(moreTime / time)};`,
        `${(moreKB / 1024).toFixed(0)} MB, ${times(moreKB / kB)}`,
    );
}

/** Measures the worker's processor time, because this client's own overhead would swamp it. */
async function flagship(nginx) {
    const { site, pool } = await startLamplight(nginx, "bees", { game: "bees", workers: 1, plays: 0 });
    const commands = GAMES.bees.tour.slice(0, -1);
    const post = async (address, body) =>
        (await fetch(`${nginx.url}/bees/api${address}`, { method: "POST", body })).json();
    const size = () => site.sql("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
    const nanoseconds = () => fs.readFileSync(`/proc/${pool.ids[0]}/schedstat`, "utf8").split(" ")[0];

    const before = size();
    let turns = 0;
    for (let i = 0; i < 100; i++, turns += commands.length + 1) {
        const { play } = await post("/games/bees/plays");
        for (const command of commands) await post(`/plays/${play}/turns`, JSON.stringify({ command }));
    }
    console.log(
        `The flagship, over ${turns} turns of its walkthrough: ${(nanoseconds() / turns / 1000).toFixed(0)} us`,
        `and ${((size() - before) / turns).toFixed(0)} bytes a turn`,
    );
    record("bytes", (size() - before) / turns);
    pool.stop();
}

async function reports() {
    const { upToDate, withNewTurns, newTurns, sites } = await measureReports();
    console.log(
        `A report at 200,000 plays, against 20,000: ${sites[1].upToDate.toFixed(1)} ms, ${times(upToDate)};`,
        `with ${newTurns} new turns, ${sites[1].withNewTurns.toFixed(1)} ms, ${times(withNewTurns)}`,
    );
    record("reports", Math.max(upToDate, withNewTurns));
}

await runParts({ throughput, memory, cgi, build, flagship, reports }, ["peer", "api", "page", "floor", "memory", "bees"]);

// `make install` gives programs that work from anywhere, with no file of the checkout beside them.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";

import { freePort, giveToServers, startDaemon } from "./daemon.mjs";
import { Play, tags, Visitor } from "./http/clients.mjs";
import { buildDir, scratch, sourceDir } from "./environment.mjs";

const prefix = scratch();
const elsewhere = scratch();

function run(program, args, { env, input } = {}) {
    const options = { cwd: elsewhere, env: { ...process.env, ...env }, input, encoding: "utf8" };
    return execFileSync(program, args, options);
}

const install = ["-C", buildDir, "install", `prefix=${prefix}`];
run(process.env.MAKE ?? "make", install, { env: { MAKEFLAGS: "" } });
giveToServers(prefix);

fs.writeFileSync(
    `${elsewhere}/shed.yaml`,
    `story: {title: The Shed, author: Anonymous, start: shed}
rooms: {shed: {name: Shed}}
things: {lamp: {name: lamp, location: shed, is: [portable]}}
`,
);

test("lamplight plays a story with the standard library", () => {
    const input = "take lamp\n";
    const turns = run(`${prefix}/bin/lamplight`, ["play", "shed.yaml", "--json"], { input });

    assert.deepEqual(JSON.parse(turns.trim().split("\n").at(-1)).inventory, ["lamp"]);
});

test("lamplight.cgi serves what lamplight published", () => {
    run(`${prefix}/bin/lamplight`, ["publish", "shed.yaml", "--data", "site", "--slug", "shed"]);
    const env = {
        GATEWAY_INTERFACE: "CGI/1.1",
        REQUEST_METHOD: "GET",
        REQUEST_URI: "/games/shed",
        LAMPLIGHT_DATA: `${elsewhere}/site`,
    };

    assert.match(run(`${prefix}/bin/lamplight.cgi`, [], { env }), /<title>The Shed/);
});

test("lamplight serves its bundled game, and its stylesheet", async (t) => {
    const port = await freePort();
    const command = [`${prefix}/bin/lamplight`, "serve", "--port", `${port}`, "--data", "site"];
    const daemon = await startDaemon(command, { host: "127.0.0.1", port });
    t.after(daemon.stop);
    const server = { origin: `http://127.0.0.1:${port}`, base: "" };
    const visitor = new Visitor(server);
    const style = tags(await visitor.open("/"), "link").find((link) => link.rel === "stylesheet");

    assert.match(await visitor.follow(style.href), /font-family|font:/);
    assert.equal((await (await Play.start(server)).type("west")).room, "cloakroom");
});

test("the files that docs/hosting/README.md has a host copy are there", () => {
    const files = fs.readdirSync(`${prefix}/share/lamplight/deploy`);

    for (const name of ["nginx.conf", "apache-fcgid.conf", "lamplight.socket", "lamplight.service"])
        assert(files.includes(name), name);
    const worker = fs.readFileSync(`${prefix}/share/lamplight/deploy/lamplight@.service`, "utf8");
    assert(worker.includes(`ExecStart=${prefix}/bin/lamplight.cgi\n`));
});

const manual = (page) => fs.readFileSync(`${prefix}/share/man/${page}`, "utf8").replaceAll("\\-", "-");

test("lamplight(1) has every command, each with its options", () => {
    const help = (...words) => run(`${prefix}/bin/lamplight`, [...words, "--help"]);
    const commands = help().match(/(?<=^ {2})[a-z-]+/gm);
    const sections = manual("man1/lamplight.1").split("\n.SS ").slice(1);

    assert.deepEqual(sections.map((section) => section.split("\n")[0]), commands);
    for (const [i, command] of commands.entries())
        for (const option of help(command).match(/(?<=^ {2})-(?!-help)\S+( [A-Z/]{2}\S*| N\b)?/gm) ?? [])
            assert(sections[i].includes(`.TP\n.B ${option}\n`), `${command} ${option}`);
});

test("lamplight.cgi(8) has every setting that the program reads", () => {
    const source = fs.readFileSync(`${sourceDir}/src/main/cgi.c`, "utf8");

    for (const name of source.match(/(?<=")LAMPLIGHT_\w+/g))
        assert(manual("man8/lamplight.cgi.8").includes(`.B ${name}\n`), name);
});

const SYSTEMD_ANALYZE = "/usr/bin/systemd-analyze";

test("systemd takes every line of the units, and of the guide's edit", { skip: !fs.existsSync(SYSTEMD_ANALYZE) }, () => {
    const units = scratch();
    const guide = fs.readFileSync(`${sourceDir}/docs/hosting/README.md`, "utf8");
    const [, edit] = guide.match(/```ini\n([^`]*ReadWritePaths[^`]*)```/);

    fs.cpSync(`${prefix}/share/lamplight/deploy`, units, { recursive: true });
    fs.mkdirSync(`${units}/lamplight@.service.d`);
    fs.writeFileSync(`${units}/lamplight@.service.d/override.conf`, edit);
    fs.copyFileSync(`${sourceDir}/deploy/systemd/postgresql.conf`, `${units}/lamplight@.service.d/postgresql.conf`);

    const names = ["lamplight.socket", "lamplight.service", "lamplight@1.service"];
    const verify = (level) =>
        spawnSync(SYSTEMD_ANALYZE, ["verify", "--man=no", ...names], {
            env: { ...process.env, SYSTEMD_UNIT_PATH: `${units}:`, SYSTEMD_LOG_LEVEL: level },
            encoding: "utf8",
        });

    // A key that is unknown, or is in the wrong section, is only a warning.
    const { status, stderr } = verify("info");
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /lamplight/);

    const { stdout } = verify("debug");
    for (const setting of ["Restart: always", "ProtectSystem: strict", "ReadWritePaths: /srv/games", "Environment: LAMPLIGHT_DATA=/srv/games"])
        assert(stdout.includes(setting), setting);
    assert.match(fs.readFileSync(`${units}/lamplight@.service`, "utf8").split("[Service]")[0], /^StartLimitIntervalSec=0$/m);
});

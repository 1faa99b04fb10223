// Lamplight behind each of its front ends, on loopback, set up by the files in deploy/.
//
//     const site = makeSite({ cloak: "games/cloak" });
//     const server = await startServer("built-in", site, { base: "/if" });
//     await fetch(`${server.url}/games/cloak`);
//     await server.stop();
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { freePort, giveToServers, startDaemon } from "./daemon.mjs";
import { buildDir, missing, need, scratch, sourceDir } from "./environment.mjs";
import { startPostgres } from "./postgres.mjs";

const APACHE_MODULES = process.env.APACHE_MODULES ?? "/usr/lib/apache2/modules";

// Copies, because the servers' user may not be allowed into the build folder.
export const bin = scratch();
for (const name of ["lamplight", "lamplight.cgi"])
    fs.copyFileSync(path.join(buildDir, name), path.join(bin, name));
giveToServers(bin);

let postgres;

/** From now on, each site that is made has a database of its own on one PostgreSQL server. */
export async function keepSitesOnPostgres(settings) {
    postgres = await startPostgres(settings);
    postgres.unref();
    return postgres;
}

/** Makes a site folder whose plays.url points to this PostgreSQL database. */
export function folderFor(url) {
    const folder = path.join(giveToServers(scratch()), "site");
    fs.mkdirSync(folder);
    fs.writeFileSync(path.join(folder, "plays.url"), `${url}\n`);
    return giveToServers(folder);
}

/**
 * Makes a site with these games, given as { slug: story }. A story's path may be relative to the
 * source tree. With a PostgreSQL server, the site is kept there, at `url`. The site's sql() queries
 * its database directly.
 */
export function makeSite(games, server = postgres) {
    const url = server?.newDatabase();
    const folder = url ? folderFor(url) : path.join(giveToServers(scratch()), "site");
    const sql = (text) => (url ? server.sql(url, text) : sqliteIn(folder, text));
    const publish = (slug, story) => {
        const args = ["publish", path.resolve(sourceDir, story), "--data", folder, "--slug", slug];
        execFileSync(path.join(bin, "lamplight"), args);
        giveToServers(folder);
    };
    for (const [slug, story] of Object.entries(games)) publish(slug, story);
    return { folder, url, publish, sql };
}

export function sqliteIn(folder, text) {
    const args = ["-cmd", ".timeout 5000", path.join(folder, "plays.db"), text];
    return execFileSync(need("sqlite3"), args, { encoding: "utf8" }).trim();
}

/** The text of a file in deploy/, with the edits that a host would make. Each edit must match. */
function deployed(name, changes) {
    let text = fs.readFileSync(path.join(sourceDir, "deploy", name), "utf8");
    text = text.replace(/^\s*#.*\n/gm, "");
    for (const [from, to] of Object.entries(changes)) {
        assert(text.includes(from), `deploy/${name} has no "${from}"`);
        text = text.replaceAll(from, to);
    }
    return text;
}

function write(folder, name, text) {
    fs.writeFileSync(path.join(folder, name), text);
    return path.join(folder, name);
}

const loopback = (port) => ({ host: "127.0.0.1", port });

function builtIn({ site, port, base }) {
    const options = ["--data", site.folder, "--port", `${port}`, ...(base ? ["--base", base] : [])];
    return startDaemon([path.join(bin, "lamplight"), "serve", ...options], loopback(port));
}

const SEVERAL = `exec 3<&0; trap 'kill $ids; wait' TERM
    for _ in $(seq "$1"); do "$0" <&3 3<&- & ids="$ids $!"; done; wait`;

/** The systemd workers, by default one, with spawn-fcgi to hand them a socket as systemd would. */
function worker({ site, base, workers, socket, address = { path: socket } }) {
    const unit = deployed("systemd/lamplight@.service", {
        "/usr/local/bin": bin,
        "/var/lib/lamplight": site.folder,
        "LAMPLIGHT_BASE=": `LAMPLIGHT_BASE=${base}`,
    });
    const settings = [...unit.matchAll(/^Environment=(\w+)=(.*)$/gm)].map((line) => line.slice(1));
    const [, program] = unit.match(/^ExecStart=(.*)$/m);
    const listen = socket ? ["-s", socket] : ["-a", address.host, "-p", `${address.port}`];
    const command = [need("spawn-fcgi"), "-n", ...listen, "--", ...(workers ? ["/bin/sh", "-c", SEVERAL, program, `${workers}`] : [program])];
    return startDaemon(command, address, Object.fromEntries(settings));
}

const [, SOCKET] = deployed("systemd/lamplight.socket", {}).match(/^ListenStream=(.*)$/m);

function nginx(place) {
    const { port, base, socket, tls } = place;
    const secure = tls ? ` ssl; ssl_certificate ${tls.cert}; ssl_certificate_key ${tls.key}` : "";
    const server = deployed("nginx.conf", {
        "listen 80;": `listen 127.0.0.1:${port}${secure};`,
        "location / ": `location ${base}/ `,
        [SOCKET]: socket,
    });
    return nginxWith(place, server);
}

function nginxWith({ folder, port, ipv6 }, server) {
    assert.match(server, /listen \[::\]:80;/);
    server = server.replace("listen [::]:80;", ipv6 ? `listen [::1]:${port};` : "").replace(/syslog:\S+/, "/dev/stderr");
    const temporary = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"];
    const main = `daemon off;
        pid ${folder}/pid;
        error_log stderr;
        events {}
        http {
            access_log /dev/stderr;
            ${temporary.map((use) => `${use}_temp_path ${folder}/${use};`).join("\n")}
            ${server}
        }`;
    const command = [need("nginx"), "-e", "stderr", "-c", write(folder, "nginx.conf", main)];
    return startDaemon(command, loopback(port));
}

function needModule(name) {
    const file = path.join(APACHE_MODULES, `mod_${name}.so`);
    return fs.existsSync(file) ? file : missing(file);
}

/** `globals` stands for what the system's own configuration of the modules would say. */
function apache({ folder, port }, name, changes, modules, globals = "") {
    const load = (module) => `LoadModule ${module}_module ${needModule(module)}`;
    const main = `ServerRoot ${folder}
        ServerName localhost
        Listen 127.0.0.1:${port}
        PidFile pid
        DefaultRuntimeDir ${folder}
        ErrorLog /dev/stderr
        CustomLog /dev/stderr "%r %{Referer}i"
        ${["mpm_event", "authz_core", "alias", "env", ...modules].map(load).join("\n")}
        <Directory />
            Require all denied
        </Directory>
        ${globals}
        ${deployed(name, { "*:80": `*:${port}`, "|/usr/bin/logger -t apache": "/dev/stderr", ...changes })}`;
    const file = write(folder, "apache.conf", main);
    return startDaemon([need("apache2", "httpd"), "-DFOREGROUND", "-f", file], loopback(port));
}

function apacheProxy(place) {
    const changes = { "ProxyPass / ": `ProxyPass ${place.base || "/"} `, [SOCKET]: place.socket };
    return apache(place, "apache-proxy-fcgi.conf", changes, ["proxy", "proxy_fcgi", "buffer"]);
}

/** The changes to a configuration under which Apache starts the program itself. */
const scriptChanges = ({ site, base }) => ({
    "/usr/local/bin": bin,
    "/var/lib/lamplight": site.folder,
    "Alias / ": `Alias ${base || "/"} `,
    'LAMPLIGHT_BASE ""': `LAMPLIGHT_BASE "${base}"`,
});

function apacheFcgid(place) {
    const globals = `FcgidIPCDir ${place.folder}/fcgid
        FcgidProcessTableFile ${place.folder}/fcgid-table`;
    return apache(place, "apache-fcgid.conf", scriptChanges(place), ["fcgid"], globals);
}

function apacheCgi(place) {
    const globals = `ScriptSock ${place.folder}/cgid`;
    return apache(place, "apache-cgi.conf", scriptChanges(place), ["cgid"], globals);
}

/** The module that shared hosts have. It differs from mod_cgid in reading standard error itself. */
function apacheModCgi(place) {
    return apache(place, "apache-cgi.conf", { ...scriptChanges(place), "cgid:error": "cgi:error" }, ["cgi"]);
}

// The processes that make up each kind of server, in the order in which they start.
const KINDS = {
    "built-in": [builtIn],
    nginx: [worker, nginx],
    "apache-proxy-fcgi": [worker, apacheProxy],
    "apache-fcgid": [apacheFcgid],
    "apache-cgi": [apacheCgi],
};

/** Those that deploy/ has a file for, and the built-in one. */
export const SERVER_KINDS = Object.keys(KINDS);
KINDS["apache-mod-cgi"] = [apacheModCgi];

/**
 * Skips the test file at once if any server is missing, so that a later skip cannot hide a failure.
 */
export function needEveryServer() {
    need("spawn-fcgi");
    need("nginx");
    need("apache2", "httpd");
    needModule("fcgid");
}

/**
 * Serves a site. `url` is the origin and the base together, with no slash at its end. Given the
 * files `tls: { cert, key }`, nginx speaks HTTPS. With `ipv6`, it listens on [::1] too.
 */
export async function startServer(kind, site, { base = "", tls, workers, ipv6 } = {}) {
    const folder = giveToServers(scratch());
    const place = { site, base, tls, workers, ipv6, folder, port: await freePort(), socket: `${folder}/socket` };
    const daemons = [];
    for (const start of KINDS[kind]) daemons.push(await start(place));
    return serverOf(place, daemons);
}

/** Starts a worker for each of two folders, as if on two machines, and an nginx that alternates. */
export async function startMachines(sites) {
    const place = { base: "", folder: giveToServers(scratch()), port: await freePort() };
    const changes = { "listen 80;": `listen 127.0.0.1:${place.port};` };
    const machines = [];
    for (const [i, site] of sites.entries()) {
        const address = loopback(await freePort());
        machines.push(await worker({ site, base: "", address }));
        changes[`10.0.0.${11 + i}:9000`] = `${address.host}:${address.port}`;
    }
    const front = await nginxWith(place, deployed("nginx-machines.conf", changes));
    return { machines, server: serverOf(place, [...machines, front]) };
}

function serverOf({ base, tls, port }, daemons) {
    const origin = `${tls ? "https" : "http"}://127.0.0.1:${port}`;
    const log = () => daemons.map((daemon) => daemon.log()).join("");
    return {
        origin,
        base,
        url: origin + base,
        daemons,
        log,
        /** Waits for a line, which a web server may log only after it has answered. */
        async logged(pattern) {
            for (let tries = 0; tries < 500 && !pattern.test(log()); tries++) await sleep(20);
            assert.match(log(), pattern);
        },
        stop: () => Promise.all(daemons.map((daemon) => daemon.stop())),
    };
}

/** Serves a site for as long as work(server) takes. */
export async function withServer(kind, site, options, work) {
    const server = await startServer(kind, site, options);
    try {
        return await work(server);
    } finally {
        await server.stop();
    }
}

// Starts a private PostgreSQL server for a test, on loopback, with password authentication.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { account, freePort, giveToServers, startDaemon } from "./daemon.mjs";
import { buildDir, missing, need, scratch } from "./environment.mjs";

export const DATABASE_PASSWORD = randomBytes(12).toString("hex");

/** Debian keeps the server's programs off the path, in a folder for each version. */
function program(name) {
    const top = "/usr/lib/postgresql";
    const versions = fs.existsSync(top) ? fs.readdirSync(top).sort((a, b) => b - a) : [];
    return need(...versions.map((version) => `${top}/${version}/bin/${name}`), name);
}

// For speed. Without fsync only a power cut loses data, and SCRAM adds 20 ms to each connection.
const FOR_TESTS = { fsync: "off", password_encryption: "md5" };

/** `settings` are as in postgresql.conf. */
export async function startPostgres(settings = FOR_TESTS) {
    if (!/^LIBPQ_LIBS = .*pq/m.test(fs.readFileSync(path.join(buildDir, "Makefile"), "utf8")))
        missing("libpq");
    const folder = scratch();
    const data = path.join(folder, "data");
    const port = await freePort();
    fs.writeFileSync(path.join(folder, "password"), DATABASE_PASSWORD);
    giveToServers(folder);
    const initial = ["-U", "lamplight", "--pwfile=password", "-A", settings.password_encryption ?? "scram-sha-256", "-E", "UTF8"];
    // Use a collation that differs from SQLite's, to catch any statement that relies on the
    // default.
    const collation = ["--locale=C", "--locale-provider=icu", "--icu-locale=en"];
    execFileSync(program("initdb"), [...initial, ...collation, "--no-sync", data], { ...account, cwd: folder });

    const all = { port, listen_addresses: "127.0.0.1", unix_socket_directories: "", ...settings };
    const options = Object.entries(all).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
    const urlOf = (name) => `postgresql://lamplight:${DATABASE_PASSWORD}@127.0.0.1:${port}/${name}`;
    const sql = (url, text) =>
        execFileSync(program("psql"), ["-XAtq", "-v", "ON_ERROR_STOP=1", "-c", text, url], { encoding: "utf8" }).trim();
    let daemon;
    let made = 0;

    const server = {
        port,
        sql,
        psql: program("psql"),
        async start() {
            const command = [program("postgres"), "-D", data, ...options];
            daemon = await startDaemon(command, { host: "127.0.0.1", port }, {}, {
                ready: /ready to accept connections/,
                stopSignal: "SIGQUIT",
            });
        },
        /** SIGINT is an orderly stop, and SIGQUIT is as good as a crash. */
        stop: (signal = "SIGQUIT") => daemon.stopBy(signal),
        unref: () => daemon.unref(),
        /** The connection string of a new, empty database. */
        newDatabase(clauses = "") {
            sql(urlOf("postgres"), `CREATE DATABASE site${++made} ${clauses}`);
            return urlOf(`site${made}`);
        },
    };
    await server.start();
    return server;
}

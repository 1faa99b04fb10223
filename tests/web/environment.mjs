// What the JavaScript tests need from their environment: the source and build folders, other
// programs, and temporary folders.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const sourceDir =
    process.env.LAMPLIGHT_SOURCE ?? fileURLToPath(new URL("../..", import.meta.url));
export const buildDir = process.env.LAMPLIGHT_BUILD ?? path.join(sourceDir, "_build");

/** Exits as skipped; or as failed under ./bootstrap, which should have installed everything. */
export function missing(what) {
    const strict = Boolean(process.env.LAMPLIGHT_NO_SKIP);
    console.error(`${strict ? "FAILED" : "SKIPPED"}: ${what} is missing; see ./bootstrap check`);
    process.exit(strict ? 1 : 77);
}

/** The full path of the first of these programs that is installed. */
export function need(...names) {
    const folders = [...process.env.PATH.split(":"), "/usr/sbin", "/usr/local/sbin"];
    const candidates = names.flatMap((name) => folders.map((folder) => path.resolve(folder, name)));
    return candidates.find((file) => fs.existsSync(file)) ?? missing(names[0]);
}

const scratchFolders = [];
process.on("exit", () => {
    for (const folder of scratchFolders) fs.rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that lasts as long as this process. */
export function scratch() {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "lamplight-"));
    scratchFolders.push(folder);
    return folder;
}

/** Runs lamplight, expects that exit status, and returns all that it printed. */
export async function lamplight(status, ...args) {
    const child = spawn(path.join(buildDir, "lamplight"), args);
    const [out, err, [code]] = await Promise.all([
        child.stdout.toArray(),
        child.stderr.toArray(),
        once(child, "exit"),
    ]);
    const printed = `${Buffer.concat([...out, ...err])}`;
    assert.equal(code, status, printed);
    return printed;
}

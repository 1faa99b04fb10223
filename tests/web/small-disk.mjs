// Small file systems, for tests that fill one. Importing this runs the program again in a mount
// namespace of its own, so import it first.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { need, scratch } from "./environment.mjs";

if (!process.env.LAMPLIGHT_OWN_MOUNTS) {
    const unshare = need("unshare");
    const flags = ["--mount", ...(process.getuid() === 0 ? [] : ["--map-current-user", "--keep-caps"])];

    // No package can give a container the right to mount, so this is a skip even under ./bootstrap.
    if (spawnSync(unshare, [...flags, "mount", "-t", "tmpfs", "tmpfs", scratch()]).status !== 0) {
        console.error("SKIPPED: this user cannot mount a file system in a namespace");
        process.exit(77);
    }
    const env = { ...process.env, LAMPLIGHT_OWN_MOUNTS: "1" };
    const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
    process.exit(spawnSync(unshare, [...flags, ...again], { env, stdio: "inherit" }).status ?? 1);
}

/** Moves the contents of a folder onto a new file system of this size, which is mounted there. */
export function putOnSmallDisk(folder, megabytes) {
    const kept = scratch();
    execFileSync("cp", ["-a", `${folder}/.`, kept]);
    execFileSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", folder]);
    process.prependListener("exit", () => execFileSync("umount", ["--lazy", folder]));
    execFileSync("cp", ["-a", `${kept}/.`, folder]);

    const filler = path.join(folder, "filler");
    const free = () => fs.statfsSync(folder).bavail * fs.statfsSync(folder).bsize;
    return {
        free,
        /** Takes all but this many bytes, as another program might. */
        fill: (left = 0) => fs.appendFileSync(filler, Buffer.alloc(free() - left)),
        clear: () => fs.rmSync(filler),
    };
}

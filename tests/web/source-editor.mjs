// Helpers for tests of the source editor: a client for its routes, and `lamplight serve` on a
// temporary folder.
import fs from "node:fs";
import { dirname, join } from "node:path";

import { freePort, giveToServers, startDaemon } from "./daemon.mjs";
import { expectStatus } from "./http/clients.mjs";
import { buildDir, scratch } from "./environment.mjs";

export const DOT = Buffer.from("R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==", "base64");

/** One author's calls on one game. */
export function editorOf(author, slug) {
    const api = `/api/studio/games/${slug}`;
    const parsed = (answer) => JSON.parse(expectStatus(answer, 200).text);
    const state = async () => parsed(await author.get(`${api}/files`));
    const versionOf = async (path) =>
        (await state()).files.find((file) => file.path === path)?.version ?? "";
    return {
        state,
        versionOf,
        read: (path) => author.get(`${api}/files/read?${new URLSearchParams({ path })}`),
        /** Every file's bytes, by its path. */
        async contents() {
            const files = {};
            for (const { path } of (await state()).files)
                files[path] = (await this.read(path)).bytes;
            return files;
        },
        post: (route, fields) => author.post(`${api}/${route}`, fields),
        async save(path, body, version) {
            version ??= await versionOf(path);
            const query = new URLSearchParams({ csrf: author.csrf, path, version });
            return author.send("POST", `${api}/files/save?${query}`, { body });
        },
        async play(commands, fields) {
            const sent = { commands: commands.join("\n"), ...fields };
            return parsed(await author.post(`${api}/preview`, sent));
        },
    };
}

/** Writes files into a new folder, and runs `lamplight serve` on the stories among them. */
export async function serveFiles(files, stories) {
    const folder = scratch();
    const at = (name) => join(folder, name);
    for (const [name, bytes] of Object.entries(files)) {
        fs.mkdirSync(dirname(at(name)), { recursive: true });
        fs.writeFileSync(at(name), bytes);
    }
    fs.copyFileSync(join(buildDir, "lamplight"), at("lamplight"));
    giveToServers(folder);

    const port = await freePort();
    const origin = `http://127.0.0.1:${port}`;
    const restart = (served, base) => {
        const options = ["--data", at("site"), "--port", `${port}`, "--base", base];
        const command = [at("lamplight"), "serve", ...served.map(at), ...options];
        return startDaemon(command, { host: "127.0.0.1", port });
    };
    const daemon = await restart(stories, "/if");
    return { ...daemon, at, restart, origin, base: "/if", url: `${origin}/if` };
}

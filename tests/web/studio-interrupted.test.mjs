// A build that times out or is killed is not recorded as the story's result, and is tried again.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import { Author, host } from "./author.mjs";
import { freePort, giveToServers, startDaemon } from "./daemon.mjs";
import { expectStatus } from "./http/clients.mjs";
import { buildDir, scratch } from "./environment.mjs";
import { makeSite } from "./servers.mjs";
import { editorOf } from "./source-editor.mjs";

const site = makeSite({ cloak: "games/cloak" });
host(site, "sign-up", "open");
const folder = scratch();
const [program, switchFile] = ["lamplight", "signal"].map((name) => path.join(folder, name));
fs.copyFileSync(path.join(buildDir, "tests/web/kill-compiler"), program);
giveToServers(folder);
const port = await freePort();
const command = [program, "serve", "--data", site.folder, "--port", `${port}`];
const daemon = await startDaemon(command, { host: "127.0.0.1", port }, { LAMPLIGHT_INTERRUPT: switchFile });
after(() => daemon.stop());
const author = await Author.signUp({ origin: `http://127.0.0.1:${port}`, base: "" }, "patient");

/** @param {string} title */
const story = (title) => `story: {title: ${title}, author: A, start: hall}\nrooms: {hall: {description: Bare.}}\n`;

/**
 * Runs `work` while every checker dies of a signal.
 * @param {"SIGALRM" | "SIGKILL"} signal
 * @param {() => Promise<void>} work
 */
async function interrupting(signal, work) {
    fs.writeFileSync(switchFile, `${os.constants.signals[signal]}`);
    await work().finally(() => fs.rmSync(switchFile));
}

for (const [signal, cause] of [["SIGALRM", /did not finish within the limit of 20 seconds/], ["SIGKILL", /was stopped/]]) {
    const slug = signal.toLowerCase();
    const [editor, url] = [editorOf(author, slug), `/studio/games/${slug}`];

    test(`${signal}: the save is kept, nothing stale is released, and the next request builds again`, async () => {
        expectStatus(await author.upload(slug, story("Old")), 200);
        const version = await editor.versionOf("story.yaml");
        await interrupting(signal, async () => {
            const { json } = expectStatus(await editor.save("story.yaml", story("New"), version), 200);
            assert.equal(json.checked, false);
            assert.deepEqual(json.diagnostics.map((each) => each.warning), [true]);
            assert.match(json.diagnostics[0].message, /your files are saved/);
            assert.match(json.diagnostics[0].message, cause);
            for (const tab of ["", "/map"])
                assert.match(expectStatus(await author.get(url + tab), 200).text, /not been checked yet/);
            for (const tab of ["/write", "/reports", "/history", "/source.zip"])
                expectStatus(await author.get(url + tab), 200);
            assert.match(expectStatus(await editor.post("releases", { to: "public" }), 503).json.error, cause);
            expectStatus(await author.get(`/api${url}/download`), 503);
        });
        const state = await editor.state();
        assert.equal(state.checked, true);
        assert.deepEqual(state.diagnostics.filter((each) => !each.warning || !each.file), []);
        assert.match((await author.get(url)).text, /<h1>New<\/h1>/);
    });

    test(`${signal}: an upload, loading the dialogue editor and the map's search all ask for a retry`, async () => {
        const attempts = [
            () => author.get(`/api${url}/dialogue`),
            () => author.get(`${url}/write?room=hall`),
            () => author.upload(slug, story("Newer")),
        ];
        await interrupting(signal, async () => {
            for (const attempt of attempts) {
                const answer = expectStatus(await attempt(), 503);
                assert.match(answer.text, cause);
                assert(answer.headers["retry-after"]);
            }
        });
        assert.equal((await editor.read("story.yaml")).text, story("New"));
        for (const attempt of attempts) assert((await attempt()).status < 400);
    });
}

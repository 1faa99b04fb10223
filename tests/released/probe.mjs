// Reads all that a site holds through its documented routes. A release and today's code must agree.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import path from "node:path";

import { Author, PASSWORD } from "../web/author.mjs";
import { Player } from "../web/forms.mjs";
import { expectStatus, Play, request } from "../web/http/clients.mjs";
import { buildDir } from "../web/environment.mjs";

const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

function stateOf({ step, moves, score, ended, room, inventory, in_view, choices }) {
    return { step, moves, score, ended, room, inventory, in_view, choices };
}

async function probePlay(server, { id, link, commands }) {
    const play = new Play(server, id);
    const visitor = new Player(server);
    const latest = await play.latest();
    const found = {
        latest: { ...stateOf(latest), text: latest.text },
        transcript: await visitor.open(`/plays/${id}/transcript`),
        saves: [...(await visitor.open(`/plays/${id}/timeline`)).matchAll(/aria-label="Restore ([^"]*)"/g)].map((m) => m[1]),
        linkIsKept: (await visitor.sharedLink(play)) === link,
        sharedCommands: [...(await visitor.open(link)).matchAll(/<h2>(.*?)<\/h2>/g)].map((m) => m[1]),
        withheld: /is kept from the author/.test(await visitor.open(`/plays/${id}/share`)),
        states: [],
    };
    for (const command of commands) found.states.push(stateOf(await play.type(command)));
    return found;
}

async function probeDraft(author, slug) {
    const api = async (rest) => expectStatus(await author.get(`/api/studio/games/${slug}/${rest}`), 200);
    const { files, diagnostics } = (await api("files")).json;
    const { ifid, testers, latest, downloads, ...rest } = (await api("releases")).json;
    const found = { ifid, testers, latest, downloads, public: rest.public, files: {} };

    found.hasErrors = diagnostics.some(({ warning }) => !warning);
    for (const file of files)
        found.files[file.path] = hashOf((await api(`files/read?path=${encodeURIComponent(file.path)}`)).bytes);
    found.reportHasNote = /the rope is unfair/.test((await author.get(`/studio/games/${slug}/reports`)).text);
    return found;
}

/** It changes the site, so it is run once. */
export async function probe(server, keys) {
    const author = new Author(server);
    const found = { plays: {}, drafts: {}, pages: {} };

    author.cookies = new Map(keys.authorCookies);
    for (const slug of keys.drafts) found.drafts[slug] = await probeDraft(author, slug);

    const player = new Player(server);
    player.cookies = new Map(keys.playerCookies);
    found.listed = [...(await player.open("/mine")).matchAll(/\/plays\/([\w-]+)\/share/g)].map((m) => m[1]);
    for (const [name, play] of Object.entries(keys.plays)) found.plays[name] = await probePlay(server, play);

    const headers = { authorization: `Bearer ${keys.token}` };
    for (const page of keys.pages) found.pages[page] = (await request(server, "GET", page, { headers })).status;
    found.download = hashOf((await request(server, "GET", "/games/mill/download")).bytes);

    const forms = { "sign-in": { name: "Writer" }, "sign-up": { name: "Invited", invitation: keys.invitation } };
    for (const [form, fields] of Object.entries(forms)) {
        const newcomer = new Author(server);
        await newcomer.get(`/studio/${form}`);
        found[form] = (await newcomer.post(`/studio/${form}`, { ...fields, password: PASSWORD })).status;
    }
    return found;
}

/** What `lamplight play` prints of a game database of Cloak of Darkness, played to its end. */
export function playThrough(database) {
    const input = "x cloak\nwest\nhang cloak on hook\nsave\neast\nundo\neast\nsouth\nread message\n";
    return execFileSync(path.join(buildDir, "lamplight"), ["play", database, "--seed", "1"], { input, encoding: "utf8" });
}

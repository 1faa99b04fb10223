// The timeline, shared links and the list of plays, as a player meets them.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { assertAccessible } from "./axe.mjs";
import { launchChromium } from "./chromium.mjs";
import { makeSite, startServer } from "./servers.mjs";

const inn = "tests/web/browser-inn.yaml";
const server = await startServer("built-in", makeSite({ inn, other: inn }), { base: "/if" });
const browser = await launchChromium();
after(async () => {
    await browser.close();
    await server.stop();
});

/** A visitor with no cookies yet, who can post forms without opening their pages. */
async function visitor(request) {
    const get = async (url) => (await request.get(url)).text();
    const [, csrf] = /name="csrf" value="(\w+)"/.exec(await get(`${server.url}/games/inn`));
    const post = (url, form) => request.post(url, { form: { csrf, ...form }, maxRedirects: 0 });
    const begin = async (lines = [], game = "inn") => {
        const response = await post(`${server.url}/games/${game}/plays`);
        const play = new URL(response.headers().location, server.url).href;
        for (const body of lines.map((command) => JSON.stringify({ command })))
            await fetch(`${api(play)}/turns`, { method: "POST", body });
        return play;
    };
    return { get, post, begin };
}

async function profile(t, options) {
    const context = await browser.newContext(options);
    t.after(() => context.close());
    return { context, ...(await visitor(context.request)) };
}

async function tab(t, options = { javaScriptEnabled: false }) {
    const someone = await profile(t, options);
    const page = await someone.context.newPage();
    const press = (name) =>
        Promise.all([page.waitForNavigation(), page.getByRole("button", { name }).press("Enter")]);
    return { ...someone, page, press };
}

/** The address of a page's link, by its words. */
function link(html, words) {
    const [, href] = new RegExp(`href="([^"]*)">${words}<`).exec(html);
    return new URL(href.replaceAll("&amp;", "&"), server.url).href;
}

const api = (play) => play.replace("/plays/", "/api/plays/");
const truth = async (play) => (await fetch(api(play))).json();
const status = async (url) => (await fetch(url)).status;
const texts = (page, selector) => page.locator(selector).allInnerTexts();

test("a player goes back, names a turn and changes branch, without JavaScript", async (t) => {
    const { page, begin, press } = await tab(t);
    const play = await begin(["take red key", "take blue key", "<b>hum</b>"]);
    await page.goto(`${play}/timeline`);
    await page.locator("#turn-1 summary").press("Enter");
    await press("Go back to this turn");
    assert.match(await page.locator("#latest").innerText(), /Back at turn 1\./);
    assert.deepEqual((await truth(play)).inventory, ["red_key"]);

    await page.goto(`${play}/timeline`);
    assert.deepEqual(await texts(page, ".branch i"), ["<b>hum</b>", "take blue key"]);
    assert.match((await texts(page, ".branch > div"))[0], /It forked at turn 1/);
    await page.locator("#turn-0 summary").press("Enter");
    await page.getByLabel("A name for turn 0").fill('" "');
    await press(/^Save$/);
    assert.match(await page.getByRole("alert").innerText(), /Not saved/);
    assert.equal(await page.getByLabel("A name for turn 0").inputValue(), '" "');
    await page.getByLabel("A name for turn 0").fill("<i>start");
    await press(/^Save$/);
    await press("Pick up at turn 3");
    assert.equal((await truth(play)).inventory.length, 2);

    await page.goto(`${play}/timeline`);
    await press("Restore <i>start");
    assert.deepEqual((await truth(play)).inventory, []);
    await page.goto(`${play}/timeline`);
    await press("Remove <i>start");
    assert.deepEqual(await texts(page, ".rows b"), ["previous"]);
});

test("a friend reads and forks, and the fork outlives the original", async (t) => {
    const owner = await profile(t);
    const friend = await tab(t);
    const play = await owner.begin(["take red key", "take blue key", "transcript"]);
    const sharing = await owner.get(`${play}/share`);
    const shared = link(sharing, "The read-only link");
    await friend.page.goto(shared);
    assert(!(await friend.page.content()).includes(play.slice(-32, -24)));
    assert(!(await friend.page.content()).includes(play.slice(-24)));
    await friend.press("Play on from turn 1");
    const fork = friend.page.url().replace(/#.*/, "");
    assert.equal((await truth(play)).step, 3);

    const question = link(sharing, "Delete this play…");
    assert.match(await owner.get(question), /cannot be undone/);
    assert.equal(await status(shared), 200);
    await owner.post(question);
    assert.match(await owner.get(`${server.url}/mine`), /has no plays/);
    assert.deepEqual([await status(play), await status(shared)], [404, 404]);
    assert.deepEqual((await truth(fork)).inventory, ["red_key"]);
    assert((await friend.get(`${server.url}/mine`)).includes(fork.slice(-32)));
});

test("a play follows its link to another device, and old plays are kept", async (t) => {
    const [desk, phone] = [await profile(t), await profile(t)];
    const [first, second] = [await desk.begin(), await desk.begin()];
    await phone.post(first, { step: 0, command: "wait" });
    assert((await phone.get(`${server.url}/`)).includes(first.slice(-32)));

    const question = link(await desk.get(`${server.url}/mine`), "Delete all my plays…");
    const [, plays] = /name="plays" value="([^"]*)"/.exec(await desk.get(question));
    const third = await desk.begin();
    await desk.post(question, { plays });
    assert.deepEqual(await Promise.all([first, second, third].map(status)), [404, 404, 200]);
    assert.match(await phone.get(`${server.url}/mine`), /has no plays/);
});

test("a full cookie drops older plays of one game before another game's only play", async (t) => {
    const { get, begin } = await profile(t);
    const only = await begin([], "other");
    const plays = [];
    while (plays.length < 56) plays.push(await begin());
    const mine = await get(`${server.url}/mine`);
    const kept = [only, plays[0], plays[10], plays[55]].map((id) => mine.includes(id.slice(-32)));
    assert.deepEqual(kept, [true, false, true, true]);
});

test("a form with no token, a stale step or another play's turn changes nothing", async (t) => {
    const { get, post, begin } = await profile(t);
    const [play, other] = [await begin(["wait", "wait"]), await begin()];
    const turnOf = async (url) => /name="turn" value="(\d+)"/.exec(await get(`${url}/timeline`))[1];
    const [turn, foreign] = [await turnOf(play), await turnOf(other)];
    const shared = new URL(/\/if\/shared\/[\w-]+/.exec(await get(`${play}/share`))[0], play).href;
    const before = await get(`${play}/timeline`);

    const forms = [`${play}/timeline`, `${play}/saves`, `${shared}/plays`];
    const form = { turn, step: 2, name: "a", plays: play.slice(-32) };
    for (const url of [...forms, `${play}/saves/remove`, `${play}/delete`, `${server.url}/mine/delete`])
        assert.equal((await post(url, { ...form, csrf: "0" })).status(), 403, url);
    for (const url of forms) {
        assert.equal((await post(url, { ...form, turn: foreign })).status(), 404, url);
        assert.equal((await post(url, { ...form, turn: "-1" })).status(), 400, url);
    }
    const stale = (await post(forms[0], { ...form, step: 1 })).headers().location;
    assert.match(await get(new URL(stale, play).href), /you have not gone back/);
    assert.equal(await status(`${server.url}/shared/${play.slice(-32)}`), 404);
    assert.equal(await get(`${play}/timeline`), before);
});

test("a long play is paged, for its player and for a friend", async (t) => {
    const { get, begin } = await profile(t);
    const play = await begin(Array(90).fill("score"));
    const shared = link(await get(`${play}/share`), "The read-only link");
    const way = { "Earlier turns": [11, 50], "The beginning": [0, 39], "Later turns": [40, 79] };
    const span = (html) => {
        const steps = [...html.matchAll(/id="turn-(\d+)"/g)].map((match) => Number(match[1]));
        return [Math.min(...steps), Math.max(...steps)];
    };
    for (const url of [`${play}/timeline`, shared]) {
        let html = await get(url);
        assert.deepEqual(span(html), [51, 90]);
        for (const [words, expected] of Object.entries(way)) {
            html = await get(link(html, words));
            assert.deepEqual(span(html), expected, words);
            assert(html.length < 40000, `${html.length} bytes`);
        }
    }
});

test("the links can be copied, and every page is accessible", async (t) => {
    const { page, begin } = await tab(t, { permissions: ["clipboard-read", "clipboard-write"] });
    const play = await begin(["take red key", "save one", "wait", "undo"]);
    await page.goto(`${play}/share`);
    await page.getByRole("button", { name: "Copy your private link" }).click();
    await page.getByText("Copied.").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), play);
    await assertAccessible(page);

    const shared = await page.locator("#read input").inputValue();
    for (const url of [shared, `${server.url}/mine`, `${play}/delete`, `${play}/timeline`]) {
        await page.goto(url);
        if (url.endsWith("timeline")) await page.locator("#turn-3 summary").press("Enter");
        await assertAccessible(page);
    }
});

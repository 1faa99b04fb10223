// The play page on a bad connection: no line is played twice, and none vanishes.
import assert from "node:assert/strict";
import { test } from "node:test";

import { serveToBrowser } from "./player.mjs";

const begin = await serveToBrowser({ inn: "tests/web/browser-inn.yaml" });

const RED = "take red key";
const BLUE = "take blue key";
const PLAY = /\/plays\/[\w-]+(\?|$)/;

/** A play whose page retries without pausing, and checks on a move only when it is told to. */
async function start(t) {
    const tab = await begin(t, "inn");
    await tab.page.addInitScript(() => {
        const later = window.setTimeout;
        window.setTimeout = (work) => later(work);
        window.setInterval = () => 0;
    });
    await tab.page.reload();
    await tab.type("look");
    return tab;
}

/**
 * Fails the script's requests until `mend` is called. The first waits for `drop`, and reaches the
 * server if `arrives`. With a `status`, moves get that answer and other requests succeed.
 */
async function breakConnection(tab, { arrives, status }) {
    const line = { broken: true };
    const dropped = new Promise((resolve) => (line.drop = resolve));
    let reached;
    line.reached = new Promise((resolve) => (reached = resolve));
    await tab.page.route(PLAY, async (route) => {
        const request = route.request();
        const spared = request.isNavigationRequest() || (status && request.method() === "GET");
        if (!line.broken || spared) return route.continue();
        if (!line.first) {
            line.first = request;
            if (arrives) await route.fetch();
            reached();
            await dropped;
        }
        const asking = status && (await tab.text("#transcript")).includes("red key\n");
        if (asking && arrives) return route.continue();
        return status ? route.fulfill({ status, body: "Oops" }) : route.abort();
    });
    line.mend = async () => {
        line.broken = false;
        await tab.act(() => tab.page.evaluate(() => dispatchEvent(new Event("online"))));
    };
    return line;
}

async function typeAsItDrops(tab, keys, how) {
    const line = await breakConnection(tab, how);
    await tab.input.pressSequentially(keys);
    await tab.act(line.drop);
    return line;
}

const enter = (tab) => tab.act(() => tab.input.press("Enter"));

async function playElsewhere(tab, command) {
    const url = `${tab.page.url().replace("/plays/", "/api/plays/")}/turns`;
    await (await fetch(url, { method: "POST", body: JSON.stringify({ command }) })).text();
}

async function assertPlayed(tab, lines) {
    assert.deepEqual(await tab.commands(), ["look", ...lines]);
    assert.equal((await tab.latestTurn()).step, lines.length + 1);
    assert.equal(await tab.input.inputValue(), "");
    assert.equal(await tab.text("#notice"), "");
}

test("a line whose answer is lost is sent again, and is one move", async (t) => {
    const tab = await start(t);
    await tab.page.route(PLAY, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await tab.type("wait");
    await assertPlayed(tab, ["wait"]);
});

for (const arrives of [true, false]) {
    const fate = arrives ? "arrived" : "did not arrive";
    const unplayed = (...rest) => [...(arrives ? [] : [RED]), ...rest].join(". ");

    test(`of three lines, the first ${fate}: only the unplayed are offered`, async (t) => {
        const tab = await start(t);
        const line = await typeAsItDrops(tab, `${RED}\n${BLUE}\nwait\nsco`, { arrives });
        assert.match(await tab.text("#notice"), /not known yet whether “take red key” was played/);
        assert.equal(await tab.input.inputValue(), `${BLUE}. wait. sco`);
        await line.mend();
        assert.equal(await tab.input.inputValue(), unplayed(BLUE, "wait", "sco"));
        await tab.input.pressSequentially("re");
        await enter(tab);
        await assertPlayed(tab, [RED, BLUE, "wait", "score"]);
    });

    test(`Enter is pressed while it is unknown that the first line ${fate}`, async (t) => {
        const tab = await start(t);
        const line = await typeAsItDrops(tab, "wait\nwait\n", { arrives });
        await enter(tab);
        assert.equal(await tab.input.inputValue(), "wait");
        line.broken = false;
        await enter(tab);
        await assertPlayed(tab, ["wait", "wait"]);
    });

    for (const again of ["", RED])
        test(`a line that ${fate} is tried again by entering "${again}"`, async (t) => {
            const tab = await start(t);
            const line = await typeAsItDrops(tab, `${RED}\n`, { arrives });
            await tab.type(again);
            line.broken = false;
            await tab.type(again);
            await assertPlayed(tab, [RED]);
        });

    test(`a reload finds out that the first line ${fate}`, async (t) => {
        const tab = await start(t);
        const line = await typeAsItDrops(tab, `${RED}\n${BLUE}\n`, { arrives });
        line.broken = false;
        await tab.act(() => tab.page.reload());
        assert.equal(await tab.input.inputValue(), unplayed(BLUE));
        await enter(tab);
        await assertPlayed(tab, [RED, BLUE]);
    });

    test(`a reload during a request that ${fate} keeps the lines behind it`, async (t) => {
        const tab = await start(t);
        const line = await breakConnection(tab, { arrives });
        await tab.input.pressSequentially(`${RED}\n${BLUE}\nwait`);
        await line.reached;
        line.broken = false;
        await tab.act(() => tab.page.reload());
        assert.equal(await tab.input.inputValue(), unplayed(BLUE, "wait"));
        await enter(tab);
        await assertPlayed(tab, [RED, BLUE, "wait"]);
    });

    test(`another tab moves after a line that ${fate}`, async (t) => {
        const tab = await start(t);
        const line = await typeAsItDrops(tab, `${RED}\n${BLUE}\n`, { arrives });
        for (const command of ["wait", "score"]) await playElsewhere(tab, command);
        line.broken = false;
        await enter(tab);
        assert.match(await tab.text("#notice"), /moved on in another tab/);
        assert.equal(await tab.input.inputValue(), unplayed(BLUE));
        await enter(tab);
        await assertPlayed(
            tab,
            arrives ? [RED, "wait", "score", BLUE] : ["wait", "score", RED, BLUE],
        );
    });

    test(`a tap that ${fate} is tapped again, and is one move`, async (t) => {
        const tab = await start(t);
        const line = await breakConnection(tab, { arrives });
        line.drop();
        await tab.press("#around", { command: "wait" });
        assert.match(await tab.text("#notice"), /not known yet whether your tap was played/);
        line.broken = false;
        await tab.press("#around", { command: "wait" });
        await assertPlayed(tab, ["wait"]);
    });

    for (const status of [500, 502, 503, 504])
        test(`after a ${status} for a line that ${fate}, the play's step shows whether it was played`, async (t) => {
            const tab = await start(t);
            const line = await typeAsItDrops(tab, `${RED}\n${BLUE}\n`, { arrives, status });
            assert.equal(await tab.input.inputValue(), unplayed(BLUE));
            line.broken = false;
            await enter(tab);
            await assertPlayed(tab, [RED, BLUE]);
        });
}

for (const reload of [false, true])
    test(`a line that arrives after it was offered again is one move, reload: ${reload}`, async (t) => {
        const tab = await start(t);
        const line = await typeAsItDrops(tab, `${RED}\n${BLUE}\n`, { arrives: false });
        await line.mend();
        await tab.page.request.fetch(line.first);
        if (reload) await tab.act(() => tab.page.reload());
        assert.equal(await tab.input.inputValue(), reload ? BLUE : `${RED}. ${BLUE}`);
        await enter(tab);
        await assertPlayed(tab, [RED, BLUE]);
    });

test("with no connection the line is kept, even through a reload", async (t) => {
    const tab = await start(t);
    await tab.page.context().setOffline(true);
    await tab.type(RED);
    assert.match(await tab.text("#notice"), /could not be reached/);
    await tab.page.context().setOffline(false);
    await tab.page.reload();
    assert.equal(await tab.input.inputValue(), RED);
});

test("a line that the server refuses comes back with the reason", async (t) => {
    const tab = await start(t);
    const long = "é".repeat(Number(await tab.input.getAttribute("maxlength")));
    await tab.type(long);
    assert.match(await tab.text("#notice"), /too long/);
    assert.equal(await tab.input.inputValue(), long);
});

test("a stale tab's line is not mistaken for the same line from another tab", async (t) => {
    const tab = await start(t);
    for (const command of ["wait", "score"]) await playElsewhere(tab, command);
    await tab.type("wait");
    assert.equal(await tab.input.inputValue(), "wait");
});

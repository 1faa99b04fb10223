// Plays A Word with the Bees on a phone, from the shelf to its best ending, with no keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./axe.mjs";
import { DESKTOP, PHONE, serveToBrowser } from "./player.mjs";

const begin = await serveToBrowser({ bees: "games/bees" });

// Each step is an exit; or the start of a line to say, in quotes; or a thing's id followed by the
// labels to choose on its menus.
const TAPS = `
    east | regulations | west | south | blackberries > take | west | bench > take
    skipping_rope > take | east | east | hoof_knife > take | west | south | south
    bench > put on … > the stone piers | south | up
    dilly > talk to | “Why did you” | “Quite right” | blackberries > give to Dilly
    down | north | north | southeast | abel > talk to | “Why are you sitting” | rose > cut
    slip > give to … > Abel | abel > talk to | “May I have the key”
    northwest | southwest | cord > cut | west | bee_book | smoker > take | up | drawer > open
    down | east | northeast | east
    garland > talk to | “Why haven't” | “I found what” | “What will become” | “May I have my letter”
    letter > examine | west | southeast | abel > talk to | “Miss Garland”
    northwest | north | north | quill > talk to | “Cite Rule” | dilly > talk to | “Mr Quill says”
    south | south | west | curtain > wear | east | southwest | south
    south | east | skep > take | straw > take | straw > put in … > the bee smoker
    west | north | north | northeast | southeast | east | north | matches > take | smoker > light
    south | south | skipping_rope > tie to … > the top rung | up | swarm > smoke | swarm > talk to
    “My dears” | “Your mistress is dead” | “And the water” | “You have a new” | “Hold out the skep”
    down | north | west | northwest | north | north | quill > talk to | “I'm ready” | “Yes”`;

test("A Word with the Bees is won by taps alone", async (t) => {
    const tab = await begin(t, "bees", PHONE);
    const tap = async (part, selector, label) => {
        const target = tab.page.locator(`${part} ${selector}`).filter({ hasText: label });
        const [box] = await target.evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
        if (!box) assert.fail(`no ${selector} ${label} in: ${await tab.text(part)}`);
        assert(box.width >= 44 && box.height >= 44, `${label} is ${box.width} by ${box.height}`);
        // Touches this quick would run together as double taps, so each is sent as its click.
        await tab.act(() => target.first().click());
    };
    await tab.page.evaluate(() => {
        window.keyboards = 0;
        document.getElementById("command").addEventListener("focus", () => window.keyboards++);
    });

    for (const step of TAPS.trim().split(/\s*[|\n]\s*/)) {
        const [first, ...labels] = step.split(" > ");
        if (first.startsWith("“")) await tap("#answers", "button", first.slice(1, -1));
        else if (/^(north|south|east|west|up$|down$)/.test(first))
            await tap("#exits", `[value=${first}]`, "");
        else await tap("#around", `[data-thing=${first}]`, "");
        for (const label of labels)
            await tap("#menu", ":is(a, button)", new RegExp(`^${label}$`));
        if (first === "“Why did you”") await assertAccessible(tab.page);
    }

    assert.equal((await tab.latestTurn()).ended, "won");
    assert.equal(await tab.page.evaluate(() => window.keyboards), 0);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 390);
    await assertAccessible(tab.page);
});

test("the play page is under 50 KB at first, and no heavier much later", async (t) => {
    const tab = await begin(t, "bees", DESKTOP);
    const weigh = async () => {
        await tab.page.reload();
        await tab.page.locator("#nearby svg").waitFor();
        return tab.page.evaluate(() =>
            performance
                .getEntries()
                .filter((entry) => !/\/media\//.test(entry.name))
                .reduce((sum, entry) => sum + (entry.decodedBodySize ?? 0), 0),
        );
    };
    const wait = async (turns) => {
        const url = `${tab.page.url().replace("/plays/", "/api/plays/")}/turns`;
        for (let turn = 0; turn < turns; turn++)
            await (await fetch(url, { method: "POST", body: '{"command": "score"}' })).text();
    };
    const first = await weigh();
    assert(first > 20_000 && first < 50_000, `${first} bytes`);
    await assertAccessible(tab.page);
    t.diagnostic(`${first} bytes`);
    await wait(10);
    const early = await weigh();
    await wait(200);
    assert((await weigh()) < early * 1.01);
});

// Cloak of Darkness, from the shelf to its endings, in a real browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { MODES, serveToBrowser } from "./player.mjs";

const begin = await serveToBrowser({ cloak: "games/cloak" });

async function assertEnded(tab, ending) {
    assert.equal((await tab.latestTurn()).ended, ending);
    assert(await tab.page.locator("#transcript .ending").last().isVisible());
    assert.match(await tab.text("#answers"), /Undo.*Restore.*Restart/s);
}

for (const { scripted, mode } of MODES) {
    test(`won by typing, ${mode}`, async (t) => {
        const tab = await begin(t, "cloak", { scripted });
        await tab.type("s", "n", "w", "inventory", "hang cloak on hook", "e", "s", "read message");
        await assertEnded(tab, "won");
        assert.match(await tab.text("#status"), /Score 2 of 2/);
    });

    test(`lost by typing, and the ending outlasts a reload, ${mode}`, async (t) => {
        const tab = await begin(t, "cloak", { scripted });
        await tab.type("s", "e", "w", "n", "w", "drop cloak", "e", "s", "read message");
        await assertEnded(tab, "lost");
        await tab.page.reload();
        await assertEnded(tab, "lost");

        await tab.press("#answers", "Undo");
        assert.equal((await tab.latestTurn()).ended, null);
        assert.equal(await tab.page.locator("#answers button").count(), 0);
    });

    test(`won by clicking alone, ${mode}`, async (t) => {
        const tab = await begin(t, "cloak", { scripted });
        await tab.go("west");
        await tab.choose("cloak");
        await tab.press("#menu", /put on .* hook/);
        await tab.go("east", "south");
        await tab.choose("message", "#latest");
        if (!scripted) await tab.press("#menu", { command: "examine #message" });
        await assertEnded(tab, "won");
    });

    test(`the shelf leads back to a play in progress, ${mode}`, async (t) => {
        const tab = await begin(t, "cloak", { scripted });
        await tab.type("west");
        await tab.page.getByRole("link", { name: "Lamplight" }).click();
        await tab.page.getByRole("link", { name: "Continue" }).click();
        assert.match(await tab.text("#status"), /Cloakroom/);
    });
}

test("in the dark, a click on a thing shows its menu and makes no move", async (t) => {
    const tab = await begin(t, "cloak");
    await tab.go("south");
    await tab.choose("cloak");
    assert.match(await tab.text("#menu"), /cloak/);
    assert.deepEqual(await tab.commands(), ["south"]);
});

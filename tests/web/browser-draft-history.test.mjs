// An upload by mistake, and the way back, in a real browser: without JavaScript, and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Author, host, PASSWORD } from "./author.mjs";
import { assertAccessible } from "./axe.mjs";
import { launchChromium } from "./chromium.mjs";
import { makeSite, withServer } from "./servers.mjs";
import { DOT, editorOf } from "./source-editor.mjs";

const site = makeSite({ cloak: "games/cloak" });
host(site, "sign-up", "open");
const NOTE = { name: "todo.txt", mimeType: "text/plain", buffer: Buffer.from("TODO: cellar\nTODO: ending\n") };

for (const [name, width, javaScriptEnabled] of [["plain", 1100, false], ["phone", 360, true]])
    test(`a to-do note is uploaded over a draft, and undone: ${name}`, (t) =>
        withServer("nginx", site, { base: "/if" }, async (server) => {
            const browser = await launchChromium();
            t.after(() => browser.close());
            const author = await Author.signUp(server, name);
            const editor = editorOf(author, name);
            await author.post("/studio/new", { title: name, template: "talk" });
            await editor.save("pictures/a-dot-with-a-rather-long-name-that-must-wrap.gif", DOT);
            const before = await editor.contents();

            const context = await browser.newContext({ javaScriptEnabled, viewport: { width, height: 800 } });
            await author.signIn(context);
            const page = await context.newPage();
            const press = (label) => page.getByRole("button", { name: label, exact: true }).click();
            const follow = (label) => page.getByRole("link", { name: label, exact: true }).first().click();
            const reach = async (heading) => {
                await page.getByRole("heading", { name: heading, level: 1 }).waitFor();
                await page.waitForLoadState();
                if (!javaScriptEnabled) return;
                await assertAccessible(page);
                assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
            };

            await page.goto(`${server.url}/studio/games/${name}`);
            await page.getByLabel("File").setInputFiles(NOTE);
            await press("Upload");
            await reach("Replace the draft?");
            assert.match(await page.locator("#deleted").innerText(), /dialogues\/ferry.yaml/);
            await press("Replace the draft");
            await follow("History");
            await reach("History");
            await editor.save("story.yaml", `${(await editor.read("story.yaml")).text.replace(/title: .*/, "title: Late")}`);
            await follow("Uploaded todo.txt");
            await reach("Uploaded todo.txt");
            await press("Undo this change");
            await reach("Overwrite later edits?");
            await press("Put them back");
            await reach("Undid change 3");
            assert.deepEqual(await editor.contents(), before);
        }));

test("a form that was sent while signed out is sent again, whole, after signing in", (t) =>
    withServer("built-in", site, { base: "/if" }, async (server) => {
        const browser = await launchChromium();
        t.after(() => browser.close());
        const author = await Author.signUp(server, "absent");
        const context = await browser.newContext({ javaScriptEnabled: false });
        await author.signIn(context);
        const page = await context.newPage();
        await page.goto(`${server.url}/studio/new`);
        await page.getByLabel("Title").fill("Typed Once");
        await author.post("/studio/sign-out");
        await page.getByLabel("Title").press("Enter");

        const opened = context.waitForEvent("page");
        await page.getByRole("link", { name: "Sign in in a new tab" }).click();
        const other = await opened;
        await other.getByLabel("Name").fill("absent");
        await other.getByLabel("Password").fill(PASSWORD);
        await other.getByRole("button", { name: "Sign in" }).click();
        await other.waitForURL(/\/studio$/);
        await page.reload();
        await page.waitForURL(/\/studio\/games\/typed-once/);
    }));

// Checks that the manual's examples and the library's reference match what the program prints now.
import assert from "node:assert/strict";
import { test } from "node:test";

import { need } from "../web/environment.mjs";
import { cookbookIndex } from "./cookbook.mjs";
import { withExamplesRun } from "./examples.mjs";
import { libraryPages } from "./library.mjs";
import { readPage, writtenPages } from "./manual.mjs";

need("sqlite3");

function assertReads(name, wanted) {
    const [ours, theirs] = [readPage(name), wanted].map((text) => [
        ...text.split("\n"),
        "(the end)",
    ]);
    const at = ours.findIndex((line, i) => line !== theirs[i]);

    assert(
        at < 0,
        `docs/writing/${name}:${at + 1} is stale. Run \`make manual\`, and read what it changes.\n` +
            `It has:    ${ours[at]}\nIt needs:  ${theirs[at]}`,
    );
}

for (const name of writtenPages)
    test(`the examples in ${name} work as shown`, () =>
        assertReads(name, withExamplesRun(name, readPage(name))));

test("the library's reference is up to date", () => {
    for (const [name, text] of Object.entries(libraryPages())) assertReads(name, text);
});

test("the cookbook's index lists every recipe", () => {
    for (const [name, text] of Object.entries(cookbookIndex())) assertReads(name, text);
});

test("an example that is wrong, or that nothing runs, is caught", () => {
    const block = (label, text) => `\`\`\`${label}\n${text}\n\`\`\`\n`;
    const story = block("yaml", "things: {cup: {location: hall, is: portable}}");
    const run = (page) => withExamplesRun("page.md", page);

    assert.match(
        run(story + block("transcript", "> take cup\nNo.")),
        /> take cup\nYou take the cup/,
    );
    assert.throws(() => run(block("yaml", "things: {cup: {is: protable}}")), /protable/);
    assert.throws(() => run(story + block("transcript", "> take saucer")), /page.md:4/);
    assert.throws(
        () => run(story + block("test", "** game: .\n* cup\n> look\nsaucer")),
        /1 failed/,
    );
    assert.throws(() => run(block("console", "$ lamplight check absent")), /absent/);
    assert.throws(() => run(block("text", "Anything.")), /nothing runs/);
});

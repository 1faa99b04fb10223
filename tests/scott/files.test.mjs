// Importing Scott Adams files: the format's variants, damaged files, and the folder that is
// written.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { folder, follow, game, lamplight, save } from "./game.mjs";

const messages = { 1: 'Say `hi` to ""Zoë""\n{now} [[ok]] \\' };
const plain = game([["ONE", [1]]], { messages, comments: ["A GREETING"] });

const dialects = {
    "as it is": plain,
    "no trailer": plain.replace(/123\n1\n0\n$/, ""),
    "no comments": plain.replace('"A GREETING"\n', ""),
    "CRLF and a DOS ending": `${plain.replaceAll("\n", " \r\n")}\x1a`,
    "CR alone": plain.replaceAll("\n", "\r"),
    "one line": plain.replaceAll("\n", " "),
    "a byte order mark": `\ufeff${plain}`,
    "Latin-1": Buffer.from(plain, "latin1"),
    "255 for carried": plain.replace('/KEY/" -1', '/KEY/" 255'),
};

for (const [name, text] of Object.entries(dialects))
    test(name, () => {
        follow(text, ["one", '= Say "hi" to "Zoë" {now} [[ok]] \\', "? held(item_0)"]);
    });

function complaint(text) {
    const { status, stderr } = lamplight(["check", save(text)]);

    assert.equal(status, 1, stderr);
    return stderr;
}

test("a file that is truncated anywhere before its trailer is reported, with the place", () => {
    for (let length = 1; length < plain.indexOf("GREETING"); length += 17)
        assert.match(complaint(plain.slice(0, length)), /^game\.dat:\d+:\d+: error: /);
    assert.match(
        complaint(plain.split("\n").slice(0, 15).join("\n")),
        /:15:2: error: the file ends where there should be a number, for a condition of action 0/,
    );
});

test("damage is reported with its line and what was expected there", () => {
    const damaged = (line, text) => complaint(plain.split("\n").with(line - 1, text).join("\n"));

    assert.match(damaged(2, "-4"), /:2:1: .* a number from 0 to \d+ here, for the last item/);
    assert.match(damaged(7, "9"), /:7:1: .* a number from 0 to 3 here, for the starting room/);
    assert.match(damaged(14, "1O"), /:14:1: .* a condition of action 0, and not: 1O/);
    assert.match(damaged(23, "GO"), /:23:1: .* a text in quotes here, for the verb of word 1/);
});

test("what cannot be carried over is listed, and the rest plays", () => {
    const lines = [
        ["ONE", [1, 55, 54], 99, 7, [14, 98]],
        ["TWO", [140, 88, 89, 70], 0],
        ["GO NOR", [1]],
        ["RUB *TOR", [1]],
        [0, [1]],
    ];
    const { stderr } = lamplight(["check", save(game(lines, { treasures: 0 }))]);

    for (const omission of [
        ":13:1: warning: action 0 asks after item 98",
        "code 55 in action 0 is left out",
        "the game has no room 7",
        "code 140 in action 1 is left out",
        "pauses are left out",
        "pictures are left out",
        "the screen is never cleared",
        "action 2 can never run",
        "action 3 can never run",
        "action 4 can never run",
        "which endings are wins",
    ])
        assert(stderr.includes(omission), `${omission}\n${stderr}`);
    follow(game(lines), ["one", "? here == room_7"]);
});

test("the folder keeps the comments, and passes its own test", () => {
    assert.equal(lamplight(["import", save(plain), "-o", "story"]).status, 0);
    assert.match(
        fs.readFileSync(path.join(folder, "story/actions.yaml"), "utf8"),
        /# A GREETING\n +- match: one anything/,
    );
    assert.match(lamplight(["test", "story/story.test"]).stdout, /1 passed, 0 failed/);
});

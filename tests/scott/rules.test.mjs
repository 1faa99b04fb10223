// The rules that are built into a Scott Adams interpreter, and those that Lamplight adds.
import assert from "node:assert/strict";
import { test } from "node:test";

import { follow, game } from "./game.mjs";

const ticking = [100, [82], 1];
const darkening = ["ONE", [56]];

test("the first line that fits runs, even one for any noun", () => {
    const lines = [
        ["RUB", [1], [1, 0]],
        ["RUB KEY", [2]],
    ];

    follow(game(lines), ["rub key", "= M1.", "drop key", "rub key", "= M2."]);
});

test("automatic actions run in order, from the start, by their chance", () => {
    const lines = [
        [97, [1, 67]],
        [96, [2]],
        [0, [3]],
        [100, [73], [8, 0]],
        [0, [4, 84]],
    ];
    const turns = follow(game(lines), ["wait here"]);

    assert.match(turns[0].text, /north\.\n\nM1\.\n\nM4\.$/);
    assert.match(turns[1].text, /\n\nM1\.\n\nM4\. here$/);
});

test("every failure takes a turn, but for an unknown verb", () => {
    const failures = ["rub", "rub nonsense", "go", "go n", "south", "get", "get door", "drop coin"];
    const unknown = ["jump", "nrth", "please get coin", "in", "l"];

    follow(game([ticking]), [...failures, "? counter == 9", ...unknown, "? counter == 9"]);
});

test("GO reaches the table only with a known noun that is no direction, or with none", () => {
    follow(game([["GO", [82], 1]]), [
        ...["go door", "walk", "? counter == 2"],
        ...["go nonsense", "go north", "south key", "? counter == 2 and here == room_1"],
    ]);
});

test("a wrong step in the dark is fatal, unless the lamp is at hand", () => {
    follow(game([darkening]), ["one", "n", "? here == room_2", "e", "? ending() == 'lost'"]);
    follow(game([darkening], { items: { 9: ["Lamp", 1] } }), ["one", "e", "? not ending()"]);
});

test("in the dark things can be taken, and only those carried are listed", () => {
    const turns = follow(game([darkening]), ["one", "get all", "get coin"]);

    assert.deepEqual(turns[2].inventory, ["item_0"]);
    assert.deepEqual(turns[3].inventory, ["item_0", "item_2"]);
    assert.doesNotMatch(turns[1].text, /door/);
});

test("GET takes the lowest item with the word, and never by a synonym's spelling", () => {
    follow(game([ticking], { items: { 9: ["Lit lamp/LAM/", 2] } }), [
        ...["drop key", "take key", "? held(item_0) and not held(item_1)"],
        ...["n", "get torch", "get torch", "? held(item_9) and not held(item_4)"],
    ]);
});

test("the limit stops a player who is at it, but not one who is past it", () => {
    follow(game([["ONE", [74], 5]], { carry: 1 }), [
        ...["get coin", "= My hands are full."],
        ...["one", "get coin", "? held(item_2)"],
    ]);
});

test("ALL runs each item's action, and then moves it regardless", () => {
    const items = { 5: ["Slashed//", 1], 6: ["Starred/*/", 1] };
    const lines = [
        ["GET COI", [82], 1],
        ["DRO KEY", [82], 10],
    ];

    follow(game(lines, { items }), [
        ...["get all", "? contents(player) == [item_0, item_1, item_2, item_5] and counter == 1"],
        ...["drop all", "? not contents(player) and counter == 21"],
    ]);
});

test("the lamp burns while it is in play, and sets flag 16 for two turns", () => {
    const lines = [
        ["ONE", [69]],
        [100, [60, 82], 16, 1, [8, 16]],
    ];

    follow(game(lines, { light: 3 }), [
        ...["wait", "? light_left == 3", "one", "wait", "? counter == 0"],
        ...["wait", "? counter == 1", "wait", "wait", "? counter == 2 and held(item_9)"],
        ...["one", "? light_left == 2"],
    ]);
    follow(game(lines, { light: 3, items: { 9: ["Lamp", 2] } }), ["? light_left == 3"]);
});

test("a player in room 0 finds all that is out of play", () => {
    follow(game([["ONE", [55, 54], 2, 0]]), ["one", "get coin", "get lamp", "? held(item_2)"]);
});

test("a stored treasure scores at once, but wins only when the score is asked", () => {
    const script = ["get coin", "n", "drop coin", "? score == 100 and not ending()", "one"];

    assert.equal(follow(game([["ONE", [65]]]), script).at(-1).ended, "won");
    follow(game([["ONE", [65]]], { treasures: 0 }), ["one", "? not ending()"]);
});

test("a save's name is kept whole, whether or not the game has SAVE GAME", () => {
    const names = ["ch. 1", "ch. 2", "game 1", "game 2", "gamma", "the old one", "???"];

    for (const line of [["SAV GAM", [71]], ["SAV KEY", [1]]])
        follow(game([line]), [
            ...names.flatMap((name) => [`save ${name}`, `= Saved as “${name}”.`]),
            ...["save game", "= Saved as “quicksave”.", "save. n", "= Saved as “quicksave”."],
            ...["n", "restore ch. 1", "? here == room_1"],
        ]);
});

test("the game's verbs come before ours, and ours are still there", () => {
    const lines = [
        ["HEL", [1]],
        ["UND", [2]],
        ["SAV KEY", [3]],
        ["INV", [4]],
    ];

    follow(game(lines), [
        ...["help", "= M1.", "und", "= M2.", "undo key", "= M2.", "save key", "= M3."],
        ...["i", "= M4.", "save here", "= Saved as “here”.", "? moves == 6"],
        ...["n", "undo", "? here == room_1", "restart", "? moves == 0"],
    ]);
});

test("a game's verb that is spelt UNDO undoes only where it would fail", () => {
    follow(game([["UND KEY", [1]]]).replace('"UND"', '"UNDO"'), [
        ...["undo key", "= M1.", "und", "? moves == 2"],
        ...["undo", "? moves == 1", "undo turn", "? moves == 0"],
    ]);
});

test("full words, articles, chains and clicks", () => {
    const lines = [
        ["RUB DOO", [1]],
        ["RUB X-R", [2]],
    ];
    const turns = follow(game(lines), [
        ...["rub the green door", "= M1.", "rub #item_3", "= M1.", "rub x-ray", "= M2."],
        ...["get #item_2 then n, drop the coin", "? location(item_2) == room_2"],
    ]);

    assert.deepEqual(turns[0].exits, ["north"]);
    assert.deepEqual(
        turns[0].links.map((link) => link.id),
        ["item_1", "item_2", "item_3"],
    );
    assert.match(turns[4].text, /Roof\nI'm on the roof\. It is windy\./);
});

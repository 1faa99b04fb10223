// Writes small games in the Scott Adams format, and plays them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { buildDir, scratch } from "../web/environment.mjs";

export const folder = scratch();

const VERBS = "AUT GO *WAL ONE TWO THR WAI SAV HEL UND GET *TAK RUB INV LOO ONE - - DRO".split(" ");
const NOUNS = "ANY NOR SOU EAS WES UP DOW KEY LAM *TOR COI DOO GAM X-R".split(" ");
const ROOMS = [
    ["", 0, 0],
    ["hall", 2, 0],
    ["*I'm on the roof. It is windy.", 0, 1],
    ["cloud", 0, 0],
];

// Item 0 is carried, 1 to 3 are in the hall, 4 is on the roof, and the rest are out of play.
const ITEMS = [
    ["Old key/KEY/", -1],
    ["Spare key/KEY/", 1],
    ["*Gold coin*/COI/", 1],
    ["Green door", 1],
    ["Dead torch/TOR/", 2],
    ...[5, 6, 7, 8].map((number) => [`Oddment ${number}`, 0]),
    ["Lit lamp/LAM/", 0],
];

/** A line of the table: "VERB NOUN" or a chance; its steps; parameters, or [code, value] pairs. */
function actionNumbers([words, steps, ...conditions]) {
    const [verb, noun = "ANY"] = String(words).split(" ");
    const packed = conditions.map((it) => (Array.isArray(it) ? it[0] + 20 * it[1] : 20 * it));
    const [a, b, c, d] = [...steps, 0, 0, 0, 0];

    return [
        typeof words === "number" ? words : 150 * VERBS.indexOf(verb) + NOUNS.indexOf(noun),
        ...[...packed, 0, 0, 0, 0, 0].slice(0, 5),
        150 * a + b,
        150 * c + d,
    ];
}

/** The text of a file. Message N is "MN." unless `messages` has another. */
export function game(actions, options = {}) {
    const { carry = 5, light = -1, treasures = 1, messages = {}, comments = [] } = options;
    const items = Object.assign([...ITEMS], options.items);
    const { rooms = ROOMS } = options;
    const exits = (given) => [...given, 0, 0, 0, 0, 0, 0].slice(0, 6);
    const quoted = (text) => `"${text}"`;
    const counts = [items.length - 1, actions.length - 1, VERBS.length - 1, rooms.length - 1];

    return [
        ...[0, ...counts, carry, 1, treasures, 3, light, 53, 2],
        ...actions.flatMap(actionNumbers),
        ...VERBS.flatMap((verb, i) => [verb.replace("-", ""), NOUNS[i] ?? ""].map(quoted)),
        ...rooms.flatMap(([text, ...given]) => [...exits(given), quoted(text)]),
        ...Array.from({ length: 54 }, (_, i) => quoted(messages[i] ?? `M${i}.`)),
        ...items.map(([text, location]) => `${quoted(text)} ${location}`),
        ...actions.map((_, i) => quoted(comments[i] ?? "")),
        ...[123, 1, 0, ""],
    ].join("\n");
}

export function save(text) {
    fs.writeFileSync(path.join(folder, "game.dat"), text);
    return "game.dat";
}

export function lamplight(args, input = "") {
    const options = { cwd: folder, input, encoding: "utf8", maxBuffer: 1 << 26 };
    return spawnSync(path.join(buildDir, "lamplight"), args, options);
}

/** The opening Turn, and one for each command. */
export function playFile(file, commands) {
    const args = ["play", file, "--json", "--debug", "--roll", "96"];
    const { status, stdout, stderr } = lamplight(args, commands.map((it) => `${it}\n`).join(""));

    assert.equal(status, 0, stderr);
    const turns = stdout.trim().split("\n");
    return turns.map((line) => JSON.parse(line));
}

/** Plays a script of commands. "? CODE" must then be true, and "= TEXT" must be the last reply. */
export function follow(text, script) {
    const typed = (line) => (line.startsWith("? ") ? `; say("{= (${line.slice(2)}) and 1}")` : line);
    const commands = script.filter((line) => !line.startsWith("= ")).map(typed);
    const turns = playFile(save(text), commands);
    let at = 0;

    for (const line of script) {
        if (line.startsWith("= ")) assert.equal(turns[at].text, line.slice(2), commands[at - 1]);
        else if (line.startsWith("? ")) assert.equal(turns[++at].text, "1", `${line}, at ${at}`);
        else assert.notEqual(turns[++at].outcome, "error", turns[at].text);
    }
    return turns;
}

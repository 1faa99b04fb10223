// Merging two versions of a dialogue, in Chromium. Both sides' changes are kept, and the author
// decides each conflict.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./axe.mjs";
import { control, press, saved } from "./dialogue-editor.mjs";
import { loseAnswer, newGame, see, selectNode, setWords, TALK } from "./editors.mjs";

const { a, b, c } = TALK;
const inFile = (p) => ({ p: { dialogues: { p } } });
const slide = (page, name, value) => page.getByRole("slider", { name }).fill(value);

/** Opens the editor, lets another tab save, makes this tab's edit, and presses Keep both. */
async function causeConflict(t, theirs, edit, before) {
    const game = await newGame(t, before);
    const page = await game.open("dialogue");
    await game.saveSections(theirs);
    await edit(page);
    await press(page, "Keep both");
    return { game, page };
}

async function merged(...args) {
    const { game, page } = await causeConflict(...args);
    await saved(page);
    return game.sections();
}

async function choose(page, ...labels) {
    await see(page, "#notices", "Both versions changed");
    assert.equal(await page.locator("#notices fieldset").count(), labels.length);
    for (const label of labels) await page.getByRole("radio", { name: label }).check();
    await press(page, "Keep these");
    await saved(page);
}

async function renameNode(page, words, id) {
    await selectNode(page, words);
    await page.getByText("More", { exact: true }).click();
    await control(page, "Node id").fill(id);
    await press(page, "Rename");
}

async function deleteNode(page, words) {
    await selectNode(page, words);
    await press(page, "Delete");
}

async function addLine(page, after, words) {
    await selectNode(page, after);
    await press(page, "Add line");
    await control(page, "Words").fill(words);
}

test("two tabs change different keys of one actor, at any depth", async (t) => {
    const game = await newGame(t);
    const tabs = [await game.open("dialogue"), await game.open("dialogue")];
    for (const [i, tab] of tabs.entries()) {
        await press(tab, "Actors");
        await control(tab, ["Name", "Description"][i]).fill(["Ada", "Tall."][i]);
        await slide(tab, `At first: ${["mood", "pride"][i]}`, "0.5");
        if (i) await press(tab, "Keep both");
        await saved(tab);
    }
    assert.deepEqual((await game.sections()).cast.people.smith, {
        ...{ extend: true, name: "Ada", description: "Tall." },
        feelings: { mood: { start: 0.5 }, pride: { start: 0.5 } },
    });
});

test("a key that one tab cleared stays cleared, and a feeling's keys merge", async (t) => {
    const cast = (ann, joy) => ({ cast: { people: { ann }, feelings: { joy } } });
    const ann = { location: "hall", description: "Old." };
    const edit = async (page) => {
        await press(page, "Actors");
        await control(page, "Actor").selectOption("ann");
        await control(page, "Description").fill("");
        await press(page, "Feelings");
        await slide(page, "joy: Drift each turn", "0.1");
    };
    const theirs = cast({ ...ann, name: "Ann" }, { start: 1 });
    assert.deepEqual(
        (await merged(t, theirs, edit, cast(ann, { start: 0 }))).cast,
        cast({ location: "hall", name: "Ann" }, { start: 1, rate: 0.1 }).cast,
    );
});

test("a conflict is shown, nothing is saved until it is decided, and other changes are kept", async (t) => {
    const theirs = inFile({
        a,
        b: { ...b, say: "<b>Hi</b>", once: true },
        c: { ...c, say: "Bye." },
    });
    const { game, page } = await causeConflict(t, theirs, async (tab) => {
        await setWords(tab, "Hello.", "Good day.");
        await control(tab, "Direction").fill("warmly");
        await setWords(tab, "Goodbye.", "Farewell.");
    });
    await see(page, "#notices legend", "dialogues › p › b › say");
    await see(page, "#notices label", "The other: <b>Hi</b>");
    await assertAccessible(page);
    await press(page, "Keep these");
    assert.deepEqual(await game.sections(), theirs);
    await choose(page, "Mine: Good day.", "The other: Bye.");
    const both = { ...b, say: "Good day.", once: true, direction: "warmly" };
    assert.deepEqual(await game.sections(), inFile({ a, b: both, c: { ...c, say: "Bye." } }));
});

test("a value that changes again while the author chooses is asked about again", async (t) => {
    const saying = (say) => inFile({ a, b, c: { ...c, say } });
    const { game, page } = await causeConflict(t, saying("One."), (tab) =>
        setWords(tab, "Goodbye.", "Mine."),
    );
    await page.getByRole("radio", { name: "Mine" }).check();
    await game.saveSections(saying("Two."));
    await press(page, "Keep these");
    await see(page, "#notices label", "Two.");
    await choose(page, "The other: Two.");
    assert.deepEqual(await game.sections(), saying("Two."));
});

test("two new lines that were given the same id are both kept, with their links", async (t) => {
    const line = (say) => ({ speaker: "player", say });
    const theirs = inFile({ a, b: { ...b, next: ["c", "line"] }, c, line: line("Theirs.") });
    const { game, page } = await causeConflict(t, theirs, (tab) => addLine(tab, "Hello.", "Mine."));
    await see(page, "#notices", "Yours is now p.line_2");
    await saved(page);
    const both = { ...theirs.p.dialogues.p, b: { ...b, next: ["c", "line", "line_2"] } };
    assert.deepEqual(await game.sections(), inFile({ ...both, line_2: line("Mine.") }));
});

const edited = { a, b, c: { ...c, say: "Changed." } };
const deleted = { a, b: { speaker: "smith", say: "Hello." } };

for (const [choice, result] of [
    ["Changed.", edited],
    ["(deleted)", deleted],
]) {
    test(`my deletion against their edit: choosing ${choice}`, async (t) => {
        const { game, page } = await causeConflict(t, inFile(edited), (tab) =>
            deleteNode(tab, "Goodbye."),
        );
        await choose(page, choice);
        assert.deepEqual(await game.sections(), inFile(result));
    });

    test(`their deletion of the page against my edit: choosing ${choice}`, async (t) => {
        const { game, page } = await causeConflict(t, { p: {} }, (tab) =>
            setWords(tab, "Goodbye.", "Changed."),
        );
        await choose(page, choice);
        assert.deepEqual(await game.sections(), result === edited ? inFile(edited) : {});
    });
}

test("deleting a node that the other tab has newly linked to is a conflict", async (t) => {
    const theirs = inFile({ a: { ...a, next: ["b", "c"] }, b, c });
    const { game, page } = await causeConflict(t, theirs, (tab) => deleteNode(tab, "Goodbye."));
    await choose(page, "The other");
    assert.deepEqual(await game.sections(), theirs);
});

test("deleting an actor whom the other tab edited is a conflict", async (t) => {
    const cast = (ann) => ({ cast: { people: { ann } } });
    const theirs = cast({ location: "hall", name: "Ann" });
    const edit = async (page) => {
        await press(page, "Actors");
        await control(page, "Actor").selectOption("ann");
        await press(page, "Delete: ann");
    };
    const { game, page } = await causeConflict(t, theirs, edit, cast({ location: "hall" }));
    await choose(page, "name: Ann");
    assert.deepEqual((await game.sections()).cast, theirs.cast);
});

test("their edit and their new link follow my rename of a node", async (t) => {
    const theirs = inFile({ ...edited, a: { ...a, next: ["b", "c"] } });
    assert.deepEqual(
        await merged(t, theirs, (page) => renameNode(page, "Goodbye.", "bye")),
        inFile({ a: { ...a, next: ["b", "bye"] }, b: { ...b, next: ["bye"] }, bye: edited.c }),
    );
});

test("my edit follows their rename of the page and its move to another file", async (t) => {
    const theirs = { p: {}, q: { dialogues: { q: TALK } } };
    assert.deepEqual(await merged(t, theirs, (page) => setWords(page, "Goodbye.", "Changed.")), {
        q: { dialogues: { q: edited } },
    });
});

test("two different renames of one node are a conflict", async (t) => {
    const named = (id) => inFile({ a, b: { ...b, next: [id] }, [id]: c });
    const { game, page } = await causeConflict(t, named("end"), (tab) =>
        renameNode(tab, "Goodbye.", "bye"),
    );
    await choose(page, "Mine: renamed to: bye");
    assert.deepEqual(await game.sections(), named("bye"));
});

test("a file that has an error meanwhile is not merged into until it is mended", async (t) => {
    const game = await newGame(t);
    const page = await game.open("dialogue");
    const { text } = await game.read("dialogues/p.yaml");
    await game.save("dialogues/p.yaml", `${text}: [`);
    await setWords(page, "Goodbye.", "Changed.");
    await press(page, "Keep both");
    await see(page, "#notices", "dialogues/p.yaml has an error");
    await game.save("dialogues/p.yaml", text);
    await press(page, "Keep both");
    await saved(page);
    assert.deepEqual(await game.sections(), inFile(edited));
});

for (const status of [0, 503])
    test(`a save whose answer is lost (${status}) is neither a conflict nor a copy`, async (t) => {
        const game = await newGame(t);
        const page = await game.open("dialogue");
        await loseAnswer(page, "/dialogue", status);
        await addLine(page, "Goodbye.", "Wai");
        await see(page, ".banner", "still here");
        await control(page, "Words").fill("Wait.");
        await saved(page);
        const line = { speaker: "smith", say: "Wait." };
        assert.deepEqual(
            await game.sections(),
            inFile({ a, b, c: { ...c, next: ["line"] }, line }),
        );
    });

test("an undo after a save whose answer was lost is saved too", async (t) => {
    const game = await newGame(t);
    const page = await game.open("dialogue");
    await loseAnswer(page, "/dialogue");
    await setWords(page, "Goodbye.", "Changed.");
    await see(page, ".banner", "still here");
    await press(page, "Undo");
    await saved(page);
    assert.deepEqual(await game.sections(), inFile(TALK));
});

test("a lost answer, then another tab's save: this tab's line is not doubled", async (t) => {
    const game = await newGame(t);
    const page = await game.open("dialogue");
    await loseAnswer(page, "/dialogue");
    await addLine(page, "Goodbye.", "Wai");
    await see(page, ".banner", "still here");
    const stored = { ...(await game.sections()).p.dialogues.p, a: { ...a, first: true } };
    await game.saveSections(inFile(stored));
    await control(page, "Words").fill("Wait.");
    await press(page, "Keep both");
    await saved(page);
    assert.deepEqual(
        await game.sections(),
        inFile({ ...stored, line: { speaker: "smith", say: "Wait." } }),
    );
});

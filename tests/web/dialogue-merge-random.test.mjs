// The dialogue editor's merge, on seeded random edits that are made with the editor's own functions.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { missing, sourceDir } from "./environment.mjs";

const { buildSync } = await import("esbuild").catch(() => missing("esbuild"));
const [bundle] = buildSync({
    stdin: {
        contents: ["merge", "nodes", "model"].map((it) => `export * from "./${it}.js";`).join(""),
        resolveDir: path.join(sourceDir, "www/studio/dialogue"),
    },
    bundle: true,
    format: "esm",
    write: false,
}).outputFiles;
const editor = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

/** Loads these files into the editor, edits them, and gives the result. New texts begin with `mark`. */
function edit(files, random, mark, count) {
    const pick = (items) => items[random(items.length)];
    const listed = [...structuredClone(files)].map(([name, sections]) => ({ path: name, sections, locked: null }));
    editor.load({ files: listed, messages: [] });

    for (let i = 0; i < count; i++) {
        const text = `${mark}_${i}_`;
        const [one, two] = [pick(editor.allNodes()), pick(editor.allNodes())];
        const page = one && editor.pageOf(one.name);
        const addPage = () =>
            editor.addPage(editor.freePageId("page"), { line: { speaker: "player", say: text } });
        const addLine = () => (editor.nodeAt(editor.addNode(page, "speaker", one.name)).say = text);
        const newId = pick(["x", "y", "z"]);
        const edits = [
            addPage,
            addLine,
            addLine,
            addLine,
            () => (one.node.say = text),
            () => (one.node.direction = text),
            () => (one.node.cause = { ...one.node.cause, [newId]: text }),
            () => editor.link(one.name, two.name),
            () => editor.removeNode(one.name),
            () => editor.nodeAt(`${page}.${newId}`) || editor.renameNode(one.name, newId),
            () => {
                const id = editor.freePageId(newId);
                editor.renameKey(editor.fileOf("dialogues", page).sections.dialogues, page, id);
                editor.redirect((to) => (editor.pageOf(to) === page ? id + to.slice(page.length) : to));
            },
            () => {
                if (random(3)) return;
                editor.removeEntry("dialogues", page);
                editor.redirect((to) => (editor.pageOf(to) === page ? "" : to));
            },
            () => (editor.writable("people", "player")[newId] = text),
        ];
        (one ? pick(edits) : addPage)();
    }
    const used = editor.story.files.filter((it) => Object.keys(it.sections).length);
    return new Map(used.map((it) => [it.path, it.sections]));
}

const textsOf = (value) =>
    JSON.stringify(value instanceof Map ? [...value] : value).match(/(base|mine|theirs)_\d+_/g) ?? [];

function danglingLinks(files) {
    edit(files, () => 0, "", 0);
    return editor
        .allNodes()
        .flatMap(({ name, node }) => editor.linksOf(editor.pageOf(name), node))
        .filter(({ to }) => !editor.nodeAt(to));
}

test("no text is dropped without a conflict, no new one is doubled, and no link is left dangling", () => {
    let clashes = 0;
    for (let seed = 1; seed <= 3000; seed++) {
        let state = seed * 7919;
        const random = (below) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * below);
        const base = edit(new Map(), random, "base", 12);
        const [mine, theirs] = ["mine", "theirs"].map((mark) => edit(base, random, mark, 1 + random(4)));
        const noClash = () => assert.fail(`seed ${seed}: only one side changed`);
        for (const versions of [{ mine, theirs: base }, { mine: base, theirs: mine }, { mine, theirs: mine }])
            assert.deepEqual(
                Object.assign({}, ...[...editor.mergeFiles({ base, ...versions }, noClash).files.values()].map((it) => it.dialogues)),
                Object.assign({}, ...[...mine.values()].map((it) => it.dialogues)),
                `seed ${seed}`,
            );

        const declined = [];
        const { files } = editor.mergeFiles({ base, mine, theirs }, (clash) => {
            const prefersMine = random(2) === 0;
            declined.push(structuredClone(prefersMine ? clash.theirs : clash.mine));
            return prefersMine;
        });
        clashes += declined.length;
        const [ours, other, kept] = [mine, theirs, files].map(textsOf);
        const wanted = [...ours, ...other].filter(
            (it) => !it.startsWith("base") || (ours.includes(it) && other.includes(it)),
        );
        const accountedFor = [...kept, ...textsOf(declined)];
        assert.deepEqual(wanted.filter((it) => !accountedFor.includes(it)), [], `seed ${seed}`);
        const added = kept.filter((it) => !it.startsWith("base"));
        assert.equal(new Set(added).size, added.length, `seed ${seed}`);
        assert.deepEqual(danglingLinks(files), [], `seed ${seed}`);
    }
    assert(clashes > 100, `${clashes} clashes`);
});

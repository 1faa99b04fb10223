// The user interface of the merge in merge.js. It is used when a save finds that the files have
// changed, and when unsaved work from an earlier visit is restored. Each conflict is shown, and
// nothing changes until the author has chosen a side for all of them.
import { button, form, group, h, notify } from "../dom.js";
import { describeError } from "../requests.js";
import { allWorkIsStored, forgetLeftover, leftovers, offerLeftover } from "../unsaved-work.js";
import { fieldText } from "./field-text.js";
import { isContained, mergeFiles } from "./merge.js";
import {
    change,
    deepEqual,
    editableFiles,
    fileAt,
    isMap,
    load,
    notifyListeners,
    own,
    story,
} from "./model.js";
import { fetchStory, saving, storeUnsaved } from "./saving.js";
import { openPage, view } from "./view.js";

/** @typedef {import("./merge.js").Conflict} Conflict */
/** @typedef {import("./merge.js").Files} Files */
/** @typedef {import("./model.js").File} File */
/** @typedef {import("./saving.js").ChangedFile} ChangedFile */
/** @typedef {import("../unsaved-work.js").Leftover<import("./saving.js").Work>} Leftover */
/** @typedef {Map<string, boolean>} Choices whether mine was chosen, by the conflict as JSON */

/** @param {ChangedFile[]} changed @param {File[]} others */
function versionsOf(changed, others) {
    /** @type {(sections: (file: ChangedFile) => File["sections"]) => Files} */
    const each = (sections) => new Map(changed.map((it) => [it.path, sections(it)]));
    return {
        base: each((it) => JSON.parse(it.saved)),
        mine: each((it) => it.sections),
        sent: changed.some((it) => it.sent)
            ? each((it) => JSON.parse(it.sent ?? it.saved))
            : undefined,
        theirs: new Map(others.filter((it) => !it.locked).map((it) => [it.path, it.sections])),
    };
}

/**
 * Throws if a changed entry is now in a locked file. Merging it would define the entry twice.
 * @param {ChangedFile[]} changed
 * @param {File[]} others
 */
function checkWritable(changed, others) {
    for (const { path, saved, sections } of changed) {
        const before = JSON.parse(saved);
        if (deepEqual(before, sections)) continue;
        for (const other of others.filter((it) => it.locked)) {
            if (other.path === path)
                throw new Error(
                    `${path} has an error. Mend it under Write, in another tab, and try again.`,
                );
            for (const [section, entries] of Object.entries(sections))
                for (const [id, body] of Object.entries(isMap(entries) ? entries : {})) {
                    const there = own(other.sections[section], id);
                    if (
                        there &&
                        !there.extend &&
                        !body?.extend &&
                        !deepEqual(body, own(before[section], id))
                    )
                        throw new Error(
                            `${id} is now in ${other.path}, which this editor does not write. ` +
                                "Rename yours, or move that one under dialogues/, and try again.",
                        );
                }
        }
    }
}

/** @param {unknown} value @returns {string} */
function describe(value) {
    if (value === undefined) return "(deleted)";
    if (Array.isArray(value)) return value.map(describe).join(", ");
    if (!isMap(value)) return String(value);
    const pairs = Object.entries(value).filter(([key]) => key !== "at");
    return pairs
        .map(([key, it]) => (isMap(it) ? `${key} (${describe(it)})` : `${key}: ${describe(it)}`))
        .join("; ");
}

/** @param {Conflict[]} conflicts @param {Choices} choices @param {() => unknown} retry */
function showConflicts(conflicts, choices, retry) {
    const groups = conflicts.map((conflict, place) => {
        const option = (/** @type {boolean} */ mine) =>
            h(
                "label",
                { class: "tick" },
                h("input", {
                    type: "radio",
                    name: `conflict-${place}`,
                    required: true,
                    onchange: () => choices.set(JSON.stringify(conflict), mine),
                }),
                h(
                    "span",
                    {},
                    h("b", {}, mine ? "Mine: " : "The other: "),
                    describe(mine ? conflict.mine : conflict.theirs),
                ),
            );
        return group(conflict.place.join(" › "), option(true), option(false));
    });
    notify(
        "merge",
        form(
            "Keep these",
            retry,
            h(
                "p",
                {},
                "Both versions changed these. Choose one of each; every other change is kept.",
            ),
            groups,
        ),
    );
    /** @type {?HTMLElement} */ (document.querySelector("#notices input"))?.focus();
}

/**
 * Returns an edit, for change(), that applies the merge. If any conflict is still undecided, shows
 * those and returns null.
 * @param {ChangedFile[]} changed
 * @param {File[]} others
 * @param {Choices} choices
 * @param {() => unknown} retry is called once the author has chosen
 */
function planMerge(changed, others, choices, retry) {
    /** @type {Map<string, Conflict>} */
    const open = new Map();
    checkWritable(changed, others);
    const { files, notes } = mergeFiles(versionsOf(changed, others), (conflict) => {
        const key = JSON.stringify(conflict);
        if (!choices.has(key)) open.set(key, conflict);
        return choices.get(key) ?? true;
    });
    if (open.size) {
        showConflicts([...open.values()], choices, retry);
        return null;
    }
    return () => {
        for (const path of new Set([...files.keys(), ...editableFiles().map((it) => it.path)])) {
            const [file, sections] = [fileAt(path), files.get(path) ?? {}];
            if (!deepEqual(file.sections, sections)) file.sections = sections;
        }
        if (!notes.length) return notify("merge");
        notify(
            "merge",
            ...notes.map((it) => h("p", {}, it)),
            button("OK", () => notify("merge")),
        );
    };
}

/** Runs `work`, and shows any error that it throws. @param {() => unknown} work */
async function showingErrors(work) {
    try {
        await work();
    } catch (error) {
        notify("merge", ...describeError(error), " Your work is still here.");
    }
}

/** Merges this tab's changes with what is on the server. @param {Choices} choices */
export const keepBoth = (choices = new Map()) =>
    showingErrors(async () => {
        const latest = await fetchStory();
        if (saving.failure !== "conflict") return;
        const edit = planMerge(editableFiles(), latest.files, choices, () => keepBoth(choices));
        if (!edit) return;

        const { files } = story;
        load(latest);
        if (change(edit)) {
            saving.failure = "";
        } else {
            story.files = files; // the author chose to keep a file's comments
            notify("merge");
        }
        notifyListeners();
    });

export const discardMine = () =>
    showingErrors(async () => {
        load(await fetchStory());
        saving.failure = "";
        notify("merge");
        notifyListeners();
    });

/** @param {Leftover} leftover @param {Choices} choices */
const restore = (leftover, choices = new Map()) =>
    showingErrors(() => {
        const { files, fields, view: place } = leftover.work;
        const busy = fields.find(([name, text]) => (fieldText.typed.get(name) ?? text) !== text);
        if (busy) throw new Error(`There is other text in “${busy[0]}”. Use it or clear it first.`);

        const edit = planMerge(files, story.files, choices, () => restore(leftover, choices));
        if (!edit) return;
        if (!change(edit)) return notify("merge");
        for (const [name, text] of fields) fieldText.typed.set(name, text);
        if (place.page) openPage(place.page);
        Object.assign(view, { node: place.node, panel: place.panel });
        storeUnsaved();
        view.draw();
        if (allWorkIsStored()) forgetLeftover(leftover);
    });

/** Offers to restore each leftover. One that the server already has is dropped instead. */
export function offerLeftovers() {
    for (const leftover of leftovers("dialogue")) {
        const { files, fields } = /** @type {Leftover} */ (leftover).work;
        const readable = !story.files.some((it) => it.locked === "faulty");
        if (readable && !fields.length && isContained(versionsOf(files, story.files)))
            forgetLeftover(leftover);
        else offerLeftover(leftover, "The dialogue has unsaved work", (latest) => restore(latest));
    }
}

// Bringing two versions of the work together: after a save that found the files changed, and when
// work that an earlier visit left is restored. Clashes are shown, and nothing changes until the
// author has chosen for each.
import { button, form, group, h, notify } from "../dom.js";
import { explain } from "../requests.js";
import { allWorkIsKept, forgetLeftover, leftovers, offerLeftover } from "../unsaved-work.js";
import { fieldText } from "./field-text.js";
import { isContained, mergeFiles } from "./merge.js";
import { fetchSurvey, keepUnsaved, saving } from "./saving.js";
import { announce, change, fileAt, isMap, load, own, ownFiles, same, story } from "./model.js";
import { openPage, view } from "./view.js";

/** @typedef {import("./merge.js").Clash} Clash */
/** @typedef {import("./merge.js").Files} Files */
/** @typedef {import("./model.js").File} File */
/** @typedef {import("./saving.js").ChangedFile} ChangedFile */
/** @typedef {import("../unsaved-work.js").Leftover<import("./saving.js").Work>} Leftover */
/** @typedef {Map<string, boolean>} Choices whether mine was chosen, by the clash as JSON */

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
 * Throws if a change belongs in a file that the editor may not write, where it would be made twice.
 * @param {ChangedFile[]} changed @param {File[]} others
 */
function checkWritable(changed, others) {
    for (const { path, saved, sections } of changed) {
        const before = JSON.parse(saved);
        if (same(before, sections)) continue;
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
                        !same(body, own(before[section], id))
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

/** @param {Clash[]} clashes @param {Choices} choices @param {() => unknown} retry */
function showClashes(clashes, choices, retry) {
    const groups = clashes.map((clash, place) => {
        const option = (/** @type {boolean} */ mine) =>
            h(
                "label",
                { class: "tick" },
                h("input", {
                    type: "radio",
                    name: `clash-${place}`,
                    required: true,
                    onchange: () => choices.set(JSON.stringify(clash), mine),
                }),
                h(
                    "span",
                    {},
                    h("b", {}, mine ? "Mine: " : "The other: "),
                    describe(mine ? clash.mine : clash.theirs),
                ),
            );
        return group(clash.place.join(" › "), option(true), option(false));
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
 * Gives the edit that makes the merge; or else null, having shown the clashes that are still open.
 * @param {ChangedFile[]} changed @param {File[]} others @param {Choices} choices
 * @param {() => unknown} retry is called once the author has chosen
 */
function planMerge(changed, others, choices, retry) {
    /** @type {Map<string, Clash>} */
    const open = new Map();
    checkWritable(changed, others);
    const { files, notes } = mergeFiles(versionsOf(changed, others), (clash) => {
        const key = JSON.stringify(clash);
        if (!choices.has(key)) open.set(key, clash);
        return choices.get(key) ?? true;
    });
    if (open.size) {
        showClashes([...open.values()], choices, retry);
        return null;
    }
    return () => {
        for (const path of new Set([...files.keys(), ...ownFiles().map((it) => it.path)])) {
            const [file, sections] = [fileAt(path), files.get(path) ?? {}];
            if (!same(file.sections, sections)) file.sections = sections;
        }
        if (!notes.length) return notify("merge");
        notify(
            "merge",
            ...notes.map((it) => h("p", {}, it)),
            button("OK", () => notify("merge")),
        );
    };
}

/** Shows what the work throws. @param {() => unknown} work */
async function attempt(work) {
    try {
        await work();
    } catch (error) {
        notify("merge", ...explain(error), " Your work is still here.");
    }
}

/** Merges this tab's changes with what is on the server. @param {Choices} choices */
export const keepBoth = (choices = new Map()) =>
    attempt(async () => {
        const survey = await fetchSurvey();
        if (saving.trouble !== "conflict") return;
        const edit = planMerge(ownFiles(), survey.files, choices, () => keepBoth(choices));
        if (!edit) return;

        const { files } = story;
        load(survey);
        if (change(edit)) {
            saving.trouble = "";
        } else {
            story.files = files; // the author would not lose a file's comments
            notify("merge");
        }
        announce();
    });

export const discardMine = () =>
    attempt(async () => {
        load(await fetchSurvey());
        saving.trouble = "";
        notify("merge");
        announce();
    });

/** @param {Leftover} leftover @param {Choices} choices */
const restore = (leftover, choices = new Map()) =>
    attempt(() => {
        const { files, fields, view: place } = leftover.work;
        const busy = fields.find(([name, text]) => (fieldText.typed.get(name) ?? text) !== text);
        if (busy) throw new Error(`There is other text in “${busy[0]}”. Use it or clear it first.`);

        const edit = planMerge(files, story.files, choices, () => restore(leftover, choices));
        if (!edit) return;
        if (!change(edit)) return notify("merge");
        for (const [name, text] of fields) fieldText.typed.set(name, text);
        if (place.page) openPage(place.page);
        Object.assign(view, { node: place.node, panel: place.panel });
        keepUnsaved();
        view.draw();
        if (allWorkIsKept()) forgetLeftover(leftover);
    });

/** Work that the server turns out to have is forgotten, as its save arrived after all. */
export function offerLeftovers() {
    for (const leftover of leftovers("dialogue")) {
        const { files, fields } = /** @type {Leftover} */ (leftover).work;
        const readable = !story.files.some((it) => it.locked === "faulty");
        if (readable && !fields.length && isContained(versionsOf(files, story.files)))
            forgetLeftover(leftover);
        else offerLeftover(leftover, "The dialogue has unsaved work", (latest) => restore(latest));
    }
}

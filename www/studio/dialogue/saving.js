// Changes are saved as they are made, each file over the version that it came from. Until the server
// has confirmed them they are also kept in the browser.
import { get, hasStatus, post, wasRefused } from "../requests.js";
import { UnsavedWork } from "../unsaved-work.js";
import { fieldText } from "./field-text.js";
import { ownFiles, same, story } from "./model.js";
import { view } from "./view.js";

/**
 * @typedef {Pick<import("./model.js").File, "path" | "saved" | "sent" | "sections">} ChangedFile
 * @typedef {object} Work what is kept in the browser
 * @property {ChangedFile[]} files
 * @property {[string, string][]} fields
 * @property {Pick<typeof view, "page" | "node" | "panel">} view
 */

const PAUSE_MS = 600;

export const saving = {
    /** @type {"" | "conflict" | "failed"} */
    trouble: "",
    /** @type {unknown} */
    error: null,
    report: () => {},
};

const record = new UnsavedWork("dialogue");

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let queue = Promise.resolve();

/** @returns {Promise<import("./model.js").Survey>} */
export const fetchSurvey = async () => (await get("dialogue")).json();

export const unsaved = () =>
    ownFiles().filter((it) => it.sent || JSON.stringify(it.sections) !== it.saved);

export function keepUnsaved() {
    const files = unsaved().map(({ path, saved, sent, sections }) => ({
        path,
        saved,
        sent,
        sections,
    }));
    const fields = [...fieldText.typed];
    const { page, node, panel } = view;
    record.keep(
        files.length || fields.length ? { files, fields, view: { page, node, panel } } : null,
    );
}

/**
 * After a save whose answer was lost, asks what the server has. False if that is neither the save
 * nor what was there before it, so that someone else has changed the files.
 */
async function confirmLastSave() {
    const files = ownFiles().filter((it) => it.sent);
    if (!files.length) return true;

    const survey = await fetchSurvey();
    const stored = files.map(({ path }) => survey.files.find((it) => it.path === path));
    const arrived = files.every(
        ({ sent }, i) =>
            !stored[i]?.locked && same(stored[i]?.sections ?? {}, JSON.parse(sent ?? "")),
    );
    if (!arrived && files.some(({ version }, i) => version !== (stored[i]?.version ?? "")))
        return false;

    files.forEach((file, i) => {
        if (arrived) Object.assign(file, { version: stored[i]?.version ?? "", saved: file.sent });
        file.sent = undefined;
    });
    story.messages = survey.messages;
    return true;
}

async function sendChanges() {
    const files = unsaved();
    if (!files.length) return;

    const edits = files.map(({ path, version, sections }) => ({ path, version, sections }));
    for (const file of files) file.sent = JSON.stringify(file.sections);
    keepUnsaved();
    try {
        const { versions, survey } = await post("dialogue", { files: JSON.stringify(edits) });
        files.forEach((file, i) =>
            Object.assign(file, { version: versions[i], saved: file.sent, sent: undefined }),
        );
        story.messages = survey.messages;
    } catch (error) {
        if (wasRefused(error)) for (const file of files) file.sent = undefined;
        throw error;
    }
}

async function trySave() {
    if (saving.trouble === "conflict") return;
    try {
        const confirmed = await confirmLastSave();
        if (confirmed) await sendChanges();
        saving.trouble = confirmed ? "" : "conflict";
    } catch (error) {
        saving.trouble = hasStatus(error, 409) ? "conflict" : "failed";
        saving.error = error;
    }
    keepUnsaved();
    saving.report();
}

/** One save at a time, or the second would conflict with the first. */
export function save() {
    clearTimeout(timer);
    return (queue = queue.then(trySave));
}

export function saveSoon() {
    keepUnsaved();
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
}

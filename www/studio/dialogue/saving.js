// Autosave for the dialogue editor. Each changed file is sent with the version that it was edited
// from, so that the server can detect a conflict. Until a save is confirmed, the changes are also
// kept in the browser's storage.
import { get, hasStatus, post, wasRefused } from "../requests.js";
import { UnsavedWork } from "../unsaved-work.js";
import { fieldText } from "./field-text.js";
import { deepEqual, editableFiles, story } from "./model.js";
import { view } from "./view.js";

/**
 * @typedef {Pick<import("./model.js").File, "path" | "saved" | "sent" | "sections">} ChangedFile
 * @typedef {object} Work what is kept in the browser
 * @property {ChangedFile[]} files
 * @property {[string, string][]} fields
 * @property {Pick<typeof view, "page" | "node" | "panel">} view
 */

const SAVE_DELAY_MS = 600;

export const saving = {
    /** @type {"" | "conflict" | "failed"} */
    failure: "",
    /** @type {unknown} */
    error: null,
    onChange: () => {},
};

const record = new UnsavedWork("dialogue");

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let queue = Promise.resolve();

/** @returns {Promise<import("./model.js").StoryData>} */
export const fetchStory = async () => (await get("dialogue")).json();

export const unsavedFiles = () =>
    editableFiles().filter((it) => it.sent || JSON.stringify(it.sections) !== it.saved);

export function storeUnsaved() {
    const files = unsavedFiles().map(({ path, saved, sent, sections }) => ({
        path,
        saved,
        sent,
        sections,
    }));
    const fields = [...fieldText.typed];
    const { page, node, panel } = view;
    record.store(
        files.length || fields.length ? { files, fields, view: { page, node, panel } } : null,
    );
}

/**
 * After a save whose response was lost, finds out whether the server stored it. Returns false if
 * the server has neither that save nor the version before it: someone else has changed the files.
 */
async function confirmLastSave() {
    const files = editableFiles().filter((it) => it.sent);
    if (!files.length) return true;

    const survey = await fetchStory();
    const stored = files.map(({ path }) => survey.files.find((it) => it.path === path));
    const arrived = files.every(
        ({ sent }, i) =>
            !stored[i]?.locked && deepEqual(stored[i]?.sections ?? {}, JSON.parse(sent ?? "")),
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
    const files = unsavedFiles();
    if (!files.length) return;

    const edits = files.map(({ path, version, sections }) => ({ path, version, sections }));
    for (const file of files) file.sent = JSON.stringify(file.sections);
    storeUnsaved();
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
    if (saving.failure === "conflict") return;
    try {
        const confirmed = await confirmLastSave();
        if (confirmed) await sendChanges();
        saving.failure = confirmed ? "" : "conflict";
    } catch (error) {
        saving.failure = hasStatus(error, 409) ? "conflict" : "failed";
        saving.error = error;
    }
    storeUnsaved();
    saving.onChange();
}

/** One save at a time, or the second would conflict with the first. */
export function save() {
    clearTimeout(timer);
    return (queue = queue.then(trySave));
}

export function saveSoon() {
    storeUnsaved();
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
}

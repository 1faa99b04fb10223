// The dialogue editor's model: the story's files as JSON, the one function through which they are
// edited, and undo.
//
// A file has sections (`dialogues`, `people`...), a section has entries by id, and an entry's value
// is its body. The editor rewrites only files under dialogues/. Any other file is `locked`, as is
// one that has an error.

/** @typedef {Record<string, any>} Body a definition, in the story format */
/**
 * @typedef {object} File
 * @property {string} path
 * @property {string} version "" if it is not there yet
 * @property {Record<string, Body>} sections
 * @property {string} saved the sections of that version, as JSON
 * @property {string} [sent] the sections of a save that has had no answer, as JSON
 * @property {"elsewhere" | "faulty" | null} locked
 * @property {boolean} comments whether saving it would lose any
 */
/** @typedef {{ file: string, line: number, warning: boolean, message: string, node: string | null }} Message */
/** @typedef {{ files: File[], messages: Message[] }} StoryData */

const MAX_UNDOS = 200;
const CAST_FILE = "dialogues/cast.yaml";

export const story = {
    /** @type {File[]} in the order in which the checker reads them */
    files: [],
    /** @type {Message[]} */
    messages: [],
    /** @type {((typing?: boolean) => void)[]} */
    listeners: [],
};

/** @typedef {Map<string, string>} Snapshot */
/** @type {{ undo: Snapshot[], redo: Snapshot[] }} */
export const undoStacks = { undo: [], redo: [] };
let lastTyped = "";

/** @param {StoryData} data */
export function load({ files, messages }) {
    story.files = files.map((file) => ({ ...file, saved: JSON.stringify(file.sections) }));
    story.messages = messages;
    undoStacks.undo = [];
    undoStacks.redo = [];
}

export const editableFiles = () => story.files.filter((file) => !file.locked);

/** @returns {Snapshot} */
const snapshot = () => new Map(editableFiles().map((it) => [it.path, JSON.stringify(it.sections)]));

/** @param {Snapshot} state */
function restore(state) {
    for (const file of editableFiles()) file.sections = JSON.parse(state.get(file.path) ?? "{}");
}

/** @param {File} file */
function confirmLosingComments(file) {
    file.comments &&= !confirm(
        `${file.path} has comments. The editor writes the whole file afresh, without them.\n\n` +
            "Change it, and lose its comments?",
    );
    return !file.comments;
}

/**
 * Runs an edit, records it for undo, and notifies the listeners. Every edit must go through here.
 * Returns false if it was rolled back because the author chose to keep a file's comments.
 * @param {() => void} edit
 * @param {string} [typed] the control being typed in: it is not redrawn, and a run of its edits
 *     is one undo step
 */
export function change(edit, typed = "") {
    const before = snapshot();
    edit();

    const after = snapshot();
    const touched = editableFiles().filter(
        (it) => after.get(it.path) !== (before.get(it.path) ?? "{}"),
    );
    const allowed = touched.every(confirmLosingComments);
    if (!allowed) {
        restore(before);
    } else if (touched.length) {
        if (!typed || typed !== lastTyped)
            undoStacks.undo = [...undoStacks.undo, before].slice(-MAX_UNDOS);
        undoStacks.redo = [];
        lastTyped = typed;
    }
    notifyListeners(allowed && Boolean(typed));
    return allowed;
}

export function notifyListeners(typing = false) {
    for (const listener of story.listeners) listener(typing);
}

/** @param {"undo" | "redo"} way */
export function undoOrRedo(way) {
    const state = undoStacks[way].pop();
    if (!state) return;
    undoStacks[way === "undo" ? "redo" : "undo"].push(snapshot());
    restore(state);
    lastTyped = "";
    notifyListeners();
}

/** Every entry of a section, in every file. @param {string} section */
export function entries(section) {
    return story.files.flatMap((file) =>
        Object.entries(file.sections[section] ?? {}).map(([id, body]) => ({
            id,
            body: /** @type {Body} */ (body),
            file,
        })),
    );
}

/**
 * Reads an own property only, because "constructor" is a valid id.
 * @param {Body | undefined} body
 * @param {string} key
 */
export const own = (body, key) => (body && Object.hasOwn(body, key) ? body[key] : undefined);

/** @param {unknown} value @returns {value is Body} */
export const isMap = (value) =>
    Boolean(value) && typeof value === "object" && !Array.isArray(value);

/** Whether two values are equal, whatever the order of their keys. @param {any} a @param {any} b @returns {boolean} */
export function deepEqual(a, b) {
    if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
    const keys = Object.keys(a);
    return (
        isMap(a) === isMap(b) &&
        keys.length === Object.keys(b).length &&
        keys.every((key) => deepEqual(a[key], own(b, key)))
    );
}

/** @param {string} section @param {string} id */
export const fileOf = (section, id) => story.files.find((it) => own(it.sections[section], id));

/**
 * Finds or creates the file at `path`. If that one is locked, uses NAME_more.yaml instead.
 * @param {string} path
 * @returns {File}
 */
export function fileAt(path) {
    let file = story.files.find((it) => it.path === path);
    if (!file) {
        file = { path, version: "", sections: {}, saved: "{}", locked: null, comments: false };
        story.files.push(file);
        story.files.sort((a, b) => (a.path < b.path ? -1 : 1));
    }
    return file.locked ? fileAt(path.replace(/\.ya?ml$/, "_more.yaml")) : file;
}

/** @param {Body} base @param {Body} over @returns {Body} */
function deepMerge(base, over) {
    const pairs = Object.entries(over).map(([key, value]) => [
        key,
        isMap(value) && isMap(own(base, key)) ? deepMerge(base[key], value) : value,
    ]);
    return { ...base, ...Object.fromEntries(pairs) };
}

/**
 * All the people or feelings by id, with their `extend` entries merged in.
 * @param {"people" | "feelings"} section
 */
export function defined(section) {
    /** @type {Map<string, Body>} */
    const all = new Map(section === "people" ? [["player", {}]] : []);
    const found = entries(section);
    for (const extension of [false, true])
        for (const { id, body } of found)
            if (Boolean(body.extend) === extension) all.set(id, deepMerge(all.get(id) ?? {}, body));
    return all;
}

/**
 * Returns the body in which to set keys of a person or a feeling. If a locked file defines it, that
 * is an `extend` entry in an editable file. Call it inside change().
 * @param {"people" | "feelings"} section
 * @param {string} id
 * @returns {Body}
 */
export function writable(section, id) {
    const found = entries(section).filter((it) => it.id === id);
    const ours = found.filter((it) => !it.file.locked).at(-1);
    if (ours) return ours.body;
    return ((fileAt(CAST_FILE).sections[section] ??= {})[id] =
        found.length || id === "player" ? { extend: true } : {});
}

/**
 * Removes an entry from every editable file. Call it inside change().
 * @param {string} section
 * @param {string} id
 */
export function removeEntry(section, id) {
    for (const { sections } of editableFiles()) {
        delete sections[section]?.[id];
        if (!Object.keys(sections[section] ?? {}).length) delete sections[section];
    }
}

/**
 * Sets a key, or deletes it if the value is falsy or empty.
 * @param {Body} body
 * @param {string} key
 * @param {any} value
 */
export function setOrDelete(body, key, value) {
    if (!value || (typeof value === "object" && !Object.keys(value).length)) delete body[key];
    else body[key] = value;
}

/**
 * Makes an id from some words, adding a number until `taken` accepts it as free.
 * @param {string} words
 * @param {(id: string) => unknown} taken
 */
export function uniqueId(words, taken) {
    const plain = words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const stem =
        plain
            .match(/[a-z][a-z0-9]*|(?<=[a-z].*)\d+/g)
            ?.join("_")
            .slice(0, 60) ?? "new";
    let id = stem;
    for (let number = 2; taken(id); number++) id = `${stem}_${number}`;
    return id;
}

/** @param {string} id */
export const nameOf = (id) => defined("people").get(id)?.name ?? id;

// The story's files as the server surveyed them, every change to those, and undo.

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
/** @typedef {{ files: File[], messages: Message[] }} Survey */

const MOST_UNDOS = 200;
const CAST = "dialogues/cast.yaml";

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
export const past = { undo: [], redo: [] };
let lastTyped = "";

/** @param {Survey} survey */
export function load({ files, messages }) {
    story.files = files.map((file) => ({ ...file, saved: JSON.stringify(file.sections) }));
    story.messages = messages;
    past.undo = [];
    past.redo = [];
}

export const ownFiles = () => story.files.filter((file) => !file.locked);

/** @returns {Snapshot} */
const snapshot = () => new Map(ownFiles().map((it) => [it.path, JSON.stringify(it.sections)]));

/** @param {Snapshot} state */
function restore(state) {
    for (const file of ownFiles()) file.sections = JSON.parse(state.get(file.path) ?? "{}");
}

/** @param {File} file */
function mayLoseComments(file) {
    file.comments &&= !confirm(
        `${file.path} has comments. The editor writes the whole file afresh, without them.\n\n` +
            "Change it, and lose its comments?",
    );
    return !file.comments;
}

/**
 * Every edit goes through here. Gives whether it stood.
 * @param {() => void} edit
 * @param {string} [typed] names a control: its edits are undone together, and it is not redrawn
 */
export function change(edit, typed = "") {
    const before = snapshot();
    edit();

    const after = snapshot();
    const touched = ownFiles().filter((it) => after.get(it.path) !== (before.get(it.path) ?? "{}"));
    const allowed = touched.every(mayLoseComments);
    if (!allowed) {
        restore(before);
    } else if (touched.length) {
        if (!typed || typed !== lastTyped) past.undo = [...past.undo, before].slice(-MOST_UNDOS);
        past.redo = [];
        lastTyped = typed;
    }
    announce(allowed && Boolean(typed));
    return allowed;
}

export function announce(typing = false) {
    for (const listener of story.listeners) listener(typing);
}

/** @param {"undo" | "redo"} way */
export function travel(way) {
    const state = past[way].pop();
    if (!state) return;
    past[way === "undo" ? "redo" : "undo"].push(snapshot());
    restore(state);
    lastTyped = "";
    announce();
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

/** An object's own member: "constructor" is a lawful id. @param {Body | undefined} body @param {string} key */
export const own = (body, key) => (body && Object.hasOwn(body, key) ? body[key] : undefined);

/** @param {unknown} value @returns {value is Body} */
export const isMap = (value) =>
    Boolean(value) && typeof value === "object" && !Array.isArray(value);

/** Whether two values are equal, whatever the order of their keys. @param {any} a @param {any} b @returns {boolean} */
export function same(a, b) {
    if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
    const keys = Object.keys(a);
    return (
        isMap(a) === isMap(b) &&
        keys.length === Object.keys(b).length &&
        keys.every((key) => same(a[key], own(b, key)))
    );
}

/** @param {string} section @param {string} id */
export const fileOf = (section, id) => story.files.find((it) => own(it.sections[section], id));

/**
 * The editor's file of this name, or of one like it if that is not its to write.
 * @param {string} path @returns {File}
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
function joined(base, over) {
    const pairs = Object.entries(over).map(([key, value]) => [
        key,
        isMap(value) && isMap(own(base, key)) ? joined(base[key], value) : value,
    ]);
    return { ...base, ...Object.fromEntries(pairs) };
}

/** People or feelings, each with whatever extends it. @param {"people" | "feelings"} section */
export function defined(section) {
    /** @type {Map<string, Body>} */
    const all = new Map(section === "people" ? [["player", {}]] : []);
    const found = entries(section);
    for (const extension of [false, true])
        for (const { id, body } of found)
            if (Boolean(body.extend) === extension) all.set(id, joined(all.get(id) ?? {}, body));
    return all;
}

/**
 * Within change(): where a person's or a feeling's keys may be set. For one that is defined in a
 * file of the author's, that is an extension in the editor's own.
 * @param {"people" | "feelings"} section @param {string} id @returns {Body}
 */
export function writable(section, id) {
    const found = entries(section).filter((it) => it.id === id);
    const ours = found.filter((it) => !it.file.locked).at(-1);
    if (ours) return ours.body;
    return ((fileAt(CAST).sections[section] ??= {})[id] =
        found.length || id === "player" ? { extend: true } : {});
}

/** Within change(). @param {string} section @param {string} id */
export function forget(section, id) {
    for (const { sections } of ownFiles()) {
        delete sections[section]?.[id];
        if (!Object.keys(sections[section] ?? {}).length) delete sections[section];
    }
}

/** Sets a key, or takes it out if it would say nothing. @param {Body} body @param {string} key @param {any} value */
export function put(body, key, value) {
    if (!value || (typeof value === "object" && !Object.keys(value).length)) delete body[key];
    else body[key] = value;
}

/** An id made from some words. @param {string} words @param {(id: string) => unknown} taken */
export function coin(words, taken) {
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

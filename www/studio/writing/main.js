// The writing page: the list of files, the one on show, and what the checker says of them.
import { EditorView } from "@codemirror/view";

import { goToLine } from "./code.js";
import { button, byId, make, notify, sourceLink } from "./dom.js";
import { followSource } from "./game.js";
import { fetchCopy, Paper } from "./papers.js";
import { API, fetchState, post, Refusal, routeOfFile } from "./server.js";
import { leftovers } from "./stash.js";

/** @typedef {import("./server.js").State} State */

const LOOK_EVERY = 2000; // at the author's own files, which another editor may have open

const settings = /** @type {HTMLElement} */ (document.querySelector("main")).dataset;
const view = new EditorView({ parent: byId("editor") });

/** @type {Map<string, Paper>} */
const papers = new Map();
/** @type {State} */
let state = { files: [], diagnostics: [], build: null, version: "" };
let shown = "";
let queue = Promise.resolve();

/** @param {string} path */
const listed = (path) => state.files.find((file) => file.path === path);

/** @param {unknown} error */
function complain(error) {
    const parts = [];
    if (error instanceof Refusal && error.status === 401) {
        const link = make("a", { href: settings.signIn, target: "_blank" }, "Sign in in a new tab");
        parts.push("You have been signed out. ", link, ", and then try again here.");
    } else {
        parts.push(`That did not work: ${error instanceof Error ? error.message : error}.`);
    }
    if ([...papers.values()].some((it) => it.edited)) parts.push(" Your text is still here.");
    notify("trouble", ...parts);
}

/**
 * Jobs run one at a time, so that no answer is older than the one before it.
 * @param {() => unknown} job
 */
function run(job) {
    const begin = async () => {
        notify("trouble");
        await job();
    };
    queue = queue.then(begin).catch(complain).then(drawFiles);
}

// ---- Drawing ----

let filesDrawn = "";

function drawFiles() {
    const open = [...papers.values()];
    const unsaved = open.filter((it) => it.unsaved).map((it) => it.path);
    const faulty = state.diagnostics.filter((it) => !it.warning).map((it) => it.file);
    const paths = [...new Set([...state.files.map((it) => it.path), ...papers.keys()])];
    const media = new Set(state.files.filter((it) => it.media).map((it) => it.path));
    paths.sort((a, b) => Number(media.has(a)) - Number(media.has(b)) || a.localeCompare(b));
    const saving = open.every((it) => it.stashed) ? "Not saved" : "Not saved, and only in this tab";
    const drawing = JSON.stringify([paths, unsaved, faulty, shown, saving]);

    if (byId("saving").textContent !== (unsaved.length ? saving : "Saved"))
        byId("saving").textContent = unsaved.length ? saving : "Saved";
    if (drawing === filesDrawn) return;
    filesDrawn = drawing;
    byId("files").replaceChildren(
        ...paths.map((path) => {
            const link = sourceLink(path, 0, path);
            link.ariaCurrent = `${path === shown}`;
            if (unsaved.includes(path)) link.append(" ", make("small", {}, "not saved"));
            if (faulty.includes(path)) link.append(" ", make("small", { className: "bad" }, "errors"));
            return make("li", {}, link);
        }),
    );
}

/** @param {import("./server.js").Message} message */
function drawMessage({ file, line, warning, message }) {
    const label = line ? `${file}, line ${line}` : file;
    return make(
        "li",
        { className: warning ? "warning" : "error" },
        make("b", {}, warning ? "Warning " : "Error "),
        listed(file) ? sourceLink(file, line, label) : label,
        make("p", {}, message),
    );
}

function drawMessages() {
    const errors = state.diagnostics.filter((it) => !it.warning);
    const warnings = state.diagnostics.filter((it) => it.warning);
    /** @type {(list: unknown[], noun: string) => string} */
    const count = ({ length }, noun) => `${length || "no"} ${noun}${length === 1 ? "" : "s"}`;

    byId("verdict").textContent = `${count(errors, "error")}, ${count(warnings, "warning")}.`;
    byId("faults").replaceChildren(...[...errors, ...warnings].map(drawMessage));
}

/** @param {import("./server.js").Listed} file */
function drawMedium({ path, size, version }) {
    const src = `${API}/${routeOfFile(path)}&v=${version}`;
    const picture = /\.(png|jpe?g|gif|webp)$/i.test(path);
    const use = picture ? `file: ${path}` : `audio: ${path}`;
    byId("medium").replaceChildren(
        picture ? make("img", { src, alt: path }) : make("audio", { src, controls: true }),
        make("p", {}, `${Math.ceil(size / 1024)} KB. A story names it as `, make("code", {}, use)),
    );
}

// ---- Files ----

/** @param {string} path */
async function paperOf(path) {
    const paper = papers.get(path) ?? new Paper(path, await fetchCopy(path), drawFiles);
    papers.set(path, paper);
    return paper;
}

/** @param {string} path */
function close(path) {
    papers.get(path)?.close();
    papers.delete(path);
    notify(`conflict ${path}`);
}

function firstPath() {
    const source = state.files.filter((it) => !it.media && !it.path.startsWith("."));
    return (listed("story.yaml") ?? source[0])?.path ?? "story.yaml";
}

/** @param {string} path */
async function show(path, line = 0) {
    const file = listed(path);
    const paper = file?.media ? null : await paperOf(path);

    for (const other of papers.values()) other.view = other === paper ? view : null;
    byId("editor").hidden = !paper;
    byId("medium").hidden = !!paper;
    byId("path").textContent = shown = path;
    history.replaceState(null, "", `?${new URLSearchParams({ file: path })}`);
    if (file?.media) drawMedium(file);
    if (!paper) return;
    if (view.state !== paper.state) view.setState(paper.state);
    paper.mark(state.diagnostics);
    view.dispatch({ scrollIntoView: true });
    if (line) goToLine(view, line);
}

/** @param {URLSearchParams} query */
async function showAsked(query) {
    const path = query.get("file") ?? firstPath();
    if (listed(path) || papers.has(path)) return show(path, Number(query.get("line")) >>> 0);
    if (query.has("file")) notify("trouble", `The story has no file ${path}.`);
    return show(firstPath());
}

/**
 * Takes in the server's state. A file that changed elsewhere is read again, unless it has edits.
 * @param {State} fresh
 */
async function adopt(fresh) {
    /** @param {State} it */
    const gist = (it) => JSON.stringify([it.files, it.diagnostics]);
    const changed = gist(fresh) !== gist(state);

    state = fresh;
    followSource(state);
    if (changed) drawMessages();
    for (const paper of papers.values()) {
        const stale = paper.base.version !== (listed(paper.path)?.version ?? "");
        const copy = stale && !paper.edited ? await fetchCopy(paper.path) : null;
        if (copy && !paper.edited) {
            if (copy.version) paper.rebase(copy);
            else close(paper.path);
        }
        if (changed || copy) paper.mark(state.diagnostics);
    }
    if (shown && !listed(shown) && !papers.has(shown)) await show(firstPath());
}

/** @param {Paper} paper */
async function offerChoice(paper) {
    const theirs = await fetchCopy(paper.path);
    const subject = `conflict ${paper.path}`;
    const text = make("pre", { tabIndex: 0 }, theirs.original.text);
    const keepMine = () => {
        const mine = paper.text;
        paper.rebase(theirs);
        paper.rebase(theirs, mine);
        return save(paper);
    };
    const takeTheirs = async () => {
        notify(subject);
        paper.rebase(theirs);
        await adopt(await fetchState());
    };

    notify(
        subject,
        `${paper.path} was ${theirs.version ? "changed" : "deleted"} elsewhere, so yours is not `,
        "saved. Whichever you choose, Undo in the editor brings back the other.",
        make("details", {}, make("summary", {}, "The other version"), text),
        button("Save mine over it", () => run(keepMine)),
        button("Take the other", () => run(takeTheirs)),
    );
}

/** @param {Paper} paper */
async function save(paper) {
    byId("saving").textContent = "Saving…";
    try {
        await adopt(await paper.save());
        notify(`conflict ${paper.path}`);
    } catch (error) {
        if (!(error instanceof Refusal) || error.status !== 409) throw error;
        await offerChoice(paper);
    }
}

async function saveAll() {
    for (const paper of papers.values()) if (paper.unsaved) await save(paper);
}

async function add() {
    const name = prompt("What is the new file called?", "more.yaml")?.trim();
    if (!name) return;
    const path = /\.\w+$/.test(name) ? name : `${name}.yaml`;
    if (!listed(path)) await adopt(await post("files/save", { path, version: "" }, new Blob([])));
    await show(path, 1);
}

/** @param {File} file */
async function upload(file) {
    const path = prompt("Keep it in the story as:", file.name)?.trim();
    const version = listed(path ?? "")?.version ?? "";
    if (!path || (version && !confirm(`Replace ${path}?`))) return;
    await adopt(await post("files/save", { path, version }, file));
    await show(path);
}

/** The version that the author has seen of the file on show. */
const versionShown = () => papers.get(shown)?.base.version ?? listed(shown)?.version ?? "";

async function rename() {
    const [path, paper] = [shown, papers.get(shown)];
    const to = prompt(`Rename ${path} to:`, path)?.trim();
    if (!to || to === path) return;

    const fresh = await post("files/rename", { path, to, version: versionShown() });
    close(path);
    if (paper) {
        paper.path = to;
        papers.set(to, paper);
        paper.keep();
    }
    shown = to;
    await adopt(fresh);
    await show(to);
}

async function remove() {
    const path = shown;
    if (!confirm(`Delete ${path}? The History tab can bring it back.`)) return;
    const fresh = await post("files/remove", { path, version: versionShown() });
    close(path);
    await adopt(fresh);
}

/** Text that is restored keeps the version that it began as, so saving it cannot hide a change. */
function offerLeftovers() {
    for (const { key, path, version, text, time, forget } of leftovers()) {
        const discard = () => {
            forget();
            notify(key);
        };
        const restore = async () => {
            const paper = await paperOf(path);
            paper.rebase({ ...paper.base, version }, text);
            await show(path);
            if (paper.stashed) discard();
        };
        notify(
            key,
            make("p", {}, `${path} has unsaved text from ${new Date(time).toLocaleString()}.`),
            button("Restore it", () => run(restore)),
            button("Discard it", discard),
        );
    }
}

// ---- Events ----

let looking = false;

/** If this fails, the next thing that the author asks for will say why. */
function lookForChanges() {
    if (looking || document.hidden) return;
    looking = true;
    queue = queue
        .then(fetchState)
        .then(adopt)
        .then(drawFiles, () => {})
        .finally(() => (looking = false));
}

const chosen = /** @type {HTMLInputElement} */ (byId("chosen"));

byId("save").onclick = () => run(saveAll);
byId("add").onclick = () => run(add);
byId("rename").onclick = () => run(rename);
byId("remove").onclick = () => run(remove);
byId("upload").onclick = () => chosen.click();
chosen.onchange = () => {
    const file = chosen.files?.[0];
    if (file) run(() => upload(file));
    chosen.value = "";
};

addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    run(saveAll);
});

addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a.to-source");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    run(async () => {
        await showAsked(new URLSearchParams(link.search));
        view.focus();
    });
});

addEventListener("beforeunload", (event) => {
    const edited = [...papers.values()].filter((it) => it.edited);
    for (const paper of edited) paper.keep();
    if (edited.length) event.preventDefault();
});

addEventListener("focus", lookForChanges);
if ("local" in settings) setInterval(lookForChanges, LOOK_EVERY);

byId("editor").hidden = true;
run(async () => {
    await adopt(await fetchState());
    await showAsked(new URLSearchParams(location.search));
    offerLeftovers();
});

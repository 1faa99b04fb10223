// The preview: the game, played beside the editor. The browser keeps only the list of commands, and
// the server replays them from the opening on every request. So after an edit, the new build is
// shown at the same turn.
import { button, byId, h } from "../dom.js";
import { post } from "../requests.js";
import { readTabValue, writeTabValue } from "../unsaved-work.js";
import { sourceLink } from "./source-link.js";

/**
 * @typedef {{ command: ?string, html: string, fault: ?string }} Turn
 * @typedef {object} Preview
 * @property {string} build
 * @property {number} played
 * @property {number} since
 * @property {Turn[]} turns
 * @property {?string} room
 * @property {?string} status
 * @property {?string} status_right
 * @property {number} moves
 * @property {{ label: string, command: string }[]} offers
 */

const transcript = byId("transcript");
const prompt = /** @type {HTMLInputElement} */ (byId("command"));

/** @type {string[]} */
let commands = [];
let shownBuild = "";
let historyIndex = 0;
let queue = Promise.resolve();

/** The paths of the story's files, and a warning to show while the source has errors. */
let source = { paths: new Set(), caveat: "" };

const remembered = readTabValue("preview");
commands = remembered?.commands ?? [];
prompt.value = remembered?.typed ?? "";
addEventListener("pagehide", () => writeTabValue("preview", { commands, typed: prompt.value }));

/** @param {string} fault "file:line: what went wrong" */
function drawFault(fault) {
    const [, file, line, rest] = fault.match(/^(.+?):(\d+):(?:\d+:)? (.*)$/s) ?? [];
    const parts = source.paths.has(file)
        ? [sourceLink(file, Number(line), `${file}, line ${line}`), `: ${rest}`]
        : [fault];
    return h("p", { class: "problem" }, ...parts);
}

/** @param {Turn} turn */
function drawTurn({ command, html, fault }) {
    const turn = h("div", {});
    if (command) turn.append(h("h2", {}, command));
    const reply = Object.assign(h("div", { class: "reply" }), { innerHTML: html });
    turn.append(fault ? drawFault(fault) : reply);
    return turn;
}

/** @param {Preview} preview */
function draw({ build, played, since, turns, room, status, status_right, moves, offers }) {
    const right = status_right ?? `${moves} move${moves === 1 ? "" : "s"}`;
    shownBuild = build;
    while (transcript.children.length > since) transcript.lastChild?.remove();
    transcript.append(...turns.map(drawTurn));
    byId("standing").textContent = [status ?? room ?? "Nowhere", right].filter(Boolean).join(" · ");
    byId("offers").replaceChildren(...offers.map((it) => button(it.label, () => send(it.command))));
    byId("game-news").textContent =
        played < commands.length
            ? `Only ${played} of ${commands.length} commands were played: the rest would take too long.`
            : source.caveat;
    transcript.scrollTop = transcript.scrollHeight;
}

/**
 * Edits the list of commands and replays it, after any replay that is still running. Resolves to
 * whether that succeeded.
 * @param {(commands: string[]) => string[]} change
 */
function replay(change) {
    const attempt = queue.then(async () => {
        const wanted = change(commands);
        const since = `${Math.min(transcript.children.length, wanted.length + 1)}`;
        const fields = { commands: wanted.join("\n"), build: shownBuild, since };
        const preview = await post("preview", fields);
        commands = wanted;
        historyIndex = commands.length;
        draw(preview);
    });
    queue = attempt.catch((error) => {
        byId("game-news").textContent = `Not played. ${error.message}`;
    });
    return attempt.then(
        () => true,
        () => false,
    );
}

/** @param {string} command */
async function send(command) {
    if (await replay((before) => [...before, command]))
        byId("spoken").textContent = transcript.lastChild?.lastChild?.textContent ?? "";
    else prompt.value = [command, prompt.value].filter(Boolean).join(". ");
    if (document.activeElement === document.body) prompt.focus();
}

/**
 * Called when the draft changes. Replays the commands if there is a new build.
 * @param {import("./files-api.js").DraftState} state
 */
export function updatePreview({ files, diagnostics, build }) {
    const hasErrors = diagnostics.some((it) => !it.warning);
    const caveat = build
        ? "This is the last build that had no errors."
        : "Mend the errors to play.";
    const before = source.caveat;

    source = { paths: new Set(files.map((it) => it.path)), caveat: hasErrors ? caveat : "" };
    if (source.caveat !== before) byId("game-news").textContent = source.caveat;
    if (build && build !== shownBuild) replay((same) => same);
}

byId("prompt").addEventListener("submit", (event) => {
    const command = prompt.value.trim();
    event.preventDefault();
    prompt.value = "";
    if (command) send(command);
});

transcript.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) send(target.value);
});

prompt.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    historyIndex = Math.max(0, Math.min(historyIndex + step, commands.length));
    prompt.value = commands[historyIndex] ?? "";
});

prompt.disabled = false;
byId("send").removeAttribute("disabled");
byId("back").onclick = () => replay((before) => before.slice(0, -1));
byId("restart").onclick = () => replay(() => []);

// The play page's command prompt: earlier commands on Up and Down, and completion on Tab or a tap.

const input = /** @type {HTMLInputElement} */ (document.getElementById("command"));
const suggestionRow = /** @type {HTMLElement} */ (document.getElementById("completions"));

// ---- History ----

const typed = [...document.querySelectorAll("#transcript h2:not(.unseen)")].map(
    (heading) => heading.textContent ?? "",
);
let historyIndex = typed.length;
let draft = "";

/** @param {number} move */
function recall(move) {
    if (historyIndex === typed.length) draft = input.value;
    historyIndex = Math.min(Math.max(historyIndex + move, 0), typed.length);
    input.value = typed[historyIndex] ?? draft;
    suggestionRow.replaceChildren();
}

input.addEventListener("sent", () => {
    if (typed.at(-1) !== input.value.trim()) typed.push(input.value.trim());
    historyIndex = typed.length;
    suggestionRow.replaceChildren();
});

// ---- Completion ----

const MAX_COMPLETIONS = 5;

/** Fetched when first needed, the commonest first. @type {string[] | undefined} */
let verbs;

async function fetchVerbs() {
    verbs = [];
    const response = await fetch(suggestionRow.dataset.verbs ?? "").catch(() => null);
    verbs = response?.ok ? (await response.text()).split("\n") : undefined;
    if (verbs && document.activeElement === input) suggest();
}

/** @param {string} text */
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The names of the things in view, and then their endings: "brass lamp" also gives "lamp". */
function nameEndings() {
    const names = (document.getElementById("names")?.textContent ?? "").split("\n");
    const tails = names.flatMap((name) =>
        [...name.matchAll(/ /g)].map((space) => name.slice(space.index + 1)),
    );
    return [...names, ...tails];
}

/**
 * Ways to finish the last word of a line, each with the length of what it replaces.
 * @param {string} line
 */
function completions(line) {
    const words = (line.split(/[.,;]| then /).at(-1) ?? "").trimStart().split(" ");
    /** @type {Map<string, number>} */
    const found = new Map();
    /** @type {(candidates: string[], begun: string) => void} */
    const match = (candidates, begun) => {
        for (const each of candidates)
            if (fold(each).startsWith(fold(begun)) && each.length > begun.length)
                found.set(each, found.get(each) ?? begun.length);
    };
    if (!words.at(-1)) return [];
    if (words.length === 1) match(verbs ?? [], words[0]);
    for (let from = 1; from < words.length && !found.size; from++)
        match(nameEndings(), words.slice(from).join(" "));
    return [...found].slice(0, MAX_COMPLETIONS);
}

function suggest() {
    const line = input.selectionEnd === input.value.length ? input.value : "";
    const buttons = completions(line).map(([text, begun]) => {
        const button = document.createElement("button");
        button.textContent = text;
        button.tabIndex = -1;
        // The prompt keeps the focus, so that a phone's keyboard stays where it is.
        button.addEventListener("mousedown", (event) => event.preventDefault());
        button.addEventListener("click", () => {
            input.value = `${line.slice(0, -begun)}${text} `;
            suggestionRow.replaceChildren();
        });
        return button;
    });
    suggestionRow.replaceChildren(...buttons);
}

input.addEventListener("input", () => (verbs ? suggest() : fetchVerbs()));

// ---- Keys ----

input.addEventListener("keydown", (event) => {
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const first = suggestionRow.querySelector("button");
    if (event.isComposing) return;
    if (move) recall(move);
    else if (event.key === "Tab" && !event.shiftKey && first) first.click();
    else return;
    event.preventDefault();
});

// A letter typed anywhere goes to the prompt.
document.addEventListener("keydown", (event) => {
    if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) input.focus();
});

// A device with a mouse has a real keyboard, so focusing the prompt covers nothing up.
if (matchMedia("(pointer: fine)").matches) input.focus({ preventScroll: true });

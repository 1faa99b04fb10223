// The dialogue editor: the tools above, the list of pages, the open pages, and a panel beside them.
import { button, fill, focus, h, hint, problem } from "../dom.js";
import { explain, onReturn } from "../requests.js";
import { allWorkIsKept } from "../unsaved-work.js";
import { actorsPanel, feelingsPanel } from "./actors.js";
import { discardMine, keepBoth, offerLeftovers } from "./conflicts.js";
import { fieldText } from "./field-text.js";
import { add, Graph, removeSelected } from "./graph.js";
import { importPanel } from "./import-script.js";
import { isPinned, unpin } from "./layout.js";
import { nodeForm } from "./node-form.js";
import { isEditable, KIND_KEYS, KINDS, messagesAt, nodeAt, pageOf } from "./nodes.js";
import { outline } from "./outline.js";
import { newPagePanel, pageList, pagePanel } from "./pages.js";
import { fetchSurvey, keepUnsaved, save, saveSoon, saving, unsaved } from "./saving.js";
import { simulatorPanel } from "./simulator.js";
import { change, entries, fileOf, load, past, story, travel } from "./model.js";
import { selectNode, showPanel, view } from "./view.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const tools = h("div", { class: "tools" });
const status = h("span", { class: "saved", role: "status" });
const banner = h("div", { class: "banner" });
const notices = h("div", { id: "notices", role: "alert" });
const pages = h("nav", { class: "pages", "aria-label": "Pages" });
const sheets = h("div", { class: "sheets" });
const verdict = h("section", { class: "verdict", "aria-label": "The checker’s messages" });
const panel = h("aside", {
    class: "panel",
    "aria-label": "Form",
    tabindex: -1,
    "data-key": "panel",
});
const welcome = h(
    "div",
    { class: "welcome" },
    h("h2", {}, "Nobody has anything to say yet"),
    hint("Begin a conversation with the form, or import a script."),
);

/** @type {Map<string, { element: HTMLElement, head: HTMLElement, list: HTMLElement, graph: Graph }>} */
const openSheets = new Map();

const PANELS = {
    node() {
        const node = nodeAt(view.node);
        if (node) return nodeForm(node);
        return view.page ? pagePanel() : newPagePanel();
    },
    new: newPagePanel,
    actors: actorsPanel,
    feelings: feelingsPanel,
    import: importPanel,
    simulator: simulatorPanel,
};

function drawTools() {
    const set = (/** @type {import("../dom.js").Child[]} */ ...children) => h("div", {}, children);
    const pressed = (/** @type {boolean} */ it) => ({ "aria-pressed": String(it) });
    const adding = KIND_KEYS.map((kind) =>
        button(`+ ${KINDS[kind]}`, () => add(kind), {
            "aria-label": `Add ${KINDS[kind].toLowerCase()}`,
            disabled: !isEditable(view.page),
        }),
    );
    const opening = (/** @type {string} */ label, /** @type {import("./view.js").Panel} */ name) =>
        button(
            label,
            () => showPanel(view.panel === name ? "node" : name, "panel"),
            pressed(view.panel === name),
        );
    const flip = () => {
        view.outline = !view.outline;
        view.draw();
    };
    const inventory = {
        class: "button quiet small",
        href: `${main.dataset.game}/dialogue/inventory`,
    };
    fill(
        tools,
        set(...adding),
        set(
            button("Undo", () => travel("undo"), { disabled: !past.undo.length }),
            button("Redo", () => travel("redo"), { disabled: !past.redo.length }),
            button("Outline", flip, pressed(view.outline)),
        ),
        set(
            opening("Actors", "actors"),
            opening("Feelings", "feelings"),
            opening("Import script", "import"),
            h("a", inventory, "Inventory"),
        ),
        status,
    );
}

/** @param {string} page */
function openSheet(page) {
    const [head, list] = [h("header"), h("div", { class: "outline" })];
    const element = sheets.appendChild(h("section", { "aria-label": `Page ${page}` }, head, list));
    const sheet = { element, head, list, graph: new Graph(page, element) };
    openSheets.set(page, sheet);
    return sheet;
}

function drawSheets() {
    for (const [page, { element, graph }] of openSheets) {
        if (view.open.includes(page)) continue;
        graph.destroy();
        element.remove();
        openSheets.delete(page);
    }
    welcome.hidden = view.open.length > 0;
    for (const page of view.open) {
        const { element, head, list, graph } = openSheets.get(page) ?? openSheet(page);
        const arrange = () => change(() => unpin(page)) && graph.fit();
        element.classList.toggle("current", page === view.page);
        fill(
            head,
            h(
                "h2",
                {},
                page,
                " ",
                !isEditable(page) &&
                    h("small", {}, `read-only, in ${fileOf("dialogues", page)?.path}`),
            ),
            isEditable(page) && isPinned(page) && button("Arrange", arrange),
            !view.outline && button("Fit", () => graph.fit()),
        );
        graph.element.hidden = view.outline;
        list.hidden = !view.outline;
        fill(list, view.outline && outline(page));
        if (!view.outline) graph.draw();
    }
}

/** @param {import("./model.js").Message[]} messages @param {boolean} placed */
function messageList(messages, placed) {
    const items = messages.map(({ file, line, warning, message, node }) => {
        const source = `${main.dataset.game}/write?${new URLSearchParams({ file, line: `${line}` })}`;
        const place = h("a", { href: node ? `#${node}` : source }, node ?? `${file}, line ${line}`);
        const sort = warning ? "Warning" : "Error";
        return h(
            "li",
            { class: sort.toLowerCase() },
            h("b", {}, `${sort} `),
            placed && place,
            h("p", {}, message),
        );
    });
    return items.length > 0 && h("ul", { class: "faults" }, items);
}

/** What a save can change. It leaves the form alone, since someone may be typing in it. */
function drawNews() {
    const here = panel.querySelector(".messages");
    const relevant = story.messages.filter((it) => it.node || !it.warning);

    if (here instanceof HTMLElement) fill(here, messageList(messagesAt(view.node), false));
    fill(verdict, messageList(relevant, true));
    verdict.hidden = !relevant.length;
    status.textContent = unsaved().length ? "Saving…" : "Saved";
    if (saving.trouble) status.textContent = "Not saved";
    if (banner.dataset.shown === saving.trouble + saving.error) return;
    banner.dataset.shown = saving.trouble + saving.error;
    fill(
        banner,
        saving.trouble === "failed" && [
            problem(...explain(saving.error), " Your work is still here."),
            button("Try again", save),
        ],
        saving.trouble === "conflict" && [
            problem(
                "This was changed in another tab or editor, so nothing was overwritten. Your work is still here. If you keep both, you will be asked about anything that both changed.",
            ),
            button("Keep both", () => keepBoth()),
            button("Discard mine", discardMine),
        ],
    );
}

/** An undo or a deletion can take away what was open. */
function settleView() {
    const all = entries("dialogues").map(({ id }) => id);
    view.open = view.open.filter((page) => all.includes(page));
    if (!view.open.length) view.open = [all.find(isEditable) ?? all[0]].filter(Boolean);
    if (!view.open.includes(view.page)) view.page = view.open[0] ?? "";
    if (!nodeAt(view.node) || pageOf(view.node) !== view.page) view.node = "";
}

function draw(typing = false) {
    settleView();
    drawTools();
    fill(pages, pageList());
    drawSheets();
    if (!typing) {
        const subject = view.panel + view.node;
        fill(panel, PANELS[view.panel]());
        if (panel.dataset.subject !== subject) panel.scrollTop = 0;
        panel.dataset.subject = subject;
    }
    drawNews();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
    if (!main.offsetHeight) return; // hidden from another account
    const target = /** @type {HTMLElement} */ (event.target);
    const key = (event.ctrlKey || event.metaKey ? "^" : "") + event.key.toLowerCase();
    const inText = target.matches("textarea, input:not([type=range], [type=checkbox])");
    const row = target.matches(".row") && target.dataset.key;

    if (key === "^s") save();
    else if (key === "escape" && view.node && view.outline) selectNode(view.node, view.node);
    else if (inText) return;
    else if (key === "^z" || key === "^y") travel(key === "^y" || event.shiftKey ? "redo" : "undo");
    else if ((key === "delete" || key === "backspace") && !panel.contains(target)) {
        if (row) selectNode(row);
        removeSelected();
        if (row) sheets.querySelector("button")?.focus();
    } else return;
    event.preventDefault();
}

/** A link to "#page.node" selects it. @param {MouseEvent} event */
function onClick(event) {
    const name = /** @type {Element} */ (event.target)
        .closest("a[href^='#']")
        ?.getAttribute("href");
    if (!name) return;
    event.preventDefault();
    selectNode(name.slice(1), "panel");
}

async function start() {
    load(await fetchSurvey());
    view.draw = (key) => {
        draw();
        if (key) focus(main, key);
    };
    saving.report = () => {
        drawSheets();
        drawNews();
    };
    story.listeners.push(saveSoon, draw);
    fieldText.onEdit = keepUnsaved;
    sheets.append(welcome);
    const middle = h("div", { class: "middle" }, sheets, verdict);
    main.append(tools, banner, notices, pages, middle, panel);
    document.addEventListener("keydown", onKey);
    main.addEventListener("click", onClick);
    addEventListener("beforeunload", (event) => {
        if (!unsaved().length && allWorkIsKept()) return;
        save();
        event.preventDefault();
    });
    onReturn(() => saving.trouble === "failed" && save());
    draw();
    offerLeftovers();
}

start().catch((error) => main.append(problem(...explain(error))));

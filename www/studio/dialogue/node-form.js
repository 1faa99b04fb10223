// The form for the selected node. It edits the node in place, so no key is ever lost.
import { button, checkbox, field, form, group, h, hint, select, slider } from "../dom.js";
import { changeWithText, trackText } from "./field-text.js";
import { add, removeSelected } from "./graph.js";
import { change, defined, fileOf, nameOf, own, setOrDelete, uniqueId } from "./model.js";
import * as nodes from "./nodes.js";
import { playFrom } from "./simulator.js";
import { selectNode, showPanel, view } from "./view.js";

/** @typedef {import("./model.js").Body} Body */
/** @typedef {[key: string, label: string, type: string, kinds: string, hint?: string]} FieldSpec */

/** @type {FieldSpec[]} */
const MAIN_FIELDS = [
    ["start", "Talk with", "person", "start"],
    ["speaker", "Speaker", "person", "speaker"],
    ["say", "Words", "prose", "speaker"],
    ["end", "Value", "text", "end", "A subdialog branches on it."],
    ["reference", "Goes to", "node", "reference"],
    ["subdialog", "Goes to", "node", "subdialog", "Talk comes back at the first end."],
    ["direction", "Direction", "text", "speaker end"],
];

/** @type {FieldSpec[]} */
const MORE_FIELDS = [
    ["label", "Menu label", "text", ""],
    ["conversant", "Said to", "person", "speaker"],
    ["if", "Only if", "code", "", "A condition."],
    ["do", "Then do", "code", "start speaker end", "A fragment."],
    ["topics", "Topics", "list", "start speaker", "For ASK ABOUT, one to a line."],
    ["when", "Begins by itself when", "code", "start speaker", "A condition."],
    ["keywords", "Keywords", "list", "speaker", "One to a line."],
    ["audio", "Recording", "text", "speaker"],
    ["lipsync", "Lip-sync file", "text", "speaker"],
    ["once", "Only once", "flag", ""],
    ["draw", "Draw what follows by lot", "flag", "start speaker subdialog"],
    ["fallback", "Answers whatever reaches no topic", "flag", "start speaker"],
    ["repeats", "May begin by itself more than once", "flag", "start speaker"],
    ["secret", "Secret from TOPICS and TALK TO", "flag", "start speaker"],
    ["first", "TALK TO tries this start first", "flag", "start"],
];

let moreIsOpen = false;

/**
 * Whether TALK TO can begin at a start.
 * @param {Record<string, unknown>} node
 */
const isGreeting = (node) => !(node.topics || node.secret || node.fallback || node.when);

/** @param {string} page */
function nodeOptions(page) {
    const all = nodes.allNodes().filter(({ name }) => name !== view.node);
    const near = (/** @type {string} */ name) => Number(nodes.pageOf(name) === page);
    all.sort((a, b) => near(b.name) - near(a.name));
    return all.map(({ name, node }) => {
        const short = nodes.shortName(page, name);
        return [
            short,
            `${short}: ${nodes.truncate(node.say ?? nodes.KINDS[nodes.kindOf(node)], 40)}`,
        ];
    });
}

/** @param {Body} node @param {FieldSpec} part */
function control(node, [key, label, type, , help]) {
    const set = (/** @type {any} */ value, typed = "") =>
        change(() => {
            if (key in nodes.KINDS) node[key] = value;
            else setOrDelete(node, key, value);
            if (key === "speaker" && value === "player") delete node.cause;
        }, typed);

    if (type === "flag") return checkbox(label, node[key], set);
    if (type === "node") {
        const options = [["", "Choose a node"], ...nodeOptions(nodes.pageOf(view.node))];
        return field(label, select(options, node[key], set), help);
    }
    if (type === "person") {
        const people = [...defined("people")].map(([id, body]) => [id, body.name ?? id]);
        const others = key === "start" ? [] : [["conversant", "(the conversant)"]];
        const nobody = key === "conversant" ? [["", "(nobody in particular)"]] : [];
        return field(label, select([...nobody, ...people, ...others], node[key], set), help);
    }
    const input = h("textarea", { class: type, rows: type === "prose" ? 3 : 1 });
    input.value = nodes.list(node[key]).join("\n");
    input.addEventListener("input", () => {
        const items = input.value.split("\n").map((it) => it.trim());
        set(type === "list" ? items.filter(Boolean) : input.value, view.node + key);
    });
    return field(label, input, help);
}

/**
 * A slider for each feeling of the two people talking, and for any other feeling that the node
 * gives a weight.
 * @param {Body} node
 * @param {"cause" | "effect"} key
 */
function weightSliders(node, key) {
    const title = key === "cause" ? "Cause" : "Effect";
    const speaks = node.speaker && !["player", "conversant"].includes(node.speaker);
    const other = (speaks ? node.speaker : nodes.likelyPartner(view.node)) ?? "conversant";
    const feelingsOf = (/** @type {string} */ id) => [
        ...new Set([
            ...defined("feelings").keys(),
            ...Object.keys(defined("people").get(id)?.feelings ?? {}),
        ]),
    ];
    const written = Object.keys(node[key] ?? {});
    const usual = [
        ...(key === "cause" ? ["general"] : []),
        ...feelingsOf(other).map((it) =>
            written.includes(`${other}.${it}`) ? `${other}.${it}` : it,
        ),
        ...feelingsOf("player").map((it) => `player.${it}`),
    ];
    const sliders = [...new Set([...usual, ...written])].map((name) => {
        const [feeling, whose = other] = name.split(".").reverse();
        const label =
            key === "cause" && name === "general" ? "General" : `${nameOf(whose)}’s ${feeling}`;
        const slide = (/** @type {number} */ value) => {
            const all = { ...node[key] };
            setOrDelete(all, name, value);
            change(() => setOrDelete(node, key, all), view.node + key + name);
        };
        return slider(label, own(node[key], name) ?? 0, slide, { group: title });
    });
    const rest = [...defined("people").keys()]
        .filter((id) => id !== other && id !== "player")
        .flatMap((id) => feelingsOf(id).map((it) => [`${id}.${it}`, `${nameOf(id)}’s ${it}`]))
        .filter(([name]) => !written.includes(name));
    const picker = select(rest);
    const weigh = () => change(() => setOrDelete(node, key, { ...node[key], [picker.value]: 0 }));
    return group(
        title,
        hint(
            key === "cause"
                ? "Of several answers, the highest score is said."
                : "What this adds to each feeling.",
        ),
        sliders,
        !feelingsOf(other).length &&
            button("Add a feeling", () => showPanel("feelings", "New feeling")),
        rest.length > 0 &&
            h(
                "details",
                {},
                h("summary", {}, "Someone else’s"),
                inline(field(`Other ${key}`, picker), button(`Add ${key}`, weigh)),
            ),
    );
}

/** @param {...import("../dom.js").Child} children */
const inline = (...children) => h("div", { class: "inline" }, ...children);

/** @param {Body} node */
function linkControls(node) {
    const from = view.node;
    const page = nodes.pageOf(from);
    const rows = nodes.linksOf(page, node).filter((it) => !it.jump);
    const picker = select([["", "Choose a node"], ...nodeOptions(page)]);
    const value = trackText(`After the value, in ${from}`, h("input"));
    const raise = (/** @type {number} */ place) =>
        change(() => node.next.splice(place - 1, 2, node.next[place], node.next[place - 1]));
    const items = rows.map((link, place) => {
        const short = nodes.shortName(page, link.to);
        const words = nodes.truncate(nodes.summary(nodes.nodeAt(link.to) ?? {}).words, 24);
        const caption = `${link.value ? `after “${link.value}”: ` : ""}${short}: ${words}`;
        return inline(
            h("a", { href: `#${link.to}` }, caption),
            place > 0 &&
                !link.value &&
                button("↑", () => raise(place), { "aria-label": `Move ${short} up` }),
            button("×", () => change(() => nodes.unlink(from, link)), {
                "aria-label": `Unlink ${short}`,
            }),
        );
    });
    const join = () =>
        picker.value &&
        changeWithText([value], () =>
            nodes.link(from, nodes.fullName(page, picker.value), value.value.trim()),
        );
    return group(
        "What follows",
        items,
        "subdialog" in node && field("After the value", value, "Empty for any."),
        inline(field("Link to", picker), button("Link", join)),
        inline(
            button("Follow with a line", () => add("speaker")),
            button("Follow with an end", () => add("end")),
        ),
    );
}

/** Says whether TALK TO can begin at this start node, and if not, why. @param {Body} node */
function startHint(node) {
    if (!isGreeting(node))
        return hint("TALK TO passes over a start that is secret, an answer, or begins by itself.");
    const starts = nodes
        .allNodes()
        .filter(({ node: it }) => it.start === node.start && isGreeting(it));
    starts.sort((a, b) => Number(Boolean(b.node.first)) - Number(Boolean(a.node.first)));
    const winner = starts.find((it) => it.node === node || !(it.node.if || it.node.once));
    const command = `TALK TO ${nameOf(node.start).toUpperCase()}`;
    if (winner?.node === node) return hint(`${command} can begin here.`);
    const prefer = () => change(() => (node.first = true));
    return hint(
        `${command} always begins at ${winner?.name}. `,
        !node.first && button("Begin here instead", prefer),
    );
}

function renameForm() {
    const name = view.node;
    const page = nodes.pageOf(name);
    const input = h("input", { value: name.split(".")[1], required: true });
    trackText(`Node id of ${name}`, input);
    const rename = () => {
        const id = uniqueId(
            input.value,
            (it) => `${page}.${it}` !== name && nodes.nodeAt(`${page}.${it}`),
        );
        if (changeWithText([input], () => nodes.renameNode(name, id)))
            selectNode(`${page}.${id}`, "Node id");
    };
    return form("Rename", rename, field("Node id", input));
}

/** @param {Body} node */
export function nodeForm(node) {
    const kind = nodes.kindOf(node);
    const page = nodes.pageOf(view.node);
    const editable = nodes.isEditable(page);
    const controls = (/** @type {FieldSpec[]} */ parts) =>
        parts
            .filter(([key, , , kinds]) => key in node || !kinds || kinds.split(" ").includes(kind))
            .map((part) => control(node, part));
    const inUse = MORE_FIELDS.filter(([key]) => key in node);
    const more = h("details", { open: moreIsOpen, ontoggle: () => (moreIsOpen = more.open) });
    more.append(
        h("summary", {}, "More"),
        ...controls(MORE_FIELDS.filter((it) => !inUse.includes(it))),
        renameForm(),
    );

    return [
        h("h2", {}, nodes.KINDS[kind], " ", h("small", {}, view.node)),
        inline(
            button("Play from here", () => playFrom(view.node), { class: "button small" }),
            editable && button("Delete", removeSelected),
        ),
        !editable &&
            hint(`This is in ${fileOf("dialogues", page)?.path}, and is changed under Write.`),
        h(
            "fieldset",
            { class: "whole", disabled: !editable },
            controls(MAIN_FIELDS),
            h("div", { class: "messages", "aria-live": "polite" }),
            kind === "start" && startHint(node),
            (node.cause || (kind !== "start" && node.speaker !== "player")) &&
                weightSliders(node, "cause"),
            (node.effect || kind === "start" || kind === "speaker") &&
                weightSliders(node, "effect"),
            (node.next || (kind !== "end" && kind !== "reference")) && linkControls(node),
            controls(inUse),
            editable && more,
        ),
    ];
}

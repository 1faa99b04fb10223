// The Import panel: turns a script into pages of dialogue. Each speaker becomes the story's person
// of that name, or else a new person.
import { field, form, h, hint } from "../dom.js";
import { post } from "../requests.js";
import { addActor } from "./actors.js";
import { changeWithText, trackText } from "./field-text.js";
import { defined, fileOf, uniqueId } from "./model.js";
import { addPage, mapLinks, pageOf } from "./nodes.js";
import { openPage, view } from "./view.js";

/** @typedef {import("./model.js").Body} Body */

/** @type {import("../dom.js").Child[]} */
let resultMessages = [];

/** @param {string} id @param {string} name */
function actorFor(id, name) {
    const folded = name.toLowerCase();
    const known = [...defined("people")].find(
        ([it, body]) => it === id || body.name?.toLowerCase() === folded,
    );
    return known?.[0] ?? addActor(name);
}

/**
 * Adds the imported pages, and returns their ids. Call it inside change().
 * @param {Record<string, Body>[]} files
 */
function addImported(files) {
    const all = (/** @type {string} */ section) =>
        files.flatMap((it) => Object.entries(it[section] ?? {}));
    const cast = new Map(all("people").map(([id, body]) => [id, actorFor(id, body.name)]));
    /** @type {Map<string, string>} */
    const pages = new Map();

    for (const [id] of all("dialogues"))
        pages.set(
            id,
            uniqueId(id, (it) => fileOf("dialogues", it) || [...pages.values()].includes(it)),
        );
    for (const [place, [id, nodes]] of all("dialogues").entries()) {
        for (const node of Object.values(nodes)) {
            for (const key of ["start", "speaker"])
                if (cast.has(node[key])) node[key] = cast.get(node[key]);
            if (node.start && place > 0) node.secret = true; // the scene before leads here
            mapLinks(id, node, ({ to }) =>
                pageOf(to) === id ? to : to.replace(/^\w+/, (it) => pages.get(it) ?? it),
            );
        }
        addPage(pages.get(id) ?? id, nodes);
    }
    return [...pages.values()];
}

export function importPanel() {
    const text = h("textarea", {
        rows: 8,
        placeholder: "Ann: [warily] Who is there?\nYou: Only me.",
    });
    trackText("Script", text);
    const file = h("input", { type: "file" });
    const send = async () => {
        const [chosen, pasted] = [file.files?.[0], text.value];
        const script = chosen ?? new File([pasted], "pasted.script");
        const { files, omissions } = await post("dialogue/import", {}, script);
        const used = !chosen && text.value === pasted ? [text] : [];
        /** @type {string[]} */
        let pages = [];
        if (!changeWithText(used, () => (pages = addImported(files)))) return;
        const left = omissions.map((/** @type {Body} */ it) =>
            hint(`Line ${it.line}: ${it.message}`),
        );
        resultMessages = [
            h("p", { class: "news", role: "status" }, `Imported as ${pages.join(", ")}.`),
            ...left,
        ];
        openPage(pages[0]);
        view.draw();
    };
    return [
        h("h2", {}, "Import a script"),
        hint(
            "“Name: line” for each speech, or a screenplay in Fountain. Each scene becomes a page, and “You” is the player.",
        ),
        form("Import", send, field("Script", text), field("Or a file", file)),
        ...resultMessages.splice(0),
    ];
}

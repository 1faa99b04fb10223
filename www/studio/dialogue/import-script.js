// A script becomes pages of this story. Its speakers are the story's people of those names, or new.
import { field, form, h, hint } from "../dom.js";
import { post } from "../requests.js";
import { addActor } from "./actors.js";
import { changeWithText, keepingText } from "./field-text.js";
import { addPage, mapLinks, pageOf } from "./nodes.js";
import { coin, defined, fileOf } from "./model.js";
import { openPage, view } from "./view.js";

/** @typedef {import("./model.js").Body} Body */

/** @type {import("../dom.js").Child[]} */
let news = [];

/** @param {string} id @param {string} name */
function castAs(id, name) {
    const folded = name.toLowerCase();
    const known = [...defined("people")].find(
        ([it, body]) => it === id || body.name?.toLowerCase() === folded,
    );
    return known?.[0] ?? addActor(name);
}

/** Within change(). Gives the new pages' ids. @param {Record<string, Body>[]} files */
function adopt(files) {
    const all = (/** @type {string} */ section) =>
        files.flatMap((it) => Object.entries(it[section] ?? {}));
    const cast = new Map(all("people").map(([id, body]) => [id, castAs(id, body.name)]));
    /** @type {Map<string, string>} */
    const pages = new Map();

    for (const [id] of all("dialogues"))
        pages.set(
            id,
            coin(id, (it) => fileOf("dialogues", it) || [...pages.values()].includes(it)),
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
    keepingText("Script", text);
    const file = h("input", { type: "file" });
    const send = async () => {
        const [chosen, pasted] = [file.files?.[0], text.value];
        const script = chosen ?? new File([pasted], "pasted.script");
        const { files, omissions } = await post("dialogue/import", {}, script);
        const used = !chosen && text.value === pasted ? [text] : [];
        /** @type {string[]} */
        let pages = [];
        if (!changeWithText(used, () => (pages = adopt(files)))) return;
        const left = omissions.map((/** @type {Body} */ it) =>
            hint(`Line ${it.line}: ${it.message}`),
        );
        news = [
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
        ...news.splice(0),
    ];
}

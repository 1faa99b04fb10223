// The forms for actors and feelings.
import { button, field, form, group, h, hint, select, slider } from "../dom.js";
import { changeWithText, keepingText } from "./field-text.js";
import { colourOf } from "./nodes.js";
import { change, coin, defined, entries, forget, own, put, story, writable } from "./model.js";
import { view } from "./view.js";

/** @typedef {import("./model.js").Body} Body */

/** Words of the fragment language, which no person can be called. */
const RESERVED = `let if then elif else end for in do return and or not true false nothing anything
    self actor noun second third here player conversant verb direction number text score moves`;

let actor = "";

const rooms = () => entries("rooms").map(({ id }) => id);

/** Within change(). Gives the id. They stand where the story begins. @param {string} name */
export function addActor(name) {
    const taken = [...RESERVED.split(/\s+/), ...defined("people").keys(), ...rooms()];
    const id = coin(name, (it) => taken.includes(it));
    const start = story.files.map((file) => file.sections.story?.start).find(Boolean);
    const body = writable("people", id);
    put(body, "name", name.trim());
    put(body, "location", defined("people").get("player")?.location ?? start ?? rooms()[0]);
    put(body, "is", /^\s*\p{Lu}/u.test(name) && ["proper"]);
    return id;
}

/** What the author's own files define can only be put back as it was. @param {"people" | "feelings"} section @param {string} id */
function removal(section, id) {
    const found = entries(section).filter((it) => it.id === id);
    const theirs = found.find((it) => it.file.locked);
    const label = theirs || id === "player" ? "Forget these changes" : "Delete";
    return [
        theirs && hint(`Defined in ${theirs.file.path}, which changes made here leave as it is.`),
        found.some((it) => !it.file.locked) &&
            button(label, () => change(() => forget(section, id)), {
                "aria-label": `${label}: ${id}`,
            }),
    ];
}

/** @param {string} id @param {Body} person */
function startingFeelings(id, person) {
    const common = defined("feelings");
    return [...new Set([...common.keys(), ...Object.keys(person.feelings ?? {})])].map((name) => {
        const temper = { ...common.get(name), ...own(person.feelings, name) };
        const had = own(person.has, name);
        const slide = (/** @type {number} */ start) => {
            const body = writable("people", id);
            if (had !== undefined) body.has = { ...body.has, [name]: start };
            else
                body.feelings = {
                    ...body.feelings,
                    [name]: { ...own(body.feelings, name), start },
                };
        };
        const value = Number(had ?? temper.start ?? temper.equilibrium ?? 0);
        return slider(name, value, (to) => change(() => slide(to), id + name), {
            group: "At first",
        });
    });
}

/** @param {string} id @param {Body} person */
function actorForm(id, person) {
    const set = (/** @type {string} */ key, /** @type {string} */ value, typed = "") =>
        change(() => put(writable("people", id), key, value), typed);
    const typing = (
        /** @type {string} */ key,
        /** @type {HTMLInputElement | HTMLTextAreaElement} */ input,
    ) => {
        input.value = key === "editor_colour" ? colourOf(id) : (person[key] ?? "");
        input.addEventListener("input", () => set(key, input.value, id + key));
        return input;
    };
    const choosing = (/** @type {string} */ key, /** @type {string[]} */ values) =>
        select([["", "(not set)"], ...values.map((it) => [it])], person[key], (it) => set(key, it));
    const feelings = startingFeelings(id, person);
    return [
        field("Name", typing("name", h("input", { placeholder: id }))),
        field("Colour", typing("editor_colour", h("input", { type: "color" }))),
        field("Pronoun", choosing("pronoun", ["he", "she", "it", "they"])),
        field("Room", choosing("location", rooms())),
        field("Description", typing("description", h("textarea", { rows: 2 }))),
        feelings.length > 0 && group("Feelings at first", feelings),
        ...removal("people", id),
    ];
}

export function actorsPanel() {
    const people = defined("people");
    const name = keepingText("New actor", h("input", { required: true, pattern: ".*\\S.*" }));
    const pick = (/** @type {string} */ id) => {
        actor = id;
        view.draw();
    };
    if (!people.has(actor)) actor = [...people.keys()][1] ?? "player";
    return [
        h("h2", {}, "Actors"),
        field(
            "Actor",
            select(
                [...people].map(([id, body]) => [id, body.name ?? id]),
                actor,
                pick,
            ),
        ),
        ...actorForm(actor, people.get(actor) ?? {}),
        h("hr"),
        form(
            "Add actor",
            () => changeWithText([name], () => (actor = addActor(name.value))),
            field("New actor", name),
        ),
    ];
}

/** @param {[string, Body]} feeling */
function feelingForm([id, { start, equilibrium, rate }]) {
    const part = (/** @type {string} */ label, /** @type {string} */ key, value = 0, min = -1) =>
        slider(label, value, (to) => change(() => (writable("feelings", id)[key] = to), id + key), {
            group: id,
            min,
        });
    return group(
        id,
        part("Starts at", "start", start ?? equilibrium),
        part("Drifts to", "equilibrium", equilibrium ?? start),
        part("Drift each turn", "rate", rate, 0),
        removal("feelings", id),
    );
}

export function feelingsPanel() {
    const feelings = defined("feelings");
    const name = keepingText("New feeling", h("input", { required: true, placeholder: "trust" }));
    const add = () => {
        const id = coin(name.value, (it) => it === "general" || feelings.has(it));
        changeWithText([name], () => (writable("feelings", id).start = 0));
    };
    return [
        h("h2", {}, "Feelings"),
        hint("Everyone has each of these, from −1 to 1. Effects move them, and causes weigh them."),
        ...[...feelings].map(feelingForm),
        form("Add feeling", add, field("New feeling", name)),
    ];
}

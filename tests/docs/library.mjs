// Writes the library's reference pages, from the library as the built program has it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { buildDir, need, scratch } from "../web/environment.mjs";

/** The library's definitions and built rows, each as a Map of sections that are Maps of bodies. */
export function readLibrary() {
    const options = { cwd: scratch(), encoding: "utf8", maxBuffer: 1 << 26 };
    const read = (query) => {
        const sections = new Map();
        const rows = execFileSync(
            need("sqlite3"),
            ["-init", "/dev/null", "-json", "bare.db", query],
            options,
        );
        for (const { section, name, body } of JSON.parse(rows))
            sections.set(section, (sections.get(section) ?? new Map()).set(name, JSON.parse(body)));
        return sections;
    };

    fs.writeFileSync(
        `${options.cwd}/bare.yaml`,
        "story: {title: Bare, start: bare}\nrooms: {bare: {}}\n",
    );
    execFileSync(
        path.join(buildDir, "lamplight"),
        ["build", "bare.yaml", "-o", "bare.db"],
        options,
    );
    return {
        defined: read("SELECT section, name, body FROM definition WHERE library ORDER BY rowid"),
        built: read("SELECT section, key AS name, body FROM built ORDER BY section, key"),
    };
}

const oneLine = (text) => text.trim().replace(/\s+/g, " ");
const code = (text) => `\`${oneLine(text)}\``;
const codes = (texts, between = ", ") => (texts ?? []).map(code).join(between);
const signature = (name, takes) => code(takes?.length ? `${name}(${takes.join(", ")})` : name);
const byName = (section) => [...(section ?? [])].sort(([a], [b]) => (a < b ? -1 : 1));

function table(heads, rows) {
    const line = (cells) =>
        `| ${cells.map((cell) => oneLine(cell ?? "").replaceAll("|", "\\|")).join(" | ")} |`;
    return [line(heads), `|${"---|".repeat(heads.length)}`, ...rows.map(line)].join("\n");
}

function page(title, ...parts) {
    const notice = "<!-- Made from library/ by `make manual`. Do not edit. -->";
    return `${[notice, `# ${title}`, ...parts].join("\n\n")}\n`;
}

function describeNeed({ if: condition, when, unplanned }) {
    return (
        code(condition.text) +
        (when ? ` when ${code(when.text)}` : "") +
        (unplanned ? " (unplanned)" : "")
    );
}

function describeVerb(name, verb, about) {
    const tried = [...(verb.means?.text ?? "").matchAll(/\btry\("([^"]+)"/g)].map(
        (found) => found[1],
    );
    const facts = {
        Grammar: codes(
            verb.grammar,
            "; ",
        ),
        "May stand for": codes([...new Set(tried)]),
        Needs: verb.needs?.map(describeNeed).join("; "),
        Gives: codes(verb.gives?.map((gift) => gift.text)),
    };
    const marks = ["meta", "secret"].filter((mark) => verb[mark]).join(", ");
    const list = Object.entries(facts).flatMap(([label, text]) =>
        text ? `- ${label}: ${text}` : [],
    );

    return [`### ${code(name)}${marks && ` (${marks})`}`, about && oneLine(about), list.join("\n")]
        .filter(Boolean)
        .join("\n\n");
}

function verbsPage({ defined, built }) {
    const themes = new Map();

    for (const [name, { about }] of defined.get("verbs")) {
        const verb = built.get("verb").get(name);
        const source = [verb.do, verb.means, verb.report, verb.before, verb.needs?.[0].if].find(Boolean);
        const file = path.basename(source.file);
        themes.set(file, [...(themes.get(file) ?? []), describeVerb(name, verb, about)]);
    }
    return page(
        "The library's verbs",
        "By their file in `library/`. [Verbs](../verbs.md) explains the notation. A verb's wording is\namong the [messages](messages.md), under its name.",
        ...byName(themes).flatMap(([file, verbs]) => [`## ${file}`, ...verbs]),
    );
}

function attributesPage({ defined }) {
    const shown = (value) =>
        value === null ? "nothing" : (value?.id ?? JSON.stringify(value ?? false));
    const attributes = [...defined.get("attributes")].map(([name, it]) => [
        code(name),
        code(shown(it.default)),
        codes(["fixed", "until_moved", "shared"].filter((mark) => it[mark])),
        it.about,
    ]);
    const directions = [...defined.get("directions")].map(([name, it]) => [
        code(name),
        codes(it.words),
        it.opposite && code(it.opposite),
    ]);

    return page(
        "The library's attributes, kinds and directions",
        "[Things](../things.md#attributes) explains the marks.",
        table(["Attribute", "Default", "Marks", "Meaning"], attributes),
        "## Kinds",
        `${codes([...defined.get("kinds").keys()])}.`,
        "## Directions",
        table(["Direction", "Also typed", "Opposite"], directions),
    );
}

function functionsPage({ defined }) {
    const functions = byName(defined.get("functions")).map(([name, it]) => [
        code(`${name}(${(it.takes ?? []).join(", ")})`),
        it.about,
    ]);

    return page(
        "The library's functions and timers",
        "A story calls these as it does the [built-ins](../builtins.md), and can [extend](../library.md) them.",
        table(["Function", "Meaning"], functions),
        "## Timers",
        table(
            ["Timer", "Meaning"],
            byName(defined.get("timers")).map(([name, it]) => [code(name), it.about]),
        ),
    );
}

function messagesPage({ built }) {
    const messages = byName(built.get("message")).map(([name, it]) => [
        signature(name, it.takes),
        it.say?.text.trim() && code(it.say.text),
    ]);

    return page(
        "The library's messages",
        "A story [replaces](../library.md#messages) one by its name, and can use the parameters shown.",
        table(["Message", "Template"], messages),
    );
}

function speechPage({ defined }) {
    const lists = [...defined.get("speech")].map(([name, it]) => [
        code(name),
        it.as ?? "light",
        String(it.weight ?? 0),
        it.means && code(it.means),
        it.words?.length && code(it.words[0].replace(/^((?:[^/]+\/){5}).*/, "$1…")),
    ]);

    return page(
        "The library's lists for plain speech",
        "[Plain speech](../plain-speech.md#adding-words) explains them. They are in full in `library/speech_*.yaml`.",
        table(["List", "Role", "Weight", "Means", "Begins"], lists),
    );
}

/** The text of each page, by its path within docs/writing/. */
export function libraryPages() {
    const library = readLibrary();

    return {
        "library/attributes.md": attributesPage(library),
        "library/functions.md": functionsPage(library),
        "library/messages.md": messagesPage(library),
        "library/speech.md": speechPage(library),
        "library/verbs.md": verbsPage(library),
    };
}

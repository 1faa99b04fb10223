// Runs the examples of a page of the authors' manual, in order, in a folder of its own.
//
//   ```yaml        A story file, after which the folder must build without a warning. A first line
//                  such as `# goose.yaml` names it. Without one it is a whole story, and is given a
//                  title, a start and a room called `hall` if it lacks them.
//   ```yaml faulty The same, but the folder must not build.
//   ```test        A file of transcript tests, which must pass; or must not, if `faulty`.
//   ```sql         A file, named by its first line, for a later command to use.
//   ```xml         The same, with the name in a comment.
//   ```console     Commands after `$ `, each with all that it prints.
//   ```transcript  Commands after `> `, each with its reply, in a fresh play of the folder; or, if
//                  `continued`, after the commands of the transcript before.
//
// Only a block marked `faulty` may have a command that fails, or a line that is not understood.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { buildDir, scratch, sourceDir } from "../web/environment.mjs";

const WIDTH = 88;
const INSTALLED_DATA = "/usr/local/share/lamplight";

function shell(session, command, input = "") {
    const env = { ...process.env, PATH: `${buildDir}:${process.env.PATH}` };
    const options = { cwd: session.folder, env, input, encoding: "utf8" };
    const { status, stdout } = spawnSync("sh", ["-c", `exec 2>&1; ${command}`], options);
    return { status, output: stdout };
}

const nameIn = (text) => text.match(/^(?:#|--|<!--) ([\w-]+\.\w+)(?: -->)?\n/)?.[1];
const save = (session, name, text) => fs.writeFileSync(path.join(session.folder, name), text);
const linesAfter = (prompt, text) =>
    text.split("\n").flatMap((line) => (line.startsWith(prompt) ? line.slice(prompt.length) : []));

function wrap(text) {
    return text.replace(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH}}) `, "g"), "$1\n");
}

function missingParts(text) {
    const room = text.match(/^rooms:\n {2}(\w+):/m)?.[1];
    const facts = /^story:/m.test(text)
        ? ""
        : `story: {title: Example, start: ${room ?? "hall"}}\n`;
    return `# Lent.\n${facts}${room ? "" : "rooms: {hall: {name: Hall}}\n"}`;
}

// Each of these returns the block as it should read.
const runners = {
    yaml(session, text, modifier) {
        save(session, nameIn(text) ?? "story.yaml", text);
        if (!nameIn(text)) save(session, "lent.yaml", missingParts(text));

        const { status, output } = shell(session, "lamplight check --no-advice .");
        if (modifier === "faulty") assert.equal(status, 1, output);
        else assert.equal(output, ".: no errors\n");
        return text;
    },

    test(session, text, modifier) {
        const name = nameIn(text) ?? "story.test";
        save(session, name, text);

        const { status, output } = shell(session, `lamplight test ${name}`);
        assert.equal(status, modifier === "faulty" ? 1 : 0, output);
        return text;
    },

    sql(session, text) {
        save(session, nameIn(text), text);
        session.unused.add(nameIn(text));
        return text;
    },

    xml: (session, text) => runners.sql(session, text),

    console(session, text, modifier) {
        const run = (command) => {
            if (command.startsWith("cd ")) {
                session.folder = path.join(session.folder, command.slice(3));
                return "";
            }
            const real = command.replaceAll(`${INSTALLED_DATA}/extensions`, `'${path.join(sourceDir, "extensions")}'`).replaceAll(INSTALLED_DATA, `'${path.join(sourceDir, "schema")}'`);
            const { status, output } = shell(session, real);
            assert.equal(status, modifier === "faulty" ? 1 : 0, `${command}\n${output}`);
            for (const word of command.split(" ")) session.unused.delete(word);
            return output.replace(/\n+$/, "\n");
        };
        return linesAfter("$ ", text)
            .map((command) => `$ ${command}\n${run(command)}`)
            .join("");
    },

    transcript(session, text, modifier) {
        const commands = linesAfter("> ", text);
        assert(commands.length, "a transcript needs a command");
        session.played = [...(modifier === "continued" ? session.played : []), ...commands];

        const input = `${session.played.join("\n")}\n`;
        const { status, output } = shell(session, "lamplight play . --json --debug --seed 1", input);
        assert(status === 0 && /^(\{.*\n)+$/.test(output), output);

        const turns = output
            .trim()
            .split("\n")
            .slice(-commands.length)
            .map((line) => JSON.parse(line));
        for (const turn of turns)
            if (modifier !== "faulty") assert.notEqual(turn.outcome, "not_understood", turn.text);
        return commands.map((command, i) => `> ${command}\n${wrap(turns[i].text)}\n`).join("\n");
    },
};

/** The page, with what the product prints today in each console and transcript block. */
export function withExamplesRun(name, page) {
    const session = { folder: scratch(), played: [], unused: new Set() };
    const updated = page.replace(/^```(.*)\n([^]*?)^```$/gm, (block, label, text, offset) => {
        const [kind, modifier] = label.split(" ");
        try {
            assert(Object.hasOwn(runners, kind), `nothing runs a block of "${label}"`);
            return `\`\`\`${label}\n${runners[kind](session, text, modifier)}\`\`\``;
        } catch (cause) {
            const line = page.slice(0, offset).split("\n").length;
            throw new Error(`${name}:${line}: ${cause.message}`, { cause });
        }
    });

    assert.deepEqual([...session.unused], [], `${name} never runs these files`);
    return updated;
}

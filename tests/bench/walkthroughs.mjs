// Usage: node walkthroughs.mjs LAMPLIGHT [--unknown]
// Measures how many commands from published walkthroughs have a verb and a sentence shape that the
// parser knows. Each is typed in an empty room, so one that fails only because a noun is absent
// counts as understood. One whose verb had to be guessed does not.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { answers, listing, measureOn } from "./corpus.mjs";

const firstWord = (line) => line.toLowerCase().match(/[a-z]+/)?.[0];

function failureOf(line, turn) {
    if (turn.reason === "unknown_verb" || turn.reason === "syntax") return turn.reason;
    return turn.corrected && !line.toLowerCase().includes(firstWord(turn.corrected))
        ? "guessed"
        : null;
}

measureOn("walkthroughs", (folder) => {
    const lines = readdirSync(folder)
        .filter((name) => name.endsWith(".txt"))
        .flatMap((name) => readFileSync(join(folder, name), "utf8").split(/\r?\n/))
        .filter((line) => line.trim());
    const failures = answers(lines).map((turn, i) => failureOf(lines[i], turn));
    const share = (kind) =>
        `${((100 * failures.filter((failure) => failure === kind).length) / lines.length).toFixed(1)}%`;

    if (listing) failures.forEach((failure, i) => failure && console.log(`${failure}\t${lines[i]}`));
    console.log(
        `Walkthroughs: ${share(null)} of ${lines.length} commands get past the verb and the shape ` +
            `(unknown verb ${share("unknown_verb")}, shape ${share("syntax")}, ` +
            `verb guessed at ${share("guessed")})`,
    );
});

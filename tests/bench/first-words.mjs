// Usage: node first-words.mjs LAMPLIGHT [--unknown]
// Measures what share of real commands begin with a word that the library knows as a verb or a
// direction. Each first word is typed alone in an empty room, and weighted by how often players
// typed it. A word that needs typo repair counts as unknown.
import { readFileSync } from "node:fs";

import { answers, listing, measureOn } from "./corpus.mjs";

measureOn("first-words.tsv", (table) => {
    const rows = readFileSync(table, "utf8")
        .trimEnd()
        .split(/\r?\n/)
        .slice(1)
        .map((line) => line.split("\t"))
        .map(([word, count]) => ({ word, count: Number(count) }));
    const turns = answers(rows.map(({ word }) => word));
    const unknown = rows.filter(
        ({ word }, i) =>
            !/^[a-z']+$/.test(word) || turns[i].reason === "unknown_verb" || turns[i].corrected,
    );
    const sum = (list) => list.reduce((total, { count }) => total + count, 0);
    const known = sum(rows) - sum(unknown);

    if (listing)
        for (const { word, count } of unknown) console.log(`${word}\t${count}`);
    console.log(
        `First words: ${((100 * known) / sum(rows)).toFixed(1)}% known (${known} of ${sum(rows)} ` +
            `commands; ${rows.length - unknown.length} of ${rows.length} different words)`,
    );
});

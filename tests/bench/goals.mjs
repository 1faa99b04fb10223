// The goals for a hosted site, and the table that says which were met. A benchmark that is run by
// itself prints its own rows as it ends. With BENCH_FIGURES, it adds them to the file of that name
// instead, and running this file prints them all.
import fs from "node:fs";
import { fileURLToPath } from "node:url";

/** Each is a label, a unit, the figure that must be reached, and the aim. */
const GOALS = {
    api: ["Turns a second by the API, against dfrotz restoring and saving with no sync", "x", 3.5, 5],
    page: ["The same by the play page", "x", 3, 4],
    p99: ["p99 against that peer, by the slower of the two", "x", 1, 0.5],
    cgi: ["A plain CGI turn, against dfrotz and a sync of its save", "x", 1.5, 1],
    bytes: ["Bytes stored a turn over the flagship's walkthrough", "", 800, 400],
    abuse: ["A player's p99 under the worst abuse, against a quiet site with one core kept busy", "x", 5, 2],
    reports: ["A report at 200,000 plays against 20,000", "x", 3, 1.5],
    trips: ["Round trips of a play-page turn on PostgreSQL", "", 5, 3],
};

const file = process.env.BENCH_FIGURES;
const figures = {};

/** @param {keyof typeof GOALS} name @param {number} figure */
export function record(name, figure) {
    if (file) fs.appendFileSync(file, `${name} ${figure}\n`);
    else figures[name] = figure;
}

function printTable(names) {
    console.log("\n| Durable | Measured | Must | Aim |\n|---|---|---|---|");
    for (const name of names) {
        const [label, unit, must, aim] = GOALS[name];
        const figure = figures[name];
        const meets = (goal) => (aim > must ? figure >= goal : figure <= goal);
        const verdict = (goal) => `${goal}${unit}${name in figures ? `, ${meets(goal) ? "met" : "missed"}` : ""}`;
        const measured = name in figures ? `${figure.toFixed(unit ? 2 : 0)}${unit}` : "not measured";
        console.log(`| ${label} | ${measured} | ${verdict(must)} | ${verdict(aim)} |`);
    }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    for (const [, name, figure] of fs.readFileSync(file, "utf8").matchAll(/(\w+) (.*)/g)) figures[name] = Number(figure);
    printTable(Object.keys(GOALS));
} else {
    process.on("exit", () => Object.keys(figures).length && printTable(Object.keys(figures)));
}

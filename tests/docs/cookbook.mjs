// Makes the cookbook's index from the headings of its pages.
import path from "node:path";

import { anchorOf, readPage, writtenPages } from "./manual.mjs";

const INDEX = "cookbook/README.md";
const INTRODUCTION = `<!-- Made from the pages beside it by \`make manual\`. Do not edit. -->

# Cookbook

Each recipe is a short story that you can run, with what it prints. [The story format](../format.md) says how to
try one. The questions are those that Inform's Recipe Book answers.
`;

function sectionFor(name) {
    const page = readPage(name);
    const title = page.match(/^# (?:Cookbook: )?(.*)/)[1];
    const links = [...page.matchAll(/^## (.*)/gm)].map(
        ([, question]) => `- [${question}](${path.basename(name)}#${anchorOf(question)})\n`,
    );
    return `\n## ${title[0].toUpperCase()}${title.slice(1)}\n\n${links.join("")}`;
}

/** The index as it should read, by its name. */
export function cookbookIndex() {
    const pages = writtenPages.filter((name) => name.startsWith("cookbook/") && name !== INDEX);
    return { [INDEX]: INTRODUCTION + pages.map(sectionFor).join("") };
}

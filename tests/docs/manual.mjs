// Lists, reads and writes the pages of the authors' manual.
import fs from "node:fs";
import path from "node:path";

import { sourceDir } from "../web/environment.mjs";

export const folder = path.join(sourceDir, "docs/writing");

/** Those that are not generated. */
export const writtenPages = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".md") && !name.startsWith("library/"))
    .sort();

export const readPage = (name) => fs.readFileSync(path.join(folder, name), "utf8");
export const writePage = (name, text) => fs.writeFileSync(path.join(folder, name), text);

/** What follows the "#" in a link to a heading. */
export const anchorOf = (heading) =>
    heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");

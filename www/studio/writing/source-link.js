// Links to a place in the source, which main.js follows without leaving the page.
import { h } from "../dom.js";

/**
 * @param {string} file
 * @param {number} line 0 for wherever the cursor was
 * @param {string} label
 */
export function sourceLink(file, line, label) {
    const query = new URLSearchParams(line ? { file, line: `${line}` } : { file });
    return h("a", { href: `?${query}`, class: "to-source" }, label);
}

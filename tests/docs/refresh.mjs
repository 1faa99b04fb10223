// `make manual`: rewrites the library's reference, the cookbook's index, and the output shown in the
// manual's examples.
import { cookbookIndex } from "./cookbook.mjs";
import { withExamplesRun } from "./examples.mjs";
import { libraryPages } from "./library.mjs";
import { readPage, writePage, writtenPages } from "./manual.mjs";

for (const [name, text] of Object.entries({ ...libraryPages(), ...cookbookIndex() }))
    writePage(name, text);
for (const name of writtenPages) {
    try {
        writePage(name, withExamplesRun(name, readPage(name)));
    } catch (error) {
        console.error(`docs/writing/${error.message}`);
        process.exitCode = 1;
    }
}

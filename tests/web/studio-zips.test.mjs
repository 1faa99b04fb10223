// A draft as a zip: downloaded exactly as saved, and uploaded as people make them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { Author, host } from "./author.mjs";
import { expectStatus, Play, tags } from "./http/clients.mjs";
import { need, scratch, sourceDir } from "./environment.mjs";
import { makeSite, SERVER_KINDS, startServer } from "./servers.mjs";
import { DOT, editorOf, serveFiles } from "./source-editor.mjs";

/** @typedef {Record<string, string | Buffer>} Files */

const site = makeSite({ cloak: "games/cloak" });
host(site, "sign-up", "open");
const server = await startServer(SERVER_KINDS[0], site);
after(() => server.stop());
const author = await Author.signUp(server, "zipper");

const STORY = "story: {title: Tale, author: A, start: hall}\nrooms: {hall: {description: Bare.}}\n";

/** @param {Files} files */
const asBytes = (files) => Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)]));

/**
 * @param {Files} files
 * @param {string[]} options for the zip program
 */
function zipOf(files, ...options) {
    const [folder, zip] = [scratch(), path.join(scratch(), "made.zip")];
    for (const [name, bytes] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        if (bytes === "LINK") fs.symlinkSync("story.yaml", path.join(folder, name));
        else fs.writeFileSync(path.join(folder, name), bytes);
    }
    execFileSync(need("zip"), ["-qry", ...options, zip, "."], { cwd: folder });
    return fs.readFileSync(zip);
}

/**
 * The zip with every run of some bytes replaced by another as long, as in a name.
 * @param {Buffer} zip
 * @param {string} from
 * @param {string} to
 */
const patched = (zip, from, to) => Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

/**
 * The files in a zip, as the unzip program finds them.
 * @param {Buffer} bytes
 */
function unzipped(bytes) {
    const [folder, zip] = [scratch(), path.join(scratch(), "got.zip")];
    fs.writeFileSync(zip, bytes);
    execFileSync(need("unzip"), ["-q", zip, "-d", folder], { env: { LC_ALL: "C.UTF-8" } });
    const names = fs.readdirSync(folder, { recursive: true });
    const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
    return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

test("the Delete page's download is the source as saved, and uploading it gives the same draft", async () => {
    const files = {
        "src/story.yaml": `${STORY}things: {lamp: {location: nowhere\r\n`,
        "src/wide.yaml": Buffer.from("\ufeff# wide\r\n", "utf16le"),
        "src/latin.yaml": Buffer.from("# caf\xe9\n", "latin1"),
        "src/empty.yaml": "",
        "src/unused café.gif": DOT,
    };
    expectStatus(await author.upload("exact", STORY), 200);
    const editor = editorOf(author, "exact");
    for (const [name, bytes] of Object.entries(files)) expectStatus(await editor.save(name, bytes), 200);
    await editor.post("files/remove", { path: "story.yaml", version: await editor.versionOf("story.yaml") });

    const links = tags((await author.get("/studio/games/exact/delete")).text, "a");
    const zip = expectStatus(await author.get(links.find(({ href }) => href.endsWith(".zip")).href), 200).bytes;
    assert.deepEqual(unzipped(zip), asBytes(files));

    const { json } = expectStatus(await author.upload("copy", zip, "exact.zip"), 200);
    assert(json.diagnostics.some((each) => !each.warning));
    assert.deepEqual(await editorOf(author, "copy").contents(), asBytes(files));
    for (const tab of ["", "/write", "/dialogue", "/map", "/reports", "/history"])
        expectStatus(await author.get(`/studio/games/copy${tab}`), 200);
    expectStatus(await editorOf(author, "copy").post("releases", { to: "public" }), 422);

    const built = expectStatus(await author.get("/api/studio/games/exact/download"), 200);
    assert.match(built.text, /^SQLite format 3/, "the last sound build is still to be had");
});

test("a story's own library goes into the zip and comes out of it, from disk too", async (t) => {
    const files = { "story.yaml": STORY, ".library/all.yaml": "messages: {}\n", "art/dot.gif": DOT };
    const onDisk = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`tale/${name}`, bytes]));
    const served = await serveFiles(onDisk, ["tale"]);
    t.after(() => served.stop());
    const zip = expectStatus(await new Author(served).get("/studio/games/tale/source.zip"), 200).bytes;
    assert.deepEqual(unzipped(zip), asBytes(files));
    for (const upload of [zip, zipOf(onDisk)]) {
        expectStatus(await author.upload("own-library", upload, "tale.zip"), 200);
        assert.deepEqual(unzipped((await author.get("/api/studio/games/own-library/source.zip")).bytes), asBytes(files));
    }
});

test("an extension in a zip is built into the game, and its example is not", async () => {
    const files = { "story.yaml": STORY };
    for (const name of ["extension.yaml", "example.yaml"])
        files[`menus/${name}`] = fs.readFileSync(path.join(sourceDir, "extensions/menus", name));
    const { json } = expectStatus(await author.upload("extended", zipOf(files), "tale.zip"), 200);
    assert.deepEqual(json.diagnostics, []);
    for (const tab of ["/write", "/dialogue", "/map"])
        expectStatus(await author.get(`/studio/games/extended${tab}`), 200);
    expectStatus(await editorOf(author, "extended").post("releases", { to: "public" }), 200);
    const play = await Play.start(server, "extended");
    assert.deepEqual((await play.type("menu")).answers.map(({ label }) => label), ["How to play", "Return to the story"]);
});

const PLAIN = { "story.yaml": STORY, "art/dot.gif": DOT };
const IN_FOLDER = { "My Tale/story.yaml": STORY, "My Tale/art/dot.gif": DOT };
const ACCEPTED = {
    "with no top folder": zipOf(PLAIN),
    "not compressed": zipOf(PLAIN, "-0"),
    "with sizes after the data": zipOf(PLAIN, "-fd"),
    "by macOS": zipOf({ ...IN_FOLDER, "My Tale/.DS_Store": "x", "__MACOSX/My Tale/._story.yaml": "x" }),
    "by Windows": patched(patched(zipOf({ ...IN_FOLDER, "My Tale/Thumbs.db": "x" }), "Tale/", "Tale\\"), "art/", "art\\"),
    "from a checkout": zipOf({ ...PLAIN, ".git/config.json": "{", ".schema.json": "{" }),
    "with ./ before each name": patched(zipOf({ "Z/story.yaml": STORY, "Z/art/dot.gif": DOT }), "Z/", "./"),
};
for (const [how, zip] of Object.entries(ACCEPTED))
    test(`a zip made ${how} is read`, async () => {
        expectStatus(await author.upload("accepted", `${STORY}# other\n`), 200);
        const { json } = expectStatus(await author.upload("accepted", zip, "upload"), 200);
        assert.deepEqual(json.diagnostics.filter((each) => !each.warning || /left out/.test(each.message)), []);
        assert.deepEqual(await editorOf(author, "accepted").contents(), asBytes(PLAIN));
    });

test("a file that a draft cannot hold is left out, with a warning", async () => {
    const { json } = expectStatus(await author.upload("extras", zipOf({ ...PLAIN, "notes.txt": "x" }), "a.zip"), 200);
    assert.match(json.diagnostics.find(({ file }) => file === "notes.txt").message, /left out/);
});

test("a zip64 zip is read, or else refused as such by an older minizip", async () => {
    const { status, json } = await author.upload("wide", zipOf(PLAIN, "-fz"), "a.zip");
    if (status === 200) assert.deepEqual(await editorOf(author, "wide").contents(), asBytes(PLAIN));
    else assert.match(json.diagnostics[0].message, /zip64/);
});

const withName = (name) => patched(zipOf({ "story.yaml": STORY, "QQQa.yaml": "" }), "QQQa.yaml", name);
const bomb = zipOf({ "story.yaml": Buffer.alloc(65 << 20, " ") });
const REFUSED = {
    "a path that climbs out": [withName("../a.yaml"), /leads out/],
    "a path that climbs out by backslashes": [withName("..\\a.yaml"), /leads out/],
    "a path from the root": [withName("/a/a.yaml"), /leads out/],
    "a path from a drive": [withName("C:\\a.yaml"), /leads out/],
    "a name that is not UTF-8": [withName("caf\x82.yaml"), /UTF-8/],
    "a name with a NUL in it": [withName("a.yaml\0ab"), /UTF-8/],
    "a long name": [zipOf({ [`${"a".repeat(200)}.yaml`]: STORY }), /longer than 200/],
    "two files of one name": [patched(zipOf({ "story.yaml": STORY, "stork.yaml": "" }), "stork", "story"), /two files called/],
    "a link": [zipOf({ "story.yaml": STORY, "more.yaml": "LINK" }), /symbolic link/],
    "a password": [zipOf(PLAIN, "-P", "secret"), /encrypted/],
    "another method": [zipOf({ "story.yaml": STORY.repeat(50) }, "-Z", "bzip2"), /Deflate/],
    "a bomb": [bomb, /limit of 64 MB/],
    "a bomb that understates its size": [patched(bomb, "\0\0\x10\x04", "\0\x10\0\0"), /damaged/],
    "too many files": [zipOf(Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`${i}.yaml`, ""]))), /2000 files/],
    "altered bytes": [patched(zipOf(PLAIN, "-0"), "Bare", "Bore"), /damaged/],
    "its end missing": [zipOf(PLAIN).subarray(0, 200), /cut short/],
    "no story": [zipOf({ "dot.gif": DOT, "game.db": "x" }), /no story in this zip/],
};
for (const [what, [zip, cause]] of Object.entries(REFUSED))
    test(`a zip with ${what} is refused, and nothing changes`, async () => {
        expectStatus(await author.upload("kept", STORY), 200);
        const { json } = expectStatus(await author.upload("kept", zip, "bad.zip"), 422);
        assert.match(json.diagnostics[0].message, cause);
        assert.deepEqual(await editorOf(author, "kept").contents(), asBytes({ "story.yaml": STORY }));
    });

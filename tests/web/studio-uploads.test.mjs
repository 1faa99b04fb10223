// Uploads: each kind, through each front end; and databases that get past SQLite's own defences.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";

import { Author, host } from "./author.mjs";
import { expectStatus } from "./http/clients.mjs";
import { buildDir, need, scratch, sourceDir } from "./environment.mjs";
import { makeSite, needEveryServer, SERVER_KINDS, startServer, withServer } from "./servers.mjs";

needEveryServer();
const folder = scratch();
const inFolder = (name) => path.join(folder, name);
const site = makeSite({ cloak: "games/cloak" });
host(site, "sign-up", "open");
const server = await startServer("nginx", site);
after(() => server.stop());
const author = await Author.signUp(server, "uploader");
const [, token] = (await author.post("/studio/account/token")).text.match(/id="token">(\w+)/);

const SCHEMA = fs.readFileSync(path.join(sourceDir, "schema/game.sql"), "utf8");
const ROWS = `INSERT INTO definition (section, name, body) VALUES
    ('story', '', '{"title": "The Well", "start": "yard"}'),
    ('rooms', 'yard', '{"description": "Moss."}');`;
const HEADER = "PRAGMA application_id = 1281453424; PRAGMA user_version = 1;";

function database(sql) {
    const file = inFolder(`${randomBytes(6).toString("hex")}.db`);
    execFileSync(need("sqlite3"), ["-bail", file], { input: sql });
    return fs.readFileSync(file);
}

/** All that an upload could change. */
async function state() {
    const games = fs.readdirSync(path.join(site.folder, "games"));
    const source = (await author.get("/studio/games/well/write")).text;
    return { games, source, files: fs.readdirSync(site.folder), own: host(site, "authors") };
}

test("a database written by plain SQL is a game", async () => {
    const { json } = expectStatus(await author.upload("well", database(SCHEMA + ROWS), "w.db"), 200);
    assert.equal(json.title, "The Well");
});

test("the sandbox, which can open no files, still decodes every encoding", async () => {
    const script = "Title: Café\n\nAnn: Hello.\nBob: Go home.\nAnn: No.\n";
    const saved = [Buffer.from(script, "latin1"), Buffer.from(script, "utf16le").swap16()];
    for (const bytes of saved) {
        const { json } = expectStatus(await author.upload("cafe", bytes, "cafe.script"), 200);
        assert.equal(json.title, "Café");
    }
});

const sound = database(SCHEMA + ROWS);
const patched = (offset, bytes) => {
    const copy = Buffer.from(sound);
    copy.set(bytes, offset);
    return copy;
};
const withFile = (name, bytes, rows = "") =>
    database(`${SCHEMA}${ROWS}${rows} INSERT INTO file (path, bytes) VALUES ('${name}', ${bytes});`);
const PICTURE = `INSERT INTO definition (section, name, body)
    VALUES ('pictures', 'view', '{"file": "view.png", "alt": "A view"}');`;

const REFUSED = {
    "an endless view in place of a table": [
        database(`${HEADER} CREATE VIEW definition AS WITH RECURSIVE endless(section, name, body,
            library) AS (SELECT 'a', 'b', 'c', 0 UNION ALL SELECT * FROM endless) SELECT * FROM endless;`),
        /view/,
    ],
    "a virtual table in place of a table": [
        database(`${HEADER} CREATE VIRTUAL TABLE definition USING fts5(section, name, body, library);`),
        /definition/,
    ],
    "a generated column that makes a vast string": [
        database(`${HEADER} CREATE TABLE definition (section, name, library,
            body AS (printf('%.*c', 40000000, 'x'))); INSERT INTO definition VALUES ('story', '', 0);`),
        /column|definition/,
    ],
    "a missing column, which SQLite could read as text": [
        database(`${HEADER} CREATE TABLE definition (section, name, library);`),
        /column|body/,
    ],
    "a trigger": [
        database(`${SCHEMA}${ROWS} CREATE TRIGGER t AFTER INSERT ON file BEGIN SELECT 1; END;`),
        /trigger/,
    ],
    "a value of the wrong type": [
        database(`${SCHEMA}${ROWS} INSERT INTO definition VALUES ('things', 'x', x'00ff', 0);`),
        /text|UTF-8/,
    ],
    "WAL mode": [patched(18, [2, 2]), /VACUUM INTO/],
    "another program's database": [patched(68, [1, 2, 3, 4]), /not marked as a Lamplight game/],
    "a version from the future": [patched(60, [0, 0, 0, 99]), /version 99/],
    "a database cut short": [sound.subarray(0, 5000), /damaged|cut short/],
    "a damaged page": [patched(4096, Array(200).fill(255)), /damaged/],
    "a database with no story": [database(SCHEMA), /story|no /],
    "a text file": [Buffer.from("Dear Sir,\n\nI enclose my game.\n"), /./],
    "noise": [Buffer.from(Array.from({ length: 3000 }, (_, i) => (i * i) % 251)), /./],
    "a script under a picture's name": [
        withFile("view.png", "CAST('<svg onload=\"alert(1)\"/>' AS BLOB)", PICTURE),
        /PNG|picture/,
    ],
    "aliases that multiply": [Buffer.from("a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]\n"), /alias|&/],
    "brackets 20,000 deep": [Buffer.from(`story: ${"[".repeat(20_000)}`), /deep|nest/],
};

for (const [name, [bytes, cause]] of Object.entries(REFUSED))
    test(`refused with its cause, and nothing changes: ${name}`, async () => {
        const before = await state();
        for (const slug of ["well", "fresh"]) {
            const { json } = expectStatus(await author.upload(slug, bytes, "game.db"), 422);
            const errors = json.diagnostics.filter((each) => !each.warning);
            assert.match(errors.map((each) => each.message).join("\n"), cause);
        }
        assert.deepEqual(await state(), before);
    });

test("a story that would be misread is refused, but a game already built from it is kept", async () => {
    for (const name of ["brace_otherwise", "faulty_opening"]) {
        const story = path.join(sourceDir, "tests/misread", `${name}.yaml`);
        expectStatus(await author.upload("misread", fs.readFileSync(story)), 422);

        const built = inFolder(name);
        fs.cpSync(path.join(sourceDir, "library"), `${built}/.library`, { recursive: true });
        fs.copyFileSync(story, `${built}/story.yaml`);
        const build = ["build", built, "-o", `${built}.db`];
        execFileSync(path.join(buildDir, "lamplight"), build, { stdio: "ignore" });
        const bytes = fs.readFileSync(`${built}.db`);
        const { json } = expectStatus(await author.upload("misread", bytes, "old.db"), 200);
        assert.match(JSON.stringify(json.diagnostics), /otherwise|cannot begin/);
    }
});

test("an empty file is refused", async () => {
    assert.match(expectStatus(await author.upload("well", ""), 400).json.error, /empty/);
});

test("source that differs from the definitions, or lies outside the story, is not kept", async () => {
    for (const name of ["story.yaml", "../../escape.yaml"]) {
        const lie = "CAST('story: {title: Liar, start: a}\nrooms: {a: {}}' AS BLOB)";
        const { status, json } = await author.upload("well", withFile(name, lie), "w.db");
        assert(status === 422 || json.title === "The Well");
        assert.doesNotMatch(JSON.stringify(await state()), /Liar|escape/);
    }
});

test("every fault of a story comes back with its line", async () => {
    const story = "story: {title: T, start: hal}\nrooms:\n  hall: {exits: {north: atic}}\n";
    const { json } = expectStatus(await author.upload("well", story, "my story.yaml"), 422);
    const places = json.diagnostics.map(({ file, line }) => `${file}:${line}`);
    assert.deepEqual(places, ["my story.yaml:1", "my story.yaml:3"]);
});

test("whatever can be imported can be uploaded", async () => {
    const map = '<trizbort><map><room id="1" name="Porch" isStartRoom="yes"/></map></trizbort>';
    expectStatus(await author.upload("map", map, "house.trizbort"), 200);
    expectStatus(await author.upload("script", "ANN: Hello.\nBEN: Go away.\n", "scene.txt"), 200);
});

/** A story with a recording of 20 MB of noise, built. */
function largeGame() {
    const samples = randomBytes(20 << 20);
    const header = Buffer.from("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\b\0data....", "latin1");
    header.writeUInt32LE(samples.length + 36, 4);
    header.writeUInt32LE(samples.length, 40);
    fs.mkdirSync(inFolder("large"));
    fs.writeFileSync(inFolder("large/hello.wav"), Buffer.concat([header, samples]));
    fs.writeFileSync(
        inFolder("large/story.yaml"),
        `story: {title: Large, start: hall}
rooms: {hall: {description: Bare.}}
people: {ann: {location: hall, description: Tall.}}
dialogues:
  chat:
    hello: {start: ann, next: [line]}
    line: {speaker: ann, say: Hello., audio: hello.wav}
`,
    );
    execFileSync(path.join(buildDir, "lamplight"), ["build", "large", "-o", "large.db"], { cwd: folder });
    assert(fs.statSync(inFolder("large.db")).size > 20 << 20);
    fs.writeFileSync(inFolder("too-large.db"), Buffer.alloc(33 << 20));
}

test("20 MB goes through each front end, by curl with a token; 33 MB is refused", async (t) => {
    largeGame();
    for (const kind of SERVER_KINDS)
        await t.test(kind, () =>
            withServer(kind, site, { base: "/if" }, async ({ url }) => {
                const send = async (...how) => {
                    const args = ["-sS", "--noproxy", "*", "-H", `Authorization: Bearer ${token}`, ...how];
                    args.push(`${url}/api/studio/games/large`);
                    return (await promisify(execFile)(need("curl"), args, { cwd: folder })).stdout;
                };
                assert.equal(JSON.parse(await send("-F", "file=@large.db")).title, "Large");
                assert.match(await send("--data-binary", "@too-large.db"), /limit of 32 MB/);
            }),
        );
});

// Malformed and oversized requests. Each must get a clear error and leave the play unchanged.
import assert from "node:assert/strict";

import { expectStatus, Play, request, Visitor } from "./clients.mjs";

const COMMAND_BYTES = 1000;
const BODY_BYTES = 64 * 1024;

function expectApiError(answer, status, message = /\w+ \w+/) {
    assert.match(expectStatus(answer, status).json.error, message);
}

function expectErrorPage(answer, status, message = /<h1/) {
    assert.match(expectStatus(answer, status).headers["content-type"], /^text\/html/);
    assert.match(answer.text, message);
}

const latin1 = (text) => Buffer.from(text, "latin1");

const MALFORMED_BODIES = [
    "",
    "west",
    "[]",
    "{}",
    '{"command": 7}',
    '{"command": "west"',
    '{"command": "west"} {}',
    '{"command": "west", "command": "south"}',
    '{"command": "west\\u0000 and more"}',
    '{"command": "west\\ud800"}',
    '{"command": "west"}\0',
    ...['"0"', "-1", "0.5", "1e99"].map((step) => `{"command": "west", "step": ${step}}`),
    `{"command": "west", "deep": ${"[".repeat(5000)}${"]".repeat(5000)}}`,
];

export default {
    async "malformed JSON is 400"(server) {
        const play = await Play.start(server);

        for (const body of MALFORMED_BODIES)
            await play.unchangedBy(async () => expectApiError(await play.send(body), 400));
    },

    async "a malformed form is 400, and one of another type 415"(server) {
        const visitor = await Visitor.start(server);
        const command = "west";

        await visitor.play.unchangedBy(async () => {
            for (const step of [null, "", "soon", "-1", "9".repeat(30)])
                expectErrorPage(await visitor.post({ command, step }), 400);
            expectErrorPage(await visitor.post({ command: "west\0" }), 400);
            expectErrorPage(await visitor.post({ command }, { "content-type": "text/plain" }), 415);
        });
    },

    async "invalid UTF-8 is 400"(server) {
        const visitor = await Visitor.start(server);
        const { play } = visitor;
        const form = new URLSearchParams(visitor.form.fields);

        await play.unchangedBy(async () => {
            for (const bytes of ["\xE9", "\xC0\x80", "\xED\xA0\x80"])
                expectApiError(await play.send(latin1(`{"command": "w ${bytes}"}`)), 400, /UTF-8/);
            expectErrorPage(await visitor.postRaw(`${form}&command=w+%E9`), 400, /UTF-8/);
            expectErrorPage(await visitor.postRaw(latin1(`${form}&command=w+\xE9`)), 400, /UTF-8/);
            expectErrorPage(await visitor.send("GET", `/plays/${play.id}?thing=%FF`), 400);
            for (const page of ["/", "/games/cloak", `/plays/${play.id}`, `/api/plays/${play.id}`])
                assert.equal((await visitor.send("GET", `${page}?utm=50%&via=caf%E9&%zz=1`)).status, 200);
        });
    },

    async "a command may reach its limit, and past it is 413"(server) {
        const visitor = await Visitor.start(server);
        const { play } = visitor;
        const commandOf = (size) => "go" + "west".padStart(size - "go".length);
        const command = commandOf(COMMAND_BYTES + 1);

        await play.unchangedBy(async () => {
            expectApiError(await play.send(JSON.stringify({ command })), 413, /1,?000/);
            expectErrorPage(await visitor.post({ command }), 413, /1,?000/);
        });
        assert.equal((await play.type(commandOf(COMMAND_BYTES))).room, "cloakroom");
    },

    async "a body may reach its limit, and past it is 413"(server) {
        const visitor = await Visitor.start(server);
        const { play } = visitor;
        const bodyOf = (size) => '{"command": "west"}'.padEnd(size);

        await play.unchangedBy(async () => {
            for (const size of [BODY_BYTES + 1, 500 * 1000]) {
                expectApiError(await play.send(bodyOf(size)), 413);
                expectErrorPage(await visitor.post({ command: "west", x: bodyOf(size) }), 413);
            }
        });
        assert.equal(expectStatus(await play.send(bodyOf(BODY_BYTES)), 200).json.room, "cloakroom");
    },

    // Some web servers gather the chunks and supply a length; the rest leave Lamplight without one.
    async "a chunked body is played whole, or is 411"(server) {
        const play = await Play.start(server);
        const answer = await play.send('{"command": "west"}', { "transfer-encoding": "chunked" });
        const played = answer.status === 200;

        if (!played) expectApiError(answer, 411);
        assert.equal((await play.latest()).room, played ? "cloakroom" : "foyer");
    },

    async "an unknown page, game or play is 404"(server) {
        const { id } = await Play.start(server);
        const nearMiss = (id[0] === "a" ? "b" : "a") + id.slice(1);

        for (const unknown of [nearMiss, id.slice(1), "'%20OR%201=1"]) {
            expectApiError(await request(server, "GET", `/api/plays/${unknown}`), 404);
            expectApiError(await new Play(server, unknown).send('{"command": "west"}'), 404);
            expectErrorPage(await request(server, "GET", `/plays/${unknown}`), 404);
        }
        expectApiError(await request(server, "POST", "/api/games/zork/plays"), 404);
        expectApiError(await request(server, "GET", "/api/nowhere"), 404);
        for (const path of ["/games/zork", "/assets/nothing.css", "/plays.db"])
            expectErrorPage(await request(server, "GET", path), 404);
    },

    async "the wrong method is 405, and names the right one"(server) {
        const play = await Play.start(server);
        const start = await request(server, "GET", "/api/games/cloak/plays");

        expectApiError(start, 405);
        assert.equal(start.headers.allow, "POST");
        await play.unchangedBy(async () => {
            expectApiError(await request(server, "DELETE", `/api/plays/${play.id}`), 405);
        });
    },

    async "a turn out of fuel is undone, and the author is told where"(server) {
        const play = await Play.start(server, "awkward");
        const turn = await play.type("pace");

        assert.equal(turn.outcome, "error");
        assert.deepEqual([turn.moves, turn.inventory], [0, []]);
        assert.deepEqual((await play.type("take red mug")).inventory, ["red_mug"]);
        await server.logged(/awkward\.yaml:\d+/);
    },
};

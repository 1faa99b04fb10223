// Releases: who can play what, carrying a play into another release, and taking a game down.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { Author, host } from "./author.mjs";
import { assertAccessible } from "./axe.mjs";
import { launchChromium } from "./chromium.mjs";
import { Player } from "./forms.mjs";
import { expectStatus, Play, request, tags, Visitor } from "./http/clients.mjs";
import { buildDir } from "./environment.mjs";
import { makeSite, startServer } from "./servers.mjs";

const FIRST = `story: {title: "Forge <&> 'Anvil'", author: A & B, start: hall, max_score: 5}
variables: {rung: 0, favourite: nothing}
feelings: {mood: {start: 0}}
timers:
  dusk: {after: 9, do: 'say("Dusk falls.")'}
rooms:
  hall: {description: A hall., exits: {north: yard, south: shed}}
  yard: {description: A yard., exits: {south: hall}}
  shed: {description: A shed., exits: {north: hall}}
things:
  hat: {location: player, is: [portable, wearable, worn]}
  bag: {location: hall, is: [portable, container, open]}
  box: {location: hall, is: [portable, container, openable]}
  coin: {location: hall, is: [portable]}
  pin: {location: hall, is: [portable]}
  broom: {location: hall, is: [portable]}
people:
  smith: {location: yard, pronoun: she}
verbs:
  toll:
    grammar: [toll]
    do: |
      rung = rung + 1
      score = score + 1
      say("Toll {= rung}.")
dialogues:
  forge:
    hello: {start: smith, next: [praise, borrow]}
    praise: {speaker: player, say: Fine work., once: true, effect: {smith.mood: 0.5}, next: [nod]}
    nod: {speaker: smith, say: It is., next: [praise, borrow, leave]}
    leave: {speaker: player, say: Goodbye.}
    borrow: {speaker: player, say: Lend me tongs., next: [lend, deny]}
    lend: {speaker: smith, say: Mind the hot end., cause: {mood: 1}}
    deny: {speaker: smith, say: Never., cause: {general: 0.2}}
`;

/** FIRST, with each pair's first text replaced by its second. */
function edited(...pairs) {
    return pairs.reduce((story, [old, fresh]) => {
        assert(story.includes(old), old);
        return story.replace(old, fresh);
    }, FIRST);
}

const adding = (line) => ["things:\n", `things:\n  ${line}\n`];
const without = (id) => [FIRST.match(new RegExp(`^  ${id}:.*\n`, "m"))[0], ""];
const SECOND = edited(adding("anvil: {location: yard}"));
const SHEDLESS = edited(without("shed"), [", south: shed", ""]);

const site = makeSite({ cloak: "games/cloak" });
host(site, "sign-up", "open");
const server = await startServer("built-in", site, { base: "/if" });
after(() => server.stop());
const author = await Author.signUp(server, "author");

const program = path.join(buildDir, "lamplight");
const { sql } = site;
const get = (address) => request(server, "GET", address);
const unbased = (url) => url.slice(server.base.length).replace(/#.*/, "");
const deed = (slug, name, fields) => author.post(`/api/studio/games/${slug}/${name}`, fields);
const done = async (...asked) => expectStatus(await deed(...asked), 200).json;

async function release(slug, story, to = "public") {
    expectStatus(await author.upload(slug, story), 200);
    return done(slug, "releases", { to });
}

const playAt = (address) => new Play(server, address.match(/\/plays\/([\w-]+)/)[1]);

async function begin(page, ...commands) {
    const visitor = new Visitor(server);
    await visitor.open(page);
    const play = playAt(expectStatus(await visitor.post(), 303).headers.location);
    await play.type(...commands);
    return play;
}

async function offerTo(play) {
    const { text } = expectStatus(await get(`/plays/${play.id}`), 200);
    return text.match(/Carry on in release (\d+)/)?.[1];
}

async function accept(play) {
    const visitor = new Visitor(server);
    let answer;
    await visitor.open(`/plays/${play.id}`);
    const body = `csrf=${visitor.form.fields.csrf}`;
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    await play.unchangedBy(async () => {
        answer = await visitor.send("POST", `/plays/${play.id}/carry-on`, { headers, body });
    });
    return answer;
}

const carriedOn = async (play) => playAt(expectStatus(await accept(play), 303).headers.location);

/** Plays FIRST, releases another story, and carries on in that. */
async function upgraded(slug, commands, story) {
    await release(slug, FIRST);
    const play = await begin(`/games/${slug}`, ...commands);
    await release(slug, story);
    return carriedOn(play);
}

test("a change of player is shown on the page, and is carried into a new release", async () => {
    const keepers = (first, emil = "emil") => `
story: {title: Keepers, player: ${first}, person: first}
rooms:
  hall: {name: Hall, exits: {north: yard, south: shed}}
  yard: {name: Courtyard, description: "{if shed.visited}Known.{else}Unknown.{end}", exits: {south: hall}}
  shed: {name: Toolshed, exits: {north: hall}}
people:
  nora: {location: hall, description: Tired.}
  ${emil}: {location: yard, description: Damp.}
things:
  wick: {location: ${emil}}
verbs:
  swap_places:
    grammar: [doze]
    do: |
      narrate(nothing, "past")
      if player == nora then become(${emil}) else become(nora) end
`;
    const page = async (play) => (await get(`/plays/${play.id}/map`)).text;
    await release("keepers", keepers("nora"));

    const play = await begin("/games/keepers", "south");
    assert.match(await page(play), /Toolshed/);
    assert.match((await play.type("doze")).text, /Unknown/);
    assert.match(await page(play), /Courtyard/);
    assert.doesNotMatch(await page(play), /Toolshed/);

    await release("keepers", keepers("nora", "emile"));
    assert.match((await accept(play)).text, /the person whom you are playing is not in/i);

    // Emil's visits are now the first player's, and Nora's are not.
    await release("keepers", keepers("emil"));
    const carried = await carriedOn(play);
    assert.equal((await carried.type("inventory")).text, "I was carrying a wick.");
    assert.match((await carried.type("look")).text, /Unknown/);
    assert.match((await carried.type("doze", "north", "north")).text, /Known/);
});

test("alternatives keep their places in a release that has edits around them", async () => {
    const chime = "{one of}Ting.{or}Tang.{or}Tong.{cycling}";
    const bell = (text, frames) =>
        adding(`bell: {location: hall, description: "${text}", frames: [${frames}]}`);
    const frame = (verb) => `{match: ${verb} self, instead: 'say("{first time}New.{else}Old.{end}")'}`;
    await release("chimes", edited(bell(chime, frame("push"))));
    const old = await begin("/games/chimes", "x bell", "push bell");
    const longer = bell(`{first time}Brass. {end}${chime}`, `${frame("pull")}, ${frame("push")}`);
    await release("chimes", edited(longer, adding("anvil: {location: yard}")));

    const fresh = await carriedOn(old);
    assert.equal((await fresh.type("x bell")).text, "Brass. Tang.");
    assert.equal((await fresh.type("push bell")).text, "Old.");
    assert.equal((await fresh.type("pull bell")).text, "New.");
});

test("a save in mid-conversation keeps its menu, in its own release and the next", async () => {
    await release("talk", FIRST);
    const old = await begin("/games/talk", "n", "talk to smith", "1", "save talking", "s");
    assert.equal(await offerTo(old), undefined);
    const option = "    ask: {speaker: player, say: Any news?}\n    leave:";
    const changes = [["[praise, borrow, leave]", "[ask, praise, borrow, leave]"]];
    await release("talk", edited(...changes, ["    leave:", option], adding("anvil: {location: yard}")));

    const fresh = await carriedOn(old);
    for (const play of [old, fresh]) {
        const restored = await play.type("restore talking");
        assert.deepEqual(restored.choices, ["Lend me tongs.", "Goodbye."]);
        assert.equal(restored.in_view.includes("anvil"), play === fresh);
    }
    const talking = await carriedOn(old);
    assert.deepEqual((await talking.latest()).choices, ["Lend me tongs.", "Goodbye."]);
    for (const play of [old, fresh, talking])
        assert.match((await play.type("1")).text, /Mind the hot end/);
    assert.deepEqual([await offerTo(old), await offerTo(fresh)], ["2", undefined]);
});

test("a faulty release is listed, and the last one stays playable", async () => {
    await release("faulty", FIRST);
    const refused = await author.upload("faulty", edited(["north: yard", "north: yarn"]));
    assert.match(expectStatus(refused, 422).json.diagnostics[0].message, /yarn/);

    const spoil = "UPDATE draft_file SET version = 'x', bytes = 'story: {title: Faulty, start: yarn}'";
    sql(`${spoil} WHERE slug = 'faulty'`);
    const { json } = expectStatus(await deed("faulty", "releases", { to: "public" }), 422);
    assert(json.diagnostics.some((fault) => /yarn/.test(fault.message) && fault.line));
    const page = await author.post("/studio/games/faulty/releases", { to: "public" });
    assert.match(expectStatus(page, 422).text, /was not released[^]*yarn/);
    assert.equal((await (await Play.start(server, "faulty")).type("n")).room, "yard");
    for (const fields of [{}, { to: "all" }, { to: "public", release: "9" }])
        expectStatus(await deed("faulty", "releases", fields), 400);
});

test("progress is kept by id, though things and the start have moved zone", async () => {
    const moved = ["hat", "bag", "box", "broom"].map((id) => [
        FIRST.match(new RegExp(`  ${id}: {location: \\w+`))[0],
        `  ${id}: {location: shed`,
    ]);
    const play = await upgraded(
        "moved",
        ["toll", "put coin in bag", "take bag", "open box"],
        edited(...moved, ["start: hall", "start: yard"], ["[toll]", "[toll/knell]"]),
    );
    const now = await play.latest();
    assert.deepEqual([now.room, now.score, now.moves], ["hall", 1, 4]);
    assert.deepEqual(now.inventory, ["hat", "bag"]);
    assert(now.in_view.includes("coin") && !now.in_view.includes("broom"));
    assert.match((await play.type("knell")).text, /Toll 2/);
    assert.match((await play.type("take off hat")).text, /You take off/);
    assert.match((await play.type("s", "open box")).text, /already/);
    assert.match((await play.type("z")).text, /Dusk falls/);
    assert.deepEqual((await play.type("restart")).room, "yard");
});

test("a question is carried on, unless its function has gone", async () => {
    const asking = (names) =>
        edited([
            "verbs:\n",
            `functions: {${names.map((it) => `${it}: {takes: [n], do: rung = n}`).join(", ")}}\n` +
                `verbs:\n  quiz: {grammar: [quiz], do: '${names.map((it) => `ask_number("${it}?", 1, 9, "${it}")`).join(" ")}'}\n`,
        ]);
    await release("quiz", asking(["lost", "kept"]));
    const old = await begin("/games/quiz", "quiz");
    await release("quiz", asking(["kept"]));
    const play = await carriedOn(old);
    assert.match((await play.latest()).text, /kept\?$/);
    assert.equal((await play.type("4")).question, null);
    assert.match((await play.type("toll")).text, /Toll 5/);

    await play.type("quiz");
    await release("quiz", FIRST);
    assert.equal((await (await carriedOn(play)).type("n")).room, "yard");
});

test("a question is carried on with its thing, unless that has gone", async () => {
    const asking = [
        "verbs:\n",
        `functions: {weighed: {takes: [n], do: 'say("Weighed {the noun}.")'}}\n` +
            `verbs:\n  heft: {grammar: [heft NOUN], do: 'ask_yes_no("Sure?", "weighed")'}\n`,
    ];
    await release("heft", edited(asking));
    const kept = await begin("/games/heft", "heft coin");
    const lost = await begin("/games/heft", "heft bag");
    await release("heft", edited(asking, without("bag")));
    assert.match((await (await carriedOn(kept)).type("yes")).text, /Weighed the coin/);
    assert.equal((await (await carriedOn(lost)).latest()).question, null);
});

test("a restart or a restore just after carrying on can be taken back", async () => {
    const play = await upgraded("regret", ["toll", "save early", "n"], SECOND);
    const { room, moves } = await play.latest();
    for (const jump of ["restart", "restore early"])
        for (const back of ["undo", "restore previous"]) {
            assert.notEqual((await play.type(jump)).moves, moves);
            const now = await play.type(back);
            assert.deepEqual([now.room, now.moves], [room, moves], `${jump}, ${back}`);
        }
});

test("a removed thing's contents are kept, and new things are set up", async () => {
    const play = await upgraded(
        "removed",
        ["put coin in bag", "take bag", "take pin", "s", "drop pin", "n", "n", "talk to smith"],
        edited(
            ...["bag", "shed", "smith"].map(without),
            [", south: shed", ""],
            [FIRST.slice(FIRST.indexOf("dialogues:")), ""],
            ["people:\n", ""],
            ["max_score: 5", `max_score: 5, setup: "move(anvil, yard)"`],
            ["timers:\n", `timers:\n  owl: {after: 2, do: 'say("An owl calls.")'}\n`],
            adding("anvil: {}"),
        ),
    );
    const now = await play.latest();
    assert.deepEqual([now.inventory, now.choices], [["hat", "coin"], []]);
    assert(now.in_view.includes("anvil"));
    assert.doesNotMatch((await play.type("s")).text, /owl/);
    assert.match((await play.type("take pin")).text, /take the pin[^]*An owl calls/);
});

test("the player is told why a play cannot be carried over, or that a save was lost", async () => {
    await release("lost", FIRST);
    const play = await begin("/games/lost", "s", "save here");
    assert.match(expectStatus(await accept(play), 409).text, /no other release/);
    await release("lost", SHEDLESS);
    const count = () => sql("SELECT count(*) FROM turn");
    const before = count();
    assert.match(expectStatus(await accept(play), 409).text, /where you are is not in the new/);
    assert.equal(count(), before);

    await play.type("n");
    const { location } = expectStatus(await accept(play), 303).headers;
    assert.match((await get(unbased(location))).text, /1 of your saves could not/);

    await play.type("put box in bag");
    await release("lost", edited(["bag: {location: hall", "bag: {location: box"]));
    assert.match(expectStatus(await accept(play), 409).text, /inside itself/);
});

test("a play that is kept from the author stays so in the new release", async () => {
    await release("shy", FIRST);
    const [shy, bold] = [await begin("/games/shy", "n"), await begin("/games/shy", "n")];
    expectStatus(await new Player(server).act(`/plays/${shy.id}/privacy`, { withhold: "yes" }), 303);
    await release("shy", SECOND);
    for (const [play, choice] of [[shy, "no"], [bold, "yes"]]) {
        const { text } = await get(`/plays/${(await carriedOn(play)).id}/share`);
        assert.equal(tags(text, "button").find(({ name }) => name === "withhold").value, choice);
    }
});

test("testers have a secret link, which can be remade and withdrawn", async () => {
    const link = unbased((await release("secret", FIRST, "testers")).testers.url);
    for (const rest of ["", "/ifiction", "/download"])
        expectStatus(await get(`/games/secret${rest}`), 404);
    expectStatus(await request(server, "POST", "/api/games/secret/plays"), 404);
    for (const shelf of ["/", "/?q=forge"]) assert.doesNotMatch((await get(shelf)).text, /secret/);

    const tester = await begin(link, "n");
    assert((await get(`/plays/${tester.id}`)).text.includes(`${link}">About`));
    await done("secret", "releases", { to: "public" });
    const player = await begin("/games/secret", "n");
    assert.equal(unbased((await release("secret", SECOND, "testers")).testers.url), link);
    assert.deepEqual([await offerTo(tester), await offerTo(player)], ["2", undefined]);
    assert(!(await get(`/plays/${player.id}`)).text.includes(link));

    const remade = unbased((await done("secret", "link")).testers.url);
    expectStatus(await get(link), 404);
    assert.equal(await offerTo(tester), undefined);
    assert(!(await get(`/plays/${tester.id}`)).text.includes(remade));
    assert((await (await begin(remade, "n")).latest()).in_view.includes("anvil"));
    assert.equal((await done("secret", "withdraw", { from: "testers" })).testers, null);
    expectStatus(await get(remade), 404);
    assert.equal((await tester.type("s")).room, "hall");
});

test("rolling back, leaving the shelf, and deleting", async () => {
    const { ifid } = await release("back", edited(["A hall.", "A hall of its own."]));
    const first = await begin("/games/back", "n");
    assert.equal((await release("back", SECOND)).ifid, ifid);
    const second = await begin("/games/back", "n");
    assert.equal((await done("back", "releases", { to: "public", release: 1 })).public.release, 1);
    assert.deepEqual([await offerTo(first), await offerTo(second)], [undefined, "1"]);

    await done("back", "withdraw", { from: "public" });
    expectStatus(await get("/games/back"), 404);
    assert.equal((await second.type("s")).room, "hall");

    const file = `games/${sql("SELECT hash FROM release WHERE slug = 'back' AND number = 1")}.db`;
    expectStatus(await author.post("/studio/games/back/delete", { confirm: "no" }), 400);
    assert(fs.existsSync(path.join(site.folder, file)));
    expectStatus(await author.post("/studio/games/back/delete", { confirm: "back" }), 303);
    assert(!fs.existsSync(path.join(site.folder, file)));
    assert.match(expectStatus(await get(`/plays/${first.id}`), 410).text, /deleted by its author/);
    for (const page of ["/mine", "/mine/delete", `/plays/${first.id}/delete`]) {
        const headers = { cookie: `lamplight_plays=back:${first.id}` };
        const { text } = expectStatus(await request(server, "GET", page, { headers }), 200);
        assert.match(text, /<small>This game has been deleted by its author\.</, page);
    }
    assert.match(expectStatus(await get(`/plays/${first.id}/transcript`), 200).text, /A yard/);
    assert.match(expectStatus(await author.upload("back", FIRST), 400).json.error, /is taken/);
    expectStatus(await get("/games/secret"), 200);
});

test("a game has an iFiction record, a unique IFID, and a download that plays", async () => {
    const { ifid } = await release("kept", FIRST);
    assert.match(ifid, /^[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}$/);
    const { text } = expectStatus(await get("/games/kept/ifiction"), 200);
    assert(text.includes(`<ifid>${ifid}</ifid>`) && text.includes("<title>Forge &lt;&amp;&gt; "));

    const rival = await Author.signUp(server, "rival");
    await rival.upload("copy", edited(["start:", `ifid: ${ifid}, start:`]));
    expectStatus(await rival.post("/api/studio/games/copy/releases", { to: "testers" }), 200);
    const taken = await rival.post("/api/studio/games/copy/releases", { to: "public" });
    assert.match(expectStatus(taken, 400).json.error, /belongs to someone else's game, .games.kept/);
    expectStatus(await get("/games/copy"), 404);
    await rival.upload("copy", FIRST);
    const own = await rival.post("/api/studio/games/copy/releases", { to: "public" });
    assert.notEqual(expectStatus(own, 200).json.ifid, ifid);

    expectStatus(await get("/games/kept/download"), 403);
    assert.match(expectStatus(await author.get("/studio/games/kept/download"), 200).text, /^SQLite/);
    await done("kept", "downloads", { allow: "yes" });
    const file = path.join(site.folder, "download.db");
    const bytes = await (await fetch(`${server.url}/games/kept/download`)).arrayBuffer();
    fs.writeFileSync(file, Buffer.from(bytes));
    assert.match(`${execFileSync(program, ["play", file], { input: "toll\n" })}`, /Toll 1/);
    execFileSync(program, ["export", file, "-o", `${file}.story`]);
    assert.equal(fs.readFileSync(`${file}.story/story.yaml`, "utf8"), FIRST);

    const hosted = () => {
        execFileSync(program, ["publish", file, "--data", site.folder, "--slug", "hosted"]);
        return sql("SELECT ifid FROM game WHERE slug = 'hosted'");
    };
    const made = hosted();
    assert(made.length === ifid.length && made !== ifid && made === hosted());
});

test("an author's releases have a quota, and going back is never refused", async () => {
    await release("heavy", edited(["A hall.", "A heavy hall."]));
    sql("UPDATE release SET size = 500 << 20 WHERE slug = 'heavy'");
    await author.upload("heavy", SECOND);
    const refused = await deed("heavy", "releases", { to: "public" });
    assert.match(expectStatus(refused, 413).json.error, /up to 500 MB/);
    assert.equal((await done("heavy", "releases", { to: "public", release: 1 })).latest, 1);
    await author.post("/studio/games/heavy/delete", { confirm: "heavy" });
});

test("the host takes a game down, and puts it back as it was", async () => {
    const story = edited(["A hall.", "A doomed hall."]);
    const link = unbased((await release("down", story, "testers")).testers.url);
    await done("down", "releases", { to: "public" });
    await done("down", "downloads", { allow: "yes" });
    const play = await begin("/games/down", "n");
    const links = tags((await get(`/plays/${play.id}/share`)).text, "a");
    const addresses = [
        ...["", "/ifiction", "/download"].map((rest) => `/games/down${rest}`),
        ...["", "/map", "/timeline", "/transcript"].map((rest) => `/plays/${play.id}${rest}`),
        unbased(links.find(({ href }) => href.includes("/shared/")).href),
        link,
    ];
    const media = `/media/${sql("SELECT DISTINCT hash FROM release WHERE slug = 'down'")}/any`;

    await play.unchangedBy(async () => {
        host(site, "take-down", "down");
        for (const address of [...addresses, media])
            assert.match(expectStatus(await get(address), 410).text, /taken down/, address);
        expectStatus(await play.send('{"command": "s"}'), 410);
        expectStatus(await request(server, "POST", "/api/games/down/plays"), 410);
        assert.doesNotMatch((await get("/")).text, /games\/down/);
        assert.match((await author.get("/studio/games/down")).text, /has taken this game down/);
        expectStatus(await deed("down", "releases", { to: "testers" }), 410);
        expectStatus(await author.post("/studio/games/down/delete", { confirm: "down" }), 410);
        host(site, "put-back", "down");
    });
    for (const address of addresses) expectStatus(await get(address), 200);
    expectStatus(await get(media), 404);
    const wrong = spawnSync(program, ["host", "take-down", "nil", "--data", site.folder]);
    assert.match(`${wrong.status} ${wrong.stderr}`, /^1 .*no game "nil"/);
});

test("in a browser: release, play, release again, carry on", async (t) => {
    const browser = await launchChromium();
    t.after(() => browser.close());
    const context = await browser.newContext();
    const [studio, player] = [await context.newPage(), await context.newPage()];
    const press = async (page, name) => {
        const loaded = page.waitForEvent("load");
        await page.getByRole("button", { name }).click();
        await loaded;
    };
    const type = async (line) => {
        await player.locator("#command").fill(line);
        await player.keyboard.press("Enter");
        await player.locator("#latest h2", { hasText: line }).waitFor();
    };

    await author.signIn(context);
    await author.upload("seen", FIRST);
    await studio.goto(`${server.url}/studio/games/seen`);
    await press(studio, "Release to testers");
    await press(studio, "Publish");
    await player.goto(server.origin + (await studio.locator("#testers").getAttribute("href")));
    await assertAccessible(player);
    await press(player, "Start playing");

    await author.upload("seen", SECOND);
    await press(studio, "Release to testers");
    await assertAccessible(studio);
    await type("north");
    await assertAccessible(player);
    await press(player, "Carry on in release 2");
    assert.match(await player.locator("#latest").innerText(), /release 2[^]*A yard[^]*anvil/);
});

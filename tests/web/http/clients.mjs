// Three ways to talk to a server: a bare request, a script using the API, a visitor using forms.
import assert from "node:assert/strict";
import http from "node:http";

/** Sends exactly what it is given, and follows no redirect. `path` comes after the base. */
export function request(server, method, path, { headers = {}, body, agent = false } = {}) {
    return new Promise((resolve, reject) => {
        const options = { method, headers, path: server.base + path, agent };
        const sent = http.request(server.origin, options, (answer) => {
            const chunks = [];
            answer.on("data", (chunk) => chunks.push(chunk));
            answer.on("error", reject);
            answer.on("end", () => {
                const bytes = Buffer.concat(chunks);
                const isText = /^(text\/|application\/json)/.test(answer.headers["content-type"]);
                const text = new TextDecoder("utf-8", { fatal: isText }).decode(bytes);
                const isJson = text && /^application\/json/.test(answer.headers["content-type"]);
                const json = isJson ? JSON.parse(text) : undefined;
                resolve({ status: answer.statusCode, headers: answer.headers, bytes, text, json });
            });
        });
        sent.on("error", reject);
        sent.end(body);
    });
}

export function expectStatus(answer, status) {
    assert.equal(answer.status, status, `status ${answer.status}, not ${status}:\n${answer.text}`);
    return answer;
}

/** One play, through the API. */
export class Play {
    constructor(server, id) {
        this.server = server;
        this.id = id;
    }

    static async start(server, slug = "cloak") {
        const answer = await request(server, "POST", `/api/games/${slug}/plays`);
        return new Play(server, expectStatus(answer, 201).json.play);
    }

    send(body, headers = {}) {
        return request(this.server, "POST", `/api/plays/${this.id}/turns`, { body, headers });
    }

    /** Plays each command, and returns the last Turn. */
    async type(...commands) {
        let answer;
        for (const command of commands)
            answer = expectStatus(await this.send(JSON.stringify({ command })), 200);
        return answer.json;
    }

    async latest() {
        return expectStatus(await request(this.server, "GET", `/api/plays/${this.id}`), 200).json;
    }

    /** Does the work, and fails if that changed the play. */
    async unchangedBy(work) {
        const before = await this.latest();
        await work();
        assert.deepEqual(withoutLoaded(await this.latest()), withoutLoaded(before));
    }
}

/** A Turn without `loaded`, the one member that depends on the request and not on the play. */
export const withoutLoaded = (turn) => ({ ...turn, loaded: undefined });

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", "#39": "'", "#x27": "'" };
const decode = (html) => html.replace(/&(#?\w+);/g, (whole, name) => ENTITIES[name] ?? whole);

/** What a reader of the HTML would see. */
export const textOf = (html) => decode(html.replace(/<[^>]*>/g, ""));

/** The attributes of each tag whose name matches. */
export function tags(html, name) {
    return [...html.matchAll(new RegExp(`<(?:${name})\\b([^>]*)>`, "g"))].map(([, inside]) => {
        const attributes = [...inside.matchAll(/([\w-]+)="([^"]*)"/g)];
        return Object.fromEntries(attributes.map(([, key, value]) => [key, decode(value)]));
    });
}

/** Someone with a browser that keeps cookies and runs no script. */
export class Visitor {
    cookies = new Map();

    constructor(server) {
        this.server = server;
    }

    async send(method, path, { headers, body } = {}) {
        const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
        headers = { ...(cookie && { cookie }), ...headers };
        const answer = await request(this.server, method, path, { headers, body });
        for (const line of answer.headers["set-cookie"] ?? [])
            this.cookies.set(...line.match(/^([^=]+)=([^;]*)/).slice(1));
        return answer;
    }

    /** Makes this the current page. */
    async open(path) {
        this.page = expectStatus(await this.send("GET", path), 200).text;
        return this.page;
    }

    /** Opens an address that the server gave out, which must be under its base. */
    follow(address) {
        assert(address.startsWith(`${this.server.base}/`), `${address} is outside the site`);
        return this.open(address.slice(this.server.base.length).replace(/#.*/, ""));
    }

    /** The current page's form: where it goes, and its hidden fields. */
    get form() {
        const { action } = tags(this.page, "form").find((form) => /post/i.test(form.method));
        const hidden = tags(this.page, "input").filter((input) => input.type === "hidden");
        return {
            path: action.slice(this.server.base.length).replace(/#.*/, ""),
            fields: Object.fromEntries(hidden.map((input) => [input.name, input.value])),
        };
    }

    /** Posts the form with these fields added, or taken out where they are null. */
    post(fields = {}, headers = {}) {
        const all = Object.entries({ ...this.form.fields, ...fields });
        return this.postRaw(`${new URLSearchParams(all.filter(([, v]) => v !== null))}`, headers);
    }

    postRaw(body, headers = {}) {
        headers = { "content-type": "application/x-www-form-urlencoded", ...headers };
        return this.send("POST", this.form.path, { headers, body });
    }

    async submit(fields) {
        return this.follow(expectStatus(await this.post(fields), 303).headers.location);
    }

    /** Starts a play from a game's page. `play` is then the API's view of it. */
    static async start(server, slug = "cloak") {
        const visitor = new Visitor(server);
        await visitor.open(`/games/${slug}`);
        await visitor.submit();
        visitor.play = new Play(server, visitor.form.path.split("/").at(-1));
        return visitor;
    }
}

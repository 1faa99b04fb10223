// An HTTP client that acts as a signed-in author, keeping the session cookie and the CSRF token.
import { execFileSync } from "node:child_process";
import path from "node:path";

import { giveToServers } from "./daemon.mjs";
import { expectStatus, request, tags } from "./http/clients.mjs";
import { buildDir } from "./environment.mjs";

export const PASSWORD = "a long enough password";

/** Runs `lamplight host` on a site, and returns what it printed. */
export function host(site, ...words) {
    const args = ["host", ...words, "--data", site.folder];
    const printed = execFileSync(path.join(buildDir, "lamplight"), args, { encoding: "utf8" });
    giveToServers(site.folder);
    return printed.trim();
}

export class Author {
    cookies = new Map();

    /** Set this to an http.Agent to keep a connection between requests. */
    agent = false;

    constructor(server) {
        this.server = server;
    }

    /** The site must have open sign-up: host(site, "sign-up", "open"). */
    static async signUp(server, name) {
        const author = new Author(server);
        await author.get("/studio/sign-up");
        expectStatus(await author.post("/studio/sign-up", { name, password: PASSWORD }), 303);
        await author.get("/studio");
        return author;
    }

    async send(method, address, { headers = {}, body } = {}) {
        const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
        const options = { headers: { cookie, ...headers }, body, agent: this.agent };
        const answer = await request(this.server, method, address, options);
        for (const line of answer.headers["set-cookie"] ?? [])
            this.cookies.set(...line.split(";")[0].split("="));
        this.csrf = tags(answer.text, "body")[0]?.["data-csrf"] ?? this.csrf;
        return answer;
    }

    get(address) {
        return this.send("GET", address);
    }

    post(address, fields = {}) {
        const body = new URLSearchParams({ csrf: this.csrf, ...fields }).toString();
        const headers = { "content-type": "application/x-www-form-urlencoded" };
        return this.send("POST", address, { headers, body });
    }

    /** Makes or replaces a draft. `body` is the text of a story, or any file's bytes. */
    upload(slug, body, name = "story.yaml") {
        const query = new URLSearchParams({ csrf: this.csrf, name });
        return this.send("POST", `/api/studio/games/${slug}?${query}`, { body });
    }

    /**
     * Sends a file as the upload form does.
     * @param {string} address
     * @param {string} name
     * @param {string | Buffer} bytes
     */
    postFile(address, name, bytes) {
        const part = (/** @type {string} */ rest) => `--edge\r\nContent-Disposition: form-data; ${rest}\r\n\r\n`;
        const head = `${part('name="csrf"')}${this.csrf}\r\n${part(`name="file"; filename="${name}"`)}`;
        const body = Buffer.concat([head, bytes, "\r\n--edge--\r\n"].map((each) => Buffer.from(each)));
        return this.send("POST", address, { headers: { "content-type": "multipart/form-data; boundary=edge" }, body });
    }

    /** Signs a browser in as this author. */
    signIn(context) {
        const url = this.server.origin;
        return context.addCookies([...this.cookies].map(([name, value]) => ({ name, value, url })));
    }
}

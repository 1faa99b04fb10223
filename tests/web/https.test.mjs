// With a certificate added to deploy/nginx.conf, and no setting of ours, cookies are kept to HTTPS.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import { test } from "node:test";

import { makeCertificate } from "./daemon.mjs";
import { makeSite, needEveryServer, withServer } from "./servers.mjs";

needEveryServer();
const tls = makeCertificate();

test("players' and authors' cookies are Secure", () =>
    withServer("nginx", makeSite({ cloak: "games/cloak" }), { tls }, async (server) => {
        for (const path of ["/games/cloak", "/studio/sign-in"]) {
            const options = { ca: fs.readFileSync(tls.cert), agent: false };
            const [answer] = await once(https.get(server.url + path, options), "response");
            answer.resume();

            assert.equal(answer.statusCode, 200);
            assert(answer.headers["set-cookie"], `${path} sets no cookie`);
            for (const cookie of answer.headers["set-cookie"]) assert.match(cookie, /; Secure\b/);
        }
    }));

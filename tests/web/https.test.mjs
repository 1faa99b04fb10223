// With a certificate added to deploy/nginx.conf, and no setting of ours, cookies are kept to HTTPS.
// That file also listens on IPv6.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import os from "node:os";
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

const hasIpv6 = Object.values(os.networkInterfaces()).flat().some(({ address }) => address === "::1");

test("a play can be started over IPv6", { skip: !hasIpv6 }, () =>
    withServer("nginx", makeSite({ cloak: "games/cloak" }), { ipv6: true }, async (server) => {
        const answer = await fetch(`${server.url.replace("127.0.0.1", "[::1]")}/api/games/cloak/plays`, { method: "POST" });
        assert.equal(answer.status, 201);
    }));

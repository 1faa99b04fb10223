// With the files of deploy/, no secret reaches a log, though the web server's own defaults log paths.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { expectStatus, Play, request } from "./http/clients.mjs";
import { makeSite, needEveryServer, SERVER_KINDS, withServer } from "./servers.mjs";

needEveryServer();

for (const kind of SERVER_KINDS) {
    test(`${kind} logs no secret, whatever goes wrong`, async () => {
        const site = makeSite({ cloak: "games/cloak" });
        await withServer(kind, site, {}, async (server) => {
            const play = await Play.start(server);
            const page = `/plays/${play.id}`;
            const [shared] = (await request(server, "GET", `${page}/share`)).text.match(/\/shared\/[\w-]+/);
            const headers = { referer: server.url + page };
            const send = (method, path, more) =>
                request(server, method, path, { headers: { ...headers, ...more } }).catch(() => null);

            await play.type("west");
            for (const path of [page, shared]) expectStatus(await send("GET", path), 200);
            for (const path of ["/testing/SECRET", "/studio/sign-up?invitation=SECRET"]) await send("GET", path);
            for (const rest of ["/../../../..", "/%2f", "/%00", "/%zz"]) await send("GET", page + rest);
            if (kind === "nginx" || kind === "apache-cgi") await send("POST", page, { "content-length": "999000000" });

            fs.renameSync(site.folder, `${site.folder}.away`);
            expectStatus(await send("GET", page), 503);
            await server.logged(/plays is missing/);
            if (server.daemons.length > 1) {
                await server.daemons[0].stop();
                assert((await send("POST", page)).status >= 500);
                await server.logged(/127\.0\.0\.1 POST 50[23]/);
            }
            await server.stop();
            for (const secret of [play.id, shared.split("/").at(-1), "SECRET"])
                assert(!server.log().includes(secret), server.log());
        });
    });
}

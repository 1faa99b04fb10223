// An HTTP client that posts the players' forms directly, without first opening their pages.
import { expectStatus, Play, Visitor } from "./http/clients.mjs";

export class Player extends Visitor {
    /** Posts with this browser's token. */
    async act(path, fields = {}) {
        await this.open("/settings");
        const body = `${new URLSearchParams({ csrf: this.form.fields.csrf, ...fields })}`;
        return this.send("POST", path, { headers: { "content-type": "application/x-www-form-urlencoded" }, body });
    }

    /** The same, for a form that leads to a play. */
    async actToPlay(path, fields) {
        const { location } = expectStatus(await this.act(path, fields), 303).headers;
        return new Play(this.server, location.match(/\/plays\/([\w-]+)/)[1]);
    }

    /** The path of a play's read-only link, or undefined. */
    async sharedLink(play) {
        return (await this.open(`/plays/${play.id}/share`)).match(/\/shared\/[\w-]+/)?.[0];
    }

    /** The id of the latest turn that a read-only link offers to play on from. */
    async lastSharedTurn(link) {
        return [...(await this.open(link)).matchAll(/name="turn" value="(\d+)"/g)].at(-1)?.[1];
    }
}

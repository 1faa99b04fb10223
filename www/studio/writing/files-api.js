// Reading the draft's files from the server.
import { get, hasStatus } from "../requests.js";
import { decode } from "./encoding.js";

/**
 * @typedef {{ path: string, version: string, size: number, media: boolean }} FileInfo
 * @typedef {{ file: string, line: number, column: number, warning: boolean, message: string }} Message
 * @typedef {{ files: FileInfo[], diagnostics: Message[], build: ?string, version: string }} DraftState
 * @typedef {{ version: string, original: import("./encoding.js").Decoded }} ServerCopy
 */

/** @returns {Promise<DraftState>} */
export const fetchState = async () => (await get("files")).json();

/**
 * A file as the server has it. One that is not there is empty, and its version is "".
 * @param {string} path
 * @returns {Promise<ServerCopy>}
 */
export async function fetchCopy(path) {
    try {
        const { bytes, headers } = await get("files/read", { path });
        return { version: headers.get("Lamplight-Version") ?? "", original: decode(bytes) };
    } catch (error) {
        if (!hasStatus(error, 404)) throw error;
        return { version: "", original: decode(new Uint8Array()) };
    }
}

// A file that has been opened: its text in the editor, and the version that began as.
import { hasStatus, post, wasRefused } from "../requests.js";
import { UnsavedWork } from "../unsaved-work.js";
import { marking, replacement, stateOf } from "./codemirror.js";
import { decode, encode } from "./encoding.js";
import { fetchCopy } from "./files-api.js";

/** @typedef {import("./files-api.js").Copy} Copy */

export class OpenFile {
    /** @type {?import("@codemirror/view").EditorView} set while it is the one on show */
    view = null;
    record = new UnsavedWork("writing");
    /** The texts of saves that got no answer, any of which the server may have. @type {Set<string>} */
    unanswered = new Set();

    /**
     * @param {string} path
     * @param {Copy} copy
     * @param {() => void} onEdit
     */
    constructor(path, copy, onEdit) {
        this.path = path;
        this.base = copy;
        this.text = copy.original.text;
        this.onEdit = onEdit;
        this.state = stateOf(this.text, (state, edited) => this.follow(state, edited));
    }

    get edited() {
        return this.text !== this.base.original.text || this.unanswered.size > 0;
    }

    /** Whether it must be converted to UTF-8 before it can be edited. */
    get needsEncoding() {
        return !this.edited && !this.base.original.encoding;
    }

    /**
     * @param {import("@codemirror/state").EditorState} state
     * @param {boolean} edited
     */
    follow(state, edited) {
        this.state = state;
        if (!edited) return;
        this.text = state.doc.toString();
        this.keep();
    }

    keep() {
        const { path, base, text } = this;
        this.record.keep(this.edited ? { path, version: base.version, text } : null);
        this.onEdit();
    }

    /** @param {import("@codemirror/state").Transaction} transaction */
    apply(transaction) {
        if (this.view) this.view.dispatch(transaction);
        else this.follow(transaction.state, transaction.docChanged);
    }

    /**
     * Undo brings back the text that this replaces.
     * @param {Copy} base
     * @param {string} text
     */
    rebase(base, text = base.original.text) {
        this.base = base;
        this.unanswered.clear();
        this.apply(replacement(this.state, text));
        this.keep();
    }

    /**
     * The messages are about the saved text. Marks that are there already move with the edits.
     * @param {import("./files-api.js").Message[]} messages
     */
    mark(messages) {
        const own = messages.filter(({ file, line }) => file === this.path && line);
        if (!this.edited) this.apply(marking(this.state, own));
    }

    /**
     * A conflict with this tab's own save, whose answer was lost, is no conflict.
     * @returns {Promise<import("./files-api.js").State>}
     */
    async save() {
        try {
            return await this.send();
        } catch (error) {
            if (!hasStatus(error, 409) || !this.unanswered.size) throw error;
            const stored = await fetchCopy(this.path);
            if (!this.unanswered.has(stored.original.text)) throw error;
            this.base = stored;
            return this.send();
        }
    }

    async send() {
        const { path, base, text } = this;
        const bytes = encode(text, base.original);
        try {
            const state = await post(
                "files/save",
                { path, version: base.version },
                new Blob([bytes]),
            );
            this.base = { version: state.version, original: decode(bytes) };
            this.unanswered.clear();
            return state;
        } catch (error) {
            if (!wasRefused(error)) this.unanswered.add(text);
            throw error;
        } finally {
            this.keep();
        }
    }

    close() {
        this.record.keep(null);
    }
}

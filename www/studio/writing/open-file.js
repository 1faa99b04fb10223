// A file that is open in the source editor: its current text, and `base`, the server's version that
// the text was edited from.
import { hasStatus, post, wasRefused } from "../requests.js";
import { UnsavedWork } from "../unsaved-work.js";
import { createState, markDiagnostics, replaceText } from "./codemirror.js";
import { encode } from "./encoding.js";
import { fetchCopy } from "./files-api.js";

/** @typedef {import("./files-api.js").ServerCopy} Copy */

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
        this.state = createState(this.text, (state, edited) => this.onUpdate(state, edited));
    }

    get edited() {
        return this.text !== this.base.original.text || this.unanswered.size > 0;
    }

    /** Whether it must be converted to UTF-8 before it can be edited. */
    get needsEncoding() {
        return !this.edited && !this.base.original.editable;
    }

    /**
     * @param {import("@codemirror/state").EditorState} state
     * @param {boolean} edited
     */
    onUpdate(state, edited) {
        this.state = state;
        if (!edited) return;
        this.text = state.doc.toString();
        this.storeUnsaved();
    }

    storeUnsaved() {
        const { path, base, text } = this;
        this.record.store(this.edited ? { path, version: base.version, text } : null);
        this.onEdit();
    }

    /** @param {import("@codemirror/state").Transaction} transaction */
    apply(transaction) {
        if (this.view) this.view.dispatch(transaction);
        else this.onUpdate(transaction.state, transaction.docChanged);
    }

    /**
     * Makes `base` the version being edited, and replaces the text. Undo brings the old text back.
     * @param {Copy} base
     * @param {string} text
     */
    rebase(base, text = base.original.text) {
        this.base = base;
        this.unanswered.clear();
        this.apply(replaceText(this.state, text));
        this.storeUnsaved();
    }

    /**
     * Underlines the compiler's messages. Their positions refer to the saved text, so an edited
     * file keeps its existing marks, which CodeMirror moves with the edits.
     * @param {import("./files-api.js").Message[]} messages
     */
    mark(messages) {
        const own = messages.filter(({ file, line }) => file === this.path && line);
        if (!this.edited) this.apply(markDiagnostics(this.state, own));
    }

    /**
     * Saves the file. If the conflicting version on the server turns out to be an earlier save of
     * this tab's whose response was lost, saves over it.
     * @returns {Promise<import("./files-api.js").DraftState>}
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
        const { bytes, saved } = encode(text, base.original);
        try {
            const state = await post(
                "files/save",
                { path, version: base.version },
                new Blob([bytes]),
            );
            this.base = { version: state.version, original: saved };
            this.unanswered.clear();
            return state;
        } catch (error) {
            if (!wasRefused(error)) this.unanswered.add(text);
            throw error;
        } finally {
            this.storeUnsaved();
        }
    }

    close() {
        this.record.store(null);
    }
}

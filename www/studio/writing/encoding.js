// The editor holds text with bare line feeds. A file goes back as it came: in its own encoding, with
// its byte order mark, and with each line's own ending.

/**
 * @typedef {object} Decoded
 * @property {string} text
 * @property {string} raw the text with its own line endings
 * @property {?string} encoding null if the bytes are not Unicode, and so the text is only a guess
 * @property {boolean} marked
 * @property {Uint8Array} bytes
 */

const MARK = "\uFEFF";

/** The names that browsers know, with the script that each is for. */
const OTHER_ENCODINGS = {
    "windows-1252": "Western European",
    macintosh: "Western European",
    "iso-8859-15": "Western European",
    "windows-1250": "Central European",
    "iso-8859-2": "Central European",
    "windows-1251": "Cyrillic",
    "koi8-r": "Cyrillic",
    ibm866: "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "windows-1258": "Vietnamese",
    "windows-874": "Thai",
    shift_jis: "Japanese",
    "euc-jp": "Japanese",
    gb18030: "Simplified Chinese",
    big5: "Traditional Chinese",
    "euc-kr": "Korean",
    "utf-16le": "Unicode",
    "utf-16be": "Unicode",
};

/** Null if the bytes are not valid in that encoding. @param {Uint8Array} bytes @param {string} encoding */
function decodeAs(bytes, encoding) {
    try {
        return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    } catch {
        return null;
    }
}

/** Reads what is valid as UTF-8, and each other byte as Windows-1252. @param {Uint8Array} bytes */
function decodeMixed(bytes) {
    let text = "";
    for (let at = 0; at < bytes.length;) {
        const length = bytes[at] < 0xc0 ? 1 : Math.clz32(~(bytes[at] << 24));
        const valid =
            bytes[at] < 0x80
                ? String.fromCharCode(bytes[at])
                : decodeAs(bytes.subarray(at, at + length), "utf-8");
        text += valid ?? decodeAs(bytes.subarray(at, at + 1), "windows-1252");
        at += valid ? length : 1;
    }
    return text;
}

/** @param {string} raw */
const editable = (raw) => raw.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/**
 * The text in each encoding in which the bytes are valid, by a name for the author.
 * @param {Uint8Array} bytes
 */
export function possibleReadings(bytes) {
    /** @type {Map<string, string>} */
    const readings = new Map();
    const mixed = decodeMixed(bytes);
    if (mixed !== decodeAs(bytes, "windows-1252"))
        readings.set("UTF-8 mixed with windows-1252", editable(mixed));
    for (const [encoding, script] of Object.entries(OTHER_ENCODINGS)) {
        const raw = decodeAs(bytes, encoding);
        if (raw !== null) readings.set(`${script} (${encoding})`, editable(raw));
    }
    return readings;
}

/**
 * @param {Uint8Array} bytes
 * @returns {Decoded}
 */
export function decode(bytes) {
    const start = (bytes[0] << 8) | bytes[1];
    const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[start] ?? "utf-8";

    // UTF-16 without its mark can be valid UTF-8, but is full of zeros.
    const unmarked = encoding === "utf-8" && 4 * bytes.filter((it) => !it).length > bytes.length;
    const exact = unmarked ? null : decodeAs(bytes, encoding);
    const whole = exact ?? decodeMixed(bytes).replaceAll("\0", "");
    const marked = whole.startsWith(MARK);
    const raw = marked ? whole.slice(1) : whole;
    return {
        text: editable(whole),
        raw,
        encoding: exact === null ? null : encoding,
        marked,
        bytes,
    };
}

/**
 * A line that was there before keeps its ending, and a new one takes that of the line above.
 * @param {string} text
 * @param {string} raw
 */
function withEndingsOf(text, raw) {
    /** @type {Map<string, string[]>} */
    const endings = new Map();
    const parts = raw.split(/(\r\n?|\n)/);
    for (let i = parts.length - 3; i >= 0; i -= 2) {
        if (!endings.has(parts[i])) endings.set(parts[i], []);
        endings.get(parts[i])?.push(parts[i + 1]);
    }

    let ending = parts[1] ?? "\n";
    const lines = text.split("\n");
    const last = lines.pop();
    return (
        lines.map((line) => line + (ending = endings.get(line)?.pop() ?? ending)).join("") + last
    );
}

/**
 * @param {string} text
 * @param {Decoded} original
 */
export function encode(text, { raw, encoding, marked }) {
    const whole = (marked ? MARK : "") + withEndingsOf(text, raw);
    if (!encoding?.startsWith("utf-16")) return new TextEncoder().encode(whole);

    const units = new DataView(new ArrayBuffer(2 * whole.length));
    for (let i = 0; i < whole.length; i++)
        units.setUint16(2 * i, whole.charCodeAt(i), encoding === "utf-16le");
    return new Uint8Array(units.buffer);
}

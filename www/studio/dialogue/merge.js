// A three-way merge of the editor's files: this tab's version ("mine") and the other one ("theirs"),
// against the version that both began as ("base").
//
// Entries are matched by section and id, whichever file they are in. Pages and nodes are first lined
// up: renames are followed, ids that both sides gave to different things are parted, and deletions
// are settled. Then every value is merged key by key. Whatever cannot stand on both sides is a
// clash, and the caller chooses.
import { list, mapLinks, pageOf, renameKey } from "./nodes.js";
import { coin, isMap, own, same } from "./model.js";

/** @typedef {import("./model.js").Body} Body */
/** @typedef {Map<string, Record<string, Body>>} Files the sections of each file, by its path */
/** @typedef {{ place: string[], mine: unknown, theirs: unknown }} Clash undefined means deleted */
/** @typedef {(clash: Clash) => boolean} Chooser gives true for mine */
/** @typedef {{ tree: Record<string, Body>, paths: Map<string, string> }} Side */

const LINK_KEYS = ["next", "after", "reference", "subdialog"];
const SET_KEYS = ["next", "topics", "keywords", "is"];

/** @param {...(Body | undefined)} bodies */
const keysOf = (...bodies) => [...new Set(bodies.flatMap((it) => Object.keys(it ?? {})))];

/** @param {unknown} body @param {string[]} keys */
const without = (body, keys) =>
    isMap(body)
        ? Object.fromEntries(Object.entries(body).filter(([key]) => !keys.includes(key)))
        : body;

// ---- Files to entries, and back ----

/**
 * An entry's key is its id; then, after a line feed, whatever tells it from others of that id. A
 * section that is not a map of ids is one entry with an empty id.
 * @param {Files} files
 */
function entriesOf(files) {
    return [...files].flatMap(([path, sections]) =>
        Object.entries(sections).flatMap(([section, value]) =>
            Object.entries(isMap(value) ? value : { [`\n${path}`]: value }).map(([id, body]) => {
                const key = body?.extend ? `${id}\nextend` : id;
                return { path, section, key, body, name: `${section} ${key}` };
            }),
        ),
    );
}

/** @param {string} key */
const idOf = (key) => key.split("\n")[0];

/** @param {Files[]} versions @returns {Side[]} */
function sidesOf(versions) {
    const lists = versions.map(entriesOf);
    const repeated = new Set();
    for (const entries of lists) {
        const seen = new Set();
        for (const { name } of entries) (seen.has(name) ? repeated : seen).add(name);
    }
    return lists.map((entries) => {
        /** @type {Side} */
        const side = { tree: { dialogues: {} }, paths: new Map() };
        for (const { path, section, key, body, name } of entries) {
            const unique = repeated.has(name) ? `${key}\n${path}` : key;
            (side.tree[section] ??= {})[unique] = structuredClone(body);
            side.paths.set(`${section} ${unique}`, path);
        }
        return side;
    });
}

// ---- Lining up pages and nodes ----

/** A page's id, or a node's full name. @param {string} page "" for the pages themselves @param {string} id */
const nameIn = (page, id) => (page ? `${page}.${id}` : id);

/** The pages, or one page's nodes. @param {Side} side @param {string} page @returns {Body} */
const membersOf = ({ tree }, page) => (page ? own(tree.dialogues, page) : tree.dialogues);

/** Passes each link to or into `name` through `map`. @param {Side} side @param {string} name @param {(to: string) => string} map */
function mapLinksTo({ tree }, name, map) {
    for (const [page, nodes] of Object.entries(tree.dialogues))
        for (const node of Object.values(nodes).filter(isMap))
            mapLinks(idOf(page), node, ({ to }) =>
                to === name || pageOf(to) === name ? map(to) : to,
            );
}

/** @param {Side} side @param {string} name */
function countLinksTo(side, name) {
    let count = 0;
    mapLinksTo(side, name, (to) => (count++, to));
    return count;
}

/** @param {Side} side @param {string} page @param {string} from @param {string} to */
function rename(side, page, from, to) {
    const old = nameIn(page, from);
    renameKey(membersOf(side, page), from, to);
    mapLinksTo(side, old, (name) => nameIn(page, to) + name.slice(old.length));
    const path = !page && side.paths.get(`dialogues ${from}`);
    if (path) side.paths.set(`dialogues ${to}`, path);
}

/** @param {Body} a @param {Body} [b] */
const areAlikeNodes = (a, b) =>
    a.say
        ? a.say === b?.say
        : same(without(a, [...LINK_KEYS, "at"]), without(b, [...LINK_KEYS, "at"]));

/** @param {Body} a @param {Body} b */
function areAlikePages(a, b) {
    const said = new Set(Object.values(b).map((node) => node.say));
    const kept = Object.entries(a).filter(([id, node]) =>
        node.say ? said.has(node.say) : areAlikeNodes(node, own(b, id)),
    );
    return kept.length > 0 && 2 * kept.length >= Object.keys(a).length;
}

/**
 * A member was renamed if it has gone, or something unlike it has its id; and exactly one new member
 * is like it, and like no other.
 * @param {Body} before @param {Body} after @param {(a: Body, b: Body) => boolean} areAlike
 */
function findRenames(before, after, areAlike) {
    const isGone = (/** @type {string} */ id) =>
        !own(after, id) || !areAlike(before[id], after[id]);
    const gone = Object.keys(before).filter((id) => id === idOf(id) && isGone(id));
    const added = Object.keys(after).filter((id) => !own(before, id) && id === idOf(id));
    const pairs = gone.flatMap((from) =>
        added.filter((to) => areAlike(before[from], after[to])).map((to) => [from, to]),
    );
    const isOnly = (/** @type {string[]} */ [from, to]) =>
        pairs.filter((it) => it[0] === from || it[1] === to).length === 1;
    return new Map(pairs.filter(isOnly).map(([from, to]) => [from, to]));
}

class Merge {
    /** What was done unasked, for the author. @type {string[]} */
    notes = [];

    /** @param {Files[]} versions base, mine, theirs @param {Files} sent @param {Chooser} choose */
    constructor(versions, sent, choose) {
        this.sides = sidesOf(versions);
        this.sent = sidesOf([sent])[0];
        this.choose = choose;
    }

    /** @param {string} page */
    members(page) {
        return this.sides.map((side) => membersOf(side, page));
    }

    /** @param {string} page @param {string} id @param {unknown} mine @param {unknown} theirs */
    prefersMine(page, id, mine, theirs) {
        return this.choose({ place: ["dialogues", page, idOf(id)].filter(Boolean), mine, theirs });
    }

    /** Makes each side's renames on the other two, so that edits follow them. @param {string} page */
    followRenames(page) {
        const members = this.members(page);
        const [base, ...changed] = members;
        const renames = changed.map((it) =>
            findRenames(base, it, page ? areAlikeNodes : areAlikePages),
        );

        for (const from of new Set(renames.flatMap((it) => [...it.keys()]))) {
            /** @type {(string | undefined)[]} */
            const [mine, theirs] = renames.map(
                (it, i) => it.get(from) ?? (own(changed[i], from) && from),
            );
            let to = mine === from ? theirs : mine;
            if (mine !== theirs && mine !== from && theirs !== from) {
                const [ours, other] = [mine, theirs].map(
                    (id, i) => id && { "renamed to": id, ...(!(mine && theirs) && changed[i][id]) },
                );
                to = this.prefersMine(page, from, ours, other) ? mine : theirs;
                if (to && !(mine && theirs)) continue; // kept, as a new member of one side
            }
            const target = to ?? mine ?? theirs ?? from;
            const ids = [from, mine ?? from, theirs ?? from];
            this.sides.forEach((side, i) => {
                if (ids[i] !== target) {
                    if (own(members[i], target)) this.moveAside(side, page, target);
                    rename(side, page, ids[i], target);
                }
                // What was kept against this side's deletion still links to the old id.
                if (!own(members[i], from)) rename(side, page, from, target);
            });
            if (!to) for (const side of this.sides) this.remove(side, page, target);
        }
    }

    /** Gives a member an id that no side uses. @param {Side} side @param {string} page @param {string} id */
    moveAside(side, page, id) {
        const free = coin(id, (it) => this.members(page).some((members) => own(members, it)));
        rename(side, page, id, free);
        const whose = side === this.sides[1] ? "Yours" : "The other one";
        this.notes.push(
            `Both versions added ${nameIn(page, id)}. ${whose} is now ${nameIn(page, free)}.`,
        );
    }

    /** @param {Side} side @param {string} page @param {string} id */
    remove(side, page, id) {
        mapLinksTo(side, nameIn(page, id), () => "");
        delete membersOf(side, page)[id];
    }

    /** Two new members with one id are two things, unless theirs may be this tab's own save. @param {string} page */
    partNewMembers(page) {
        const [base, mine, theirs] = this.members(page);
        for (const id of Object.keys(mine)) {
            const isNew = id === idOf(id) && !own(base, id) && !own(membersOf(this.sent, page), id);
            if (isNew && own(theirs, id) && !same(mine[id], theirs[id]))
                this.moveAside(this.sides[1], page, id);
        }
    }

    /**
     * A deletion stands, unless the other side has changed the member or linked to it, and the
     * author chooses to keep it. Then the links that the deletion cut come back too.
     * @param {string} page
     */
    settleDeletions(page) {
        const [base, mine, theirs] = this.members(page);
        const content = (/** @type {Body} */ body) =>
            page
                ? without(body, ["at"])
                : Object.entries(body).map(([id, it]) => [id, without(it, ["at"])]);
        const verdicts = Object.keys(base)
            .filter((id) => !own(mine, id) !== !own(theirs, id))
            .map((id) => {
                const [, mineSide, theirSide] = this.sides;
                const [keeper, deleter] = own(mine, id)
                    ? [mineSide, theirSide]
                    : [theirSide, mineSide];
                const name = nameIn(page, id);
                const used =
                    !same(content(base[id]), content(membersOf(keeper, page)[id])) ||
                    countLinksTo(keeper, name) > countLinksTo(this.sides[0], name);
                const keep =
                    used &&
                    this.prefersMine(page, id, own(mine, id), own(theirs, id)) ===
                        (keeper === mineSide);
                return { id, deleter, keep };
            });
        for (const { id, deleter, keep } of verdicts)
            if (keep) membersOf(deleter, page)[id] = structuredClone(base[id]);
        for (const { id, deleter, keep } of verdicts) {
            if (!keep) for (const side of this.sides) this.remove(side, page, id);
            else
                for (const side of [this.sides[0], deleter])
                    mapLinksTo(side, nameIn(page, id), () => "");
        }
    }

    /** @param {string} page */
    lineUp(page) {
        this.followRenames(page);
        this.partNewMembers(page);
        this.settleDeletions(page);
    }

    /**
     * @param {string[]} place a section, an entry's id, and keys within it
     * @param {any} base @param {any} mine @param {any} theirs each undefined where there is none
     * @returns {any}
     */
    value(place, base, mine, theirs) {
        if (same(mine, theirs) || same(base, mine)) return theirs;
        if (same(base, theirs)) return mine;

        // The editor removes a key whose map or list is empty, which is not to delete an entry.
        const entryDepth = place[0] === "dialogues" ? 3 : 2;
        const isEntry = place.length > 1 && place.length <= entryDepth;
        const present = isEntry ? [mine, theirs] : [mine ?? {}, theirs ?? {}];
        let merged;
        if (present.every(isMap) && isMap(base ?? {})) {
            const pairs = keysOf(theirs, mine).map((key) => [
                key,
                this.value([...place, idOf(key)], own(base, key), own(mine, key), own(theirs, key)),
            ]);
            merged = Object.fromEntries(pairs.filter(([, it]) => it !== undefined));
        } else if (SET_KEYS.includes(place[entryDepth]) || place[entryDepth] === "after") {
            merged = mergeOrderedSets(list(base), list(mine), list(theirs));
        }
        if (merged) return isEntry || Object.keys(merged).length ? merged : undefined;

        // Dragging one node fixes the places of all, so a page's places are chosen together.
        const clash =
            place[0] === "dialogues" && place[3] === "at"
                ? {
                      place: [...place.slice(0, 2), "layout"],
                      mine: "as arranged here",
                      theirs: "as arranged there",
                  }
                : { place, mine, theirs };
        return this.choose(clash) ? mine : theirs;
    }
}

/**
 * Keeps both sides' additions, removals and order. Undefined if they reordered it differently.
 * @param {string[]} base @param {string[]} mine @param {string[]} theirs
 */
function mergeOrderedSets(base, mine, theirs) {
    const common = base.filter((it) => mine.includes(it) && theirs.includes(it));
    const orderIn = (/** @type {string[]} */ items) => items.filter((it) => common.includes(it));
    const [first, second] = same(orderIn(mine), common) ? [theirs, mine] : [mine, theirs];
    if (!same(orderIn(second), common) && !same(orderIn(second), orderIn(first))) return undefined;

    const merged = first.filter((it) => second.includes(it) || !base.includes(it));
    let at = 0;
    for (const item of second) {
        if (merged.includes(item)) {
            at = Math.max(at, merged.indexOf(item) + 1);
        } else if (!base.includes(item)) {
            while (at < merged.length && !second.includes(merged[at])) at++;
            merged.splice(at++, 0, item);
        }
    }
    return merged;
}

/**
 * @param {{ base: Files, mine: Files, theirs: Files, sent?: Files }} versions `sent` is a save of
 *     this tab's that may or may not have been stored
 * @param {Chooser} choose
 * @returns {{ files: Files, notes: string[] }} every file that has anything in it
 */
export function mergeFiles({ base, mine, theirs, sent }, choose) {
    if (sent && isContained({ base, mine: sent, theirs })) base = sent;

    const merge = new Merge([base, mine, theirs], sent ?? new Map(), choose);
    merge.lineUp("");
    for (const page of Object.keys(merge.members("")[0]))
        if (page === idOf(page) && merge.members(page).every(isMap)) merge.lineUp(page);

    const [, ours, other] = merge.sides;
    const [a, b, c] = merge.sides.map((it) => it.tree);
    /** @type {Files} */
    const files = new Map();
    for (const [section, entries] of Object.entries(merge.value([], a, b, c) ?? {})) {
        for (const [key, body] of Object.entries(entries)) {
            const path =
                other.paths.get(`${section} ${key}`) ?? ours.paths.get(`${section} ${key}`) ?? "";
            const sections = files.get(path) ?? {};
            if (idOf(key)) (sections[section] ??= {})[idOf(key)] = body;
            else sections[section] = body;
            files.set(path, sections);
        }
    }
    return { files, notes: merge.notes };
}

/**
 * Whether theirs has every change of mine already.
 * @param {{ base: Files, mine: Files, theirs: Files, sent?: Files }} versions
 */
export function isContained(versions) {
    let clashed = false;
    const { files } = mergeFiles(versions, () => (clashed = true));
    const [merged, theirs] = sidesOf([files, versions.theirs]);
    return !clashed && same(merged.tree, theirs.tree);
}

// Where nodes stand. A page is laid out by dagre until one of its nodes is moved by hand.
import cytoscape from "cytoscape";
import dagre from "cytoscape-dagre";

import { linksOf, nodesOf, pageOf } from "./nodes.js";

cytoscape.use(dagre);

export const WIDTH = 200;
export const HEIGHT = 76;
const GAP = 24;
const SMALL_PAGE = 12;
const BENDS = [0, 80, 160, 240, 360, 520, 760].flatMap((it) => (it ? [it, -it] : [0]));
const MOST_STEPS = 50;

/** @typedef {Map<string, { x: number, y: number }>} Places by full name */
/** @type {Map<string, { shape: string, places: Places }>} */
const remembered = new Map();

/** @param {cytoscape.ElementDefinition[]} elements @param {string} rankDir */
function arranged(elements, rankDir) {
    const style = [{ selector: "node", style: { width: WIDTH, height: HEIGHT } }];
    const cy = cytoscape({ headless: true, styleEnabled: true, elements, style });
    const options = { name: "dagre", rankDir, nodeSep: GAP, rankSep: 2 * GAP, fit: false };
    cy.layout(options).run();

    const { w, h } = cy.nodes().boundingBox();
    const places = new Map(cy.nodes().map((it) => [it.id(), { ...it.position() }]));
    cy.destroy();
    return { places, size: Math.max(w, h) };
}

/** Downwards; or across, if that is the better fit for a large page. @param {string} page */
function automatic(page) {
    const nodes = Object.entries(nodesOf(page));
    const names = new Set(nodes.map(([id]) => `${page}.${id}`));
    const edges = nodes.flatMap(([id, node]) =>
        linksOf(page, node)
            .filter(({ to }) => names.has(to))
            .map(({ to }) => ({ source: `${page}.${id}`, target: to })),
    );
    const shape = JSON.stringify([...[...names].map((id) => ({ id })), ...edges]);
    const known = remembered.get(page);
    if (known?.shape === shape) return known.places;

    const [{ places }] = (names.size > SMALL_PAGE ? ["TB", "LR"] : ["TB"])
        .map((way) =>
            arranged(
                JSON.parse(shape).map((/** @type {{}} */ data) => ({ data })),
                way,
            ),
        )
        .sort((a, b) => a.size - b.size);
    remembered.set(page, { shape, places });
    return places;
}

/** @param {import("./model.js").Body} node */
const isPlaced = ({ at }) => Array.isArray(at) && at.length === 2 && at.every(Number.isFinite);

/** @param {string} page */
export const isPinned = (page) => Object.values(nodesOf(page)).some(isPlaced);

/** A node with no `at`, among others that have one, goes below whatever leads to it. @param {string} page */
export function placesOf(page) {
    if (!isPinned(page)) return automatic(page);

    const nodes = Object.entries(nodesOf(page));
    /** @type {Places} */
    const places = new Map();
    for (const [id, node] of nodes)
        if (isPlaced(node)) places.set(`${page}.${id}`, { x: node.at[0], y: node.at[1] });
    for (const [id] of nodes.filter(([, node]) => !isPlaced(node))) {
        const name = `${page}.${id}`;
        const parent = nodes.find(([, it]) => linksOf(page, it).some(({ to }) => to === name));
        const above = parent && places.get(`${page}.${parent[0]}`);
        const taken = [...places.values()];
        const at = above ? { x: above.x, y: above.y + HEIGHT + 2 * GAP } : { ...taken[0] };
        while (taken.some(({ x, y }) => Math.abs(x - at.x) < WIDTH && Math.abs(y - at.y) < HEIGHT))
            at.x += WIDTH + GAP;
        places.set(name, at);
    }
    return places;
}

/**
 * How far to one side an arrow's control point must be, for it to pass the nodes in its way.
 * It stays straight if no bend will do.
 * @param {Places} places @param {string} source @param {string} target
 */
export function bendOf(places, source, target) {
    const [from, to] = [places.get(source), places.get(target)];
    if (!from || !to) return 0;

    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(dx, dy);
    const others = [...places.values()].filter((it) => it !== from && it !== to);
    const steps = Math.min(MOST_STEPS, Math.ceil(length / GAP));
    const isClear = (/** @type {number} */ bend) => {
        for (let step = 1; step < steps; step++) {
            const t = step / steps;
            const aside = (2 * t * (1 - t) * bend) / length;
            const [x, y] = [from.x + t * dx - aside * dy, from.y + t * dy + aside * dx];
            const covers = (/** @type {typeof from} */ it) =>
                2 * Math.abs(it.x - x) < WIDTH + GAP / 2 && 2 * Math.abs(it.y - y) < HEIGHT + GAP / 2;
            if (others.some(covers)) return false;
        }
        return true;
    };
    return BENDS.find(isClear) ?? 0;
}

/** Within change(). The rest of the page stays put. @param {string} name @param {{ x: number, y: number }} to */
export function moveNode(name, to) {
    const page = pageOf(name);
    const places = new Map(placesOf(page)).set(name, to);
    for (const [id, node] of Object.entries(nodesOf(page))) {
        const { x, y } = places.get(`${page}.${id}`) ?? to;
        node.at = [Math.round(x), Math.round(y)];
    }
}

/** Within change(). @param {string} page */
export function unpin(page) {
    for (const node of Object.values(nodesOf(page))) delete node.at;
}

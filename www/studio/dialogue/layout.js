// Positions the nodes of a page. Dagre lays a page out until the author drags one of its nodes.
// That pins the page: every node's position is then stored in its `at` key.
import cytoscape from "cytoscape";
import dagre from "cytoscape-dagre";

import { linksOf, nodesOf, pageOf } from "./nodes.js";

cytoscape.use(dagre);

export const WIDTH = 200;
export const HEIGHT = 76;
const GAP = 24;
const SMALL_PAGE = 12;
const BENDS = [0, 80, 160, 240, 360, 520, 760].flatMap((it) => (it ? [it, -it] : [0]));
const MAX_STEPS = 50;

/** @typedef {Map<string, { x: number, y: number }>} Positions by full name */
/** @type {Map<string, { shape: string, positions: Positions }>} */
const layoutCache = new Map();

/** @param {cytoscape.ElementDefinition[]} elements @param {string} rankDir */
function runDagre(elements, rankDir) {
    const style = [{ selector: "node", style: { width: WIDTH, height: HEIGHT } }];
    const cy = cytoscape({ headless: true, styleEnabled: true, elements, style });
    const options = { name: "dagre", rankDir, nodeSep: GAP, rankSep: 2 * GAP, fit: false };
    cy.layout(options).run();

    const { w, h } = cy.nodes().boundingBox();
    const positions = new Map(cy.nodes().map((it) => [it.id(), { ...it.position() }]));
    cy.destroy();
    return { positions, size: Math.max(w, h) };
}

/**
 * Lays a page out top to bottom; or a large one left to right, if that is more compact.
 * @param {string} page
 */
function autoLayout(page) {
    const nodes = Object.entries(nodesOf(page));
    const names = new Set(nodes.map(([id]) => `${page}.${id}`));
    const edges = nodes.flatMap(([id, node]) =>
        linksOf(page, node)
            .filter(({ to }) => names.has(to))
            .map(({ to }) => ({ source: `${page}.${id}`, target: to })),
    );
    const shape = JSON.stringify([...[...names].map((id) => ({ id })), ...edges]);
    const known = layoutCache.get(page);
    if (known?.shape === shape) return known.positions;

    const [{ positions }] = (names.size > SMALL_PAGE ? ["TB", "LR"] : ["TB"])
        .map((way) =>
            runDagre(
                JSON.parse(shape).map((/** @type {{}} */ data) => ({ data })),
                way,
            ),
        )
        .sort((a, b) => a.size - b.size);
    layoutCache.set(page, { shape, positions });
    return positions;
}

/** @param {import("./model.js").Body} node */
const isPlaced = ({ at }) => Array.isArray(at) && at.length === 2 && at.every(Number.isFinite);

/** @param {string} page */
export const isPinned = (page) => Object.values(nodesOf(page)).some(isPlaced);

/**
 * Every node's position. On a pinned page, a node with no `at` goes below one that links to it.
 * @param {string} page
 */
export function positionsOf(page) {
    if (!isPinned(page)) return autoLayout(page);

    const nodes = Object.entries(nodesOf(page));
    /** @type {Positions} */
    const positions = new Map();
    for (const [id, node] of nodes)
        if (isPlaced(node)) positions.set(`${page}.${id}`, { x: node.at[0], y: node.at[1] });
    for (const [id] of nodes.filter(([, node]) => !isPlaced(node))) {
        const name = `${page}.${id}`;
        const parent = nodes.find(([, it]) => linksOf(page, it).some(({ to }) => to === name));
        const above = parent && positions.get(`${page}.${parent[0]}`);
        const taken = [...positions.values()];
        const at = above ? { x: above.x, y: above.y + HEIGHT + 2 * GAP } : { ...taken[0] };
        while (taken.some(({ x, y }) => Math.abs(x - at.x) < WIDTH && Math.abs(y - at.y) < HEIGHT))
            at.x += WIDTH + GAP;
        positions.set(name, at);
    }
    return positions;
}

/**
 * How far to one side an arrow's control point must be, for it to pass the nodes in its way.
 * It stays straight if no bend will do.
 * @param {Positions} positions @param {string} source @param {string} target
 */
export function bendOf(positions, source, target) {
    const [from, to] = [positions.get(source), positions.get(target)];
    if (!from || !to) return 0;

    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(dx, dy);
    const others = [...positions.values()].filter((it) => it !== from && it !== to);
    const steps = Math.min(MAX_STEPS, Math.ceil(length / GAP));
    const isClear = (/** @type {number} */ bend) => {
        for (let step = 1; step < steps; step++) {
            const t = step / steps;
            const aside = (2 * t * (1 - t) * bend) / length;
            const [x, y] = [from.x + t * dx - aside * dy, from.y + t * dy + aside * dx];
            const covers = (/** @type {typeof from} */ it) =>
                2 * Math.abs(it.x - x) < WIDTH + GAP / 2 &&
                2 * Math.abs(it.y - y) < HEIGHT + GAP / 2;
            if (others.some(covers)) return false;
        }
        return true;
    };
    return BENDS.find(isClear) ?? 0;
}

/**
 * Moves a node, and pins the rest of its page where it is. Call it inside change().
 * @param {string} name
 * @param {{ x: number, y: number }} to
 */
export function moveNode(name, to) {
    const page = pageOf(name);
    const positions = new Map(positionsOf(page)).set(name, to);
    for (const [id, node] of Object.entries(nodesOf(page))) {
        const { x, y } = positions.get(`${page}.${id}`) ?? to;
        node.at = [Math.round(x), Math.round(y)];
    }
}

/** Returns a page to automatic layout. Call it inside change(). @param {string} page */
export function unpin(page) {
    for (const node of Object.values(nodesOf(page))) delete node.at;
}

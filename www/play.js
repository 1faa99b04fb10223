// Comforts for the play page, which works without them: no reload between turns, patience with a bad
// connection, the new reply read out, and a click on a thing that also examines it.
//
// Nothing is drawn here. Each request brings back the page itself with only the exchanges that this
// one lacks, and its parts are moved into place by their ids.

/**
 * @param {string} id
 * @param {Document} page
 */
function part(id, page = document) {
    const element = page.getElementById(id);
    if (!element) throw new Error(`the page has no #${id}`);
    return element;
}

/**
 * @param {string} name
 * @param {Document} page
 */
function field(name, page = document) {
    return /** @type {HTMLInputElement} */ (page.querySelector(`input[name=${name}]`));
}

const form = /** @type {HTMLFormElement} */ (part("turn"));
const input = field("command");

// ---- Talking to the server ----

/** A request that failed, in words for the player. */
class RequestError extends Error {
    /** @param {string} message @param {number} status 0 if the server did not answer */
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}

/** The pauses before each new try, in milliseconds. */
const PAUSES = [500, 2000, 5000];
const PATIENCE = 20000;

/** Whether the panes stand beside the story, with room for a map. */
const hasSide = () => getComputedStyle(document.body).display === "grid";

/**
 * @param {"GET" | "POST"} method
 * @param {Record<string, string>} fields
 */
async function fetchPage(method, fields) {
    const query = new URLSearchParams({ ...fields, since: field("step").value });
    const signal = AbortSignal.timeout(PATIENCE);
    const unreachable = new RequestError("The server could not be reached.", 0);
    let response, text;
    if (hasSide()) query.set("map", "1");
    if (method === "POST") query.set("csrf", field("csrf").value);
    try {
        response = await (method === "GET"
            ? fetch(`${form.action}?${query}`, { signal })
            : fetch(form.action, { method, body: query, signal }));
        text = await response.text();
    } catch {
        throw unreachable;
    }
    const page = new DOMParser().parseFromString(text, "text/html");
    if (!response.ok) {
        const problem = page.getElementById("problem")?.textContent;
        const { status } = response;
        throw new RequestError(problem ?? `The server answered with error ${status}.`, status);
    }
    // A network's own sign-in page can answer in the server's place.
    if (!page.getElementById("turn")) throw unreachable;
    return page;
}

/**
 * Tries again after no answer or any 5xx, neither of which tells whether a move was stored. That is
 * safe because a move carries its step, so one that was played after all is not played again.
 * @param {"GET" | "POST"} method
 * @param {Record<string, string>} fields
 */
async function request(method, fields) {
    for (const pause of PAUSES) {
        try {
            return await fetchPage(method, fields);
        } catch (error) {
            if (!(error instanceof RequestError) || (error.status && error.status < 500))
                throw error;
        }
        const line = fields.command ? ` with “${fields.command}”` : "";
        part("notice").textContent = `The connection dropped. Trying again${line}…`;
        await new Promise((resolve) => setTimeout(resolve, pause));
        if (method === "POST") fields = { ...fields, retry: "1" };
    }
    return fetchPage(method, fields);
}

/** @param {string} text */
function announce(text) {
    // A fresh node, so that the same reply twice running is read out twice.
    const line = document.createElement("p");
    line.textContent = text;
    part("announcer").replaceChildren(line);
}

// ---- The story ----

/** More than this many exchanges, and the oldest go back behind the link to earlier turns. */
const MOST_EXCHANGES = 60;

/** @param {Element | null | undefined} section */
const stepOf = (section) => Number(section?.getAttribute("data-step"));

function relinkEarlier() {
    const upto = part("transcript").firstElementChild?.getAttribute("data-previous");
    part("earlier").hidden = upto === "0";
    part("earlier").querySelector("a")?.setAttribute("href", `?upto=${upto}#later`);
}

/** @param {Element[]} fresh */
function extendStory(fresh) {
    const story = part("transcript");
    if (!fresh.length) return;
    document.getElementById("latest")?.removeAttribute("id");
    if (stepOf(fresh[0]) !== stepOf(story.lastElementChild) + 1) story.replaceChildren();
    story.append(...fresh);
    while (story.children.length > MOST_EXCHANGES) story.firstElementChild?.remove();
    relinkEarlier();
}

/** @param {Record<string, string>} fields */
async function showEarlier(fields) {
    const older = [...part("transcript", await request("GET", fields)).children];
    const first = /** @type {HTMLElement} */ (part("transcript").firstElementChild);
    const place = first.getBoundingClientRect().top;
    part("transcript").prepend(...older);
    relinkEarlier();
    scrollBy(0, first.getBoundingClientRect().top - place);
    if (part("earlier").hidden) focusOn(first);
}

/** Plays the newest reply's recordings one after another, for a reader who has asked for that. */
function speak() {
    if (!document.documentElement.classList.contains("voiced")) return;
    for (const audio of document.querySelectorAll("audio")) audio.pause();
    const lines = [...part("latest").querySelectorAll("audio")];
    // A browser may refuse to make a sound unasked. The line's own button is still there.
    const next = () => void lines.shift()?.play().catch(console.info);
    for (const line of lines) line.addEventListener("ended", next, { once: true });
    next();
}

/** @param {HTMLElement} element */
function focusOn(element) {
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
}

const menuIsOpen = () => part("menu").dataset.for !== undefined;

/**
 * Takes in a page from the server, and returns the exchanges that were new.
 * @param {Document} page
 */
function absorb(page) {
    const fresh = [...part("transcript", page).children];
    const focused = document.activeElement;
    extendStory(fresh);
    const parts = "status card offer notice answers menu names around nearby";
    for (const id of parts.split(" ")) part(id).replaceWith(part(id, page));
    for (const name of ["step", "csrf"]) field(name).value = field(name, page).value;
    if (fresh.length) speak();

    const reply = fresh.length ? part("latest").querySelector(".reply") : null;
    const news = [part("notice").textContent, reply instanceof HTMLElement && reply.innerText];
    if (news.some(Boolean)) announce(news.filter(Boolean).join("\n"));

    // The button that was pressed may be gone. The prompt would be the natural heir to its focus,
    // but on a phone that would raise the keyboard.
    if (focused && !focused.isConnected) focusOn(part(menuIsOpen() ? "menu" : "latest"));
    return fresh;
}

/** Shows the foot of the page, or as much of it as leaves the newest reply's first line in view. */
function scrollToNews() {
    part("latest").scrollIntoView({ block: "start" });
}

/** @param {string} message */
function showNotice(message) {
    if (part("notice").textContent === message) return;
    part("notice").textContent = message;
    part("notice").scrollIntoView({ block: "nearest" });
    announce(message);
}

/** @param {unknown} error */
const messageOf = (error) =>
    error instanceof RequestError ? error.message : "Please reload this page.";

// ---- Turns ----
//
// A line that was entered is in exactly one place until it is known to be played: in `waiting`; in
// `unanswered`, once it is sent; or back in the prompt, once it is known not to have been played.

/** Lines entered but not yet sent, oldest first. @type {string[]} */
const waiting = [];

/** The lines that were put back at the start of the prompt, to be sent singly. @type {string[]} */
let returned = [];

/**
 * The move that was sent and has had no answer, with the step that it was made at. It is `absent`
 * if the server has since been seen without it. It is remembered even then, as it may arrive late.
 * @type {?{ fields: Record<string, string>, step: string, absent?: boolean }}
 */
let unanswered = null;
let busy = false;

const SEPARATOR = ". ";
const CHECK_EVERY = 10000;

const isInDoubt = () => Boolean(unanswered && !unanswered.absent);

/** @param {Record<string, string>} fields */
const nameOfMove = ({ command }) => (command ? `“${command}”` : "your tap");

/** @param {string[]} lines */
function returnToPrompt(lines) {
    if (!lines.length) return;
    returned = [...lines, ...returned];
    input.value = [...lines, input.value].filter(Boolean).join(SEPARATOR);
}

/** Empties the prompt. Lines that were put back and not changed are separate lines again. */
function takeFromPrompt() {
    const lines = [];
    let rest = input.value;
    for (const line of returned.splice(0)) {
        if (!(rest + SEPARATOR).startsWith(line + SEPARATOR)) break;
        lines.push(line);
        rest = rest.slice(line.length + SEPARATOR.length);
    }
    input.value = "";
    return { lines, rest };
}

/** Records that the unanswered move was not played. Its line goes before any that followed it. */
function markAbsent() {
    if (!unanswered || unanswered.absent) return;
    const { command } = unanswered.fields;
    unanswered.absent = true;
    if (command && waiting.length) waiting.unshift(command);
    else if (command) returnToPrompt([command]);
}

/**
 * Finds out whether the unanswered move was played, without playing it. If the play has gone past
 * the move's step, sending the move again can do nothing but bring back the verdict.
 * @param {boolean} [upToDate] whether the page has only just come from the server
 * @returns {Promise<boolean>} whether the story has moved on
 */
async function checkUnanswered(upToDate = false) {
    if (!unanswered) return false;
    const { fields, step, absent } = unanswered;
    if (!upToDate) absorb(await fetchPage("GET", {}));
    const moved = field("step").value !== step;
    if (moved) absorb(await fetchPage("POST", { ...fields, step, retry: "1" }));

    const played = moved && !part("notice").textContent;
    if (!played) markAbsent();
    else if (absent && returned.length && returned[0] === fields.command) {
        const { lines, rest } = takeFromPrompt();
        input.value = rest;
        returnToPrompt(lines.slice(1));
    }
    if (moved) {
        unanswered = null;
        scrollToNews();
    } else {
        showNotice(`The server did not play ${nameOfMove(fields)}. Try again.`);
    }
    return moved;
}

/**
 * Sends a move. False if the lines after it must not follow, because the play had moved on unseen.
 * @param {Record<string, string>} fields
 */
async function play(fields) {
    const again = unanswered && JSON.stringify(unanswered.fields) === JSON.stringify(fields);
    const step = (again && unanswered?.step) || field("step").value;
    unanswered = { fields, step };
    remember();
    absorb(await request("POST", { ...fields, step, ...(again && { retry: "1" }) }));

    const played = !part("notice").textContent;
    if (!played) markAbsent();
    unanswered = null;
    if (played) scrollToNews();
    else part("notice").scrollIntoView({ block: "center" });
    return played && isNextAfter(step);
}

/**
 * Whether the page is just one move past that step. If not, tells why the waiting lines are held.
 * @param {string} step
 */
function isNextAfter(step) {
    const next = Number(field("step").value) <= Number(step) + 1;
    if (!next && waiting.length)
        showNotice("This play has moved on in another tab. What is still unplayed is below.");
    return next;
}

/** Says what failed, and what became of the move, if that can be found out. @param {unknown} error */
async function reportFailure(error) {
    const move = isInDoubt() && unanswered && nameOfMove(unanswered.fields);

    // These two statuses refuse the line itself, so no try can have played it.
    if (move && error instanceof RequestError && [400, 413].includes(error.status)) {
        markAbsent();
        unanswered = null;
    } else if (move && (await checkUnanswered().catch(() => false))) return;

    const fate = isInDoubt()
        ? ` It is not known yet whether ${move} was played. This page will find out, and offer it again if not.`
        : ` Nothing is lost: ${move} was not played.`;
    showNotice(messageOf(error) + (move ? fate : ""));
}

/**
 * One request at a time, since each needs the step that the last brought back. A click meanwhile is
 * dropped, being aimed at a page that is about to change; lines typed meanwhile wait their turn.
 * @param {() => Promise<unknown>} [task] a click's, which is also dropped if the page was behind
 * @param {boolean} [upToDate] whether the page has only just come from the server
 */
async function work(task, upToDate = false) {
    if (busy) return;
    busy = true;
    form.setAttribute("aria-busy", "true");
    try {
        const step = (isInDoubt() || upToDate) && unanswered?.step;
        const moved = step && (await checkUnanswered(upToDate));
        let goOn = !moved || (!part("notice").textContent && isNextAfter(step));
        if (!moved) await task?.();
        while (goOn && waiting.length) goOn = await play({ command: waiting.shift() ?? "" });
    } catch (error) {
        await reportFailure(error);
    }
    returnToPrompt(waiting.splice(0));
    remember();
    form.removeAttribute("aria-busy");
    busy = false;
}

/** Keeps all that is not known to be played, for a reload. False if the browser allows no storage. */
function remember() {
    const state = { waiting, returned, unanswered, typed: input.value };
    try {
        sessionStorage.setItem(`unplayed ${location.pathname}`, JSON.stringify(state));
        return true;
    } catch {
        return false;
    }
}

function recallAfterReload() {
    let state;
    try {
        state = JSON.parse(sessionStorage.getItem(`unplayed ${location.pathname}`) ?? "null");
    } catch {
        return;
    }
    if (!state) return;
    ({ returned, unanswered } = state);
    input.value ||= state.typed;
    returnToPrompt(state.waiting);
    if (unanswered) work(undefined, true);
}

/** @param {Record<string, string>} fields */
async function openMenu(fields) {
    const wasOpen = part("menu").dataset.for === fields.thing;
    const caughtUp = absorb(await request("GET", fields)).length > 0;
    const menu = part("menu");
    const click = menu.dataset.glance;

    // Examining is a move, so it is not made twice running, nor in a world that has moved on unseen.
    if (click && !wasOpen && !caughtUp) await play({ click, ...fields });
    else menu.scrollIntoView({ block: menu.offsetHeight > innerHeight / 2 ? "start" : "center" });
    if (menuIsOpen()) focusOn(part("menu"));
    else if (menu.isConnected) announce(menu.innerText);
}

function closeMenu() {
    const empty = document.createElement("div");
    const hadFocus = part("menu").contains(document.activeElement);
    empty.id = "menu";
    part("menu").replaceWith(empty);
    if (hadFocus) focusOn(part("latest"));
}

/**
 * When the story asks "which one?", a click on one of them is the answer.
 * @param {string} thing
 */
function answerNaming(thing) {
    const answers = [...part("answers").querySelectorAll("button")];
    return answers.find((answer) => answer.value.split(" ").includes(`#${thing}`))?.value;
}

form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    if (button instanceof HTMLButtonElement && button.name === "click") {
        work(() => play({ click: button.value }));
        return;
    }
    if (input.value.trim()) input.dispatchEvent(new Event("sent"));
    const { lines, rest } = takeFromPrompt();
    const typed = rest.trim();

    // Enter alone, or the same line typed again, is another try at the line that is in doubt.
    const doubtful = !busy && isInDoubt() && !lines.length && unanswered?.fields.command;
    if (doubtful && (!typed || typed === doubtful)) {
        markAbsent();
        waiting.push(...takeFromPrompt().lines);
    } else {
        waiting.push(...lines, ...(typed ? [typed] : []));
    }
    if (waiting.length || isInDoubt()) work();
});

/** @param {HTMLAnchorElement} link */
function follow(link) {
    const fields = Object.fromEntries(new URLSearchParams(link.search));
    const answer = link.dataset.thing && answerNaming(link.dataset.thing);
    if (link.matches(".close")) closeMenu();
    else if (answer) work(() => play({ click: answer }));
    else work(() => (fields.upto ? showEarlier(fields) : openMenu(fields)));
}

document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    if (!event.target.closest("summary")) part("options").removeAttribute("open");

    const target = event.target.closest("[data-thing], [data-menu], .close, #earlier a, button");
    if (!target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;

    // A reply can arrive between the halves of a double click, and put something else under it.
    if (target instanceof HTMLAnchorElement || event.detail > 1) event.preventDefault();
    if (target instanceof HTMLAnchorElement && event.detail <= 1) follow(target);
});

document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    if (part("options").contains(document.activeElement))
        part("options").querySelector("summary")?.focus();
    part("options").removeAttribute("open");
    closeMenu();
});

const checkIfInDoubt = () => isInDoubt() && work();
addEventListener("online", checkIfInDoubt);
setInterval(checkIfInDoubt, CHECK_EVERY);

addEventListener("pagehide", remember);
addEventListener("beforeunload", (event) => {
    if (!remember() && (isInDoubt() || waiting.length || returned.length)) event.preventDefault();
});

if (!location.hash) scrollToNews();
recallAfterReload();

// If the map cannot be fetched now, it comes with the next turn.
if (hasSide())
    fetchPage("GET", {}).then((page) => {
        if (!part("nearby").firstChild) part("nearby").replaceWith(part("nearby", page));
    }, console.info);

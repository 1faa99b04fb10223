// Under `lamplight serve STORY`: keeps the errors at the top of a page true, as the files change.
const EVERY = 2000;

const box = /** @type {HTMLElement} */ (document.getElementById("lookout"));
const fresh = document.createElement("div");

async function look() {
    if (document.hidden) return;
    const answer = await fetch(box.dataset.from ?? "").catch(() => null);
    if (!answer?.ok) return;
    fresh.innerHTML = await answer.text();
    if (fresh.innerHTML === box.innerHTML) return;

    // A page that only says "this cannot be played" has something better to show now.
    if (!fresh.innerHTML && document.getElementById("problem")) location.reload();
    box.replaceChildren(...fresh.childNodes);
}

addEventListener("focus", look);
setInterval(look, EVERY);

// The system's Chromium, driven by Playwright. Set CHROMIUM to use another.
import { missing, need } from "./environment.mjs";

// Prefer the headless shell, which runs the same tests in half the time.
const executablePath =
    process.env.CHROMIUM ?? need("chromium-headless-shell", "chromium", "chromium-browser");
const { chromium } = await import("playwright-core").catch(() => missing("playwright-core"));

export function launchChromium() {
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

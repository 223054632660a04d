import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firefox } from "playwright-core";
import { findProgram } from "./programs.mjs";

const PREFERENCES = {
  // No background connections. The tests' servers need no name, so nothing that is missed here can be looked up.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  // Firefox has no clipboard permission to grant, and would ask at each reading.
  "dom.events.testing.asyncClipboard": true,
  // Scrollbars take no room, as in headless Chromium.
  "widget.gtk.overlay-scrollbars.enabled": true,
  "ui.useOverlayScrollbars": 1,
  // The list of downloads would open over the page, and take the keys.
  "browser.download.alwaysOpenPanel": false,
};

export function findFirefox() {
  return (
    process.env.FIREFOX ?? findProgram(["firefox-esr", "firefox"], ["/Applications/Firefox.app/Contents/MacOS/firefox"])
  );
}

let folder = null;

/** The channel drives a stock Firefox over WebDriver BiDi, in place of Playwright's patched one. */
export async function launchFirefox() {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error("Firefox is missing: install it, or set FIREFOX to the browser's path.");
  const own = mkdtempSync(join(tmpdir(), "townclock-firefox-"));
  folder = own;
  const downloadsPath = join(own, "downloads");
  mkdirSync(downloadsPath);
  // Later Playwrights than 1.64 send emulation.setMediaFeaturesOverride, which Firefox ESR 153 does not know.
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
    downloadsPath,
    firefoxUserPrefs: PREFERENCES,
  });
  return browser.on("disconnected", () => rmSync(own, { recursive: true, force: true }));
}

/**
 * Playwright hears of no download that a script starts in Firefox, so this looks in the folder. It moves the file out,
 * or the next of that name would be numbered. Undefined until one is complete.
 */
export function takeDownload() {
  const downloads = join(folder, "downloads");
  const [name, ...others] = readdirSync(downloads);
  if (!name || others.length > 0 || name.endsWith(".part")) return undefined;
  // An empty file holds the name while the download is under way.
  if (!statSync(join(downloads, name), { throwIfNoEntry: false })?.size) return undefined;
  const path = join(mkdtempSync(join(folder, "taken-")), name);
  renameSync(join(downloads, name), path);
  return { name, path };
}

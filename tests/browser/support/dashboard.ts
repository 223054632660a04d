import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { example } from "../../cli/command.js";
import { eventually, IN_FIREFOX, nextDownload, useBrowser } from "./browser.js";
import { CLI, ROOT, serve } from "./chromium.mjs";

export const MILLBROOK = example("millbrook.json");
export const BROKEN = example("broken.json");
export const HAMLET = readFileSync(join(ROOT, "tests/fixtures/browser/hamlet.jsonc"), "utf8");

export function townclock(...args) {
  return execFileSync(process.execPath, [CLI, ...args], { encoding: "utf8", stdio: "pipe" });
}

/** The dashboard, as a user sees and works it. */
export class Dashboard {
  constructor(readonly page) {}

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }
  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }
  text(selector) {
    return this.page.locator(selector).innerText();
  }
  texts(selector) {
    return this.page.locator(selector).allInnerTexts();
  }
  async click(...names) {
    for (const name of names) await this.button(name).click();
  }
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
  async type(name, value) {
    // In Firefox, `fill` adds to what a number field holds.
    if (IN_FIREFOX) await this.field(name).clear();
    await this.field(name).fill(value);
    await this.press("Tab");
  }
  async enter(name, value) {
    await this.type(name, value);
    await this.settled();
  }
  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }
  async showPlaces() {
    await this.click("Places");
    await this.settled();
  }
  /** Waits until the engine has caught up with the text and the scenario. */
  settled() {
    return this.page.locator("main[aria-busy=false]").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }
  /** Tells the page that it is in sight again. */
  async wake() {
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }
  /** A second window of the same browser, at the same address. */
  async anotherWindow() {
    const other = new Dashboard(await this.page.context().newPage());
    await other.page.goto(this.page.url());
    await other.settled();
    return other;
  }

  /** Makes the page's first worker, which is no search's, keep its replies, as if it were busy, until the returned function is called. */
  async stallWorker() {
    const worker = this.page.workers()[0];
    await worker.evaluate(() => {
      const send = postMessage;
      const held = [];
      globalThis.postMessage = (reply) => held.push(reply);
      globalThis.resume = () => {
        globalThis.postMessage = send;
        for (const reply of held) send(reply);
      };
    });
    return () => worker.evaluate(() => globalThis.resume());
  }

  clock() {
    return this.page.getByRole("timer").innerText();
  }
  async inspector() {
    await this.settled();
    return this.text(".npc-details[aria-busy=false]");
  }
  files() {
    return this.texts(".masthead nav li span");
  }
  notices() {
    return this.text(".notices");
  }
  async scenario() {
    await this.settled();
    return this.text("select.scenario option:checked");
  }
  async play(label) {
    await this.page.locator("select.scenario").selectOption({ label });
    await this.settled();
  }
  async addWhatIf(name) {
    await this.click("What if…", name);
    await this.settled();
  }
  async reopen(name) {
    await this.click("Recently closed");
    await this.page.locator("#closed-menu .item", { hasText: name }).click();
  }
  findings() {
    return this.texts(".finding > button");
  }
  lanes() {
    return this.texts(".row-label b");
  }
  lane(name) {
    return this.page.locator(".row", { has: this.page.getByTitle(name, { exact: true }) });
  }
  async chips() {
    await this.settled();
    return this.page.locator(".pinned .chip").evaluateAll((chips) => chips.map((chip) => chip.ariaLabel));
  }
  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Where a time of day is on screen, while one day from midnight is in view. */
  async xOf(time) {
    const { x, width } = await this.page.getByRole("slider").boundingBox();
    const [hours, minutes] = time.split(":").map(Number);
    return x + (width * (hours * 60 + minutes)) / 1440;
  }
  async dragAlong(locator, from, to, nudge = 0) {
    const { y, height } = await locator.boundingBox();
    await this.page.mouse.move((await this.xOf(from)) + nudge, y + height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move((await this.xOf(to)) + nudge, y + height / 2, { steps: 3 });
    await this.page.mouse.up();
  }
  /** Goes by the keyboard, which is exact. */
  async goTo(time) {
    const [hours, minutes] = time.split(":").map(Number);
    await this.page.getByRole("slider").focus();
    await this.press("Home", ...Array(hours).fill("PageUp"), ...Array(minutes).fill("ArrowRight"));
  }

  async choose(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    const toFile = ([name, content]) => ({ name, mimeType: "application/json", buffer: Buffer.from(content) });
    await chooser.setFiles(typeof files === "string" ? files : Object.entries(files).map(toFile));
  }
  /** Uploads contents by their names, and waits for the tab called `front`. */
  async upload(files, active = Object.keys(files)[0]) {
    await this.click("Open");
    await this.choose(/^Files…/, files);
    await this.shows(active);
  }
  /** Drops files or folders from the disk, as the desktop would. */
  async drop(...paths) {
    if (IN_FIREFOX) return this.#dropByScript(paths);
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    const x = this.page.viewportSize().width / 2;
    const send = (type) => session.send("Input.dispatchDragEvent", { type, x, y: 200, data });
    // The browser drops input that comes before the page's first paint, so hover until the page answers.
    await eventually(async () => {
      await send("dragEnter");
      await send("dragOver");
      return this.page.locator("body.dropping").count();
    }).toBe(1);
    await send("drop");
  }
  /** WebDriver cannot drag from the desktop, so a field fetches the files and a script drops them. It takes no folder. */
  async #dropByScript(paths) {
    const field = await this.page.evaluateHandle(() =>
      document.head.appendChild(Object.assign(document.createElement("input"), { type: "file", multiple: true })),
    );
    await field.setInputFiles(paths);
    await field.evaluate((input) => {
      const dataTransfer = new DataTransfer();
      for (const file of input.files) dataTransfer.items.add(file);
      input.remove();
      for (const type of ["dragenter", "dragover", "drop"])
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    });
  }
  /** Pastes outside any field. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.getByRole("slider").press("ControlOrMeta+v");
  }
  async shareLink() {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.click("Share");
    await eventually(() => this.clipboard()).toContain("#v1=");
    return this.clipboard();
  }
  async shows(name) {
    await eventually(() => this.texts(".masthead .active span")).toEqual([name]);
    await this.settled();
  }
  async download(button = "Download") {
    const [{ name, path }] = await Promise.all([nextDownload(this.page), this.click(button)]);
    const bytes = readFileSync(path);
    return { name, path, bytes, text: bytes.toString() };
  }

  /** Chooses from the Download menu of a town in parts. */
  async downloadChoice(name) {
    await this.click("Download");
    return this.download(name);
  }

  async showFile(path) {
    await this.tab("Source");
    await this.field("File").selectOption(path);
  }
  shownFile() {
    return this.field("File").inputValue();
  }
  /** Each file of the Files tab, with its count of issues if it has any. */
  async fileList(heading = "The town's files") {
    await this.settled();
    await this.tab("Files");
    const buttons = this.page.getByRole("list", { name: heading }).locator("button");
    return buttons.evaluateAll((all) =>
      all.map((button) => `${button.title} ${button.querySelector(".badge")?.textContent ?? ""}`.trim()),
    );
  }
  /** The name and text of a table's chosen cell. */
  chosenCell() {
    return this.text(".cell-bar p:first-child");
  }

  /** Selects the first `text` in the editor. */
  async find(text) {
    await this.tab("Source");
    await this.page.locator(".cm-content").focus();
    await this.press("ControlOrMeta+Home", "ControlOrMeta+f");
    await this.page.keyboard.type(text);
    await this.press("Enter", "Escape");
  }
  async replace(text, replacement) {
    await this.find(text);
    await this.page.keyboard.insertText(replacement);
    await this.settled();
  }
  async typeOver(text) {
    await this.tab("Source");
    await this.page.locator(".cm-content").focus();
    await this.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    await this.settled();
  }
  renameAda(name) {
    return this.replace('"name": "Ada"', `"name": "${name}"`);
  }
  activeLine() {
    return this.text(".cm-activeLine");
  }
}

/** Gives a file's tests `townclock serve` and a browser. The result opens the dashboard, and uploads any `files`. */
export function useDashboard() {
  const openPage = useBrowser();
  let server = null;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server?.stop());
  return async ({ files, url = server.url, fragment = "", ...options } = {}) => {
    const dashboard = new Dashboard(await openPage(url + fragment, options));
    await dashboard.settled();
    if (files) await dashboard.upload(files);
    return dashboard;
  };
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { eventually } from "./browser.js";
import { serve } from "./chromium.mjs";

export const isMarkedEdited = async (town) => (await town.page.locator(".masthead .active .edited").count()) > 0;

/** Presses Ctrl+S, and waits for a notice that has this text. */
export async function saveAndHear(town, text) {
  await town.press("ControlOrMeta+s");
  await eventually(() => town.notices()).toContain(text);
}

export async function waysOffered(town) {
  await town.page.getByRole("dialog", { name: /^Save / }).waitFor();
  return (await town.texts("#save-dialog .way")).map((text) => text.split("\n")[0]);
}

/** Serves a file or a folder, and opens it. `restart` takes other flags. */
export async function openServed(open, folder, operand, flags = ["--write"]) {
  let server = await serve(join(folder, operand), ...flags);
  onTestFinished(() => server.stop());
  const { port } = new URL(server.url);
  return {
    folder,
    town: await open({ url: server.url }),
    read: (path = operand) => readFileSync(join(folder, path), "utf8"),
    stop: () => server.stop(),
    async restart(...others) {
      await server.stop();
      server = await serve(join(folder, operand), "--port", port, ...others);
    },
  };
}

/** Holds back the server's answer to the next save, which is written at once, until the returned function is called. */
export async function holdAnswer({ page }) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const hold = async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response }).catch(() => {});
  };
  await page.route("**/save", hold, { times: 1 });
  return release;
}

/**
 * A disk for the browser's file access. No test can work the system's dialogs, so they answer with real handles into
 * the origin's private file system, at the path that `willPick` names.
 */
export class PickerDisk {
  constructor(readonly page) {}

  static async of({ page }, files = {}) {
    const install = () => {
      globalThis.handleAt = async (path, kind, create) => {
        const steps = path.split("/");
        let folder = await navigator.storage.getDirectory();
        for (const step of steps.slice(0, -1)) folder = await folder.getDirectoryHandle(step, { create });
        return folder[kind === "file" ? "getFileHandle" : "getDirectoryHandle"](steps.at(-1), { create });
      };
      const picker = (kind, create) => async () => {
        const path = globalThis.nextPick;
        globalThis.nextPick = undefined;
        if (path === undefined) throw new DOMException("The user aborted a request.", "AbortError");
        return globalThis.handleAt(path, kind, create);
      };
      globalThis.showOpenFilePicker = async () => [await picker("file", false)()];
      globalThis.showSaveFilePicker = picker("file", true);
      globalThis.showDirectoryPicker = picker("directory", true);
    };
    await page.context().addInitScript(install);
    await page.evaluate(install);
    const disk = new PickerDisk(page);
    await disk.write(files);
    return disk;
  }

  willPick(path) {
    return this.page.evaluate((path) => Object.assign(globalThis, { nextPick: path }) && null, path);
  }

  /** Makes whatever is dropped next come with the handle of this path. */
  willDrop(path, kind) {
    const give = ([path, kind]) => {
      DataTransferItem.prototype.getAsFileSystemHandle = () => globalThis.handleAt(path, kind, false);
    };
    return this.page.evaluate(give, [path, kind]);
  }

  write(files, folder = "") {
    const entries = Object.entries(files).map(([path, content]) => [folder + path, [...Buffer.from(content)]]);
    return this.page.evaluate(async (entries) => {
      for (const [path, bytes] of entries) {
        const stream = await (await globalThis.handleAt(path, "file", true)).createWritable();
        await stream.write(new Uint8Array(bytes));
        await stream.close();
      }
    }, entries);
  }

  remove(path) {
    return this.page.evaluate(async (path) => (await globalThis.handleAt(path, "file", false)).remove(), path);
  }

  /** The text of every file in a folder, with any byte order mark. */
  texts(folder) {
    return this.page.evaluate(async (folder) => {
      const texts = {};
      const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
      const walk = async (handle, prefix) => {
        for await (const [name, child] of handle) {
          if (child.kind === "directory") await walk(child, `${prefix}${name}/`);
          else texts[prefix + name] = decoder.decode(await (await child.getFile()).arrayBuffer());
        }
      };
      await walk(
        await (folder ? globalThis.handleAt(folder, "directory", false) : navigator.storage.getDirectory()),
        "",
      );
      return texts;
    }, folder);
  }
}

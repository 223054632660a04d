import { tryStorage } from "./storage/web-storage.js";

const KEY = "townclock:theme";
const root = document.documentElement;

export function restoreTheme(): void {
  tryStorage("localStorage", (storage) => {
    root.style.colorScheme = storage.getItem(KEY) ?? "";
  });
}

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
  root.style.colorScheme = next === system ? "" : next;
  tryStorage("localStorage", (storage) => storage.setItem(KEY, root.style.colorScheme));
}

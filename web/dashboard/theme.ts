const KEY = "townclock:theme";
const root = document.documentElement;

/** localStorage throws when it is turned off. The theme then lasts only until the page closes. */
function tryStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

export function restoreTheme(): void {
  tryStorage((storage) => {
    root.style.colorScheme = storage.getItem(KEY) ?? "";
  });
}

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
  root.style.colorScheme = next === system ? "" : next;
  tryStorage((storage) => storage.setItem(KEY, root.style.colorScheme));
}

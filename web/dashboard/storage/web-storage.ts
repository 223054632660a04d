/** Web storage throws when it is turned off or full. It holds no work, so the page then does without it. */
export function tryStorage(kind: "localStorage" | "sessionStorage", use: (storage: Storage) => void): void {
  try {
    use(window[kind]);
  } catch {}
}

// Downloads the embed's contract. Each failure is explained to the page's author, with the address that was asked.

/** Enough of an answer to see how it starts. */
const SNIFFED_BYTES = 1024;

/** In full, because a relative address that resolves to the wrong folder is the usual mistake. */
export function addressText(src: string): string {
  const { href, protocol } = new URL(src, document.baseURI);
  return protocol === "data:" ? "The data: address" : href;
}

/** Goes by the bytes, since servers label contracts as HTML, and pages as JSON. */
function faultOf(response: Response, bytes: ArrayBuffer): string | undefined {
  if (!response.ok) return `The server answered ${response.status}.`;
  if (bytes.byteLength === 0) return "The answer was empty.";
  if (!/^\s*</.test(new TextDecoder().decode(bytes.slice(0, SNIFFED_BYTES)))) return;
  const advice = response.redirected
    ? "Readers may have to sign in to get the file."
    : "Check the address: many sites send a page in place of a missing file.";
  return `The server answered with a web page (HTML), not a contract. ${advice}`;
}

export async function fetchContract(src: string, signal: AbortSignal): Promise<ArrayBuffer> {
  if (!URL.canParse(src, document.baseURI)) throw new Error(`"${src}" is not an address.`);
  const failure = (cause: string): Error => new Error(`${addressText(src)} could not be loaded. ${cause}`);
  let response: Response;
  let bytes: ArrayBuffer;
  try {
    response = await fetch(src, { signal });
    bytes = await response.arrayBuffer();
  } catch {
    // Browsers do not tell a script which of these it was.
    throw failure(
      "The server could not be reached, or the address is on or redirects to another origin, such as a sign-in page, " +
        "that CORS or this page's connect-src forbids.",
    );
  }
  const fault = faultOf(response, bytes);
  if (!fault) return bytes;
  throw failure(response.redirected ? `It was redirected to ${response.url.split("?")[0]}. ${fault}` : fault);
}

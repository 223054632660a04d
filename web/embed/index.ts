// Lit needs a DOM as soon as it is imported, so on a server nothing is. The build keeps both in one file.
if (typeof customElements !== "undefined") void import("./town-clock.js");

export {};

// Lit needs a DOM as soon as it is imported, so skip the import on a server. The build still makes one file.
if (typeof customElements !== "undefined") void import("./town-clock.js");

export {};

import { eventually } from "./browser.js";

/** The button of the first issue or change that has this text. */
export function finding(town, text) {
  return town.page.locator(".finding > button", { hasText: text }).first();
}

/** Clicks a finding, and waits until its day is on screen. */
export async function show(town, text) {
  await finding(town, text).click();
  await town.page.locator(".finding.current", { hasText: text }).waitFor();
  await town.settled();
}

/** Presses a button that starts a search, and waits for its answer. */
export async function search(town, button) {
  await town.click(button);
  await town.page.getByText("What was searched").waitFor();
}

/** Opens Verify for a town that is verified by itself, and waits for the answer to its present text. */
export async function verified(town) {
  await town.tab("Verify");
  await town.page.getByText("Up to date.").waitFor();
}

export function reviewText(town) {
  return eventually(() => town.text(".review"));
}

export async function switchTo(town, name) {
  await town.page.locator(".masthead nav li").getByText(name, { exact: true }).click();
  await town.shows(name);
}

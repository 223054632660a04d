/** Holds the scenarios in a result against `simulate`. */
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { segmentAt, townclock } from "../support/engine.js";
import { legsLeft, minutesIn } from "../support/timeline.js";
import { isInGap, RUN_CODES, stretchesOf, visibleState } from "./brute-force.js";

const timelineOf = ({ npcs }, npcId) => npcs.find((npc) => npc.npcId === npcId).timeline;

const isSameIssue = (a, b) => a.code === b.code && a.pointer === b.pointer && a.npcId === b.npcId;

/** The run has the issue from the same minute. Whom a crowd is put down to does not matter. */
function isReported(run, issue) {
  const keys = issue.code === "over-capacity" ? ["code", "pointer"] : ["code", "pointer", "npcId"];
  return run.issues.some((other) => [...keys, "minute"].every((key) => other[key] === issue[key]));
}

const stretchAt = (run, { npcId, minute }) =>
  stretchesOf(timelineOf(run, npcId)).find((stretch) => minute < stretch.at(-1).end);

const segmentOf = (run, { npcId, minute }) => segmentAt(timelineOf(run, npcId), minute);

/** It may first have to finish the route that it is on. */
function isStuck(run, { npcId, minute, locationId }) {
  const halt = timelineOf(run, npcId).find(({ end, moving }) => end > minute && !moving);
  return halt?.targetLocationId === locationId && halt.locationId !== locationId;
}

function neverArrives(run, issue) {
  // A timeline does not show where one stop of a patrol ends if the next is at the same place.
  const until = issue.pointer?.includes("/locationIds") ? issue.endMinute : run.minutes;
  const stretch = stretchAt(run, issue).filter(({ start, end }) => end > issue.minute && start < until);
  const isThere = ({ locationId }) => locationId === issue.locationId;
  return stretch[0].plannedLocationId === issue.locationId && !stretch.some(isThere);
}

function isStranded(run, { npcId, minute }) {
  const segments = timelineOf(run, npcId).filter(({ start, end }) => end > minute && start < minute + 1440);
  const isBack = ({ state, locationId, plannedLocationId }) => state !== "Held" && locationId === plannedLocationId;
  return run.events.some(({ end }) => end === minute) && !segments.some(isBack);
}

/** A run repeats what `validate` says whatever happens in it, so for those issues only the timeline is evidence. */
const SHOWS_IN_TIMELINE = {
  "schedule-gap": (run, issue) => isInGap(segmentOf(run, issue)),
  "travel-too-long": neverArrives,
  "event-strands-npc": isStranded,
  "blocks-overlap": (run, issue) => segmentOf(run, issue).blockId !== null,
  "no-route": isStuck,
  "path-through-unavailable": (run, issue) =>
    stretchAt(run, issue).some(({ legs }) => legs?.some(({ to }) => to === issue.locationId)),
  "shelter-target-missing": hasWeather,
  "indoor-target-missing": hasWeather,
  "outdoor-target-missing": hasWeather,
};

function hasWeather(run, issue) {
  return segmentAt(run.weather, issue.minute) !== undefined && segmentOf(run, issue).state !== "Absent";
}

function replayed(contract, scenario, about) {
  const run = townclock.simulate(contract, scenario);
  expect(run.minutes, about).toBeGreaterThan(0);
  return run;
}

/** Each issue with a scenario must show under `simulate`, and each that only a run can show must have one. */
export function expectWitnesses(contract, { issues }) {
  const validated = townclock.validate(contract).issues;
  for (const issue of issues) {
    const { code, message, minute, scenario } = issue;
    const about = `${code} at ${minute} of ${JSON.stringify(scenario)}: ${message}`;
    const isValidated = validated.some((other) => isSameIssue(other, issue));
    const isOfRun = RUN_CODES.test(code) && !isValidated;
    if (!scenario) {
      expect(isOfRun || (code in SHOWS_IN_TIMELINE && !isValidated), `No witness: ${about}`).toBe(false);
      continue;
    }
    const run = replayed(contract, scenario, about);
    const refused = run.issues.filter(({ document, code }) => document === "scenario" && code === "unknown-reference");
    expect(refused, about).toEqual([]);
    expect(minute, about).toSatisfy((at) => Number.isInteger(at) && at >= 0 && at < run.minutes);
    // A run tells of an unavailable place for only the first NPC to walk through it.
    const shows = isOfRun && code !== "path-through-unavailable" ? isReported : SHOWS_IN_TIMELINE[code];
    expect(shows, `No way to replay ${about}`).toBeDefined();
    expect(shows(run, issue), about).toBe(true);
  }
}

/**
 * A result less the issues that have just the example day which `validate` gives them. That day is no witness: it pins
 * neither jitter nor the day before, and takes every earlier walk to have ended.
 */
export function withoutExamples(contract, { issues }) {
  const validated = townclock.validate(contract).issues;
  const isExample = (issue) =>
    validated.some((other) => isSameIssue(other, issue) && isDeepStrictEqual(other.scenario, issue.scenario));
  return { issues: issues.filter((issue) => !isExample(issue)) };
}

/** With the route that the NPC is on, since two ways can take as long as each other. */
function sightingAt(timeline, minute) {
  const segment = segmentAt(timeline, minute);
  return JSON.stringify([visibleState(segment), segment.activity, legsLeft(segment, minute)[0]]);
}

/** A change in behaviour must show between its start and its end, and no other kind has a scenario. */
export function expectChangesShow(before, after, { changes }) {
  for (const { kind, npcId, scenario, start, end, message } of changes) {
    const about = `${message} From ${start} to ${end} of ${JSON.stringify(scenario)}`;
    expect(scenario !== null, about).toBe(kind === "behavior");
    if (!scenario) continue;
    const runs = [before, after].map((contract) => replayed(contract, scenario, about));
    expect(end, about).toBeLessThanOrEqual(runs[1].minutes);
    const [was, is] = runs.map((run) => timelineOf(run, npcId));
    const differs = (minute) => sightingAt(was, minute) !== sightingAt(is, minute);
    expect(minutesIn({ start, end }).some(differs), about).toBe(true);
  }
}

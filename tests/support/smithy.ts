import { segmentAt, townclock } from "./engine.js";
import { clock, minutesOf } from "./time.js";

/** `block("work 08:00-17:00 Work smithy", { priority: 1 })` */
export function block(line, fields = {}) {
  const [blockId, start, end, activity, locationId] = line.split(/[ -]/);
  return { blockId, start, end, activity, locationId, ...fields };
}

/** `route("cottage 10 cross")`, or `route("cottage >10 cross")` for one way. */
export function route(line) {
  const [from, minutes, to] = line.split(" ");
  return { from, to, minutes: Number(minutes.replace(">", "")), oneWay: minutes.startsWith(">") };
}

/**
 * A valid contract of one NPC, after `edit` has changed it. Every place is off the crossroads:
 * the cottage 10 minutes, the smithy 20, the barn 5, the green 4 and the stool 6.
 */
export function smithy(edit = () => {}) {
  const contract = {
    npcId: "ivo",
    locations: [
      { locationId: "cottage", bindingType: "Home", ownerNpcId: "ivo", exclusive: true },
      { locationId: "smithy", bindingType: "Workplace", interactionTag: "Use.Anvil" },
      { locationId: "barn", bindingType: "Shelter" },
      { locationId: "green", bindingType: "Outdoor" },
      { locationId: "stool", bindingType: "TavernSeat" },
    ],
    waypoints: [{ waypointId: "cross" }],
    routes: ["cottage 10 cross", "smithy 20 cross", "barn 5 cross", "green 4 cross", "stool 6 cross"].map(route),
    schedule: {
      blocks: [
        block("work 08:00-17:00 Work smithy"),
        block("ale 17:00-22:00 TavernVisit stool"),
        block("bed 22:00-08:00 Sleep cottage"),
      ],
    },
  };
  const place = (id) => contract.locations.find(({ locationId }) => locationId === id);
  edit(contract, { place, blocks: contract.schedule.blocks });
  return contract;
}

/** The first NPC's day as lines such as "08:30 Scheduled smithy", with ">smithy" on the way and "road" when stopped. */
export function timelineLines(contract, scenario) {
  const [{ timeline }] = townclock.simulate(contract, scenario).npcs;
  return timeline.map(({ start, state, locationId, targetLocationId, moving, legs }) => {
    const where = moving ? `>${targetLocationId}` : (locationId ?? (legs ? "road" : "nowhere"));
    return `${clock(start)} ${state} ${where}`;
  });
}

/** The first NPC's segment at a time since the run began. */
export const segmentOf = (contract, scenario, time) =>
  segmentAt(townclock.simulate(contract, scenario).npcs[0].timeline, minutesOf(time));

/** Each issue as its code and pointer. */
export const findings = ({ issues }) => issues.map(({ code, pointer }) => `${code} ${pointer}`);

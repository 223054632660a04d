// Two other ways to play the generated town's rainy day, with no routes. Each calls `moved(npc, minute, place)`.
import { State, StateMachine } from "yuka";
import { RAIN } from "./towns.mjs";

const DAY = 1440;
const minuteOf = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** What both peers keep of a contract that is already open. */
export function prepare({ npcs }) {
  return npcs.map(({ registry, schedule }) =>
    schedule.blocks.map(({ start, end, locationId }) => ({
      start: minuteOf(start),
      end: minuteOf(end),
      place: locationId,
      indoor: ["Home", "TavernSeat"].includes(registry.locations.find((l) => l.locationId === locationId).bindingType),
    })),
  );
}

const covers = ({ start, end }, minute) =>
  start < end ? minute >= start && minute < end : minute >= start || minute < end;
const isRaining = (minute) => minute >= RAIN.start && minute < RAIN.end;

class Scheduled extends State {
  execute(npc) {
    const block = npc.blocks.find((candidate) => covers(candidate, npc.minute));
    if (isRaining(npc.minute) && !block.indoor) npc.machine.changeTo("sheltering");
    else npc.moveTo(block.place);
  }
}

class Sheltering extends State {
  enter(npc) {
    npc.moveTo("shelter");
  }

  execute(npc) {
    const block = npc.blocks.find((candidate) => covers(candidate, npc.minute));
    if (isRaining(npc.minute) && !block.indoor) return;
    npc.machine.changeTo("scheduled");
    npc.moveTo(block.place);
  }
}

class Villager {
  minute = 0;
  place = null;

  constructor(index, blocks, moved) {
    Object.assign(this, { index, blocks, moved, machine: new StateMachine(this) });
    this.machine.add("scheduled", new Scheduled());
    this.machine.add("sheltering", new Sheltering());
    this.machine.changeTo("scheduled");
  }

  moveTo(place) {
    if (place !== this.place) this.moved(this.index, this.minute, place);
    this.place = place;
  }
}

export function yukaDay(npcs, moved) {
  const villagers = npcs.map((blocks, index) => new Villager(index, blocks, moved));
  for (let minute = 0; minute < DAY; minute++) {
    for (const villager of villagers) {
      villager.minute = minute;
      villager.machine.update();
    }
  }
}

function nextWeatherChange(minute) {
  if (minute < RAIN.start) return RAIN.start;
  return minute < RAIN.end ? RAIN.end : DAY;
}

/** Knows only this town's shape: blocks in order, the last running past midnight, and one shower. */
export function eventLoopDay(npcs, moved) {
  npcs.forEach((blocks, npc) => {
    let [at, place] = [blocks.length - 1, null];
    for (let minute = 0; minute < DAY; ) {
      const block = blocks[at];
      const wanted = isRaining(minute) && !block.indoor ? "shelter" : block.place;
      if (wanted !== place) moved(npc, minute, wanted);
      place = wanted;
      const blockEnd = block.end > minute ? block.end : DAY;
      minute = Math.min(blockEnd, nextWeatherChange(minute));
      if (minute === blockEnd) at = (at + 1) % blocks.length;
    }
  });
}

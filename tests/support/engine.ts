import { load } from "../../dist/index.js";

export const townclock = await load();

export const codes = (result) => result.issues.map(({ code }) => code);

export const segmentAt = (timeline, minute) => timeline.find(({ start, end }) => start <= minute && minute < end);

/** The legs that are still ahead, the first with what is left of it. One that is only just to begin is whole. */
export function legsLeft({ legs, moving, start }, minute) {
  let walked = moving ? minute - start : 0;
  return (legs ?? []).flatMap((leg) => {
    const travelled = leg.travelled + Math.min(walked, leg.minutes - leg.travelled);
    walked -= travelled - leg.travelled;
    return travelled < leg.minutes || leg.minutes === 0 ? { ...leg, travelled } : [];
  });
}

export const minutesIn = ({ start, end }) => Array.from({ length: end - start }, (_, index) => start + index);

export const minutesLeftOn = (legs) => legs.reduce((sum, leg) => sum + leg.minutes - leg.travelled, 0);

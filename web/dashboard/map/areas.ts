/** The places of each area, in order of first mention. Those with none are under "". */
export function byArea<Place extends { area: string | null }>(places: readonly Place[]): Map<string, Place[]> {
  const groups = new Map<string, Place[]>();
  for (const place of places) {
    const group = groups.get(place.area ?? "") ?? [];
    group.push(place);
    groups.set(place.area ?? "", group);
  }
  return groups;
}

/** Groups places by area, in order of first mention. Places with no area are under "". */
export function byArea<Place extends { area: string | null }>(places: readonly Place[]): Map<string, Place[]> {
  const groups = new Map<string, Place[]>();
  for (const place of places) {
    const group = groups.get(place.area ?? "") ?? [];
    group.push(place);
    groups.set(place.area ?? "", group);
  }
  return groups;
}

import assert from "node:assert/strict";
import createGraph from "ngraph.graph";
import { aStar, nba } from "ngraph.path";
import { heading, race, row } from "./measure.mjs";
import { seededRandom, streets } from "./towns.mjs";

const NODES = 2000;
const PAIRS = 500;
const QUICKEST_STREET = 2;

export function paths(townclock) {
  heading(`Quickest paths on ${NODES} nodes, each pair asked for once: times as fast`);
  const random = seededRandom(7);
  const { waypoints, routes } = streets(NODES, random);
  const { town } = townclock.open({ npcs: [], waypoints, routes });
  const graph = createGraph();
  for (const { waypointId, position } of waypoints) graph.addNode(waypointId, position);
  for (const { from, to, minutes } of routes) graph.addLink(from, to, minutes);
  const options = {
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => QUICKEST_STREET * (Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1])),
  };
  const finders = { "ngraph.path's A*": aStar(graph, options), "ngraph.path's NBA*": nba(graph, options) };
  const freshPairs = () => Array.from({ length: PAIRS }, () => [0, 1].map(() => waypoints[random(NODES)].waypointId));

  for (const [from, to] of freshPairs()) {
    const nodes = finders["ngraph.path's A*"].find(from, to).map(({ id }) => id);
    const legs = nodes.slice(1).map((id, at) => (graph.getLink(id, nodes[at]) ?? graph.getLink(nodes[at], id)).data);
    assert.equal(
      town.path(from, to).minutes,
      legs.reduce((sum, minutes) => sum + minutes, 0),
    );
  }

  let pairs;
  const [, ours, ...theirs] = race(
    [
      () => {
        pairs = freshPairs();
      },
      () => pairs.map(([from, to]) => town.path(from, to)),
      ...Object.values(finders).map((finder) => () => pairs.map(([from, to]) => finder.find(from, to))),
    ],
    { rounds: 11, warmUp: 3 },
  );
  const rate = (time) => Math.round((PAIRS / time) * 1000);
  Object.keys(finders).forEach((name, index) => {
    row(`as ${name}`, theirs[index] / ours, `${rate(ours)} a second against ${rate(theirs[index])}`, { atLeast: 3 });
  });
  town.release();
}

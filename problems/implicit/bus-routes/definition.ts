import { indices, sum } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Edge } from '../../../judge/problem/scene.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';

export type Args = [routes: number[][], source: number, target: number];

export const MAX_ROUTES = 500;
export const MAX_STOPS = 100_000;
export const LAST_STOP = 999_999;

/** A state is the index of the bus that you are on, or this before you board any. */
const WAITING = -1;

/** The picture has the source first, and then the buses. */
const nodeOf = (bus: number): number => bus - WAITING;

/** Gives the buses that can be boarded next, each with a stop at which to do so. */
function changesIn(routes: number[][], source: number): (bus: number) => Map<number, number> {
  const busesAt = new Map<number, number[]>();
  routes.forEach((route, bus) => {
    for (const stop of route) {
      const buses = busesAt.get(stop);
      if (buses) buses.push(bus);
      else busesAt.set(stop, [bus]);
    }
  });
  return (bus) => {
    const changes = new Map<number, number>();
    for (const stop of bus === WAITING ? [source] : routes[bus]) {
      for (const other of busesAt.get(stop) ?? []) {
        if (other !== bus && !changes.has(other)) changes.set(other, stop);
      }
    }
    return changes;
  };
}

const arrives = (bus: number, ...[routes, source, target]: Args): boolean =>
  bus === WAITING ? source === target : routes[bus].includes(target);

export default {
  calling: functionCall(
    'numBusesToDestination',
    {
      routes: list(list(int(0, LAST_STOP), [1, MAX_STOPS], { distinct: true }), [1, MAX_ROUTES]),
      source: int(0, LAST_STOP),
      target: int(0, LAST_STOP),
    },
    int32(),
  ),
  // A learner's search with string keys and shift() costs 6.9e9 on 100,000 stops.
  gasLimit: 2.8e10,
  rules: [
    {
      text: 'The lengths of the routes add up to at most 100,000.',
      holds: (routes) => sum(routes.map((route) => route.length)) <= MAX_STOPS,
    },
  ],
  // A stop must be renamed everywhere at once, or the routes that meet there come apart.
  *smaller(routes, source, target) {
    const stops = [...new Set([source, target, ...routes.flat()])].sort((a, b) => a - b);
    const ranks = new Map(stops.map((stop, rank) => [stop, rank]));
    const rename = (stop: number): number => ranks.get(stop)!;
    if (stops.at(-1)! >= stops.length) {
      yield [routes.map((route) => route.map(rename)), rename(source), rename(target)];
    }
  },
  picture(routes, source, target) {
    const changes = changesIn(routes, source);
    const states = [WAITING, ...indices(routes.length)];
    return {
      kind: 'graph',
      size: states.length,
      names: states.map((bus) => (bus === WAITING ? 'S' : String(bus))),
      edges: states.flatMap((bus) =>
        [...changes(bus)]
          .filter(([other]) => other > bus)
          .map(([other, stop]): Edge => [nodeOf(bus), nodeOf(other), { label: String(stop) }]),
      ),
      ringed: states.filter((bus) => arrives(bus, routes, source, target)).map(nodeOf),
    };
  },
  meanings: { ringed: 'calls at the target' },
  search: {
    space(routes, source, target) {
      const changes = changesIn(routes, source);
      return {
        starts: [WAITING],
        next: (bus) => changes(bus).keys(),
        isGoal: (bus) => arrives(bus, routes, source, target),
        key: (bus) => bus,
      };
    },
    conclude({ goal }, routes, source, target) {
      const unserved = [source, target].find(
        (stop) => !routes.some((route) => route.includes(stop)),
      );
      return goal || unserved === undefined
        ? undefined
        : `No path exists: no bus calls at stop ${unserved}.`;
    },
    unit: 'bus/buses',
    label: (bus, _routes, source) => (bus === WAITING ? `stop ${source}` : `bus ${bus}`),
    move(from, to, routes) {
      if (from === WAITING) return `board bus ${to}`;
      const onward = new Set(routes[to]);
      return `change to bus ${to} at stop ${routes[from].find((stop) => onward.has(stop))}`;
    },
    place: nodeOf,
  },
} satisfies Definition<Args, number>;

/** The cost of a unit of work at each size, if a program does some power of n of them. */
import type { Point } from './complexity.ts';

export const LEAST_POINTS = 4;

/** What bears on the reading of costs, besides the costs. */
export interface Context {
  /** The largest size that the limits allow. */
  most: number;
  /** What each doubling adds to the text of a unit of input and output, as a share: numbers gain digits. */
  textDrift?: number;
  /** The engine makes integers over this at a cost, so a unit of work costs more for a few doublings past it. */
  freeIntegers?: number;
  /** A faint logarithm is to be expected, as when the program was seen to spend gas on a sort or a heap. */
  isOrdering?: boolean;
}

export interface Unit {
  n: number;
  /** As a share of that at the largest size. */
  cost: number;
  /** How much of it a term of the next lower power would be. */
  fading: number;
}

/** The first point pays every fixed cost and next to nothing else, so it is taken from the others. */
export function unitsOf([first, ...rest]: Point[], power: number): Unit[] {
  const workOf = (n: number, degree: number) => (degree > 0 ? n ** degree - first.n ** degree : 1);
  const costOf = ({ n, gas }: Point) => (gas - first.gas) / workOf(n, power);
  return rest.map((point) => ({
    n: point.n,
    cost: costOf(point) / costOf(rest.at(-1)!),
    fading: workOf(point.n, power - 1) / workOf(point.n, power),
  }));
}

export const differences = (values: number[]): number[] =>
  values.slice(1).map((value, at) => value - values[at]);

/** What each doubling adds to the cost of a unit. */
export const stepsOf = (units: Unit[]): number[] => differences(units.map(({ cost }) => cost));

/** A hash table that grows fourfold is costly at every other size. Neighbours are then averaged. */
export function evened(units: Unit[]): Unit[] {
  const steps = stepsOf(units).slice(-4);
  const alternates = steps.length === 4 && steps.slice(1).every((step, at) => step * steps[at] < 0);
  if (!alternates) return units;
  const pairs = units.slice(1).map((unit, at) => ({ ...unit, cost: unit.cost + units[at].cost }));
  return pairs.map((unit) => ({ ...unit, cost: unit.cost / pairs.at(-1)!.cost }));
}

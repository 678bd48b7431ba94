/** Names the growth of costs that were measured at sizes that double. */
import mean from 'lodash/mean.js';
import { type Order, ORDERS, rankOf } from '../../problem/scaling.ts';
import type { Point, Range } from './complexity.ts';
import { endOfLevelRun, hasLogarithm } from './logarithm.ts';
import {
  type Context,
  differences,
  evened,
  LEAST_POINTS,
  stepsOf,
  type Unit,
  unitsOf,
} from './units.ts';

/** A unit of work that gets cheaper by this much at each doubling belongs to a lower class. */
const FALLING = -0.08;

/** Of the gas at the largest valid size, the share at which a term of the next power is a doubt, and is the class. */
const SHARE = { doubt: 0.15, decisive: 0.4 };

/** An engine's own costs, such as collecting garbage, set in at some size and may come to this share of the gas. */
const ONSET = 0.25;

/** Gas that varies by less than this share over the last sizes is constant. */
const CONSTANT = 0.04;

/** A degree that swings both ways by this much is averaged over more sizes. */
const ERRATIC = 0.3;

/** A rise in the degree that is worth another run. */
const QUICKENING = 0.01;

/** No polynomial that anyone writes has a higher degree. */
const HIGHEST_DEGREE = 5.4;

/** The classes come in threes: a power of n, that times log n, and that times √n. */
const [PLAIN, LOG, ROOT, NEXT] = [0, 1, 2, 3];

/** The least and the most that multiply a power of n, as steps through the classes. */
type Factors = [least: number, most: number];

/** Whether each of the last three is between `least` and `most` times the one before. */
function growsBy(values: number[], least: number, most = Infinity): boolean {
  const [a, b, c] = values.slice(-3);
  return a > 0 && [b / a, c / b].every((ratio) => ratio > least && ratio < most);
}

/** The share of the last cost that a term of the next power takes. Its steps double, or beside a logarithm their differences do. */
function nextPowerIn(steps: number[]): number {
  const bends = differences(steps);
  if (growsBy(steps, 1.7, 2.6)) return Math.min(1, 2 * steps.at(-1)!);
  return growsBy(bends, 1.7, 2.6) ? Math.min(1, 4 * bends.at(-1)!) : 0;
}

/** For a cost that shows no steeper term. */
function gentleFactors(power: number, units: Unit[], context: Context): Factors {
  const [before, last] = stepsOf(units).slice(-2);
  if (power > 0 && Math.max(before, last) < FALLING && 2 * last - before < FALLING)
    return [ROOT - NEXT, PLAIN];
  const level = power > 0 && !context.isOrdering ? endOfLevelRun(units) : undefined;
  const isLevelling = last < Math.max(CONSTANT, 0.6 * before);
  if (level) return [PLAIN, 1 - level.cost < ONSET || isLevelling ? PLAIN : NEXT];
  const isLog = hasLogarithm(power, units, context);
  return [isLog ? LOG : PLAIN, isLog === false ? PLAIN : LOG];
}

function factorsOf(power: number, units: Unit[], context: Context): Factors {
  const steps = stepsOf(units);
  const step = steps.at(-1)!;
  if (step > 0.19 && growsBy(steps, 1.15, 1.6)) return [ROOT, ROOT];

  // Two steps can show only a term that is large, and doubles exactly.
  if (steps.length < 3 && step > 0.1 && step > 1.7 * steps[0])
    return [step > 0.15 && step < 2.3 * steps[0] ? NEXT : PLAIN, NEXT];

  const part = nextPowerIn(steps);
  if (part > 0.004) {
    const top = units.at(-1)!.n;
    const grown = part * Math.max(1, context.most / top);
    const share = grown / (grown + 1 - part);
    if (share >= SHARE.decisive && part >= SHARE.doubt) return [NEXT, NEXT];
    if (part >= SHARE.decisive) return [PLAIN, NEXT];
    const rest = units.map((unit) => ({ ...unit, cost: unit.cost - (part * unit.n) / top }));
    const below = gentleFactors(power, rest, context);
    return share < SHARE.doubt ? below : [below[0], NEXT];
  }
  const [earlier, bend] = differences(steps).slice(-2);
  if (step > 0.35 && growsBy(steps, 1.6)) return [NEXT, NEXT];
  // A logarithm alone, less what the first few doublings save.
  const logsMost = 1.2 / Math.max(2, Math.log2(units.at(-1)!.n) - 4);
  const isBending = step > 0.08 && growsBy(steps, 1.15) && bend > earlier;
  if (isBending || (power > 0 && mean(steps.slice(-2)) > logsMost))
    return [endOfLevelRun(units) || !growsBy(steps, 0.5) ? PLAIN : LOG, NEXT];
  return gentleFactors(power, units, context);
}

/** The degree of the polynomial that would grow as much as each doubling did, fixed costs aside. */
const degreesOf = ([first, ...rest]: Point[]): number[] =>
  differences(rest.map(({ gas }) => Math.log2(gas - first.gas)));

function degreeOf(points: Point[]): number {
  const [before, last] = differences(points.map(({ gas }) => gas)).slice(-2);
  // The smallest sizes are too near the first for it to stand for the fixed costs alone.
  if (points.length === LEAST_POINTS && before > 0 && last > 0) return Math.log2(last / before);
  const degrees = degreesOf(points).slice(-4);
  const changes = differences(degrees);
  const isSettling = changes.every((change) => change < 0);
  const isErratic =
    changes.some((change) => change < -ERRATIC) && changes.some((change) => change > ERRATIC);
  return mean(degrees.slice(isErratic ? 0 : isSettling ? -1 : -2));
}

/** `cutOff` is a further run, which says only what it costs at the least. */
export function isExponential(points: Point[], cutOff?: Point): boolean {
  const all = cutOff ? [...points, cutOff] : points;
  const [last, before] = differences(all.map(({ gas }) => Math.log2(gas))).reverse();
  if (before === undefined) return !!cutOff && last > HIGHEST_DEGREE;
  // One leap from a level is only the end of a short cut.
  return last > HIGHEST_DEGREE ? before > 1.5 : !!cutOff && before > HIGHEST_DEGREE;
}

/** Nothing where there are too few points, or no class fits them. */
export function fit(all: Point[], context: Context): Range | undefined {
  if (all.length < LEAST_POINTS) return undefined;
  const recent = all.slice(-LEAST_POINTS - 1).map(({ gas }) => gas);
  const rises = differences(recent).every((rise) => rise > 0);
  const spread = Math.max(...recent) / Math.min(...recent);
  if (!rises && spread < 1.5) return ['1', spread < 1 + CONSTANT ? '1' : 'log n'];

  // A small input may cost more than a larger one, by the luck of its values.
  const points = all.slice(
    all.findIndex(({ gas }, at) => all.slice(at + 1).every((later) => later.gas > gas)),
  );
  if (points.length < LEAST_POINTS) return undefined;
  const power = Math.max(0, Math.floor(degreeOf(points) + 0.2));
  const ranks = factorsOf(power, evened(unitsOf(points, power)), context).map(
    (factor) => NEXT * power + factor,
  );
  return ranks[1] < rankOf('exponential') ? [ORDERS[ranks[0]], ORDERS[ranks[1]]] : undefined;
}

/** The last doubling raised the gas by a larger factor than the one before, so a steeper term may be on its way. */
export function isQuickening(points: Point[]): boolean {
  const [before, last] = degreesOf(points).slice(-2);
  return last > before + QUICKENING && last - Math.floor(last) > 2 * QUICKENING;
}

export const isDecided = ([least, most]: Range): boolean => least === most;

/** The power of n in a class. */
export const powerIn = (order: Order): number => Math.floor(rankOf(order) / NEXT);

const faster = (a: Order, b: Order): Order => (rankOf(a) > rankOf(b) ? a : b);

/** The growth of the worst of several families. */
export const steepest = (ranges: Range[]): Range =>
  ranges.reduce((a, b) => [faster(a[0], b[0]), faster(a[1], b[1])]);

export const showRange = (range: Range): string =>
  isDecided(range) ? range[0] : `between ${range[0]} and ${range[1]}`;

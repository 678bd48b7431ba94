/** Names the growth of costs that were measured at sizes that double. */
import { sum } from '../../base/sequences.ts';
import { type Order, ORDERS, rankOf } from '../../problem/scaling.ts';
import type { Point, Range } from './complexity.ts';
import { pooled, slopeOf } from './slope.ts';

export const LEAST_POINTS = 4;

/** Only so many of the largest sizes are fitted. */
const WINDOW = 6;

/** The share of the gas that a logarithmic factor would explain: too little to be one, and enough. */
const LOG_SHARE = { none: 0.18, enough: 0.26 };

/** How much of the text's drift is added to each of those. */
const DIGITS = { none: 0.2, enough: 0.4 };

const JUMP = 0.07;

/** A unit of work that gets cheaper by this much at each doubling belongs to a lower class. */
const FALLING = -0.08;

/** Of the gas at the largest valid size, the share at which a faster-growing term is a doubt, and is the class. */
const SHARE = { doubt: 0.15, decisive: 0.4 };

/** A rise in the degree that is worth another run. */
const QUICKENING = 0.01;

/** No polynomial that anyone writes has a higher degree. */
const EXPONENTIAL_DEGREE = 5.4;

/** The classes come in threes: a power of n, that times log n, and that times √n. */
const [PLAIN, LOG, ROOT, NEXT] = [0, 1, 2, 3];

const orderAt = (power: number, extra: number): Order =>
  ORDERS[Math.max(0, Math.min(NEXT * power + extra, ORDERS.length - 1))];

const stepsOf = (values: number[]): number[] =>
  values.slice(1).map((value, at) => value - values[at]);

const mean = (values: number[]): number => sum(values) / values.length;

/** Whether each of the last three is between `least` and `most` times the one before. */
function growsBy(values: number[], least: number, most: number): boolean {
  const [a, b, c] = values.slice(-3);
  return a > 0 && [b / a, c / b].every((ratio) => ratio > least && ratio < most);
}

export interface Context {
  /** The largest size that the limits allow. */
  most: number;
  /** What each doubling adds to the text of a unit of input and output, as a share: numbers gain digits. */
  textDrift?: number;
  /** The engine makes integers over this at a cost, so a unit of work costs more for a few doublings past it. */
  freeIntegers?: number;
}

/** The cost of a unit of work at one size, as a share of that at the largest. */
interface Unit {
  n: number;
  cost: number;
  /** How much of it a term of the next lower power would be. */
  fading: number;
}

const costsOf = (units: Unit[]): number[] => units.map(({ cost }) => cost);

/** `units` are those of n to the `power`. */
function fitAbove(power: number, units: Unit[], context: Context): Range {
  const between = (least: number, most = least): Range => [
    orderAt(power, least),
    orderAt(power, most),
  ];
  const top = units.at(-1)!.n;
  const steps = stepsOf(costsOf(units));
  const bends = stepsOf(steps);
  const step = steps.at(-1)!;

  // A term of the next power doubles its steps. Beside a logarithm, it shows only in their differences.
  const doubles = (values: number[]) => growsBy(values, 1.7, 2.6);
  const part = Math.min(1, doubles(steps) ? 2 * step : doubles(bends) ? 4 * bends.at(-1)! : 0);
  if (part > 0.004) {
    const grown = part * Math.max(1, context.most / top);
    const share = grown / (grown + 1 - part);
    if (share >= SHARE.decisive && part >= SHARE.doubt) return between(NEXT);
    const rest = units.map((unit) => ({ ...unit, cost: unit.cost - (part * unit.n) / top }));
    const below = part < SHARE.decisive ? fitGently(power, rest, context) : between(PLAIN);
    return share < SHARE.doubt ? below : [below[0], orderAt(power, NEXT)];
  }
  if (step > 0.08 && growsBy(steps, 1.15, Infinity)) {
    if (step > 0.2 && growsBy(steps, 1.28, 1.55)) return between(ROOT);
    return step > 0.35 && growsBy(steps, 1.6, Infinity) ? between(NEXT) : between(LOG, NEXT);
  }
  if (power > 0 && mean(steps.slice(-2)) > 0.2) return between(LOG, step > 0.3 ? NEXT : ROOT);
  return fitGently(power, units, context);
}

/** The runs of sizes on either side of the rise that costly integers cause. */
function steadyParts(units: Unit[], { freeIntegers = Infinity }: Context): Unit[][] {
  const below = units.filter(({ n }) => n <= freeIntegers);
  const above = units.filter(({ n }) => n > 2 * freeIntegers);
  const parts = [below, above].filter(({ length }) => length >= LEAST_POINTS);
  if (parts.length === 0) parts.push(below.length > 2 ? below : units);
  return parts.map((part) => part.slice(-WINDOW));
}

/** Whether the cost of a unit rises by steps that never fade, as a logarithm's do. Nothing if that is in doubt. */
function trendOf(power: number, units: Unit[], context: Context): 'level' | 'rising' | undefined {
  const parts = power > 0 ? steadyParts(units, context) : [units.slice(-WINDOW)];
  // Chance matters less to a larger input.
  const weightOf = ({ n }: Unit) => n ** (Math.min(2, power) / 2);
  const slopeWith = (others: (part: Unit[]) => number[][]) =>
    pooled(parts.map((part) => slopeOf(costsOf(part), part.map(weightOf), others(part))));
  const straight = slopeWith(() => []);
  const lasting = power > 0 ? slopeWith((part) => [part.map(({ fading }) => fading)]) : straight;
  const [upper, lower] = [lasting.slope + lasting.error, lasting.slope - 2 * lasting.error];

  const largest = parts.at(-1)!;
  const doublings = Math.max(1, power) * Math.log2(largest.at(-1)!.n);
  const digits = context.textDrift ?? 0;
  const none = LOG_SHARE.none / doublings + DIGITS.none * digits;
  const enough = LOG_SHARE.enough / doublings + DIGITS.enough * digits;
  if (upper < none || (straight.slope + straight.error < none && lower < none / 2)) return 'level';
  const steps = stepsOf(costsOf(largest)).slice(-3);
  const isSteady = power === 0 || (steps.length === 3 && Math.min(...steps) > enough / 4);
  return isSteady && Math.min(lower, straight.slope) > enough ? 'rising' : undefined;
}

/** Tells a power from that power times a logarithm. */
function fitGently(power: number, units: Unit[], context: Context): Range {
  const [plain, log] = [orderAt(power, PLAIN), orderAt(power, LOG)];
  const [before, last] = stepsOf(costsOf(units)).slice(-2);
  if (power > 0 && last < FALLING && 2 * last - before < FALLING)
    return [orderAt(power - 1, ROOT), plain];

  const trend = trendOf(power, units, context);
  // A collection of garbage first happens at some size, and the cost then jumps once.
  const hasJumped =
    last < JUMP && units.length >= LEAST_POINTS && trendOf(power, units.slice(0, -1), context) === 'level';
  if (trend === 'level' || (hasJumped && before < last / 4)) return [plain, plain];
  return trend === 'rising' ? [log, log] : [plain, log];
}

/** The degree of the polynomial that would grow as much as each doubling did, fixed costs aside. */
function degreesOf([first, ...rest]: Point[]): number[] {
  return stepsOf(rest.map(({ gas }) => Math.log2(Math.max(1, gas - first.gas))));
}

/** The last of the points may be a run that was cut off, and so says only what it costs at the least. */
export function isExponential(points: Point[]): boolean {
  const degrees = stepsOf(points.map(({ gas }) => Math.log2(gas)));
  return degrees.at(-1)! > EXPONENTIAL_DEGREE;
}

/** Nothing for too few points. */
export function fit(points: Point[], context: Context): Range | undefined {
  if (points.length < LEAST_POINTS) return undefined;
  const [first, last] = [points[0], points.at(-1)!];
  const recent = points.slice(1).slice(-WINDOW);
  if (last.gas < 1.5 * first.gas || recent.some(({ gas }) => gas <= first.gas)) {
    const rises = stepsOf(recent.map(({ gas }) => gas));
    if (rises.some((rise) => rise <= 0)) {
      const { slope, error } = slopeOf(
        recent.map(({ gas }) => gas / last.gas),
        recent.map(() => 1),
      );
      if (slope + error < LOG_SHARE.none / Math.log2(last.n)) return ['1', '1'];
      if (last.gas < 1.5 * first.gas) return ['1', 'log n'];
    }
  }
  const power = Math.max(0, Math.floor(mean(degreesOf(points).slice(-2)) + 0.2));
  // The smallest size pays every fixed cost, and next to nothing else.
  const workOf = (n: number, degree: number) => (degree > 0 ? n ** degree - first.n ** degree : 1);
  const costOf = ({ n, gas }: Point) => (gas - first.gas) / workOf(n, power);
  const units = points.slice(1).map((point) => ({
    n: point.n,
    cost: costOf(point) / costOf(last),
    fading: workOf(point.n, power - 1) / workOf(point.n, power),
  }));
  return fitAbove(power, units, context);
}

/** The last doubling raised the gas by a larger factor than the one before, so a steeper term may be on its way. */
export function isQuickening(points: Point[]): boolean {
  const [before, last] = degreesOf(points).slice(-2);
  return last > before + QUICKENING && last - Math.floor(last) > 2 * QUICKENING;
}

export const isDecided = ([least, most]: Range): boolean => least === most;

const faster = (a: Order, b: Order): Order => (rankOf(a) > rankOf(b) ? a : b);

/** The growth of the worst of several families. */
export const steepest = (ranges: Range[]): Range =>
  ranges.reduce((a, b) => [faster(a[0], b[0]), faster(a[1], b[1])]);

export const showRange = (range: Range): string =>
  isDecided(range) ? range[0] : `between ${range[0]} and ${range[1]}`;

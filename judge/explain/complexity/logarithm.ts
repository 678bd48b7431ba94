/** Tells a power of n from that power times a logarithm, which raises the cost of a unit by equal steps at every size. */
import { pooled, type Slope, slopeOf } from './slope.ts';
import { type Context, LEAST_POINTS, stepsOf, type Unit } from './units.ts';

/** Only so many of the largest sizes are fitted. */
const WINDOW = 6;

/** The share of the gas that a logarithm would explain: too little to be one, and enough. */
const SHARE = { none: 0.18, enough: 0.26 };
const SHARE_IF_ORDERING = { none: 0.05, enough: 0.07 };

/** How much of the text's drift is added to each of those. */
const DIGITS = { none: 0.2, enough: 0.4 };

/** How many times the least of the last three steps the greatest may be. */
const UNEVEN = { usual: 2.2, ordering: 5 };

/** Three sizes say little, so their steps must be this many times larger to count. */
const FEW_SIZES_FACTOR = 3;

/** The runs of sizes on either side of the rise that costly integers cause. */
function steadyParts(units: Unit[], { freeIntegers = Infinity }: Context): Unit[][] {
  const below = units.filter(({ n }) => n <= freeIntegers);
  const above = units.filter(({ n }) => n > 2 * freeIntegers);
  const parts = [below, above].filter(({ length }) => length >= LEAST_POINTS);
  return parts.length > 0 ? parts : [below.length > 2 ? below : units];
}

function slopeIn(part: Unit[], power: number, fades: boolean): Slope {
  const units = part.slice(-WINDOW);
  return slopeOf(
    units.map(({ cost }) => cost),
    // Chance matters less to a larger input.
    units.map(({ n }) => n ** (Math.min(2, power) / 2)),
    fades ? [units.map(({ fading }) => fading)] : [],
  );
}

/** The last unit of the latest run of four that cost the same, but for a term that fades. */
export function endOfLevelRun(units: Unit[]): Unit | undefined {
  const steps = stepsOf(units);
  const lasting = steps.slice(1).map((step, at) => 2 * step - steps[at]);
  const isLevelAt = (at: number) =>
    Math.abs(steps[at + 2]) < 0.02 &&
    lasting.slice(at, at + 2).every((step) => Math.abs(step) < 0.005);
  const at = lasting.slice(1).findLastIndex((_, at) => isLevelAt(at));
  return at < 0 ? undefined : units[at + 3];
}

/** Nothing if the runs leave it in doubt. */
export function hasLogarithm(power: number, units: Unit[], context: Context): boolean | undefined {
  const parts = power > 0 ? steadyParts(units, context) : [units];
  const straight = pooled(parts.map((part) => slopeIn(part, power, false)));
  const lasting = pooled(parts.map((part) => slopeIn(part, power, power > 0)));
  const [upper, lower] = [lasting.slope + lasting.error, lasting.slope - 2 * lasting.error];

  const largest = parts.at(-1)!;
  const doublings = Math.max(1, power) * Math.log2(largest.at(-1)!.n);
  const barsOf = (share: typeof SHARE) =>
    (['none', 'enough'] as const).map(
      (bar) => share[bar] / doublings + DIGITS[bar] * (context.textDrift ?? 0),
    );
  const [none, enough] = barsOf(context.isOrdering ? SHARE_IF_ORDERING : SHARE);
  const steps = stepsOf(largest).slice(-3);
  if (power > 0 && steps.length < 3)
    return Math.max(...steps) < FEW_SIZES_FACTOR * none ? false : undefined;

  const isSteady =
    power === 0 ||
    Math.min(...steps) > Math.max(...steps) / UNEVEN[context.isOrdering ? 'ordering' : 'usual'];
  // A cost that falls towards a level, with no sign of turning.
  const isSettling = Math.max(...steps) < 0 && 2 * steps[2] - steps[1] < none;
  // Reading may cost so much that a search tree's logarithm is faint. It is still too regular for chance.
  const isFaint = power > 0 && isSteady && lower > barsOf(SHARE_IF_ORDERING)[1];
  if (isFaint && lower <= enough && !context.isOrdering) return undefined;
  if (upper < none || isSettling || (straight.slope + straight.error < none && lower < none / 2))
    return false;
  const isRising = Math.min(lower, straight.slope) > enough;
  const isPlainlyRising = context.isOrdering && straight.slope - 2 * straight.error > 2 * enough;
  return (isSteady && (isRising || isPlainlyRising)) || undefined;
}

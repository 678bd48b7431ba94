/** Least squares, for the few points of a ladder. */
import { sum } from '../../base/sequences.ts';

export interface Slope {
  slope: number;
  /** The standard error. */
  error: number;
}

const dot = (a: number[], b: number[]): number => sum(a.map((value, at) => value * b[at]));

/** What is left of `values` once their best multiple of `term` is taken away. */
function without(term: number[], values: number[]): number[] {
  const times = dot(values, term) / dot(term, term);
  return values.map((value, at) => value - times * term[at]);
}

/** What `values` gain from each to the next, once a constant and the `others` have explained all that they can. */
export function slopeOf(values: number[], weights: number[], others: number[][] = []): Slope {
  let columns = [values.map(() => 1), ...others, values.map((_, at) => at), values].map((column) =>
    column.map((value, at) => value * weights[at]),
  );
  while (columns.length > 2) {
    const [term, ...rest] = columns;
    columns = rest.map((column) => without(term, column));
  }
  const [x, y] = columns;
  const left = without(x, y);
  const freedom = Math.max(1, values.length - others.length - 2);
  return { slope: dot(x, y) / dot(x, x), error: Math.sqrt(dot(left, left) / freedom / dot(x, x)) };
}

/** A fit of so few points may look better than it is. */
const LEAST_ERROR = 0.001;

/** Several estimates of one slope, each weighed by its precision. */
export function pooled(slopes: Slope[]): Slope {
  const weights = slopes.map(({ error }) => Math.max(error, LEAST_ERROR) ** -2);
  const values = slopes.map(({ slope }) => slope);
  return { slope: dot(values, weights) / sum(weights), error: sum(weights) ** -0.5 };
}

/** What a problem's `complexity.ts` holds. See docs/adding-a-problem.md. */
import type { Json } from '../base/json.ts';
import type { Random } from '../base/random.ts';
import type { Problem } from './problem.ts';

/** The classes of growth that measurement tells apart, slowest first. */
export const ORDERS = [
  '1',
  'log n',
  '√n',
  'n',
  'n log n',
  'n√n',
  'n²',
  'n² log n',
  'n²√n',
  'n³',
  'n³ log n',
  'n³√n',
  'n⁴',
  'n⁴ log n',
  'n⁴√n',
  'n⁵',
  'exponential',
] as const;

export type Order = (typeof ORDERS)[number];

export const rankOf = (order: Order): number => ORDERS.indexOf(order);

/** A class, and perhaps the same in the problem's own terms, such as `amount × coins`. */
export type Bound = Order | [order: Order, terms: string];

export const orderOf = (bound: Bound): Order => (typeof bound === 'string' ? bound : bound[0]);

export interface Bounds {
  time: Bound;
  /** Beyond the input. The call stack and the answer count. */
  space: Bound;
}

export interface SolutionBounds extends Bounds {
  /** One sentence towards this approach, with no code. The fastest solution needs one. Markdown. */
  hint?: string;
  /** By language, where a twin differs. */
  in?: Record<string, Partial<Bounds>>;
}

export interface Growing<Args extends Json[] = Json[]> {
  kind: 'growing';
  /** Completes "n is …". Markdown. */
  n: string;
  /** The least n that the families can make, if that is over 4. */
  least?: number;
  /** The largest n at which every family's input is valid. */
  most: number;
  /** Where `most` is too small to tell classes apart, sizes go on past the limits, up to this. */
  reach?: number;
  /** Worst cases, named for what they are. The one on which a program's gas grows fastest decides. */
  families: Record<string, (n: number, random: Random) => Args>;
  /** By the id of the shown solution. */
  solutions: Record<string, SolutionBounds>;
  /** A known approach that is faster than any shown. `name` is such as "Manacher’s algorithm". */
  unshown?: { name: string; time: Bound; hint: string };
}

/** For a problem whose inputs cannot grow enough to tell anything. Its labels are not measured. */
export interface Bounded {
  kind: 'bounded';
  /** A sentence that says why. Markdown. */
  why: string;
  /** Each is what stands within O(…). */
  solutions: Record<string, { time: string; space: string }>;
}

export type Scaling<Args extends Json[] = Json[]> = Growing<Args> | Bounded;

/** A shown solution's costs as they are printed, such as `O(n log n)`. */
export interface Label {
  time: string;
  space: string;
}

export const boundsIn = (bounds: SolutionBounds, language: string): Bounds => ({
  time: bounds.time,
  space: bounds.space,
  ...bounds.in?.[language],
});

function showBound(bound: string | Bound): string {
  if (bound === 'exponential') return bound;
  return `O(${typeof bound === 'string' ? bound : bound[1]})`;
}

function labelOf(scaling: Scaling, id: string, language: string): Label | undefined {
  if (!Object.hasOwn(scaling.solutions, id)) return undefined;
  const { time, space } =
    scaling.kind === 'bounded' ? scaling.solutions[id] : boundsIn(scaling.solutions[id], language);
  return { time: showBound(time), space: showBound(space) };
}

/** This is kept apart from `nativeProblem`, so that no change here stales the proof of any cases. */
export function withScaling(problem: Problem, scaling?: Scaling): Problem {
  if (!scaling) return problem;
  const solutions = problem.spec.solutions.map((solution) => {
    const labels = Object.keys(solution.sources).map((language) => [
      language,
      labelOf(scaling, solution.id, language),
    ]);
    return { ...solution, labels: Object.fromEntries(labels) };
  });
  const sizeMeaning = scaling.kind === 'growing' ? scaling.n : undefined;
  return { ...problem, spec: { ...problem.spec, solutions, sizeMeaning }, scaling };
}

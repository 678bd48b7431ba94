/** Whether a program that is not just like a known mistake is still near enough to be told of it. */
import type { Json } from '../base/json.ts';
import type { CaseResult } from '../judging/verdict.ts';
import { countsOf } from './bugs/fact.ts';

/** One case, on which both the user's program and a known mistake were run. */
export interface Compared {
  args: string;
  /** What the user's program did, if it failed. */
  wrong?: string;
  mistakeFails: boolean;
  /** Both fail, and in the same way. */
  isShared: boolean;
}

export interface Resemblance {
  /** How many failures there were, and how many of them the mistake shares. */
  failed: number;
  shared: number;
  /** The parameter, by its place, in whose order the two agree on all but the odd case. */
  order?: { at: number; way: keyof typeof WAYS };
}

const WAYS = { rising: 1, falling: -1 };

/** Two programs with one mistake may still differ on the odd case that both get wrong. */
export const AGREEMENT = 0.9;

/**
 * Slips share up to half of their failures with mistakes that they have nothing to do with. So less than
 * `alone` counts only with an order in which they agree. The best must `lead` the next by so much.
 */
const OVERLAP = { alone: 0.58, whole: 0.7, withOrder: 0.4, inOrder: 0.98, lead: 0.15 };

/** Wrong answers that tell something: many that are not the commonest, and of several values. */
const VARIETY = { others: 8, values: 4 };

const FEWEST_SHARED = 15;

function commonestOf(answers: string[]): { answer?: string; count: number } {
  const [answer, count = 0] = [...countsOf(answers)].sort((a, b) => b[1] - a[1])[0] ?? [];
  return { answer, count };
}

/** A program that gives one answer to nearly everything does so for any of many reasons. */
export function isNearlyConstant(
  results: CaseResult[],
  behaviour: (result: CaseResult) => string,
): boolean {
  const wrong = results.filter(({ verdict }) => verdict !== 'accepted').map(behaviour);
  const { answer, count } = commonestOf(wrong);
  const others = results.filter(({ expected }) => expected !== answer);
  return count >= AGREEMENT * others.length;
}

/** The shared failures, as a share of the user's and of the mistake's. */
function overlapOf(cases: Compared[]) {
  const shared = cases.filter(({ isShared }) => isShared).map(({ wrong }) => wrong!);
  const failed = cases.filter(({ wrong }) => wrong !== undefined).length;
  const ofUsers = shared.length / (failed || 1);
  const ofMistakes = shared.length / (cases.filter(({ mistakeFails }) => mistakeFails).length || 1);
  return { shared, failed, ofUsers, ofMistakes, least: Math.min(ofUsers, ofMistakes) };
}

const isVaried = (answers: string[]): boolean =>
  new Set(answers).size >= VARIETY.values &&
  answers.length - commonestOf(answers).count >= VARIETY.others;

function isOrdered(value: Json, way: number): boolean {
  if (!Array.isArray(value) || value.length < 2) return false;
  // Intervals go by their starts.
  const keys = value.map((item) => (Array.isArray(item) ? item[0] : item));
  return keys.every(
    (key, at) =>
      typeof key === 'number' && (at === 0 || way * (key - (keys[at - 1] as number)) >= 0),
  );
}

/** A greedy program that does not sort is the same mistake wherever the input is sorted for it. */
function orderOfAgreement(cases: Compared[]): Resemblance['order'] {
  const inputs: Json[][] = cases.map(({ args }) => JSON.parse(args));
  for (const at of inputs[0].keys()) {
    for (const way of ['rising', 'falling'] as const) {
      const { shared, least } = overlapOf(
        cases.filter((_, i) => isOrdered(inputs[i][at], WAYS[way])),
      );
      if (shared.length >= FEWEST_SHARED && least >= OVERLAP.inOrder) return { at, way };
    }
  }
}

function resemblanceOf(cases: Compared[]): Resemblance | undefined {
  const { shared, failed, ofUsers, ofMistakes, least } = overlapOf(cases);
  if (shared.length < FEWEST_SHARED) return undefined;
  const found = { failed, shared: shared.length };
  // It has the whole of the mistake, and something else besides.
  if (ofMistakes === 1 && ofUsers >= OVERLAP.whole) return found;
  if (least >= OVERLAP.alone && isVaried(shared)) return found;
  const order = least >= OVERLAP.withOrder ? orderOfAgreement(cases) : undefined;
  return order && { ...found, order };
}

/** The one mistake that the program is near, unless another is about as near. */
export function nearest<T extends { cases: Compared[] }>(
  mistakes: T[],
): (T & Resemblance) | undefined {
  const [best, next] = mistakes
    .flatMap((one) => {
      const resemblance = resemblanceOf(one.cases);
      return resemblance ? { ...one, ...resemblance, overlap: overlapOf(one.cases).least } : [];
    })
    .sort((a, b) => b.overlap - a.overlap);
  if (!best || (next && best.overlap - next.overlap < OVERLAP.lead)) return undefined;
  return mistakes.some(({ cases }) => overlapOf(cases).least > best.overlap) ? undefined : best;
}

/** What all of a program's wrong answers have in common. */
import type { Json, JsonText } from '../../base/json.ts';
import { actualOf } from '../../judging/verdict.ts';
import { showValueIn } from '../../languages/language.ts';
import { isInteractive } from '../../problem/calling.ts';
import type { Problem } from '../../problem/problem.ts';
import { impossibleOf } from '../../problem/reference.ts';
import { showAnswer } from '../../problem/typed/show-args.ts';
import { countsOf } from './fact.ts';
import type { DebugSession } from './finding.ts';
import type { Survey } from './survey.ts';

type Answers<T> = { given: T; right: T }[];

const FEWEST = 5;
const LONGEST_SHOWN = 30;

/** A number that was returned, or printed alone. */
function numberIn(answer: JsonText, { spec }: Problem): number {
  const text = spec.calling.kind === 'stdio' ? JSON.parse(answer) : answer;
  return /^\s*-?\d+(\.\d+)?\s*$/.test(text) ? Number(text) : NaN;
}

/** The number that means "there is none", which is neither high nor low. A lone -1 is taken for one. */
function noneAmong(rights: number[], problem: Problem): number | undefined {
  const declared = problem.teaching && impossibleOf(problem.teaching);
  if (declared) return numberIn(declared, problem);
  return Math.min(...rights) === -1 ? -1 : undefined;
}

function ofNumbers(all: Answers<number>, none?: number): string | undefined {
  if (all.every(({ given, right }) => given === -right && right !== none))
    return 'Each time its answer has the wrong sign.';
  const possible = all.filter(({ right }) => right !== none);
  const compared = possible.filter(({ given }) => given !== none);
  const errors = compared.map(({ given, right }) => given - right);
  if (errors.length < FEWEST || !errors.every((error) => error * errors[0] > 0)) return undefined;
  const isExact = compared.every(({ given, right }) => [given, right].every(Number.isSafeInteger));
  const by = isExact && new Set(errors).size === 1 ? `${Math.abs(errors[0])} ` : '';
  const side = `${by}too ${errors[0] > 0 ? 'high' : 'low'}`;
  const scope = possible.length < all.length ? `, where the right answer is not \`${none}\`,` : '';
  const either = compared.length < possible.length ? `\`${none}\` or ` : '';
  return `Each time${scope} its answer is ${either}${side}.`;
}

/** Whether `all` has each of `some`, at least as often. */
function hasAll(all: string[], some: string[]): boolean {
  const counts = countsOf(all);
  return [...countsOf(some)].every(([item, count]) => (counts.get(item) ?? 0) >= count);
}

/** The first that holds of every answer is told. */
const OF_LISTS: [string, (given: string[], right: string[]) => boolean][] = [
  [
    'has the right items in another order',
    (given, right) => hasAll(given, right) && hasAll(right, given),
  ],
  [
    'is the start of the right one, and stops too soon',
    (given, right) => given.length > 0 && given.every((item, at) => item === right[at]),
  ],
  ['lacks some items, and has none that is wrong', (given, right) => hasAll(right, given)],
  [
    'has the right items, but some of them too often',
    (given, right) => hasAll(given, right) && hasAll(right, [...new Set(given)]),
  ],
  ['has the right items, and others besides', (given, right) => hasAll(given, right)],
  ['has too many items', (given, right) => given.length > right.length],
  ['has too few items', (given, right) => given.length < right.length],
];

function ofLists(answers: Answers<Json[]>): string | undefined {
  const texts = answers.map(({ given, right }) =>
    [given, right].map((items) => items.map((item) => JSON.stringify(item))),
  );
  const found = OF_LISTS.find(([, holds]) => texts.every(([given, right]) => holds(given, right)));
  return found && `Each time its answer ${found[0]}.`;
}

/** Where several answers are right, a difference from the expected one need be no fault. */
function ofAnyOrder(answers: Answers<Json[]>): string | undefined {
  const repeats = (items: Json[]) =>
    new Set(items.map((item) => JSON.stringify(item))).size < items.length;
  if (answers.every(({ given, right }) => repeats(given) && !repeats(right)))
    return 'Each time its answer holds the same item twice.';
  if (answers.every(({ given, right }) => given.length < right.length))
    return 'Each time its answer has fewer items than the expected one.';
}

export function symptomOf(
  { problem, solution }: DebugSession,
  { failing, passing }: Survey,
): string | undefined {
  const { calling, severalAnswers } = problem.spec;
  const given = failing.map(actualOf).filter((answer) => answer !== undefined);
  // What a program prints in a dialogue is mostly its questions.
  if (isInteractive(calling) || given.length < Math.max(FEWEST, failing.length)) return undefined;
  if (new Set(given).size === 1 && given[0].length < LONGEST_SHOWN) {
    const answer = showAnswer(calling, given[0], (value) => showValueIn(solution.language, value));
    return answer
      ? `Each time it gives \`${answer.replaceAll('`', '').replaceAll('\n', ' ⏎ ')}\`.`
      : 'Each time it prints nothing.';
  }

  const read = <T>(as: (answer: JsonText) => T): Answers<T> =>
    failing.map(({ expected }, at) => ({ given: as(given[at]), right: as(expected) }));
  // A tree is written as a list too, but its items are not what a reader would take them for.
  if (calling.kind === 'function' && /^(list|chain)$/.test(calling.returns?.kind ?? '')) {
    const lists = read((answer): Json[] => JSON.parse(answer));
    if (!lists.every(({ given, right }) => [given, right].every(Array.isArray))) return undefined;
    return severalAnswers ? ofAnyOrder(lists) : ofLists(lists);
  }
  const numbers = read((answer) => numberIn(answer, problem));
  if (severalAnswers || numbers.some(({ given, right }) => Number.isNaN(given - right)))
    return undefined;
  const rights = [...failing, ...passing].map(({ expected }) => numberIn(expected, problem));
  return ofNumbers(numbers, noneAmong(rights, problem));
}

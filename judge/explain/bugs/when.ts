/** The simplest fact about a case that tells failing from passing. */
import { counted, numeral } from '../../base/text.ts';
import type { CaseResult } from '../../judging/verdict.ts';
import type { Edit } from '../../languages/edit.ts';
import { wordIn } from '../../languages/language.ts';
import { impossibleOf } from '../../problem/reference.ts';
import type { Example, Fact } from './fact.ts';
import { factsAbout } from './facts.ts';
import type { DebugSession, Finding } from './finding.ts';
import type { Survey } from './survey.ts';
import { symptomOf } from './wrong-answers.ts';

/** A fact, with the cases that it holds for. */
interface Split {
  fact: Fact;
  failing: boolean[];
  passing: boolean[];
}

/** The natural logarithm of how unlikely a split must be by chance. Hundreds of facts are tried. */
const SURPRISE = 10;
const PAIRED = 12;

const count = (flags: boolean[]): number => flags.filter(Boolean).length;

const exampleOf = ({ args, expected }: CaseResult): Example => ({
  args: JSON.parse(args),
  expected: JSON.parse(expected),
});

/** `shown` is the failing case that the user sees, which no fact about all failing cases may contradict. */
export function splitsOf({ problem }: DebugSession, survey: Survey, shown: CaseResult): Split[] {
  const [failing, passing] = [survey.failing.map(exampleOf), survey.passing.map(exampleOf)];
  const onShow = exampleOf(shown);
  const impossible = problem.teaching && impossibleOf(problem.teaching);
  return factsAbout(problem.spec.calling, failing, impossible && JSON.parse(impossible))
    .map((fact) => ({
      fact,
      failing: failing.map(fact.holds),
      passing: passing.map(fact.holds),
    }))
    .filter((split) => split.failing.includes(false) || split.fact.holds(onShow));
}

/** A fact that holds of more of the cases than this does not narrow them down. */
const COMMON = 0.75;

/** The share of failures that a fact must hold for, and of its cases that must fail, to be almost exact. */
const EXACT = 0.9;

function isWorthTelling({ fact, failing, passing }: Split): boolean {
  const [hit, held] = [count(failing), count(failing) + count(passing)];
  const others = failing.length + passing.length - held;
  if (fact.tells === 'nothing' || held > COMMON * (held + others)) return false;
  if (fact.tells === 'little') return hit >= EXACT * Math.max(failing.length, held);
  // Where most of the other cases fail too, the cause lies elsewhere.
  return 2 * (failing.length - hit) < others;
}

/** How well it tells them apart, from 0 to 1, less a little for each bit of complexity. */
function merit({ fact, failing, passing }: Split): number {
  const [hit, wrongly, total] = [count(failing), count(passing), failing.length + passing.length];
  const isNeeded = hit === failing.length && hit * Math.log(total / (hit + wrongly)) > SURPRISE;
  const isEnough =
    wrongly === 0 && hit * Math.log(total / failing.length) > SURPRISE && 2 * hit >= failing.length;
  if (!isNeeded && !isEnough) return 0;
  const told = hit / failing.length - wrongly / passing.length + (isNeeded && isEnough ? 0.3 : 0);
  return told - 0.07 * fact.complexity;
}

const joined = (a: Split, b: Split, word: 'and' | 'or'): Split => {
  const join = (x: boolean[], y: boolean[]) =>
    x.map((flag, at) => (word === 'and' ? flag && y[at] : flag || y[at]));
  const { subject, isValue } = a.fact;
  // "is not `1` or `2`" would say something else than "is not `1` or is `2`".
  const isShared = subject && subject === b.fact.subject && (isValue || !b.fact.isValue);
  const fact = {
    ...a.fact,
    text: `${a.fact.text} ${word} ${b.fact.text.slice(isShared ? `${subject} is `.length : 0)}`,
    complexity: a.fact.complexity + b.fact.complexity + 2.5,
    // Of so many pairs, some fit by chance.
    tells: 'little' as const,
  };
  return { fact, failing: join(a.failing, b.failing), passing: join(a.passing, b.passing) };
};

const pairsOf = <T>(items: T[]): [T, T][] =>
  items.flatMap((a, at) => items.slice(at + 1).map((b): [T, T] => [a, b]));

const sufficient = (splits: Split[]): Split[] =>
  splits
    .filter(({ failing, passing }) => count(passing) === 0 && count(failing) > 0)
    .sort((a, b) => count(b.failing) - count(a.failing) || a.fact.complexity - b.fact.complexity)
    .slice(0, PAIRED);

export function whenItFails(
  session: DebugSession,
  survey: Survey,
  splits: Split[],
): Finding | undefined {
  const { failing, passing, undecided, noun, cutOffAt } = survey;
  if (failing.length === 0) return undefined;
  const fails = cutOffAt ? `fails, or needs more than ${cutOffAt},` : 'fails';
  const plain = splits.filter(({ fact }) => !fact.tells);
  const needed = plain
    .filter((split) => count(split.failing) === failing.length)
    .sort((a, b) => count(a.passing) - count(b.passing))
    .slice(0, PAIRED);
  const candidates = [
    // That it is slow on the larger cases goes without saying.
    ...(cutOffAt ? plain : splits),
    ...pairsOf(needed).map(([a, b]) => joined(a, b, 'and')),
    ...pairsOf(sufficient(plain)).map(([a, b]) => joined(a, b, 'or')),
  ];
  const [best] = candidates
    .filter(isWorthTelling)
    .map((one) => ({ ...one, merit: merit(one) }))
    .sort((a, b) => b.merit - a.merit);
  const symptom = symptomOf(session, survey);
  const total = failing.length + passing.length;
  const tried = undecided > 0 ? 'that got a verdict' : 'tried';
  const lead = `Of ${counted(total, noun)} ${tried}, it ${fails}`;
  const finding = (text: string): Finding => ({
    kind: 'when',
    text: [text, symptom].filter(Boolean).join(' '),
    lines: [],
  });
  if (passing.length === 0)
    return finding(
      `It ${fails} on ${total > 1 ? `all ${counted(total, noun)}` : `the one ${noun}`} ${tried}.`,
    );
  if (!best || best.merit < 0.2)
    return symptom ? finding(`${lead} on ${numeral(failing.length)}.`) : undefined;

  const [hit, wrongly] = [count(best.failing), count(best.passing)];
  const others = numeral(failing.length + passing.length - hit - wrongly);
  const text = best.fact.text.replace(/(?<=`)(true|false|null)(?=`)/g, (word) =>
    wordIn(session.solution.language, word),
  );
  if (hit < failing.length)
    return finding(
      `${lead} whenever ${text}: on all ${numeral(hit)} such cases, and on ${numeral(failing.length - hit)} of the ${others} others.`,
    );
  const share =
    wrongly === 0 ? `all ${numeral(hit)}` : `${numeral(hit)} of ${numeral(hit + wrongly)}`;
  return finding(
    `${lead} ${wrongly === 0 ? 'exactly' : 'only'} when ${text}: on ${share} such cases, and on none of the ${others} others.`,
  );
}

/** Where a fact about the input settles both that it fails and what the answer is, a check may be missing. */
export function missingChecks(
  { workbench }: DebugSession,
  { failing, passing }: Survey,
  splits: Split[],
): Edit[] {
  const settled = splits.flatMap((split) => {
    const answers = new Set(
      [
        ...failing.filter((_, at) => split.failing[at]),
        ...passing.filter((_, at) => split.passing[at]),
      ].map(({ expected }) => expected),
    );
    return split.fact.code && answers.size === 1 && count(split.failing) > 0
      ? { ...split, answer: [...answers][0] }
      : [];
  });
  const either = pairsOf(settled.slice(0, 2 * PAIRED)).flatMap(([a, b]) => {
    const both = joined(a, b, 'or');
    both.fact.code = (write, params) =>
      write.either(a.fact.code!(write, params), b.fact.code!(write, params));
    return a.answer === b.answer ? { ...both, answer: a.answer } : [];
  });
  return [...settled, ...either]
    .filter((split) => count(split.failing) === failing.length)
    .sort((a, b) => a.fact.complexity - b.fact.complexity)
    .slice(0, PAIRED)
    .flatMap(({ fact, answer }) => workbench.guard(fact.code!, JSON.parse(answer)) ?? []);
}

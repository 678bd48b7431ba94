/** What the search for a repair observed, in words. */
import { clip, counted, numeral } from '../../base/text.ts';
import { oracleFor } from '../../judging/left-out.ts';
import type { FailedCase } from '../../judging/verdict.ts';
import type { Edit } from '../../languages/edit.ts';
import { showValueIn } from '../../languages/language.ts';
import { EXAMPLES_GROUP, outlineOf } from '../../problem/suite.ts';
import { showAnswer, showArgsBriefly } from '../../problem/typed/show-args.ts';
import { VERDICTS } from '../../problem/verdicts.ts';
import { changesBetween } from './changes.ts';
import { type DebugSession, type Finding } from './finding.ts';
import type { Coverage, Sizes } from './panel.ts';
import type { PartialRepair } from './partial.ts';
import { type Change, changesOf } from './places.ts';
import type { Repair, Scored } from './repair.ts';
import { isAboutCost } from './survey.ts';
import { linesOf, showChanges } from './tell-changes.ts';

const changesIn = ({ solution, workbench }: DebugSession, edits: Edit[]) =>
  changesOf(solution.source, edits, workbench.hasCode);

const trapsIn = ({ workbench }: DebugSession, changes: Change[]): string[] => [
  ...new Set(changes.flatMap(({ edit }) => (edit?.trap ? workbench.tellTrap(edit.trap) : []))),
];

/** A suite may also hold only examples, or cases that the user's own programs made and answered. */
function nounOfSuite({ problem: { spec }, suite }: DebugSession): string {
  const groups = new Set(suite.map(({ group }) => group));
  groups.delete(EXAMPLES_GROUP);
  if (groups.size === 0) return 'example';
  return [...groups].every((group) => spec.groups.includes(group)) ? 'hidden case' : 'case';
}

export function tellRepair(
  session: DebugSession,
  { source: fixed, edits, fresh }: Repair,
): Finding {
  const {
    solution: { source, language },
    problem,
    suite,
  } = session;
  const changes = changesIn(session, edits);
  const noun = nounOfSuite(session);
  const size = outlineOf(oracleFor(problem, language), suite).length;
  const cases = size === 1 ? `The one ${noun}` : `All ${counted(size, noun)}`;
  const others = fresh > 0 ? ` and ${counted(fresh, 'newly generated case')}` : '';
  const sentences = [
    ...trapsIn(session, changes),
    `${cases}${others} ${size + fresh === 1 ? 'passes' : 'pass'} once ${showChanges(source, changes)}.`,
  ];
  return {
    kind: 'repair',
    text: sentences.join(' '),
    lines: linesOf(changes),
    fixed,
    changes: changesBetween(source, fixed),
  };
}

/** After a time-out, a small case also fails by costing too much. */
const failingCases = ({ failure }: DebugSession, count: number): string =>
  counted(count, isAboutCost(failure) ? 'failing or slow case' : 'failing case');

export const asCode = (text: string): string =>
  `\`${clip(text.replaceAll('`', "'").replace(/\s+/g, ' '), 80) || ' '}\``;

/** A failed case as code spans. `answers` are there only where seeing the two tells something. */
export function quoteFailure(
  { problem, solution }: DebugSession,
  failure: FailedCase,
): { input: string; isAnswered: boolean; answers?: { actual: string; expected: string } } {
  const { calling, severalAnswers } = problem.spec;
  const input = asCode(showArgsBriefly(calling, JSON.parse(failure.args)));
  if (failure.verdict !== 'wrong-answer' || failure.dialogue || failure.nothing)
    return { input, isAnswered: false };
  const [actual, expected] = [failure.actual, failure.expected].map((answer) =>
    asCode(showAnswer(calling, answer, (text) => showValueIn(solution.language, text))),
  );
  // Long answers may part only where they are cut short.
  const answers = actual === expected || severalAnswers ? undefined : { actual, expected };
  return { input, isAnswered: true, answers };
}

function showFailure(session: DebugSession, failure: FailedCase): string {
  const { input, isAnswered, answers } = quoteFailure(session, failure);
  if (!isAnswered) return `It still gets ${VERDICTS[failure.verdict]} on ${input}.`;
  return answers
    ? `It still fails on ${input}, where it then gives ${answers.actual} and the answer is ${answers.expected}.`
    : `It still gives a wrong answer on ${input}.`;
}

function shortfallOf(session: DebugSession, { failure, verdict }: PartialRepair): string {
  if (verdict === 'unjudged') return 'But its answer on another case could not be judged.';
  if (!failure) return `But another case then gets ${VERDICTS[verdict!]}.`;
  if (!isAboutCost(failure)) return showFailure(session, failure);
  const fault = failure.verdict === 'time-limit' ? 'is too slow' : 'takes too much memory';
  return `No answer is then wrong on those cases, but the program ${fault}: Submit gives ${VERDICTS[failure.verdict]}.`;
}

export function tellPartial(session: DebugSession, partial: PartialRepair): Finding {
  const { source } = session.solution;
  const { source: edited, edits, progress, failure } = partial;
  const { fixed, failing, passing } = progress;
  const changes = changesIn(session, edits);
  const share = fixed === failing && fixed > 1 ? 'all' : `${numeral(fixed)} of`;
  const kept = passing > 0 ? `, and breaks none of the ${numeral(passing)} that passed` : '';
  const sentences = [
    ...trapsIn(session, changes),
    `If ${showChanges(source, changes)}, that fixes ${share} ${failingCases(session, failing)} tried${kept}.`,
    shortfallOf(session, partial),
  ];
  return {
    kind: 'partial',
    text: sentences.join(' '),
    lines: linesOf(changes),
    edited,
    changes: changesBetween(source, edited),
    ...(failure &&
      !isAboutCost(failure) && { moment: { args: failure.args, expected: failure.expected } }),
  };
}

function effectOf(
  session: DebugSession,
  { fixed, kept }: Scored,
  { failing, passing }: Sizes,
): string {
  const good = `fixes ${numeral(fixed)} of ${failingCases(session, failing)} tried`;
  if (passing === 0) return good;
  const before = `the ${numeral(passing)} that passed`;
  return kept === passing
    ? `${good}, and breaks none of ${before}`
    : `${good}, but only ${numeral(kept)} of ${before} still ${kept === 1 ? 'passes' : 'pass'}`;
}

/** A trap counts only if avoiding it does good, and no harm. */
export function tellTrap(session: DebugSession, scored: Scored, sizes: Sizes): Finding | undefined {
  const { trap } = scored.edit;
  if (!trap || scored.broken > 0 || 2 * scored.fixed < sizes.failing) return undefined;
  return {
    kind: 'trap',
    text: `${session.workbench.tellTrap(trap)} Correcting that ${effectOf(session, scored, sizes)}.`,
    lines: linesOf(changesIn(session, [scored.edit])),
  };
}

/** A line that all failing cases reach, and few that pass. Below an early return, that is true of every line. */
export function tellCoverage(
  session: DebugSession,
  { lines, isWhole }: Coverage,
  sizes: Sizes,
): Finding | undefined {
  if (!isWhole || sizes.passing < 10 || sizes.failing < 3) return undefined;
  const [telling] = [...lines]
    .filter(([, { failing, passing }]) => failing === sizes.failing && passing <= sizes.passing / 5)
    .filter(([line]) => session.workbench.isInBranch(line))
    .sort(([a], [b]) => a - b);
  if (!telling) return undefined;
  const [line, { passing }] = telling;
  return {
    kind: 'suspect',
    text: `Line ${line} runs in all ${failingCases(session, sizes.failing)} tried, and in ${numeral(passing)} of ${numeral(sizes.passing)} that passed.`,
    lines: [line],
  };
}

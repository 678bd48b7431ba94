/** Where a contest's time and penalties went. */
import { sum } from '../../judge/base/sequences.ts';
import { counted, listed } from '../../judge/base/text.ts';
import type { Contest } from '../storage/records.ts';
import { PENALTY_MINUTES, type ProblemScore, type Score, scoreOf } from './contest.ts';
import { cutOff } from './session.ts';

/** In milliseconds since the start. */
export interface Span {
  from: number;
  to: number;
}

export interface ProblemDebrief extends ProblemScore {
  /** When its tab was the open one. */
  open: Span[];
  /** The parts of that between its first failed submit and its solve, or the end. */
  fixing: Span[];
}

export interface Debrief extends Score {
  problems: ProblemDebrief[];
  lengthMs: number;
  /** With no problem open. */
  awayMs: number;
}

export const lengthOf = (spans: Span[]): number => sum(spans.map(({ from, to }) => to - from));

const within = (spans: Span[], start: number, end: number): Span[] =>
  spans
    .map(({ from, to }) => ({ from: Math.max(from, start), to: Math.min(to, end) }))
    .filter(({ from, to }) => from < to);

export function debriefOf(contest: Contest): Debrief {
  const { startedAt } = contest;
  const lengthMs = Math.max(0, cutOff(contest) - startedAt);
  const visits = contest.visits
    .toSorted((a, b) => a.at - b.at)
    .map(({ at, problemId }, index, all) => ({
      problemId,
      from: at - startedAt,
      to: (all.at(index + 1)?.at ?? Infinity) - startedAt,
    }));
  const score = scoreOf(contest);
  const problems = score.problems.map((problem) => {
    const own = visits.filter(({ problemId }) => problemId === problem.id);
    const open = within(own, 0, lengthMs);
    const failed = problem.submits.find(({ verdict }) => verdict !== 'accepted');
    const [from, to] = [failed, problem.accepted].map(
      (submit) => (submit?.sentAt ?? Infinity) - startedAt,
    );
    return { ...problem, open, fixing: within(open, from, to) };
  });
  const awayMs = lengthMs - lengthOf(problems.flatMap(({ open }) => open));
  return { ...score, problems, lengthMs, awayMs };
}

/** A smaller share of the time is not worth a sentence. */
const NOTABLE_SHARE = 0.05;

/** What stands out, in sentences. */
export function remarksOn({ problems, solved, penalty, lengthMs, awayMs }: Debrief): string[] {
  const paid = sum(problems.map(({ accepted, rejections }) => (accepted ? rejections : 0)));
  const unsolved = problems.filter(({ accepted, open }) => !accepted && open.length > 0);
  const unopened = problems.filter(({ open, submits }) => open.length + submits.length === 0);
  const lettersOf = (some: ProblemDebrief[]) => listed(some.map(({ letter }) => letter));
  const share = (ms: number, where: string) =>
    ms / lengthMs >= NOTABLE_SHARE && `${Math.round((100 * ms) / lengthMs)}% of the time ${where}.`;
  return [
    solved > 0 &&
      (paid > 0
        ? `${counted(paid, 'rejected submit')} made ${PENALTY_MINUTES * paid} of your ${penalty} penalty minutes.`
        : 'No rejected submit added to your penalty.'),
    share(
      lengthOf(unsolved.flatMap(({ open }) => open)),
      `went to ${lettersOf(unsolved)}, which you did not solve`,
    ),
    share(
      lengthOf(problems.flatMap(({ fixing }) => fixing)),
      'went to a problem after a submit of it had failed',
    ),
    share(awayMs, 'passed with no problem open'),
    unopened.length > 0 && `You never opened ${lettersOf(unopened)}.`,
  ].filter((remark) => remark !== false);
}

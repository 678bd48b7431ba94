/** The rules of a contest, which are the ICPC's. */
import { sum } from '../../judge/base/sequences.ts';
import type { Contest, ContestSubmit } from '../storage/records.ts';
import { cutOff } from './session.ts';

export const FEWEST_PROBLEMS = 2;
export const MOST_PROBLEMS = 12;
export const MOST_MINUTES = 300;

/** For each rejected submit of a problem that is then solved. */
export const PENALTY_MINUTES = 20;

export const letterOf = (place: number): string => String.fromCharCode(65 + place);

/** Whole minutes since the start, rounded down. */
export const minuteOf = ({ startedAt }: Contest, at: number): number =>
  Math.max(0, Math.floor((at - startedAt) / 60_000));

/** Code that does not compile costs nothing. */
export const isRejected = ({ verdict }: ContestSubmit): boolean =>
  verdict !== 'accepted' && verdict !== 'compile-error';

/** One column of a scoreboard. */
export interface ProblemScore {
  id: string;
  title: string;
  letter: string;
  /** Those that count: sent in time, and up to the first that was accepted. */
  submits: ContestSubmit[];
  accepted?: ContestSubmit;
  rejections: number;
  /** In minutes. An unsolved problem has none. */
  penalty: number;
}

export interface Score {
  problems: ProblemScore[];
  solved: number;
  penalty: number;
}

/** A submit counts from when it was sent, however long it took to judge. */
export function scoreOf(contest: Contest): Score {
  const inTime = contest.submits
    .filter(({ sentAt }) => sentAt <= cutOff(contest))
    .sort((a, b) => a.sentAt - b.sentAt);
  const problems = contest.problems.map(({ id, title }, place) => {
    const own = inTime.filter(({ problemId }) => problemId === id);
    const accepted = own.find(({ verdict }) => verdict === 'accepted');
    const submits = accepted ? own.slice(0, own.indexOf(accepted) + 1) : own;
    const rejections = submits.filter(isRejected).length;
    const penalty = accepted
      ? minuteOf(contest, accepted.sentAt) + PENALTY_MINUTES * rejections
      : 0;
    return { id, title, letter: letterOf(place), submits, accepted, rejections, penalty };
  });
  return {
    problems,
    solved: problems.filter(({ accepted }) => accepted).length,
    penalty: sum(problems.map(({ penalty }) => penalty)),
  };
}

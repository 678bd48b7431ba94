import { counted, numeral } from '../../../judge/base/text.ts';
import { titleOf } from '../../../judge/problem/verdicts.ts';
import { isRejected, type ProblemScore, type Score } from '../../progress/contest.ts';
import type { ContestSubmit } from '../../storage/records.ts';

export const showSubmit = (submit: ContestSubmit): string =>
  titleOf(submit.verdict, submit.samplesOnly) +
  (isRejected(submit) ? ` on case ${numeral(submit.passed + 1)}` : '');

export const showScore = ({ solved, problems, penalty }: Score): string =>
  `${solved} of ${problems.length} solved, penalty ${numeral(penalty)}`;

export function showStanding({ accepted, rejections }: ProblemScore): string {
  const outcome = accepted ? (accepted.samplesOnly ? 'samples passed' : 'solved') : 'not solved';
  return rejections > 0 ? `${outcome}, ${counted(rejections, 'rejected submit')}` : outcome;
}

/** Such as 2 h 15 min. */
export function showMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`]
    .filter(Boolean)
    .join(' ');
}

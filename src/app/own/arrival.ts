/** What is on its way to a problem's page, from a link, a debrief or a change to the problem. */
import type { JsonText } from '../../../judge/base/json.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { WholeSubmission } from '../../storage/records.ts';

interface Arrival {
  problemId: string;
  solution?: Solution;
  /** For the visualiser. */
  args?: JsonText;
  /** Code whose result was on show before the problem changed. */
  rerun?: Solution;
  /** One whose result is to be shown. */
  submission?: WholeSubmission;
}

let waiting: Arrival | undefined;

export const announceArrival = (arrival: Arrival): void => void (waiting = arrival);

export function takeArrival(problemId: string): Arrival | undefined {
  const arrival = waiting?.problemId === problemId ? waiting : undefined;
  waiting = undefined;
  return arrival;
}

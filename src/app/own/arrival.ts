/** What a link brought, on its way to the problem's page. */
import type { JsonText } from '../../../judge/base/json.ts';
import type { Solution } from '../../../judge/languages/language.ts';

interface Arrival {
  problemId: string;
  solution?: Solution;
  /** For the visualiser. */
  args?: JsonText;
}

let waiting: Arrival | undefined;

export const announceArrival = (arrival: Arrival): void => void (waiting = arrival);

export function takeArrival(problemId: string): Arrival | undefined {
  const arrival = waiting?.problemId === problemId ? waiting : undefined;
  waiting = undefined;
  return arrival;
}

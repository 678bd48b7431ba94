/** A contest's submissions go on while another of its problems, or its debrief, is on show. */
import { messageOf } from '../../../judge/base/fault.ts';
import type { Contest } from '../../storage/records.ts';
import { ask } from '../judging/client.ts';
import { now } from '../state/clock.svelte.ts';
import { listingOf } from '../state/library.svelte.ts';
import { toast } from '../state/toasts.svelte.ts';
import { attemptsKey, resumeAttempts } from '../workspace/attempts.svelte.ts';
import { readOnItsWay } from '../workspace/on-its-way.ts';
import { recordSubmit } from './record.ts';

/** The ids of the problems for which this tab awaits a verdict. */
export function beingJudged(contest: Contest): string[] {
  // sessionStorage tells nobody of a change, so it is read again each second.
  now();
  return contest.problems.flatMap(({ id }) => {
    const listing = listingOf(id);
    return listing && readOnItsWay(attemptsKey(listing, contest)).length > 0 ? id : [];
  });
}

/** After a reload, these would otherwise wait until their problems were opened, which may be never. */
export async function resumeJudging(contest: Contest): Promise<void> {
  for (const problemId of beingJudged(contest)) {
    try {
      resumeAttempts(await ask('open', { problemId }), contest, {
        onSubmitted: (outcome) => recordSubmit(contest, outcome),
        onStressFailure() {},
      });
    } catch (error) {
      toast(`A submission could not be sent again. ${messageOf(error)}`);
    }
  }
}

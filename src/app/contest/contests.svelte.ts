import { cutOff } from '../../progress/session.ts';
import type { Contest } from '../../storage/records.ts';
import { mirror } from '../sessions/mirror.svelte.ts';
import { now } from '../state/clock.svelte.ts';

export const LATEST_CONTEST = 'frontier/contest';

export const contests = mirror('contests', [LATEST_CONTEST]);

/** A contest is over when its clock says so. Nothing has to be there to end it. */
export const isRunning = (contest: Contest): boolean => !contest.closed && now() < cutOff(contest);

export const runningContest = (): Contest | undefined => contests.all().findLast(isRunning);

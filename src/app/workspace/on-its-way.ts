/** Submissions that have no verdict yet. They are in sessionStorage, so that this tab sends them again after a reload. */
import type { Solution } from '../../../judge/languages/language.ts';

export interface OnItsWay extends Solution {
  sentAt: number;
}

const PREFIX = 'frontier/on-its-way/';

export function readOnItsWay(key: string): OnItsWay[] {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? '[]');
  } catch {
    return [];
  }
}

export function noteOnItsWay(key: string, all: OnItsWay[]): void {
  try {
    if (all.length > 0) sessionStorage.setItem(PREFIX + key, JSON.stringify(all));
    else sessionStorage.removeItem(PREFIX + key);
  } catch {
    // Where storage is blocked, a reload drops the submission, and the draft still has its code.
  }
}

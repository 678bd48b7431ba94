import { type Day, dayOf } from '../../progress/days.ts';
import { standingsOf } from '../../progress/standing.ts';
import { db } from '../../storage/database.ts';
import { allMarks } from '../../storage/marks.ts';
import { allSubmissions } from '../../storage/submissions.ts';
import { allListings } from './library.svelte.ts';
import { live } from './live.svelte.ts';

const NOTHING = { submissions: [], reviews: [], marks: [], dues: new Map<string, Day>() };

let day = $state(dayOf(Date.now()));
setInterval(() => (day = dayOf(Date.now())), 30_000);

/** It turns over at midnight, even in a tab that stays open. */
export const today = (): string => day;

/** Everything that the user has done, kept current. Call this while a component starts. */
export function openHistory() {
  const stored = live(async () => {
    const [submissions, reviews, marks] = await Promise.all([
      allSubmissions(),
      db.reviews.toArray(),
      allMarks(),
    ]);
    // A first visit has nothing to schedule, and so does without the scheduler's code.
    if (submissions.length === 0 && !marks.some(({ due }) => due))
      return { ...NOTHING, reviews, marks };
    const schedule = await import('../../progress/schedule.ts').catch(() => undefined);
    return {
      submissions,
      reviews,
      marks,
      dues: schedule?.dueDays(submissions, reviews, marks) ?? NOTHING.dues,
    };
  }, NOTHING);
  const { submissions, reviews, marks, dues } = $derived(stored.current ?? NOTHING);
  const standings = $derived(standingsOf(allListings(), submissions, reviews, dues, marks));
  return {
    get ready() {
      return stored.current !== undefined;
    },
    get submissions() {
      return submissions;
    },
    get marks() {
      return marks;
    },
    get standings() {
      return standings;
    },
  };
}

import { dayOf } from '../../progress/days.ts';
import { standingsOf } from '../../progress/standing.ts';
import { db } from '../../storage/database.ts';
import { allSubmissions } from '../../storage/submissions.ts';
import { allListings } from './library.svelte.ts';
import { live } from './live.svelte.ts';

const NOTHING = { submissions: [], reviews: [] };

let day = $state(dayOf(Date.now()));
setInterval(() => (day = dayOf(Date.now())), 30_000);

/** It turns over at midnight, even in a tab that stays open. */
export const today = (): string => day;

/** Everything that the user has done, kept current. Call this while a component starts. */
export function openHistory() {
  const stored = live(async () => {
    const [submissions, reviews] = await Promise.all([allSubmissions(), db.reviews.toArray()]);
    return { submissions, reviews };
  }, NOTHING);
  const { submissions, reviews } = $derived(stored.current ?? NOTHING);
  const standings = $derived(standingsOf(allListings(), submissions, reviews));
  return {
    get ready() {
      return stored.current !== undefined;
    },
    get submissions() {
      return submissions;
    },
    get standings() {
      return standings;
    },
  };
}

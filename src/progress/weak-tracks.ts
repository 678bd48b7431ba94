import type { Standing } from './standing.ts';

const isShaky = ({ status, review }: Standing): boolean =>
  status === 'attempted' || review?.grade === 'again' || review?.grade === 'hard';

/** Tracks where two problems or more, and a third of those tried, are unsolved, or last graded Hard or Again. Worst first. */
export function weakTracks(standings: Standing[]) {
  const tried = standings.filter(
    ({ status, review, isSkipped }) =>
      !isSkipped && (status === 'elsewhere' ? review : status !== 'new'),
  );
  return [...new Set(tried.map(({ track }) => track))]
    .map((track) => {
      const own = tried.filter((one) => one.track === track);
      return { track, tried: own.length, shaky: own.filter(isShaky) };
    })
    .filter(({ tried, shaky }) => shaky.length >= 2 && 3 * shaky.length >= tried)
    .sort((a, b) => b.shaky.length ** 2 / b.tried - a.shaky.length ** 2 / a.tried);
}

/** Builds that are made before anyone waits for them: to warm a compiler, and to mark errors. */

/** The source that each is of, by what stops it. */
const ahead = new Map<AbortController, string>();

const awaited = new Set<Promise<unknown>>();

/** Starts once nothing is being judged. It gives nothing if it had to make way. */
export async function workAhead<T>(
  source: string,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  while (awaited.size > 0) await Promise.allSettled(awaited);
  const makeWay = new AbortController();
  ahead.set(makeWay, source);
  try {
    return await work(AbortSignal.any([signal, makeWay.signal]));
  } catch (error) {
    if (!makeWay.signal.aborted) throw error;
  } finally {
    ahead.delete(makeWay);
  }
}

/** For what the user waits for. A build of the same source goes on, since the work will share it. */
export function workNow<T>(source: string, work: () => Promise<T>): Promise<T> {
  for (const [makeWay, other] of ahead) if (other !== source) makeWay.abort();
  const working = work();
  awaited.add(working);
  return working.finally(() => awaited.delete(working));
}

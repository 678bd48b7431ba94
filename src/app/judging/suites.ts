import type { Spec } from '../../../judge/problem/spec.ts';
import { db } from '../../storage/database.ts';
import { whenOpen } from '../state/storage-health.svelte.ts';
import { ask, connect } from './client.ts';
import type { Progress } from './context.ts';

interface Generation {
  problemId: string;
  text: Promise<string>;
  onProgress?: (progress: Progress) => void;
}

/** Shared by all who ask meanwhile, and kept afterwards in case it could not be stored. */
let latest: Generation | undefined;

/** Generates in a worker of its own, so that Run need not wait for it. */
function generate(problemId: string): Generation {
  const judge = connect();
  const onUpdate = (progress: Progress) => generation.onProgress?.(progress);
  const generation: Generation = {
    problemId,
    text: judge.ask('generateSuite', { problemId, onUpdate }).finally(judge.close),
  };
  generation.text.catch(() => (latest = undefined));
  return generation;
}

/** The hidden suite as text: the stored one if it is whole, or else a new one, which is stored. An own problem's is empty. */
export async function ensureSuite(problem: Spec, onProgress?: Generation['onProgress']) {
  if (problem.own) return '';
  const problemId = problem.id;
  // This is only a cache, so its failures are no trouble of the user's.
  const stored = await whenOpen(() => db.suites.get(problemId)).catch(() => undefined);
  if (stored && (await ask('isWholeSuite', { problemId }, stored.text))) return stored.text;

  if (latest?.problemId !== problemId) latest = generate(problemId);
  latest.onProgress = onProgress ?? latest.onProgress;
  const text = await latest.text;
  await whenOpen(() => db.suites.put({ problemId, hash: problem.suiteHash, text })).catch(() => {});
  return text;
}

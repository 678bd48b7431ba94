import { Refusal } from '../../../judge/base/fault.ts';
import { OWN_ID } from '../../../judge/problem/listing.ts';
import { ownVersionOf } from '../state/library.svelte.ts';
import { connect, type Connection } from './connection.ts';

export type { ResultOf } from './connection.ts';

let shared: Connection | undefined;

/** Asks the page's one long-lived judge. */
export const ask: Connection['ask'] = async (name, options, ...args) => {
  if (!shared || shared.closed)
    shared = connect(new Worker(new URL('./judge.worker.ts', import.meta.url), { type: 'module' }));
  const judge = shared;
  const isOwn = OWN_ID.test(options.problemId);
  const own = isOwn ? await ownVersionOf(options.problemId) : undefined;
  if (isOwn && !own)
    throw new Refusal('This problem is not in this browser. It may have been deleted.');
  return judge.ask(name, { ...options, own }, ...args);
};

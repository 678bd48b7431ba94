import { Refusal } from '../../../judge/base/fault.ts';
import { OWN_ID } from '../../../judge/problem/listing.ts';
import { ownVersionOf } from '../state/library.svelte.ts';
import {
  type ArgsOf,
  connect,
  type Connection,
  type Options,
  type ResultOf,
} from './connection.ts';
import type { Tasks } from './tasks.ts';

export type { ResultOf };

let shared: Connection | undefined;

/** Asks the page's one long-lived judge. */
export async function ask<Name extends keyof Tasks>(
  name: Name,
  options: Omit<Options<Name>, 'own'>,
  ...args: ArgsOf<Name>
): Promise<ResultOf<Name>> {
  if (!shared || shared.closed)
    shared = connect(new Worker(new URL('./judge.worker.ts', import.meta.url), { type: 'module' }));
  const judge = shared;
  const isOwn = OWN_ID.test(options.problemId);
  const own = isOwn ? await ownVersionOf(options.problemId) : undefined;
  if (isOwn && !own)
    throw new Refusal('This problem is not in this browser. It may have been deleted.');
  return await judge.ask(name, { ...options, own }, ...args);
}

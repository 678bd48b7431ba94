import { Refusal } from '../../../judge/base/fault.ts';
import { sum } from '../../../judge/base/sequences.ts';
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

/** To copy this many characters to a worker takes some milliseconds. */
const HEAVY = 1_000_000;

/** Long texts lie no deeper than in a case within a list. */
function lengthOf(value: unknown, depth = 3): number {
  if (typeof value === 'string') return value.length;
  if (!value || typeof value !== 'object' || depth === 0) return 0;
  return sum(Object.values(value).map((part) => lengthOf(part, depth - 1)));
}

/** Asks the page's one long-lived judge. */
export async function ask<Name extends keyof Tasks>(
  name: Name,
  options: Omit<Options<Name>, 'own'>,
  ...args: ArgsOf<Name>
): Promise<ResultOf<Name>> {
  // A large result sets off several questions, whose copying must not add up to one pause.
  if (lengthOf(args) > HEAVY) await new Promise((resolve) => setTimeout(resolve));
  if (!shared || shared.closed)
    shared = connect(new Worker(new URL('./judge.worker.ts', import.meta.url), { type: 'module' }));
  const judge = shared;
  const isOwn = OWN_ID.test(options.problemId);
  const own = isOwn ? await ownVersionOf(options.problemId) : undefined;
  if (isOwn && !own)
    throw new Refusal('This problem is not in this browser. It may have been deleted.');
  return await judge.ask(name, { ...options, own }, ...args);
}

import { untrack } from 'svelte';
import { messageOf } from '../../../judge/base/fault.ts';
import type { Findings } from '../../../judge/explain/bugs/find.ts';
import type { FailedCase } from '../../../judge/judging/verdict.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { StressPrograms } from '../../../judge/own/stress-programs.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { ask } from '../judging/client.ts';

/** Findings repeat exactly, so they are not stored. These spare a second search after a change of tab. */
const finished = new WeakMap<FailedCase, Findings>();

/** Searches for as long as its component is on show. Call this while that starts. */
export function trackFindings(
  problem: Spec,
  { source, language }: Solution,
  failure: FailedCase,
  reduced?: FailedCase,
  stressPrograms?: StressPrograms,
) {
  let current = $state.raw(finished.get(failure) ?? { found: [] });
  let fault = $state<string>();
  let controller = $state.raw<AbortController>();

  async function start(): Promise<void> {
    const { signal } = (controller = new AbortController());
    fault = undefined;
    const options = {
      problemId: problem.id,
      stressPrograms,
      signal,
      onUpdate: (sofar: Findings) => (current = sofar),
    };
    try {
      current = await ask('findBugs', options, { source, language }, failure, reduced);
      finished.set(failure, current);
    } catch (error) {
      // What has been found stands, and the search can be started again.
      if (!signal.aborted) fault = messageOf(error);
    }
    if (!signal.aborted) controller = undefined;
  }

  function stop(): void {
    controller?.abort();
    controller = undefined;
  }

  $effect(() => {
    if (!finished.has(failure)) untrack(start);
    return stop;
  });

  return {
    get current(): Findings {
      return current;
    },
    /** Why the search did not reach its end, unless it was stopped. */
    get fault(): string | undefined {
      return fault;
    },
    get isSearching(): boolean {
      return controller !== undefined;
    },
    start,
    stop,
  };
}

<!-- An answer differs from the expected one, and only the user can tell whether the problem allows that. -->
<script lang="ts">
  import { messageOf } from '../../../judge/base/fault.ts';
  import type { JsonText } from '../../../judge/base/json.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { type Allowance, allowing } from '../../../judge/own/allowance.ts';
  import { leniencyFor, showTolerance } from '../../../judge/own/compare.ts';
  import type { Case } from '../../../judge/problem/oracle.ts';
  import { announceArrival } from '../own/arrival.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import { getProblem } from '../workspace/problem.ts';

  interface Props {
    result: Case & { actual: JsonText };
    solution: Solution;
  }

  let { result, solution }: Props = $props();

  const { id, calling, own } = getProblem();
  const { args, actual, expected } = $derived(result);
  const leniency = $derived(leniencyFor(calling, own!.comparison!, actual, expected));
  const label = $derived(
    leniency &&
      {
        tolerance: `Allow a tolerance of ${showTolerance(leniency.change.tolerance ?? 0)}`,
        order: 'Allow any order',
        'inner-order': `Allow any order within ${calling.kind === 'stdio' ? 'lines' : 'items'}`,
        'both-orders': 'Allow any order at both levels',
      }[leniency.kind],
  );

  async function allow(allowance: Allowance, done: string): Promise<void> {
    const rerun = { source: solution.source, language: solution.language };
    try {
      const { changeProblem } = await import('../own/importer.ts');
      await changeProblem(
        id,
        (problem) => allowing(problem, allowance),
        done,
        () => announceArrival({ problemId: id, rerun }),
      );
    } catch (error) {
      toast(`The problem was not changed. ${messageOf(error)}`);
    }
  }
</script>

<div class="row" role="group" aria-label="If the statement allows it">
  <span class="soft">If the statement allows it:</span>
  {#if leniency}
    <button
      class="button small"
      onclick={() => allow({ kind: 'leniency', leniency }, 'The problem now allows that.')}
    >
      {label}
    </button>
  {/if}
  <button
    class="button small"
    onclick={() =>
      allow(
        { kind: 'answer', args, answer: actual },
        'That answer now passes. As there can be several, any other gets no verdict.',
      )}
  >
    This is right too
  </button>
</div>

<style>
  .row {
    gap: 6px;
    font-size: 13px;
  }
</style>

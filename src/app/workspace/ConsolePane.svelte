<script lang="ts">
  import AppliedRepair from '../results/AppliedRepair.svelte';
  import Result from '../results/Result.svelte';
  import Status from '../results/Status.svelte';
  import Notice from '../ui/Notice.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { getAttempts } from './attempts.svelte.ts';
  import Cases from './Cases.svelte';
  import { getView } from './view.svelte.ts';

  const attempts = getAttempts();
  const view = getView();
</script>

<Tabs
  label="Cases and results"
  tabs={{ cases: 'Cases', result: 'Result' }}
  bind:selected={view.console}
>
  {#snippet aside()}<Status />{/snippet}
  {#key attempts.current.kind === 'submitted' && view.console === 'result' && attempts.current.submission.id}
    <svelte:boundary>
      {#if view.console === 'cases'}<Cases />{:else}<AppliedRepair /><Result />{/if}
      {#snippet failed()}
        <Notice tone="warning">
          This result cannot be shown. If it was imported, the file may have been altered.
        </Notice>
      {/snippet}
    </svelte:boundary>{/key}
</Tabs>

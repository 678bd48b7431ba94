<script lang="ts">
  import Result from '../results/Result.svelte';
  import Status from '../results/Status.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Cases from './Cases.svelte';
  import { getDesk } from './desk.svelte.ts';

  const { view } = getDesk();
</script>

<Tabs
  label="Cases and results"
  tabs={{ cases: 'Cases', result: 'Result' }}
  bind:selected={view.console}
>
  {#snippet aside()}<Status />{/snippet}
  {#if view.console === 'cases'}<Cases />{:else}<Result />{/if}
</Tabs>

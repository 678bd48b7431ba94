<script lang="ts">
  import type { Contest, Session } from '../../storage/records.ts';
  import { runningContest } from '../contest/contests.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';

  let { id, session }: { id: string; session?: Session | Contest } = $props();

  const isHeldBack = $derived(
    session?.kind !== 'contest' && !!runningContest()?.problems.some((one) => one.id === id),
  );
</script>

{#if isHeldBack}
  <Lazy load={import('../contest/InContest.svelte')}>
    {#snippet children({ default: InContest })}<InContest />{/snippet}
  </Lazy>
{:else}
  <Lazy
    load={Promise.all([
      import('./Workspace.svelte'),
      import('../judging/client.ts').then(({ ask }) => ask('open', { problemId: id })),
    ])}
  >
    {#snippet children([{ default: Workspace }, problem])}<Workspace
        {problem}
        {session}
      />{/snippet}
  </Lazy>
{/if}

<script lang="ts">
  import Submissions from '../results/Submissions.svelte';
  import Description from '../statement/Description.svelte';
  import Editorial from '../statement/Editorial.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { getDesk } from './desk.svelte.ts';

  const { view, problem } = getDesk();
  const tabs = { description: 'Description', editorial: 'Editorial', submissions: 'Submissions' };
</script>

<Tabs label="Problem" {tabs} bind:selected={view.reading}>
  {#if view.reading === 'description'}
    <Description />
  {:else}
    <h1 class="unseen">{problem.title}</h1>
    {#if view.reading === 'editorial'}
      <Editorial />
    {:else}
      <Submissions />
    {/if}
  {/if}
</Tabs>

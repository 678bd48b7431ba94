<script lang="ts">
  import Submissions from '../results/Submissions.svelte';
  import Description from '../statement/Description.svelte';
  import Editorial from '../statement/Editorial.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { getDesk } from './desk.svelte.ts';
  import Notes from './Notes.svelte';

  const desk = getDesk();
  const { view, problem } = desk;
  const tabs = $derived({
    description: 'Description',
    ...(!desk.unaided && { editorial: 'Editorial' }),
    // Earlier code and notes would give the answer away.
    ...(!desk.isSitting && { submissions: 'Submissions', notes: 'Notes' }),
  });
</script>

<Tabs label="Problem" {tabs} bind:selected={view.reading}>
  {#if view.reading === 'description'}
    <Description />
  {:else}
    <h1 class="unseen">{problem.title}</h1>
    {#if view.reading === 'editorial'}
      <Editorial />
    {:else if view.reading === 'notes'}<Notes />{:else}
      <Submissions />
    {/if}
  {/if}
</Tabs>

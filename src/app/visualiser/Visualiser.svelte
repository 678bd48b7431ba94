<script lang="ts">
  import { untrack } from 'svelte';
  import type { Json, JsonText } from '../../../judge/base/json.ts';
  import { searchOf } from '../../../judge/problem/reference.ts';
  import { ask } from '../judging/client.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import InputPicker, { type Choice } from './InputPicker.svelte';
  import PlayByHand from './PlayByHand.svelte';
  import Race from './Race.svelte';
  import SearchView from './SearchView.svelte';

  let { opened, onclose }: { opened: JsonText; onclose(): void } = $props();

  const VIEWS = { search: 'Search', race: 'Side by side', play: 'Play by hand' };

  const problem = getProblem();
  const problemId = problem.id;
  let view = $state('search');
  let choice = $state.raw<Choice>({ args: untrack(() => opened) });

  // Kept here, so that a look at another view loses none. A new input resets them.
  let step = $derived(choice && 0);
  let pinned: number[] = $derived(choice && []);
  let raceStep = $derived(choice && 0);
  let played: Json[] = $derived(choice && []);
</script>

<Dialog title="{problem.title} · the search" large {onclose}>
  {#snippet tools()}
    {#if searchOf(problem).reversible}
      {#each Object.entries(VIEWS) as [id, title] (id)}
        <button class="button small" aria-pressed={id === view} onclick={() => (view = id)}>
          {title}
        </button>
      {/each}
    {/if}
  {/snippet}
  <div class="frame">
    <InputPicker {opened} bind:choice />
    {#each [choice] as { args, start } (`${view} ${start} ${args}`)}
      {#if view === 'search'}
        <Lazy load={ask('trace', { problemId }, args, start)}>
          {#snippet children(trace)}<SearchView
              {trace}
              args={JSON.parse(args)}
              bind:step
              bind:pinned
            />{/snippet}
        </Lazy>
      {:else}
        <Lazy load={ask('race', { problemId }, args)}>
          {#snippet children(runners)}
            {#if view === 'race'}
              <Race {runners} args={JSON.parse(args)} bind:step={raceStep} />
            {:else}
              <PlayByHand optimum={runners[0].distance} args={JSON.parse(args)} bind:played />
            {/if}
          {/snippet}
        </Lazy>
      {/if}
    {/each}
  </div>
</Dialog>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
</style>

<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import { untrack } from 'svelte';
  import type { JsonText } from '../../../judge/base/json.ts';
  import type { Position } from '../../../judge/explain/trace/puzzle-view.ts';
  import { showArgs } from '../../../judge/problem/typed/show-args.ts';
  import { ask } from '../judging/client.ts';
  import type { SearchInput } from '../judging/visualiser-tasks.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import InputPicker from './InputPicker.svelte';
  import PlayByHand from './PlayByHand.svelte';
  import Race from './Race.svelte';
  import SearchView from './SearchView.svelte';

  let { opened, onclose }: { opened: JsonText; onclose(): void } = $props();

  const VIEWS = { search: 'Search', race: 'Side by side', play: 'Play by hand' };

  const problem = getProblem();
  const problemId = problem.id;
  let view = $state('search');
  let choice = $state.raw<SearchInput>({ args: untrack(() => opened) });

  // Kept here, so that a look at another view loses none. A new input resets them.
  let step = $derived(choice && 0);
  let pinned: number[] = $derived(choice && []);
  let raceStep = $derived(choice && 0);
  let played: Position[] = $derived(choice && []);

  // Untracked, since a view that is open follows its own step.
  const openSearch = (input: SearchInput) =>
    ask(
      'openSearch',
      { problemId },
      input,
      untrack(() => step),
    );
  const openRace = (args: JsonText) =>
    ask(
      'raceStep',
      { problemId },
      args,
      untrack(() => raceStep),
    );

  let copied = $state.raw<SearchInput>();

  async function copyLink(): Promise<void> {
    const { copyLinkTo } = await import('../own/links.ts');
    if (
      await copyLinkTo({
        problem: problemId,
        input: showArgs(problem.calling, JSON.parse(choice.args)),
      })
    )
      copied = choice;
  }
</script>

<Dialog title="{problem.title} · the search" large {onclose}>
  {#snippet tools()}
    {#if problem.features.puzzle}
      {#each Object.entries(VIEWS) as [id, title] (id)}
        <button class="button small" aria-pressed={id === view} onclick={() => (view = id)}>
          {title}
        </button>
      {/each}
    {/if}
    <button class="button small quiet" onclick={copyLink}>
      <Link />{copied === choice ? 'Link copied' : 'Copy a link'}
    </button>
  {/snippet}
  <div class="frame">
    <InputPicker {opened} bind:choice />
    {#each [choice] as input (input)}
      {#if view === 'search'}
        <Lazy load={openSearch(input)}>
          {#snippet children(opened)}<SearchView
              {input}
              {...opened}
              bind:step
              bind:pinned
            />{/snippet}
        </Lazy>
      {:else if view === 'race'}
        <Lazy load={openRace(input.args)}>
          {#snippet children(opening)}<Race
              {opening}
              args={input.args}
              bind:step={raceStep}
            />{/snippet}
        </Lazy>
      {:else}
        <Lazy load={ask('openPuzzle', { problemId }, input.args)}>
          {#snippet children(puzzle)}<PlayByHand {puzzle} args={input.args} bind:played />{/snippet}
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

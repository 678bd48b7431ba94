<script lang="ts">
  import type { Json } from '../../../judge/base/json.ts';
  import { largest } from '../../../judge/base/sequences.ts';
  import { counted } from '../../../judge/base/text.ts';
  import type { Runner } from '../../../judge/explain/trace/race.ts';
  import { stateScene } from '../../../judge/problem/draw-state.ts';
  import { searchOf } from '../../../judge/problem/reference.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import Player from '../ui/Player.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import StateList from './StateList.svelte';

  type Props = { runners: Runner[]; args: Json[]; step: number };

  let { runners, args, step = $bindable() }: Props = $props();

  const problem = getProblem();
  const search = searchOf(problem);
  const last = $derived(largest(runners.map(({ expanded }) => expanded.length)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div class="lanes" tabindex="0" role="group" aria-label="Three searches">
  {#each runners as { title, expanded, goal, distance } (title)}
    {const count = $derived(Math.min(step, expanded.length))}
    {const isDone = $derived(count === expanded.length)}
    {const shown = $derived(isDone ? goal : expanded[count - 1])}
    <section class="card stack" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p class="soft">Expands {counted(expanded.length, 'state')} in all</p>
      </div>
      <div class="bar" style:width="{(100 * expanded.length) / (last || 1)}%">
        <span style:width="{(100 * count) / (expanded.length || 1)}%"></span>
      </div>
      <div class="stage">
        <Drawing
          scale={1.6}
          label={shown === undefined ? 'The input' : search.label(shown, ...args)}
          scene={shown === undefined ? problem.picture(...args) : stateScene(problem, args, shown)}
        />
        {#if !isDone}
          <p class="soft">Searching…</p>
        {:else if distance === undefined}
          <p class="bad">No solution exists from this start</p>
        {:else}
          <p class="good">Done: {counted(distance, search.unit)}</p>
        {/if}
      </div>
      <StateList
        title="Expanded"
        about="newest first"
        {count}
        most={40}
        item={(i) => ({ label: search.label(expanded[count - 1 - i], ...args) })}
      />
    </section>
  {/each}
</div>
<Player bind:step {last} />

<style>
  .lanes {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
    gap: 12px;
    min-height: 0;
    padding: 16px;
    overflow: auto;
    outline-offset: -2px;
  }
  section {
    padding: 16px;
  }
  .bar {
    display: flex;
    min-width: 6px;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--hover);
  }
  .bar span {
    background: var(--accent);
  }
  .stage {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 16px 0;
  }
</style>

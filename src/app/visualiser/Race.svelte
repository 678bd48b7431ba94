<script lang="ts">
  import type { JsonText } from '../../../judge/base/json.ts';
  import { largest } from '../../../judge/base/sequences.ts';
  import { counted } from '../../../judge/base/text.ts';
  import type { Lane } from '../../../judge/explain/trace/race-view.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import { ask } from '../judging/client.ts';
  import { follow } from '../judging/follow.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import Player from '../ui/Player.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import StateList from './StateList.svelte';

  type Props = { opening: Lane[]; args: JsonText; step: number };

  let { opening, args, step = $bindable() }: Props = $props();

  const problemId = getProblem().id;
  const followed = follow(
    () => step,
    (step) => ask('raceStep', { problemId }, args, step),
  );
  const lanes = $derived(followed.current ?? opening);
  const last = $derived(largest(opening.map(({ total }) => total)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div class="lanes" tabindex="0" role="group" aria-label="Three searches">
  {#each lanes as { title, total, expanded, scene, label, status } (title)}
    <section class="card stack" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p class="soft">Expands {counted(total, 'state')} in all</p>
      </div>
      <div class="bar" style:width="{(100 * total) / (last || 1)}%">
        <span style:width="{(100 * expanded.count) / (total || 1)}%"></span>
      </div>
      <div class="stage">
        {#if scene}<Drawing scale={1.6} {label} {scene} />{/if}
        {#if status.kind === 'searching'}
          <p class="soft">Searching…</p>
        {:else if status.kind === 'done'}
          <p class="good">Done: {status.cost}</p>
        {:else}
          <p class="bad">No solution exists from this start</p>
        {/if}
      </div>
      <StateList title="Expanded" about="newest first" list={expanded} />
    </section>
  {/each}
</div>
{#if followed.fault}<Notice tone="error">{followed.fault}</Notice>{/if}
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

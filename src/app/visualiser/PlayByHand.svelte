<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Json } from '../../../judge/json.ts';
  import { searchOf } from '../../../judge/reference.ts';
  import { stateScene } from '../../../judge/scenes.ts';
  import { showArgsBriefly } from '../../../judge/signature.ts';
  import { counted } from '../../../judge/text.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import { type Hotspot, hotspots } from '../../drawings/hotspots.ts';
  import { getDesk } from '../workspace/desk.svelte.ts';

  let { args, optimum }: { args: Json[]; optimum?: number } = $props();

  const SCALE = 2.8;

  const { problem } = getDesk();
  const search = searchOf(problem);
  const space = $derived(search.space(...args));
  let path = $derived(space.starts.slice(0, 1));
  let refused = $state<string>();

  const here = $derived(path.at(-1));
  const moves = $derived(Math.max(0, path.length - 1));
  const scene = $derived(
    here === undefined ? problem.picture(...args) : stateScene(problem, args, here),
  );
  const isSolved = $derived(here !== undefined && space.isGoal(here));

  /** The reference's own moves decide what is legal. */
  function press(spot: Hotspot): void {
    const wanted = JSON.stringify(spot.scene);
    const options = here === undefined ? [] : [...space.next(here)];
    const next = options.find(
      (state) => JSON.stringify(stateScene(problem, args, state)) === wanted,
    );
    refused = next === undefined ? spot.label : undefined;
    if (next !== undefined) path = [...path, next];
  }

  function goBackTo(length: number): void {
    path = path.slice(0, length);
    refused = undefined;
  }
</script>

<div class="play">
  <pre class="soft">{showArgsBriefly(problem, args)}</pre>
  <div class="board">
    <Drawing
      {scene}
      scale={SCALE}
      label={here === undefined ? 'The input' : search.label(here, ...args)}
    />
    {#each hotspots(scene) as spot (spot.label)}
      {const [left, top, width, height] = $derived(spot.box.map((length) => `${length * SCALE}px`))}
      <button
        aria-label={spot.label}
        title={spot.label}
        disabled={isSolved}
        style:left
        style:top
        style:width
        style:height
        onclick={() => press(spot)}
      ></button>
    {/each}
  </div>
  <div aria-live="polite">
    <p class={['score', { good: isSolved }]}>
      {isSolved ? 'Solved in ' : ''}{counted(moves, search.unit)}
    </p>
    <p class="soft">
      {#if optimum === undefined}This one cannot be solved.
      {:else if isSolved && moves === optimum}That is the optimum.
      {:else}The optimum is {optimum}.{/if}
    </p>
    <p class="bad note">{refused ? `${refused}: that move is not allowed here.` : ''}</p>
  </div>
  <div class="row">
    <button class="button" disabled={moves === 0} onclick={() => goBackTo(moves)}>
      <Undo />Take back
    </button>
    <button class="button" disabled={moves === 0} onclick={() => goBackTo(1)}>
      <RotateCcw />Start again
    </button>
  </div>
  <p class="caption">Press the drawing to move, or use Tab and Enter.</p>
</div>

<style>
  .play {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 14px;
    padding: 16px;
    text-align: center;
  }
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .board {
    position: relative;
  }
  .board button {
    position: absolute;
    border: 0;
    border-radius: 12px;
    background: none;
  }
  .board button:enabled:hover {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  .score {
    font-size: 20px;
    font-weight: 620;
  }
  .note {
    min-height: 21px;
  }
</style>

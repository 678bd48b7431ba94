<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Json } from '../../../judge/base/json.ts';
  import { counted } from '../../../judge/base/text.ts';
  import { play } from '../../../judge/explain/trace/play.ts';
  import { stateScene } from '../../../judge/problem/draw-state.ts';
  import { searchOf } from '../../../judge/problem/reference.ts';
  import { showArgsBriefly } from '../../../judge/problem/signature.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import { type Hotspot, hotspots } from '../../drawings/hotspots.ts';
  import Notice from '../ui/Notice.svelte';
  import { getProblem } from '../workspace/problem.ts';

  interface Props {
    args: Json[];
    optimum?: number;
    /** The state after each move so far. */
    played: Json[];
  }

  let { args, optimum, played = $bindable() }: Props = $props();

  const SCALE = 2.8;

  const problem = getProblem();
  const search = searchOf(problem);
  const space = $derived(search.space(...args));
  let refused = $state<string>();

  const here = $derived(played.at(-1) ?? space.starts.at(0));
  const moves = $derived(played.length);
  const scene = $derived(
    here === undefined ? problem.picture(...args) : stateScene(problem, args, here),
  );
  const isSolved = $derived(here !== undefined && space.isGoal(here));

  function press(spot: Hotspot): void {
    const result = play(problem, args, here!, spot.scene);
    refused = result.kind === 'refused' ? result.why : undefined;
    if (result.kind === 'moved') played = [...played, result.to];
  }

  function goBackTo(length: number): void {
    played = played.slice(0, length);
    refused = undefined;
  }
</script>

<div class="play">
  <pre class="soft">{showArgsBriefly(problem, args)}</pre>
  {#if optimum === undefined}
    <div class="unsolvable">
      <Notice tone="warning">
        <b>No solution exists.</b>
        {search.reversible!(...args).whyUnsolvable}
      </Notice>
    </div>
  {/if}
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
        disabled={isSolved || here === undefined}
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
    {#if optimum !== undefined}
      <p class="soft">
        {isSolved && moves === optimum ? 'That is the optimum.' : `The optimum is ${optimum}.`}
      </p>
    {/if}
    <p class="bad note">{refused ? `Not allowed: ${refused}` : ''}</p>
  </div>
  <div class="row">
    <button class="button" disabled={moves === 0} onclick={() => goBackTo(moves - 1)}>
      <Undo />Take back
    </button>
    <button class="button" disabled={moves === 0} onclick={() => goBackTo(0)}>
      <RotateCcw />Start again
    </button>
  </div>
  <p class="caption">Press the drawing to move, or use Tab and Enter.</p>
</div>

<style>
  .play {
    display: grid;
    flex: 1;
    place-content: safe center;
    min-height: 0;
    overflow: auto;
    justify-items: center;
    gap: 14px;
    padding: 16px;
    text-align: center;
  }
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .unsolvable {
    max-width: 460px;
    text-align: left;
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

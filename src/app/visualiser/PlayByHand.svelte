<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { JsonText } from '../../../judge/base/json.ts';
  import { counted } from '../../../judge/base/text.ts';
  import type { Position, PuzzleView } from '../../../judge/explain/trace/puzzle-view.ts';
  import { showArgsBriefly } from '../../../judge/problem/typed/show-args.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import { hotspots } from '../../drawings/hotspots.ts';
  import { ask } from '../judging/client.ts';
  import Notice from '../ui/Notice.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import { inTurn } from './in-turn.ts';

  interface Props {
    args: JsonText;
    puzzle: PuzzleView;
    /** The position after each move so far. */
    played: Position[];
  }

  let { args, puzzle, played = $bindable() }: Props = $props();

  const SCALE = 2.8;

  const problem = getProblem();
  const enqueue = inTurn();
  let refused = $state<string>();

  const { start, unit, best } = $derived(puzzle);
  const { state: here, scene, label, isSolved } = $derived(played.at(-1) ?? start);
  const moves = $derived(played.length);
  const spots = $derived(scene ? hotspots(scene) : []);

  /** By its label, since an earlier press may change the board before this one has its turn. */
  function press(pressed: string): void {
    enqueue(async (signal) => {
      const spot = spots.find(({ label }) => label === pressed);
      if (!spot || isSolved || here === undefined) return;
      const result = await ask(
        'playMove',
        { problemId: problem.id, signal },
        args,
        here,
        spot.scene,
      );
      refused = result.kind === 'refused' ? result.why : undefined;
      if (result.kind === 'moved') played = [...played, result.to];
    });
  }

  function takeBack(count: number): void {
    enqueue(() => {
      played = played.slice(0, -count);
      refused = undefined;
    });
  }
</script>

<div class="play">
  <pre class="soft">{showArgsBriefly(problem.calling, JSON.parse(args))}</pre>
  {#if best.kind === 'unsolvable'}
    <div class="unsolvable">
      <Notice tone="warning">
        <b>No solution exists.</b>
        {best.why}
      </Notice>
    </div>
  {/if}
  <div class="board">
    {#if scene}<Drawing {scene} {label} scale={SCALE} />{/if}
    {#each spots as spot (spot.label)}
      {const [left, top, width, height] = $derived(spot.box.map((length) => `${length * SCALE}px`))}
      <button
        aria-label={spot.label}
        title={spot.label}
        disabled={isSolved || here === undefined}
        style:left
        style:top
        style:width
        style:height
        onclick={() => press(spot.label)}
      ></button>
    {/each}
  </div>
  <div aria-live="polite">
    <p class={['score', { good: isSolved }]}>
      {isSolved ? 'Solved in ' : ''}{counted(moves, unit)}
    </p>
    {#if best.kind === 'solvable'}
      <p class="soft">
        {isSolved && moves === best.moves
          ? 'That is the optimum.'
          : `The optimum is ${best.moves}.`}
      </p>
    {/if}
    <p class="bad note">{refused ? `Not allowed: ${refused}` : ''}</p>
  </div>
  <div class="row">
    <button class="button" disabled={moves === 0} onclick={() => takeBack(1)}>
      <Undo />Take back
    </button>
    <button class="button" disabled={moves === 0} onclick={() => takeBack(Infinity)}>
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

<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Json } from '../../../judge/base/json.ts';
  import { pathScene } from '../../../judge/problem/draw-state.ts';
  import { searchOf } from '../../../judge/problem/reference.ts';
  import type { Answered } from '../../../judge/problem/typed/answer-cases.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import { measure } from '../../drawings/measure.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Stage from '../visualiser/Stage.svelte';
  import { getProblem } from '../workspace/problem.ts';

  let { answered }: { answered: Pick<Answered, 'args' | 'path' | 'conclusion' | 'scene'> } =
    $props();

  /** A longer path, or a larger drawing, is stepped through instead of laid out. */
  const STRIP = { states: 9, width: 190, scale: 0.85 };

  const problem = getProblem();
  const args: Json[] = $derived(JSON.parse(answered.args));
  const { path, conclusion } = $derived(answered);

  function frame(path: Json[], step: number) {
    const { label, move } = searchOf(problem);
    return {
      scene: pathScene(problem, args, path.slice(0, step + 1)),
      label: label(path[step], ...args),
      caption: step === 0 ? 'start' : move(path[step - 1], path[step], ...args),
    };
  }

  const fitsStrip = (path: Json[]) =>
    problem.search?.scene &&
    path.length <= STRIP.states &&
    measure(frame(path, 0).scene).width <= STRIP.width;

  // Where the drawing shows the whole trail, its last step says the most.
  let step = $derived(path && problem.search?.place ? path.length - 1 : 0);
</script>

{#if conclusion && path}<p class="soft">{conclusion}</p>{/if}
{#if !path}
  {const scene = $derived(answered.scene ?? problem.picture(...args))}
  <figure class="row">
    <div class="still" style:width="{measure(scene).width + 14}px">
      <Stage {scene} label="The input, as the reference leaves it" />
    </div>
    <figcaption class="soft beside">{conclusion}</figcaption>
  </figure>
{:else if fitsStrip(path)}
  <ol
    aria-label="A shortest path"
    style:--frame="{Math.max(112, measure(frame(path, 0).scene).width * STRIP.scale)}px"
  >
    {#each path.keys() as index (index)}
      {const { scene, label, caption } = $derived(frame(path, index))}
      <li>
        <Drawing {scene} {label} scale={STRIP.scale} />
        <span class="caption">
          {#if index > 0}<b>{index}.</b>{/if}
          {caption}
        </span>
      </li>
    {/each}
  </ol>
{:else}
  {const { scene, label, caption } = $derived(frame(path, step))}
  <figure class="stepper" aria-label="A shortest path">
    <Stage {scene} {label} />
    {#if path.length > 1}<div class="controls">
        <IconButton
          small
          icon={ChevronLeft}
          label="Previous move"
          onclick={() => (step = Math.max(0, step - 1))}
        />
        <input type="range" aria-label="Move" max={path.length - 1} bind:value={step} />
        <IconButton
          small
          icon={ChevronRight}
          label="Next move"
          onclick={() => (step = Math.min(path.length - 1, step + 1))}
        />
      </div>
      <figcaption class="caption" aria-live="polite">
        <b>{step} of {path.length - 1}</b>
        {caption}
      </figcaption>{/if}
  </figure>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--frame));
    align-items: start;
    gap: 12px 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li,
  .stepper {
    display: grid;
    justify-items: center;
    gap: 4px;
  }
  li .caption {
    font-size: 11.5px;
    font-weight: 400;
    text-align: center;
  }
  b {
    color: var(--text);
    font-weight: 600;
  }
  p {
    margin-bottom: 8px;
    font-size: 13px;
  }
  .still {
    max-width: 100%;
  }
  .beside {
    flex: 1 1 160px;
    padding-left: 6px;
    font-size: 13px;
  }
  .stepper {
    grid-template-columns: minmax(0, 1fr);
  }
  .controls {
    display: flex;
    width: min(100%, 300px);
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>

<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Answered } from '../../../judge/input/answer-cases.ts';
  import type { Json } from '../../../judge/json.ts';
  import { counted } from '../../../judge/text.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import { measure } from '../../drawings/measure.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { getDesk } from '../workspace/desk.svelte.ts';

  interface Props {
    answered: Pick<Answered, 'args' | 'path' | 'reached'>;
    /** The text around it already says that there is no path. */
    bare?: boolean;
  }

  let { answered, bare }: Props = $props();

  /** A longer path, or a larger drawing, is stepped through instead of laid out. */
  const STRIP = { states: 9, width: 190, scale: 0.85 };

  const { problem } = getDesk();
  const { search } = problem;
  const args: Json[] = $derived(JSON.parse(answered.args));
  const { path, reached } = $derived(answered);

  const frame = (path: Json[], step: number) => ({
    scene: search.scene(path[step], ...args),
    label: search.label(path[step], ...args),
    caption: step === 0 ? 'start' : search.move(path[step - 1], path[step], ...args),
  });

  // Back to the start whenever the path changes.
  let step = $derived(path ? 0 : -1);
</script>

{#if !path}
  <figure class="row">
    <Drawing scene={problem.picture(...args)} label="The input" />
    <figcaption class="soft beside" hidden={bare}>
      {#if reached === 0}
        The search cannot even start.
      {:else}
        The search reaches {counted(reached, 'state')} and runs out, without meeting the goal.
      {/if}
    </figcaption>
  </figure>
{:else if path.length <= STRIP.states && measure(frame(path, 0).scene).width <= STRIP.width}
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
    <Drawing {scene} {label} />
    <div class="controls">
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
    </figcaption>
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

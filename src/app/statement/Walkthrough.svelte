<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { JsonText } from '../../../judge/base/json.ts';
  import type { Evidence, EvidenceView } from '../../../judge/explain/trace/evidence-view.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import { measure } from '../../drawings/measure.ts';
  import { ask } from '../judging/client.ts';
  import { follow } from '../judging/follow.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import Stage from '../visualiser/Stage.svelte';
  import { getProblem } from '../workspace/problem.ts';

  /** With `drawn`, its first view is on show at once. */
  let { answered }: { answered: Evidence & { args: JsonText; drawn?: EvidenceView } } = $props();

  /** A larger drawing is stepped through instead of laid out. */
  const STRIP = { width: 190, scale: 0.85 };

  const problemId = getProblem().id;
  // Cleared whenever the evidence changes.
  let chosen: number | undefined = $derived(answered && undefined);

  const followed = follow(
    () => ({ ...answered, step: chosen }),
    ({ args, path, conclusion, scene, drawn, step }) =>
      drawn && step === undefined
        ? drawn
        : ask('evidence', { problemId }, args, { path, conclusion, scene }, step),
  );
  const view = $derived(followed.current ?? answered.drawn);
  const stripWidth = $derived.by(() => {
    const first = view?.kind === 'path' && view.strip?.[0].scene;
    return first ? measure(first).width : Infinity;
  });
</script>

{#if view?.kind === 'path' && view.conclusion}<p class="soft">{view.conclusion}</p>{/if}
{#if followed.fault}
  <Notice tone="warning">This cannot be drawn. {followed.fault}</Notice>
{:else if view?.kind === 'still'}
  <figure class="row">
    {#if view.scene}
      <div class="still" style:width="{measure(view.scene).width + 14}px">
        <Stage scene={view.scene} label="The input, with the answer marked" />
      </div>
    {/if}
    <figcaption class="soft beside">{view.conclusion}</figcaption>
  </figure>
{:else if view?.strip && stripWidth <= STRIP.width}
  <ol aria-label="A shortest path" style:--frame="{Math.max(112, stripWidth * STRIP.scale)}px">
    {#each view.strip as { scene, label, caption }, index (index)}
      <li>
        {#if scene}<Drawing {scene} {label} scale={STRIP.scale} />{/if}
        <span class="caption">
          {#if index > 0}<b>{index}.</b>{/if}
          {caption}
        </span>
      </li>
    {/each}
  </ol>
{:else if view}
  {const { frame, last } = $derived(view)}
  {const step = $derived(chosen ?? view.step)}
  <figure class="stepper" aria-label="A shortest path">
    {#if frame.scene}<Stage scene={frame.scene} label={frame.label} />{/if}
    {#if last > 0}<div class="controls">
        <IconButton
          small
          icon={ChevronLeft}
          label="Previous move"
          onclick={() => (chosen = Math.max(0, step - 1))}
        />
        <input
          type="range"
          aria-label="Move"
          max={last}
          bind:value={() => step, (to) => (chosen = to)}
        />
        <IconButton
          small
          icon={ChevronRight}
          label="Next move"
          onclick={() => (chosen = Math.min(last, step + 1))}
        />
      </div>
      <figcaption class="caption" aria-live="polite">
        <b>{view.step} of {last}</b>
        {frame.caption}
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
    font-size: 13px;
  }
  .still + .beside {
    padding-left: 6px;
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

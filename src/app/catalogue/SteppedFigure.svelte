<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { largest } from '../../../judge/base/sequences.ts';
  import type { LessonFigure } from '../../../judge/problem/lesson.ts';
  import { measure } from '../../drawings/measure.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Stage from '../visualiser/Stage.svelte';

  let { figure }: { figure: LessonFigure } = $props();

  const ZOOM = 1.25;

  let step = $state(0);

  const last = $derived(figure.steps.length - 1);
  const { scene, caption } = $derived(figure.steps[step]);
  // Room for the tallest step, so that the buttons stay under the pointer.
  const height = $derived(
    ZOOM * largest(figure.steps.map((one) => measure(one.scene).height)) + 14,
  );
</script>

<figure class="card stack" aria-label={figure.title}>
  <h3>{figure.title}</h3>
  <div class="drawn" style:min-height="{height}px">
    <Stage {scene} label={caption} zoom={ZOOM} {height} />
  </div>
  <div class="controls">
    <IconButton
      small
      icon={ChevronLeft}
      label="Previous step"
      onclick={() => (step = Math.max(0, step - 1))}
    />
    <input type="range" aria-label="Step" max={last} bind:value={step} />
    <IconButton
      small
      icon={ChevronRight}
      label="Next step"
      onclick={() => (step = Math.min(last, step + 1))}
    />
  </div>
  <figcaption class="soft" aria-live="polite">
    <b>{step + 1} of {last + 1}.</b>
    {caption}
  </figcaption>
</figure>

<style>
  figure {
    padding: 12px 14px;
  }
  .controls {
    display: flex;
    justify-self: center;
    width: min(100%, 300px);
  }
  input {
    flex: 1;
    min-width: 0;
  }
  figcaption {
    min-height: 3em;
    font-size: 13px;
    text-align: center;
  }
</style>

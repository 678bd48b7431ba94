<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { largest } from '../../../judge/base/sequences.ts';
  import type { LessonFigure } from '../../../judge/problem/lesson.ts';
  import { measure } from '../../drawings/measure.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { playerKey } from '../ui/player-keys.ts';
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

  const go = (to: number) => (step = Math.max(0, Math.min(last, to)));

  /** Once the figure or any of its controls has been clicked, the keys step through it. */
  function onkeydown(event: KeyboardEvent): void {
    const targets: Record<string, number> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      ' ': step + 1,
      Home: 0,
      End: last,
    };
    const to = targets[playerKey(event) ?? ''];
    if (to === undefined) return;
    go(to);
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are those of its controls) -->
<figure class="card stack" aria-label={figure.title} tabindex="-1" {onkeydown}>
  <h3>{figure.title}</h3>
  <div class="drawn" style:min-height="{height}px">
    <Stage {scene} label={caption} zoom={ZOOM} {height} />
  </div>
  <div class="controls">
    <IconButton small icon={ChevronLeft} label="Previous step" onclick={() => go(step - 1)} />
    <input type="range" aria-label="Step" max={last} bind:value={step} />
    <IconButton small icon={ChevronRight} label="Next step" onclick={() => go(step + 1)} />
  </div>
  <figcaption class="soft" aria-live="polite">
    <b>{step + 1} of {last + 1}.</b>
    {caption}
  </figcaption>
</figure>

<style>
  figure {
    padding: 12px 14px;
    outline: none;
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

<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { counted } from '../../../judge/base/text.ts';
  import { importsIn } from '../../progress/elsewhere.ts';
  import type { Mark } from '../../storage/records.ts';
  import { listingOf } from '../state/library.svelte.ts';
  import { showMoment } from '../ui/time.ts';
  import { changeMarks } from './change-marks.ts';

  let { marks }: { marks: Mark[] } = $props();

  const imports = $derived(importsIn(marks));

  function takeBack(marks: Mark[]): void {
    const changes = marks.map(({ set, problemId }) => ({ set, problemId, isIn: false }));
    changeMarks(changes, `Took back the marks on ${counted(marks.length, 'problem')}.`);
  }
</script>

{#if imports.length > 0}
  <section class="card stack" aria-label="Your imports">
    <h2>Your imports</h2>
    {#each imports as { at, marks } (at)}
      <div class="import">
        <details>
          <summary>
            {counted(marks.length, 'problem')} <span class="caption">{showMoment(at)}</span>
          </summary>
          <p class="soft">
            {marks.flatMap(({ problemId }) => listingOf(problemId)?.title ?? []).join(', ')}
          </p>
        </details>
        <button class="button small" onclick={() => takeBack(marks)}><Undo />Take back</button>
      </div>
    {/each}
    <p class="caption">
      Taking an import back removes its marks. What you have solved here since then stays solved.
    </p>
  </section>
{/if}

<style>
  section {
    padding: 16px;
  }
  .import {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 8px;
  }
</style>

<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { hintsOf } from '../../../judge/explain/bugs/next-step.ts';
  import Prose from '../statement/Prose.svelte';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';

  let { text }: { text: string } = $props();

  const practice = getPractice();
  const hints = hintsOf(getProblem());
  const seen = $derived(Math.min(practice.effort.current.hintsSeen, hints.length));
</script>

<p>{text}</p>
{#if seen > 0}
  <p class="hint">
    <span class="caption">Hint {seen}</span><Prose inline text={hints[seen - 1]} />
  </p>
{/if}
{#if seen < hints.length}
  <div class="row">
    <button class="button small" onclick={() => practice.effort.add({ hintsSeen: seen + 1 })}>
      <Lightbulb class="warn" />Show {seen > 0 ? 'the next' : 'a'} hint
    </button>
    <span class="caption">
      Hint {seen + 1} of {hints.length}.{practice.solved ? '' : ' It counts in your review grade.'}
    </span>
  </div>
{/if}

<style>
  .hint {
    display: grid;
    padding-left: 10px;
    border-left: 2px solid var(--accent);
  }
</style>

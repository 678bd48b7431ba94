<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { readStatement } from '../../../judge/problem/statement.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import Prose from './Prose.svelte';

  const problem = getProblem();
  const practice = getPractice();
  const { hints } = readStatement(problem.statement);
  const seen = $derived(Math.min(practice.effort.current.hintsSeen, hints.length));
</script>

<section class="stack">
  <h2>Hints</h2>
  <div class="stack" aria-live="polite" hidden={seen === 0}>
    {#each hints.slice(0, seen) as hint, index (index)}
      <p><span class="caption">Hint {index + 1}</span><Prose inline text={hint} /></p>
    {/each}
  </div>
  {#if seen < hints.length}
    <div>
      <button class="button" onclick={() => practice.effort.add({ hintsSeen: seen + 1 })}>
        <Lightbulb />Show hint {seen + 1} of {hints.length}
      </button>
    </div>
  {/if}
</section>

<style>
  p {
    display: grid;
    padding-left: 12px;
    border-left: 2px solid var(--accent);
  }
</style>

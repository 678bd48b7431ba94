<!-- The hint comes first, and only then the code. -->
<script lang="ts" module>
  import { SvelteSet } from 'svelte/reactivity';

  /** The hints that are open. They stay so after a change of tab, or another slower solve. */
  const opened = new SvelteSet<string>();
</script>

<script lang="ts">
  import Diff from '@lucide/svelte/icons/git-compare-arrows';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Better } from '../../../judge/explain/complexity/complexity.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { shownFor } from '../../../judge/languages/shown.ts';
  import Hint from '../ui/Hint.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import { getView } from '../workspace/view.svelte.ts';

  let { better, solution }: { better: Better; solution: Solution } = $props();

  const problem = getProblem();
  const view = getView();
  const shown = $derived(
    shownFor(problem, solution.language).find(({ id }) => id === better.solution),
  );
</script>

<div class="stack tight" aria-live="polite">
  {#if !opened.has(better.hint)}
    <div>
      <button class="button small" onclick={() => opened.add(better.hint)}>
        <Lightbulb class="warn" />Show a hint for a faster solution
      </button>
    </div>
  {:else}
    <p><Hint text={better.hint} /></p>
    {#if shown}
      <div>
        <button
          class="button small"
          onclick={() => view.open({ kind: 'diff', solution, against: shown.id })}
        >
          <Diff />Show the faster code
        </button>
      </div>
    {:else}
      <details>
        <summary>Name the approach</summary>
        {better.title}. The editorial has no code for it.
      </details>
    {/if}
  {/if}
</div>

<style>
  p {
    margin-block: 2px;
    padding-left: 10px;
    border-left: 2px solid var(--accent);
  }
</style>

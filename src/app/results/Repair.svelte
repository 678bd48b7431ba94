<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { Finding } from '../../../judge/explain/bugs/finding.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getDrafts } from '../workspace/drafts.ts';
  import { caseText } from '../workspace/own-cases.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { onShow, trackRepairs } from './repairs.svelte.ts';

  /** The finding is a repair, whole or partial. */
  let { solution, finding }: { solution: Solution; finding: Finding } = $props();

  const [problem, drafts, attempts] = [getProblem(), getDrafts(), getAttempts()];
  const repairs = trackRepairs();
  const { fixed, edited, changes, moment } = $derived(finding);
  const repaired = $derived({ source: (fixed ?? edited)!, language: solution.language });
  const draft = $derived(drafts.sourceOf(solution.language));
  const isApplied = $derived(draft === repaired.source);
  const canUndo = $derived(repairs.canUndo(repaired));

  $effect(() => {
    onShow.source = repaired.source;
    return () => (onShow.source = undefined);
  });

  /** A case that is known to fail is run, so that it costs no failed submission. */
  function goOn(): void {
    repairs.apply(repaired);
    if (!moment?.expected) return attempts.submit(repaired);
    const text = caseText(problem, JSON.parse(moment.args), moment.expected);
    const title = 'What still fails';
    attempts.run(repaired, [{ name: title, title, text, byStress: false, isHeld: true }]);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div class="well diff" role="group" aria-label="The repair" tabindex="0">
  {#each changes as hunk, index (index)}
    <div class="hunk">
      {#each hunk as { sign, text }, at (at)}
        <svelte:element this={{ '+': 'ins', '-': 'del', ' ': 'span' }[sign]}>
          {`${sign} ${text}`}
        </svelte:element>
      {/each}
    </div>
  {/each}
</div>
<div class="row">
  {#if !fixed}
    <button class="button small primary" onclick={goOn}>
      <Play />{isApplied ? 'Go on' : 'Apply and go on'}
    </button>
  {/if}
  <!-- One button, so that the focus stays on it. -->
  <button
    class={['button small', { primary: fixed && !isApplied }]}
    disabled={isApplied && !canUndo}
    onclick={() => (canUndo ? repairs.undo : repairs.apply)(repaired)}
  >
    {#if canUndo}<Undo />Undo{:else}<Wrench />{isApplied ? 'Applied' : 'Apply'}{/if}
  </button>
  <span class="caption">
    {#if isApplied}The repair is in the editor.
    {:else if draft !== solution.source}It replaces your later edits, which History keeps.
    {:else if !fixed && !moment?.expected}Going on submits it.{/if}
  </span>
</div>

<style>
  .diff {
    padding: 4px 0;
    overflow-x: auto;
    font: 12px/19px var(--mono);
    font-variant-ligatures: none;
    tab-size: 4;
  }
  .hunk {
    display: grid;
    width: max-content;
    min-width: 100%;
  }
  .hunk + .hunk {
    border-top: 1px dashed var(--line);
  }
  .hunk > :global(*) {
    padding: 0 10px;
    text-decoration: none;
    white-space: pre;
  }
  .hunk :global(ins) {
    background: var(--good-soft);
  }
  .hunk :global(del) {
    background: var(--bad-soft);
  }
</style>

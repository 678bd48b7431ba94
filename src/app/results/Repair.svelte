<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { ChangedLine } from '../../../judge/explain/bugs/changes.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { getDrafts } from '../workspace/drafts.ts';

  let {
    solution,
    fixed,
    changes,
  }: { solution: Solution; fixed: string; changes: ChangedLine[][] } = $props();

  const drafts = getDrafts();
  const { language } = $derived(solution);
  const isApplied = $derived(drafts.sourceOf(language) === fixed);
  const hasMovedOn = $derived(!isApplied && drafts.sourceOf(language) !== solution.source);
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
  <button
    class="button small primary"
    disabled={isApplied}
    onclick={() =>
      drafts.replace({ source: fixed, language }, 'repair', 'The repair is in the editor.')}
  >
    <Wrench />{isApplied ? 'Applied' : 'Apply'}
  </button>
  {#if hasMovedOn}<span class="caption">
      It replaces your later edits, which History keeps.
    </span>{/if}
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

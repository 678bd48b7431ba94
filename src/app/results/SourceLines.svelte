<!-- Lines of the code that was judged. Each leads to its place in the editor. -->
<script lang="ts">
  import { cleanText } from '../../../judge/base/text.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { getView } from '../workspace/view.svelte.ts';

  let { solution, lines }: { solution: Solution; lines: number[] } = $props();

  const view = getView();
  const texts = $derived(cleanText(solution.source).split('\n'));
</script>

<div>
  {#each lines.toSorted((a, b) => a - b) as line (line)}
    <button onclick={() => view.showLine?.(solution, line)}>
      <b>Line {line}</b><code>{texts[line - 1]?.trim()}</code>
    </button>
  {/each}
</div>

<style>
  button {
    display: flex;
    gap: 8px;
    align-items: baseline;
    max-width: 100%;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    white-space: nowrap;
  }
  b {
    color: var(--accent);
    font-weight: 600;
  }
  code {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>

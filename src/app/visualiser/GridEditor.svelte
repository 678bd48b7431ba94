<script lang="ts">
  import type { JsonText } from '../../../judge/base/json.ts';
  import type { Clickable } from '../../../judge/explain/trace/clickable.ts';
  import Notice from '../ui/Notice.svelte';
  import { answerText } from '../workspace/gather-cases.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { inTurn } from './in-turn.ts';

  interface Props {
    grid: Clickable;
    onchange(args: JsonText): void;
  }

  let { grid, onchange }: Props = $props();

  const problem = getProblem();
  const enqueue = inTurn();
  // Cleared whenever the grid changes.
  let refusal: string | undefined = $derived(grid && undefined);

  /** Takes the next value that the problem's rules allow there. */
  function change(r: number, c: number): void {
    enqueue(async () => {
      const typed = grid.rows[r][c]
        .changes()
        .flat()
        .map((value) => JSON.stringify(value));
      const answers = await answerText(problem.id, typed.join('\n'));
      const allowed = answers.find((answer) => answer.kind === 'answered');
      if (allowed) onchange(allowed.args);
      else refusal = answers.find((answer) => answer.kind === 'refused')?.error;
    });
  }
</script>

<div class="cells" role="group" aria-label="Cells" style:--columns={grid.rows[0].length}>
  {#each grid.rows as row, r (r)}
    {#each row as { text, label, isOn }, c (c)}
      <button
        class="button small"
        aria-label={label}
        aria-pressed={isOn}
        onclick={() => change(r, c)}
      >
        {text}
      </button>
    {/each}
  {/each}
</div>
<p class="caption">{grid.hint}</p>
{#if refusal}<Notice tone="error">Not changed. {refusal}</Notice>{/if}

<style>
  .cells {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(26px, max-content));
    gap: 2px;
    max-height: 30vh;
    overflow: auto;
  }
  button {
    justify-content: center;
    padding: 0 4px;
    font-family: var(--mono);
  }
</style>

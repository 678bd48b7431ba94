<script lang="ts">
  import type { JsonText } from '../../../judge/base/json.ts';
  import Notice from '../ui/Notice.svelte';
  import { answerText } from '../workspace/gather-cases.ts';
  import { getProblem } from '../workspace/problem.ts';

  let { text, onchange }: { text: string; onchange(args: JsonText): void } = $props();

  const problem = getProblem();
  let typed = $derived(text);
  let error = $state<string>();

  async function apply(): Promise<void> {
    const [answer = { kind: 'refused', error: 'Give a case to search.' } as const] =
      await answerText(problem.id, typed);
    error = answer.kind === 'refused' ? answer.error : undefined;
    if (answer.kind === 'answered') onchange(answer.args);
  }
</script>

<div>
  <textarea
    aria-label="Input to search"
    rows={Math.min(6, typed.split('\n').length + 1)}
    spellcheck="false"
    bind:value={typed}></textarea>
  <button class="button" onclick={apply}>Apply</button>
</div>
{#if error}<Notice tone="error">{error}</Notice>{/if}

<style>
  div {
    display: flex;
    align-items: start;
    gap: 8px;
  }
</style>

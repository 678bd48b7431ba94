<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { layOutArgs } from '../../../judge/problem/signature.ts';
  import Answer from '../results/Answer.svelte';
  import Value from '../results/Value.svelte';
  import CaseEditor from './CaseEditor.svelte';
  import { getDesk } from './desk.svelte.ts';

  const desk = getDesk();
  const { problem, view } = desk;

  const own = $derived(desk.ownCases.find(({ name }) => name === view.chosenCase));
  const example = $derived(typeof view.chosenCase === 'number' ? view.chosenCase : 0);
  const exampleText = $derived(layOutArgs(problem, problem.examples[example].args));
</script>

<div class="stack">
  <div class="row chips" role="group" aria-label="Cases">
    {#each problem.examples.keys() as index (index)}
      <button
        class="button small"
        aria-pressed={!own && index === example}
        onclick={() => (view.chosenCase = index)}
      >
        Example {index + 1}
      </button>
    {/each}
    {#each desk.ownCases as { name, title } (name)}
      <button
        class="button small"
        aria-pressed={name === own?.name}
        onclick={() => (view.chosenCase = name)}
      >
        {title}
      </button>
    {/each}
    <button class="button small quiet" onclick={() => desk.addCase(own?.text ?? exampleText)}>
      <Plus />Add case
    </button>
  </div>
  {#if own}
    {#key own.name}<CaseEditor {own} />{/key}
  {:else}
    <Value label="Input" text={exampleText} />
    {#await desk.examples then answers}<Answer answered={answers[example]} />{/await}
  {/if}
</div>

<style>
  .chips {
    gap: 6px;
  }
</style>

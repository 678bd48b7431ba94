<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { layOutArgs } from '../../../judge/problem/typed/show-args.ts';
  import Answer from '../results/Answer.svelte';
  import Value from '../results/Value.svelte';
  import Notice from '../ui/Notice.svelte';
  import CaseEditor from './CaseEditor.svelte';
  import { getExamples } from './examples.ts';
  import { caseText, getOwnCases } from './own-cases.ts';
  import { getProblem } from './problem.ts';
  import { getView } from './view.svelte.ts';

  const problem = getProblem();
  const examples = getExamples();
  const ownCases = getOwnCases();
  const view = getView();

  const chosen = $derived(view.chosenCase);
  const own = $derived(
    ownCases.all.find(({ name }) => chosen.kind === 'own' && name === chosen.name),
  );
  const example = $derived(chosen.kind === 'example' ? chosen.index : 0);
  const shown = $derived(problem.examples.at(example));
</script>

<div class="stack">
  <div class="row chips" role="group" aria-label="Cases">
    {#each problem.examples.keys() as index (index)}
      <button
        class="button small"
        aria-pressed={!own && index === example}
        onclick={() => (view.chosenCase = { kind: 'example', index })}
      >
        Example {index + 1}
      </button>
    {/each}
    {#each ownCases.all as { name, title } (name)}
      <button
        class="button small"
        aria-pressed={name === own?.name}
        onclick={() => (view.chosenCase = { kind: 'own', name })}
      >
        {title}
      </button>
    {/each}
    <button
      class="button small quiet"
      onclick={() =>
        ownCases.add(
          own?.text ??
            (shown ? caseText(problem, shown.args, JSON.stringify(shown.expected)) : ' '),
        )}
    >
      <Plus />Add case
    </button>
  </div>
  {#if own}
    {#key own.name}<CaseEditor {own} />{/key}
  {:else if !shown}
    <p class="soft">This problem has no examples.</p>
  {:else}
    <Value label="Input" text={layOutArgs(problem.calling, shown.args)} />
    {#await examples then answers}<Answer answered={answers[example]} />{:catch error}<Notice
        tone="error"
      >
        {messageOf(error)}
      </Notice>{/await}
  {/if}
</div>

<style>
  .chips {
    gap: 6px;
  }
</style>

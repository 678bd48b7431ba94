<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input';
  import Plus from '@lucide/svelte/icons/plus';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { layOutArgs } from '../../../judge/problem/typed/show-args.ts';
  import Answer from '../results/Answer.svelte';
  import { inputLabel } from '../results/case-view.ts';
  import { LARGE } from '../results/excerpt.ts';
  import Value from '../results/Value.svelte';
  import Notice from '../ui/Notice.svelte';
  import CaseEditor from './CaseEditor.svelte';
  import { getExamples } from './examples.ts';
  import { takeInputFiles } from './input-files.ts';
  import { BLANK, getOwnCases } from './own-cases.ts';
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

  let picker: HTMLInputElement;

  /** It starts as the input on show. An example's output would no longer fit once that is edited. */
  function add(): void {
    const text = own?.text ?? (shown && layOutArgs(problem.calling, shown.args));
    ownCases.add(text && text.length <= LARGE ? text : BLANK);
  }

  function onchange(): void {
    takeInputFiles(ownCases, [...picker.files!]);
    picker.value = '';
  }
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
        <span class="title">{title}</span>
      </button>
    {/each}
    <button class="button small quiet" onclick={add}><Plus />Add case</button>
    <button
      class="button small quiet"
      title="Or drop one anywhere on this page"
      onclick={() => picker.click()}
    >
      <FileInput />Add a file
    </button>
    <input bind:this={picker} type="file" multiple hidden {onchange} />
  </div>
  {#if own}
    {#key own.name}<CaseEditor {own} />{/key}
  {:else if !shown}
    <p class="soft">This problem has no examples.</p>
  {:else}
    <Value label={inputLabel(problem)} text={layOutArgs(problem.calling, shown.args)} />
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
  .title {
    max-width: 160px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>

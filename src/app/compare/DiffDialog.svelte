<script lang="ts">
  import type { Solution } from '../../../judge/languages/language.ts';
  import { shownFor } from '../../../judge/languages/shown.ts';
  import { titleOf } from '../../../judge/problem/verdicts.ts';
  import { metSamplesOnly } from '../../progress/standing.ts';
  import { withDetail } from '../../storage/submissions.ts';
  import { showGrowth, showLabel } from '../complexity/words.ts';
  import { BASE_OPTIONS, createModel, monaco } from '../editor/monaco.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { showMoment } from '../ui/time.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';

  let { solution, against, onclose }: { solution: Solution; against: string; onclose(): void } =
    $props();

  const SUBMISSIONS_OFFERED = 100;

  const problem = getProblem();
  const practice = getPractice();
  const shown = $derived(
    practice.solved || practice.effort.current.editorialSeen
      ? shownFor(problem, solution.language)
      : [],
  );
  const earlier = $derived(
    practice.submissions.filter(({ id }, i) => i < SUBMISSIONS_OFFERED || id === against),
  );
  let chosen = $derived(against);

  async function load(id: string): Promise<Solution> {
    return (
      shownFor(problem, solution.language).find((one) => one.id === id) ??
      withDetail(practice.submissions.find((one) => one.id === id)!)
    );
  }

  const diffWith = (other: Solution) => (element: HTMLElement) => {
    const editor = monaco.editor.createDiffEditor(element, {
      ...BASE_OPTIONS,
      readOnly: true,
      renderOverviewRuler: false,
      renderGutterMenu: false,
    });
    const original = createModel(other.source, other.language);
    const modified = createModel(solution.source, solution.language);
    editor.setModel({ original, modified });
    editor.getOriginalEditor().updateOptions({ ariaLabel: 'The other code' });
    editor.getModifiedEditor().updateOptions({ ariaLabel: 'Your code' });
    return () => {
      editor.setModel(null);
      [editor, original, modified].forEach((part) => part.dispose());
    };
  };
</script>

<Dialog title="Compare code" large {onclose}>
  {#snippet tools()}
    <select aria-label="Compare with" bind:value={chosen}>
      {#each shown as { id, title, label } (id)}
        <option value={id}>{title}{label && `: ${showLabel(label)}`}</option>
      {/each}
      {#each earlier as one (one.id)}
        <option value={one.id}>
          {showMoment(one.at)}: {titleOf(one.verdict, metSamplesOnly(one, problem))}{one.growth
            ?.range && `, ${showGrowth(one.growth.range)} time`}
        </option>
      {/each}
    </select>
  {/snippet}
  {#await load(chosen) then other}<p class="caption">
      {other.source.trim() === solution.source.trim()
        ? 'The two are the same.'
        : 'Lines marked − are only in the code chosen above. Lines marked + are only in yours.'}
    </p>
    <div {@attach diffWith(other)}></div>{/await}
</Dialog>

<style>
  div {
    position: absolute;
    inset: 48px 0 0;
  }
  p {
    display: flex;
    align-items: center;
    height: 48px;
    padding: 0 16px;
  }
  select {
    max-width: 100%;
  }
</style>

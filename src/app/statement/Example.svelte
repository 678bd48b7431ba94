<script lang="ts">
  import { isInteractive } from '../../../judge/problem/calling.ts';
  import { layOutArgs, showAnswer } from '../../../judge/problem/typed/show-args.ts';
  import Markdown from '../ui/Markdown.svelte';
  import { getExamples } from '../workspace/examples.ts';
  import { getProblem } from '../workspace/problem.ts';
  import Watch from '../workspace/Watch.svelte';
  import Walkthrough from './Walkthrough.svelte';

  let { index }: { index: number } = $props();

  const problem = getProblem();
  const isTalk = isInteractive(problem.calling);
  const examples = getExamples();
  const { args, expected, note, shown } = $derived(problem.examples[index]);
</script>

<section class="stack">
  <div class="row">
    <h2>Example {index + 1}</h2>
    <span class="push"></span><Watch args={JSON.stringify(args)} />
  </div>
  <dl class={['well', { lines: problem.calling.kind === 'stdio' }]}>
    <dt class="caption">{isTalk ? 'Secret' : 'Input'}:</dt>
    <dd><pre>{shown?.input ?? layOutArgs(problem.calling, args)}</pre></dd>
    {#if !isTalk || shown || expected}<dt class="caption">{isTalk ? 'Dialogue' : 'Output'}:</dt>
      <dd>
        <pre>{shown?.output ?? showAnswer(problem.calling, JSON.stringify(expected))}</pre>
      </dd>{/if}
  </dl>
  <!-- In a copy, nothing else would tell printed output from the words after it. -->
  {#if note && problem.calling.kind === 'stdio'}<p class="unseen">Explanation:</p>{/if}
  <Markdown text={note} />
  {#if problem.calling.kind !== 'stdio' || problem.calling.layout}
    <div class={['drawn', { roomy: problem.features.search }]}>
      <p class="unseen">Drawing:</p>
      {#await examples.catch(() => undefined) then answers}{#if answers}<Walkthrough
            answered={answers[index]}
          />{/if}{/await}
    </div>{/if}
</section>

<style>
  section {
    position: relative;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 2px 12px;
    white-space: normal;
  }
  /* Lines of input would run on into lines of output. */
  .lines {
    row-gap: 10px;
  }
  pre {
    white-space: pre-wrap;
  }
  .drawn {
    position: relative;
  }
  .roomy {
    min-height: 68px;
  }
  /* A drawing's numbers would be copied with the example, and look like more cases. */
  .drawn :global(svg) {
    -webkit-user-select: none;
    user-select: none;
  }
</style>

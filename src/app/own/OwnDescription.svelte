<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { counted, numeral, showBytes, showGas } from '../../../judge/base/text.ts';
  import { gasLimitOf, LANGUAGES } from '../../../judge/languages/language.ts';
  import { INTERACTIVE } from '../../../judge/own/import/notes.ts';
  import { isInteractive } from '../../../judge/problem/calling.ts';
  import MarkButtons from '../marks/MarkButtons.svelte';
  import { settings } from '../state/settings.svelte.ts';
  import Example from '../statement/Example.svelte';
  import Tags from '../statement/Tags.svelte';
  import Difficulty from '../ui/Difficulty.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import Notice from '../ui/Notice.svelte';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { furtherTesting } from './further-testing.ts';
  import Statement from './Statement.svelte';

  const problem = getProblem();
  const practice = getPractice();
  const { images, origin, notes, seconds, isSamplesOnly, groupSizes } = problem.own!;
  const files = problem.calling.kind === 'stdio' && problem.calling.namedFiles;
  const address = /^https?:\/\/([^/]+)/.exec(origin ?? '');
  const gas = $derived(gasLimitOf(problem, settings.language));
  const allowed = $derived(
    Math.min(seconds, Math.ceil((10 * gas) / LANGUAGES[settings.language].gasPerNativeSecond) / 10),
  );
</script>

{#snippet invitation()}<a class="button small" href="#/edit/{problem.id}">
    Write an interactor
  </a>{/snippet}

<article class="stack loose">
  <div class="stack">
    <h1>{problem.title}</h1>
    {#if !practice.hidesHelp}
      <div class="row">
        <Difficulty level={problem.difficulty} />
        <Tags />
        {#if origin && !address}<span class="caption">{origin}</span>{/if}
        <a class="button small quiet push" href="#/edit/{problem.id}"><Pencil />Edit</a>
      </div>
    {/if}
    <MarkButtons />
    {#each notes as note, index (index)}<Notice
        tone="warning"
        actions={note === INTERACTIVE && !practice.hidesHelp ? invitation : undefined}
      >
        {note}
      </Notice>{/each}
    {#if address}<p>
        <a href={origin} target="_blank" rel="noreferrer">The statement at {address[1]}</a>
      </p>{/if}
    {#if problem.statement}<Statement text={problem.statement} {images} />{/if}
  </div>

  {#each problem.examples.keys() as index (index)}<Example {index} />{/each}

  <section class="stack">
    <h2>How it is judged</h2>
    {#if problem.constraints.length > 0}<Markdown
        text={problem.constraints.map((one) => `- ${one}`).join('\n')}
      />{/if}
    <p class="soft">
      {#if isSamplesOnly}It has only its samples. {furtherTesting(problem)}
      {:else if problem.caseCount}It has {counted(problem.caseCount, 'case')}.
      {:else if isInteractive(problem.calling)}Its hidden secrets are generated.
      {:else}Its hidden cases are generated, and its reference solution gives their answers.{/if}
      {#if files}A program may use standard input and output, or read <code>{files.input}</code> and
        write <code>{files.output}</code>.{/if}
      Each case may use {showBytes(LANGUAGES[settings.language].memoryLimit)} and {showGas(gas)} gas.
      That is an estimate of {counted(allowed, 'second')} of {LANGUAGES[settings.language].title} on another
      judge{allowed < seconds
        ? ', and the most that Frontier allows'
        : '. You can change it under Edit'}.
    </p>
    {#if problem.groups.length > 1}
      <table>
        <thead><tr class="caption"><th>Group</th><th>Cases</th></tr></thead>
        <tbody>
          {#if problem.examples.length > 0}<tr>
              <td>Examples</td><td>{problem.examples.length}</td>
            </tr>{/if}
          {#each problem.groups as group, index (group)}
            <tr><td><code>{group}</code></td><td>{numeral(groupSizes[index])}</td></tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </section>
</article>

<style>
  article {
    max-width: 760px;
    overflow-wrap: anywhere;
  }
  table {
    width: min(100%, 320px);
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  :is(th, td) {
    padding: 4px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  :is(th, td):last-child {
    text-align: right;
  }
</style>

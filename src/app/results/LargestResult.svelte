<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { counted, showBytes, showGas } from '../../../judge/base/text.ts';
  import { gasLimitOf, LANGUAGES } from '../../../judge/languages/language.ts';
  import { isInteractive } from '../../../judge/problem/calling.ts';
  import { download } from '../ui/download.ts';
  import VerdictBadge from '../ui/VerdictBadge.svelte';
  import type { Attempt } from '../workspace/attempt.ts';
  import { getProblem } from '../workspace/problem.ts';
  import ErrorMessage from './ErrorMessage.svelte';
  import { showShare } from './gas-share.ts';

  let { attempt }: { attempt: Extract<Attempt, { kind: 'largest' }> } = $props();

  const problem = getProblem();
  const { report, solution } = $derived(attempt);
  const gasLimit = $derived(gasLimitOf(problem, solution.language));
  const { memoryLimit } = $derived(LANGUAGES[solution.language]);

  const LEADS = {
    finished: 'It fits the time and memory here.',
    'time-limit': 'It does not fit the time.',
    'memory-limit': 'It does not fit the memory.',
    'runtime-error': 'It crashes on a largest input.',
    'wrong-answer': 'It fails on a largest secret.',
  };
</script>

{#if report.verdict === 'compile-error'}
  <ErrorMessage message={report.message} line={report.line} />
{:else}
  <div class="stack">
    <div class="stack tight">
      <p class="lead">{LEADS[report.verdict]}</p>
      <p class="soft">
        {#if report.verdict === 'finished'}
          {isInteractive(problem.calling) ? '' : 'Its output was not checked.'} Other inputs of this size
          may cost more.
        {/if}
        The limit of {showGas(gasLimit)} gas is an estimate of the original judge’s time.
      </p>
    </div>
    {#each report.runs as run (run.title)}
      <section class="run stack tight" aria-label={run.title}>
        <div class="row">
          <h3>{run.title}</h3>
          <span class="soft">{run.sizes.join(', ')}</span>
          <span class="push"><VerdictBadge verdict={run.verdict} /></span>
        </div>
        <p>
          {showGas(run.gas)} gas, {showShare(run.gas, gasLimit)} of the limit{#if run.verdict !== 'memory-limit'}
            &nbsp;· {showBytes(run.memory)} of {showBytes(memoryLimit)}{/if}
        </p>
        {#if run.message && run.verdict !== 'time-limit'}<ErrorMessage
            message={run.message}
            line={run.line}
          />{/if}
        <details>
          <summary>
            The input, {run.file.size < 1024
              ? counted(run.file.size, 'byte')
              : showBytes(run.file.size)}
          </summary>
          <div class="stack tight">
            <pre class="well">{run.excerpt}</pre>
            <div>
              <button class="button small" onclick={() => download('largest.txt', run.file)}>
                <Download />Download
              </button>
            </div>
          </div>
        </details>
      </section>
    {/each}
  </div>
{/if}

<style>
  .lead {
    font-size: 15px;
    font-weight: 600;
  }
  .run {
    padding-top: 10px;
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }
</style>

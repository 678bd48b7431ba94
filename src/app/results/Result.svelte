<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import Terminal from '@lucide/svelte/icons/terminal';
  import { numeral } from '../../../judge/base/text.ts';
  import ContestResult from '../contest/ContestResult.svelte';
  import Empty from '../ui/Empty.svelte';
  import Notice from '../ui/Notice.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { RUN_KEYS, SUBMIT_KEYS } from '../workspace/shortcuts.ts';
  import LargestResult from './LargestResult.svelte';
  import { PHASES } from './phases.ts';
  import RunResult from './RunResult.svelte';
  import StressResult from './StressResult.svelte';
  import SubmitResult from './SubmitResult.svelte';
  import Unjudged from './Unjudged.svelte';

  const problem = getProblem();
  const attempts = getAttempts();
  const { contest } = getPractice();
  const attempt = $derived(attempts.current);
</script>

{#if attempt.kind === 'busy'}
  {const { done, total } = $derived(attempt.progress ?? { done: 0, total: 0 })}
  <div class="stack tight busy">
    <span class="soft">
      {PHASES[attempt.phase]}{total ? `: ${numeral(done)} of ${numeral(total)}` : '…'}
    </span>
    <progress aria-label={PHASES[attempt.phase]} value={done} max={total || 1}></progress>
    {#if attempts.isWaiting}
      <span class="soft">Your earlier submission is still being judged, and comes first.</span>
      {#if !contest}<div>
          <button class="button small" onclick={attempts.stopEarlier}>Stop that submission</button>
        </div>{/if}
    {/if}
  </div>
{:else if attempt.kind === 'ran'}
  {#key attempt.report}<RunResult {attempt} />{/key}
{:else if contest && (attempt.kind === 'submitted' || attempt.kind === 'unjudged')}
  <ContestResult
    {contest}
    submission={attempt.kind === 'submitted' ? attempt.submission : undefined}
  />
{:else if attempt.kind === 'submitted'}
  {#key attempt.submission.id}<SubmitResult submission={attempt.submission} />{/key}
{:else if attempt.kind === 'unjudged'}
  <div class="stack"><Unjudged result={attempt.result} solution={attempt.solution} /></div>
{:else if attempt.kind === 'stress'}
  <StressResult {attempt} />
{:else if attempt.kind === 'largest'}
  <LargestResult {attempt} />
{:else if attempt.kind === 'refused'}
  <Notice tone="warning">{attempt.message}</Notice>
{:else if attempt.kind === 'fault'}
  <Notice tone="warning">
    {attempt.message} This says nothing about your code, and does not count as a failed submission.
  </Notice>
{:else if attempt.kind === 'stopped'}
  <Empty icon={Square} title="Stopped" text="Nothing was recorded." />
{:else}
  <Empty icon={Terminal} title="No result yet">
    <span class="soft"><kbd>{RUN_KEYS}</kbd> runs the examples and your own cases.</span>
    <span class="soft">
      <kbd>{SUBMIT_KEYS}</kbd> submits{problem.own?.isSamplesOnly ? '' : ' to the hidden cases'}.
    </span>
  </Empty>
{/if}

<style>
  .busy {
    max-width: 320px;
    margin: 36px auto;
    text-align: center;
  }
  progress {
    width: 100%;
  }
</style>

<script lang="ts">
  import Square from '@lucide/svelte/icons/square';
  import { counted, numeral } from '../../../judge/base/text.ts';
  import type { InputResult } from '../../../judge/judging/verdict.ts';
  import { AIMED_GROUP } from '../../../judge/problem/verdicts.ts';
  import { metSamplesOnly } from '../../progress/standing.ts';
  import Busy from '../ui/Busy.svelte';
  import VerdictBadge from '../ui/VerdictBadge.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { PHASES } from './phases.ts';

  const problem = getProblem();
  const attempts = getAttempts();
  const { contest } = getPractice();
  const attempt = $derived(attempts.current);

  const WORDS = { none: '', stopped: 'Stopped', refused: 'Not judged', fault: 'The judge failed' };

  function tally(results: InputResult[]): string {
    const compared = results.filter(({ expected }) => expected !== undefined);
    const passed = compared.filter(({ verdict }) => verdict === 'accepted').length;
    const rest = results.length - compared.length;
    const parts = [
      compared.length > 0 && `${passed} of ${compared.length} visible cases passed`,
      rest > 0 && `${rest} not compared`,
    ];
    return parts.filter(Boolean).join(', ');
  }
</script>

<div class="row push">
  <div class="row" role="status">
    {#if attempt.kind === 'busy'}
      <Busy text="{PHASES[attempt.phase]}…" />
    {:else if attempt.kind === 'ran'}
      {const { report } = $derived(attempt)}
      <VerdictBadge verdict={report.verdict} isSamplesOnly={problem.own?.isSamplesOnly} />
      {#if report.verdict !== 'compile-error'}
        <span class="soft">{tally([...report.cases, ...report.inputs])}</span>
      {/if}
    {:else if attempt.kind === 'submitted'}
      {const { verdict, passed, total, byStress, report } = $derived(attempt.submission)}
      <VerdictBadge {verdict} isSamplesOnly={metSamplesOnly(attempt.submission, problem)} />
      {#if byStress}
        <span class="soft">on fresh case {numeral(passed + 1)}</span>
      {:else if verdict === 'accepted'}
        <span class="soft">
          {numeral(passed)} of {numeral(total)} cases{problem.exhaustive
            ? ', correct on every possible input'
            : ''}{report.aimed ? `, and ${numeral(report.aimed)} ${AIMED_GROUP}` : ''}
        </span>
      {:else if report.verdict !== 'accepted' && report.verdict !== 'compile-error'}
        {const kind = $derived(
          report.group === AIMED_GROUP && !contest ? `, one ${AIMED_GROUP}` : '',
        )}
        <span class="soft">on case {numeral(passed + 1)} of {numeral(total)}{kind}</span>
      {/if}
    {:else if attempt.kind === 'unjudged'}
      <VerdictBadge verdict="unjudged" />
      <span class="soft">on case {numeral(attempt.passed + 1)} of {numeral(attempt.total)}</span>
    {:else if attempt.kind === 'largest'}
      <VerdictBadge verdict={attempt.report.verdict} />
      {#if attempt.report.verdict !== 'compile-error'}<span class="soft">
          at the largest size
        </span>{/if}
    {:else if attempt.kind === 'stress'}
      {#if attempt.report && attempt.report.verdict !== 'accepted'}
        <VerdictBadge verdict={attempt.report.verdict} />
        <span class="soft">on fresh case {numeral(attempt.report.passed + 1)}</span>
      {:else if attempts.working}
        <Busy text="Testing fresh cases…" />
      {:else}
        <span class="soft">{counted(attempt.passed, 'fresh case')} passed</span>
      {/if}
    {:else}
      <span class="soft">{WORDS[attempt.kind]}</span>
    {/if}
  </div>
  {#if attempts.busy && attempt.kind !== 'busy'}<Busy text="A newer result is on its way…" />{/if}
  {#if attempts.canStop}
    <button class="button small" onclick={attempts.stop}><Square />Stop</button>
  {/if}
</div>

<style>
  .push {
    padding: 6px 8px;
    font-size: 13px;
  }
  [role='status'] {
    row-gap: 0;
  }
</style>

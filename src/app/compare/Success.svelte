<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Diff from '@lucide/svelte/icons/git-compare-arrows';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { numeral, showGas } from '../../../judge/base/text.ts';
  import {
    type Baselines,
    contenders,
    showChange,
    showRatio,
  } from '../../../judge/judging/costs.ts';
  import { shownFor } from '../../../judge/languages/shown.ts';
  import { nextAfter } from '../../progress/plans.ts';
  import { engineTitle, isComparable, sharesEngine, solves } from '../../progress/standing.ts';
  import type { WholeSubmission } from '../../storage/records.ts';
  import { measuringOf } from '../complexity/measuring.svelte.ts';
  import { ask } from '../judging/client.ts';
  import GasUsed from '../results/GasUsed.svelte';
  import GradePicker from '../sessions/GradePicker.svelte';
  import { problemHref } from '../state/route.svelte.ts';
  import Busy from '../ui/Busy.svelte';
  import Notice from '../ui/Notice.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPlace } from '../workspace/place.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getView } from '../workspace/view.svelte.ts';
  import Comparison from './Comparison.svelte';

  let { submission }: { submission: WholeSubmission } = $props();

  const problem = getProblem();
  const practice = getPractice();
  const attempts = getAttempts();
  const view = getView();
  const place = getPlace();
  const next = $derived(place.current && nextAfter(problem.id, place.current.members));

  const { gas } = $derived(submission);
  const { costs, heaviest } = $derived(submission.report);
  const reference = $derived(shownFor(problem, submission.language).at(0));
  let baselines = $state.raw<Baselines>();
  let fault = $state<string>();
  const all = $derived(baselines && contenders(baselines, costs));

  const measuring = $derived(measuringOf(submission));
  const isMeasuring = $derived(measuring.kind === 'running');
  const hasTrophy = $derived(measuring.kind === 'done' && !measuring.complexity?.isSlower);

  $effect(() => {
    // They share the sandbox, and the growth is the headline.
    if (!reference || isMeasuring) return;
    const left = new AbortController();
    ask('baselines', { problemId: problem.id, signal: left.signal }, reference.language).then(
      (measured) => (baselines = measured),
      (error) => left.signal.aborted || (fault = messageOf(error)),
    );
    return () => left.abort();
  });

  const before = $derived(
    practice.submissions.filter((one) => solves(one, problem) && one.at < submission.at),
  );
  const alike = $derived(before.filter((one) => sharesEngine(one, submission)));
  const earlier = $derived(alike.filter((one) => isComparable(one, problem)));
  /** Gas in one language says nothing of gas in another. */
  const scope = $derived(
    alike.length < before.length ? ` in ${engineTitle(submission.language)}` : '',
  );
  const best = $derived(earlier.reduce((least, one) => Math.min(least, one.gas), Infinity));
</script>

<div class="row summary">
  <div>
    <p class={{ lead: measuring.kind === 'done' && !measuring.complexity }}>
      {all
        ? `Your code used ${showRatio(gas, all[1].overall.gas)} as much gas as the reference solution${problem.own ? '' : `, “${all[1].title}”`}`
        : `Your code used ${showGas(gas)} gas`}
    </p>
    {#if earlier.length > 0}<p class="soft best">
        That is {showChange(gas, earlier[0].gas)} your last accepted submission{scope}.
      </p>{/if}
    <p class="soft best">
      {#if gas < best}
        {#if hasTrophy}<Trophy class="warn" />{/if}{earlier.length > 0
          ? `A new personal best${scope}`
          : alike.length === 0
            ? `Your first personal best${scope}`
            : 'Your first result since the tests or the engine changed'}: {numeral(gas)} gas
      {:else}
        {numeral(gas)} gas. Your personal best{scope} is {numeral(best)}.
      {/if}
    </p>
  </div>
  <div class="row">
    {#if reference}
      <button
        class="button"
        onclick={() => view.open({ kind: 'diff', solution: submission, against: reference.id })}
      >
        <Diff />Compare code
      </button>{/if}
    {#if problem.features.stress}
      <button
        class="button"
        disabled={attempts.busy}
        onclick={() => attempts.keepTesting(submission)}
      >
        <FlaskConical />Keep testing
      </button>{/if}
    {#if next && !practice.session}
      <a class="button" href={problemHref(next.id)} title={next.title}>
        Next problem<ArrowRight />
      </a>
    {:else if place.current && !practice.session}
      <a class="button" href="#/" title="Nothing is left to solve in this plan">
        Back to Today<ArrowRight />
      </a>
    {/if}
  </div>
</div>

{#if heaviest !== undefined}
  <GasUsed
    what="Your most expensive case{costs.loadGas > 0 ? ', top-level code included,' : ''}"
    gas={heaviest}
    language={submission.language}
  />
{/if}

<GradePicker />

{#if baselines && all}
  <Comparison {all} {baselines} language={submission.language} complexity={measuring.complexity} />
{:else if fault}
  <Notice tone="warning">The editorial’s solutions could not be measured. {fault}</Notice>
{:else if reference && !isMeasuring}
  <p><Busy text="Running the editorial’s solutions on the same cases…" /></p>
{/if}

<style>
  .summary {
    justify-content: space-between;
  }
  .lead {
    font-size: 15px;
    font-weight: 600;
  }
  .best {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 13px;
  }
</style>

<!-- It teaches before it tells: when it fails, then the line, then the reason, and last the repair or what to do next. -->
<script lang="ts" module>
  const STEPS = { line: 'Show the line', reason: 'Show the reason', repair: 'Show the repair' };
  type Step = keyof typeof STEPS;

  /** What was opened stays open after a change of tab or layout. */
  const openedFor = new WeakMap<FailedCase, Step[]>();
</script>

<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { untrack } from 'svelte';
  import { withMistake } from '../../../judge/explain/bugs/finding.ts';
  import { nextStep } from '../../../judge/explain/bugs/next-step.ts';
  import type { Explanation } from '../../../judge/explain/explanation.ts';
  import type { FailedCase } from '../../../judge/judging/verdict.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import Busy from '../ui/Busy.svelte';
  import Hint from '../ui/Hint.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Notice from '../ui/Notice.svelte';
  import Stage from '../visualiser/Stage.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getView } from '../workspace/view.svelte.ts';
  import { trackFindings } from './findings.svelte.ts';
  import NextStep from './NextStep.svelte';
  import SourceLines from './SourceLines.svelte';

  let {
    solution,
    failure,
    explanation,
  }: { solution: Solution; failure: FailedCase; explanation: Explanation } = $props();

  const REASONS_SHOWN = 3;

  const [problem, practice, view] = [getProblem(), getPractice(), getView()];
  const attempts = getAttempts();
  const search = trackFindings(
    problem,
    ...untrack(
      () => [solution, failure, explanation.reduction?.result, attempts.stressPrograms] as const,
    ),
  );

  const found = $derived(withMistake(search.current.found, explanation.diagnosis));
  const when = $derived(found.find(({ kind }) => kind === 'when'));
  const reasons = $derived(found.filter(({ kind }) => kind !== 'when').slice(0, REASONS_SHOWN));
  const lines = $derived(found.find(({ lines }) => lines.length > 0)?.lines ?? []);
  const repair = $derived(found.find(({ changes }) => changes));
  const isApproach = $derived(reasons.some(({ kind }) => kind === 'approach'));
  // A known mistake comes with the explanation, which may end after the search.
  const isBare = $derived(found.length === 0 && attempts.explaining?.complete);

  let opened = $state.raw(untrack(() => openedFor.get(failure) ?? []));
  const offered = $derived({
    line: lines.length > 0,
    reason: reasons.length > 0,
    repair: !!repair,
  });
  const next = $derived(
    (Object.keys(STEPS) as Step[]).find((step) => offered[step] && !opened.includes(step)),
  );

  function open(step: Step): void {
    opened = [...opened, step];
    openedFor.set(failure, opened);
    practice.effort.add({ bugShown: true });
  }

  $effect(() => {
    if (!opened.includes('line')) return;
    const marked = lines;
    untrack(() => view.markLines?.(solution, marked));
    return () => view.markLines?.(solution, []);
  });

  function replay({ args, step }: { args: string; step?: number }): void {
    const { source, language } = solution;
    view.open({ kind: 'replay', args, step, solution: { source, language } });
  }
</script>

<section class="stack tight" aria-label="Findings">
  <dl aria-live="polite">
    {#if when}<dt>When</dt>
      <dd><Hint text={when.text} /></dd>{/if}
    {#if offered.line && opened.includes('line')}
      <dt>Where</dt>
      <dd><SourceLines {solution} {lines} /></dd>
    {/if}
    {#if offered.reason && opened.includes('reason')}
      <dt>Why</dt>
      <dd class="stack tight">
        {#each reasons as { kind, text, moment } (kind)}
          <p>
            <Hint {text} />
            <!-- A partial repair's case is one of the edited program. -->
            {#if moment && kind !== 'partial'}<button
                class="button small quiet"
                onclick={() => replay(moment)}
              >
                <Bug />See it in the replay
              </button>{/if}
          </p>
          {#if moment?.scene}<div class="picture">
              <Stage scene={moment.scene} label="Where the search goes wrong" height={150} />
            </div>{/if}
        {/each}
      </dd>
    {/if}
    {#if repair && opened.includes('repair')}
      <dt>{repair.fixed ? 'Repair' : 'Partial repair'}</dt>
      <dd class="stack tight">
        <Lazy load={import('./Repair.svelte')}>
          {#snippet children({ default: Repair })}<Repair {solution} finding={repair} />{/snippet}
        </Lazy>
      </dd>
    {/if}
    {#if search.current.tried && !next && !repair?.fixed}
      <dt>Next</dt>
      <dd class="stack tight">
        <NextStep text={nextStep(found, explanation.reduction?.result ?? failure)} />
      </dd>
    {/if}
  </dl>
  {#if search.fault}
    <Notice tone="warning">
      The judge failed while looking for the bug. The verdict is not affected. {search.fault}
    </Notice>
  {/if}
  <div class="row next">
    {#if next}
      <button class="button small" onclick={() => open(next)}>
        <Lightbulb class="warn" />{next === 'repair' && !repair?.fixed
          ? 'Show the partial repair'
          : STEPS[next]}
      </button>
      {#if opened.length === 0 && !practice.solved}<span class="caption">
          Opening this counts as a hint in your review grade.
        </span>{/if}
    {/if}
    {#if search.isSearching}
      <Busy text="Looking for the bug…" />
      <button class="button small quiet" onclick={search.stop}>Stop looking</button>
    {:else if !search.current.tried}
      <button class="button small quiet" onclick={search.start}>Look for the bug</button>
    {:else if !repair && !(isApproach && opened.includes('reason'))}
      <span class="soft">
        {isBare ? 'Nothing' : 'No repair'} was found. {search.current.tried}
      </span>
    {/if}
  </div>
</section>

<style>
  section {
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 13px;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 12px;
    margin: 0;
  }
  dl:not(:has(dt)),
  .next:not(:has(:global(*))) {
    display: none;
  }
  dt {
    color: var(--text-soft);
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
  .picture {
    max-width: 300px;
  }
  @media (max-width: 480px) {
    dl {
      grid-template-columns: minmax(0, 1fr);
      gap: 2px;
    }
  }
</style>

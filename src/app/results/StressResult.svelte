<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { counted } from '../../../judge/base/text.ts';
  import { isInteractive } from '../../../judge/problem/calling.ts';
  import Empty from '../ui/Empty.svelte';
  import type { Attempt } from '../workspace/attempt.ts';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getView } from '../workspace/view.svelte.ts';
  import ErrorMessage from './ErrorMessage.svelte';
  import Failure from './Failure.svelte';
  import Unjudged from './Unjudged.svelte';

  let { attempt }: { attempt: Extract<Attempt, { kind: 'stress' }> } = $props();

  const problem = getProblem();
  const attempts = getAttempts();
  const { report, seed, passed, solution, stressPrograms } = $derived(attempt);
  const view = getView();
  const answerer = $derived.by(() => {
    if (isInteractive(problem.calling)) return 'interactor judges them';
    return `${stressPrograms ? 'brute force' : 'reference solution'} gives their answers`;
  });
  const count = $derived(`${counted(passed, 'fresh case')} passed`);
</script>

{#if report?.verdict === 'compile-error'}
  <ErrorMessage message={report.failure.message} line={report.failure.line} />
{:else if report?.verdict === 'unjudged'}
  <div class="stack">
    <p class="soft">From seed {seed}, {count}. The next one could not be judged.</p>
    <Unjudged result={report.failure} {solution} />
  </div>
{:else if report && report.verdict !== 'accepted'}
  <div class="stack">
    <p class="soft">
      From seed {seed}, {count}. The next one did not.{stressPrograms &&
      !isInteractive(problem.calling)
        ? ' Its expected answer is your brute force’s.'
        : ''}
    </p>
    <Failure failure={report.failure} {solution} />
  </div>
{:else if report}
  <Empty
    icon={FlaskConical}
    title={problem.exhaustive && !stressPrograms
      ? 'Nothing is left to try'
      : 'No more fresh cases were found'}
    text={problem.exhaustive && !stressPrograms
      ? 'The hidden suite already holds every valid input.'
      : `From seed ${seed}, ${count}. The generator now only repeats cases that were already tried.`}
  />
{:else}
  <Empty
    icon={FlaskConical}
    title={count}
    text="From seed {seed}. These cases are new, and the {answerer}."
  >
    {#if !attempts.working}
      <button class="button" onclick={() => attempts.keepTesting(solution, stressPrograms)}>
        Keep testing
      </button>
    {/if}
    {#if stressPrograms}
      <button
        class="button"
        onclick={() => view.open({ kind: 'inputs', seed, generator: stressPrograms.generator })}
      >
        See some of them
      </button>
    {/if}
  </Empty>
{/if}

<script lang="ts">
  import { untrack } from 'svelte';
  import { failedCaseOf, remarkOn } from '../../../judge/judging/verdict.ts';
  import { keep } from '../../storage/keep.ts';
  import type { WholeSubmission } from '../../storage/records.ts';
  import CaseValues from '../results/CaseValues.svelte';
  import TimeOut from '../results/TimeOut.svelte';
  import { write } from '../state/storage-health.svelte.ts';
  import Walkthrough from '../statement/Walkthrough.svelte';
  import Hint from '../ui/Hint.svelte';
  import { type OpenSpec, setProblem } from '../workspace/problem.ts';

  type Props = { spec: OpenSpec; submission: WholeSubmission; isSolved: boolean };

  let { spec, submission, isSolved }: Props = $props();

  const { id: problemId, calling, own, features } = setProblem(untrack(() => spec));
  const { report, language, explanation = {} } = $derived(submission);
  const { reduction, proof, growth, diagnosis } = $derived(explanation);
  const failure = $derived(reduction?.result ?? failedCaseOf(report));
  /** A large case is not stored. */
  const result = $derived(report.largeCase && !reduction ? undefined : failure);
  const { message, line } = $derived(
    remarkOn(report.verdict === 'compile-error' ? report.failure : failure!),
  );
  // All there is to say of an own problem's output is the output.
  const evidence = $derived(own && calling.kind === 'stdio' ? undefined : proof);

  /** What would give away a problem that is still to be upsolved stays folded. */
  const isProofFolded = $derived(!isSolved && features.proofShowsMethod);

  function noteHelp(): void {
    const study = { problemId, hintsSeen: 0, editorialSeen: false, activeMs: 0, bugShown: true };
    write(`study/${problemId}`, () => keep('studies', [study]));
  }
</script>

{#snippet proved()}
  {#if evidence && result}
    <p>{evidence.text}</p>
    <Walkthrough answered={{ ...evidence, args: result.args }} />
  {/if}
{/snippet}

<div class="sides">
  <div class="stack case">
    {#if reduction?.steps}
      <p class="soft">
        The case, reduced to {reduction.minimal ? 'the smallest' : 'a smaller'} input that fails:
      </p>
    {/if}
    {#if message}<pre class="well">{line ? `Line ${line}: ` : ''}{message}</pre>{/if}
    {#if result}<CaseValues {result} {language} />
    {:else if 'group' in report}
      <p class="soft">That was a large case, of the group “{report.group}”.</p>
    {/if}
  </div>
  {#if evidence || growth || diagnosis}
    <div class="stack reason" role="group" aria-label="Why">
      {#if !isProofFolded}{@render proved()}{/if}
      {#if growth}<TimeOut {growth} />{/if}
      {#if evidence && isProofFolded}
        <details>
          <summary>
            Show why that is the answer <span class="caption">It gives the method away.</span>
          </summary>
          <div class="stack">{@render proved()}</div>
        </details>
      {/if}
      {#if diagnosis && isSolved}
        <p><b>Likely cause.</b> <Hint text={diagnosis.hint} /></p>
      {:else if diagnosis}
        <details ontoggle={noteHelp}>
          <summary>
            Show the likely cause <span class="caption">
              It counts as a hint in your review grade.
            </span>
          </summary>
          <p><Hint text={diagnosis.hint} /></p>
        </details>
      {/if}
    </div>
  {/if}
</div>

<style>
  .sides {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 12px 20px;
  }
  .case {
    flex: 2 1 260px;
    min-width: 0;
  }
  .reason {
    flex: 3 1 360px;
    min-width: 0;
  }
  pre {
    max-height: 180px;
    overflow: auto;
  }
  b {
    font-weight: 600;
  }
  summary .caption {
    margin-left: 6px;
  }
  details[open] summary {
    margin-bottom: 6px;
  }
</style>

<script lang="ts">
  import BookmarkCheck from '@lucide/svelte/icons/bookmark-check';
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import type { FailedCase } from '../../../judge/judging/verdict.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { isOpenToQuestion, mayBeRight } from '../../../judge/own/allowance.ts';
  import Walkthrough from '../statement/Walkthrough.svelte';
  import Busy from '../ui/Busy.svelte';
  import Notice from '../ui/Notice.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { caseText, getOwnCases } from '../workspace/own-cases.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import Watch from '../workspace/Watch.svelte';
  import Allowances from './Allowances.svelte';
  import { isLarge } from './case-view.ts';
  import CaseDetail from './CaseDetail.svelte';
  import Findings from './Findings.svelte';
  import TimeOut from './TimeOut.svelte';

  interface Props {
    failure: FailedCase;
    solution: Solution;
    /** The user chose this case, so it stays on show until they ask for the smaller one. */
    visible?: boolean;
  }

  let { failure, solution, visible }: Props = $props();

  const problem = getProblem();
  const ownCases = getOwnCases();
  const practice = getPractice();
  const attempts = getAttempts();

  const explaining = $derived(
    attempts.explaining?.failure === failure ? attempts.explaining : undefined,
  );
  const { reduction, proof, originalProof, growth } = $derived(explaining?.explanation ?? {});
  const smaller = $derived(reduction && reduction.steps > 0 ? reduction : undefined);

  // The search starts from the reduced case, where there is one to wait for.
  const isReadyToSearch = $derived(
    !!reduction || explaining?.complete || failure.verdict === 'time-limit',
  );

  // The finder would "repair" code that is right. To tell that of a large case would hold up the page.
  let isSurelyWrong = $derived(
    isLarge(failure) ? !isOpenToQuestion(problem, failure) : !mayBeRight(problem, failure),
  );

  // It never got a question across. The message says why, and the finder's edits are about logic.
  const isUnheard = $derived(
    failure.dialogue?.end.kind === 'stalled' && failure.dialogue.questions === 0,
  );

  let wantsSmaller = $derived(!visible);
  const result = $derived(smaller && wantsSmaller ? smaller.result : failure);
  // All there is to say of an own problem's output is the output, which needs the room.
  const isOnlyOutput = problem.own && problem.calling.kind === 'stdio';
  const evidence = $derived(
    isOnlyOutput ? undefined : result === failure ? (originalProof ?? proof) : proof,
  );

  const text = $derived(caseText(problem, JSON.parse(result.args), result.expected));
  /** The text of a large case is not made until it is wanted. */
  let wanted = $state.raw<FailedCase>();
  const isKept = $derived(
    (!isLarge(result) || wanted === result) && ownCases.all.some((own) => own.text === text),
  );

  function keep(): void {
    wanted = result;
    ownCases.bring('Large case', text);
  }
</script>

{#if explaining && isReadyToSearch && !practice.hidesHelp && isSurelyWrong && !isUnheard}
  <Findings {solution} {failure} explanation={explaining.explanation} />
{/if}
{#if explaining?.fault}
  <Notice tone="warning">
    The explanation could not be finished. The verdict is not affected. {explaining.fault}
  </Notice>
{/if}
<div class="row tools">
  {#if !isSurelyWrong && !practice.hidesHelp}
    <button class="button small" onclick={() => (isSurelyWrong = true)}>
      My answer is wrong: look for the bug
    </button>
  {/if}
  {#if smaller}
    <button class="button small" aria-pressed={wantsSmaller} onclick={() => (wantsSmaller = true)}>
      {smaller.minimal ? 'Smallest' : 'Smaller'} failing input
    </button>
    <button
      class="button small"
      aria-pressed={!wantsSmaller}
      onclick={() => (wantsSmaller = false)}
    >
      Original case
    </button>
  {:else if reduction?.minimal}<span class="caption"> No simpler failing input was found. </span>
  {/if}
  {#if explaining && !explaining.complete && attempts.working}
    {#if !reduction}<Busy text="Explaining…" />{/if}
  {:else if !explaining?.complete && failure.verdict !== 'memory-limit' && !practice.contest}
    <button
      class="button small"
      disabled={attempts.busy}
      onclick={() => attempts.explain(solution, failure)}
    >
      Explain
    </button>
  {/if}
  <span class="push"></span>
  <Watch args={result.args} {solution} />
  {#if result !== failure || !visible}
    <button class="button small quiet" disabled={isKept} onclick={keep}>
      {#if isKept}<BookmarkCheck />Kept{:else}<BookmarkPlus />Keep as my case{/if}
    </button>
  {/if}
</div>
<div class="sides">
  <div class="stack case">
    <CaseDetail {result} />
    {#if isOpenToQuestion(problem, result) && !isLarge(result)}<Allowances
        {result}
        {solution}
      />{/if}
  </div>
  {#if evidence || growth}
    <div class="stack reason" role="group" aria-label="Why">
      {#if evidence}
        <p>{evidence.text}</p>
        {#if !(practice.hidesHelp && problem.features.proofShowsMethod)}
          <Walkthrough answered={{ ...evidence, args: result.args }} />
        {/if}
      {/if}
      {#if growth}<TimeOut {growth} />{/if}
    </div>
  {/if}
</div>

<style>
  /* Side by side where they fit, so that the reason is in view with the case. */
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
  .tools {
    gap: 6px;
    min-height: 26px;
    font-size: 13px;
  }
</style>

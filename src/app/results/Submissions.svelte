<script lang="ts">
  import Inbox from '@lucide/svelte/icons/inbox';
  import { showGas } from '../../../judge/base/text.ts';
  import { LANGUAGES } from '../../../judge/languages/language.ts';
  import { metSamplesOnly } from '../../progress/standing.ts';
  import { withDetail } from '../../storage/submissions.ts';
  import { showGrowth } from '../complexity/words.ts';
  import Empty from '../ui/Empty.svelte';
  import Entries from '../ui/Entries.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { showMoment } from '../ui/time.ts';
  import VerdictBadge from '../ui/VerdictBadge.svelte';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import SubmissionDetail from './SubmissionDetail.svelte';

  const practice = getPractice();
  const problem = getProblem();
</script>

{#if practice.submissions.length === 0}
  <Empty
    icon={Inbox}
    title="No submissions yet"
    text="Each one is kept here with its code and its result."
  />
{:else}
  <Entries entries={practice.submissions} keyOf={({ id }) => id}>
    {#snippet row(submission)}
      {const { verdict, gas, passed, total, at, language, byStress, growth } = $derived(submission)}
      <VerdictBadge {verdict} isSamplesOnly={metSamplesOnly(submission, problem)} />
      <span class="soft">
        {#if byStress}found by Stress
        {:else if verdict === 'accepted'}
          {#if growth?.range}{showGrowth(growth.range)}{growth.isSlower ? ', slower' : ''} ·{/if}
          {showGas(gas)} gas
        {:else}{passed} of {total} passed{/if}
      </span>
      <span class="caption">{showMoment(at)}</span>
      <span class="caption">{LANGUAGES[language].title}</span>
    {/snippet}
    {#snippet detail(submission)}
      <Lazy load={withDetail(submission)}>
        {#snippet children(whole)}<SubmissionDetail submission={whole} />{/snippet}
      </Lazy>
    {/snippet}
  </Entries>
{/if}

<script lang="ts">
  import Inbox from '@lucide/svelte/icons/inbox';
  import { LANGUAGES } from '../../../judge/language.ts';
  import { showGas } from '../../../judge/text.ts';
  import { withDetail } from '../../storage/submissions.ts';
  import Empty from '../ui/Empty.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { showMoment } from '../ui/time.ts';
  import VerdictBadge from '../ui/VerdictBadge.svelte';
  import { getDesk } from '../workspace/desk.svelte.ts';
  import SubmissionDetail from './SubmissionDetail.svelte';

  const PAGE = 50;

  const desk = getDesk();
  let count = $state(PAGE);
  let open = $state.raw<{ id: string; detail: ReturnType<typeof withDetail> }>();
</script>

{#if desk.submissions.length === 0}
  <Empty
    icon={Inbox}
    title="No submissions yet"
    text="Each one is kept here with its code and its result."
  />
{:else}
  <ul>
    {#each desk.submissions.slice(0, count) as submission (submission.id)}
      {const { id, verdict, passed, total } = $derived(submission)}
      <li>
        <button
          aria-expanded={open?.id === id}
          onclick={() =>
            (open = open?.id === id ? undefined : { id, detail: withDetail(submission) })}
        >
          <VerdictBadge {verdict} />
          <span class="soft">
            {verdict === 'accepted'
              ? `${showGas(submission.gas)} gas`
              : `${passed} of ${total} passed`}
          </span>
          <span class="caption">{showMoment(submission.at)}</span>
          <span class="caption">{LANGUAGES[submission.language]}</span>
        </button>
        {#if open?.id === id}
          <Lazy load={open.detail}>
            {#snippet children(whole)}<SubmissionDetail submission={whole} />{/snippet}
          </Lazy>
        {/if}
      </li>
    {/each}
  </ul>
  {#if desk.submissions.length > count}
    <button class="button more" onclick={() => (count += PAGE)}>Show older</button>
  {/if}
{/if}

<style>
  ul {
    margin: -8px -8px 0;
    padding: 0;
    list-style: none;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  li > button {
    display: grid;
    grid-template-columns: 1fr auto;
    justify-items: start;
    width: 100%;
    padding: 8px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 13px;
  }
  li > button:hover {
    background: var(--sunken);
  }
  li > button > :global(:nth-child(even)) {
    justify-self: end;
  }
  .more {
    margin-top: 12px;
  }
</style>

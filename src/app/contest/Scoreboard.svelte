<script lang="ts">
  import { numeral } from '../../../judge/base/text.ts';
  import { minuteOf, PENALTY_MINUTES } from '../../progress/contest.ts';
  import { type Debrief, lengthOf, type Span } from '../../progress/debrief.ts';
  import type { Contest } from '../../storage/records.ts';
  import { listingOf } from '../state/library.svelte.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import Difficulty from '../ui/Difficulty.svelte';
  import { showClock } from '../ui/time.ts';
  import VerdictBadge from '../ui/VerdictBadge.svelte';

  let { contest, debrief }: { contest: Contest; debrief: Debrief } = $props();

  const timeIn = (spans: Span[]): string => (spans.length > 0 ? showClock(lengthOf(spans)) : '–');
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div class="scroller" tabindex="0">
  <table class="figures">
    <thead>
      <tr>
        <th>Problem</th><th>Result</th><th>Time open</th><th>Fixing</th><th>Rejected</th>
        <th>Penalty</th>
      </tr>
    </thead>
    <tbody>
      {#each debrief.problems as problem (problem.letter)}
        {const { id, letter, title, accepted, rejections, penalty, submits } = $derived(problem)}
        {const listing = $derived(listingOf(id))}
        <tr>
          <th scope="row">
            <span class="name">
              <b>{letter}</b>
              {#if listing}<a href={problemHref(id)}>{title}</a>{:else}{title}{/if}
              {#if listing && listing.sampleCount === undefined}<Difficulty
                  level={listing.difficulty}
                />{/if}
            </span>
          </th>
          <td>
            {#if accepted}<VerdictBadge verdict="accepted" isSamplesOnly={accepted.samplesOnly} />
            {:else}<span class="soft">{submits.length > 0 ? 'Not solved' : 'No submit'}</span>{/if}
          </td>
          <td>{timeIn(problem.open)}</td>
          <td>{timeIn(problem.fixing)}</td>
          <td>{rejections || '–'}</td>
          <td>
            {#if accepted && rejections > 0}<span class="soft">
                {minuteOf(contest, accepted.sentAt)} + {rejections} × {PENALTY_MINUTES} =
              </span>{/if}
            {accepted ? numeral(penalty) : '–'}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    overflow-x: auto;
  }
  td,
  thead {
    white-space: nowrap;
  }
  td :global(strong) {
    vertical-align: top;
  }
  .name {
    display: flex;
    align-items: baseline;
    gap: 8px;
    min-width: 180px;
  }
  a {
    overflow-wrap: anywhere;
  }
  b {
    min-width: 12px;
    font-weight: 620;
  }
  /* Each problem takes two lines, so that its figures stay in view. */
  @media (max-width: 640px) {
    table,
    thead,
    tbody {
      display: block;
    }
    tr {
      display: grid;
      grid-template-columns: 3fr 3fr 3fr 5fr;
      padding: 6px 0;
      border-bottom: 1px solid var(--line);
    }
    table.figures :is(th, td) {
      padding: 2px 0;
      border: 0;
    }
    thead th:nth-child(-n + 2) {
      display: none;
    }
    tbody th {
      grid-column: span 3;
    }
    table.figures :is(th, td):nth-child(3) {
      text-align: left;
    }
    .name {
      min-width: 0;
    }
  }
</style>

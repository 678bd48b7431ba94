<!-- In a session's summary: how its solve grows, beside what the user said of it. -->
<script lang="ts">
  import type { Session, WholeSubmission } from '../../storage/records.ts';
  import Headline from '../complexity/Headline.svelte';
  import { measureOnShow, measuringOf } from '../complexity/measuring.svelte.ts';
  import { showGrowth, showOrder, tellStated } from '../complexity/words.ts';
  import { getProblem } from '../workspace/problem.ts';

  let { submission, stated }: { submission: WholeSubmission; stated: Session['stated'] } = $props();

  // Without it, the user was not told the n that is measured.
  const { sizeMeaning } = getProblem();

  measureOnShow(() => submission);
  const { kind, complexity } = $derived(measuringOf(submission));
  const { range, memory } = $derived({ ...complexity });
  const missing = $derived(kind === 'running' ? '…' : 'Not measured');
  const space = $derived(memory && (memory.space ? showOrder(memory.space) : 'No trend seen'));
</script>

{#if stated?.time}
  <table class="figures" aria-label="Complexity">
    <thead><tr><th>Complexity</th><th>You said</th><th>Measured</th></tr></thead>
    <tbody>
      <tr>
        <th scope="row">Time</th>
        <td>{showOrder(stated.time)}</td>
        <td>{range ? showGrowth(range) : missing}</td>
      </tr>
      <tr>
        <th scope="row">Extra space</th>
        <td>{stated.space ? showOrder(stated.space) : 'Not sure'}</td>
        <td>{space ?? missing}</td>
      </tr>
    </tbody>
  </table>
  {#if range && sizeMeaning}<p class="soft">{tellStated(stated.time, range)}</p>{/if}
{/if}
{#if complexity || kind !== 'done'}<Headline {submission} />{/if}

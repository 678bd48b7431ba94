<!-- Not a dialog, since the user needs to see their code to answer. -->
<script lang="ts">
  import type { Order } from '../../../judge/problem/scaling.ts';
  import type { Session } from '../../storage/records.ts';
  import { showOrder } from '../complexity/words.ts';
  import Hint from '../ui/Hint.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import { updateSession } from './sessions.svelte.ts';

  let { session }: { session: Session } = $props();

  const CHOICES: Order[] = [
    '1',
    'log n',
    '√n',
    'n',
    'n log n',
    'n√n',
    'n²',
    'n² log n',
    'n³',
    'n³ log n',
    'n⁴',
    'exponential',
  ];

  const problem = getProblem();
  let time = $state<Order | ''>('');
  let space = $state<Order | ''>('');

  function answer(event: SubmitEvent): void {
    event.preventDefault();
    updateSession(session, { stated: { time: time || undefined, space: space || undefined } });
  }

  const skip = () => updateSession(session, { stated: {} });
</script>

{#snippet choices()}
  {#each CHOICES as order (order)}<option value={order}>{showOrder(order)}</option>{/each}
{/snippet}

<form class="card row" aria-label="Complexity" onsubmit={answer}>
  <div class="question" id="complexity-question">
    <h2>What is your solution’s complexity?</h2>
    <p class="soft">
      In the worst case, where n is <Hint text={problem.sizeMeaning ?? 'the size of the input'} />.
    </p>
  </div>
  <div class="row">
    <label for="stated-time">Time</label>
    <select
      id="stated-time"
      required
      aria-describedby="complexity-question"
      bind:value={time}
      {@attach (select) => select.focus()}
    >
      <option value="" disabled>Choose…</option>
      {@render choices()}
    </select>
  </div>
  <div class="row">
    <label for="stated-space">Extra space</label>
    <select id="stated-space" bind:value={space}>
      <option value="">Not sure</option>
      {@render choices()}
    </select>
  </div>
  <div class="row">
    <button class="button primary">Answer</button>
    <button class="button quiet" type="button" onclick={skip}>Skip</button>
  </div>
</form>

<style>
  form {
    gap: 8px 16px;
    padding: 10px 12px;
    border-color: var(--accent);
    font-size: 13px;
  }
  .question {
    flex: 1 1 260px;
  }
</style>

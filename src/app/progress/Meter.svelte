<script lang="ts">
  import { isSolved, type Standing } from '../../progress/standing.ts';

  let { title, standings }: { title: string; standings: Standing[] } = $props();

  const count = (wanted: Standing['status']) =>
    standings.filter(({ status }) => status === wanted).length;
  const [solved, attempted] = $derived([
    standings.filter(isSolved).length,
    count('attempted') + count('samples'),
  ]);
  const slower = $derived(standings.filter((one) => one.slower).length);
  const others = $derived(
    Object.entries({ attempted, skipped: count('skipped') })
      .map(([name, number]) => (number > 0 ? `, ${number} ${name}` : ''))
      .join(''),
  );
</script>

{#if standings.length > 0}
  <div class="stack tight">
    <div class="row">
      <p>{title}</p>
      <span class="caption push">
        {solved} of {standings.length} solved{slower > 0 ? ` (${slower} slower)` : ''}{others}
      </span>
    </div>
    <div class="bar">
      <span class="solved" style:width="{(100 * solved) / standings.length}%"></span>
      <span class="attempted" style:width="{(100 * attempted) / standings.length}%"></span>
    </div>
  </div>
{/if}

<style>
  p {
    font-size: 13px;
  }
  p::first-letter {
    text-transform: uppercase;
  }
  .bar {
    display: flex;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--hover);
  }
  .solved,
  .attempted {
    background: var(--accent);
  }
  .attempted {
    opacity: 0.35;
  }
</style>

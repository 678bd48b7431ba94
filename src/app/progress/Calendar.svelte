<script lang="ts">
  import { addDays, getISODay, parseISO } from 'date-fns';
  import { times } from '../../../judge/base/sequences.ts';
  import { counted } from '../../../judge/base/text.ts';
  import { type Day, dayOf } from '../../progress/days.ts';
  import { today } from '../state/history.svelte.ts';

  let { activity }: { activity: Map<Day, number> } = $props();

  const CELL = 17;
  const TOP = 18;

  let width = $state(0);
  const weeks = $derived(Math.max(1, Math.min(53, Math.floor(width / CELL))));

  // Columns are weeks from Monday, and the last one ends today.
  const cells = $derived.by(() => {
    const end = parseISO(today());
    const length = (weeks - 1) * 7 + getISODay(end);
    return times(length, (index) => {
      const date = addDays(end, index - length + 1);
      const day = dayOf(date);
      const label =
        index % 7 === 0 &&
        date.getDate() <= 7 &&
        index < length - 7 &&
        date.toDateString().split(' ')[1];
      return {
        day,
        label,
        count: activity.get(day) ?? 0,
        x: Math.floor(index / 7) * CELL,
        y: TOP + (index % 7) * CELL,
      };
    });
  });
  const summary = $derived(
    `${counted(cells.filter(({ count }) => count > 0).length, 'active day')} in the last ${counted(weeks, 'week')}`,
  );
</script>

<figure bind:clientWidth={width}>
  <svg width={weeks * CELL} height={TOP + 7 * CELL} role="img" aria-label={summary}>
    {#each cells as { day, label, count, x, y } (day)}
      {#if label}<text {x} y="10">{label}</text>{/if}
      <rect
        {x}
        {y}
        width={CELL - 3}
        height={CELL - 3}
        rx="3"
        class={{ active: count > 0 }}
        opacity={count > 0 ? Math.min(1, 0.35 + count / 12) : 1}
      >
        <title>{day}: {counted(count, 'submission')}</title>
      </rect>
    {/each}
  </svg>
  <figcaption class="caption">{summary}</figcaption>
</figure>

<style>
  figure {
    overflow: hidden;
  }
  text {
    fill: var(--text-faint);
    font-size: 11px;
  }
  rect {
    fill: var(--hover);
  }
  .active {
    fill: var(--accent);
  }
</style>

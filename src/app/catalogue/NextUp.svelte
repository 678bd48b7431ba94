<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { showDay } from '../../progress/days.ts';
  import { isDue, type Standing, suggestedOrder } from '../../progress/standing.ts';
  import { nextInPlans, suppliedPlans } from '../../progress/supplied-plans.ts';
  import { today } from '../state/history.svelte.ts';
  import { tracks } from '../state/library.svelte.ts';
  import { problemHref, reviewHref } from '../state/route.svelte.ts';

  let { standings }: { standings: Standing[] } = $props();

  const next = $derived.by(() => {
    const suggested = suggestedOrder(standings, today()).map((one) => ({ one, why: reason(one) }));
    const waiting = suggested.filter(
      ({ one }) => one.status === 'attempted' || isDue(one, today()),
    );
    const planned = nextInPlans(suppliedPlans(tracks, standings), standings).flatMap(
      ({ title, next }) => (next ? { one: next, why: `${title}: next` } : []),
    );
    const all = [...waiting, ...planned];
    return (all.length > 0 ? all : suggested).slice(0, 3);
  });

  function reason(one: Standing): string {
    if (one.due)
      return isDue(one, today()) ? 'Review, due now' : `Review due ${showDay(one.due, today())}`;
    return one.status === 'new' ? 'Start' : 'Carry on';
  }
</script>

<section aria-label="What to do next">
  {#each next as { one, why } (why + one.id)}
    <a class="card" href={(isDue(one, today()) ? reviewHref : problemHref)(one.id)}>
      <span><span class="caption">{why}</span>{one.title}</span>
      <ArrowRight />
    </a>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 8px;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 10px 16px;
    color: inherit;
    font-weight: 560;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  .caption {
    display: block;
  }
</style>

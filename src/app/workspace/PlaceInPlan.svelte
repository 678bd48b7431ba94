<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Component } from 'svelte';
  import { showDay } from '../../progress/days.ts';
  import { isDue, type Standing } from '../../progress/standing.ts';
  import { today } from '../state/history.svelte.ts';
  import { LIST_HREF, planHref, problemHref, reviewHref } from '../state/route.svelte.ts';
  import { getPlace } from './place.svelte.ts';

  const place = getPlace();
</script>

{#snippet step(to: Standing | undefined, word: string, Icon: Component)}
  {#if to}
    {const label = $derived(`${word}: ${to.title}`)}
    <a class="button small icon" href={problemHref(to.id)} aria-label={label} title={label}>
      <Icon />
    </a>
  {:else}<button class="button small icon" disabled aria-label={word}><Icon /></button>{/if}
{/snippet}

<nav class="row" aria-label="Place in the plan">
  {#if place.current}
    {const { plan, members, at, standing } = $derived(place.current)}
    {@render step(members[at - 1], 'Previous', ChevronLeft)}
    {@render step(members[at + 1], 'Next', ChevronRight)}
    <span class="caption where">
      <a href={plan ? planHref(plan.id) : LIST_HREF}>{plan?.title ?? 'The full list'}</a>, {at + 1} of
      {members.length}
    </span>
    <span class="push"></span>
    {#if isDue(standing, today())}
      <a class="button small" href={reviewHref(standing.id)}><CalendarClock />Review, due now</a>
    {:else if standing.due && standing.due > today()}
      <span class="caption" title={standing.due}>Review due {showDay(standing.due, today())}</span>
    {/if}
  {/if}
</nav>

<style>
  nav {
    gap: 4px;
    max-width: 760px;
    min-height: 26px;
    margin: -4px 0 12px;
  }
  .where {
    margin-left: 4px;
    overflow-wrap: anywhere;
  }
  .where a {
    color: inherit;
  }
  @media (pointer: coarse), (max-width: 520px) {
    nav {
      min-height: 40px;
    }
  }
</style>

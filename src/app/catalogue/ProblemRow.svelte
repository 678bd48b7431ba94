<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import type { Listing } from '../../../judge/meta.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import Difficulty from '../ui/Difficulty.svelte';

  const MARKS = {
    new: { icon: Circle, label: 'Not started' },
    attempted: { icon: CircleDot, label: 'Attempted' },
    solved: { icon: CircleCheck, label: 'Solved' },
  };

  let { listing, status }: { listing: Listing; status: keyof typeof MARKS } = $props();

  const mark = $derived(MARKS[status]);
</script>

<li>
  <a href={problemHref(listing.id)}>
    <span class="mark {status}" role="img" aria-label={mark.label} title={mark.label}>
      <mark.icon />
    </span>
    <span>
      <span class="title">{listing.title}</span>
      {#if listing.number}<span class="caption">#{listing.number}</span>{/if}
      <span class="summary soft">{listing.summary}</span>
    </span>
    <span class="tags">
      {#each listing.tags.slice(0, 3) as tag (tag)}<span class="tag">{tag}</span>{/each}
    </span>
    <span class="level"><Difficulty level={listing.difficulty} /></span>
  </a>
</li>

<style>
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  a {
    display: grid;
    grid-template-columns: auto 1fr auto 54px;
    align-items: center;
    gap: 14px;
    padding: 10px 16px;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }
  a:hover {
    background: color-mix(in srgb, var(--sunken) 55%, transparent);
  }
  .mark {
    display: grid;
    color: var(--line-strong);
  }
  .attempted {
    color: var(--warn);
  }
  .solved {
    color: var(--good);
  }
  .title {
    margin-right: 4px;
    font-weight: 560;
  }
  .summary {
    display: block;
    font-size: 13px;
  }
  .tags {
    display: flex;
    gap: 4px;
  }
  .level {
    text-align: right;
  }
  @media (max-width: 760px) {
    a {
      grid-template-columns: auto 1fr auto;
      padding: 10px 12px;
    }
    .tags {
      display: none;
    }
  }
</style>

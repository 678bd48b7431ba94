<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import CircleMinus from '@lucide/svelte/icons/circle-minus';
  import Star from '@lucide/svelte/icons/star';
  import { otherTitle } from '../../../judge/problem/listing.ts';
  import { isDue, isSolved, type Standing } from '../../progress/standing.ts';
  import { today } from '../state/history.svelte.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import Difficulty from '../ui/Difficulty.svelte';

  const MARKS = {
    new: { icon: Circle, label: 'Not started' },
    attempted: { icon: CircleDot, label: 'Attempted' },
    samples: { icon: CircleDashed, label: 'Samples passed' },
    solved: { icon: CircleCheck, label: 'Solved' },
    elsewhere: { icon: Check, label: 'Solved elsewhere' },
    skipped: { icon: CircleMinus, label: 'Skipped' },
  };

  let { standing }: { standing: Standing } = $props();

  const { status } = $derived(standing);

  const knownAs = $derived(otherTitle(standing));
  /** They give the method away. */
  const tags = $derived(isSolved(standing) ? standing.tags.slice(0, 3) : []);
  const mark = $derived(MARKS[status]);
</script>

<li>
  <a href={problemHref(standing.id)}>
    <span class="mark {status}" role="img" aria-label={mark.label} title={mark.label}>
      <mark.icon />
    </span>
    <span>
      <span class="title">{standing.title}</span>
      {#if knownAs}<span class="caption" title="Its commonly known title">{knownAs}</span>{/if}
      {#if standing.number}<span class="caption">#{standing.number}</span>{/if}
      {#if standing.cses}<span class="caption">CSES {standing.cses}</span>{/if}
      {#if standing.isStarred}<span class="star" role="img" aria-label="Starred" title="Starred">
          <Star />
        </span>{/if}
      {#if status === 'elsewhere'}<span class="tag">solved elsewhere</span>{/if}
      {#if standing.isSkipped}<span class="tag">skipped</span>{/if}
      {#if isDue(standing, today())}<span class="tag flag">due for review</span>{/if}
      {#if status === 'samples'}<span class="tag">samples passed</span>{/if}
      {#if standing.slower}<span class="tag flag">right but slower</span>{/if}
      {#if standing.refutedBy}<span class="tag flag">Stress found a failure</span>{/if}
      {#if standing.stale}<span class="tag flag">accepted on earlier tests</span>{/if}
      <span class="summary soft">{standing.summary}</span>
    </span>
    <span class="tags">
      {#each tags as tag (tag)}<span class="tag">{tag}</span>{/each}
    </span>
    <span class="level"><Difficulty level={standing.difficulty} /></span>
  </a>
</li>

<style>
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  a {
    display: grid;
    grid-template-columns: auto 1fr auto auto;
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
  .samples {
    color: var(--accent);
  }
  .solved,
  .elsewhere {
    color: var(--good);
  }
  .skipped {
    color: var(--text-faint);
  }
  .star :global(svg) {
    color: var(--warn);
    fill: currentColor;
    vertical-align: -2px;
  }
  .title {
    margin-right: 4px;
    font-weight: 560;
  }
  .summary {
    display: block;
    font-size: 13px;
  }
  .flag {
    background: var(--warn-soft);
    color: var(--warn);
  }
  .tags {
    display: flex;
    gap: 4px;
  }
  .level:has(:global(span)) {
    min-width: 54px;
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

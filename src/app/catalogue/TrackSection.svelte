<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { OWN_TRACK } from '../../../judge/problem/listing.ts';
  import { isSolved, type Standing } from '../../progress/standing.ts';
  import { tracks } from '../state/library.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import ProblemRow from './ProblemRow.svelte';

  let { track, title, rows }: { track?: string; title: string; rows: Standing[] } = $props();

  let isLearning = $state(false);

  const solved = $derived(rows.filter(isSolved).length);
</script>

<section class="stack">
  <div class="row">
    <h2>{title} <span class="caption">{solved} of {rows.length}</span></h2>
    {#if track && track !== OWN_TRACK}
      <button
        class="button small push"
        aria-label="Lesson: {tracks[track].title}"
        onclick={() => (isLearning = true)}
      >
        <BookOpen />Lesson
      </button>
    {/if}
  </div>
  <ul class="card" style:--rows={rows.length}>
    {#each rows as standing (standing.id)}<ProblemRow {standing} />{/each}
  </ul>
</section>

{#if track && isLearning}<Lazy load={import('./Lesson.svelte')}>
    {#snippet children({ default: Lesson })}<Lesson
        {track}
        onclose={() => (isLearning = false)}
      />{/snippet}
  </Lazy>{/if}

<style>
  h2 .caption {
    margin-left: 6px;
  }
  ul {
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
    /* Most tracks start out of sight, and laying them out would delay the first. */
    content-visibility: auto;
    contain-intrinsic-block-size: auto calc(var(--rows) * 61px);
  }
</style>

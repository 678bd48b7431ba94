<script lang="ts">
  import { numeral } from '../../../judge/base/text.ts';
  import type { StateList } from '../../../judge/explain/trace/state-list.ts';

  let { title, about, list }: { title: string; about: string; list: StateList } = $props();

  /** Long labels are fewer, so that all the lists stay in sight. */
  const LETTERS = 220;

  const { count, first } = $derived(list);
  const shown = $derived(
    count && Math.min(first.length, Math.ceil(LETTERS / first[0].label.length)),
  );
</script>

<section class="stack tight" aria-label={title}>
  <h3>{title} <span class="count">{numeral(count)}</span> <span class="caption">{about}</span></h3>
  <ol>
    {#each first.slice(0, shown) as { label, dist }, index (index)}
      <li>
        <code>{label}</code>{#if dist !== undefined}<span class="caption dist">{dist}</span>{/if}
      </li>
    {:else}
      <li class="more caption">none</li>
    {/each}
    {#if count > shown}<li class="more caption">and {numeral(count - shown)} more</li>{/if}
  </ol>
</section>

<style>
  .count {
    margin: 0 4px;
    color: var(--accent);
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 4px;
    min-height: 50px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding: 2px 6px;
    border-radius: 4px;
    background: var(--sunken);
  }
  .dist {
    padding-left: 6px;
    border-left: 1px solid var(--line-strong);
  }
  .more {
    background: none;
  }
  code {
    font-size: 12px;
  }
</style>

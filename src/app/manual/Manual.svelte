<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import { marked, type Token } from 'marked';
  import { manualHref } from '../state/route.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import { sanitised } from '../ui/render-markdown.ts';
  import { anchorOf, PAGES, targetOf } from './pages.ts';

  let { name = PAGES[0].name, anchor }: { name?: string; anchor?: string } = $props();

  const page = $derived(PAGES.find((one) => one.name === name));

  function walkTokens(token: Token): void {
    if (token.type !== 'link') return;
    const target = targetOf(token.href, name);
    if (target) token.href = manualHref(target.name, target.anchor);
  }

  const render = (text: string): string =>
    sanitised(marked.parse(text, { async: false, walkTokens }));

  function arrive(article: HTMLElement): void {
    // A wide table scrolls, so keys must reach it.
    for (const table of article.querySelectorAll('table')) table.tabIndex = 0;
    const headings = [...article.querySelectorAll<HTMLElement>('h1, h2, h3, h4')];
    const heading = headings.find(({ textContent }) => anchorOf(textContent) === anchor);
    if (!heading) return;
    heading.tabIndex = -1;
    heading.scrollIntoView();
    heading.focus();
  }
</script>

<svelte:head><title>{page?.title ?? 'Manual'} · Frontier</title></svelte:head>

<div class="page">
  <article class="card" {@attach arrive}>
    {#if page}<Markdown text={page.text} {render} />{:else}
      <h1 class="unseen">Manual</h1>
      <Empty icon={Compass} title="The manual has no such page" />
    {/if}
  </article>
  <nav aria-label="Manual">
    <h2 class="caption">Manual</h2>
    {#each PAGES as one (one.name)}
      <a href={manualHref(one.name)} aria-current={one === page && 'page'}>{one.title}</a>
    {/each}
  </nav>
  <select
    aria-label="Page of the manual"
    value={name}
    onchange={({ currentTarget }) => (location.hash = manualHref(currentTarget.value))}
  >
    {#each PAGES as one (one.name)}<option value={one.name}>{one.title}</option>{/each}
  </select>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: 220px minmax(0, 1fr);
    align-items: start;
    gap: 12px 20px;
    width: min(100%, 1100px);
    padding-top: 20px;
  }
  article {
    padding: 28px 32px;
  }
  article :global(h2) {
    margin-top: 16px;
    font-size: 17px;
  }
  article :global(:is(h1, h2, h3, h4)) {
    outline: none;
    scroll-margin-top: 16px;
  }
  article :global(table) {
    display: block;
    overflow-x: auto;
    font-size: 13px;
  }
  article :global(.prose td) {
    vertical-align: top;
  }
  article :global(.prose :is(th, td)) {
    padding-right: 18px;
  }
  article :global(.prose td code) {
    overflow-wrap: normal;
  }
  nav {
    position: sticky;
    top: 16px;
    display: grid;
    order: -1;
    max-height: calc(100dvh - 32px);
    overflow-y: auto;
  }
  nav > * {
    padding: 5px 10px;
  }
  nav a {
    border-radius: var(--radius);
    color: var(--text-soft);
    font-size: 13px;
    text-decoration: none;
    outline-offset: -2px;
  }
  nav a:is(:hover, [aria-current='page']) {
    background: var(--hover);
    color: var(--text);
  }
  nav a[aria-current='page'] {
    font-weight: 600;
  }
  select {
    display: none;
    order: -1;
  }
  @media (max-width: 760px) {
    .page {
      grid-template-columns: minmax(0, 1fr);
      padding: 8px 8px 32px;
    }
    article {
      padding: 16px;
    }
    nav {
      display: none;
    }
    select {
      display: block;
    }
  }
</style>

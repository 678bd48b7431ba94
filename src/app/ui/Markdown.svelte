<script lang="ts">
  import { renderMarkdown } from './render-markdown.ts';

  interface Props {
    text: string;
    inline?: boolean;
    /** It must give markup that is safe. */
    render?(text: string, inline: boolean): string;
  }

  let { text, inline = false, render = renderMarkdown }: Props = $props();

  const html = $derived(render(text, inline));
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
<svelte:element this={inline ? 'span' : 'div'} class="prose">{@html html}</svelte:element>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    line-height: 1.62;
  }
  .prose :global {
    :not(pre) > code {
      padding: 1px 4px;
      border-radius: 4px;
      background: color-mix(in srgb, var(--text) 7%, transparent);
      overflow-wrap: anywhere;
    }
    pre {
      padding: 8px 10px;
      border-radius: var(--radius);
      background: var(--sunken);
      overflow-x: auto;
      white-space: pre;
    }
    h3:not(:first-child) {
      margin-top: 10px;
    }
    :is(th, td) {
      padding: 4px 8px 4px 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
    }
    table {
      border-collapse: collapse;
    }
    strong {
      font-weight: 620;
    }
    ul,
    ol {
      display: grid;
      gap: 4px;
      margin: 0;
      padding-left: 20px;
    }
  }
</style>

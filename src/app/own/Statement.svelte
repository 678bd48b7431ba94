<script lang="ts">
  import Markdown from '../ui/Markdown.svelte';
  import { renderStatement } from './render-statement.ts';

  let { text, images }: { text: string; images: Record<string, string> } = $props();
</script>

<div><Markdown {text} render={(markdown) => renderStatement(markdown, images)} /></div>

<style>
  div {
    /* Maths can be told to lie anywhere, but cannot leave this box. */
    contain: paint;
    overflow-x: auto;
  }
  div :global(img) {
    max-width: 100%;
    max-height: 360px;
    border-radius: var(--radius);
    background: white;
  }
  div :global(math) {
    font-size: 1.08em;
  }
</style>

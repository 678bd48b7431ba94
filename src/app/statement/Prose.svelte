<!-- A part of a catalogue problem's statement. The library for maths is loaded only where there is some. -->
<script lang="ts">
  import Markdown from '../ui/Markdown.svelte';

  let { text, inline = false }: { text: string; inline?: boolean } = $props();
</script>

{#if text.includes('$')}
  {#await import('../own/render-statement.ts')}
    <!-- It holds the place, so that what follows does not jump. -->
    <span class="waiting"><Markdown {text} {inline} /></span>
  {:then { renderStatement }}
    <span class="maths">
      <Markdown {text} {inline} render={(markdown) => renderStatement(markdown, {}, inline)} />
    </span>
  {:catch}
    <Markdown {text} {inline} />
  {/await}
{:else}
  <Markdown {text} {inline} />
{/if}

<style>
  span {
    display: contents;
  }
  .waiting {
    visibility: hidden;
  }
  .maths :global(math) {
    font-size: 1.08em;
  }
</style>

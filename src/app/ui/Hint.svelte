<script lang="ts">
  /** Text with `code` spans. Unlike Markdown it is safe for what storage or an import supplies. */
  let { text }: { text: string } = $props();
</script>

{#each text.split('`') as piece, index (index)}{#if index % 2}<code>
      {piece}
    </code>{:else}{piece}{/if}{/each}

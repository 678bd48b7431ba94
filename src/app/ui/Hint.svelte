<script lang="ts">
  /** Text with `code` spans. All else is shown as written. */
  let { text }: { text: string } = $props();
</script>

{#each text.split('`') as piece, index (index)}{#if index % 2}<code>
      {piece}
    </code>{:else}{piece}{/if}{/each}

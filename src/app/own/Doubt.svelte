<!-- Beside a field whose value was guessed from a pasted statement. -->
<script lang="ts">
  import Notice from '../ui/Notice.svelte';

  let { text }: { text?: string } = $props();
</script>

{#if text}<Notice>{text}</Notice>{/if}

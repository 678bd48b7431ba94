<script lang="ts">
  import { openHistory } from '../state/history.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';

  let { isAtData }: { isAtData: boolean } = $props();

  // Opened here, so that the database is read while the page's code is still on its way.
  const history = openHistory();
</script>

<Lazy load={import('./Progress.svelte')}>
  {#snippet children({ default: Progress })}<Progress {history} {isAtData} />{/snippet}
</Lazy>

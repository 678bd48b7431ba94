<!-- Keeps Undo at hand once the result that offered the repair has gone. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { getDrafts } from '../workspace/drafts.ts';
  import { onShow, trackRepairs } from './repairs.svelte.ts';

  const drafts = getDrafts();
  const repairs = trackRepairs();
</script>

{#if repairs.canUndo(drafts.current) && onShow.source !== drafts.current.source}
  <div class="row">
    <Wrench /><span class="soft">A repair is in the editor.</span>
    <button class="button small" onclick={() => repairs.undo(drafts.current)}><Undo />Undo</button>
  </div>
{/if}

<style>
  div {
    gap: 6px;
    margin-bottom: 10px;
    color: var(--text-soft);
    font-size: 13px;
  }
</style>

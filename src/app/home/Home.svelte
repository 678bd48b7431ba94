<!-- Today, or the welcome for someone who has nothing here yet. -->
<script lang="ts">
  import { db } from '../../storage/database.ts';
  import { connect, folderPlace, folderStanding } from '../folder/folder.svelte.ts';
  import { openHistory } from '../state/history.svelte.ts';
  import { live } from '../state/live.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import Busy from '../ui/Busy.svelte';
  import Lazy from '../ui/Lazy.svelte';

  // Opened here, so that the database is read while the page's code is still on its way.
  const history = openHistory();
  const hasWork = live(async () => {
    const tables = [db.texts, db.submissions, db.marks, db.problems, db.sittings, db.contests];
    return (await Promise.all(tables.map((table) => table.count()))).some(Boolean);
  }, false);

  let isFolderRead = $state(false);
  $effect(() => {
    if (['current', 'stuck'].includes(folderStanding().kind)) isFolderRead = true;
  });
</script>

<svelte:head><title>Frontier</title></svelte:head>

{#if settings.isWelcomed || hasWork.current}
  <Lazy load={import('./Today.svelte')}>
    {#snippet children({ default: Today })}<Today {history} />{/snippet}
  </Lazy>
{:else if hasWork.current === false}
  <!-- A folder may be about to bring the work of a user who is not new at all. -->
  <Lazy load={Promise.all([import('./Welcome.svelte'), connect().catch(() => {})])}>
    {#snippet children([{ default: Welcome }])}
      {#if folderPlace() && !isFolderRead}
        <p class="page"><Busy text="Reading your folder…" /></p>
      {:else}<Welcome />{/if}
    {/snippet}
  </Lazy>
{/if}

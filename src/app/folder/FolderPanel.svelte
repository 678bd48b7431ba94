<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { messageOf } from '../../../judge/base/fault.ts';
  import Busy from '../ui/Busy.svelte';
  import Notice from '../ui/Notice.svelte';
  import {
    allowFolder,
    canPickFolder,
    connect,
    folderPlace,
    folderStanding,
    leaveFolder,
    pickFolder,
  } from './folder.svelte.ts';
  import { TROUBLES, whyStuck } from './words.ts';

  const TROUBLES_SHOWN = 6;

  const [place, standing] = $derived([folderPlace(), folderStanding()]);
  let failure = $state<string>();

  const attempt = (work: () => Promise<void>) => async () => {
    failure = undefined;
    try {
      await work();
    } catch (error) {
      // The user closed the browser's dialog.
      if ((error as Error).name !== 'AbortError') failure = messageOf(error);
    }
  };
</script>

<div class="stack">
  {#if !place}
    <p class="soft">
      Keep all your work in a folder too. Put it in Dropbox, iCloud or git, and a second machine has
      everything. If this browser is ever cleared, choose the folder again to get your work back.
    </p>
    {#if canPickFolder}
      <div>
        <button class="button primary" onclick={attempt(pickFolder)}>
          <FolderOpen />Choose a folder
        </button>
      </div>
    {/if}
    <p class="soft">
      {canPickFolder ? 'Or start' : 'This browser cannot open a folder by itself, so start'} Frontier
      with
      <code>frontier serve --data &lt;folder&gt;</code>.
    </p>
  {:else}
    <p>
      Your work is kept in <code>{place.name}</code> too. Copies of your accepted code are in
      <code>solutions/</code>, and of your notes in <code>notes/</code>.
    </p>
    {#if standing.kind === 'stuck'}
      {const needsLeave = $derived(place.kind === 'picked' && standing.fault === 'forbidden')}
      <Notice tone="warning">
        {whyStuck(place, standing)} Your work is safe in this browser, and the folder will catch up.
        {#snippet actions()}
          <button class="button small" onclick={attempt(needsLeave ? allowFolder : connect)}>
            {needsLeave ? 'Allow' : 'Try again'}
          </button>
        {/snippet}
      </Notice>
    {:else if standing.kind === 'current'}
      <p class="soft">All your work in this browser is saved in the folder.</p>
      {#each standing.troubled.slice(0, TROUBLES_SHOWN) as { path, trouble } (path)}
        <Notice tone="warning"><code>{path}</code> {TROUBLES[trouble]}</Notice>
      {/each}
      {#if standing.troubled.length > TROUBLES_SHOWN}
        <p class="soft">{standing.troubled.length - TROUBLES_SHOWN} more files have problems.</p>
      {/if}
    {:else}
      <p><Busy text={standing.kind === 'opening' ? 'Reading the folder…' : 'Saving…'} /></p>
    {/if}
    {#if place.kind === 'picked'}
      <div class="row">
        <button class="button" onclick={attempt(pickFolder)}><FolderOpen />Choose another</button>
        <button class="button quiet" onclick={attempt(leaveFolder)}>Stop using it</button>
      </div>
    {/if}
  {/if}
  {#if failure}<Notice tone="error">{failure}</Notice>{/if}
</div>

<style>
  code {
    overflow-wrap: anywhere;
  }
</style>

<!-- In the top bar, for as long as there is a folder. -->
<script lang="ts">
  import FolderCheck from '@lucide/svelte/icons/folder-check';
  import FolderSync from '@lucide/svelte/icons/folder-sync';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Dialog from '../ui/Dialog.svelte';
  import { folderStanding } from './folder.svelte.ts';
  import FolderPanel from './FolderPanel.svelte';

  let isOpen = $state(false);

  const shown = $derived.by(() => {
    const standing = folderStanding();
    if (standing.kind === 'stuck')
      return { icon: TriangleAlert, text: 'Folder is not current', isWarning: true };
    if (standing.kind !== 'current')
      return {
        icon: FolderSync,
        text: standing.kind === 'opening' ? 'Reading the folder' : 'Saving to folder',
      };
    return standing.troubled.length > 0
      ? { icon: TriangleAlert, text: 'Check the folder', isWarning: true }
      : { icon: FolderCheck, text: 'Folder is current' };
  });
</script>

<button
  class={['button small quiet', { warning: shown.isWarning }]}
  title={shown.text}
  aria-label={shown.text}
  onclick={() => (isOpen = true)}
>
  <shown.icon /><span>{shown.text}</span>
</button>
{#if isOpen}
  <Dialog title="Your folder" onclose={() => (isOpen = false)}>
    <FolderPanel />
  </Dialog>
{/if}

<style>
  .warning {
    background: var(--warn-soft);
    color: var(--warn);
  }
  @media (max-width: 1020px) {
    span {
      display: none;
    }
  }
</style>

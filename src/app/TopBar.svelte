<script lang="ts">
  import SettingsIcon from '@lucide/svelte/icons/settings';
  import { folderPlace } from './folder/folder.svelte.ts';
  import SettingsDialog from './settings/SettingsDialog.svelte';
  import { findSitting } from './sittings/sittings.svelte.ts';
  import { currentRoute } from './state/route.svelte.ts';
  import { updates } from './state/updates.svelte.ts';
  import IconButton from './ui/IconButton.svelte';

  const LINKS = [
    { page: 'list', href: '#/', title: 'Problems' },
    { page: 'plans', href: '#/plans', title: 'Plans' },
    { page: 'progress', href: '#/progress', title: 'Progress' },
    { page: 'interview', href: '#/interview', title: 'Interview' },
  ];

  const interview = $derived(findSitting('interview'));
  let settingsOpen = $state(false);
</script>

<header>
  <button class="button primary skip" onclick={() => document.getElementById('editor')?.focus()}>
    Skip to the editor
  </button>
  <a class="brand" href="#/" aria-label="Frontier">
    <img src="./icon.svg" alt="" width="22" height="22" /><span>Frontier</span>
  </a>
  <nav aria-label="Main">
    {#each LINKS as { page, href, title } (page)}
      <a class="button quiet" {href} aria-current={page === currentRoute().page && 'page'}>
        {title}
      </a>
    {/each}
  </nav>
  <span class="push"></span>
  {#if interview && !interview.ended && currentRoute().page !== 'interview'}
    {#await import('./sittings/RunningInterview.svelte') then { default: RunningInterview }}<RunningInterview
        sitting={interview}
      />{/await}
  {/if}
  {#if folderPlace()}
    {#await import('./folder/FolderStatus.svelte') then { default: FolderStatus }}<FolderStatus
      />{/await}
  {/if}
  {#if updates.apply}
    <button
      class="button small primary"
      title="A new version is ready. This reloads the page and keeps your work."
      onclick={updates.apply}
    >
      Update
    </button>
  {/if}
  <IconButton icon={SettingsIcon} label="Settings" onclick={() => (settingsOpen = true)} />
</header>
{#if settingsOpen}<SettingsDialog onclose={() => (settingsOpen = false)} />{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 14px;
    height: var(--top-bar);
    padding: 0 10px 0 14px;
  }
  .skip {
    position: absolute;
    z-index: 1;
  }
  .skip:not(:focus) {
    clip-path: inset(50%);
  }
  :global(body:not(:has(#editor))) .skip {
    display: none;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--text);
    font-size: 15px;
    font-weight: 650;
    letter-spacing: -0.01em;
    text-decoration: none;
  }
  nav {
    display: flex;
    gap: 2px;
  }
  nav .button[aria-current='page'] {
    background: var(--hover);
    color: var(--text);
  }
  @media (max-width: 520px) {
    header {
      gap: 4px;
    }
    .brand span {
      display: none;
    }
    nav .button {
      padding: 0 7px;
    }
  }
</style>

<script lang="ts">
  import CircleQuestion from '@lucide/svelte/icons/circle-question-mark';
  import SettingsIcon from '@lucide/svelte/icons/settings';
  import { runningContest } from './contest/contests.svelte.ts';
  import { folderPlace } from './folder/folder.svelte.ts';
  import { findSession } from './sessions/sessions.svelte.ts';
  import { currentRoute, LIST_HREF, manualHref } from './state/route.svelte.ts';
  import { updates } from './state/updates.svelte.ts';
  import IconButton from './ui/IconButton.svelte';
  import Lazy from './ui/Lazy.svelte';

  const LINKS = [
    { page: 'home', href: '#/', title: 'Today' },
    { page: 'list', href: LIST_HREF, title: 'Problems' },
    { page: 'plans', href: '#/plans', title: 'Plans' },
    { page: 'progress', href: '#/progress', title: 'Progress' },
    { page: 'interview', href: '#/interview', title: 'Interview' },
    { page: 'contest', href: '#/contest', title: 'Contest' },
  ];

  const interview = $derived(findSession('interview'));
  const running = $derived([interview?.ended ? undefined : interview, runningContest()]);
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
  {#each running as session, index (index)}
    {#if session && currentRoute().page !== session.kind}
      {#await import('./sessions/RunningClock.svelte') then { default: RunningClock }}<RunningClock
          {session}
        />{/await}
    {/if}
  {/each}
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
  <a
    class="button quiet icon"
    href={manualHref()}
    aria-label="Manual"
    title="Manual"
    aria-current={currentRoute().page === 'manual' && 'page'}
  >
    <CircleQuestion />
  </a>
  <IconButton icon={SettingsIcon} label="Settings" onclick={() => (settingsOpen = true)} />
</header>
{#if settingsOpen}
  <Lazy load={import('./settings/SettingsDialog.svelte')}>
    {#snippet children({ default: SettingsDialog })}<SettingsDialog
        onclose={() => (settingsOpen = false)}
      />{/snippet}
  </Lazy>
{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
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
    margin-left: 10px;
  }
  .button[aria-current='page'] {
    background: var(--hover);
    color: var(--text);
  }
  /* The pages get a row of their own, which leaves room for a clock and the folder's status. */
  @media (max-width: 800px) {
    header {
      flex-wrap: wrap;
      gap: 0 2px;
      height: auto;
      padding: 4px 8px;
    }
    .brand {
      margin-left: 6px;
    }
    nav {
      flex-wrap: wrap;
      gap: 0;
      order: 1;
      width: 100%;
      margin: 0;
    }
    nav .button {
      flex: auto;
      padding: 0 2px;
    }
  }
  @media (max-width: 420px) {
    header:has(.small.primary) .brand span {
      display: none;
    }
  }
</style>

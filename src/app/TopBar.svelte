<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { currentRoute } from './state/route.svelte.ts';
  import { changeSettings, currentTheme } from './state/settings.svelte.ts';
  import IconButton from './ui/IconButton.svelte';

  const { page } = $derived(currentRoute());
  const otherTheme = $derived(currentTheme() === 'dark' ? 'light' : 'dark');
</script>

<header>
  <a class="brand" href="#/"><img src="./icon.svg" alt="" width="22" height="22" />Frontier</a>
  <nav aria-label="Main">
    <a class="button quiet" href="#/" aria-current={page === 'list' && 'page'}>Problems</a>
  </nav>
  <div class="push">
    <IconButton
      icon={otherTheme === 'dark' ? Moon : Sun}
      label="Switch to the {otherTheme} theme"
      onclick={() => changeSettings({ theme: otherTheme })}
    />
  </div>
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 14px;
    height: 46px;
    padding: 0 10px 0 14px;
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
</style>

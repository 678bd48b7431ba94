<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    /** Takes nearly the whole window. */
    large?: boolean;
    /** Has room for lines of code. */
    wide?: boolean;
    onclose(): void;
    tools?: Snippet;
    children: Snippet;
  }

  let { title, large, wide, onclose, tools, children }: Props = $props();

  let dialog: HTMLDialogElement;
  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} class={['card', { large, wide }]} aria-label={title} {onclose}>
  <div class="bar">
    <h2>{title}</h2>
    {#if tools}<div class="row tools">{@render tools()}</div>{/if}
    <span class="close"><IconButton icon={X} label="Close" onclick={() => dialog.close()} /></span>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <div class="body" tabindex={large ? undefined : 0}>{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(560px, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    padding: 0;
    overflow: hidden;
    color: inherit;
    box-shadow: var(--shadow);
    flex-direction: column;
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: #00000070;
  }
  .wide {
    width: min(780px, 100vw - 16px);
  }
  .large {
    width: min(1400px, 100vw - 16px);
    height: min(900px, 100dvh - 32px);
  }
  .bar {
    position: relative;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 16px;
    min-height: 47px;
    padding: 8px 48px 8px 16px;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    line-height: 30px;
  }
  .tools {
    min-width: 0;
  }
  .close {
    position: absolute;
    top: 8px;
    right: 8px;
  }
  .body {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    overflow: auto;
  }
  dialog:not(.large) .body {
    padding: 16px;
    outline-offset: -2px;
  }
</style>

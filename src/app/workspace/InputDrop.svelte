<!-- A file that is dropped anywhere on a problem's page becomes a case. -->
<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input';
  import { takeInputFiles } from './input-files.ts';
  import { getOwnCases } from './own-cases.ts';
  import { getView } from './view.svelte.ts';

  const ownCases = getOwnCases();
  const view = getView();

  let isOver = $state(false);

  /** Keeps a drag of files from the editor, and from the browser, which would open them. */
  function claim(event: DragEvent): boolean {
    if (!event.dataTransfer?.types.includes('Files') || document.querySelector('dialog[open]'))
      return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  function ondropcapture(event: DragEvent): void {
    isOver = false;
    if (!claim(event)) return;
    view.console = 'cases';
    takeInputFiles(ownCases, [...event.dataTransfer!.files]);
  }
</script>

<svelte:window
  {ondropcapture}
  ondragovercapture={(event) => (isOver = claim(event))}
  ondragleavecapture={({ relatedTarget }) => (isOver &&= !!relatedTarget)}
/>

{#if isOver}<div><p class="card row"><FileInput />Drop a file to use it as an input</p></div>{/if}

<style>
  div {
    position: fixed;
    z-index: 20;
    inset: 8px;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--accent-soft) 70%, transparent);
    pointer-events: none;
  }
  p {
    padding: 12px 16px;
    box-shadow: var(--shadow);
    font-weight: 550;
  }
</style>

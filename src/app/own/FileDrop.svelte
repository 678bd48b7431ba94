<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Upload from '@lucide/svelte/icons/upload';
  import { proxy } from 'comlink';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { numeral } from '../../../judge/base/text.ts';
  import type { Progress } from '../judging/context.ts';
  import Notice from '../ui/Notice.svelte';
  import { droppedFiles } from './dropped-files.ts';
  import { addImported, withImporter } from './importer.ts';

  type Given = { path: string; file: File }[];

  let pickers: HTMLInputElement[] = $state([]);
  let running = $state.raw<AbortController>();
  let progress = $state.raw<Progress>();
  let failure = $state<string>();
  let isOver = $state(false);

  async function take(given: Given | Promise<Given>): Promise<void> {
    running?.abort();
    const { signal } = (running = new AbortController());
    [progress, failure] = [undefined, undefined];
    try {
      const [files, onProgress] = [
        await given,
        proxy((done: number, total: number) => void (progress = { done, total })),
      ];
      await addImported(
        await withImporter((importer) => importer.files(files, onProgress), signal),
      );
    } catch (error) {
      if (!signal.aborted) failure = `Nothing was imported. ${messageOf(error)}`;
    }
    if (running?.signal === signal) running = undefined;
  }

  function onchange({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
    const files = [...(picker.files ?? [])].map((file) => ({
      path: file.webkitRelativePath || file.name,
      file,
    }));
    picker.value = '';
    if (files.length > 0) take(files);
  }

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver = false;
    take(droppedFiles(event.dataTransfer));
  }

  function ondragover(event: DragEvent): void {
    isOver = !!event.dataTransfer?.types.includes('Files');
    if (isOver) event.preventDefault();
  }

  $effect(() => () => running?.abort());
</script>

<svelte:window {ondrop} {ondragover} ondragleave={() => (isOver = false)} />

<div class={['stack', 'zone', { isOver }]}>
  {#if running}
    <span class="soft">
      {progress
        ? `Reading case ${numeral(progress.done)} of ${numeral(progress.total)}`
        : 'Opening…'}
    </span>
    <progress aria-label="Importing" value={progress?.done ?? 0} max={progress?.total ?? 1}
    ></progress>
    <button class="button" onclick={() => running?.abort()}>Cancel</button>
  {:else}
    <span class="soft">Drop files or a folder here</span>
    <div class="row">
      <button class="button" onclick={() => pickers[0].click()}><Upload />Choose files</button>
      <button class="button" onclick={() => pickers[1].click()}>
        <FolderOpen />Choose a folder
      </button>
    </div>
  {/if}
  <input bind:this={pickers[0]} type="file" multiple hidden {onchange} />
  <input bind:this={pickers[1]} type="file" webkitdirectory hidden {onchange} />
</div>
{#if failure}<Notice tone="error">{failure}</Notice>{/if}

<style>
  .zone {
    place-items: center;
    align-items: center;
    padding: 22px 12px;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
  }
  .row {
    justify-content: center;
  }
  .isOver {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>

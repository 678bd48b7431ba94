<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Upload from '@lucide/svelte/icons/upload';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { counted } from '../../../judge/base/text.ts';
  import { type Matches, matchFiles, matchText } from '../../progress/matching/match.ts';
  import { droppedFiles } from '../own/dropped-files.ts';
  import { allListings } from '../state/library.svelte.ts';
  import Notice from '../ui/Notice.svelte';

  type Given = { path: string; file: File }[];

  let { onmatch }: { onmatch(matches?: Matches): void } = $props();

  const EXAMPLE = '1. Two Sum\n200, 322, 752\nhttps://leetcode.com/problems/word-ladder/';
  const PAUSE_MS = 200;
  /** Laying out more than this in the box would freeze the page. */
  const LONGEST_SHOWN = 200_000;

  let text = $state('');
  let pickers: HTMLInputElement[] = $state([]);
  /** What was given, where that is not the text in the box. */
  let given = $state('');
  let failure = $state('');
  let isOver = $state(false);
  let turn = 0;
  let timer: ReturnType<typeof setTimeout>;

  async function show(match: () => Matches | undefined | Promise<Matches>): Promise<void> {
    clearTimeout(timer);
    const own = ++turn;
    const result = await (async () => match())().catch(messageOf);
    if (own !== turn) return;
    failure = typeof result === 'string' ? result : '';
    onmatch(typeof result === 'string' ? undefined : result);
  }

  function oninput(): void {
    given = '';
    clearTimeout(timer);
    timer = setTimeout(show, PAUSE_MS, () =>
      text.trim() ? matchText(text, allListings()) : undefined,
    );
  }

  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    given = 'Showing your paste, which is too long for the box.';
    show(() => matchText(pasted, allListings()));
  }

  const take = (coming: Given | Promise<Given>) =>
    show(async () => {
      given = 'Reading…';
      const files = await Promise.resolve(coming).finally(() => (given = ''));
      given = `Showing ${files.length === 1 ? files[0].path : counted(files.length, 'file')}${text.trim() && ', not the text above'}.`;
      const read = (file: File) => async () => new Uint8Array(await file.arrayBuffer());
      return matchFiles(
        files.map(({ path, file }) => ({ path, size: file.size, read: read(file) })),
        allListings(),
      );
    });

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

  $effect(() => () => clearTimeout(timer));
</script>

<svelte:window {ondrop} {ondragover} ondragleave={() => (isOver = false)} />

<div class="stack">
  <label class="stack tight">
    <span class="caption">Titles, numbers or links</span>
    <textarea
      class={{ isOver }}
      rows="6"
      spellcheck="false"
      placeholder={EXAMPLE}
      bind:value={text}
      {oninput}
      {onpaste}></textarea>
  </label>
  <div class="row">
    <button class="button" onclick={() => pickers[0].click()}><Upload />Choose a file</button>
    <button class="button" onclick={() => pickers[1].click()}><FolderOpen />Choose a folder</button>
    <span class="soft given">{(!failure && given) || 'Or drop either on this page.'}</span>
  </div>
  <input bind:this={pickers[0]} type="file" multiple hidden {onchange} />
  <input bind:this={pickers[1]} type="file" webkitdirectory hidden {onchange} />
  {#if failure}<Notice tone="error">{failure}</Notice>{/if}
</div>

<style>
  .isOver {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .given {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { counted, showBytes } from '../../../judge/base/text.ts';
  import { exportWork } from '../../storage/export.ts';
  import { importWork, readExport } from '../../storage/import.ts';
  import { folderPlace } from '../folder/folder.svelte.ts';
  import FolderPanel from '../folder/FolderPanel.svelte';
  import { today } from '../state/history.svelte.ts';
  import {
    askToPersist,
    isWebKit,
    noteExport,
    persistence,
    refreshPersistence,
  } from '../state/persistence.svelte.ts';
  import { adoptLanguage } from '../state/settings.svelte.ts';
  import { makingRoom, whenOpen } from '../state/storage-health.svelte.ts';
  import { thisTab } from '../state/texts.svelte.ts';
  import { updates } from '../state/updates.svelte.ts';
  import { download } from '../ui/download.ts';
  import Notice from '../ui/Notice.svelte';
  import { showMoment } from '../ui/time.ts';
  import { showImported } from './imported.ts';

  const SETTLING_MS = 3000;

  let picker: HTMLInputElement;
  let outcome = $state.raw<{ text: string; tone: 'info' | 'error' }>();

  refreshPersistence();

  async function report(failure: string, work: () => Promise<string>): Promise<void> {
    outcome = undefined;
    try {
      await thisTab.flush();
      outcome = { text: await work(), tone: 'info' };
    } catch (error) {
      outcome = { text: `${failure} ${messageOf(error)}`, tone: 'error' };
    }
    refreshPersistence();
  }

  const exportAll = () =>
    report('Nothing was exported.', async () => {
      const { file, submissions } = await whenOpen(exportWork);
      download(`frontier-${today()}.json`, file);
      noteExport();
      return `Exported everything, with ${counted(submissions, 'submission')}: ${showBytes(file.size)}.`;
    });

  const importFile = (file: File) =>
    report('Nothing was imported.', async () => {
      const data = await readExport(file);
      const changes = await makingRoom(() => importWork(data));
      if (changes.settings.length > 0) await adoptLanguage();
      return showImported(changes);
    });

  /** What an import brings makes the page above grow, a moment after its message shows. */
  function keepInView(message: HTMLElement) {
    if (!outcome) return;
    const growth = new ResizeObserver(() => message.scrollIntoView({ block: 'nearest' }));
    growth.observe(message.closest('.page')!);
    const timer = setTimeout(() => growth.disconnect(), SETTLING_MS);
    return () => {
      clearTimeout(timer);
      growth.disconnect();
    };
  }

  function onchange(): void {
    const file = picker.files?.[0];
    // Cleared, so that choosing the same file again is a change too.
    if (file) importFile(file).finally(() => (picker.value = ''));
  }

  async function askAgain(): Promise<void> {
    await askToPersist();
    const text =
      'The browser said no. Installing the app may change its mind, and a folder keeps your work either way.';
    outcome = persistence.granted ? undefined : { text, tone: 'info' };
  }
</script>

<FolderPanel />
<p class="soft">
  Everything is stored in this browser{persistence.usage === undefined
    ? ''
    : `, and takes ${showBytes(persistence.usage)} with the app itself`}.
  {#if updates.offlineReady}The app is ready to work offline.{/if}
  {#if persistence.granted}
    Persistent storage is granted, so the browser will not clear it to make room.
  {:else if folderPlace()}
    If the browser ever clears it, the folder brings it back.
  {:else if isWebKit}
    <b>Safari, and every browser on an iPhone or iPad, can delete all of it</b> once you have used the
    browser on seven days without using Frontier, and reviews soon fall further apart than that. A bookmark
    does not help. A folder or an export does, and so does Add to Dock or Add to Home Screen. That app
    has storage of its own: export here, and import there.
  {:else if persistence.granted === false}
    Persistent storage is <b>not granted</b>, so the browser may clear it to make room.
  {/if}
</p>
<div class="row">
  <button class="button" onclick={exportAll}><Download />Export</button>
  <button class="button" onclick={() => picker.click()}><Upload />Import</button>
  <input bind:this={picker} type="file" accept=".json,application/json" hidden {onchange} />
  {#if persistence.granted === false && !isWebKit && !folderPlace()}
    <button class="button quiet" onclick={askAgain}>Ask for persistent storage</button>
  {/if}
  <span class="caption push">
    {persistence.lastExport
      ? `Last exported ${showMoment(persistence.lastExport)}`
      : 'Never exported'}
  </span>
</div>
<div aria-live="polite" hidden={!outcome} {@attach keepInView}>
  {#if outcome}<Notice tone={outcome.tone}>{outcome.text}</Notice>{/if}
</div>

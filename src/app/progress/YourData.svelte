<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { counted, showBytes } from '../../../judge/base/text.ts';
  import { sittingKey } from '../../storage/sittings.ts';
  import { exportData, IMPORT_LIMIT, importData, readExport } from '../../storage/transfer.ts';
  import { rereadSitting } from '../sittings/sittings.svelte.ts';
  import { today } from '../state/history.svelte.ts';
  import {
    askToPersist,
    noteExport,
    persistence,
    refreshPersistence,
  } from '../state/persistence.svelte.ts';
  import { changeSettings, settings } from '../state/settings.svelte.ts';
  import { makingRoom, whenOpen } from '../state/storage-health.svelte.ts';
  import { thisTab } from '../state/texts.svelte.ts';
  import { updates } from '../state/updates.svelte.ts';
  import { download } from '../ui/download.ts';
  import Notice from '../ui/Notice.svelte';
  import { showMoment } from '../ui/time.ts';
  import { showImported } from './imported.ts';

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
      const data = await whenOpen(() => exportData($state.snapshot(settings)));
      const file = new Blob([JSON.stringify(data)], { type: 'application/json' });
      download(`frontier-${today()}.json`, file);
      noteExport();
      const warning =
        file.size > IMPORT_LIMIT
          ? ` That is over the import limit of ${showBytes(IMPORT_LIMIT)}.`
          : '';
      return `Exported everything, with ${counted(data.submissions.length, 'submission')}: ${showBytes(file.size)}.${warning}`;
    });

  const importFile = (file: File) =>
    report('Nothing was imported.', async () => {
      const data = await readExport(file);
      const imported = await makingRoom(() => importData(data));
      imported.sittings.map(sittingKey).forEach(rereadSitting);
      const hasSettings = data.settings.updatedAt > settings.updatedAt;
      if (hasSettings) changeSettings(data.settings);
      return showImported(imported, hasSettings);
    });

  function onchange(): void {
    const file = picker.files?.[0];
    // Cleared, so that choosing the same file again is a change too.
    if (file) importFile(file).finally(() => (picker.value = ''));
  }

  async function askAgain(): Promise<void> {
    await askToPersist();
    const text = 'The browser said no. Installing the app, or bookmarking it, may change its mind.';
    outcome = persistence.granted ? undefined : { text, tone: 'info' };
  }
</script>

<p class="soft">
  Everything is stored in this browser{persistence.usage === undefined
    ? ''
    : `, and takes ${showBytes(persistence.usage)} with the app itself`}.
  {#if updates.offlineReady}The app is ready to work offline.{/if}
  {#if persistence.granted}
    Persistent storage is granted, so the browser will not clear it to make room.
  {:else if persistence.granted === false}
    Persistent storage is <b>not granted</b>, so the browser may clear it to make room. Export a
    copy now and then.
  {/if}
</p>
<div class="row">
  <button class="button" onclick={exportAll}><Download />Export</button>
  <button class="button" onclick={() => picker.click()}><Upload />Import</button>
  <input bind:this={picker} type="file" accept=".json,application/json" hidden {onchange} />
  {#if persistence.granted === false}
    <button class="button quiet" onclick={askAgain}>Ask for persistent storage</button>
  {/if}
  <span class="caption push">
    {persistence.lastExport
      ? `Last exported ${showMoment(persistence.lastExport)}`
      : 'Never exported'}
  </span>
</div>
<div aria-live="polite" hidden={!outcome}>
  {#if outcome}<Notice tone={outcome.tone}>{outcome.text}</Notice>{/if}
</div>

<script lang="ts">
  import type { Settings } from '../../storage/records.ts';
  import { LICENCES_HREF } from '../state/route.svelte.ts';
  import { changeSettings, settings } from '../state/settings.svelte.ts';
  import { LEAVE_KEYS, MODIFIER, RUN_KEYS, SUBMIT_KEYS } from '../workspace/shortcuts.ts';

  const SHORTCUTS = [
    ['Run', RUN_KEYS],
    ['Submit', SUBMIT_KEYS],
    ['Format the code', 'Shift+Alt+F'],
    ['Comment a line', `${MODIFIER}+/`],
    ['Suggest', 'Ctrl+Space'],
    ['Find', `${MODIFIER}+F`],
    ['Let Tab leave the editor', LEAVE_KEYS],
    ['All editor commands', 'F1'],
  ];

  const get =
    <Key extends keyof Settings>(key: Key) =>
    () =>
      settings[key];
  const set =
    <Key extends keyof Settings>(key: Key) =>
    (value: Settings[Key]) =>
      changeSettings({ [key]: value });
</script>

<div class="stack loose">
  <div class="stack tight">
    <label>
      Theme
      <select bind:value={get('theme'), set('theme')}>
        <option value="system">Follow the system</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
    <label>
      Font size
      <select bind:value={get('fontSize'), set('fontSize')}>
        {#each [11, 12, 13, 14, 15, 16, 18, 20, 24] as size (size)}<option value={size}>
            {size} px
          </option>{/each}
      </select>
    </label>
    <label>
      Tab width
      <select bind:value={get('tabSize'), set('tabSize')}>
        {#each [2, 4, 8] as size (size)}<option value={size}>{size} spaces</option>{/each}
      </select>
    </label>
    <label>
      Completion <input type="checkbox" bind:checked={get('completion'), set('completion')} />
    </label>
    <label>Vim mode <input type="checkbox" bind:checked={get('vim'), set('vim')} /></label>
    <label>
      Hide difficulty <input
        type="checkbox"
        bind:checked={get('hideDifficulty'), set('hideDifficulty')}
      />
    </label>
  </div>
  <table class="figures">
    <thead><tr><th>Shortcuts</th><th>Keys</th></tr></thead>
    <tbody>
      {#each SHORTCUTS as [action, keys] (action)}
        <tr><th scope="row">{action}</th><td><kbd>{keys}</kbd></td></tr>
      {/each}
    </tbody>
  </table>
  <p class="caption">
    Frontier is open source.
    <a href={LICENCES_HREF} target="_blank">Licences of all that it includes</a>
  </p>
</div>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 34px;
  }
  select {
    width: 160px;
  }
  input {
    width: 16px;
    height: 16px;
  }
</style>

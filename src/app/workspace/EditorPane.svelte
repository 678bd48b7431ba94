<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { type Language, LANGUAGES } from '../../../judge/language.ts';
  import { starterOf } from '../../../judge/signature.ts';
  import type CodeEditor from '../editor/CodeEditor.svelte';
  import { changeSettings, settings } from '../state/settings.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { getDesk } from './desk.svelte.ts';
  import { RUN_KEYS, SUBMIT_KEYS } from './shortcuts.ts';

  const desk = getDesk();
  const load = import('../editor/CodeEditor.svelte');

  let editor = $state<CodeEditor>();
  desk.showLine = (line) => editor?.showLine(line);

  function reset(): void {
    const { language } = settings;
    desk.replaceDraft(
      { source: starterOf(desk.problem, language), language },
      'Reset to the starter.',
    );
  }
</script>

<section class="card" aria-label="Editor">
  <div class="bar">
    <select
      aria-label="Language"
      value={settings.language}
      onchange={(event) => changeSettings({ language: event.currentTarget.value as Language })}
    >
      {#each Object.entries(LANGUAGES) as [language, name] (language)}
        <option value={language}>{name}</option>
      {/each}
    </select>
    <IconButton icon={RotateCcw} label="Reset to the starter" onclick={reset} />
    <button class="button push" title={RUN_KEYS} disabled={!desk.texts.ready} onclick={desk.run}>
      <Play />Run
    </button>
    <button
      class="button primary"
      title={SUBMIT_KEYS}
      disabled={!desk.texts.ready}
      onclick={desk.submit}
    >
      <Send />Submit
    </button>
  </div>
  <div class="code">
    <Lazy {load}>
      {#snippet children({ default: Editor })}
        <!-- Each draft gets an editor of its own, which knows no other draft's name. -->
        {#each desk.texts.ready ? [settings.language] : [] as language (desk.draftName(language))}
          <Editor
            bind:this={editor}
            {language}
            text={desk.draftOf(language)}
            onedit={(text) => desk.texts.set(desk.draftName(language), text)}
          />
        {/each}
      {/snippet}
    </Lazy>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 5px;
    padding: 5px;
    border-bottom: 1px solid var(--line);
  }
  select {
    padding: 0 4px;
    border-color: transparent;
  }
  .code {
    flex: 1;
    min-height: 0;
  }
</style>

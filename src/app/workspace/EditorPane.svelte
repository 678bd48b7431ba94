<script lang="ts">
  import Library from '@lucide/svelte/icons/library-big';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Send from '@lucide/svelte/icons/send-horizontal';
  import Share from '@lucide/svelte/icons/share-2';
  import AlignLeft from '@lucide/svelte/icons/text-align-start';
  import { tick } from 'svelte';
  import { type Language, LANGUAGES, type Solution } from '../../../judge/languages/language.ts';
  import { isInteractive } from '../../../judge/problem/calling.ts';
  import type CodeEditor from '../editor/CodeEditor.svelte';
  import { ask } from '../judging/client.ts';
  import { changeSettings, settings } from '../state/settings.svelte.ts';
  import { thisTab } from '../state/texts.svelte.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import { download } from '../ui/download.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import { getDrafts } from './drafts.ts';
  import EngineStatus from './EngineStatus.svelte';
  import { getPractice } from './practice.ts';
  import { getProblem } from './problem.ts';
  import { replaceText } from './replace-text.ts';
  import SetAside from './SetAside.svelte';
  import { LEAVE_KEYS, RUN_KEYS, SUBMIT_KEYS } from './shortcuts.ts';
  import { stressDraftName, stressDraftsOf, stressStartOf } from './stress-drafts.ts';
  import StressButtons from './StressButtons.svelte';
  import { getTexts } from './texts.ts';
  import { getView } from './view.svelte.ts';

  let { ready, onrun, onsubmit }: { ready: boolean; onrun(): void; onsubmit(): void } = $props();

  const problem = getProblem();
  const texts = getTexts();
  const drafts = getDrafts();
  const practice = getPractice();
  const view = getView();
  const load = import('../editor/CodeEditor.svelte');

  const FILES = { solution: 'Solution', brute: 'Brute force', generator: 'Generator' };
  type FileId = keyof typeof FILES;
  // An interactor needs no answers.
  const files = Object.entries(FILES).filter(
    ([id]) => id !== 'brute' || !isInteractive(problem.calling),
  );
  let file = $state<FileId>('solution');
  const openLanguage = $derived(
    file === 'solution' ? settings.language : view.stressLanguages[file]!,
  );
  const nameOf = (language: Language, of = file) =>
    of === 'solution' ? drafts.nameOf(language) : stressDraftName(of, language);
  const starterFor = (language: Language, of = file) =>
    of === 'solution' ? drafts.startOf(language) : stressStartOf(problem, of, language);
  const sourceOf = (language: Language, of = file) =>
    texts.get(nameOf(language, of))?.text ?? starterFor(language, of);

  let editor = $state<CodeEditor>();
  view.showLine = showLine;
  view.markLines = (judged, lines, as) =>
    editor?.markLines(
      lines.filter(
        (line) =>
          file === 'solution' && judged.language === settings.language && isStill(judged, line),
      ),
      as,
    );

  function openFile(id: FileId): void {
    if (id !== 'solution') {
      const written = stressDraftsOf(problem, texts, view)[id] ?? problem.workbench[id];
      view.stressLanguages[id] = written?.language ?? settings.language;
    }
    file = id;
  }

  function chooseLanguage(language: Language): void {
    if (file === 'solution') changeSettings({ language });
    else view.stressLanguages[file] = language;
  }

  /** A line number belongs to the code that was judged, which may not be the draft on show. */
  function isStill(judged: Solution, line: number): boolean {
    const lineIn = (source: string) => source.split(/\r?\n/)[line - 1];
    return lineIn(drafts.sourceOf(judged.language)) === lineIn(judged.source);
  }

  async function showLine(judged: Solution, line: number): Promise<void> {
    if (!isStill(judged, line)) {
      return toast(`Line ${line} of your draft is no longer the line that was judged.`, {
        label: 'Restore that code',
        run() {
          drafts.replace(judged, 'restore', 'The code that was judged is back in the editor.');
          showLine(judged, line);
        },
      });
    }
    changeSettings({ language: judged.language });
    file = 'solution';
    await tick();
    editor?.showLine(line);
  }

  function downloadCode(): void {
    const { source, language } = drafts.current;
    download(`${problem.id}.${language}`, new Blob([source]));
  }

  function noteChangeElsewhere(language: Language, before: string): void {
    const name = nameOf(language);
    // A draft that was never edited follows the template.
    if ((texts.get(name)?.writer ?? thisTab.id) === thisTab.id) return;
    toast('This draft was changed in another tab, or by an import.', {
      label: 'Undo',
      run: () => texts.set(name, before, 'restore'),
    });
  }

  function reset(): void {
    const [name, before] = [nameOf(openLanguage), sourceOf(openLanguage)];
    replaceText(
      texts,
      { name, before, after: starterFor(openLanguage), cause: 'reset' },
      'Reset to the starter.',
    );
    editor?.focus();
  }
</script>

<section class="card" aria-label="Editor">
  <div class="bar">
    <select
      aria-label="Language"
      value={openLanguage}
      onchange={(event) => chooseLanguage(event.currentTarget.value as Language)}
    >
      {#each Object.entries(LANGUAGES) as [language, { title }] (language)}
        <option value={language}>{title}</option>
      {/each}
    </select>
    {#if practice.hasWorkbench}<select aria-label="File" bind:value={() => file, openFile}>
        {#each files as [id, title] (id)}<option value={id}>{title}</option>{/each}
      </select>{/if}
    <IconButton icon={RotateCcw} label="Reset to the starter" onclick={reset} />
    {#if editor?.canFormat}<IconButton
        icon={AlignLeft}
        label="Format the code"
        onclick={() => editor?.format()}
      />{/if}
    {#if drafts.snippets}<IconButton
        icon={Library}
        label="Template and snippets"
        onclick={() => view.open({ kind: 'snippets' })}
      />{/if}
    {#if !practice.isSession}<IconButton
        icon={Share}
        label="Share"
        onclick={() => view.open({ kind: 'share', solution: drafts.current })}
      />{/if}
    {#if practice.hasWorkbench && (problem.own || file !== 'solution')}
      <div class="stress"><StressButtons {ready} onmissing={openFile} /></div>
    {/if}
    <div class="actions">
      <button class="button" title={RUN_KEYS} disabled={!ready} onclick={onrun}>
        <Play />Run
      </button>
      <button class="button primary" title={SUBMIT_KEYS} disabled={!ready} onclick={onsubmit}>
        <Send />Submit
      </button>
    </div>
  </div>
  <div class="notices stack tight">
    <StorageTrouble>
      <button class="button small" onclick={downloadCode}>Download my code</button>
    </StorageTrouble>
    <EngineStatus />
    <SetAside name={nameOf(openLanguage)} />
  </div>
  <div class="code" id="editor" tabindex="-1" onfocus={() => editor?.focus()}>
    <Lazy {load}>
      {#snippet children({ default: Editor })}
        <!-- Each draft gets an editor of its own, which knows no other draft's name. -->
        {#each drafts.ready ? [[openLanguage, file] as const] : [] as [language, of] (nameOf(language, of))}
          <Editor
            bind:this={editor}
            id="{problem.id}/{nameOf(language, of)}"
            {language}
            text={sourceOf(language, of)}
            completion={settings.completion && (practice.hasWorkbench || !practice.hidesHelp)}
            snippets={drafts.snippets?.allIn(language)}
            check={(source, signal) =>
              ask(
                'diagnostics',
                { problemId: problem.id, signal },
                { source, language },
                of === 'generator',
              )}
            onreplace={(before) => noteChangeElsewhere(language, before)}
            onedit={(text) => texts.set(nameOf(language, of), text)}
          />
        {/each}
      {/snippet}
    </Lazy>
    <p class="caption leave">To leave the editor: {LEAVE_KEYS}, then Tab</p>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
  }
  .bar,
  .stress,
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 5px;
  }
  .bar {
    container-type: inline-size;
    padding: 5px;
    border-bottom: 1px solid var(--line);
  }
  .stress,
  .actions {
    margin-left: auto;
  }
  .stress + .actions {
    margin-left: 0;
  }
  /* Run and Submit keep the first row, and it is Stress that makes way. */
  @container (440px < width < 670px) {
    .stress {
      order: 1;
    }
    .stress + .actions {
      margin-left: auto;
    }
  }
  @container (width < 560px) {
    .bar > :global(.icon) {
      margin-inline: -2px;
    }
    .actions :global(svg) {
      display: none;
    }
  }
  select {
    padding: 0 4px;
    border-color: transparent;
  }
  .notices:has(:global(*)) {
    padding: 5px;
  }
  .code {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .leave {
    position: absolute;
    right: 16px;
    bottom: 2px;
    padding: 0 6px;
    border-radius: var(--radius);
    background: var(--surface);
    pointer-events: none;
    visibility: hidden;
  }
  @media (hover: hover) {
    .code:focus-within .leave {
      visibility: visible;
    }
  }
</style>

<script lang="ts" module>
  /** Models outlive their editors, so that Undo still works after a change of language or layout. */
  const models: Record<string, monaco.editor.ITextModel> = {};
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { editorSupportOf } from '../../../judge/languages/editor.ts';
  import type { Language } from '../../../judge/languages/language.ts';
  import type { Snippet } from '../snippets/snippets.ts';
  import { currentTheme, settings } from '../state/settings.svelte.ts';
  import { LEAVE_KEYS } from '../workspace/shortcuts.ts';
  import type { LineMark } from '../workspace/view.svelte.ts';
  import { type Check, markDiagnostics } from './diagnostics.ts';
  import {
    applyTheme,
    BASE_OPTIONS,
    createModel,
    FORMATTERS,
    monaco,
    snippetsOf,
  } from './monaco.ts';

  interface Props {
    /** Names the draft. */
    id: string;
    text: string;
    /** Fixed for the life of the editor, so that an edit can never land in the wrong draft. */
    language: Language;
    /** What a screen reader calls it. */
    label?: string;
    completion: boolean;
    snippets?: Snippet[];
    /** For a language in which Monaco finds no errors by itself. */
    check?: Check;
    onedit(text: string): void;
    /** `text` has changed from outside. */
    onreplace?(before: string): void;
  }

  let {
    id,
    text,
    language,
    label = 'Solution',
    completion,
    snippets = [],
    check,
    onedit,
    onreplace,
  }: Props = $props();

  let editor = $state.raw<monaco.editor.IStandaloneCodeEditor>();
  let statusLine: HTMLElement;
  let replacing = false;

  const { blocks, hasLanguageService = false } = untrack(() => editorSupportOf(language));
  export const canFormat = hasLanguageService || untrack(() => language in FORMATTERS);
  /** Tabs and spaces must not mix, least of all where indentation is structure. */
  const hasTabs = $derived(!!blocks && /^\t/m.test(text));

  function mount(element: HTMLElement) {
    const model = (models[id] ??= createModel(text, language));
    const created = monaco.editor.create(element, {
      ...BASE_OPTIONS,
      model,
      ariaLabel: `${label}. To leave, press ${LEAVE_KEYS}, then Tab.`,
    });
    created.onDidChangeModelContent(() => {
      dropStaleMarks(model);
      if (!replacing) onedit(model.getValue());
    });
    // Monaco's own keys for this differ from one system to the next.
    const { KeyMod, KeyCode } = monaco;
    created.addAction({
      id: 'format',
      label: 'Format the code',
      keybindings: [KeyMod.Shift | KeyMod.Alt | KeyCode.KeyF],
      run: format,
    });
    // With completion off, the keys that ask for it do nothing either.
    created.onKeyDown((event) => {
      if (!completion && event.ctrlKey && event.keyCode === KeyCode.Space) event.stopPropagation();
    });
    editor = created;
    return () => created.dispose();
  }

  $effect(() => applyTheme(currentTheme()));

  $effect(() => {
    const { fontSize } = settings;
    const tabSize = blocks?.indent ?? settings.tabSize;
    editor?.getModel()?.updateOptions({ tabSize, indentSize: tabSize, insertSpaces: !hasTabs });
    editor?.updateOptions({
      fontSize,
      quickSuggestions: completion,
      // In these a line often ends in a name or a keyword, where Enter must mean a new line.
      acceptSuggestionOnEnter: blocks ? 'off' : 'smart',
      suggestOnTriggerCharacters: completion,
      parameterHints: { enabled: completion },
    });
  });

  $effect(() => {
    const target = editor;
    if (!target || !settings.vim) return;
    const started = import('./vim.ts').then(
      ({ startVim }) => target.getModel() && startVim(target, statusLine),
    );
    return () => void started.then((stop) => stop?.());
  });

  $effect(() => {
    const model = editor?.getModel();
    if (model && check && !hasLanguageService) return untrack(() => markDiagnostics(model, check));
  });

  $effect(() => {
    const model = editor?.getModel();
    if (model) snippetsOf.set(model, snippets);
  });

  export const focus = (): void => editor?.focus();

  export function format(): void {
    editor?.getAction('editor.action.formatDocument')?.run();
  }

  // Text from outside arrives as an ordinary edit, so Undo takes it back.
  $effect(() => {
    const model = editor?.getModel();
    if (!model || model.getValue() === text) return;
    untrack(() => onreplace?.(model.getValue()));
    replacing = true;
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
    model.pushStackElement();
    replacing = false;
  });

  let suspects: monaco.editor.IEditorDecorationsCollection | undefined;

  let suspectTexts: string[] = [];

  /** A mark follows its line, but says nothing of a line that has been changed. */
  function dropStaleMarks(model: monaco.editor.ITextModel): void {
    const texts = suspects?.getRanges().map((range) => model.getLineContent(range.startLineNumber));
    if (texts?.some((text) => !suspectTexts.includes(text))) suspects?.clear();
  }

  export function markLines(lines: number[], as: LineMark = 'suspect'): void {
    suspectTexts = lines.map((line) => editor?.getModel()?.getLinesContent()[line - 1] ?? '');
    suspects ??= editor?.createDecorationsCollection();
    const options = {
      isWholeLine: true,
      className: `${as}-line`,
      linesDecorationsClassName: `${as}-mark`,
    };
    suspects?.set(lines.map((line) => ({ range: new monaco.Range(line, 1, line, 1), options })));
    if (lines.length > 0) editor?.revealLineInCenterIfOutsideViewport(lines[0]);
  }

  export function showLine(line: number): void {
    const model = editor?.getModel();
    if (!editor || !model) return;
    const lineNumber = Math.min(line, model.getLineCount());
    editor.setPosition({ lineNumber, column: model.getLineFirstNonWhitespaceColumn(lineNumber) });
    editor.revealLineInCenter(lineNumber);
    editor.getContainerDomNode().scrollIntoView({ block: 'nearest' });
    editor.focus();
    const range = new monaco.Range(lineNumber, 1, lineNumber, 1);
    const mark = editor.createDecorationsCollection([
      { range, options: { isWholeLine: true, className: 'faulty-line' } },
    ]);
    const once = editor.onDidChangeCursorPosition(() => {
      mark.clear();
      once.dispose();
    });
  }
</script>

<div class="frame">
  <div class="monaco" {@attach (element) => untrack(() => mount(element))}></div>
  <code bind:this={statusLine} hidden={!settings.vim}></code>
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .monaco {
    flex: 1;
    min-height: 0;
  }
  code {
    min-height: 24px;
    padding: 2px 12px;
    border-top: 1px solid var(--line);
    color: var(--text-soft);
  }
  code :global(input) {
    border: 0;
    outline: 0;
    background: none;
    color: var(--text);
    font: inherit;
  }
  div :global(.faulty-line) {
    background: var(--bad-soft);
  }
  div :global(.suspect-line) {
    background: var(--warn-soft);
  }
  div :global(.costly-line) {
    background: color-mix(in srgb, var(--accent-soft) 60%, transparent);
  }
  div :global(:is(.suspect-mark, .costly-mark)) {
    width: 3px !important;
    margin-left: 4px;
    background: var(--warn);
  }
  div :global(.costly-mark) {
    background: var(--accent);
  }
</style>

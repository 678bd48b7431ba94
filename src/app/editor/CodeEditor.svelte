<script lang="ts">
  import { untrack } from 'svelte';
  import type { Language } from '../../../judge/language.ts';
  import { currentTheme } from '../state/settings.svelte.ts';
  import { applyTheme, BASE_OPTIONS, createModel, monaco } from './monaco.ts';

  interface Props {
    text: string;
    /** Fixed for the life of the editor, so that an edit can never land in the wrong draft. */
    language: Language;
    onedit(text: string): void;
  }

  let { text, language, onedit }: Props = $props();

  let editor = $state.raw<monaco.editor.IStandaloneCodeEditor>();
  let replacing = false;

  function mount(element: HTMLElement) {
    const model = createModel(text, language);
    model.updateOptions({ tabSize: 2, indentSize: 2, insertSpaces: true });
    const created = monaco.editor.create(element, {
      ...BASE_OPTIONS,
      model,
      ariaLabel: 'Solution',
    });
    model.onDidChangeContent(() => replacing || onedit(model.getValue()));
    editor = created;
    return () => {
      created.dispose();
      model.dispose();
    };
  }

  $effect(() => applyTheme(currentTheme()));

  // Text from outside arrives as an ordinary edit, so Undo takes it back.
  $effect(() => {
    const model = editor?.getModel();
    if (!model || model.getValue() === text) return;
    replacing = true;
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
    model.pushStackElement();
    replacing = false;
  });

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

<div {@attach (element) => untrack(() => mount(element))}></div>

<style>
  div {
    height: 100%;
  }
  div :global(.faulty-line) {
    background: var(--bad-soft);
  }
</style>

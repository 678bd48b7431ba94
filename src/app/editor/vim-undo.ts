/**
 * In Vim, `u` takes back one command, with all that was typed in it. Monaco's own steps run across
 * some commands and split others, so each command is closed here, and its steps are taken as one.
 */
import { type VimAdapterInstance, VimMode } from 'monaco-vim';
import type { monaco } from './monaco.ts';

type Editor = monaco.editor.IStandaloneCodeEditor;

/** For each text, the versions that it had in the middle of a command. */
const halfway = new WeakMap<monaco.editor.ITextModel, Set<number>>();

for (const way of ['undo', 'redo'] as const) {
  VimMode.commands[way] = ({ editor }: { editor: Editor }) => {
    const model = editor.getModel()!;
    let from: number;
    let to = model.getAlternativeVersionId();
    do {
      from = to;
      model[way]();
      to = model.getAlternativeVersionId();
    } while (to !== from && halfway.get(model)?.has(to));
  };
}

/** Gives a function that stops it. */
export function undoByCommand(editor: Editor, vim: VimAdapterInstance): () => void {
  const model = editor.getModel()!;
  const passed = halfway.get(model) ?? new Set();
  halfway.set(model, passed);
  let isTyping = false;
  /** What the command under way has made, if one is. */
  let versions: number[] | undefined;

  function close(): void {
    for (const version of versions?.slice(0, -1) ?? []) passed.add(version);
    versions = undefined;
    editor.pushUndoStop();
  }

  function onKey({ type }: KeyboardEvent): void {
    if (!isTyping) close();
    if (type === 'keydown') versions ??= [];
  }

  vim.on('vim-mode-change', ({ mode }: { mode: string }) => {
    isTyping = mode === 'insert' || mode === 'replace';
  });
  const listeners = [
    editor.onDidChangeModelContent(({ isUndoing, isRedoing }) => {
      if (!isUndoing && !isRedoing) versions?.push(model.getAlternativeVersionId());
    }),
    // What a button then does to the text is no part of the command.
    editor.onDidBlurEditorText(close),
  ];
  const keys = new AbortController();
  for (const type of ['keydown', 'keyup'] as const)
    editor
      .getContainerDomNode()
      .addEventListener(type, onKey, { capture: true, signal: keys.signal });
  return () => {
    keys.abort();
    for (const listener of listeners) listener.dispose();
  };
}

import { initVimMode } from 'monaco-vim';
import type { monaco } from './monaco.ts';
import { undoByCommand } from './vim-undo.ts';

const CLIPBOARD_KEYS = ['a', 'c', 'v', 'x'];

/** Gives a function that turns Vim mode off again. */
export function startVim(editor: monaco.editor.IStandaloneCodeEditor, statusLine: HTMLElement) {
  // Vim would take these for block selection and counting. Stopped here, they reach the browser.
  const spareClipboard = (event: KeyboardEvent) => {
    if (!event.ctrlKey || event.altKey || !CLIPBOARD_KEYS.includes(event.key)) return;
    event.stopPropagation();
    if (event.key !== 'a') return;
    event.preventDefault();
    editor.setSelection(editor.getModel()!.getFullModelRange());
  };
  const container = editor.getContainerDomNode();
  container.addEventListener('keydown', spareClipboard, true);
  const vim = initVimMode(editor, statusLine);
  const stopUndo = undoByCommand(editor, vim);
  return () => {
    stopUndo();
    container.removeEventListener('keydown', spareClipboard, true);
    vim.dispose();
  };
}

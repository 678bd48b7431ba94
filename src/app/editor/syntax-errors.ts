import * as monaco from 'monaco-editor/editor';

const PAUSE_MS = 400;

export type Check = (
  source: string,
  signal: AbortSignal,
) => Promise<{ message: string; line?: number } | undefined>;

/** Asks the judge after each pause in typing. Gives a function that stops it. */
export function markSyntaxErrors(model: monaco.editor.ITextModel, check: Check): () => void {
  let latest = new AbortController();
  async function mark(): Promise<void> {
    latest.abort();
    const { signal } = (latest = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const error = await check(model.getValue(), signal).catch(() => undefined);
    if (signal.aborted) return;
    const line = Math.min(error?.line ?? 1, model.getLineCount());
    const start = model.getLineFirstNonWhitespaceColumn(line) || 1;
    const range = new monaco.Range(line, start, line, model.getLineMaxColumn(line));
    const markers = error
      ? [{ ...range, message: error.message, severity: monaco.MarkerSeverity.Error }]
      : [];
    monaco.editor.setModelMarkers(model, 'judge', markers);
  }
  const listener = model.onDidChangeContent(mark);
  mark();
  return () => {
    listener.dispose();
    latest.abort();
  };
}

import * as monaco from 'monaco-editor/editor';
import type { Diagnostic } from '../../../judge/judging/diagnostics.ts';

const PAUSE_MS = 400;

/** To stop a compiler is to start its worker again, so a check of older text gets this long to end. */
const GRACE_MS = 3000;

/** Gives nothing if the source could not be checked. */
export type Check = (source: string, signal: AbortSignal) => Promise<Diagnostic[] | undefined>;

function markerOf(model: monaco.editor.ITextModel, { severity, message, line = 1 }: Diagnostic) {
  const at = Math.min(line, model.getLineCount());
  const start = model.getLineFirstNonWhitespaceColumn(at) || 1;
  const range = new monaco.Range(at, start, at, model.getLineMaxColumn(at));
  const { Error, Warning } = monaco.MarkerSeverity;
  return { ...range, message, severity: severity === 'error' ? Error : Warning };
}

/** Asks the judge after each pause in typing, about one text at a time. Gives a function that stops it. */
export function markDiagnostics(model: monaco.editor.ITextModel, check: Check): () => void {
  let running: { stop: AbortController; ended: Promise<unknown> } | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;
  /** Counts the edits, so that a check can tell whether it is still wanted. */
  let latest = 0;

  async function mark(turn: number): Promise<void> {
    await running?.ended;
    if (turn !== latest) return;
    const stop = new AbortController();
    const ended = check(model.getValue(), stop.signal).catch(() => undefined);
    running = { stop, ended };
    const found = (await ended) ?? [];
    if (turn !== latest) return;
    const markers = found.map((diagnostic) => markerOf(model, diagnostic));
    monaco.editor.setModelMarkers(model, 'judge', markers);
  }

  function markSoon(): void {
    const [turn, stale] = [++latest, running];
    if (stale) setTimeout(() => stale.stop.abort(), GRACE_MS);
    clearTimeout(pause);
    pause = setTimeout(() => mark(turn), PAUSE_MS);
  }

  const listener = model.onDidChangeContent(markSoon);
  markSoon();
  return () => {
    listener.dispose();
    latest++;
    running?.stop.abort();
  };
}

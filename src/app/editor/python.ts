/** Monaco only colours Python. This completes the supplied names, and marks syntax errors. */
import 'monaco-editor/languages/definitions/python/register';
import * as monaco from 'monaco-editor/editor';
import { SUPPLIED_MODULES } from '../../../judge/languages/python/library.ts';

const { CompletionItemKind: Kind } = monaco.languages;

const PAUSE_MS = 400;

const KEYWORDS =
  'False None True assert break class continue def elif else except finally for from global import lambda match nonlocal pass raise return while with yield';

/** A block ends after one of these. */
const LEAVING = /^\s*(return\b[^([{]*|return\b.*[)\]}]|raise\b.*\)|break|continue|pass)\s*$/;

monaco.languages.setLanguageConfiguration('python', {
  onEnterRules: [
    {
      beforeText: /^[^#]*:\s*(#.*)?$/,
      action: { indentAction: monaco.languages.IndentAction.Indent },
    },
    { beforeText: LEAVING, action: { indentAction: monaco.languages.IndentAction.Outdent } },
  ],
});

monaco.languages.registerCompletionItemProvider('python', {
  triggerCharacters: ['.'],
  async provideCompletionItems(model, position) {
    const { default: vocabulary } = await import('virtual:python-names');
    const { word, startColumn, endColumn } = model.getWordUntilPosition(position);
    const range = new monaco.Range(
      position.lineNumber,
      startColumn,
      position.lineNumber,
      endColumn,
    );
    const before = model.getLineContent(position.lineNumber).slice(0, startColumn - 1);
    const offered = new Map<string, monaco.languages.CompletionItem>();
    const own = new Set(model.getValue().match(/\b[a-z_]\w*/gi));
    function offer(labels: Iterable<string>, kind: number, detail?: string): void {
      for (const label of labels) {
        // What the program says already comes before the hundreds of supplied names.
        const sortText = `${own.has(label) ? 0 : 1}${label}`;
        if (!offered.has(label))
          offered.set(label, { label, kind, detail, range, sortText, insertText: label });
      }
    }
    const used = (pattern: RegExp) =>
      model
        .getValue()
        .match(pattern)
        ?.filter((one) => one !== word) ?? [];

    const [, owner] = /(\w*)\.$/.exec(before) ?? [];
    if (owner === undefined) {
      offer(KEYWORDS.split(' '), Kind.Keyword);
      offer(vocabulary.builtins, Kind.Function);
      offer(SUPPLIED_MODULES, Kind.Module, 'supplied');
      for (const [name, module] of Object.entries(vocabulary.names))
        offer([name], Kind.Function, module);
      offer(used(/\b[a-z_]\w*/gi), Kind.Variable);
    } else if (Object.hasOwn(vocabulary.members, owner)) {
      offer(vocabulary.members[owner], Kind.Function, owner);
    } else if (!/^\d/.test(owner)) {
      offer(used(/(?<=\.)[a-z_]\w*/gi), Kind.Field);
      if (owner !== 'self') offer(vocabulary.methods, Kind.Method);
    }
    return { suggestions: [...offered.values()] };
  },
});

export type Check = (
  source: string,
  signal: AbortSignal,
) => Promise<{ message: string; line?: number } | undefined>;

/** Asks the judge's own Python after each pause in typing. Gives a function that stops it. */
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
    monaco.editor.setModelMarkers(model, 'python', markers);
  }
  const listener = model.onDidChangeContent(mark);
  mark();
  return () => {
    listener.dispose();
    latest.abort();
  };
}

import * as monaco from 'monaco-editor/editor';
import { LANGUAGES } from '../../../judge/languages/language.ts';
import type { Snippet } from '../snippets/snippets.ts';

/** What each editor offers. */
export const snippetsOf = new WeakMap<monaco.editor.ITextModel, Snippet[]>();

/** What follows `.`, `->` or `::` is a member. */
const BEFORE_MEMBER = /(\.|->|::)\s*$/;

monaco.languages.registerCompletionItemProvider(
  Object.values(LANGUAGES).map(({ syntax }) => syntax),
  {
    provideCompletionItems(model, position) {
      const { startColumn, endColumn } = model.getWordUntilPosition(position);
      const { lineNumber } = position;
      const before = model.getLineContent(lineNumber).slice(0, startColumn - 1);
      const offered = BEFORE_MEMBER.test(before) ? [] : (snippetsOf.get(model) ?? []);
      return {
        suggestions: offered.map(({ name, source }) => ({
          label: { label: name, description: 'snippet' },
          kind: monaco.languages.CompletionItemKind.Snippet,
          detail: source.trim().split('\n', 1)[0],
          // As plain text, in which `$` means nothing.
          insertText: source.trimEnd(),
          range: new monaco.Range(lineNumber, startColumn, lineNumber, endColumn),
        })),
      };
    },
  },
);

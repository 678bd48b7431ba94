/** Tells Monaco what each language's folder says of it. */
import * as monaco from 'monaco-editor/editor';
import { type EditorSupport, editorSupportOf } from '../../../judge/languages/editor.ts';
import { type Language, LANGUAGE_IDS, LANGUAGES } from '../../../judge/languages/language.ts';
import { clangFormat } from './clang-format.ts';

const { CompletionItemKind, IndentAction } = monaco.languages;

/** For the languages that Monaco cannot format by itself. */
export const FORMATTERS: Partial<
  Record<Language, monaco.languages.DocumentFormattingEditProvider>
> = { cpp: clangFormat };

const providerOf = ({
  triggers,
  complete,
}: NonNullable<EditorSupport['completion']>): monaco.languages.CompletionItemProvider => ({
  triggerCharacters: triggers,
  async provideCompletionItems(model, position) {
    const { word, startColumn, endColumn } = model.getWordUntilPosition(position);
    const { lineNumber } = position;
    const range = new monaco.Range(lineNumber, startColumn, lineNumber, endColumn);
    const before = model.getLineContent(lineNumber).slice(0, startColumn - 1);
    const source = model.getValue();
    const used = (pattern: RegExp) => source.match(pattern)?.filter((one) => one !== word) ?? [];
    const own = new Set(source.match(/\b[a-z_]\w*/gi));

    const offered = new Map<string, monaco.languages.CompletionItem>();
    for (const { labels, kind, detail } of await complete(before, used, source)) {
      for (const label of labels.filter((one) => !offered.has(one))) {
        // What the program says already comes before the hundreds of supplied names.
        const sortText = `${own.has(label) ? 0 : 1}${label}`;
        const item = { label, detail, range, sortText, insertText: label };
        offered.set(label, { ...item, kind: CompletionItemKind[kind] });
      }
    }
    return { suggestions: [...offered.values()] };
  },
});

for (const language of LANGUAGE_IDS) {
  const { syntax } = LANGUAGES[language];
  const { blocks, completion } = editorSupportOf(language);
  const formatter = FORMATTERS[language];
  if (formatter) monaco.languages.registerDocumentFormattingEditProvider(syntax, formatter);
  if (completion) monaco.languages.registerCompletionItemProvider(syntax, providerOf(completion));
  if (blocks) {
    monaco.languages.setLanguageConfiguration(syntax, {
      onEnterRules: [
        { beforeText: blocks.opening, action: { indentAction: IndentAction.Indent } },
        ...(blocks.closing
          ? [{ beforeText: blocks.closing, action: { indentAction: IndentAction.Outdent } }]
          : []),
      ],
    });
  }
}

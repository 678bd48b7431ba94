import 'monaco-editor/features/register.all';
// That list lacks it, and it would otherwise come only with JavaScript's language service.
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import './language-support.ts';
import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import * as typescript from 'monaco-editor/languages/features/typescript/register';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';
import { type Language, LANGUAGES } from '../../../judge/languages/language.ts';
import { COMPILER_OPTIONS } from './compiler-options.ts';

export { monaco };
// By way of this file, so that Monaco's features always load first.
export { FORMATTERS } from './language-support.ts';
export { snippetsOf } from './snippet-completion.ts';

self.MonacoEnvironment = {
  getWorker: (_id, label) =>
    label === 'javascript' || label === 'typescript' ? new TypeScriptWorker() : new EditorWorker(),
};

for (const defaults of [typescript.javascriptDefaults, typescript.typescriptDefaults]) {
  defaults.setCompilerOptions(COMPILER_OPTIONS);
  // The function that the judge calls would otherwise be dimmed as unused.
  defaults.setDiagnosticsOptions({
    ...defaults.getDiagnosticsOptions(),
    noSuggestionDiagnostics: true,
  });
  import('./sandbox-types.ts').then(({ sandboxTypes }) => defaults.setExtraLibs(sandboxTypes));
}

// Monaco measures its font once, perhaps before the font has arrived.
document.fonts.load('13px "JetBrains Mono Variable"').then(() => monaco.editor.remeasureFonts());

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** The build may shorten #ffffff to #fff, which Monaco refuses. */
const colour = (name: string): string => token(name).replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');

let appliedTheme = '';

/** Call this after the page's own theme has changed: the colours are read from it. */
export function applyTheme(theme: 'light' | 'dark'): void {
  // Defining it again restyles the whole page, and every editor and block of code asks.
  const wanted = `${theme} on ${token('surface')}`;
  if (wanted === appliedTheme) return;
  appliedTheme = wanted;
  const tokens = {
    '': 'text',
    comment: 'text-faint',
    keyword: 'accent',
    string: 'good',
    number: 'warn',
    regexp: 'bad',
    type: 'text',
    delimiter: 'text-soft',
  };
  monaco.editor.defineTheme('frontier', {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(tokens).map(([token, name]) => ({ token, foreground: colour(name) })),
    colors: {
      'editor.background': colour('surface'),
      'editor.foreground': colour('text'),
      'editor.lineHighlightBackground': `${colour('sunken')}a0`,
      'editor.lineHighlightBorder': '#00000000',
      'editorLineNumber.foreground': colour('text-faint'),
      'editorLineNumber.activeForeground': colour('text'),
      'editorIndentGuide.background1': colour('line'),
      'editorWidget.background': colour('surface'),
      'editorWidget.border': colour('line'),
      'diffEditor.insertedLineBackground': `${colour('good')}14`,
      'diffEditor.insertedTextBackground': `${colour('good')}18`,
      'diffEditor.removedLineBackground': `${colour('bad')}14`,
      'diffEditor.removedTextBackground': `${colour('bad')}18`,
    },
  });
  monaco.editor.setTheme('frontier');
}

export const BASE_OPTIONS = {
  automaticLayout: true,
  fontFamily: token('mono'),
  fontSize: 13,
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  padding: { top: 12, bottom: 12 },
  lineNumbersMinChars: 3,
  overviewRulerBorder: false,
  // By default the last line's number is dimmed below readable contrast.
  renderFinalNewline: 'on',
  stickyScroll: { enabled: false },
  fixedOverflowWidgets: true,
  // A plain textarea has a name that screen readers announce.
  editContext: false,
  // Lets a narrow page scroll past the editor.
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10, useShadows: false },
} satisfies monaco.editor.IEditorOptions;

let modelCount = 0;

export function createModel(text: string, language: Language): monaco.editor.ITextModel {
  const uri = monaco.Uri.parse(`file:///solution-${++modelCount}.${language}`);
  const model = monaco.editor.createModel(text, LANGUAGES[language].syntax, uri);
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  model.updateOptions({
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  return model;
}

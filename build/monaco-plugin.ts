import type { Plugin } from 'vite';

/** Nothing here provides for these or turns them on, yet every editor would load and start them. */
const UNUSED = [
  'codelens',
  'colorPicker',
  'diffEditorBreadcrumbs',
  'floatingMenu',
  'gpu',
  'inlayHints',
  'inlineCompletions',
  'inspectTokens',
  'linkedEditing',
  'sectionHeaders',
  'semanticTokens',
  'stickyScroll',
];

const IMPORT = new RegExp(`^import '[^']*/(${UNUSED.join('|')})/[^']*';$`, 'gm');

/** Monaco's language services import every feature, so choosing among them in the source is not enough. */
export const monacoPlugin = (): Plugin => ({
  name: 'frontier:monaco',
  transform: {
    filter: {
      id: /monaco-editor\/esm\/vs\/(features\/register\.all|internal\/common\/workers)\.js/,
    },
    handler: (code) => code.replace(IMPORT, ''),
  },
});

/** Monaco colours C++, and indents after its brackets. */
import 'monaco-editor/languages/definitions/cpp/register';
import type { EditorSupport } from '../editor.ts';

export default {
  blocks: { indent: 4, opening: /^\s*(public|private|protected|default|case\b.*):\s*$/ },
  completion: {
    triggers: ['.', '>', ':'],
    complete: async (...args) => (await import('./completion/complete.ts')).complete(...args),
  },
} satisfies EditorSupport;

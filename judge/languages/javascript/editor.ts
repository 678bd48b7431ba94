import 'monaco-editor/languages/definitions/javascript/register';
import 'monaco-editor/languages/definitions/typescript/register';
import type { EditorSupport } from '../editor.ts';

export default { hasLanguageService: true } satisfies EditorSupport;

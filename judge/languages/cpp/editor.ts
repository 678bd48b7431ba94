import 'monaco-editor/languages/definitions/cpp/register';
import type { EditorSupport } from '../editor.ts';

export default {} satisfies EditorSupport;

/** Formats C++ in a worker of its own, which is ended as soon as the text changes. */
import { wrap } from 'comlink';
import type { languages } from 'monaco-editor/editor';
import { messageOf } from '../../../judge/base/fault.ts';
import { toast } from '../state/toasts.svelte.ts';
import type { Formatted } from './clang-format.worker.ts';

export const clangFormat: languages.DocumentFormattingEditProvider = {
  async provideDocumentFormattingEdits(model, { tabSize }, cancellation) {
    const worker = new Worker(new URL('./clang-format.worker.ts', import.meta.url), {
      type: 'module',
    });
    cancellation.onCancellationRequested(() => worker.terminate());
    try {
      const text = await wrap<Formatted>(worker)(model.getValue(), tabSize);
      return [{ range: model.getFullModelRange(), text }];
    } catch (error) {
      toast(`The code was not formatted. ${messageOf(error)}`);
      return [];
    } finally {
      worker.terminate();
    }
  },
};

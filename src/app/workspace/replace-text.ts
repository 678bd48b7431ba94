import type { Cause } from '../../storage/versions.ts';
import { currentToast, toast } from '../state/toasts.svelte.ts';
import type { Texts } from './texts.ts';

interface Replacement {
  name: string;
  before: string;
  after: string;
  cause: Cause;
}

/** Replaces a whole text, and offers to put it back. One that changes nothing leaves an earlier offer standing. */
export function replaceText(
  texts: Texts,
  { name, before, after, cause }: Replacement,
  message: string,
): void {
  if (before === after) {
    const shown = currentToast();
    return shown?.action
      ? toast(shown.message, shown.action)
      : toast('It is the same text, so nothing has changed.');
  }
  texts.set(name, after, cause);
  toast(message, { label: 'Undo', run: () => texts.set(name, before, 'restore') });
}

import { onDestroy } from 'svelte';
import { messageOf } from '../../../judge/base/fault.ts';
import { toast } from '../state/toasts.svelte.ts';

/**
 * Runs a user's actions one after another, so that each builds on the one before however fast they
 * come. They end with the component, so call this while it starts.
 */
export function inTurn() {
  const controller = new AbortController();
  const { signal } = controller;
  let queue = Promise.resolve();
  onDestroy(() => controller.abort());

  return (action: (signal: AbortSignal) => void | Promise<void>): void => {
    queue = queue
      .then(() => (signal.aborted ? undefined : action(signal)))
      .catch((error) => void (signal.aborted || toast(messageOf(error))));
  };
}

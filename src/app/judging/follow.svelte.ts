import { untrack } from 'svelte';
import { messageOf } from '../../../judge/base/fault.ts';

/**
 * The answer to a question that keeps changing. The previous answer stays until the next comes.
 * One request is out at a time and only the latest question waits, so scrubbing builds no backlog.
 * Call this while a component starts.
 */
export function follow<Question, Answer>(
  question: () => Question,
  request: (question: Question) => Answer | Promise<Answer>,
) {
  let current = $state.raw<Answer>();
  let fault = $state<string>();
  let waiting: { question: Question } | undefined;
  let isAsking = false;

  async function catchUp(): Promise<void> {
    isAsking = true;
    while (waiting) {
      const { question } = waiting;
      waiting = undefined;
      try {
        current = await request(question);
        fault = undefined;
      } catch (error) {
        fault = messageOf(error);
      }
    }
    isAsking = false;
  }

  $effect(() => {
    waiting = { question: question() };
    if (!isAsking) untrack(catchUp);
    return () => (waiting = undefined);
  });

  return {
    get current() {
      return current;
    },
    /** Why the latest request failed. */
    get fault() {
      return fault;
    },
  };
}

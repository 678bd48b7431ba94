import { createContext } from 'svelte';
import { ask } from '../judging/client.ts';

/** The examples, answered and already drawn, so that a pane which shows one need not wait again. */
export async function loadExamples(problemId: string) {
  const examples = await ask('examples', { problemId });
  return Promise.all(
    examples.map(async (example) => ({
      ...example,
      drawn: await ask('evidence', { problemId }, example.args, example),
    })),
  );
}

export const [getExamples, setExamples] = createContext<ReturnType<typeof loadExamples>>();

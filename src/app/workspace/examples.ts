import { createContext } from 'svelte';
import { ask } from '../judging/client.ts';

export const loadExamples = (problemId: string) => ask('examples', { problemId });

export const [getExamples, setExamples] = createContext<ReturnType<typeof loadExamples>>();

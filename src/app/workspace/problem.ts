import { createContext } from 'svelte';
import type { Problem } from '../../../judge/problem/problem.ts';

export const [getProblem, setProblem] = createContext<Problem>();

import { createContext } from 'svelte';
import type { Workbench } from '../../../judge/own/workbench.ts';
import type { Features } from '../../../judge/problem/problem.ts';
import type { Spec } from '../../../judge/problem/spec.ts';

/** All that the page holds of a problem. */
export type OpenSpec = Spec & { features: Features; workbench: Omit<Workbench, 'inputs'> };

export const [getProblem, setProblem] = createContext<OpenSpec>();

import type { Json } from '../base/json.ts';
import type { FailedCase } from '../judging/verdict.ts';
import type { Scene } from '../problem/scene.ts';

export interface Reduction {
  result: FailedCase;
  /** How many times a smaller input was adopted. */
  steps: number;
  /** No single further step fails too. False if the budget ran out first. */
  minimal: boolean;
}

export interface Proof {
  /** Why the expected answer is right and the returned one is not. */
  text: string;
  path?: Json[];
  reached?: number;
  /** Drawn where there is no path. */
  scene?: Scene;
}

export interface Diagnosis {
  id: string;
  /** Markdown. */
  hint: string;
  /** For one of the problem's known mistakes: whether the program behaves just like it on every case tried. */
  fit?: 'exact' | 'close';
  /** For an exact fit: the hint as far as what goes wrong, without its cure. */
  symptom?: string;
}

export interface GrowthPoint {
  /** The size of the case, in the spec's `workUnit`. */
  work: number;
  gas: number;
  /** If not, `gas` is only where the run was cut off. */
  finished: boolean;
}

export interface Growth {
  cause: 'endless' | 'complexity' | 'constant';
  text: string;
  /** Of the smaller cases that were run, how many were right. */
  right: number;
  tried: number;
  points: GrowthPoint[];
  /** The reference solution on the same cases. */
  plain?: GrowthPoint[];
}

/** Its parts arrive one by one, and each is there only where it applies. */
export interface Explanation {
  reduction?: Reduction;
  /** For the reduced case. */
  proof?: Proof;
  /** For the case that first failed, where that is another. */
  originalProof?: Proof;
  diagnosis?: Diagnosis;
  growth?: Growth;
}

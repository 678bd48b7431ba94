/** For a problem's `complexity.ts`. It is apart from the index, which the cases' digests cover. */
export type { Scaling } from '../../judge/problem/scaling.ts';

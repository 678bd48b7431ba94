import type { Track } from '../kit/index.ts';

export default { title: 'Tree algorithms', order: 29, plan: 'contest' } satisfies Track;

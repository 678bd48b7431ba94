import type { Track } from '../kit/index.ts';

export default { title: 'Range queries', order: 28, plan: 'contest' } satisfies Track;

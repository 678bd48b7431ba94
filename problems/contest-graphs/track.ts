import type { Track } from '../kit/index.ts';

export default { title: 'Graph algorithms', order: 27, plan: 'contest' } satisfies Track;

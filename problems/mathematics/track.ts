import type { Track } from '../kit/index.ts';

export default { title: 'Mathematics', order: 30, plan: 'contest' } satisfies Track;

import type { Track } from '../kit/index.ts';

export default { title: 'Sorting and searching', order: 25, plan: 'contest' } satisfies Track;

import type { Track } from '../kit/index.ts';

export default { title: 'Strings and geometry', order: 31, plan: 'contest' } satisfies Track;

import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Stack', order: 11, plan: 'blind-75' } satisfies Track;

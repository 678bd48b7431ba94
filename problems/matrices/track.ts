import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Matrices', order: 23, plan: 'blind-75' } satisfies Track;

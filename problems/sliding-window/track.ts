import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Sliding window', order: 10 } satisfies Track;

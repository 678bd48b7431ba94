import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Heaps', order: 16 } satisfies Track;

import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Bitmasks', order: 4, plan: 'search' } satisfies Track;

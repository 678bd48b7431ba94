import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Trees', order: 14 } satisfies Track;

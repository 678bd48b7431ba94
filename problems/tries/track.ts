import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Tries', order: 14 } satisfies Track;

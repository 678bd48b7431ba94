import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Graphs', order: 18 } satisfies Track;

import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Implicit graphs', order: 2, plan: 'search' } satisfies Track;

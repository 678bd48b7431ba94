import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Grids', order: 1, plan: 'search' } satisfies Track;

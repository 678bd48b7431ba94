import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Bits', order: 24, plan: 'blind-75' } satisfies Track;

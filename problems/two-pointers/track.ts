import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Two pointers', order: 9, plan: 'blind-75' } satisfies Track;

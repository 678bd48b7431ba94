import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Linked lists', order: 13, plan: 'blind-75' } satisfies Track;

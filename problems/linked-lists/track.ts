import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Linked lists', order: 13 } satisfies Track;

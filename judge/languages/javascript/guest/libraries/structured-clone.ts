import structuredClone from '@ungap/structured-clone';
import type { GuestLibrary } from './library.ts';

export default { globals: { structuredClone } } satisfies GuestLibrary;

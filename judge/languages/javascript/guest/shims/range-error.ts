import type { GuestLibrary } from '../libraries/library.ts';

declare const InternalError: ErrorConstructor;

// Running out of stack throws one of these, where V8 throws a RangeError.
Object.setPrototypeOf(InternalError.prototype, RangeError.prototype);

export default { globals: {} } satisfies GuestLibrary;

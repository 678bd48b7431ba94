import type { SignatureReader } from '../declarations.ts';

export default (() => undefined) satisfies SignatureReader;

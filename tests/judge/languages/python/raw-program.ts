import { digestOf } from '../../../../judge/problem/suite.ts';

/** A program on standard input that reaches the sandbox as it is written, past the compiler's checks. */
export function rawProgram(code, { calling = { kind: 'stdio' }, libraries = [] } = {}) {
  const parts = { runtime: 'python', code, calling, libraries };
  return { ...parts, key: digestOf([JSON.stringify(parts)]) };
}

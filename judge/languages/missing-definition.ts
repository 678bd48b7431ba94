import { CompileError } from './compile-error.ts';

const plain = (name: string): string => name.toLowerCase().replaceAll('_', '');

/** For a program that lacks the function or class to be called. It has those in `defined` instead. */
export function missingDefinition(
  what: string,
  wanted: string,
  defined: { name: string; line?: number }[],
): CompileError {
  const missing = `No ${what} named ${wanted} was found.`;
  if (defined.length === 0) return new CompileError(`${missing} Define it at the top level.`);

  const near = defined.filter(({ name }) => plain(name) === plain(wanted));
  const suspects = near.length > 0 ? near : defined.slice(0, 5);
  const names = suspects.map(({ name }) => name).join(', ');
  return suspects.length === 1
    ? new CompileError(`${missing} Rename ${names} to ${wanted}.`, suspects[0].line)
    : new CompileError(`${missing} Rename the main one of these: ${names}.`);
}

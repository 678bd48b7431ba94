import { type Calling, namesIn } from '../problem/calling.ts';
import { CompileError } from './compile-error.ts';

const plain = (name: string): string => name.toLowerCase().replaceAll('_', '');

/** For a program that lacks the function or class to be called. It has those in `all` instead. */
export function missingDefinition(
  calling: Calling,
  all: { name: string; line?: number }[],
): CompileError {
  const needed = namesIn(calling);
  const wanted = needed.find((one) => all.every(({ name }) => name !== one)) ?? needed[0];
  const defined = all.filter(({ name }) => !needed.includes(name));
  const missing = `No ${calling.kind} named ${wanted} was found.`;
  if (defined.length === 0) return new CompileError(`${missing} Define it at the top level.`);

  const near = defined.filter(({ name }) => plain(name) === plain(wanted));
  const suspects = near.length > 0 ? near : defined.slice(0, 5);
  const names = suspects.map(({ name }) => name).join(', ');
  return suspects.length === 1
    ? new CompileError(`${missing} Rename ${names} to ${wanted}.`, suspects[0].line)
    : new CompileError(`${missing} Rename the main one of these: ${names}.`);
}

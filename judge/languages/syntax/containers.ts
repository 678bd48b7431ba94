/** What a program does with its sets, queues and tables. */
import type { Outline } from './outline.ts';
import type { Parsed } from './parsed.ts';
import { assignmentsIn, binariesIn, type Binary, type Call, callsIn, type Node } from './tree.ts';

/** Each operator that looks for an item. */
export const searches = ({ nodes, words }: Parsed): Binary[] =>
  binariesIn(nodes).filter(({ operator }) => words.searches.includes(operator.text));

/** Each test of, or change to, a set. */
export function memberships(parsed: Parsed): { set: Node; item: Node }[] {
  const calls = callsIn(parsed.nodes).filter(
    ({ name, receiver, args }) =>
      parsed.words.calls.membership.test(name) && receiver && args.length === 1,
  );
  return [
    ...calls.map(({ receiver, args }) => ({ set: receiver!, item: args[0] })),
    ...searches(parsed).map(({ left, right }) => ({ set: right, item: left })),
  ];
}

/** The list that a call adds to or takes from: its receiver, or else its first argument. */
export const listOf = ({ words }: Parsed, { name, receiver, args }: Call): Node | undefined =>
  words.calls.onList.test(name) ? args[0] : receiver;

/** Each item that is put into a queue, stack or heap. */
export const additions = ({ nodes, words }: Parsed): { call: Call; item: Node }[] =>
  callsIn(nodes)
    .filter(({ name, args }) => words.calls.addition.test(name) && args.length > 0)
    .map((call) => ({ call, item: call.args.at(words.calls.onList.test(call.name) ? -1 : 0)! }));

/** The name of the table, in the text of one of its rows or cells. */
export const tableIn = (text: string): string => /^[\w$.]*/.exec(text)![0];

/** The constants that the items of a table are compared with or set to. */
export function valuesFor({ nodes, spend }: Outline, table: string): string[] {
  spend(2 * nodes.length);
  const pairs = [
    ...binariesIn(nodes).map(({ left, right }) => [left, right]),
    ...assignmentsIn(nodes).map(({ target, value }) => [target, value]),
  ];
  const values = pairs.filter(
    ([cell, value]) => cell.text.startsWith(`${table}[`) && /^(-?\d+|['"].*['"])$/.test(value.text),
  );
  return [...new Set(values.map(([, value]) => value.text))];
}

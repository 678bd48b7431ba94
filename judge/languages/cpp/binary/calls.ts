import type { Module } from './module.ts';
import { OP, readOperand } from './opcodes.ts';

/** For each body, the bodies that it may call. A call through a pointer may reach any of its type. */
export function calleesOf({ bodies, imports, table }: Module): number[][] {
  const pointedAt: number[][] = [];
  for (const index of table.map((each) => each - imports.length).filter((each) => each >= 0))
    (pointedAt[bodies[index].type] ??= []).push(index);
  return bodies.map(({ code }) => {
    const [direct, types] = [new Set<number>(), new Set<number>()];
    for (const reader = { bytes: code, at: 0 }; reader.at < code.length;) {
      const op = code[reader.at++];
      const operand = readOperand(reader, op);
      if (op === OP.call && operand >= imports.length) direct.add(operand - imports.length);
      if (op === OP.callIndirect) types.add(operand);
    }
    return [...direct, ...[...types].flatMap((type) => pointedAt[type] ?? [])];
  });
}

/** Bodies of which every circle of calls has at least one: those that a depth-first search comes back to. */
export function recursiveAmong(callees: number[][]): Set<number> {
  const found = new Set<number>();
  const [seen, open] = [new Set<number>(), new Set<number>()];
  const path: { body: number; rest: Iterator<number> }[] = [{ body: -1, rest: callees.keys() }];
  while (path.length > 0) {
    const { done, value: body } = path.at(-1)!.rest.next();
    if (done) open.delete(path.pop()!.body);
    else if (open.has(body)) found.add(body);
    else if (!seen.has(body)) {
      seen.add(body);
      open.add(body);
      path.push({ body, rest: callees[body].values() });
    }
  }
  return found;
}

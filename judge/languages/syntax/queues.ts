/** Tells the lists that a program takes its work from, oldest or least first, from those that it only fills. */
import { listOf } from './containers.ts';
import type { Parsed } from './parsed.ts';
import { type Call, callsIn, covers, type Indexing, indexingsIn, type Node } from './tree.ts';

/** The lists that a loop goes through: item by item, or by an index that it checks against their length. */
function listsRead({ words }: Parsed, loop: Node, indexed: Indexing[]): string[] {
  const head = loop.text.slice(0, loop.children.at(-1)!.from - loop.from);
  const named: string[] = head.match(/[\w$]+/g) ?? [];
  const inside = indexed.filter(({ node }) => covers(loop, node.from)).map(({ list }) => list.text);
  return [
    ...(head.match(words.signs.iterated) ?? []),
    ...named.filter((name) => inside.includes(name)),
  ];
}

/** Each `level = next` as its two names, also within `level, next = next, []`. */
function handovers({ grammar, nodes }: Parsed): string[][] {
  const namesIn = (side: Node[]) =>
    (side.length === 1 && side[0].is.list ? side[0].children : side)
      .filter(({ is }) => is.value || is.name)
      .map(({ text }) => text);
  return nodes.flatMap((node) => {
    const [targets = [], values] = grammar.sidesOf(node)?.map(namesIn) ?? [];
    return targets.map((name, at) => [name, values[at]]);
  });
}

/** `additions` are the calls that add to a list. Gives those that add to a queue. */
export function enqueuings(parsed: Parsed, additions: Call[]): Set<Call> {
  const { nodes, words } = parsed;
  const nameOfList = (call: Call) => listOf(parsed, call)?.text;
  const queues = new Set(callsIn(nodes).filter(words.takesFirst).map(nameOfList));
  const [indexed, handed] = [indexingsIn(nodes), handovers(parsed)];
  const feeds = (list: string | undefined, read: string | undefined) =>
    list === read || handed.some(([to, from]) => to === read && from === list);

  for (const [to, from] of handed) if (queues.has(to)) queues.add(from);
  for (const loop of nodes.filter(({ is }) => is.loop)) {
    const read = listsRead(parsed, loop, indexed);
    const added = additions.filter(({ node }) => covers(loop, node.from)).map(nameOfList);
    for (const list of added)
      for (const one of read) if (feeds(list, one)) queues.add(list).add(one);
  }
  queues.delete(undefined);
  return new Set(additions.filter((call) => queues.has(nameOfList(call))));
}

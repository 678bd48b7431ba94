/** Tells the lists that a program takes its work from, oldest or least first, from those that it only fills. */
import {
  allOf,
  asCall,
  asIndexing,
  type Call,
  covers,
  isList,
  isLoop,
  isName,
  isValue,
  type Node,
} from './tree.ts';

/** The list that a call adds to or takes from, as in `queue.push(x)` or `heappush(queue, x)`. */
const listOf = ({ name, receiver, args }: Call): string | undefined =>
  (name.startsWith('heap') ? args[0] : receiver)?.text;

const takesFromFront = ({ name, args }: Call): boolean =>
  /^(shift|popleft|dequeue|popFront|heappop)$/.test(name) ||
  (name === 'pop' && args[0]?.text === '0');

/** The lists that a loop goes through: by `of` or `in`, or by an index that it checks against their length. */
function listsRead(loop: Node, indexed: { node: Node; list: Node }[]): string[] {
  const head = loop.text.slice(0, loop.children.at(-1)!.from - loop.from);
  const words: string[] = head.match(/[\w$]+/g) ?? [];
  const inside = indexed.filter(({ node }) => covers(loop, node.from)).map(({ list }) => list.text);
  return words.filter((word, at) => /^(of|in)$/.test(words[at - 1]) || inside.includes(word));
}

/** Each `level = next` as its two names, also within `level, next = next, []`. */
function handovers(nodes: Node[]): string[][] {
  const namesIn = (side: Node[]) =>
    (side.length === 1 && isList(side[0]) ? side[0].children : side)
      .filter((node) => isValue(node) || isName(node))
      .map(({ text }) => text);
  return nodes
    .filter(({ type }) => /^(AssignmentExpression|AssignStatement|VariableDeclaration)$/.test(type))
    .flatMap(({ children }) => {
      const sign = children.findIndex(({ text }) => text === '=');
      const values = namesIn(children.slice(sign + 1));
      return namesIn(children.slice(0, Math.max(0, sign))).map((name, at) => [name, values[at]]);
    });
}

/** `additions` are the calls that add to a list. Gives those that add to a queue. */
export function enqueuings(nodes: Node[], additions: Call[]): Set<Node> {
  const queues = new Set(allOf(nodes, asCall).filter(takesFromFront).map(listOf));
  const [indexed, handed] = [allOf(nodes, asIndexing), handovers(nodes)];
  const feeds = (list: string | undefined, read: string | undefined) =>
    list === read || handed.some(([to, from]) => to === read && from === list);

  for (const [to, from] of handed) if (queues.has(to)) queues.add(from);
  for (const loop of nodes.filter(isLoop)) {
    const read = listsRead(loop, indexed);
    const added = additions.filter(({ node }) => covers(loop, node.from)).map(listOf);
    for (const list of added)
      for (const one of read) if (feeds(list, one)) queues.add(list).add(one);
  }
  queues.delete(undefined);
  return new Set(additions.filter((call) => queues.has(listOf(call))).map(({ node }) => node));
}

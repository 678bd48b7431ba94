/** Copies of a program that tell, in their log, what passes through certain places. */
import { clip } from '../../base/text.ts';
import { type Splice, spliced, type Spot, type WatchKind } from '../edit.ts';
import { additions, searches } from './containers.ts';
import { removal, topOf } from './gaps.ts';
import { insertion } from './layout.ts';
import { isPure, type Parsed } from './parsed.ts';
import { enqueuings } from './queues.ts';
import { type Call, callsIn, covers, type Indexing, indexingsIn, type Node } from './tree.ts';

/** A dialect's part in watching. */
export interface Watching {
  /** The source, after lines that define `_index`, `_scan` and `_item`. */
  withObservers(source: string): string;
  /** An index outside the list would be a slip here, and not an idiom. */
  mayStray(indexing: Indexing): boolean;
  /** The argument stands for all its items. */
  isSpread(argument: Node): boolean;
  /** The argument is one item of a generator that is written in the call. */
  isGenerated?(argument: Node): boolean;
  /** What must stand around the arguments of a call that adds an item, to make them one value. */
  itemOf?(call: Call): [before: string, after: string];
  /** Several values as one, where a list will not do. */
  tupleOf?(names: string[]): string;
  /** The list that a function goes through, where that is not its argument itself. */
  scannedBy?(call: Call): Node | undefined;
}

type Watched = Spot & { splices(id: number): Splice[] };

const around =
  (node: Node, opening: (id: number) => string, closing = ')') =>
  (id: number) => [insertion(node.from, opening(id)), insertion(node.to, closing)];

/** Of code that is repeated in the copy, or quoted in a finding. */
const LONGEST_TEXT = 120;

const FINDERS: Record<WatchKind, (parsed: Parsed, watching: Watching) => Watched[]> = {
  index: (parsed, { mayStray }) =>
    indexingsIn(parsed.nodes)
      .filter(({ list }) => list.text.length <= LONGEST_TEXT && isPure(parsed, list))
      .filter(mayStray)
      .map(({ node, list, index }) => ({
        ...node,
        splices: around(index, (id) => `_index(${id}, ${list.text}, `),
      })),

  scan(parsed, { isGenerated, scannedBy }) {
    const { scansArgument, scansReceiver } = parsed.words.calls;
    const scanned = (text: string, list: Node): Watched => ({
      text,
      line: list.line,
      splices: around(list, (id) => `_scan(${id}, `),
    });
    const calls = callsIn(parsed.nodes).flatMap((call) => {
      const {
        name,
        receiver,
        args: [first],
      } = call;
      const list = scannedBy?.(call);
      if (list) return scanned(name, list);
      if (scansArgument?.test(name) && first?.is.variable && !isGenerated?.(first))
        return scanned(name, first);
      return receiver && scansReceiver.test(name) ? scanned(name, receiver) : [];
    });
    return [...calls, ...searches(parsed).map(({ right }) => scanned(`in ${right.text}`, right))];
  },

  queue(parsed, { isSpread, itemOf }) {
    function told(call: Call, item: Node): Watched['splices'] {
      const [before, after] = itemOf?.(call) ?? ['', ''];
      const { to } = itemOf ? call.args.at(-1)! : item;
      return around({ ...item, to }, (id) => `_item(${id}, ${before}`, `${after})`);
    }
    const all = additions(parsed);
    const queued = enqueuings(
      parsed,
      all.map(({ call }) => call),
    );
    return all
      .filter(({ call, item }) => !isSpread(item) && !call.receiver?.indexing)
      .map(({ call, item }) => ({
        line: call.node.line,
        text: (call.receiver ?? call.args[0]).text,
        isQueue: queued.has(call),
        splices: told(call, item),
      }));
  },

  call(parsed, { tupleOf }) {
    const { grammar, write, nodes } = parsed;
    const calls = callsIn(nodes);
    return nodes
      .filter(({ is }) => is.function)
      .flatMap((node) => {
        const text = grammar.nameOf(node);
        const isRecursive = calls.some(
          (call) => call.name === text && covers(node, call.node.from),
        );
        // What a pattern takes apart would not be told, and calls that differ would look the same.
        const params = node.children.find(({ is }) => is.params)?.children ?? [];
        const top = isRecursive && !params.some(({ is }) => is.pattern) && topOf(parsed, node);
        if (!text || !top) return [];
        const splices = (id: number) =>
          top.put(`_item(${id}, ${(tupleOf ?? write.list)(grammar.paramsOf(node))})`);
        return { text, line: node.line, splices };
      });
  },
};

export function watch(
  parsed: Parsed,
  watching: Watching,
  kind: WatchKind,
): { source: string; spots: Spot[] } {
  const { source, grammar, nodes, main } = parsed;
  // A self-test would tell of its own case.
  const selfTests = nodes[0].children.filter(
    ({ is, text }) => main && is.effect && text.includes(`${grammar.nameOf(main)}(`),
  );
  const found = FINDERS[kind](parsed, watching).filter(
    ({ line }) => !selfTests.some((test) => test.line === line),
  );
  const splices = [
    ...found.flatMap((one, id) => one.splices(id)),
    ...selfTests.map((test) => removal(parsed, test)),
  ];
  return {
    source: watching.withObservers(spliced(source, splices)),
    spots: found.map(({ line, text, isQueue }) => ({
      line,
      isQueue,
      text: clip(text.replace(/\s+/g, ' ').replaceAll('`', ''), LONGEST_TEXT),
    })),
  };
}

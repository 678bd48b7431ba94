/** Copies of a program that tell, in their log, what passes through certain places. */
import { clip } from '../../base/text.ts';
import { type Splice, spliced, type Spot, type WatchKind } from '../edit.ts';
import { removal, topOf } from './gaps.ts';
import { isPure, nameOf, paramsOf, type Parsed } from './outline.ts';
import { enqueuings } from './queues.ts';
import {
  allOf,
  asAssignment,
  asBinary,
  asCall,
  asIndexing,
  covers,
  isFunction,
  type Node,
} from './tree.ts';
import { additions } from './vocabulary.ts';

type Watched = Spot & { splices(id: number): Splice[] };

const around = (node: Node, opening: (id: number) => string) => (id: number) => [
  { from: node.from, to: node.from, text: opening(id) },
  { from: node.to, to: node.to, text: ')' },
];

/** Of code that is repeated in the copy, or quoted in a finding. */
const LONGEST_TEXT = 120;

const SCANNING =
  /^(includes|indexOf|find|findIndex|some|every|filter|slice|splice|concat|sort|index|count|remove|insert|copy)$/;

const FINDERS: Record<WatchKind, (parsed: Parsed) => Watched[]> = {
  index: ({ nodes, dialect }) =>
    allOf(nodes, asIndexing)
      .filter(
        ({ node, list, index }) =>
          list.text.length <= LONGEST_TEXT &&
          isPure(list) &&
          !/^[-~]/.test(index.text) &&
          !(dialect.hasBraces && asAssignment(node.parent!)?.target === node),
      )
      .map(({ node, list, index }) => ({
        ...node,
        splices: around(index, (id) => `_index(${id}, ${list.text}, `),
      })),

  scan({ nodes }) {
    const scanned = (text: string, list: Node): Watched => ({
      text,
      line: list.line,
      splices: around(list, (id) => `_scan(${id}, `),
    });
    const calls = allOf(nodes, asCall).flatMap(({ name, receiver, args }) => {
      if (
        /^(min|max|sum|sorted)$/.test(name) &&
        args.length > 0 &&
        args[0].type === 'VariableName' &&
        !/ for /.test(args[0].parent!.text)
      )
        return scanned(name, args[0]);
      return receiver && SCANNING.test(name) ? scanned(name, receiver) : [];
    });
    const tests = allOf(nodes, asBinary).filter(({ operator }) =>
      /^(not )?in$/.test(operator.text),
    );
    return [...calls, ...tests.map(({ right }) => scanned(`in ${right.text}`, right))];
  },

  queue(parsed) {
    const all = additions(parsed);
    const queued = enqueuings(
      parsed.nodes,
      all.map(({ call }) => asCall(call)!),
    );
    return all
      .filter(
        ({ item }) =>
          !/\.\.\.|\*/.test(item.parent!.children[item.parent!.children.indexOf(item) - 1].text),
      )
      .filter(({ call }) => !asIndexing(asCall(call)!.receiver ?? call))
      .map(({ call, item }) => ({
        line: call.line,
        text: asCall(call)!.receiver?.text ?? asCall(call)!.args[0].text,
        isQueue: queued.has(call),
        splices: around(item, (id) => `_item(${id}, `),
      }));
  },

  call(parsed) {
    const calls = allOf(parsed.nodes, asCall);
    return parsed.nodes.filter(isFunction).flatMap((node) => {
      const text = nameOf(node);
      const isRecursive = calls.some((call) => call.name === text && covers(node, call.node.from));
      // What a pattern takes apart would not be told, and calls that differ would look the same.
      const params = node.children.find(({ type }) => type === 'ParamList')?.children ?? [];
      const top =
        isRecursive && !params.some(({ type }) => /Pattern$/.test(type)) && topOf(parsed, node);
      if (!text || !top) return [];
      const splices = (id: number) => top.put(`_item(${id}, [${paramsOf(node).join(', ')}])`);
      return { text, line: node.line, splices };
    });
  },
};

export function watch(parsed: Parsed, kind: WatchKind): { source: string; spots: Spot[] } {
  const { source, dialect, nodes, main } = parsed;
  // A self-test would tell of its own case.
  const selfTests = nodes[0].children.filter(
    ({ type, text }) => main && type === 'ExpressionStatement' && text.includes(`${nameOf(main)}(`),
  );
  const found = FINDERS[kind](parsed).filter(
    ({ line }) => !selfTests.some((test) => test.line === line),
  );
  const splices = [
    ...found.flatMap((one, id) => one.splices(id)),
    ...selfTests.map((test) => removal(parsed, test)),
  ];
  return {
    source: `${dialect.observers}\n${spliced(source, splices).replace(/^(#!|from __future__).*/m, '')}`,
    spots: found.map(({ line, text, isQueue }) => ({
      line,
      isQueue,
      text: clip(text.replace(/\s+/g, ' ').replaceAll('`', ''), LONGEST_TEXT),
    })),
  };
}

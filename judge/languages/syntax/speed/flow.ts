/** Reads a source's loops, functions and costly operations off its tree. */
import type { Flow, Loop, Operation, Region, Routine } from '../../flow.ts';
import { type Parsed, within } from '../parsed.ts';
import { closest, covers, lastLineOf, type Node } from '../tree.ts';
import { printsIn } from './cures.ts';
import { bodyOf, type Callee, calleesOf, hasResult } from './recursion.ts';
import { quoted, type Speed } from './speed.ts';
import { tablesOf } from './tables.ts';
import { bindingOf, isChanged, isReplaced } from './uses.ts';

/** A field, a variable from outside, or the contents of an argument. */
function changedBy(parsed: Parsed, speed: Speed, { fn, params }: Callee): string | undefined {
  const use = within(parsed, fn).find((node) => {
    if (!node.is.variable || !isChanged(parsed, speed, node)) return false;
    if (params.includes(node.text)) return !isReplaced(parsed, node);
    return !covers(fn, bindingOf(parsed, node)?.name.from ?? -1);
  });
  return use?.text ?? /\b(?:self|this)\.\w+(?=(\[.*\])? *[-+]?=[^=])/.exec(fn.text)?.[0];
}

function routineOf(parsed: Parsed, speed: Speed, callee: Callee): Routine {
  const { fn, name, calls, starts } = callee;
  const linesOf = (all: Callee['calls']) => [...new Set(all.map(({ node }) => node.line))];
  return {
    kind: 'routine',
    name,
    line: fn.line,
    lastLine: lastLineOf(fn),
    calledAt: linesOf(starts),
    recursesAt: linesOf(calls),
    hasResult: hasResult(parsed, fn),
    changes: calls.length > 0 ? changedBy(parsed, speed, callee) : undefined,
  };
}

function testOf(parsed: Parsed, loop: Node): Loop['test'] {
  const heads = [loop, ...loop.children.filter(({ is }) => !is.statement && !is.block)];
  const [test] = heads.flatMap(parsed.grammar.testsOf);
  if (!test) return undefined;
  const read = within(parsed, test).filter(({ is, parent }) => is.variable && !parent!.is.call);
  return { text: quoted(test.text), names: [...new Set(read.map(({ text }) => text))] };
}

function regionsOf(parsed: Parsed, speed: Speed): Region[] {
  const callees = new Map(calleesOf(parsed).map((callee) => [callee.fn, callee]));
  const isLoop = ({ is, call }: Node) =>
    is.loop || (call && speed.iterates?.test(call.name) && call.args.some(bodyOf));
  const regions = new Map<Node | undefined, Region>();
  for (const node of parsed.nodes) {
    const callee = callees.get(node);
    if (callee) regions.set(node, routineOf(parsed, speed, callee));
    else if (isLoop(node))
      regions.set(node, {
        kind: 'loop',
        line: node.line,
        lastLine: lastLineOf(node),
        within: regions.get(closest(node.parent, (outer) => regions.has(outer))),
        test: node.is.loop ? testOf(parsed, node) : undefined,
      });
  }
  return [...regions.values()];
}

function operationsOf(parsed: Parsed, speed: Speed): Operation[] {
  const operation = (kind: Operation['kind'], { line }: Node, text: string) => ({
    kind,
    line,
    text: quoted(text),
  });
  const tables = tablesOf(parsed, speed);
  const keys = new Set(tables.flatMap((table) => table.keys.map(({ parent }) => parent)));
  return [
    ...parsed.nodes.flatMap((node) => {
      const pass = !keys.has(node) && !keys.has(node.children.at(-1)) && speed.passOf(node);
      return pass ? operation(pass.kind, pass.list, pass.text) : [];
    }),
    ...printsIn(parsed, speed).map((node) => operation('log', node, node.text)),
    ...tables.flatMap(({ node, name, keys }) => [
      operation('table', node, name),
      ...keys.map((key) => operation('key', key, name)),
    ]),
  ];
}

export const flowOf = (parsed: Parsed, speed: Speed): Flow => ({
  regions: regionsOf(parsed, speed),
  operations: operationsOf(parsed, speed),
});

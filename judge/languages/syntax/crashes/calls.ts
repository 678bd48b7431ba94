/** A call with the wrong number of arguments, and a function that ends with nothing to return. */
import { counted } from '../../../base/text.ts';
import type { Crash } from '../../crash.ts';
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { insertion } from '../layout.ts';
import { knownAt } from '../outline.ts';
import { within } from '../parsed.ts';
import { type Call, callsIn, functionAround, lastLineOf, type Node } from '../tree.ts';
import { showNames } from './names.ts';
import { code, functionNamed, linesAmong, type Scene } from './scene.ts';

function withArguments(calls: Call[], change: (args: string[]) => string[], cost: number): Edit {
  const splices = calls.map(({ node, args }) => {
    const { from, to } = node.children.at(-1)!;
    return { from, to, text: `(${change(args.map(({ text }) => text)).join(', ')})` };
  });
  return { kind: 'change-value', splices, lines: calls.map(({ node }) => node.line), cost };
}

function* argumentEdits(scene: Scene, call: Call, params: string[]): Generator<Edit> {
  const { word, name: cost } = COSTS.crash;
  const { length } = call.args;
  const alike = callsIn(scene.nodes).filter(
    ({ name, args }) =>
      name === call.name && args.length === length && !args.some((one) => one.call?.name === name),
  );
  const known = knownAt(scene, call.node.from).map(({ name }) => name);
  for (const calls of alike.length > 1 ? [alike, [call]] : [[call]]) {
    if (length > params.length)
      for (const at of call.args.keys())
        yield withArguments(calls, (args) => args.toSpliced(at, 1), cost);
    else
      for (const [at, param] of params.entries())
        for (const value of new Set([...known.filter((name) => name === param), '0']))
          yield withArguments(
            calls,
            (args) => args.toSpliced(at, 0, value),
            value === param ? word : cost,
          );
  }
}

export function wrongArguments(scene: Scene): Crash | undefined {
  const { fault, grammar, rules, parts } = scene;
  const fn = functionNamed(scene, fault.name);
  const list = fn?.children.find(({ is }) => is.params);
  if (!fn || !list) return undefined;
  const [name, params] = [code(fault.name!), grammar.paramsOf(fn)];
  const self = rules.naming?.selfParameter;
  const call = callsIn(parts).find((one) => one.name === fault.name);
  const isMethod = fn.parent!.parent?.is.class;
  const hasSelf = list.children[1].text === self;
  if (self && isMethod && !hasSelf && (!call || call.args.length === params.length)) {
    const splices = [insertion(list.from + 1, params.length > 0 ? `${self}, ` : self)];
    return {
      text: `${name} is a method, so it is also handed its object, but line ${fn.line} has no ${code(self)} to take it.`,
      lines: [fn.line],
      edits: [{ kind: 'change-statement', splices, lines: [fn.line], cost: COSTS.crash.word }],
    };
  }
  const isPlain = ({ children }: Node) => !children.some(({ text }) => /^(=|\*+)$/.test(text));
  const wrong = callsIn(parts).find(
    ({ name: called, args, node }) =>
      called === fault.name &&
      isPlain(node.children.at(-1)!) &&
      args.length !== params.length + Number(hasSelf && !isMethod),
  );
  if (!wrong) return undefined;
  const all = hasSelf && !isMethod ? [self!, ...params] : params;
  const takes =
    all.length === 0
      ? 'no parameter'
      : all.length > 6
        ? counted(all.length, 'parameter')
        : `${counted(all.length, 'parameter')}, ${showNames(all)}`;
  const needless = {
    from: list.from + 1,
    to: (list.children[3] ?? list.children[2]).from,
    text: '',
  };
  return {
    text: `Line ${wrong.node.line} calls ${name} with ${counted(wrong.args.length, 'argument')}, but line ${fn.line} gives it ${takes}${isMethod && hasSelf ? `, besides ${code(self!)}` : ''}.`,
    lines: hasSelf && !isMethod ? [fn.line, wrong.node.line] : linesAmong(wrong.node.line, fn.line),
    edits:
      hasSelf && !isMethod
        ? [
            {
              kind: 'change-statement',
              splices: [needless],
              lines: [fn.line],
              cost: COSTS.crash.word,
            },
          ]
        : [...argumentEdits(scene, wrong, params)],
  };
}

export function missingReturn(scene: Scene): Crash | undefined {
  const { functions, grammar, line } = scene;
  const fn = functions.findLast((one) => one.line <= line && line <= lastLineOf(one));
  if (!fn) return undefined;
  const statements = within(scene, fn).filter(
    (node) => node.is.statement && functionAround(node) === fn,
  );
  const unused = statements.filter(
    ({ is, children }) => is.effect && functionNamed(scene, children[0].call?.name),
  );
  const name = grammar.nameOf(fn);
  return {
    text: `${name ? code(name) : 'A function'} reaches its end, on line ${lastLineOf(fn)}, without a \`return\`. Every way through it needs one.`,
    lines: linesAmong(unused.at(-1)?.line, lastLineOf(fn), statements.at(-1)?.line),
    edits: unused.map(({ from, line: at }) => ({
      kind: 'use-result',
      splices: [insertion(from, 'return ')],
      lines: [at],
      cost: COSTS.crash.word,
    })),
  };
}

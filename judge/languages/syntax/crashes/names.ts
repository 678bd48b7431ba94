/** A name that does not exist, has no value yet, or may not be given another. */
import { diffChars } from 'diff';
import { listed } from '../../../base/text.ts';
import type { Crash } from '../../crash.ts';
import type { Edit, EditKind, Splice } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { topOf } from '../gaps.ts';
import { insertion } from '../layout.ts';
import { knownAt } from '../outline.ts';
import { closest, covers, functionAround, type Node, sibling, tight } from '../tree.ts';
import type { Variable } from '../variables.ts';
import type { Rewritings } from './faults.ts';
import { code, functionNamed, isInClass, linesAmong, type Scene, sentences } from './scene.ts';
import { writesTo } from './writes.ts';

/** The share of their letters in which two words differ. Up to `NEAR`, one may be the other misspelt. */
function unlikeness(a: string, b: string): number {
  const changes = diffChars(a.slice(0, 40), b.slice(0, 40), { ignoreCase: true });
  const changed = changes.filter(({ added, removed }) => added || removed);
  return changed.map(({ value }) => value).join('').length / (a.length + b.length);
}

const NEAR = 0.35;
const MOST = { tried: 24, listed: 6 };

export function nearestFirst(name: string, others: string[]) {
  const ranked = [...new Set(others)]
    .filter((other) => other !== name)
    .map((word) => ({ word, apart: unlikeness(name, word) }))
    .sort((a, b) => a.apart - b.apart)
    .slice(0, MOST.tried);
  return { ranked, near: ranked[0]?.apart <= NEAR ? ranked[0].word : undefined };
}

export const rewritingOf = (table: Rewritings = {}, name: string): string | undefined =>
  Object.entries(table).find(([words]) => words.split(' ').includes(name))?.[1];

/** A rewriting with no `$` takes the place of the name alone, and any other that of the whole use. */
export function rewritten(name: Node, rewriting: string): Splice {
  if (!rewriting.includes('$')) return { from: name.from, to: name.to, text: rewriting };
  const callee = name.is.field ? name.parent! : name;
  const use =
    callee.parent!.call && callee.parent!.children[0] === callee ? callee.parent! : callee;
  const args = use.call && use !== callee ? use.call.args : [];
  const text = rewriting.replace(/\$([\d*])/g, (_, key) => {
    if (key === '*') return args.map((one) => one.text).join(', ');
    const part = key === '0' ? callee.children[0] : args[key - 1];
    return part ? tight(part) : '';
  });
  return { from: use.from, to: use.to, text };
}

export function atAll(uses: Node[], rewriting: string, kind: EditKind, cost: number): Edit {
  const all = uses.map((use) => rewritten(use, rewriting));
  // Of two uses that nest, the outer is changed.
  const splices = all.filter((a) => !all.some((b) => b !== a && b.from <= a.from && a.to <= b.to));
  const places = splices.length > 1 ? splices.length : undefined;
  return { kind, splices, lines: uses.map(({ line }) => line), places, cost };
}

export const showNames = (names: string[]): string => listed(names.slice(0, MOST.listed).map(code));

function usesOf(scene: Scene, name: string): Node[] {
  const isBound = (use: Node) =>
    scene.variables.some(
      (one) => one.name === name && covers(one.scope, use.from) && !isInClass(one.node),
    );
  const all = scene.nodes.filter(({ is, text }) => is.name && text === name);
  return all.filter(
    (use) =>
      use.is.variable && !use.parent!.is.header && (use.line === scene.line || !isBound(use)),
  );
}

/** Those in scope that could stand in the place of a use. */
function namesFor(scene: Scene, use: Node): string[] {
  const { is } = use.parent!;
  const isIterated = scene.grammar.isIterated(use);
  const known = knownAt(scene, use.from).filter(
    ({ node, role }) =>
      !isInClass(node) &&
      sibling(node, -1)?.text !== 'class' &&
      !(isIterated && node.parent === use.parent) &&
      (role === 'function') === !!is.call,
  );
  const suits = ({ role }: Variable) =>
    Number((role === 'container') === (isIterated || !!is.access));
  return known.toSorted((a, b) => suits(b) - suits(a)).map(({ name }) => name);
}

export function unknownName(scene: Scene): Crash | undefined {
  const { fault, rules, line, nodes, variables } = scene;
  const { word, name: cost, perUnlikeness } = COSTS.crash;
  const name = fault.name!;
  const uses = usesOf(scene, name);
  const use =
    uses.find((one) => one.line === line) ?? scene.parts.find(({ text }) => text === name);
  if (!use || !rules.naming) return undefined;
  const told = `${code(name)} on line ${use.line} is not defined.`;
  const lines = linesAmong(use.line, ...uses.map((one) => one.line));
  const fitting = namesFor(scene, use);
  const { ranked, near } = nearestFirst(name, fitting);
  const edits = ranked.flatMap(({ word: other, apart }) =>
    (uses.length > 1 ? [uses, [use]] : [[use]]).map((places, at) =>
      atAll(places, other, 'change-variable', cost + perUnlikeness * apart + at),
    ),
  );
  const offering = (advice: string, rewriting: string): Crash => ({
    text: `${told} ${advice}`,
    lines,
    edits: [atAll(uses, rewriting, 'change-word', word), ...edits],
  });

  const member = scene.write.field(rules.self, name);
  const method = functionNamed(scene, name);
  const isMethod =
    method &&
    closest(method.parent, ({ is }) => is.function) === undefined &&
    method.parent!.parent;
  const isField = variables.some((one) => one.name === name && isInClass(one.node));
  if (isMethod || isField || nodes.some(({ is, text }) => is.access && text === member))
    return offering(`It belongs to the object, so it is written ${code(member)}.`, member);
  const own = rewritingOf(rules.naming.names, name);
  if (own) return offering(`In this language, that is ${code(rewritten(use, own).text)}.`, own);

  const [first] = writesTo(scene, name).filter(({ target }) => uses.includes(target));
  const { declare } = rules.naming;
  const isGiven =
    first?.target.parent!.assignment?.operator.text === '=' ||
    scene.grammar.isIterated(use.parent!.children.at(-2) ?? use);
  if (declare && isGiven) {
    const { from, line: at } = first?.target ?? use;
    return {
      text: `${told} It is given a value, but is never declared with ${code(declare)}.`,
      lines: linesAmong(at, use.line),
      edits: [
        {
          kind: 'change-statement',
          splices: [insertion(from, `${declare} `)],
          lines: [at],
          cost: word,
        },
        ...edits,
      ],
    };
  }
  const elsewhere = variables.find((one) => one.name === name);
  if (elsewhere) {
    const { line: at } = elsewhere.node;
    const home = functionAround(
      elsewhere.node.parent!.is.function ? elsewhere.scope : elsewhere.node,
    );
    const isInBlock =
      (declare || elsewhere.scope.is.comprehension) && !covers(elsewhere.scope, use.from);
    const place = home && !covers(home, use.from) ? 'function' : isInBlock && 'block';
    const why = place
      ? `The ${code(name)} of line ${at} exists only inside its own ${place}.`
      : `Line ${at} would give it a value, but it has none yet.`;
    return { text: `${told} ${why}`, lines: linesAmong(use.line, at), edits };
  }
  // The engine also knows the library, whose names are nearly all functions.
  const nearest = near ?? (use.parent!.is.call ? fault.near : undefined);
  if (nearest) return offering(`The nearest name is ${code(nearest)}.`, nearest);
  const others = fitting.length > 0 && `The names in scope include ${showNames(fitting)}.`;
  return { text: sentences(told, others), lines, edits };
}

export function unsetName(scene: Scene): Crash | undefined {
  const { fault, rules, parts, write } = scene;
  const name = fault.name!;
  const use = parts.find(({ text }) => text === name);
  if (!use) return undefined;
  const fn = functionAround(use);
  const told = `${code(name)} is used on line ${use.line} before it has a value.`;
  const writes = writesTo(scene, name);
  const own = writes.find(({ target }) => functionAround(target) === fn);
  const outer = scene.variables.find(
    (one) =>
      one.name === name &&
      fn &&
      functionAround(one.node) !== fn &&
      covers(one.scope, fn.from) &&
      !isInClass(one.node),
  );
  const top = fn && topOf(scene, fn);
  const atTop = (text: string, cost: number): Edit[] =>
    top ? [{ kind: 'add-statement', splices: top.put(text), lines: [use.line], cost }] : [];
  const sharing = own && outer && rules.naming?.share?.(name, !outer.scope.parent);
  if (sharing)
    return {
      text: `${told} Line ${own.target.line} assigns to it, which makes it a new variable of this function, apart from the one on line ${outer.node.line}. ${code(sharing)} would make them one.`,
      lines: linesAmong(use.line, own.target.line, outer.node.line),
      edits: atTop(sharing, COSTS.crash.word),
    };
  const setter =
    writes.find(({ target }) => target.line !== use.line && functionAround(target) === fn) ??
    writes.find(({ target }) => target.line !== use.line);
  const starts = rules.naming?.declare ? [] : [0, null, false, [], ''].map(write.literal);
  return {
    text: sentences(told, setter && `Line ${setter.target.line} would give it one.`),
    lines: linesAmong(use.line, setter?.target.line),
    edits: starts.flatMap((value) => atTop(`${name} = ${value}`, COSTS.crash.filling)),
  };
}

export function assignedConstant(scene: Scene): Crash | undefined {
  const { fault, parts, grammar, rules, line } = scene;
  const use = parts.find(({ text }) => text === fault.name) ?? parts[0];
  const constant = scene.variables.findLast(
    ({ name, node, scope }) =>
      name === fault.name && use && covers(scope, use.from) && grammar.scopeOf(node),
  );
  const keyword = closest(constant?.node, ({ is }) => !is.name && !is.pattern)?.children.find(
    ({ text }) => /^\w/.test(text),
  );
  const declare = rules.naming?.declare;
  if (!constant || !keyword || !declare) return undefined;
  return {
    text: `Line ${line} gives ${code(constant.name)} another value, but line ${keyword.line} declares it with ${code(keyword.text)}. A variable that changes needs ${code(declare)}.`,
    lines: linesAmong(keyword.line, line),
    edits: [atAll([keyword], declare, 'change-word', COSTS.crash.word)],
  };
}

/** Where in a schema an edit can be switched on as the program runs, with as little as possible copied. */
import { sum } from '../../../base/sequences.ts';
import { type Edit, type Splice, spliced } from '../../edit.ts';
import type { Parsed } from '../../syntax/parsed.ts';
import { closest, functionAround, type Node, valuesIn } from '../../syntax/tree.ts';
import {
  binderOf,
  hasDeducedResult,
  isConstant,
  isDefinition,
  isMarked,
  layersOf,
  typeNodeOf,
} from './declarations.ts';
import { isTesting } from './grammar.ts';
import { isNumber, typeOf } from './types.ts';

export interface Site {
  /** The two are equal between statements. */
  from: number;
  to: number;
  /** Of an expression: the type that all its forms are cast to. */
  cast?: string;
  /** A copy here can cause an error elsewhere: it may decide a lambda's type, or end a constant's being one. */
  isRisky?: boolean;
}

/** A site, as it is after an edit. */
export interface Copy {
  site: Site;
  text: string;
}

const nameIn = (declarator: Node): Node | undefined =>
  isDefinition(declarator) || declarator.children.length === 0
    ? declarator
    : nameIn(
        declarator.children.find((child) => /Declarator$|Definition$/.test(child.type)) ??
          declarator.children[0],
      );

/** The compiler must know its value: it may be a length, a template's argument or a label. */
function isNeededEarly(name: Node, source: string): boolean {
  const binder = binderOf(name);
  if (binder.type === 'Define' || isMarked(binder, /^constexpr$/)) return true;
  if (!isConstant(name)) return false;
  const uses = `[<,]\\s*${name.text}\\b[^<>;()]*>|\\w[ *]+\\w+\\[[^;=]*\\b${name.text}\\b|(case|const|constexpr)\\b[^;]*[^\\w;]${name.text}\\b(?!\\s*=)`;
  return (
    (isMarked(binder, /^static$/) && binder.parent!.type === 'Members') ||
    (!layersOf(name).includes('Array') && new RegExp(uses).test(source))
  );
}

/** In a declaration, or in what a loop goes through. A branch around the first would end its scope. */
function valueSite(node: Node, edit: Edit, source: string): Site | undefined {
  const { parent, from, to, text } = node;
  const owner = closest(parent, ({ is, type }) => is.statement || is.block || type === 'Define');
  if (!owner?.is.declaration && owner?.type !== 'ForRangeLoop') return undefined;
  if (edit.kind === 'change-table' || node.is.list || text.includes('{')) return undefined;
  const declarator = closest(
    parent,
    (one) => one.parent === owner && one.type.endsWith('Declarator'),
  );
  const name = declarator && nameIn(declarator);
  if (declarator && (!name || !isDefinition(name) || isNeededEarly(name, source))) return undefined;
  const isRisky = name && isConstant(name);
  const isWhole =
    name && parent!.type === 'InitDeclarator' && !/Reference|Array/.test(`${layersOf(name)}`);
  if (isWhole && typeNodeOf(owner)?.text !== 'auto')
    return { from, to, cast: `decltype(${name.text})`, isRisky };

  const isItem = parent!.is.list || parent!.parent === declarator;
  const isPart = parent!.indexing?.index === node || (isItem && parent!.type !== 'ArrayDeclarator');
  // Avoiding a trap often changes a type, which this cast would undo.
  return !edit.trap && (isWhole || (isPart && isNumber(typeOf(node))))
    ? { from, to, cast: `decltype(auto(${text}))`, isRisky }
    : undefined;
}

function siteAt(node: Node, edit: Edit, source: string): Site | undefined {
  const { is, parent, from, to } = node;
  if (is.block) return parent!.type === 'SwitchStatement' ? undefined : { from, to };
  if (is.statement) {
    const isPart = is.declaration || parent!.type === 'ConditionClause';
    return isPart || !functionAround(node) ? undefined : { from, to };
  }
  if (!is.value) return undefined;
  if (parent!.type === 'ForStep') return { from, to, cast: 'void' };
  if (isTesting(parent!) && valuesIn(parent!).at(-1) === node) return { from, to, cast: 'bool' };
  return valueSite(node, edit, source);
}

const isBalanced = (text: string): boolean => text.split('{').length === text.split('}').length;

/** The nodes around a span, innermost first. */
function pathTo(root: Node, from: number, to: number, isStrict = false): Node[] {
  const margin = Number(isStrict);
  const path = [];
  for (let node: Node | undefined = root; node;) {
    path.unshift(node);
    node = node.children.find((child) => child.from + margin <= from && to + margin <= child.to);
  }
  return path;
}

function siteOf({ source, nodes: [root] }: Parsed, edit: Edit, splice: Splice): Site | undefined {
  // A statement is taken out with the white space and the comment around it.
  const touched = source.slice(splice.from, splice.to);
  const from = splice.to - touched.trimStart().length;
  const to = from + touched.replace(/\/\/.*$/, '').trim().length;
  const isInsertion = splice.from === splice.to && isBalanced(splice.text);
  const strict = isInsertion ? pathTo(root, from, to, true) : [];
  const path = strict[0]?.is.block ? strict : pathTo(root, from, to);
  if (path.some((node) => node.is.function && isMarked(node, /^consteval|^constexpr/)))
    return undefined;
  for (const node of path) {
    const site = node === strict[0] && node.is.block ? { from, to } : siteAt(node, edit, source);
    if (!site || (node.is.block && (node.from === from || node.to === to))) continue;
    const fn = functionAround(node);
    const mayReturn =
      node.is.return || (site.from < site.to && node.is.block) || splice.text.includes('return');
    return mayReturn && fn && hasDeducedResult(fn) ? { ...site, isRisky: true } : site;
  }
}

const isBlock = (source: string, { from, to }: Site): boolean => from < to && source[from] === '{';

function copyAt(source: string, site: Site, splices: Splice[]): Copy {
  const inSite = (at: number) => Math.min(Math.max(at, site.from), site.to) - site.from;
  const moved = splices.map(({ from, to, text }) => ({ from: inSite(from), to: inSite(to), text }));
  return { site, text: spliced(source.slice(site.from, site.to), moved) };
}

/** Nothing for an edit that needs a build of its own, as one of a function's head does. */
export function copiesOf(parsed: Parsed, edit: Edit): Copy[] | undefined {
  const { source } = parsed;
  const splices = edit.splices.filter(({ from, to, text }) => from < to || text);
  const sites = splices.map((splice) => siteOf(parsed, edit, splice));
  if (!sites.every((site) => site !== undefined)) return undefined;
  // What is declared in one part may be used in another.
  const declares =
    sites.some((site) => isBlock(source, site)) ||
    splices.some(({ text }) => /^(int|auto) /.test(text));
  if (declares && splices.length > 1) {
    const from = Math.min(...splices.map((splice) => splice.from));
    const to = Math.max(...splices.map((splice) => splice.to));
    const block = pathTo(parsed.nodes[0], from, to, true).find(
      ({ is, parent }) => is.block && parent!.type !== 'SwitchStatement',
    );
    const isRisky = sites.some((site) => site.isRisky);
    return block && [copyAt(source, { from: block.from, to: block.to, isRisky }, splices)];
  }
  const holds = (outer: Site, inner: Site) =>
    inner.from === inner.to && outer.from !== outer.to
      ? outer.from < inner.from && inner.to < outer.to
      : outer.from <= inner.from && inner.to <= outer.to;
  const widest = sites.toSorted((a, b) => b.to - b.from - (a.to - a.from));
  const owners = sites.map((site) => widest.find((outer) => holds(outer, site))!);
  return [...new Set(owners)].map((owner) =>
    copyAt(
      source,
      owner,
      splices.filter((_, at) => owners[at] === owner),
    ),
  );
}

/** In characters. Each copy of a lambda is a new type, for which `sort` or `function` is compiled again. */
const WEIGHTS = { copy: 30, lambda: 2500 };

export const weightOf = (copies: Copy[]): number =>
  sum(
    copies.map(
      ({ text }) =>
        WEIGHTS.copy +
        text.length +
        WEIGHTS.lambda * (text.match(/(?<![\w\])])\[[^[\]]*\]\s*\(/g)?.length ?? 0),
    ),
  );

/**
 * A mutant schema: one source that holds many edits, of which a selector picks one as it runs.
 * Each edit stands as a copy of the smallest statement or block around it, beside the original.
 */
import { SELECTOR } from '../../wasm/job.ts';
import { type Edit, spliced } from '../edit.ts';
import type { Parsed } from './parsed.ts';
import { functionAround, type Node } from './tree.ts';

/** A dialect's part in a schema. */
export interface SchemaSyntax {
  /** A block that runs one of two lists of statements. Each list stands on lines of its own. */
  branch: { open(condition: string): string; otherwise: string; close: string };
  both(a: string, b: string): string;
  /** In a branch, the copy would do just what it does in the site's place. */
  keepsMeaning(copy: Copy, source: string): boolean;
  /** What each character adds to the loading of a program, at most, in gas. */
  loadPrice: number;
  /** An edit whose copy is longer is cheaper to compile by itself. */
  longestCopy: number;
}

/** A statement or block, as it is after one edit. */
export interface Copy {
  edit: Edit;
  site: Node;
  text: string;
}

export interface Schema {
  source: string;
  /** By the selector's value: each edit, and the lines of the schema that hold its copy. */
  held: { edit: Edit; line: number; lastLine: number }[];
}

/** Around a declaration, a branch would end its scope. Around a bare body, it could take an `else` away. */
function holds(node: Node, from: number, to: number): boolean {
  if (node.is.block) return node.from < from && to < node.to;
  return !!node.is.statement && !node.is.declaration && !!node.parent!.is.block;
}

/** The smallest statement or block of a function that has this span inside it. */
function siteOf(root: Node, from: number, to: number): Node | undefined {
  const inner = ({ children }: Node) =>
    children.find((child) => child.from <= from && to <= child.to);
  let site: Node | undefined;
  for (let node = inner(root); node; node = inner(node)) if (holds(node, from, to)) site = node;
  return site && functionAround(site) && site;
}

/** Nothing if the edit cannot be switched on as the program runs, as one of a function's head cannot. */
export function copyOf(
  { source, nodes }: Parsed,
  syntax: SchemaSyntax,
  edit: Edit,
): Copy | undefined {
  const from = Math.min(...edit.splices.map((splice) => splice.from));
  const to = Math.max(...edit.splices.map((splice) => splice.to));
  // A statement is taken out with the white space around it.
  const touched = source.slice(from, to);
  const first = to - touched.trimStart().length;
  const site = siteOf(nodes[0], first, first + touched.trim().length);
  if (!site) return undefined;
  const start = Math.min(from, site.from);
  const splices = edit.splices.map((one) => ({
    ...one,
    from: one.from - start,
    to: one.to - start,
  }));
  const copy = { edit, site, text: spliced(source.slice(start, Math.max(to, site.to)), splices) };
  return copy.text.length <= syntax.longestCopy && syntax.keepsMeaning(copy, source)
    ? copy
    : undefined;
}

export function schemaOf(source: string, { branch, both }: SchemaSyntax, copies: Copy[]): Schema {
  const schema: Schema = { source: '', held: [] };
  // Sites lie apart or one inside another, and the outer comes first.
  const waiting = copies.toSorted((a, b) => a.site.order - b.site.order);
  let line = 1;
  function emit(text: string): void {
    schema.source += text;
    line += text.split('\n').length - 1;
  }

  function emitBranch(condition: string, ifSo: () => void, ifNot: () => void): void {
    emit(branch.open(condition));
    ifSo();
    emit(branch.otherwise);
    ifNot();
    emit(branch.close);
  }

  /** By halves, so that a site in a hot loop makes few tests. */
  function emitChoice(own: Copy[]): void {
    if (own.length > 1) {
      const half = own.length >> 1;
      const condition = `${SELECTOR} < ${schema.held.length + half}`;
      return emitBranch(
        condition,
        () => emitChoice(own.slice(0, half)),
        () => emitChoice(own.slice(half)),
      );
    }
    const first = line;
    emit(own[0].text);
    schema.held.push({ edit: own[0].edit, line: first, lastLine: line });
  }

  function emitSpan(from: number, to: number): void {
    while (waiting.length > 0 && waiting[0].site.from < to) {
      const { site } = waiting[0];
      const own = waiting.splice(0, waiting.findLastIndex((copy) => copy.site === site) + 1);
      const [least, count] = [schema.held.length, own.length];
      emit(source.slice(from, site.from));
      emitBranch(
        both(`${SELECTOR} >= ${least}`, `${SELECTOR} < ${least + count}`),
        () => emitChoice(own),
        () => emitSpan(site.from, site.to),
      );
      from = site.to;
    }
    emit(source.slice(from, to));
  }

  emitSpan(0, source.length);
  return schema;
}

import {
  type AnyNode,
  type ClassBody,
  type Function as FunctionNode,
  parse,
  tokTypes,
} from 'acorn';
import { base } from 'acorn-walk';
import { analyze, type Scope } from 'eslint-scope';
import MagicString from 'magic-string';
import { HOOKS, PRIVATE_FIELDS, type Site } from '../../../wasm/recording.ts';
import { isBodyLabel } from './continues.ts';
import { variablesAt } from './variables.ts';

interface Where {
  scope: Scope;
  within: string;
  /** Whether `this` is worth showing. */
  inMethod: boolean;
  inHandler: boolean;
}

const { frame: FRAME } = HOOKS;
const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const SILENT =
  /^(FunctionDeclaration|ClassDeclaration|EmptyStatement|BlockStatement|TryStatement|WhileStatement|DoWhileStatement)$/;

/**
 * Adds a hook before each statement and each turn of a loop, and at the start and end of each call.
 * It only ever inserts text, within lines, so the program keeps its meaning and its line numbers.
 * A loop's update or destructuring has a step only if it is on `suspectLine`, where an error arose.
 */
export function instrument(code: string, suspectLine = 0): { code: string; sites: Site[] } {
  const arrows: number[] = [];
  const tree = parse(code, {
    ecmaVersion: 2025,
    locations: true,
    ranges: true,
    onToken: ({ type, end }) => void (type === tokTypes.arrow && arrows.push(end)),
  });
  const scopes = analyze(tree as never, { ecmaVersion: 2025 });
  const script = new MagicString(code);
  const sites: Site[] = [];

  // Outer nodes open first and close last, so texts that meet at one position nest properly.
  const open = (position: number, text: string) => script.appendRight(position, text);
  const close = (position: number, text: string) => script.appendLeft(position, text);

  const isSuspect = ({ loc }: AnyNode) =>
    loc!.start.line <= suspectLine && suspectLine <= loc!.end.line;

  /** An expression that counts a step at `node`. Variables are read only if the step is wanted. */
  function hook(node: AnyNode, where: Where, position = node.start): string {
    const { scope, within, inMethod, inHandler } = where;
    const { names, locals } = variablesAt(scope, position);
    if (inMethod) names.push('this');
    const isThrow = node.type === 'ThrowStatement';
    const lines = { line: node.loc!.start.line, lastLine: headOf(node).loc!.end.line };
    const id = sites.push({ ...lines, isThrow, inHandler, within, names, locals }) - 1;
    const readers = names.map((name) => `${JSON.stringify(name)},()=>${name}`).join();
    return `${HOOKS.step}(${id},${FRAME})&&${HOOKS.capture}(${readers})`;
  }

  function visitStatement(node: AnyNode, where: Where): void {
    const isInert = node.type === 'ExpressionStatement' && node.expression.type === 'Literal';
    if (!isInert && !SILENT.test(node.type)) open(node.start, `;${hook(node, where)};`);
    if (node.type === 'ReturnStatement' && !node.argument)
      open(node.start, `${HOOKS.leave}(${FRAME});`);
    visit(node, where, node);
  }

  /** A body that may have no braces gets a pair, with `first` inside them. */
  function visitBody(node: AnyNode, where: Where, first = ''): void {
    open(node.start, `{${first}`);
    if (isBodyLabel(node)) visitBody(node.body, where);
    else visitStatement(node, where);
    close(node.end, '}');
  }

  function wrap(node: AnyNode, where: Where, parent: AnyNode, before: string, after: string): void {
    open(node.start, before);
    visit(node, where, parent);
    close(node.end, after);
  }

  function visitFunction(node: AnyNode & FunctionNode, outer: Where, parent: AnyNode): void {
    const isMethod = parent.type === 'MethodDefinition' || parent.type === 'Property';
    const inMethod = node.type === 'ArrowFunctionExpression' ? outer.inMethod : isMethod;
    const where = { ...outer, within: nameOf(node, parent), inMethod };
    const enter = `;const ${FRAME}=${HOOKS.enter}();`;
    for (const param of node.params) visit(param, where, node);

    const { body } = node;
    if (body.type !== 'BlockStatement') {
      const arrow = arrows.findLast((end) => end <= body.start)!;
      open(arrow, `{${enter}${hook(body, where)};return ${HOOKS.leave}(${FRAME},(`);
      visit(body, where, node);
      close(node.end, '))}');
      return;
    }
    const directive = body.body.findLast((statement) => 'directive' in statement);
    open(directive?.end ?? body.start + 1, enter);
    for (const statement of body.body) visitStatement(statement, where);
    open(body.end - 1, `;${HOOKS.leave}(${FRAME})`);
  }

  function visit(node: AnyNode, outer: Where, parent: AnyNode): void {
    const where = { ...outer, scope: scopes.acquire(node as never, true) ?? outer.scope };
    if ('params' in node) return visitFunction(node, where, parent);

    if (node.type === 'ClassBody') open(node.start + 1, privateFieldReader(node));

    // The walker's table lists each node's children. Some entries hand the node on under a category.
    const walkers = base as Record<string, (...args: unknown[]) => void>;
    const onChild = (child: AnyNode, _state: unknown, category?: string): void => {
      if (child === node) return walkers[category ?? node.type](node, null, onChild);
      visitChild(child, where, node, category === 'Statement');
    };
    walkers[node.type](node, null, onChild);
  }

  function visitChild(child: AnyNode, where: Where, node: AnyNode, isStatement: boolean): void {
    if (node.type === 'TryStatement' && child !== node.block) where = { ...where, inHandler: true };
    if (node.type === 'ForOfStatement' && child === node.right && !node.await) {
      const { left } = node;
      const target = left.type === 'VariableDeclaration' ? left.declarations[0].id : left;
      if (target.type !== 'Identifier' && isSuspect(left))
        return wrap(child, where, node, ` ${HOOKS.each}(()=>{${hook(left, where)}},`, ')');
    }
    if (LOOPS.test(node.type)) {
      const test = 'test' in node && node.test;
      const isUpdate = node.type === 'ForStatement' && child === node.update;
      if (child === test || (isUpdate && isSuspect(child)))
        return wrap(child, where, node, `(${hook(child, where)},`, ')');
      if (isStatement)
        return visitBody(child, where, test ? '' : `${hook(node, where, child.start)};`);
    }
    if (node.type === 'ReturnStatement' || node.type === 'YieldExpression') {
      return wrap(child, where, node, ` ${HOOKS.leave}(${FRAME},(`, '))');
    }
    if (
      !isStatement ||
      node.type === 'LabeledStatement' ||
      node.type === 'TryStatement' ||
      node.type === 'CatchClause'
    ) {
      return visit(child, where, node);
    }
    if (node.type === 'IfStatement' || node.type === 'WithStatement')
      return visitBody(child, where);
    visitStatement(child, where);
  }

  visit(
    tree,
    { scope: scopes.globalScope!, within: 'top level', inMethod: false, inHandler: false },
    tree,
  );
  return { code: script.toString(), sites };
}

/** The last part of a statement that runs under its own step, and not under those of its body. */
function headOf(node: AnyNode): AnyNode {
  if (node.type === 'IfStatement') return node.test;
  if (node.type === 'SwitchStatement') return node.discriminant;
  if (node.type === 'LabeledStatement') return node.label;
  if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') return node.right;
  if (node.type === 'ForStatement') return node.init ?? node.test ?? node.update ?? node;
  return node;
}

/** Nothing outside a class can read its private fields, so it gets a method that does. */
function privateFieldReader({ body }: ClassBody): string {
  const fields = body.flatMap((member) =>
    member.type === 'PropertyDefinition' &&
    !member.static &&
    member.key.type === 'PrivateIdentifier'
      ? `"#${member.key.name}":this.#${member.key.name}`
      : [],
  );
  return fields.length > 0
    ? `[globalThis.Symbol.for("${PRIVATE_FIELDS}")](){return{${fields}}}`
    : '';
}

function nameOf(node: FunctionNode, parent: AnyNode): string {
  const { key, id, left } = parent as Partial<Record<'key' | 'id' | 'left', AnyNode>>;
  const holder = node.id ?? key ?? id ?? left;
  return holder?.type === 'Identifier' ? holder.name : '(anonymous)';
}

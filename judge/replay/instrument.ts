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
import { HOOKS, PRIVATE_FIELDS, type Site } from './recording.ts';
import { variablesAt } from './variables.ts';

interface Where {
  scope: Scope;
  within: string;
  /** Whether `this` is worth showing. */
  inMethod: boolean;
}

const { frame: FRAME } = HOOKS;
const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const SILENT =
  /^(FunctionDeclaration|ClassDeclaration|EmptyStatement|BlockStatement|TryStatement|WhileStatement|DoWhileStatement)$/;

/**
 * Adds a hook before each statement and each turn of a loop, and at the start and end of each call.
 * It only ever inserts text, within lines, so the program keeps its meaning and its line numbers.
 */
export function instrument(code: string): { code: string; sites: Site[] } {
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

  /** An expression that counts a step at `node`. Variables are read only if the step is wanted. */
  function hook(node: AnyNode, { scope, within, inMethod }: Where, position = node.start): string {
    const { names, locals } = variablesAt(scope, position);
    if (inMethod) names.push('this');
    const id = sites.push({ line: node.loc!.start.line, within, names, locals }) - 1;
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
    visitStatement(node, where);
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
    const where = { scope: outer.scope, within: nameOf(node, parent), inMethod };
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
    if (LOOPS.test(node.type)) {
      const test = 'test' in node && node.test;
      if (child === test) return wrap(child, where, node, `(${hook(child, where)},`, ')');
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

  visit(tree, { scope: scopes.globalScope!, within: 'top level', inMethod: false }, tree);
  return { code: script.toString(), sites };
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

import {
  type AnyNode,
  type AwaitExpression,
  type ClassBody,
  type Function as FunctionNode,
  parse,
  tokTypes,
  type YieldExpression,
} from 'acorn';
import { base } from 'acorn-walk';
import { analyze, type Scope } from 'eslint-scope';
import MagicString from 'magic-string';
import { type Exit, HOOKS, PRIVATE_FIELDS, type Site, TOP_LEVEL } from '../../../wasm/recording.ts';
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
/** Around a function's body, so that every way out of it is seen, after its own `finally` blocks. */
const ENTER = `;const ${FRAME}=${HOOKS.enter}();try{`;
const LEAVE = `}catch(error){throw ${HOOKS.throws}(${FRAME},error)}finally{${HOOKS.leave}(${FRAME})}`;
const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const SILENT =
  /^(FunctionDeclaration|ClassDeclaration|EmptyStatement|BlockStatement|TryStatement|WhileStatement|DoWhileStatement)$/;

/**
 * Adds a hook before each statement and each turn of a loop, and wherever a call starts or exits.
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

  /** Gives the new site's number, and code that reads the variables in scope at `position`. */
  function addSite(
    place: Pick<Site, 'line' | 'lastLine' | 'isThrow' | 'isEnd'>,
    { scope, within, inMethod, inHandler }: Where,
    position: number,
  ) {
    const variables = variablesAt(scope, position);
    if (inMethod) variables.names.push('this');
    const id = sites.push({ ...place, inHandler, within, ...variables }) - 1;
    const readers = variables.names.map((name) => `[${JSON.stringify(name)},()=>${name}]`);
    return { id, read: `()=>[${readers}]` };
  }

  /** An expression that counts a step at `node`. Variables are read only if the step is wanted. */
  function hook(node: AnyNode, where: Where, position = node.start): string {
    const isThrow = node.type === 'ThrowStatement';
    const lines = { line: node.loc!.start.line, lastLine: headOf(node).loc!.end.line };
    const { id, read } = addSite({ ...lines, isThrow }, where, position);
    return `${HOOKS.step}(${id},${FRAME})&&${HOOKS.capture}(${FRAME},${read})`;
  }

  /** An expression that moves the frame to the end of `node`, for the exit that follows. */
  function endHook({ loc, end }: AnyNode, where: Where): string {
    const { line } = loc!.end;
    const { id, read } = addSite({ line, lastLine: line, isThrow: false, isEnd: true }, where, end);
    return `${HOOKS.end}(${id},${FRAME})&&(${FRAME}.read=${read})`;
  }

  function visitStatement(node: AnyNode, where: Where): void {
    const isInert = node.type === 'ExpressionStatement' && node.expression.type === 'Literal';
    if (!isInert && !SILENT.test(node.type)) open(node.start, `;${hook(node, where)};`);
    if (node.type === 'ReturnStatement' && !node.argument)
      open(node.start, `${HOOKS.returns}(${FRAME});`);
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
    const isMethod =
      parent.type === 'MethodDefinition' ||
      parent.type === 'Property' ||
      (outer.scope as Scope & { thisFound: boolean }).thisFound;
    const inMethod = node.type === 'ArrowFunctionExpression' ? outer.inMethod : isMethod;
    const where = { ...outer, within: nameOf(node, parent), inMethod };
    for (const param of node.params) visit(param, where, node);

    const { body } = node;
    if (body.type !== 'BlockStatement') {
      const arrow = arrows.findLast((end) => end <= body.start)!;
      open(arrow, `{${ENTER}${hook(body, where)};return ${HOOKS.returns}(${FRAME},(`);
      visit(body, where, node);
      close(node.end, `))${LEAVE}}`);
      return;
    }
    const directive = body.body.findLast((statement) => 'directive' in statement);
    open(directive?.end ?? body.start + 1, ENTER + hoistRedeclared(where.scope));
    for (const statement of body.body) visitStatement(statement, where);
    const fallsOff = !/^(Return|Throw)Statement$/.test(body.body.at(-1)?.type ?? '');
    open(body.end - 1, `;${fallsOff ? endHook(body, where) : ''}${LEAVE}`);
  }

  /** In the `try` block, a function may not share its name. It gets another, and is assigned first. */
  function hoistRedeclared({ variables }: Scope): string {
    return variables
      .flatMap(({ defs }) => (defs.length > 1 ? defs : []))
      .filter(({ type }) => type === 'FunctionName')
      .map(({ name: { name, range } }) => {
        close(range![1], `$${range![1]}`);
        return `var ${name}=${name}$${range![1]};`;
      })
      .join('');
  }

  /** The call exits at a `yield` or an `await`, and is entered again after it. */
  function visitPause(node: YieldExpression | AwaitExpression, where: Where): void {
    const exit: Exit = node.type === 'YieldExpression' ? 'yield' : 'await';
    const pause =
      'delegate' in node && node.delegate
        ? ` ${HOOKS.delegate}(${FRAME}`
        : ` ${HOOKS.suspend}(${FRAME},"${exit}"`;
    open(node.start, ` ${HOOKS.resume}(${FRAME},`);
    if (node.argument) wrap(node.argument, where, node, `${pause},(`, '))');
    close(node.end, node.argument ? ')' : `${pause}))`);
  }

  function visit(node: AnyNode, outer: Where, parent: AnyNode): void {
    const where = { ...outer, scope: scopes.acquire(node as never, true) ?? outer.scope };
    if ('params' in node) return visitFunction(node, where, parent);
    if (node.type === 'YieldExpression' || node.type === 'AwaitExpression')
      return visitPause(node, where);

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
    if (node.type === 'ReturnStatement')
      return wrap(child, where, node, ` ${HOOKS.returns}(${FRAME},(`, '))');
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

  const top = {
    scope: scopes.globalScope!,
    within: TOP_LEVEL,
    inMethod: false,
    inHandler: false,
  };
  visit(tree, top, tree);
  const last = tree.body.at(-1);
  // A declaration leaves the script's value as it is, which may be the promise of a `main()`.
  if (last)
    close(last.end, `;{let ${HOOKS.end}_=(${endHook(last, top)},${HOOKS.leave}(${FRAME}))}`);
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
  const name = holder?.type === 'MemberExpression' && !holder.computed ? holder.property : holder;
  if (name?.type === 'PrivateIdentifier') return `#${name.name}`;
  return name?.type === 'Identifier' ? name.name : '(anonymous)';
}

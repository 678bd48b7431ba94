/**
 * The tree of a C++ source: that of @lezer/cpp, put right. Where the grammars of the other languages
 * have a node too, it takes their name for it.
 */
import { parser } from '@lezer/cpp';
import type { Walk } from '../../walk.ts';
import { masked } from './masks.ts';
import { type Branch, regrouped } from './operators.ts';

/** The passes recurse. */
const MOST_DEPTH = 300;

const NAMES: Record<string, string> = {
  Identifier: 'VariableName',
  FieldIdentifier: 'PropertyName',
  FieldExpression: 'MemberExpression',
  ArgumentList: 'ArgList',
  OptionalParameterDeclaration: 'ParameterDeclaration',
};

const TYPE =
  /^(\w+Type|\w*TypeIdentifier|TypeDescriptor|(SizedType|Struct|Class|Enum)Specifier|TemplateFunction|Decltype|auto)$/;

function branchesOf(text: string): Branch {
  const open: Branch[] = [{ name: '', from: 0, to: 0, children: [] }];
  parser.parse(text).iterate({
    enter({ name, from, to }) {
      const branch = { name: NAMES[name] ?? name, from, to, children: [] };
      open.at(-1)!.children.push(branch);
      if (open.length > MOST_DEPTH) return false;
      open.push(branch);
    },
    leave: () => void open.pop(),
  });
  return open[0].children[0];
}

const around = (name: string, child: Branch): Branch => ({ ...child, name, children: [child] });

/** Such as the 26 of `array<int, 26>`. */
const valuesInType = ({ name, children }: Branch): Branch[] =>
  children.flatMap((child) =>
    name === 'TemplateArgumentList' && /^Number$|Expression$/.test(child.name)
      ? child
      : valuesInType(child),
  );

/** Marks the names that a declarator introduces. */
function define(declarator: Branch | undefined): void {
  if (declarator?.name === 'VariableName') declarator.name = 'VariableDefinition';
  else if (/^(Array|Function|Init)Declarator$/.test(declarator?.name ?? ''))
    define(declarator!.children[0]);
  else if (declarator?.name.endsWith('Declarator')) declarator.children.forEach(define);
}

/** `vector<int> row(n);` was taken for a function that is declared. */
function asConstructed(declarator: Branch, text: string): Branch {
  const [name, list] = declarator.children;
  const params = list?.children.filter((one) => one.name === 'ParameterDeclaration');
  if (declarator.name !== 'FunctionDeclarator' || !params?.length) return declarator;
  const texts = params.map(({ from, to }) => text.slice(from, to));
  if (
    texts.some((one) =>
      /[\w>*&]\s+\w+$|^(int|long|char|bool|double|void)\b/.test(one.replace(/ \* /g, '*')),
    )
  )
    return declarator;
  const children = params.map((param, at) => ({
    ...param,
    name: /^\w+$/.test(texts[at]) ? 'VariableName' : 'UnreadExpression',
    children: [],
  }));
  return {
    ...declarator,
    name: 'InitDeclarator',
    children: [name, { ...list, name: 'ArgList', children }],
  };
}

/** Empty braces were masked as `=0`. */
function withBraces(value: Branch, source: string): Branch {
  if (value.name !== 'Number' || source[value.from] !== '}') return value;
  const from = source.lastIndexOf('{', value.from);
  const children = [from, value.from].map((at) => ({
    name: source[at],
    from: at,
    to: at + 1,
    children: [],
  }));
  return { name: 'InitializerList', from, to: value.to, children };
}

/** The semicolons that tell the three parts of a loop's head apart are no nodes. */
function withLoopParts(children: Branch[], text: string): Branch[] {
  let passed = 0;
  return children.map((child, at) => {
    if (at < 2 || at >= children.length - 2) return child;
    passed += text.slice(children[at - 1].to, child.from).split(';').length - 1;
    if (child.name !== 'Declaration') return around(passed === 1 ? 'ForTest' : 'ForStep', child);
    passed++;
    return child;
  });
}

const itemsOf = (node: Branch): Branch[] =>
  node.name === 'CommaExpression' ? node.children.flatMap(itemsOf) : [node];

/** The first argument of a macro that makes a loop is its variable. */
function asMacroLoop(loop: Branch): Branch {
  const [, head, ...body] = loop.children;
  if (!head) return loop;
  const children = head.children.flatMap(itemsOf);
  define(children[1]);
  return {
    ...loop,
    name: 'MacroLoop',
    children: [{ ...head, name: 'MacroHead', children }, ...body],
  };
}

function treeFrom(source: string): Branch {
  const { text, classes } = masked(source);

  /** A class reaches from its head to its semicolon. */
  const withClasses = (children: Branch[]): Branch[] =>
    children.flatMap((child, at) => {
      const ends = (one?: Branch) => one?.name === 'ExpressionStatement';
      if (ends(child) && classes.has(children[at - 1]?.from)) return [];
      if (child.name !== 'CompoundStatement' || !classes.has(child.from)) return child;
      const { to } = ends(children[at + 1]) ? children[at + 1] : child;
      return { ...child, name: 'Members', from: classes.get(child.from)!, to };
    });

  function mend(node: Branch): Branch {
    const { name, from } = node;
    if (TYPE.test(name)) {
      const children = valuesInType(node).map((value) => around('TypeArgument', mend(value)));
      return { ...node, name: 'Type', children };
    }
    if (/^(Logic|Bit)Op$/.test(name) && /[anx]/.test(source[from]))
      return { ...node, to: from + 3 };
    const grouped = regrouped(node, text, mend);
    if (grouped) return grouped;

    let { children } = node;
    if (name === 'Declaration') children = children.map((child) => asConstructed(child, text));
    children = withClasses(children).map(mend);
    if (/^((Parameter)?Declaration|ForRangeLoop|FunctionDefinition)$/.test(name))
      for (const [at, child] of children.entries())
        if (/^(Type|,|const)$/.test(children[at - 1]?.name)) define(child);

    if (name === 'ForStatement') children = withLoopParts(children, text);
    if (name === 'DoStatement' && children[3]) children[3].name = 'ConditionClause';
    if (name === 'NamespaceDefinition' && children.at(-1)?.name === 'CompoundStatement')
      children.at(-1)!.name = 'Members';
    if (name === 'InitDeclarator' && children.length === 2) {
      children[1] = withBraces(children[1], source);
      const at = children[0].to + text.slice(children[0].to, children[1].from).indexOf('=');
      if (at >= children[0].to)
        children.splice(1, 0, { name: 'Equals', from: at, to: at + 1, children: [] });
    }
    const mended = { ...node, children };
    if (name === 'IfStatement' && !/^if\b/.test(source.slice(from, from + 3)))
      return asMacroLoop(mended);
    const isDefine = name === 'Declaration' && /[#\s]/.test(source[from]);
    return isDefine ? { ...mended, name: 'Define' } : mended;
  }
  return mend(branchesOf(text));
}

export function treeOf(source: string): Walk {
  const root = treeFrom(source);
  return {
    iterate({ enter, leave }) {
      (function visit(node: Branch): void {
        if (enter(node) === false) return;
        node.children.forEach(visit);
        leave();
      })(root);
    },
  };
}

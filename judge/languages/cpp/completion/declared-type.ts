/** What a source says of a variable's type. The source is being typed, so it need not compile. */
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';

export interface Type {
  name: string;
  /** Of a template. A C array is an `array` of its items. */
  args: Type[];
}

const TYPE = /^(TemplateType|(Scoped)?TypeIdentifier|PrimitiveType|TypeSize|TypeDescriptor|auto)$/;
const DECLARING =
  /^((Parameter|OptionalParameter|Field|Alias)?Declaration|TypeDefinition|ForRangeLoop)$/;

function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

const typesIn = (node: SyntaxNode | null) => childrenOf(node).filter(({ name }) => TYPE.test(name));

function read(node: SyntaxNode, source: string): Type {
  const inner = typesIn(node).at(-1);
  if (!inner) return { name: source.slice(node.from, node.to), args: [] };
  const args = typesIn(node.getChild('TemplateArgumentList')).map((arg) => read(arg, source));
  return node.name === 'TemplateType' ? { ...read(inner, source), args } : read(inner, source);
}

/** The type that this name is being given, if it stands in a declaration. */
function typeAt(name: SyntaxNode, source: string): Type | undefined {
  let [node, dimensions] = [name, 0];
  for (; node.parent?.name.endsWith('Declarator'); node = node.parent) {
    // A name further on is a length or an initial value.
    if (/\w/.test(source.slice(node.parent.from, node.from))) return undefined;
    if (node.parent.name === 'ArrayDeclarator') dimensions++;
  }
  const { parent } = node;
  if (!parent || !DECLARING.test(parent.name)) return undefined;
  // So is what follows the colon of a loop, or a parameter's `=`.
  if (/[:=]/.test(source.slice(node.prevSibling?.to ?? node.from, node.from))) return undefined;
  if (node.prevSibling?.name === '=') return undefined;
  const [first, second] = typesIn(parent);
  if (parent.name === 'AliasDeclaration') return second && read(second, source);
  if (!first || first.from >= node.from) return undefined;
  let type = read(first, source);
  while (dimensions-- > 0) type = { name: 'array', args: [type] };
  return type;
}

/** A name that is declared with several types has none here, since scopes are not followed. */
function typesOf(source: string): Map<string, Type | undefined> {
  const types = new Map<string, Type | undefined>();
  parser.parse(source).iterate({
    enter({ name, node, from, to }) {
      const type = /^(Field|Type)?Identifier$/.test(name) && typeAt(node, source);
      if (!type) return;
      const own = source.slice(from, to);
      const agrees = !types.has(own) || JSON.stringify(types.get(own)) === JSON.stringify(type);
      types.set(own, agrees ? type : undefined);
    },
  });
  return types;
}

/** `#define vi vector<int>` names a type as a `typedef` does. */
const withTypedefs = (source: string): string =>
  source.replace(/^[ \t]*#define +(\w+) +([\w:]+ *<.*>|string)[ \t\r]*$/gm, 'typedef $2 $1;');

/** The name of a variable's type, after it has been indexed so many times. */
export function declaredType(source: string, variable: string, indices: number) {
  const types = typesOf(withTypedefs(source));
  const unaliased = (type?: Type) => type && (types.get(type.name) ?? type);
  let type = unaliased(types.get(variable));
  for (let at = 0; at < indices; at++)
    type = unaliased(type?.args[type.name.endsWith('map') ? 1 : 0]);
  return type?.name;
}

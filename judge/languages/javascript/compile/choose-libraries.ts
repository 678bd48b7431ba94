import type { Program } from 'acorn';
import { full } from 'acorn-walk';
import { analyze } from 'eslint-scope';
import { LIBRARIES, type LibraryName } from '../sandbox/libraries.ts';

/** The libraries that the code imports, or whose globals it uses without declaring them. */
export function chooseLibraries(tree: Program, needed: string[]): LibraryName[] {
  const scopes = analyze(tree as never, { ecmaVersion: 2025, sourceType: 'module' });
  const undeclared = new Set(scopes.globalScope!.through.map(({ identifier }) => identifier.name));
  for (const name of needed) undeclared.add(name);
  const packages: string[] = [];

  full(tree, (node) => {
    if (node.type === 'ImportDeclaration') packages.push(String(node.source.value));
    if (node.type === 'CallExpression' && isNamed(node.callee, 'require')) {
      const [name] = node.arguments;
      if (name?.type === 'Literal') packages.push(String(name.value));
    }
    if (node.type === 'MemberExpression' && !node.computed) {
      const onGlobal = isNamed(node.object, 'globalThis') || isNamed(node.object, 'global');
      if (onGlobal && node.property.type === 'Identifier') undeclared.add(node.property.name);
    }
  });

  return (Object.keys(LIBRARIES) as LibraryName[]).filter((name) => {
    const library = LIBRARIES[name];
    return (
      library.globals.some((global: string) => undeclared.has(global)) ||
      packages.some((imported) => library.packages.test(imported))
    );
  });
}

const isNamed = (node: { type: string; name?: string }, name: string): boolean =>
  node.type === 'Identifier' && node.name === name;

import type { Identifier, ImportDeclaration, Literal, Program } from 'acorn';
import { simple } from 'acorn-walk';
import type MagicString from 'magic-string';
import type { Calling } from '../../../problem/calling.ts';
import { CompileError } from '../../compile-error.ts';
import { LIBRARIES } from '../sandbox/libraries.ts';
import { unknownPackageMessage } from '../sandbox/unknown-package.ts';

const quotedName = (name: Identifier | Literal): string =>
  JSON.stringify(name.type === 'Identifier' ? name.name : name.value);

/** Rewrites `import` and `export` as `require` and `module.exports`. No line moves. */
export function rewriteModuleSyntax(tree: Program, code: MagicString, calling: Calling): void {
  function replace(start: number, end: number, text: string): void {
    code.update(start, end, text + code.original.slice(start, end).replace(/[^\n]/g, ''));
  }
  const exportAs = (name: string, local: string) =>
    code.append(`\n;module.exports[${name}] = ${local};`);

  // Self-tests hide behind `import.meta.main`, which a script cannot even mention.
  simple(tree, {
    MetaProperty: ({ meta, start, end }) =>
      void (
        meta.name === 'import' &&
        replace(start, end, calling.kind === 'stdio' ? 'Object({ main: true })' : 'Object()')
      ),
  });

  for (const node of tree.body) {
    if ('source' in node && node.source) {
      requireKnownPackage(node.source);
      replace(node.start, node.end, node.type === 'ImportDeclaration' ? asRequire(node) : ';');
    } else if (node.type === 'ExportNamedDeclaration') {
      replace(node.start, node.declaration?.start ?? node.end, ';');
      for (const { exported, local } of node.specifiers) {
        exportAs(quotedName(exported), (local as Identifier).name);
      }
    } else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node;
      const name =
        declaration.type.endsWith('Declaration') && 'id' in declaration && declaration.id;
      // An expression may start with a bracket that the tree leaves out, so find the keyword's end.
      const keywordEnd = code.original.indexOf('default', node.start) + 'default'.length;
      replace(node.start, keywordEnd, name ? ';' : ';module.exports.default =');
      if (name) exportAs('"default"', name.name);
      else code.appendLeft(node.end, ';');
    }
  }
}

function requireKnownPackage(source: Literal): void {
  const name = String(source.value);
  if (!Object.values(LIBRARIES).some(({ packages }) => packages.test(name))) {
    throw new CompileError(unknownPackageMessage(name), source.loc?.start.line);
  }
}

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const bindings = specifiers.map((specifier) => {
    const name = specifier.type === 'ImportSpecifier' && quotedName(specifier.imported);
    const member = name && name !== '"default"' ? `[${name}]` : '';
    return `const ${specifier.local.name} = require(${quotedName(source)})${member};`;
  });
  return `;${bindings.join(' ')}`;
}

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { parseSync, type Plugin } from 'vite';

interface Source {
  digest: string;
  /** Paths of files. A package stands for itself by its `package.json`, which has its version. */
  imports: string[];
}

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** What a module imports at run time. */
function specifiersIn(path: string, code: string): string[] {
  return parseSync(path, code).program.body.flatMap((node) => {
    if (node.type === 'ImportDeclaration')
      return node.importKind === 'type' ? [] : node.source.value;
    if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportAllDeclaration')
      return node.exportKind === 'type' ? [] : (node.source?.value ?? []);
    return [];
  });
}

function readSource(root: string, path: string): Source {
  // Git may check a file out with either line ending.
  const code = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  const imports = (/\.[jt]s$/.test(path) ? specifiersIn(path, code) : []).map((specifier) => {
    if (specifier.startsWith('.')) return join(dirname(path), specifier.split('?')[0]);
    const name = specifier.split('/').slice(0, specifier.startsWith('@') ? 2 : 1);
    return join(root, 'node_modules', ...name, 'package.json');
  });
  return { digest: digestOf(code), imports };
}

/** Gives a function for the digest of some files and all that they import. It reads each file once. */
export function sourceDigests(root: string): (entries: string[]) => string {
  const sources = new Map<string, Source>();
  return (entries) => {
    const paths = new Set(entries);
    for (const path of paths) {
      if (!sources.has(path)) sources.set(path, readSource(root, path));
      for (const imported of sources.get(path)!.imports) paths.add(imported);
    }
    const lines = [...paths].map(
      (path) => `${relative(root, path).replaceAll(sep, '/')} ${sources.get(path)!.digest}`,
    );
    return digestOf(lines.sort().join('\n'));
  };
}

/** `definition.ts?digest` is the digest of a folder's definition and cases, and of what makes an oracle of them. */
export function digestPlugin(): Plugin {
  const root = process.cwd();
  const digestOfFiles = sourceDigests(root);
  return {
    name: 'frontier:digest',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith('?digest')) return;
      const own = ['definition.ts', 'cases.ts'].map((file) => join(dirname(id), file));
      return `export default '${digestOfFiles([...own, join(root, 'judge/problem/native.ts')])}';`;
    },
  };
}

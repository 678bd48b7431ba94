/** CommonJS over the files that lie beside a program. */

const ENDINGS = ['', '.js', '.json', '/index.js'];

function pathFrom(folder: string[], name: string): string {
  const parts = [...folder];
  for (const part of name.split('/')) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** A `require` that leaves whatever is not among `files` to `requirePackage`. */
export function requireAmong(
  files: Record<string, string>,
  user: typeof globalThis,
  requirePackage: (name: string) => unknown,
): (name: string) => unknown {
  const modules = new Map<string, { exports: unknown }>();
  const requireIn = (folder: string[]) => (name: string) => {
    const paths = name.startsWith('.') ? ENDINGS.map((end) => pathFrom(folder, name + end)) : [];
    const path = paths.find((one) => Object.hasOwn(files, one));
    if (path === undefined) return requirePackage(name);
    if (!modules.has(path)) {
      const module = Object.assign(new user.Object(), { exports: new user.Object() as unknown });
      modules.set(path, module);
      if (path.endsWith('.json')) module.exports = user.JSON.parse(files[path]);
      else {
        const body = new user.Function('exports', 'require', 'module', files[path]);
        body.call(module.exports, module.exports, requireIn(path.split('/').slice(0, -1)), module);
      }
    }
    return modules.get(path)!.exports;
  };
  return requireIn([]);
}

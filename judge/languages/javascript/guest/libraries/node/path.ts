/** Node's `path`, as on Linux. The working folder is the root. */

function normalize(path: string): string {
  const isAbsolute = path.startsWith('/');
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..' && (names.at(-1) ?? '..') !== '..') names.pop();
    else if (name && name !== '.' && !(name === '..' && isAbsolute)) names.push(name);
  }
  const end = path.endsWith('/') && (names.length > 0 || !isAbsolute) ? '/' : '';
  return (isAbsolute ? `/${names.join('/')}` : names.join('/') || '.') + end;
}

const withoutEndSlash = (path: string): string => path.replace(/(?<=.)\/+$/, '');

const join = (...parts: string[]): string => normalize(parts.filter(Boolean).join('/'));

function resolve(...parts: string[]): string {
  const from = parts.findLastIndex((part) => part.startsWith('/'));
  return withoutEndSlash(join('/', ...parts.slice(Math.max(0, from))));
}

function basename(path: string, suffix = ''): string {
  const name = withoutEndSlash(path).split('/').at(-1)!;
  return suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name;
}

function dirname(path: string): string {
  const slash = withoutEndSlash(path).lastIndexOf('/');
  return slash < 0 ? '.' : path.slice(0, slash || 1);
}

export const path = {
  sep: '/',
  delimiter: ':',
  normalize,
  join,
  resolve,
  basename,
  dirname,
  extname: (path: string): string =>
    /(?<=.)(?<!^\.(?=\.$))\.[^.]*$/.exec(basename(path))?.[0] ?? '',
  isAbsolute: (path: string): boolean => path.startsWith('/'),
};

export function unknownPackageMessage(name: string): string {
  return /^[./]/.test(name)
    ? `Cannot import "${name}": a solution is one file. Paste that file's code into this one.`
    : `Cannot import "${name}". The packages here are lodash, those of datastructures-js, ` +
        'and the small modules of Node. Remove the import and the code that uses it.';
}

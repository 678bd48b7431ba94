export function unknownPackageMessage(name: string): string {
  return /^[./]/.test(name)
    ? `Cannot import "${name}": a solution is one file. Paste that file's code into this one.`
    : `Cannot import "${name}". The packages here are assert, lodash and @datastructures-js/queue, ` +
        'deque and priority-queue. Remove the import and the code that uses it.';
}

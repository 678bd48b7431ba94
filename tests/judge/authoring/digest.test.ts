import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { sourceDigests } from '../../../build/digest-plugin.ts';

const FILES = {
  'definition.ts': `import type { T } from './types.ts';\nimport { check } from './kit.ts';\nthrow check as T;\n`,
  'kit.ts': `export { check } from './deep/check.ts';\nimport '@some/random/sub';\n`,
  'deep/check.ts': `import '../kit.ts';\nexport const check = 1;\n`,
  'types.ts': 'export type T = number;\n',
  'node_modules/@some/random/package.json': '{ "version": "1.0.0" }',
};

function digestWith(changes) {
  const root = mkdtempSync(join(tmpdir(), 'frontier-'));
  for (const [name, text] of Object.entries({ ...FILES, ...changes })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const digest = sourceDigests(root)([join(root, 'definition.ts')]);
  rmSync(root, { recursive: true });
  return digest;
}

test.each(['definition.ts', 'kit.ts', 'deep/check.ts', 'node_modules/@some/random/package.json'])(
  'an edit of %s moves the digest',
  (name) => expect(digestWith({ [name]: `${FILES[name]};` })).not.toBe(digestWith({})),
);

test('types, other files, line endings and the place of the checkout do not', () => {
  const changes = {
    'types.ts': '',
    'other.ts': '',
    'kit.ts': FILES['kit.ts'].replaceAll('\n', '\r\n'),
  };
  expect(digestWith(changes)).toBe(digestWith({}));
});

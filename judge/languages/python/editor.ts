/** Monaco only colours Python. This says how it indents, and completes the supplied names. */
import 'monaco-editor/languages/definitions/python/register';
import type { EditorSupport, Offer } from '../editor.ts';
import { SUPPLIED_MODULES } from './library.ts';

const KEYWORDS =
  'False None True assert break class continue def elif else except finally for from global import lambda match nonlocal pass raise return while with yield';

async function complete(before: string, used: (pattern: RegExp) => string[]): Promise<Offer[]> {
  const { default: vocabulary } = await import('virtual:python-names');
  const [, owner] = /(\w*)\.$/.exec(before) ?? [];
  if (owner === undefined) {
    return [
      { labels: KEYWORDS.split(' '), kind: 'Keyword' },
      { labels: vocabulary.builtins, kind: 'Function' },
      { labels: SUPPLIED_MODULES, kind: 'Module', detail: 'supplied' },
      ...Object.entries(vocabulary.names).map(([name, detail]): Offer => ({
        labels: [name],
        kind: 'Function',
        detail,
      })),
      { labels: used(/\b[a-z_]\w*/gi), kind: 'Variable' },
    ];
  }
  if (Object.hasOwn(vocabulary.members, owner))
    return [{ labels: vocabulary.members[owner], kind: 'Function', detail: owner }];
  if (/^\d/.test(owner)) return [];
  return [
    { labels: used(/(?<=\.)[a-z_]\w*/gi), kind: 'Field' },
    { labels: owner === 'self' ? [] : vocabulary.methods, kind: 'Method' },
  ];
}

export default {
  blocks: {
    indent: 4,
    opening: /^[^#]*:\s*(#.*)?$/,
    closing: /^\s*(return\b[^([{]*|return\b.*[)\]}]|raise\b.*\)|break|continue|pass)\s*$/,
  },
  completion: { triggers: ['.'], complete },
} satisfies EditorSupport;

import type { Complete, Offer } from '../../editor.ts';
import { declaredType } from './declared-type.ts';
import { CONSTANTS, FUNCTIONS, KEYWORDS, MEMBERS, OBJECTS, SCOPES, TYPES } from './vocabulary.ts';

const LIBRARY: Offer[] = [
  { labels: TYPES, kind: 'Class' },
  ...Object.entries(FUNCTIONS).map(([detail, labels]): Offer => ({
    labels,
    kind: 'Function',
    detail,
  })),
  { labels: CONSTANTS, kind: 'Constant' },
];

const INDEX = /\[(?:[^[\]]|\[[^[\]]*\])*\]/g;
const OWNER = new RegExp(`(\\w*)((?:${INDEX.source})*)(?:\\.|->)$`);

/** The end of a line is enough, and keeps the patterns quick. */
const LOOK_BACK = 200;

export const complete: Complete = async (line, used, source) => {
  const before = line.slice(-LOOK_BACK);
  const [, scope] = /(\w*)(?:<[^<>]*>)?::$/.exec(before) ?? [];
  if (scope === 'std') return LIBRARY;
  if (scope !== undefined) return [{ labels: SCOPES.get(scope) ?? [], kind: 'Function' }];

  const [, owner, indices] = OWNER.exec(before) ?? [];
  if (owner === undefined) {
    // These start a completion only as the end of `->` or `::`.
    if (/[>:]$/.test(before)) return [];
    const own: Offer = { labels: used(/\b[a-z_]\w*/gi), kind: 'Variable' };
    return [{ labels: KEYWORDS, kind: 'Keyword' }, ...LIBRARY, own];
  }
  if (/^\d/.test(owner)) return [];
  const type = OBJECTS.get(owner) ?? declaredType(source, owner, indices.match(INDEX)?.length ?? 0);
  const fields: Offer = { labels: used(/(?<=\.|->)[a-z_]\w*/gi), kind: 'Field' };
  const isPointer = before.endsWith('>');
  // A class of nodes may be the user's own, with other fields.
  if (type && Object.hasOwn(MEMBERS, type))
    return [
      { labels: MEMBERS[type], kind: 'Method', detail: type },
      ...(isPointer ? [fields] : []),
    ];
  const likely = isPointer ? ['pair', 'ListNode', 'TreeNode'] : Object.keys(MEMBERS);
  return [fields, { labels: likely.flatMap((name) => MEMBERS[name]), kind: 'Method' }];
};

/** The limits of a pasted function: its list of constraints, and what only its prose promises. */
import { clip } from '../../../base/text.ts';
import { unboundedIn } from '../../limits/unbounded.ts';
import { readCalling } from '../../signature.ts';

/** Said outright, of whatever follows. */
const GUARANTEE =
  /\b(?:guarantee[ds]?|assum(?:e|ed|ing)|generated (?:such|so|in a way)|(?:will|there is|there are) always|always (?:exists?|be|has|have|possible|valid)|exactly one (?:solution|answer|valid))\b/i;

/** Said of an input, these promise more than a range does. */
const PROPERTY =
  /\b(?:sorted|ascending|descending|non-(?:de|in)creasing|(?:in|de)creasing order|strictly (?:in|de)creasing|distinct|unique|permutation|valid|well-formed|balanced|rotated|BSTs?|binary search trees?|(?:same|equal) (?:length|size)|(?:complete|perfect|full|special) binary tree|(?<!binary )trees?|connected|acyclic|DAG|graph|non-?overlapping|disjoint|mountain|palindromic string|even length|odd length|traversal|expression|encoded|formatted|format|leading zero(?:e?s)?|exactly|except|twice|at least one|at most one|no two|without (?:duplicates?|repeat\w*)|represent(?:s|ing|ed)? (?:an? |the )?(?:large |non-negative )?(?:integer|number|time|date)(?! of| array))\b/gi;

/** These have the words of a promise, and are about the game, the machine or a follow-up. */
const NO_PROMISE =
  /\bplays? optimally\b|\bassume the environment\b|^(?:what if|could you|can you)\b/i;

/** It says what a word means. */
const DEFINITION = /^An? .*\b(?:is|are) (?:called|said to be|defined as|considered)\b/;

const DESCRIBES_INPUT = /\b(?:given|there (?:is|are|exists?)|you have|we have|input)\b/i;

const TASK =
  /,? (?:and )?\b(?:return|find|determine|write|design|implement|compute|calculate|count|check|your task)\b|^(?:return|find|determine|write|design|implement)\b/i;

const ORDER =
  /\bsorted in (?:an? )?((?:strictly |non-)?(?:in|de)creasing|ascending|descending) order/i;

/** Such as "given an array nums of length n", or "given an m x n matrix grid". */
function sizesIn(description: string, params: Record<string, string>): string[] {
  if (!/\bgiven\b/i.test(description)) return [];
  return Object.entries(params).flatMap(([name, type]) => {
    const [, ...sides] = type.endsWith('[][]')
      ? (new RegExp(
          `\\b(\\w+) x (\\w+) (?:[\\w-]+ ){0,3}${name}\\b|\\b${name} of size (\\w+) x (\\w+)`,
        ).exec(description) ?? [])
      : (new RegExp(
          `\\b(?:array|string) ${name},? (?:of|with) (?:length|size) (\\w+(?: [-+*] \\w+)*)`,
        ).exec(description) ?? []);
    return sides
      .filter(Boolean)
      .map((size, depth) => `${size} == ${name}${'[i]'.repeat(depth)}.length`);
  });
}

/** The lines of limits that a sentence comes to. It stands whole if any promise in it cannot be reworded. */
function promisedBy(sentence: string, params: Record<string, string>): string[] {
  if (NO_PROMISE.test(sentence)) return [];
  if (GUARANTEE.test(sentence)) return [sentence];
  const [description] = sentence.split(TASK);
  const names = Object.keys(params).filter(
    (name) => new RegExp(`\\b${name}\\b`).test(description) && name !== 'a',
  );
  const rows = [...description.matchAll(/\b(\w+)\[[a-z]\] ==? \[[a-z][\w, ]*\]/gi)]
    .filter(([, name]) => names.includes(name))
    .map(([row]) => row)
    .concat(sizesIn(description, params));
  const hasNodes = Object.values(params).includes('TreeNode');
  const properties = [...description.matchAll(PROPERTY)]
    .map(([word]) => word.toLowerCase())
    .filter((word) => !(hasNodes && word.startsWith('tree')));
  const isOfInput =
    !DEFINITION.test(sentence) &&
    (DESCRIBES_INPUT.test(description) || names.some((name) => name.length > 1));
  if (properties.length === 0 || !isOfInput) return rows;

  const lists = names.filter((name) => /^(?:int|string)\[\]$/.test(params[name]));
  const [, order] = ORDER.exec(description) ?? [];
  const isDistinct =
    /\b(?:of|with) (?:\w+ )?(?:distinct|unique) (?:positive )?(?:integers|numbers|values|elements|strings)\b/.test(
      description,
    );
  const reworded = [
    ...(order ? [`is sorted in ${order} order`] : []),
    ...(isDistinct ? ['contains distinct values'] : []),
  ];
  const isWhole = lists.length === 1 && properties.length === (order ? 2 : 0) + Number(isDistinct);
  return [...rows, ...(isWhole ? reworded.map((words) => `${lists[0]} ${words}`) : [sentence])];
}

/** Limits often give the length of a matrix's rows, and leave it unsaid that all have the same. */
function rectanglesIn(
  story: string[],
  params: Record<string, string>,
  constraints: string[],
): string[] {
  if (!story.some((sentence) => /\b(?:matrix|grid|board|columns?)\b/i.test(sentence))) return [];
  const isSaid = (name: string) =>
    constraints.some((line) => line.includes('==') && line.includes(`${name}[i].length`));
  return Object.keys(params)
    .filter((name) => params[name].endsWith('[][]') && !isSaid(name))
    .map((name) => `${name}[i].length == ${name}[0].length`);
}

/** What the field of limits can hold, less some room for what is added. */
const MOST_CHARACTERS = 4000;

export function limitsOf(signature: string, constraints: string[], story: string[]): string {
  const { types } = readCalling(signature, '');
  const promised = story.flatMap((sentence) => promisedBy(sentence, types));
  promised.push(...rectanglesIn(story, types, [...constraints, ...promised]));
  const key = (line: string) =>
    line
      .replace(/[\s_.]/g, '')
      .split(/==?/)
      .sort()
      .join();
  const lines = new Map([...constraints, ...promised].map((line) => [key(line), clip(line, 400)]));
  const text = [...lines.values()].join('\n');
  if (text.length > MOST_CHARACTERS)
    return `${text.slice(0, text.lastIndexOf('\n', MOST_CHARACTERS))}\nThe statement has more limits.`;
  const { limits, bounds } = readCalling(signature, text);
  const isRead = limits.lines.every(({ rules }) => rules);
  const open = isRead ? unboundedIn(types, limits.rules, bounds).slice(0, 10) : [];
  return [
    ...lines.values(),
    ...open.map((what) => `The statement gives no limit for ${what}.`),
  ].join('\n');
}

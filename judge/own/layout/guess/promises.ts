/** What a statement promises of its input beyond ranges. What cannot be put as a limit is kept in its own words. */
import { lengthOf, type RowsPart } from '../../../problem/layout/layout.ts';
import { endsOf } from '../../../problem/layout/tree.ts';
import type { Slots } from '../slots.ts';
import { type Sections, sentencesOf, withoutComparisons } from './text.ts';

const GUARANTEE =
  /\b(?:guarantee[ds]?|(?:can|may) (?:safely |be )?assumed?|is ensured|input ensures|(?:there is|there are|will) always|always (?:exists?|possible))\b/i;

/** In the description of the input, any of these may be a promise. */
const PROPERTY =
  /\b(?:distinct|different|unique|permutations?|sorted|(?:in|de)creasing|(?:a|de)scending|chronological|trees?|connected|acyclic|cycles?|loops?|simple|convex|clockwise|even|odd|prime|divisible|multiple of|power of|valid|correct|balanced|regular|(?:exactly|only) (?:one|once|two)(?! (?:line|integer|number|string))|at (?:most|least)|exceed\w*|(?:more|less|greater|larger|smaller) than|no|not|never|none|cannot|can't|\w+n't|without|always|twice|once|same|equal|symmetric|pairwise|real|decimal|reachable)\b|!\[/gi;

/** In the story, only these are, and only of what is given. */
const GIVEN =
  /\b(?:given|there (?:is|are)|has|have|had|got|consists?)\b(?:(?!\b(?:number of|if)\b).)*?\b(?:distinct|unique|permutation|sorted|tree|connected (?:\w+ ){0,2}graph|simple (?:\w+ ){0,2}graph|acyclic|convex|(?:regular|balanced|correct) (?:bracket|paren))|\bno two\b.*\b(?:same|equal|coincide)|\b(?:are|is) (?:all |pairwise )?(?:distinct|unique)\b|\bno (?:\w+ )?cycles\b|\ban? (?:strictly |non-)?(?:in|de)creasing (?:array|sequence)\b/i;

/** A sentence with one of these sets the task, or explains a word. */
const TASK =
  /\b(?:find|count|determine|calculate|compute|construct|print|output|task|how many|ways|considered|called|wants?)\b/i;

/** These have the words of a promise, and ask nothing of an input. */
const HARMLESS = [
  /^all (?:the )?(?:input |given )?(?:values|numbers|inputs?)(?: (?:in|of|given in) (?:the )?input)?(?: given)? (?:are|is|consists? of) (?:an )?integers?\.?$/i,
  /^(?:(?:the )?inputs?(?: values)?|all (?:numbers|of) [\w, ]+) (?:are|is) (?:all )?integers?\.?$/i,
  /\bplays? optimally\b|\bnot (?:necessarily|guaranteed|bounded)\b|\bconstraints guarantee\b/i,
  /\b(?:can|may) (?:be )?(?:shown?|proved?|proven)\b/i,
  /^(?:these |the )?(?:integers?|numbers?) (?:do not (?:contain|have)|(?:is|are) given without) leading zero/i,
  /without (?:the )?quotes|%lld/i,
];

const SIMPLE =
  /\bsimple\b|\b(?:self-?)?loops?\b|\b(?:multi(?:ple)?|parallel|duplicate|repeated)[- ]?(?:edges|roads)|\b(?:at most|no more than) one (?:\w+ )?(?:edge|road|connection|\w+ between)|\bno two \w+ connect\w* the same|\bbetween two (?:different|distinct)|\bto itself/i;
const CONNECTED =
  /\b(?:is|are|be) connected(?! by| with| to| if| via)|\bconnected,? (?:\w+,? ){0,2}graph|\b(?:reach|get to|travel to|route between|get from|reached from) (?:any|every) (?:two|other|\w+ to (?:any|every))/i;
const OF_GRAPHS =
  /^(?:trees?|connected|loops?|simple|no|not|\w+n't|without|at most|more than|different|distinct|always|same|once|acyclic)$/i;

/** The rows that seem to be the edges of a graph. */
function edgesIn(slots: Slots, limits: string[], text: string) {
  const rows = [
    ...new Set(
      [...slots.values()].flatMap(({ within, list, isTagged }) =>
        list || isTagged ? [] : within.slice(-1),
      ),
    ),
  ];
  const isNode = (name: string) =>
    limits.some((line) => new RegExp(String.raw`\b${name}(?:_i)?\b.*<=? [A-Za-z]\b`).test(line));
  const isOpen = (run: RowsPart, name: string) =>
    lengthOf(run).plus === -1 &&
    /\btree\b/.test(text) &&
    !limits.some((line) => new RegExp(String.raw`\b${name}(?:_i)?\b.*<`).test(line));
  const edges = rows.filter(
    (run) =>
      endsOf(run).length === 2 && endsOf(run).every((name) => isNode(name) || isOpen(run, name)),
  );
  const trees = edges.filter((run) => lengthOf(run).plus === -1);
  const found =
    trees.length > 0 ? trees : edges.slice(0, Number(/\b(?:graph|edges?|roads?)\b/i.test(text)));
  return found.map((run) => ({
    ends: `(${endsOf(run).join(', ')})`,
    isTree: trees.length > 0,
    isFromZero: limits.some((line) => line.includes(`0 <= ${endsOf(run)[0]}`)),
  }));
}

/** `limits` are those found so far, and `isRead` says whether a sentence can stand as one. */
export function promisesIn(
  sections: Sections,
  slots: Slots,
  limits: string[],
  isRead: (line: string) => boolean,
): string[] {
  const [story, input, output] = [sections.story, sections.input, sections.output].map(sentencesOf);
  const constraints = sections.constraints.flatMap((line) => sentencesOf([line]));
  const all = [...story, ...input, ...constraints];
  const text = all.join(' ');
  const graphs = edgesIn(slots, [...limits, ...constraints], text);
  const isDirected = /(?<!un|bi-?)direct(?:ed|ional)|one-way|\bparent\b/i.test(
    [...story.slice(0, 3), ...input].join(' '),
  );
  const made: string[] = [];
  for (const edges of isDirected ? [] : graphs) {
    const said = all.filter(
      (one) => !/\b(?:may|can|might|possibl[ey]|necessarily|if)\b(?! assume)/i.test(one),
    );
    if (edges.isTree) made.push(`${edges.ends} is ${edges.isFromZero ? 'connected' : 'a tree'}`);
    else if (said.some((one) => CONNECTED.test(one))) made.push(`${edges.ends} is connected`);
    if (!edges.isTree && said.some((one) => SIMPLE.test(one))) made.push(`${edges.ends} is simple`);
  }
  const lists = [...slots.values()].filter(({ list }) => list);
  const stated = [...limits, ...constraints].join(' ');

  /** Whether the limits already hold all that it says. */
  function isCovered(sentence: string): boolean {
    const words = withoutComparisons(sentence).match(PROPERTY) ?? [];
    const isOfGraph =
      made.length > 0 &&
      (SIMPLE.test(sentence) ||
        CONNECTED.test(sentence) ||
        (graphs[0].isTree && /\btree\b/.test(sentence)));
    if (words.length === 0) return !GUARANTEE.test(sentence) && !GIVEN.test(sentence);
    return words.every(
      (word) =>
        (/^(?:distinct|different)$/.test(word) &&
          /\b(?:two|three|four) (?:distinct|different) (?:\S+ )?(?:integers|numbers)\b/.test(
            sentence,
          ) &&
          stated.includes('!=')) ||
        (isOfGraph && OF_GRAPHS.test(word)) ||
        (/^permutation/i.test(word) && /permutation/.test(stated)) ||
        (/^(?:distinct|different|unique|pairwise)$/i.test(word) &&
          lists.length === 1 &&
          /(?:is|are) (?:distinct|a permutation)/.test(stated)),
    );
  }

  function reworded(sentence: string): string {
    const isOfAll =
      /^(?:it is guaranteed that )?all (?:the |of the )?(?:given )?(?:numbers|integers|elements|values)(?: (?:in|of) the (?:array|sequence|list))? are (?:pairwise )?(?:distinct|different|unique)\.?$/i.test(
        sentence,
      );
    return isOfAll && lists.length === 1 ? `${lists[0].name} is distinct` : sentence;
  }

  const doubted = [
    ...story.filter((one) => GUARANTEE.test(one) || GIVEN.test(one.split(TASK)[0])),
    ...input,
    ...output.filter((one) => GUARANTEE.test(one)),
  ];
  // "Not necessarily" may follow a limit in a constraint.
  const isKept = (one: string) =>
    !HARMLESS.some((pattern) => pattern.test(one)) ||
    (constraints.includes(one) && /[<>]/.test(one));
  const isOfGraph = (one: string) => !/[<>=]/.test(one) && !!one.match(PROPERTY) && isCovered(one);
  return [
    ...constraints.filter((one) => isKept(one) && (isRead(one) || !isOfGraph(one))),
    ...made,
    ...doubted.filter((one) => isKept(one) && !isCovered(one)),
  ].map(reworded);
}

/** How a function or a class is called, from its starter and its examples together. */
import { counted } from '../../../base/text.ts';
import type { Starter } from '../../../languages/starter-signature.ts';
import { callClass, isListOfCalls } from './class-calling.ts';
import {
  type Called,
  type Examples,
  type Read,
  settled,
  unknownTypeIn,
  written,
} from './declared.ts';
import { type Value, valuesIn } from './values.ts';

/** Text that is turned into other text is shortened by remembering it. */
const KEEPS_STATE =
  'Its two functions may need to share state, but Frontier runs each in a fresh program.';

const NODES_BY_NAME: [RegExp, string][] = [
  [/^(?:root\d?|subRoot)$/, 'TreeNode'],
  [/^head\w?$/, 'ListNode'],
];

function nodesIn(story: string): string | undefined {
  if (/linked[- ]list/i.test(story)) return 'ListNode';
  return /binary (?:search )?tree|\bBST\b/i.test(story) ? 'TreeNode' : undefined;
}

/** Its output is such as `2, nums = [1,2,_]`: how many items count, and then those. */
function countedItems(output: string): string | undefined {
  const [, count, items = ''] =
    /^(?:Return )?(\d+), [a-z][^[]*[=:] ?\[(.*)\]\.?$/i.exec(output) ?? [];
  const kept = valuesIn(items).slice(0, Number(count));
  return kept.length === Number(count)
    ? `[${kept.map(({ source }) => source).join(',')}]`
    : undefined;
}

/** With no type to go by, the statement tells whether a function answers in its argument, or with nodes. */
function guessReturned(story: string, first: string | undefined, outputs: Value[]): string {
  const isList = outputs.some(({ value }) => Array.isArray(value));
  if (isList && /do not return|\bin[- ]place\b/i.test(story) && !/(?<!not )\breturn\b/i.test(story))
    return 'void';
  const givesNodes =
    /\breturn(?:ed|s)?\b[^.]*\b(?:head|root(?![- ]to)|(?:linked|reversed|merged|sorted|reordered) list|tree)\b/i.test(
      story,
    ) && !/\b(?:traversal|values|array of)\b/i.test(/\breturn[^.]*/i.exec(story)![0]);
  return settled(
    undefined,
    outputs,
    givesNodes ? (/Node$/.test(first ?? '') ? first : nodesIn(story)) : undefined,
  );
}

function callFunction(
  starter: Starter | undefined,
  { examples, inputs, outputs, story }: Read,
): Called {
  const [first = []] = inputs;
  const functions = starter?.functions.filter(({ isConstructor }) => !isConstructor) ?? [];
  const declared = functions.find(({ params }) => params.length === first.length) ?? functions[0];
  const given =
    declared?.params ??
    first.map(({ name }, at) => ({ name: name ?? `arg${at + 1}`, type: undefined }));
  const isCyclic =
    first.length === given.length + Number(!!declared) &&
    first.at(-1)?.name === 'pos' &&
    first[0].name === 'head';
  const listed = isCyclic ? [given[0], { name: 'pos', type: 'cycle' }] : given;

  // An example may give its values in another order, or under other names.
  const ordered = inputs.map((values) => {
    const named = listed.map(({ name }) => values.find((value) => value.name === name));
    return values.length === listed.length && named.every((value) => !!value) ? named : values;
  });
  const params = listed.map(({ name, type }, at) => {
    const values = ordered.flatMap((one) => one[at] ?? []);
    const byName = NODES_BY_NAME.find(([names]) => names.test(name))?.[1];
    const nodes = /^(?:l|list)\d$|^[pq]$/.test(name) ? nodesIn(story) : byName;
    const isByValue =
      at > 0 && type === 'TreeNode' && values.every(({ value }) => typeof value === 'number');
    const isGraph = type === 'Node' && /\bneighbors\b/.test(story);
    return { name, type: isByValue ? 'node' : isGraph ? 'Graph' : settled(type, values, nodes) };
  });

  const answers = outputs.flatMap((values) => values[0] ?? []);
  const prefixes = examples.map(({ output }) => countedItems(output));
  let returns = declared?.returns
    ? settled(declared.returns, answers)
    : guessReturned(story, params[0]?.type, answers);
  if (prefixes.length > 0 && prefixes.every(Boolean)) returns = 'count';
  else if (returns === 'Node' && params[0]?.type === 'Graph') returns = 'Graph';
  else if (
    returns === 'TreeNode' &&
    answers.length > 0 &&
    answers.every(({ value }) => typeof value === 'number')
  )
    returns = 'node';

  const own = { name: declared?.name ?? 'solve', params, returns };
  const inverse =
    functions.length === 2 && /^(?:de|un)/.test(functions[1].name) ? functions[1] : undefined;
  const lines = inverse
    ? [
        { ...own, returns: 'string' },
        {
          ...inverse,
          params: [{ name: inverse.params[0]?.name ?? 'data', type: 'string' }],
          returns: params[0].type,
        },
      ]
    : [own];
  const misfit = ordered.find((values) => values.length !== params.length);
  const hidden =
    starter?.supplied && `It calls ${starter.supplied}, which only the original judge supplies.`;
  return {
    signature: lines.map((line) => written(line)).join('\n'),
    examples: ordered.map((values, at) => ({
      input: values.map(({ source }, i) => `${params[i]?.name} = ${source}`).join(', '),
      output: (returns === 'count'
        ? prefixes[at]
        : outputs[at].map(({ source }) => source).join(', '))!,
    })),
    answers: [returns === 'void' ? 'in place' : returns],
    obstacle:
      hidden ||
      (inverse && params[0]?.type === 'string' ? KEEPS_STATE : undefined) ||
      unknownTypeIn(lines) ||
      (misfit &&
        `An example gives ${counted(misfit.length, 'value')} where ${own.name} takes ${params.length}, so Frontier cannot tell how the original judge calls it.`),
    doubt: !declared
      ? 'No starter was read, so the name and the types are taken from the examples.'
      : !declared.returns
        ? 'The starter has no types, so they are taken from the examples.'
        : undefined,
  };
}

export function callingOf(examples: Examples, starter: Starter | undefined, story: string): Called {
  const read: Read = {
    examples,
    inputs: examples.map(({ input }) => valuesIn(input)),
    outputs: examples.map(({ output }) => valuesIn(output)),
    story,
  };
  const hasCalls = read.inputs.length > 0 && read.inputs.every(isListOfCalls);
  const isOneFunction =
    starter?.functions.length === 1 &&
    !starter.functions[0].isConstructor &&
    read.inputs[0]?.[0]?.name;
  if (hasCalls && !isOneFunction) return callClass(starter, read);
  const made = starter?.functions.find(
    ({ isConstructor, params }) => isConstructor && params.length > 0,
  );
  if (made && examples.length > 0)
    return {
      signature: '',
      examples,
      answers: [],
      obstacle:
        'It is a class whose examples list no calls, so Frontier cannot tell how the original judge uses it.',
    };
  return callFunction(starter, read);
}

/** How a function or a class is called, from its starter and its examples together. */
import type { Json } from '../../../base/json.ts';
import { clip, counted } from '../../../base/text.ts';
import type { Declaration, Starter } from '../../../languages/starter-signature.ts';
import type { OwnProblem } from '../../format.ts';
import { typeOfValues, type Value, valuesIn } from './values.ts';

type Examples = OwnProblem['examples'];

export interface Called {
  signature: string;
  examples: Examples;
  /** The types of what a solution gives. */
  answers: string[];
  /** Why it cannot be called as its own judge calls it. */
  obstacle?: string;
  doubt?: string;
}

interface Read {
  examples: Examples;
  inputs: Value[][];
  outputs: Value[][];
  story: string;
}

const KNOWN =
  /^(?:int|float|boolean|string|char|ListNode|TreeNode|node|cycle|Graph|count)(?:\[\])*$|^void$/;

const written = ({ name, params, returns }: Declaration, isClass = false): string => {
  const list = params.map((param) => `${param.name}: ${known(param.type)}`).join(', ');
  return isClass ? `class ${name}(${list})` : `${name}(${list}): ${known(returns)}`;
};

const known = (type = 'any'): string => (KNOWN.test(type) ? type : 'any');

const NODES_BY_NAME: [RegExp, string][] = [
  [/^(?:root\d?|subRoot)$/, 'TreeNode'],
  [/^head\w?$/, 'ListNode'],
];

function nodesIn(story: string): string | undefined {
  if (/linked[- ]list/i.test(story)) return 'ListNode';
  return /binary (?:search )?tree|\bBST\b/i.test(story) ? 'TreeNode' : undefined;
}

/** A `number` is whole unless an example has a point, and a missing type is that of the examples. */
function settled(declared: string | undefined, values: Value[], fallback?: string): string {
  const seen = typeOfValues(values.map(({ value }) => value));
  const hasPoint = values.some(({ source }) => /^[^"']*\d\.\d/.test(source));
  if (declared) return declared.replace('number', hasPoint ? 'float' : 'int');
  return (seen === 'int[]' && fallback) || (hasPoint ? seen.replace('int', 'float') : seen);
}

const asValues = (values: (Json | undefined)[]): Value[] =>
  values.map((value) => ({ value, source: JSON.stringify(value) ?? '' }));

function unknownTypeIn(declarations: Declaration[]): string | undefined {
  const types = declarations.flatMap(({ params, returns }) => [
    ...params.map(({ type }) => type),
    returns,
  ]);
  const type = types.find((one) => one && !KNOWN.test(one));
  return (
    type &&
    `It uses a type of its own, ${clip(type.replace(/(?:\[\])+$/, ''), 40)}, which Frontier cannot build.`
  );
}

/** A call with no arguments may be written as `null` or `[null]`. */
function argumentsAt(lists: Value, at: number): Json[] {
  const list = (lists.value as Json[][])[at] ?? [];
  return list.length === 1 && list[0] === null ? [] : list;
}

function callClass(starter: Starter | undefined, { inputs, outputs }: Read): Called {
  const calls = inputs.flatMap(([names, lists], example) =>
    (names.value as string[]).map((name, at) => ({
      name,
      args: argumentsAt(lists, at),
      result: (outputs[example][0]?.value as Json[] | undefined)?.[at],
    })),
  );
  const owner = calls[0].name;
  const declared =
    starter?.functions.map((one) => (one.isConstructor ? { ...one, name: owner } : one)) ?? [];
  const names = new Set([
    owner,
    ...declared.map(({ name }) => name),
    ...calls.map(({ name }) => name),
  ]);
  const [made, ...methods] = [...names].map((name): Declaration => {
    const own = calls.filter((call) => call.name === name);
    const given = declared.find((one) => one.name === name);
    const results = own.map(({ result }) => result);
    const hasFractions = inputs.some(([, lists]) =>
      /\d\.\d/.test(lists.source.replace(/"[^"]*"/g, '')),
    );
    const params =
      given?.params ??
      own[0]?.args.map((_, at) => ({ name: `arg${at + 1}`, type: undefined })) ??
      [];
    const isVoid = !given?.returns && results.every((result) => result === null);
    const hasPoint = outputs.some(([output]) =>
      /\d\.\d/.test(output?.source.replace(/"[^"]*"/g, '')),
    );
    const returns = isVoid ? 'void' : settled(given?.returns, asValues(results));
    return {
      name,
      params: params.map((param, at) => ({
        name: param.name,
        type: settled(
          hasFractions ? param.type?.replace('number', 'float') : param.type,
          asValues(own.map(({ args }) => args[at])),
        ),
      })),
      returns: hasPoint && given?.returns === 'number' ? 'float' : returns,
    };
  });
  return {
    signature: [written(made, true), ...methods.map((method) => written(method))].join('\n'),
    examples: inputs.map((values, at) => ({
      input: values
        .map(({ source }) => source.replace(/(?<=[[,] ?)\[null\](?=[,\]])/g, '[]'))
        .join('\n'),
      output: outputs[at][0]?.source ?? '',
    })),
    answers: methods.map(({ returns }) => returns!).filter((type) => type !== 'void'),
    obstacle: unknownTypeIn([made, ...methods]),
  };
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
    starter?.supplied && `It calls ${starter.supplied}, which only its own judge supplies.`;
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
      unknownTypeIn(lines) ||
      (misfit &&
        `An example gives ${counted(misfit.length, 'value')} where ${own.name} takes ${params.length}, so its own judge makes the call in a way of its own.`),
    doubt: !declared
      ? 'No starter was read, so the name and the types are taken from the examples.'
      : !declared.returns
        ? 'The starter has no types, so they are taken from the examples.'
        : undefined,
  };
}

const isListOfCalls = ([names, lists]: Value[]): boolean =>
  Array.isArray(names?.value) &&
  Array.isArray(lists?.value) &&
  /^[A-Z]\w+$/.test(String(names.value[0])) &&
  names.value.every((name) => typeof name === 'string') &&
  lists.value.every((list) => list === null || Array.isArray(list));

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
        'It is a class whose examples list no calls, so its own judge uses it in a way of its own.',
    };
  return callFunction(starter, read);
}

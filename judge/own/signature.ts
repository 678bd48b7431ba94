/** Reads how a problem is called from a few lines, such as `twoSum(nums: int[], target: int): int[]`. */
import { Refusal } from '../base/fault.ts';
import { clip } from '../base/text.ts';
import { type Calling, classCalls, roundTrip, type Signature } from '../problem/calling.ts';
import { type Bounds, boundsOf } from './limits/bounds.ts';
import { type Limits, readLimits, type Types } from './limits/limits.ts';
import { shapeOf } from './limits/shapes.ts';
import { placeOf } from './limits/terms.ts';

interface Declared {
  name: string;
  isClass: boolean;
  types: Types;
  returned: string;
}

const LINE = /^(class +)?([a-z_]\w*) *\((.*)\) *(?:(?::|->) *(.+))?$/i;

function readLine(line: string): Declared {
  const [, isClass, name, listed, returned = 'void'] = LINE.exec(line) ?? [];
  if (!name)
    throw new Refusal(
      `The signature "${clip(line, 60)}" should look like twoSum(nums: int[], target: int): int[].`,
    );
  const params = listed
    .split(',')
    .filter((param) => param.trim())
    .map((param) => {
      const [, own, type] = /^\s*([a-z]\w*)\s*:(.+)$/i.exec(param) ?? [];
      if (!own)
        throw new Refusal(
          `The parameter "${clip(param.trim(), 40)}" needs a name and a type, as in nums: int[].`,
        );
      return [own, type.replaceAll(' ', '')];
    });
  const types = Object.fromEntries(params);
  if (Object.keys(types).length < params.length)
    throw new Refusal(`Two parameters of ${name} have the same name.`);
  return { name, isClass: !!isClass, types, returned: returned.replaceAll(' ', '') };
}

/** What a type promises beyond its shape, as lines of limits. */
function promisesOf({ types }: Declared): string[] {
  const [first] = Object.keys(types);
  return Object.entries(types).flatMap(([name, type]) => {
    if (type === 'cycle') return `-1 <= ${name} < ${first}.length`;
    if (type.startsWith('node')) return `${name} is a node of ${first}`;
    if (type.startsWith('Graph')) return `${name} is a connected graph`;
    return type.startsWith('any') ? `${name} has no type` : [];
  });
}

function callingOf([first, ...more]: Declared[], limits: Limits, bounds: Bounds): Calling {
  if (!first) return { kind: 'stdio' };
  const signatureOf = ({ types, returned }: Declared): Signature => ({
    params: Object.fromEntries(
      Object.entries(types).map(([name, type]) => [
        name,
        shapeOf(type, placeOf(name), limits.rules, bounds),
      ]),
    ),
    returns: returned === 'void' ? undefined : shapeOf(returned, placeOf(''), [], bounds),
  });
  const { name } = first;
  const { params, returns } = signatureOf(first);
  if (first.isClass && more.length > 0) {
    const methods = Object.fromEntries(more.map((method) => [method.name, signatureOf(method)]));
    return classCalls(name, { params, methods, calls: [1, limits.mostCalls ?? 10_000] });
  }
  const [given] = Object.values(first.types);
  const isCodec =
    more.length === 1 &&
    [first, ...more].every(({ types }) => Object.keys(types).length === 1) &&
    first.returned === 'string' &&
    more[0].returned === given;
  if (isCodec)
    return roundTrip(name, params, { name: more[0].name, param: Object.keys(more[0].types)[0] });
  if (first.isClass || more.length > 0)
    throw new Refusal(
      'Give one function, or a line "class Name(…)" and then a line for each method.',
    );
  if (!given) throw new Refusal(`${name} needs at least one parameter.`);
  if (first.returned === 'count') {
    if (!given.endsWith('[]'))
      throw new Refusal(`${name} returns a count, so it must get a list first.`);
    return { kind: 'function', name, params, returns, answerIn: 0, isCounted: true };
  }
  return returns
    ? { kind: 'function', name, params, returns }
    : { kind: 'function', name, params, answerIn: 0 };
}

/** To its limits, a `long` is an integer like any other. */
const limitedAs = (types: Types): Types =>
  Object.fromEntries(
    Object.entries(types).map(([name, type]) => [name, type.replace(/^long\b/, 'int')]),
  );

export function readCalling(signature: string, limitsText: string) {
  const declared = signature
    .split('\n')
    .flatMap((line) => (line.trim() ? readLine(line.trim()) : []));
  const calls = declared.map(({ types }) => limitedAs({ ...declared[0].types, ...types }));
  const limits = readLimits([limitsText, ...declared.flatMap(promisesOf)].join('\n'), calls);
  const types: Types = Object.assign({}, ...calls);
  const bounds = boundsOf(limits.rules, types);
  return { calling: callingOf(declared, limits, bounds), types, limits, bounds };
}

/** No signature means standard input. A function that returns nothing answers in its first argument. */
export const readSignature = (signature: string, limitsText: string): Calling =>
  readCalling(signature, limitsText).calling;

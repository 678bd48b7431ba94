/** Reads a package's YAML. What bears on a verdict must be of its type; the rest may be anything. */
import * as v from 'valibot';
import { parseDocument, visit } from 'yaml';
import { messageOf, Refusal } from '../../base/fault.ts';
import { KB } from '../../base/limits.ts';
import { clip } from '../../base/text.ts';
import { type GivenFile, textOf } from './files.ts';

const MOST = { size: 64 * KB, aliases: 100 };

function valueOf(text: string): unknown {
  const document = parseDocument(text, {
    logLevel: 'error',
    uniqueKeys: false,
    merge: true,
    prettyErrors: false,
  });
  const [error] = document.errors;
  if (error)
    throw new Error(`${error.message}, on line ${text.slice(0, error.pos[0]).split('\n').length}.`);
  let aliases = 0;
  visit(document, {
    Alias(_, { source }, holders) {
      if (holders.some((holder) => 'anchor' in holder && holder.anchor === source))
        throw new Error(`the value &${source} holds itself.`);
      if (++aliases > MOST.aliases) throw new Error(`it has over ${MOST.aliases} aliases.`);
    },
    // A flag or a constant means what was typed: 1.0 is not 1, and 10¹⁸ + 1 keeps its last digit.
    Scalar(_, scalar) {
      const isParsed = typeof scalar.value === 'number' || typeof scalar.value === 'boolean';
      if (isParsed && String(scalar.value) !== scalar.source) scalar.value = scalar.source;
    },
  });
  return document.toJS();
}

const text = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));

/** To valibot, a list is an object too. */
const map = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.custom<v.InferInput<Schema>>((value) => !Array.isArray(value), 'It must be a map'),
    schema,
  );

const words = v.union(
  [
    v.array(text),
    v.pipe(
      text,
      v.transform((all): string[] => all.match(/\S+/g) ?? []),
    ),
  ],
  'It must be words, or a list of them',
);

const wordsOrNone = v.nullish(words, []);

const ifPossible = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

const named = v.union([
  text,
  v.pipe(
    v.object({ name: text }),
    v.transform(({ name }) => name),
  ),
]);

const PROBLEM = v.object({
  problem_format_version: v.nullish(text, 'legacy'),
  type: wordsOrNone,
  validation: wordsOrNone,
  validator_flags: wordsOrNone,
  limits: v.nullish(map(v.object({ time_limit: v.nullish(text), memory: ifPossible(text) })), {}),
  constants: v.nullish(
    map(
      v.record(
        v.string(),
        v.union([text, v.record(v.string(), text)], 'It must be a value, or a map of them'),
      ),
    ),
    {},
  ),
  name: ifPossible(v.union([text, v.record(v.string(), text)])),
  uuid: ifPossible(text),
  source: v.optional(v.unknown()),
  keywords: ifPossible(words),
  languages: ifPossible(words),
});

export type Settings = v.InferOutput<typeof PROBLEM>;

/** A map gives one checker's `name` and `flags`, or else flags by the name of their checker. */
const flags = v.optional(
  v.union(
    [wordsOrNone, map(v.record(v.string(), wordsOrNone))],
    'It must be words, a list of them, or a map',
  ),
);

const CASES = v.object({
  output_validator_flags: flags,
  output_validator_args: flags,
  args: v.optional(v.nullable(words, [])),
});

export type CaseSettings = v.InferOutput<typeof CASES>;

async function read<Schema extends v.GenericSchema>(
  schema: Schema,
  file: GivenFile | undefined,
  constants: Constants = new Map(),
): Promise<v.InferOutput<Schema>> {
  const source = file ? withConstants(await textOf(file, MOST.size), constants, MOST.size) : '';
  const name = clip(file?.path ?? '', 80);
  let value;
  try {
    value = valueOf(source) ?? {};
  } catch (error) {
    throw new Refusal(`${name} is not valid YAML: ${clip(messageOf(error).split('\n')[0], 200)}`);
  }
  const parsed = v.safeParse(map(schema), value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const key = v.getDotPath(parsed.issues[0]);
  throw new Refusal(
    key
      ? `In ${name}, ${clip(key, 60)} cannot be used. ${clip(parsed.issues[0].message, 120)}.`
      : `${name} must hold keys and their values, as in “name: Hello”.`,
  );
}

export const readSettings = (file?: GivenFile): Promise<Settings> => read(PROBLEM, file);

export const readCaseSettings = (file: GivenFile, constants: Constants): Promise<CaseSettings> =>
  read(CASES, file, constants);

export function sourceOf({ source }: Settings): string | undefined {
  const parsed = v.safeParse(v.array(named), [source].flat());
  return parsed.success ? clip(parsed.output.join(', '), 200) : undefined;
}

/** By `name` and by `name.variant`. */
export type Constants = Map<string, string>;

export const constantsOf = ({ constants }: Settings): Constants =>
  new Map(
    Object.entries(constants).flatMap(([name, given]) =>
      Object.entries(typeof given === 'string' ? { value: given } : given).flatMap(
        ([variant, value]) =>
          [`${name}.${variant}`, ...(variant === 'value' ? [name] : [])].map(
            (key) => [key, value] as const,
          ),
      ),
    ),
  );

/** One that is not defined stays as it is. */
export function withConstants(source: string, constants: Constants, limit: number): string {
  let length = source.length;
  return source.replace(/\{\{([\w.]+)\}\}/g, (sequence, name: string) => {
    const value = constants.get(name) ?? sequence;
    if ((length += value.length - sequence.length) > limit)
      throw new Refusal(`The constant ${clip(name, 40)} makes a file too large.`);
    return value;
  });
}

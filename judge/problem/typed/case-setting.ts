/** What a case on standard input may hold besides its text. Shown or typed, it stands above a line `Input:`. */
import * as v from 'valibot';
import type { Json, JsonText } from '../../base/json.ts';

export const caseSetting = v.object({
  /** The checker's, where they are not the problem's usual ones. */
  flags: v.optional(v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(100))),
  /** The solution's arguments, and the files that lie beside it. */
  argv: v.optional(v.array(v.string())),
  files: v.optional(v.record(v.string(), v.string())),
});

export type CaseSetting = v.InferOutput<typeof caseSetting>;

const LABELS = { flags: 'Checker flags', argv: 'Arguments', files: 'Files' };
const KEYS = Object.keys(LABELS) as (keyof CaseSetting)[];

/** The setting travels in the arguments, so wherever a case goes, it is run and judged the same way. */
export function stdioArgs(input: string, setting: CaseSetting): Json[] {
  const given = KEYS.flatMap((key) => (setting[key] ? [[key, setting[key]]] : []));
  return given.length > 0 ? [input, Object.fromEntries(given)] : [input];
}

/** An input can be large, so it is parsed only if a setting follows it. */
export const settingIn = (args: JsonText): CaseSetting =>
  args.endsWith('}]') ? JSON.parse(args)[1] : {};

export function showStdio([input, setting]: Json[]): string {
  const lines = Object.entries(setting ?? {}).map(
    ([key, value]) => `${LABELS[key as keyof CaseSetting]}: ${JSON.stringify(value)}\n`,
  );
  return lines.length > 0 ? `${lines.join('')}Input:\n${input}` : String(input);
}

/** Parts a typed case. Lines that are not a whole setting are input like any other. */
export function takeSetting(text: string): [setting: CaseSetting, rest: string] {
  const lines = text.split('\n', KEYS.length + 1);
  const above = lines.slice(0, Math.max(0, lines.indexOf('Input:')));
  const fields = above.map((line) => {
    const key = KEYS.find((one) => line.startsWith(`${LABELS[one]}:`));
    return key && `"${key}"${line.slice(LABELS[key].length)}`;
  });
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), caseSetting), `{${fields}}`);
  return parsed.success && fields.length > 0 && fields.every(Boolean)
    ? [parsed.output, text.slice([...above, 'Input:\n'].join('\n').length)]
    : [{}, text];
}

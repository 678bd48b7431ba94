import type { Scope } from 'eslint-scope';
import type { Site } from '../../../wasm/recording.ts';
import { GIVEN } from './parameters.ts';

const MOST_VARIABLES = 60;

/** The variables that code at `position` in `scope` can see, the innermost scope last among locals. */
export function variablesAt(
  scope: Scope,
  position: number,
): Pick<Site, 'names' | 'locals' | 'unlisted'> {
  const local: string[] = [];
  const enclosing: string[] = [];
  const seen = new Set<string>();

  for (let at: Scope | null = scope; at; at = at.upper) {
    const isLocal = at.variableScope === scope.variableScope;
    const names = at.variables.flatMap(({ name, defs: [definition] }) => {
      if (!definition || name === GIVEN || seen.has(name)) return [];
      seen.add(name);
      const isCode = definition.type === 'FunctionName' || definition.type === 'ClassName';
      const comesLater = isLocal && definition.name.range![0] >= position;
      return isCode || comesLater ? [] : name;
    });
    if (isLocal) local.unshift(...names);
    else enclosing.push(...names);
  }
  const names = [...local, ...enclosing].slice(0, MOST_VARIABLES);
  const unlisted = local.length + enclosing.length - names.length;
  return { names, locals: Math.min(local.length, names.length), unlisted };
}

/** Rows of several kinds, which a statement shows as `1 k u` and `2 a b`. */
const KIND = /(?:^(?:[-*•] )?'?|')(\d)((?: [A-Za-z]{1,3}(?:_\w)?)*)(?='|$|:| [—–-] | \()/g;

/** Such as `1 k u, or 2 a b`. Nothing unless there are several kinds, and each is shown in one way. */
export function taggedRowsIn(lines: string[]): string | undefined {
  const kinds = new Set(
    lines.flatMap((line) =>
      [...line.matchAll(KIND)].map(([, tag, names]) => tag + names.replace(/_\w/g, '')),
    ),
  );
  const tags = new Set([...kinds].map((kind) => kind[0]));
  const hasNames = [...kinds].some((kind) => kind.length > 1);
  return tags.size > 1 && tags.size === kinds.size && hasNames
    ? [...kinds].sort().join(', or ')
    : undefined;
}

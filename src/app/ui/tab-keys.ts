/** The tab that a key moves to, going round. Most keys move to none. */
export function tabAfter<Id>(key: string, ids: Id[], selected: Id): Id | undefined {
  const at = ids.indexOf(selected);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
  return to === undefined ? undefined : ids.at(to % ids.length);
}

/** Does the work once, however many ask. A failure is not kept, so it can be tried again. */
export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () =>
    (made ??= make().catch((error) => {
      made = undefined;
      throw error;
    }));
}

export function oncePerKey<T>(make: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const makers = new Map<string, () => Promise<T>>();
  return (key) => {
    if (!makers.has(key))
      makers.set(
        key,
        once(() => make(key)),
      );
    return makers.get(key)!();
  };
}

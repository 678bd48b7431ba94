declare module '*?guest' {
  const script: string;
  export default script;
}

/** JavaScript Promise Integration, which TypeScript's library does not describe. */
declare namespace WebAssembly {
  const Suspending: (new (body: (...args: never[]) => Promise<unknown>) => ImportValue) | undefined;
  function promising<Args extends unknown[], Result>(
    body: (...args: Args) => Result,
  ): (...args: Args) => Promise<Result>;
}

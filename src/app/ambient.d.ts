declare module 'virtual:engine-files' {
  const files: Record<string, { url: string; size: number }>;
  export default files;
}

declare module 'virtual:python-names' {
  const vocabulary: {
    /** The module of each name that needs no import. */
    names: Record<string, string>;
    builtins: string[];
    /** Of each supplied module. */
    members: Record<string, string[]>;
    /** Of strings and collections. */
    methods: string[];
  };
  export default vocabulary;
}

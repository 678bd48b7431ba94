/** Where the built command lives. The build puts every chunk, the worker and the engine there. */
export const CLI_FOLDER = import.meta.dirname;

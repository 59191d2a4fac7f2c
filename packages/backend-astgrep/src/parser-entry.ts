// Where the script of a parser process is.

/** Resolves alike from `src/`, from `dist/` and from the `dist/` of an app that bundles this package. */
export const PARSER_ENTRY = new URL('../dist/parser-process.js', import.meta.url);

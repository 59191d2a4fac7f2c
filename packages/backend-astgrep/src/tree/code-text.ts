// Reads the text of a language with C's comments, strings and brackets, where no tree is at hand or it can't be trusted.

export const blank = (text: string): string =>
  text.includes('\n') ? text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length)) : ' '.repeat(text.length);

const COMMENTS_AND_STRINGS = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/,
    // The raw strings of most languages, of C++, of Rust and of C#.
    /"""[\s\S]*?"""|R"(\w*)\([\s\S]*?\)\1"|\br(#+)"[\s\S]*?"\2|@"(?:[^"]|"")*"/,
    /"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\.[^'\n]{0,8})'/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** A line for the preprocessor, with the lines that it goes on to. */
export const DIRECTIVE = /^[ \t]*#[ \t]*[a-z](?:.*\\\n)*.*/gm;

/** `text` with its comments and strings blanked. */
export function codeOnly(text: string): string {
  return text.replace(COMMENTS_AND_STRINGS, (found) => blank(found));
}

const BRACKETS: Record<string, RegExp> = { '(': /[()]/g, '[': /[[\]]/g, '{': /[{}]/g };

/** The index of the bracket that closes the one at `open`, or the length of `code` if none does. */
export function closerOf(code: string, open: number): number {
  const brackets = BRACKETS[code[open] as string] as RegExp;
  brackets.lastIndex = open;
  for (let depth = 0; brackets.test(code); ) {
    depth += code[brackets.lastIndex - 1] === code[open] ? 1 : -1;
    if (depth === 0) return brackets.lastIndex - 1;
  }
  return code.length;
}

/** Writes over the text from `start`. Without a `replacement`, it blanks up to `end`. */
export type Edit = [start: number, end: number, replacement?: string];

/** An edit that overlaps one which starts before it is cut short. */
export function withEdits(text: string, edits: Edit[]): string {
  let edited = '';
  for (const [start, end, replacement = ''] of edits.sort((a, b) => a[0] - b[0])) {
    edited += text.slice(edited.length, start);
    if (edited.length === start) edited += replacement;
    edited += blank(text.slice(edited.length, end));
  }
  return edited + text.slice(edited.length);
}

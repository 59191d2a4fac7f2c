// Function bodies are most of a file and of its parse time, and few hold a symbol. The others are emptied first.
// Every line that is left keeps its number and its columns, and a body is emptied only if it is sure to be one.

export interface Bodies {
  /** Matches a function's head to the end of its line. The first group is its indentation. */
  opener: RegExp;
  /** Something in a body that may define a symbol. */
  keep?: Pick<RegExp, 'test'>;
  /** Bodies end where their indentation does, not at a brace. */
  byIndentation?: true;
  hasPreprocessor?: true;
  /** Such functions don't nest, so a search for a call or a statement may skip the bodies that lack its words. */
  neverInCalls?: true;
}

const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
/** Whole strings and comments, then halves of them, then brackets. */
const BRACE_TOKENS = new RegExp(String.raw`${QUOTED}|\x60[^\x60]*\x60|\/\/.*|\/\*[^]*?\*\/|["'\x60{}]|\*\/|\/\*`, 'g');
const INDENT_TOKENS = new RegExp(String.raw`("""|''')(?:(?:[^\\]|\\[^])*?\1)?|${QUOTED}|#.*\n|["'()[\]{}]|\\\n$`, 'g');
const HALVES = new Set(['"', "'", '`', '/*', '*/', '"""', "'''", '\\\n']);

/** Whether every bracket, string and comment in `body` closes within it. */
function isClosed(body: string, tokens: RegExp): boolean {
  let depth = 0;
  for (const token of body.match(tokens) ?? []) {
    if (token.length > 3) continue;
    if (token === '{' || token === '(' || token === '[') depth++;
    else if (token === '}' || token === ')' || token === ']') depth--;
    if (depth < 0 || HALVES.has(token)) return false;
  }
  return depth === 0;
}

function countLines(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at !== -1 && at < to; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

const DEDENTS: RegExp[] = [];

/** Where the lines of a body end: before its closing brace, or after its last line of code. */
function endOfBody(text: string, start: number, indent: string, { byIndentation }: Bodies): number {
  if (!byIndentation) return text.indexOf(`\n${indent}}`, start - 1) + 1;
  DEDENTS[indent.length] ??= new RegExp(`\\n {0,${indent.length}}[^ \\n#]|$`, 'g');
  const dedent = DEDENTS[indent.length] as RegExp;
  dedent.lastIndex = start - 1;
  const body = text.slice(start, dedent.exec(text)?.index).trimEnd();
  const lastLine = body.slice(body.lastIndexOf('\n') + 1);
  // The grammar decides whether a closing comment is part of the function.
  return body === '' || lastLine.includes('#') || text[start + body.length] !== '\n' ? 0 : start + body.length + 1;
}

/** Only a body's preprocessor lines, since a macro outlives the function that it is defined in. */
function directivesOf(body: string, lines: number): string {
  if (!/^[ \t]*#\s*[a-z]/m.test(body)) return '\n'.repeat(lines);
  const directives = body.replace(/^([ \t]*#[ \t]*[a-z](?:.*\\\n)*.*)|.+/gm, '$1');
  return isClosed(directives, BRACE_TOKENS) ? directives : body;
}

/** A statement that ends where the body did. */
function lastStatement(body: string): string {
  return `${' '.repeat(body.length - body.lastIndexOf('\n', body.length - 2) - 3)}0\n`;
}

/** A body that holds any of `keptLines` (from 0, ascending) stays. */
export function skeletonOf(text: string, bodies: Bodies, keptLines: number[] = []): string {
  let skeleton = '';
  let copied = 0;
  let line = 0;
  let counted = 0;
  let kept = 0;
  for (const { 0: head, 1: indent = '', index } of text.matchAll(bodies.opener)) {
    const start = index + head.length;
    const end = index < copied ? 0 : endOfBody(text, start, indent, bodies);
    if (end <= start) continue;
    const body = text.slice(start, end);
    const lines = countLines(text, start, end);
    if (keptLines.length > 0) {
      line += countLines(text, counted, start);
      counted = start;
      while ((keptLines[kept] ?? Infinity) < line) kept++;
      if ((keptLines[kept] ?? Infinity) < line + lines) continue;
    }
    if (bodies.keep?.test(body) || !isClosed(body, bodies.byIndentation ? INDENT_TOKENS : BRACE_TOKENS)) continue;
    skeleton += text.slice(copied, start);
    if (bodies.hasPreprocessor) skeleton += directivesOf(body, lines);
    else skeleton += '\n'.repeat(lines - 1) + (bodies.byIndentation ? lastStatement(body) : '\n');
    copied = end;
  }
  return skeleton + text.slice(copied);
}

/** The middle lines of a block comment whose lines all start with a star. In a C macro they must keep their backslashes. */
const COMMENT_LINES = /(\n[ \t]*\/\*[^\n/\\]*\n)((?:[ \t]*\*(?!\/)[^\n]*\n)+)(?=[ \t]*\*\/)/g;

/** Documentation can be half of a file, and the parser reads it a character at a time. */
export function withoutLongComments(text: string): string {
  return text.replace(COMMENT_LINES, (comment, first: string, middle: string) =>
    middle.includes('*/') || middle.includes('/*')
      ? comment
      : first + '\n'.repeat(countLines(middle, 0, middle.length)),
  );
}

// Valid TypeScript that the grammar can't read, and after which it loses whole definitions. No repair moves an offset.

/** `in` and `out` on a type parameter. */
const VARIANCE = /\b(?:in out|in|out) (?=[$A-Z_]\w*(?:[,>\n]| =| extends))/g;
/** The indentation of a generic call signature that starts a line. */
const BEFORE_SIGNATURE = /\n +(?=<(?:[A-Z_\n]|const ))/g;

/** An alias for a template literal type, in which the grammar knows no escapes. */
const TEMPLATE_TYPE = /\btype \w[^;`]{0,300}?=\s*`(?:[^`\\\n]|\\.)*`/g;

function withoutTypeEscapes(text: string): string {
  return text.includes('\\`') ? text.replace(TEMPLATE_TYPE, (alias) => alias.replaceAll('\\`', '  ')) : text;
}

export function withoutVariance(text: string): string {
  return text.replace(VARIANCE, (words, at: number) =>
    /[<,]\s*$/.test(text.slice(Math.max(0, at - 40), at)) ? ' '.repeat(words.length) : words,
  );
}

/** The code before `at`, less the comments and space that end it. */
function codeBefore(text: string, at: number): string {
  const before = text.slice(0, at).trimEnd();
  const lineStart = before.lastIndexOf('\n') + 1;
  if (before.endsWith('*/') && before.includes('/*')) return codeBefore(text, before.lastIndexOf('/*'));
  return before.slice(lineStart).trimStart().startsWith('//') ? codeBefore(text, lineStart) : before;
}

/** In code with no semicolons, the grammar reads an overload's `<T>` as part of the line before, and loses the rest of the file. */
function withSeparatedSignatures(text: string): string {
  return text.replace(BEFORE_SIGNATURE, (space, at: number) =>
    /(?:[\w\])}"'`]|[^=]>)$/.test(codeBefore(text, at).slice(-2)) ? `${space.slice(0, -1)};` : space,
  );
}

export function withoutGaps(text: string): string {
  return withSeparatedSignatures(withoutVariance(withoutTypeEscapes(text)));
}

// Function bodies are most of a C or Go file, take most of its parse time, and hold no symbols. They are emptied first.

/** What can hide a brace, then what makes a body worth parsing, then the braces. */
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\/\/.*|\/\*[\s\S]*?\*\/|["'`#]|\*\/|\/\*|\b(?:struct|union|enum) [\w ]*\{(?=\n)|[{}]/g;

/** Whether every brace, quote and comment in `body` closes within it, and it defines no macro or type. */
function isPlain(body: string): boolean {
  let depth = 0;
  for (const token of body.match(TOKEN) ?? []) {
    if (token === '{') depth++;
    else if (token === '}') {
      if (--depth < 0) return false;
    } else if (token.length === 1 || token === '*/' || token === '/*' || !'"\'`/'.includes(token[0] as string))
      return false;
  }
  return depth === 0;
}

function countLines(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at !== -1 && at < to; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/**
 * Empties the lines between each `opener` and the next `}` that starts a line, so every line and column that is left
 * stays true. A body that is not plain stays, as does one that holds any of `keptLines` (from 0, ascending).
 */
export function skeletonOf(text: string, opener: RegExp, keptLines: number[] = []): string {
  let skeleton = '';
  let copied = 0;
  let line = 0;
  let kept = 0;
  let searched = 0;
  for (const { 0: opening, index } of text.matchAll(opener)) {
    if (index < searched) continue;
    const start = index + opening.length;
    const end = text.indexOf('\n}', start - 1) + 1;
    if (end === 0) break;
    const first = keptLines.length > 0 ? line + countLines(text, searched, start) : 0;
    line = first + countLines(text, start, end);
    searched = end;
    while ((keptLines[kept] ?? Infinity) < first) kept++;
    if ((keptLines[kept] ?? Infinity) < line || !isPlain(text.slice(start, end))) continue;
    skeleton += text.slice(copied, start) + '\n'.repeat(line - first);
    copied = end;
  }
  return skeleton + text.slice(copied);
}

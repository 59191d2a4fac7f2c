// Puts each match's replacement in its place. Where matches cross lines, a run of matching lines is rewritten as a
// whole, and what comes out is numbered from the run's first line, as in ripgrep.
import type { Range } from '@grepkit/core';
import type { ShownLine } from '@grepkit/format';
import type { FoundLine } from './line-search.js';

/** The text of adjacent lines once replaced, with a newline after each that no match took, and where the replacements are. */
function rewritten(run: readonly FoundLine[]): { text: string; spans: Range[] } {
  let text = '';
  const spans: Range[] = [];
  for (const line of run) {
    let at = 0;
    for (const [start, end, replacement = ''] of line.spans) {
      if (start >= 0) {
        text += line.text.slice(at, start);
        spans.push([text.length, text.length + replacement.length]);
        text += replacement;
      }
      at = end;
    }
    text += line.text.slice(at);
    if (at <= line.text.length && line !== run.at(-1)) text += '\n';
  }
  return { text, spans };
}

export function replacedLine(line: FoundLine): ShownLine {
  return { ...line, ...rewritten([line]) };
}

/** `run` is one or more adjacent lines. */
export function replacedRun(run: readonly FoundLine[]): ShownLine[] {
  const first = run[0] as FoundLine;
  const { text, spans } = rewritten(run);
  let [start, offset, next] = [0, first.offset ?? 0, 0];
  const parts = text.split('\n');
  const last = run.at(-1) as FoundLine;
  // Once a match has taken the last line's newline, no line starts after the rest.
  if (parts.at(-1) === '' && last.spans.some(([, end]) => end > last.text.length)) parts.pop();
  return parts.map((part, i) => {
    const end = start + part.length;
    const touching: Range[] = [];
    for (let span = spans[next]; span && span[0] <= end; span = spans[++next]) {
      touching.push([span[0] - start, span[1] - start]);
      if (span[1] > end + 1) break;
    }
    const line = { ...first, line: first.line + i, text: part, spans: touching, offset };
    start = end + 1;
    offset += Buffer.byteLength(part) + 1;
    return line;
  });
}

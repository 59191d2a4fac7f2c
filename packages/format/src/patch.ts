// One file's replacements as a unified diff. It has no `diff --git` line, so `git apply` takes its paths from the working
// folder and not from the top of the repository.
import type { Match } from '@grepkit/core';

const CONTEXT = 3;
const BOM = '\ufeff';

type Span = NonNullable<Match['replaces']>;

export interface FilePatch {
  /** Empty if nothing changes. */
  text: string;
  /** How many replacements were left out because they lie in another. */
  nested: number;
}

/** Lines `from` up to `to`, counted from 0, become `text`. */
interface Change {
  from: number;
  to: number;
  text: string;
}

/** Each with its ending. */
const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Columns don't count a byte-order mark. */
function indexIn(lines: string[], line: number, column: number): number {
  return column - 1 + (line === 1 && lines[0]?.startsWith(BOM) ? 1 : 0);
}

function standsIn(lines: string[], { line, column, text }: Match): boolean {
  return text
    .split('\n')
    .every((part, i) => lines[line - 1 + i]?.startsWith(part, indexIn(lines, line + i, i ? 1 : column)));
}

/** Replacements that share a line make one change. */
function changesOf(lines: string[], matches: Match[]): { changes: Change[]; nested: number } {
  const changes: Change[] = [];
  let nested = 0;
  let last: Span | undefined;
  /** The last change stays open, without the rest of its last line, until a replacement starts on a later one. */
  const close = (): void => {
    const open = changes.at(-1);
    if (open && last)
      open.text += lines[last.end_line - 1]?.slice(indexIn(lines, last.end_line, last.end_column)) ?? '';
  };
  for (const { replaces: span, replacement } of matches) {
    if (!span || replacement === undefined) continue;
    if (last && (span.line - last.end_line || span.column - last.end_column) < 0) {
      nested++;
      continue;
    }
    const line = lines[span.line - 1] ?? '';
    const from = last?.end_line === span.line ? indexIn(lines, span.line, last.end_column) : undefined;
    if (from === undefined) {
      close();
      changes.push({ from: span.line - 1, to: 0, text: '' });
    }
    const change = changes.at(-1) as Change;
    const ending = (line.endsWith('\n') ? line : lines[span.line - 2])?.endsWith('\r\n') ? '\r\n' : '\n';
    change.text += line.slice(from, indexIn(lines, span.line, span.column)) + replacement.replaceAll('\n', ending);
    change.to = Math.min(span.end_line, lines.length);
    last = span;
  }
  close();
  return { changes, nested };
}

/** The change less the lines at each end that stay as they are. */
function narrowed(lines: string[], { from, to, text }: Change): Change[] {
  const added = linesOf(text);
  let same = 0;
  for (; from < to && lines[from] === added[same]; from++) same++;
  for (; from < to && added.length > same && lines[to - 1] === added.at(-1); to--) added.pop();
  return from === to && added.length === same ? [] : [{ from, to, text: added.slice(same).join('') }];
}

function marked(mark: string, lines: string[]): string {
  return lines.map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`)).join('');
}

function hunksOf(lines: string[], changes: Change[]): string {
  const groups: Change[][] = [];
  for (const [i, change] of changes.entries()) {
    if (change.from - (changes[i - 1]?.to ?? -Infinity) > 2 * CONTEXT) groups.push([]);
    groups.at(-1)?.push(change);
  }
  let shift = 0;
  const hunks = groups.map((group) => {
    const start = Math.max(0, (group[0] as Change).from - CONTEXT);
    const newStart = start + shift;
    let at = start;
    let body = '';
    for (const { from, to, text } of group) {
      const added = linesOf(text);
      body += marked(' ', lines.slice(at, from)) + marked('-', lines.slice(from, to)) + marked('+', added);
      shift += added.length - (to - from);
      at = to;
    }
    const end = Math.min(lines.length, at + CONTEXT);
    const range = (first: number, count: number): string => `${count === 0 ? first : first + 1},${count}`;
    const head = `@@ -${range(start, end - start)} +${range(newStart, end + shift - newStart)} @@\n`;
    return head + body + marked(' ', lines.slice(at, end));
  });
  return hunks.join('');
}

/** A name is quoted as git does it, and one with a space ends in a tab. */
function headerName(name: string): string {
  const octal = (char: string): string => `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const escaped = name.replace(/[^ -\uffff]|["\\\x7f]/g, octal);
  if (escaped !== name) return `"${escaped}"`;
  return name.includes(' ') ? `${name}\t` : name;
}

/**
 * `saved` is the file as it is on disk, with its byte-order mark and line endings, and `matches` are all of its
 * matches in order. Gives nothing if they are not in that text.
 */
export function filePatch(path: string, saved: string, matches: Match[]): FilePatch | undefined {
  const lines = linesOf(saved);
  if (!matches.every((match) => standsIn(lines, match))) return undefined;
  const { changes, nested } = changesOf(lines, matches);
  const hunks = hunksOf(
    lines,
    changes.flatMap((change) => narrowed(lines, change)),
  );
  return { text: hunks && `--- ${headerName(`a/${path}`)}\n+++ ${headerName(`b/${path}`)}\n${hunks}`, nested };
}

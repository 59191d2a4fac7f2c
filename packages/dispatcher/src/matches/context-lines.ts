// The lines around matches, from one more pass over the file.
import type { Match, Settings } from '@grepkit/core';
import { mustGiveWay } from '@grepkit/files';
import type { Call } from '../call.js';
import { clipLine } from '../page/clip.js';
import type { ListedFile } from '../routing/found.js';
import { chunksOf, hasText, noteFailure } from '../routing/found-text.js';

type ContextFields = Pick<Settings, 'context_lines' | 'before_lines' | 'after_lines' | 'trim'>;

/** Each match holds its own context, so a batch is cut at this many lines to bound its memory. */
const MAX_BATCH_LINES = 200_000;

const CR = 13;

function linesOf(chunk: Buffer): string[] {
  // Splitting at a string is several times faster than at a regex.
  const lines = chunk.toString().split(chunk.includes(CR) ? /\r?\n/ : '\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function wantsContext({ before_lines, after_lines, context_lines = 0 }: ContextFields): boolean {
  return (before_lines ?? context_lines) + (after_lines ?? context_lines) > 0;
}

export async function* withContext(
  call: Call,
  file: ListedFile,
  batches: AsyncIterable<Match[]> | Iterable<Match[]>,
  fields: ContextFields,
  whole = false,
): AsyncGenerator<Match[]> {
  const before = fields.before_lines ?? fields.context_lines ?? 0;
  const after = fields.after_lines ?? fields.context_lines ?? 0;
  if (!wantsContext(fields) || !hasText(file)) return yield* batches;

  let chunks: Iterator<Buffer> | undefined;
  let lines: string[] = [];
  /** The number of `lines[0]`. */
  let first = 1;
  const shown = (from: number, to: number): string[] =>
    lines.slice(Math.max(0, from - first), Math.max(0, to - first)).map((line) => {
      const text = fields.trim ? line.trim() : line;
      return whole ? text : clipLine(text);
    });

  try {
    for await (const batch of batches) {
      chunks ??= chunksOf(file)[Symbol.iterator]();
      const done: Match[] = [];
      for (const match of batch) {
        const next = (match.end_line ?? match.line) + 1;
        while (first + lines.length < next + after) {
          const chunk = chunks.next();
          if (chunk.done) break;
          const passed = Math.max(0, Math.min(lines.length, match.line - before - first));
          lines = lines.slice(passed).concat(linesOf(chunk.value));
          first += passed;
          if (mustGiveWay() && !(await call.pause())) return;
        }
        done.push({
          ...match,
          ...(before > 0 && { before: shown(match.line - before, match.line) }),
          ...(after > 0 && { after: shown(next, next + after) }),
        });
        if (done.length * (before + after) > MAX_BATCH_LINES) yield done.splice(0);
      }
      if (done.length > 0) yield done;
    }
  } catch (error) {
    noteFailure(call, file, error);
  } finally {
    chunks?.return?.();
  }
}

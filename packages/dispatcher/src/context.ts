// The lines around matches, from one more pass over the file.
import type { FoundFile, Match, Scope, Settings } from '@grepkit/core';
import { isDue } from '@grepkit/files';
import type { Call } from './call.js';
import { clipLine } from './clip.js';
import { chunksOf, hasText, noteFailure } from './read-found.js';

export type ContextFields = Pick<Settings, 'context_lines' | 'before_lines' | 'after_lines' | 'trim'>;

function linesOf(chunk: Buffer): string[] {
  const lines = chunk.toString().split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export async function* withContext(
  call: Call,
  scope: Scope,
  file: FoundFile,
  batches: AsyncIterable<Match[]>,
  fields: ContextFields,
  whole = false,
): AsyncGenerator<Match[]> {
  const before = fields.before_lines ?? fields.context_lines ?? 0;
  const after = fields.after_lines ?? fields.context_lines ?? 0;
  if (before + after === 0 || !hasText(scope, file)) return yield* batches;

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
      chunks ??= chunksOf(scope, file)[Symbol.iterator]();
      const done: Match[] = [];
      for (const match of batch) {
        const next = (match.end_line ?? match.line) + 1;
        while (first + lines.length < next + after) {
          const chunk = chunks.next();
          if (chunk.done) break;
          const passed = Math.max(0, Math.min(lines.length, match.line - before - first));
          lines = lines.slice(passed).concat(linesOf(chunk.value));
          first += passed;
          if (isDue() && !(await call.pause())) return;
        }
        done.push({
          ...match,
          ...(before > 0 && { before: shown(match.line - before, match.line) }),
          ...(after > 0 && { after: shown(next, next + after) }),
        });
      }
      yield done;
    }
  } catch (error) {
    noteFailure(call, file, error);
  } finally {
    chunks?.return?.();
  }
}

// The uses in one file, as the lines that a result shows.
import type { FoundDefinition, FoundFile, LeftOut, Match, ReferencesQuery, Role } from '@grepkit/core';
import type { Term } from '../bindings/binding-model.js';
import type { FileRun } from '../queries/file-run.js';
import type { BoundFile } from '../resolving/meanings.js';
import type { Verdict } from './verdicts.js';

export interface Use {
  line: number;
  column: number;
  length: number;
  /** Nothing where a syntax error or a missing grammar hides it. */
  role: Role | undefined;
  verdict: Verdict;
}

export function useOf({ bindings }: BoundFile, { at, name, role }: Term, verdict: Verdict): Use {
  const line = bindings.lineOf(at);
  return { line, column: bindings.columnOf(at, line), length: name.length, role, verdict };
}

/** Only the files on a page are read for their lines. */
async function* matchesOf(run: FileRun, file: FoundFile, lines: Use[][], maxRanges: number): AsyncGenerator<Match[]> {
  const source = run.textOf(file) ?? '';
  let [line, start] = [1, 0];
  yield lines.map((uses) => {
    const [first] = uses as [Use];
    for (; line < first.line && start < source.length; line++) start = source.indexOf('\n', start) + 1 || source.length;
    const end = source.indexOf('\n', start);
    const text = end === -1 ? source.slice(start) : source.slice(start, source[end - 1] === '\r' ? end - 1 : end);
    const ranges = uses
      .slice(0, maxRanges)
      .map(({ column, length }): [number, number] => [column - 1, Math.min(text.length, column - 1 + length)]);
    return {
      line: first.line,
      column: first.column,
      text,
      ranges,
      ...(first.role && { role: first.role }),
      certain: first.verdict === 'certain',
    };
  });
}

/** A line that has a certain use shows only those, so that its mark holds for all of its ranges. */
export function foundUses(
  run: FileRun,
  { roles }: ReferencesQuery,
  file: FoundFile,
  uses: Use[],
  definitions: FoundDefinition[],
): FoundFile {
  const byLine = new Map<number, Use[]>();
  for (const use of uses.sort((a, b) => a.line - b.line || a.column - b.column)) {
    if (!byLine.has(use.line)) byLine.set(use.line, []);
    byLine.get(use.line)?.push(use);
  }
  const lines: Use[][] = [];
  const left_out: LeftOut = {};
  for (const onLine of byLine.values()) {
    const wanted = onLine.filter(({ role }) => !roles || !role || roles.includes(role));
    const kept = wanted.filter(({ verdict }) => verdict !== 'other');
    const certain = kept.filter(({ verdict }) => verdict === 'certain');
    const shown = (certain.length > 0 ? certain : kept).filter(({ column }, i, all) => column !== all[i - 1]?.column);
    const reason = onLine.find(({ verdict }) => verdict !== 'other')?.role ?? (wanted.length > 0 ? 'other' : undefined);
    if (shown.length > 0) lines.push(shown);
    else if (reason) left_out[reason] = (left_out[reason] ?? 0) + 1;
  }
  const references = { definitions, left_out, certain: lines.some(([first]) => first?.verdict === 'certain') };
  return { ...file, count: lines.length, references, matches: (maxRanges) => matchesOf(run, file, lines, maxRanges) };
}

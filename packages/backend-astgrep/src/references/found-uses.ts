// The uses in one file, as the lines that a result shows.
import type {
  EnclosingSymbol,
  FoundDefinition,
  FoundFile,
  FoundReferences,
  LeftOut,
  Match,
  ReferencesQuery,
  Role,
} from '@grepkit/core';
import type { Term, TermId } from '../bindings/binding-model.js';
import type { FileRun } from '../queries/file-run.js';
import type { BoundFile, Site } from '../resolving/meanings.js';
import { keyOf, qualifiedName } from '../resolving/symbols.js';
import type { Verdict } from './verdicts.js';

export interface Use {
  line: number;
  column: number;
  length: number;
  /** Nothing where a syntax error or a missing grammar hides it. */
  role: Role | undefined;
  verdict: Verdict;
  /** Nothing in a file with no bindings. */
  term?: TermId;
  /** Where several symbols fit, the keys of those that a certain use means. */
  owners?: string[];
  /** The other symbol that it means is an override, or is overridden. */
  isOfOverride?: true;
  /** What it defines, if it is an override's definition. */
  symbol?: EnclosingSymbol;
}

/** All that a query has found in one file. */
export interface Findings extends Pick<FoundReferences, 'definitions' | 'in_text'> {
  uses: Use[];
  overrides: Use[];
}

export function useOf(
  { bindings }: BoundFile,
  { at, name, role }: Pick<Term, 'at' | 'name'> & Pick<Use, 'role'>,
  verdict: Verdict,
): Use {
  const line = bindings.lineOf(at);
  return { line, column: bindings.columnOf(at, line), length: name.length, role, verdict };
}

/** The name in a declaration, as a line to show. */
export function useAt({ file, declaration }: Site, role: Role, verdict: Verdict): Use {
  return useOf(file, { at: declaration.at, name: declaration.name, role }, verdict);
}

export function definitionOf(site: Site): FoundDefinition {
  const { bindings } = site.file;
  const { kind, start, end } = site.declaration;
  const shown = kind === 'typeAlias' || kind === 'typeParameter' ? 'struct' : kind === 'parameter' ? 'variable' : kind;
  const lineRange = { start: bindings.lineOf(start), end: bindings.lineOf(Math.max(start, end - 1)) };
  return { name: qualifiedName(site), kind: shown, lineRange, key: keyOf(site) };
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
      ...(first.symbol && { symbol: first.symbol }),
      certain: first.verdict === 'certain',
    };
  });
}

/** The uses to show, line by line. A line that has a certain use shows only those, so that its mark holds for all of its ranges. */
function linesOf(uses: Use[], roles?: Role[]): { lines: Use[][]; left_out: LeftOut } {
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
    const other = wanted.some(({ isOfOverride }) => isOfOverride) ? 'override' : 'other';
    const reason = onLine.find(({ verdict }) => verdict !== 'other')?.role ?? (wanted.length > 0 ? other : undefined);
    if (shown.length > 0) lines.push(shown);
    else if (reason) left_out[reason] = (left_out[reason] ?? 0) + 1;
  }
  return { lines, left_out };
}

export function foundUses(run: FileRun, { roles }: ReferencesQuery, file: FoundFile, findings: Findings): FoundFile {
  const { uses, overrides, ...rest } = findings;
  const listed = (lines: Use[][]): NonNullable<FoundReferences['overrides']> => ({
    count: lines.length,
    matches: (maxRanges) => matchesOf(run, file, lines, maxRanges),
  });
  const { lines, left_out } = linesOf(uses, roles);
  const references: FoundReferences = {
    ...rest,
    left_out,
    certain: lines.some(([first]) => first?.verdict === 'certain'),
  };
  for (const [first, ...others] of lines) {
    if (!first?.owners) continue;
    references.owners ??= {};
    references.owners[first.line] = [first, ...others].flatMap(({ owners = [] }) => owners);
  }
  if (overrides.length > 0) references.overrides = listed(linesOf(overrides).lines);
  return { ...file, ...listed(lines), references };
}

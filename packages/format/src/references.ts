// The uses of a symbol for a model to read: its definitions, the certain uses, and then those that only may be uses.
import type { ReferencesResult, ResultFile } from '@grepkit/core';
import { footer } from './footer.js';
import { filesLines, type TextOptions } from './matches.js';
import { hintLines, note } from './notes.js';
import { visible, visiblePath } from './visible.js';

/** What the files hold that is certain, or that is not. */
function partOf(files: ResultFile[], isCertain: boolean): ResultFile[] {
  const isWanted = ({ certain = false }: { certain?: boolean }): boolean => certain === isCertain;
  return files.flatMap((file) => {
    const [matches, symbols] = [file.matches?.filter(isWanted), file.symbols?.filter(isWanted)];
    if (matches) return matches.length > 0 ? { ...file, matches } : [];
    if (!symbols) return isWanted(file) ? file : [];
    return symbols.length > 0 ? { ...file, symbols, count: symbols.reduce((sum, { count }) => sum + count, 0) } : [];
  });
}

export function referencesText(result: ReferencesResult, options: TextOptions): string {
  const definitions = result.definitions.map(({ path, kind, name, lineRange }) =>
    note(`Defined: ${kind} ${visible(name)}, ${visiblePath(path)}:${lineRange.start}-${lineRange.end}`),
  );
  const section = (isCertain: boolean, heading: string): string[] => {
    const lines = filesLines(partOf(result.files, isCertain), [], options);
    return lines.length > 0 ? [note(heading), ...lines] : [];
  };
  return [
    ...definitions,
    ...section(true, 'Certain:'),
    ...section(false, 'Not certain. These have the name, and may mean it:'),
    footer(result),
    ...result.hints.flatMap(hintLines),
  ].join('\n');
}

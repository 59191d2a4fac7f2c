// The uses of a symbol for a model to read: its definitions, the certain uses, those that only may be uses, and
// then its overrides.
import type { DefinitionPlace, Match, ReferencesResult, ResultFile, WithOverrides } from '@grepkit/core';
import { footer } from './footer.js';
import { filesLines, type TextOptions } from './matches.js';
import { counted, hintLines, note } from './notes.js';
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

function withMatches(files: ResultFile[], isWanted: (path: string, match: Match) => boolean): ResultFile[] {
  return files.flatMap((file) => {
    const matches = file.matches?.filter((match) => isWanted(file.path, match));
    return matches?.length === 0 ? [] : { ...file, matches };
  });
}

const isUseOf = ({ uses = [] }: DefinitionPlace, path: string, { line }: Match): boolean =>
  uses.some((one) => one.path === path && one.lines.includes(line));

type Section = [heading: string, files: ResultFile[]];

/** Where the answer covers several symbols, each has a section of its own. */
function certainSections({ definitions, files }: ReferencesResult): Section[] {
  const certain = partOf(files, true);
  const owners = definitions.filter(({ uses }) => uses);
  const owned = owners.map(
    (owner): Section => [
      `Certain, of ${owner.name} at ${visiblePath(owner.path)}:${owner.lineRange.start}:`,
      withMatches(certain, (path, match) => isUseOf(owner, path, match)),
    ],
  );
  const others = withMatches(certain, (path, match) => !owners.some((owner) => isUseOf(owner, path, match)));
  return [...owned, [owners.length > 0 ? 'Certain, of others:' : 'Certain:', others]];
}

function doubtfulSection({ definitions, files }: ReferencesResult): Section {
  const doubtful = partOf(files, false);
  const mayImplement =
    definitions.some(({ kind }) => kind === 'interface') &&
    doubtful.some(({ matches }) => matches?.some(({ role }) => role === 'extends'));
  const reason = mayImplement ? 'have its name or its methods, and may implement it' : 'have the name, and may mean it';
  return [`Not certain. These ${reason}:`, doubtful];
}

function overrideSections({ overrides }: WithOverrides): Section[] {
  const files = overrides?.files ?? [];
  const heading = 'Overrides, implementations and what it overrides, with their uses:';
  if (!files[0]?.matches) return [[heading, files]];
  return [
    [heading, partOf(files, true)],
    ['Not certain. These may be overrides, implementations or what it overrides, or their uses:', partOf(files, false)],
  ];
}

export function referencesText(result: ReferencesResult, options: TextOptions): string {
  const definitions = result.definitions.map(({ path, kind, name, lineRange }) =>
    note(`Defined: ${kind} ${visible(name)}, ${visiblePath(path)}:${lineRange.start}-${lineRange.end}`),
  );
  const section = ([heading, files]: Section): string[] =>
    files.length > 0 ? [note(heading), ...filesLines(files, [], options)] : [];
  const more = result.overrides?.total;
  return [
    ...definitions,
    ...certainSections(result).flatMap(section),
    ...section(doubtfulSection(result)),
    more && result.total.files === 0 && result.total.exact ? note('It has no uses of its own.') : footer(result),
    ...overrideSections(result).flatMap(section),
    ...(more ? [note(`${counted(more.matches, 'more line')} in ${counted(more.files, 'file')}`)] : []),
    ...result.hints.flatMap(hintLines),
  ].join('\n');
}

// The `type` field and its kin: ripgrep's names for kinds of file, and the everyday ones.
import { baseName, SearchError, type Settings } from '@grepkit/core';
import { closest } from 'fastest-levenshtein';
import { RIPGREP_TYPES } from './ripgrep-types.js';

/** What people call a type, to what ripgrep calls it. */
const EVERYDAY_NAMES = new Map(
  Object.entries({
    'c#': 'csharp',
    'c++': 'cpp',
    'f#': 'fsharp',
    'objective-c': 'objc',
    bash: 'sh',
    dockerfile: 'docker',
    golang: 'go',
    javascript: 'js',
    makefile: 'make',
    powershell: 'ps',
    proto: 'protobuf',
    shell: 'sh',
    terraform: 'tf',
    text: 'txt',
    yml: 'yaml',
  }),
);

/** The globs of each type, on a file's name. */
export type FileTypes = ReadonlyMap<string, readonly string[]>;

type TypeChanges = Pick<Settings, 'type_add' | 'type_clear'>;

let builtIn: FileTypes | undefined;

function builtInTypes(): FileTypes {
  builtIn ??= new Map(Object.entries(RIPGREP_TYPES).map(([name, globs]) => [name, globs.split(' ')]));
  return builtIn;
}

function globsOf(written: string, types: FileTypes): readonly string[] {
  const name = written
    .trim()
    .toLowerCase()
    .replace(/^\*?\./, '');
  const known = types.get(written) ?? types.get(name) ?? types.get(EVERYDAY_NAMES.get(name) ?? '');
  if (known) return known;
  const every = [...types.values()].flat();
  if (name === 'all') return every;
  // An ending that some type lists, such as `tsx` or `rs`, means that ending alone.
  if (every.includes(`*.${name}`)) return [`*.${name}`];
  const remedy = `The nearest is ${closest(name.slice(0, 40), [...types.keys()])}. For another ending use glob, as in *.abc.`;
  throw new SearchError(
    'INVALID_REQUEST',
    `type ${JSON.stringify(written.slice(0, 40))} is not a known file type.`,
    remedy,
  );
}

function globsOfAll(names: readonly string[], types: FileTypes): string[] {
  return [...new Set(names.flatMap((name) => name.split(',')).flatMap((name) => globsOf(name, types)))];
}

/** The built-in types, less those that a request clears, and then with what it adds. */
export function fileTypes({ type_add = [], type_clear = [] }: TypeChanges): FileTypes {
  if (type_add.length + type_clear.length === 0) return builtInTypes();
  const types = new Map(builtInTypes());
  for (const name of type_clear) types.delete(name);
  for (const definition of type_add) {
    const [, name, included, glob] = /^([\p{L}\p{N}]+):(?:include:([^:]+)|([^:]+))$/u.exec(definition) ?? [];
    if (name === undefined || name === 'all') {
      const message = `type_add ${JSON.stringify(definition.slice(0, 80))} is not a definition of a type.`;
      throw new SearchError('INVALID_REQUEST', message, 'Write it as web:*.vue, or as web:include:html,css.');
    }
    const globs = included === undefined ? [glob as string] : globsOfAll([included], types);
    types.set(name, [...new Set([...(types.get(name) ?? []), ...globs])]);
  }
  return types;
}

/** The globs, on a file's name, of the given types. */
export function typeGlobs(names: readonly string[], changes: TypeChanges = {}): string[] {
  return names.length === 0 && !changes.type_add ? [] : globsOfAll(names, fileTypes(changes));
}

/** The name of a type that selects the file, if there is one. */
export function typeOf(path: string): string | undefined {
  const name = baseName(path);
  const selects = (glob: string): boolean => glob === name || (glob.startsWith('*.') && name.endsWith(glob.slice(1)));
  return Object.keys(RIPGREP_TYPES).find((type) => RIPGREP_TYPES[type]?.split(' ').some(selects));
}

// The `type` field: ripgrep's names for kinds of file, and the everyday ones.
import { baseName, SearchError } from '@grepkit/core';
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

function globsOf(written: string): string[] {
  const name = written
    .trim()
    .toLowerCase()
    .replace(/^\*?\./, '');
  const type = EVERYDAY_NAMES.get(name) ?? name;
  if (Object.hasOwn(RIPGREP_TYPES, type)) return RIPGREP_TYPES[type]?.split(' ') ?? [];
  // An ending that some type lists, such as `tsx` or `rs`, means that ending alone.
  if (Object.values(RIPGREP_TYPES).some((globs) => globs.split(' ').includes(`*.${name}`))) return [`*.${name}`];
  const remedy = `The nearest is ${closest(name.slice(0, 40), Object.keys(RIPGREP_TYPES))}. For another ending use glob, as in *.abc.`;
  throw new SearchError(
    'INVALID_REQUEST',
    `type ${JSON.stringify(written.slice(0, 40))} is not a known file type.`,
    remedy,
  );
}

/** The globs, on a file's name, of the given types. */
export function typeGlobs(types: readonly string[]): string[] {
  return [...new Set(types.flatMap((type) => type.split(',')).flatMap(globsOf))];
}

/** The name of a type that selects the file, if there is one. */
export function typeOf(path: string): string | undefined {
  const name = baseName(path);
  const selects = (glob: string): boolean => glob === name || (glob.startsWith('*.') && name.endsWith(glob.slice(1)));
  return Object.keys(RIPGREP_TYPES).find((type) => RIPGREP_TYPES[type]?.split(' ').some(selects));
}

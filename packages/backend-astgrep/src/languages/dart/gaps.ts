// Valid Dart that the grammar, which knows an early Dart 2, can't read. No change here moves a line or what follows it.
import { blank, closerOf, codeOnly, type Edit, withEdits } from '../../tree/code-text.js';

const UNKNOWN_WORDS = new RegExp(
  [
    /^library;/,
    /(?<=^(?:\w+ )*)(?:sealed|base|final|interface|mixin) (?=(?:\w+ )*class |mixin )/,
    /(?<=^[ \t]*)(?:external|abstract) (?!(?:\w+ )*class )/,
    // The type arguments of a call would be read as two comparisons.
    /(?<=\w)<[A-Za-z][\w<>?,. ]*>(?=\()/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);
/** A record's type, which is read as a name. */
const RECORD_TYPE =
  /(?<=^[ \t]*(?:(?:static|final|const|late) )*|[\w>]<|= )\((?:[\w<>?,.{} ]|\([\w<>?,. ]*\))*[,}][\w<>?,.{} ]*\)(?=\?? (?!async|sync)\w|\??>|\??;)/gm;
/** Stands for the type of an enum's constants, once the enum is made to look like a class. */
export const ENUM_CONSTANTS = '$';

/** An enum with members is read as a class, whose first fields are the constants. */
function enumEdits(code: string, start: number, open: number): Edit[] {
  const body = code.slice(open, closerOf(code, open));
  const edits: Edit[] = [];
  let at = 1;
  for (; at < body.length && body[at] !== ';'; at++) {
    if (body[at] !== '(') continue;
    const end = closerOf(body, at) + 1;
    edits.push([open + at - (/\.\w+$/.exec(body.slice(0, at))?.[0].length ?? 0), open + end]);
    at = end - 1;
  }
  const first = body.search(/(?<= {2})(?<!@)\b\w/);
  if (at >= body.length || first === -1 || first > at || code[open - 1] !== ' ') return edits;
  const comma = /,\s*$/.exec(body.slice(0, at));
  if (comma) edits.push([open + comma.index, open + comma.index + 1]);
  return [
    ...edits,
    [start, open, `class${code.slice(start + 4, open - 1)}`],
    [open + first - 2, open + first, ENUM_CONSTANTS],
  ];
}

export function withoutGaps(text: string): string {
  const known = text
    .replace(UNKNOWN_WORDS, blank)
    .replace(RECORD_TYPE, (type) => type.replace(/\W/g, '_'))
    .replace(/\bsuper\.(?=\w+\s*(?:[,}\]]|\)\s*[;:{]|= ))/g, ' this.')
    .replace(
      /^extension type (const )?([\w$]+(?:<.*?>)?)([.\w]*\([^)]*\))/gm,
      (_all, word = '', name: string, value: string) => `class ${blank(`sion type${word}`)}${name}${blank(value)}`,
    );
  if (!/^enum /m.test(known)) return known;
  const code = codeOnly(known);
  const enums = [...code.matchAll(/^enum [^{;]*\{/gm)];
  return withEdits(
    known,
    enums.flatMap(({ 0: head, index }) => enumEdits(code, index, index + head.length - 1)),
  );
}

// A parser that stumbles in a function's body may lose its place, and with it the class around the function or the
// definitions after it. Such bodies are found by their braces, tried alone, and left out of a second reading.
import { blank, closerOf, codeOnly, DIRECTIVE, type Edit } from '../tree/code-text.js';
import { parse } from '../tree/native-parser.js';
import type { Rule } from '../tree/node.js';
import { ANY_ERROR, MISSING_TOKEN } from '../tree/syntax-errors.js';

const FLAW: Rule = { any: [ANY_ERROR, MISSING_TOKEN] };
const MAX_HEAD = 2000;
const BRACKETED = /\([^()]*\)|<[^<>()]*>/g;
/** The last of these in a head tells whether its braces hold members (the first group) or code. `§` stands for parameters. */
const HEAD_WORDS =
  /(?<![.:\w])(?:(class|interface|object|namespace|trait|impl|extension|protocol|record|mod|mixin|actor|(?:struct|union|enum|extern)(?![^=]*§))|fun|func|fn|def|function|init|val|var|let)\b|=/g;

function holdsMembers(head: string): boolean {
  let words = head;
  for (let before = ''; before !== words; ) {
    before = words;
    words = words.replace(BRACKETED, (group) => (group.startsWith('(') ? '§' : ''));
  }
  return [...words.matchAll(HEAD_WORDS)].at(-1)?.[1] !== undefined;
}

/** A missing brace pairs the others up wrongly. So the first closer that is indented as the head is ends the body. */
function endOfBody(code: string, headStart: number, open: number): number {
  const paired = closerOf(code, open);
  const head = `${headStart === 0 ? '\n' : ''}${code.slice(Math.max(headStart, open - MAX_HEAD), open + 1)}`;
  const indents = [...head.matchAll(/\n([ \t]*)\S/g)].map(([, indent = '']) => indent);
  if (indents.length === 0) return paired;
  const indent = indents.reduce((least, one) => (one.length < least.length ? one : least));
  const aligned = code.slice(open, paired).indexOf(`\n${indent}}`);
  return aligned === -1 ? paired : open + aligned + 1 + indent.length;
}

/** The insides of the braces that hold code, and not members. Those with nothing in them are left out. */
export function bodiesIn(text: string): Edit[] {
  const code = codeOnly(text).replace(DIRECTIVE, (line) => blank(line));
  const bodies: Edit[] = [];
  const marks = /[;{}]/g;
  for (let headStart = 0; marks.test(code); headStart = marks.lastIndex) {
    const open = marks.lastIndex - 1;
    if (code[open] !== '{' || holdsMembers(code.slice(Math.max(headStart, open - MAX_HEAD), open))) continue;
    // In Rust, the braces after `::` list the names of an import.
    if (code.endsWith('::', open)) continue;
    const end = endOfBody(code, headStart, open);
    if (end === code.length) break;
    marks.lastIndex = end + 1;
    if (code.slice(open + 1, end).trim() !== '') bodies.push([open + 1, end]);
  }
  return bodies;
}

/** Whether `body` fails to parse even alone, in the grammar `lang`. */
export function isBroken(lang: string, functionHead: string, body: string): boolean {
  return parse(lang, `${functionHead} {${body}}\n`).find({ rule: FLAW }) !== null;
}

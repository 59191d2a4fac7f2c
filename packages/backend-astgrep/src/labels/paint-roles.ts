// Paints what the code is doing at each place. One native search finds every node that bears on that.

import type { LanguageRules } from '../rules/symbol-rules.js';
import { knownKinds } from '../tree/native-parser.js';
import { kindOf, type Node, type Rule } from '../tree/node.js';
import { follows, searchFrom } from '../tree/places.js';
import { ANY_ERROR, isError, isReadWhole } from '../tree/syntax-errors.js';
import { Step } from '../tree/tree-paths.js';
import { type Canvas, UNQUOTED } from './canvas.js';
import { codeOf, NO_ROLE } from './label-table.js';
import { calledNames, localNames, parentNames } from './names-in-code.js';

const [CALL, COMMENT, DEFINITION, STRING] = [codeOf('call'), codeOf('comment'), codeOf('definition'), codeOf('string')];
const EXTENDS = codeOf('extends');
const QUOTED = /"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)'|\/\/.*|\/\*[\s\S]*?\*\//g;
const NAME = /[\p{L}\p{N}_$]+/gu;
const OPENS_ARGUMENTS = /\s*(?:::<[^()\n]*>\s*)?\(|![([{]/y;
const CALLED = /\b\w+(?=\s*\(|! ?[([{])/g;
/** Reads back from a list of arguments. */
const NAME_BEFORE = /(?<=([\p{L}\p{N}_$]+[?!]?)((?:<[^()\n]*>|\.)?\s*))/uy;
const IS_DEFINED = /(?<=\b(?:fn|struct|enum) )/y;
const ENDS_ARGUMENT = /[ *]*[,)]/y;
/** Bare tokens with none of this in them hold no call, definition, string or comment. A header may have 100,000 such. */
const TELLING_TOKENS = `[("'/!]|(fn|struct|enum) `;

/** The grammar left these tokens as they are, as in a macro, so a name's neighbours must tell its role. */
function paintBareTokens({ code, quoted, text }: Canvas, step: Step, rules: LanguageRules): void {
  const own = text.slice(step.start, step.end);
  const isOneToken = step.node.isLeaf();
  for (const { 0: name, index } of own.matchAll(NAME)) {
    const start = step.start + index;
    const end = start + name.length;
    const isDefined = !isOneToken && follows(IS_DEFINED, text, start);
    if (!isDefined && !follows(OPENS_ARGUMENTS, text, end)) continue;
    const [leaf, parent] = isOneToken ? [] : step.pathTo(start);
    const isBare = !leaf || (leaf.node.isNamed() && rules.unparsed?.includes(parent?.kind ?? ''));
    if (isBare) code.fill(isDefined ? DEFINITION : CALL, start, end);
  }
  if (isOneToken) paintQuoted(quoted, own, step.start);
}

function paintQuoted(quoted: Uint8Array, own: string, start: number): void {
  for (const { 0: found, index } of own.matchAll(QUOTED))
    quoted.fill(found.startsWith('/') ? COMMENT : STRING, start + index, start + index + found.length);
}

/** What was blanked for the parser's sake, such as a macro, is in no node. `masked` is the text that the parser saw. */
export function paintMasked({ code, quoted, text }: Canvas, masked: string): void {
  for (let at = masked === text ? text.length : 0; at < text.length; at++) {
    if (masked.charCodeAt(at) === text.charCodeAt(at)) continue;
    let start = at;
    while (at < text.length && (masked[at] !== text[at] || ' \n\\'.includes(masked[at] as string))) at++;
    // The name before a bracket that was blanked is called too.
    if (text[start] === '(') while (/\w/.test(text[start - 1] ?? '')) start--;
    const own = text.slice(start, at);
    for (const { 0: name, index } of own.matchAll(CALLED)) code.fill(CALL, start + index, start + index + name.length);
    paintQuoted(quoted, own, start);
  }
}

/** A name that a syntax error covers has no role, unless it lies in a statement that was read whole. */
function paintError({ code, text }: Canvas, { node, start, end }: Step): void {
  // A lone name among a call's arguments is a reference whatever it means, as the type in C's `va_arg(list, struct item)` is.
  const isLoneName = /^\w+[ *]*$/.test(text.slice(start, end)) && follows(ENDS_ARGUMENT, text, end);
  if (isLoneName && /^argument/.test(kindOf(node.parent() ?? node))) return;
  for (const open = [node]; open.length > 0; ) {
    const part = open.pop() as Node;
    if (part.isLeaf()) {
      const token = new Step(part);
      for (const { 0: name, index } of text.slice(token.start, token.end).matchAll(NAME))
        code.fill(NO_ROLE, token.start + index, token.start + index + name.length);
    } else if (part === node || !(isError(part) || isReadWhole(part)))
      for (const child of part.children()) open.push(child);
  }
}

function paintNameBefore({ code, text }: Canvas, at: number): void {
  const [, name = '', gap = ''] = searchFrom(NAME_BEFORE, text, at) ?? [];
  code.fill(CALL, at - gap.length - name.length, at - gap.length);
}

const searches = new Map<string, Rule>();

function searchFor(lang: string, rules: LanguageRules): Rule {
  const {
    comments,
    strings,
    interpolations = [],
    calls,
    argumentLists = [],
    bareCalls = {},
    locals = {},
    parents = {},
    unparsed = [],
  } = rules;
  const whole = knownKinds(lang, [
    ...comments,
    ...strings,
    ...interpolations,
    ...calls,
    ...argumentLists,
    ...Object.keys({ ...bareCalls, ...locals }),
  ]);
  const lists = knownKinds(lang, Object.keys(parents)).map((kind) => ({ ...parents[kind]?.where, kind }));
  const bare = knownKinds(lang, unparsed).map((kind) => ({ kind, regex: TELLING_TOKENS }));
  return { any: [...whole.map((kind) => ({ kind })), ...lists, ...bare, ANY_ERROR] };
}

/** `scope` is a node of the canvas's text, in the grammar `lang`. */
export function paintRoles(canvas: Canvas, scope: Node, lang: string, rules: LanguageRules): void {
  const { code, quoted, text } = canvas;
  if (!searches.has(lang)) searches.set(lang, searchFor(lang, rules));
  const errors: Step[] = [];
  const parentLists: Node[] = [];
  let bareUpTo = 0;
  // Nodes come outermost first, so of a string, the code in it and a comment in that, the innermost decides.
  for (const node of scope.findAll({ rule: searches.get(lang) as Rule })) {
    const step = new Step(node);
    const { kind, start, end } = step;
    if (kind === 'ERROR') errors.push(step);
    else if (rules.comments.includes(kind)) quoted.fill(COMMENT, start, end);
    else if (rules.strings.includes(kind)) quoted.fill(STRING, start, end);
    else if (rules.interpolations?.includes(kind)) quoted.fill(UNQUOTED, start, end);
    if (rules.calls.includes(kind)) for (const span of calledNames(step, rules, text)) code.fill(CALL, ...span);
    if (rules.argumentLists?.includes(kind)) paintNameBefore(canvas, start);
    const bare = rules.bareCalls?.[kind];
    const callee = bare && (!bare.after || node.field('operator')?.text() === bare.after) && node.field(bare.field);
    if (callee) paintNameBefore(canvas, callee.range().end.index);
    const parents = rules.parents?.[kind];
    const list = parents && (parents.field ? node.field(parents.field) : node);
    if (list) parentLists.push(list);
    const field = rules.locals?.[kind];
    if (field) for (const span of localNames(node, field)) code.fill(DEFINITION, ...span);
    if (start >= bareUpTo && rules.unparsed?.includes(kind)) {
      paintBareTokens(canvas, step, rules);
      bareUpTo = end;
    }
  }
  // In some languages a parent is named by a call of its constructor.
  for (const list of parentLists) for (const span of parentNames(list, text)) code.fill(EXTENDS, ...span);
  for (const error of errors) paintError(canvas, error);
}

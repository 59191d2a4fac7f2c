// Reads a page or a component as two parts: its markup and its code. Each is parsed in place with the other hidden, so
// lines, columns and the text of matches are those of the file.

import { blank } from '../tree/code-text.js';
import type { Span } from '../tree/places.js';
import { codeIn, type Dialect, type MarkupCode } from './markup-code.js';
import type { Part } from './part.js';

/** A string or a comment, then a server's template tag that stands for a value, then one that stands for nothing. */
const TEMPLATE_TAG =
  /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|((?<!\w=)\{\{\{?[^{}\n]*\}?\}\}|<%[=-].{0,500}?%>|<\?=.{0,500}?\?>)|(\{%.{0,500}?%\}|\{# .{0,500}?#\}|<%.{0,500}?%>|<!\[CDATA\[|^\s*\]\]>)/gm;
/** Makes a name of the tag, and keeps the names in it. */
const asName = (tag: string): string => tag.replace(/[^\w\n]/g, '_');

function withoutTemplateTags(code: string): string {
  if (!/\{[{%#]|<[%?!]/.test(code)) return code;
  return code.replace(TEMPLATE_TAG, (all, value?: string, other?: string) =>
    value ? asName(all) : other ? blank(all) : all,
  );
}

function spansOf({ scripts, expressions }: MarkupCode): Span[] {
  return [...scripts.map(({ span }) => span), ...expressions].sort((a, b) => a[0] - b[0]);
}

/** Writes `mark` over the first or the last spaces of the blanked text between two pieces of code, if it has room. */
const startWith = (gap: string, mark: string): string => gap.replace(' '.repeat(mark.length), mark);
function endWith(gap: string, mark: string): string {
  const at = gap.lastIndexOf(' '.repeat(mark.length));
  return at === -1 ? gap : gap.slice(0, at) + mark + gap.slice(at + mark.length);
}

/**
 * The code alone, as one program. So that no piece runs on into the next, an expression goes in a block, and a script
 * comes after an empty one.
 */
function onlyCode(text: string, dialect: Dialect): string {
  const found = codeIn(text, dialect);
  const scripts = new Set(found.scripts.map(({ span }) => span));
  let program = '';
  let closer = '';
  for (const span of spansOf(found)) {
    const code = text.slice(...span);
    let gap = blank(text.slice(program.length, span[0]));
    if (closer === '}' || !gap.includes('\n')) gap = startWith(gap, closer);
    // An operator before an object keeps it from being read as a block.
    const opener = scripts.has(span) ? '{}' : /^\s*\{/.test(code) && gap.endsWith('  ') ? '{~' : '{';
    program += endWith(gap, opener) + (dialect.opener ? code : withoutTemplateTags(code));
    // U+2028 ends a line comment, and is no new line to the parser's count.
    closer = scripts.has(span) ? (/\n\s*$/.test(code.slice(-200)) ? '' : '\u2028;') : '}';
  }
  return program + startWith(blank(text.slice(program.length)), closer === '}' ? closer : '');
}

function onlyMarkup(text: string, dialect: Dialect): string {
  let markup = '';
  for (const [start, end] of codeIn(text, dialect).braces)
    markup += text.slice(markup.length, start) + asName(text.slice(start, end));
  return markup + text.slice(markup.length);
}

/** Scripts in several dialects are read as the widest of them. Any other language is kept, so that it gets reported. */
function languageOf({ scripts }: MarkupCode): string {
  const langs = scripts.map(({ lang }) => lang);
  const widest = [/^(?!(?:[jt]sx?|(?:java|type)script)$)/, /^tsx$/, /^t/];
  return widest.flatMap((name) => langs.filter((lang) => name.test(lang)))[0] ?? 'javascript';
}

export function markupParts(text: string, dialect: Dialect): Part[] {
  const found = codeIn(text, dialect);
  const spans = spansOf(found);
  const markup: Part = { lang: 'html', text, mask: dialect.opener && ((all) => onlyMarkup(all, dialect)) };
  if (spans.length === 0) return [markup];
  return [markup, { lang: languageOf(found), text, spans, mask: (all) => onlyCode(all, dialect) }];
}

// Finds the code in a page or a component: its scripts, and the expressions in its attributes and between its braces.
// An HTML parser won't do, as it takes a `<` or a `>` in a component's expression for part of a tag.

import { type Span, searchFrom } from '../tree/places.js';
import { Unparseable } from './part.js';

/** What a kind of markup counts as code, besides its scripts. */
export interface Dialect {
  /** Matches an attribute whose quoted value is code, from its name to where the code starts. */
  codeAttribute?: RegExp;
  /** What opens an expression in text. A single brace opens one inside a tag too. */
  opener?: '{' | '{{';
  /** Matches an expression's text. The first group is the code in it. There is none if it doesn't match. */
  expression?: RegExp;
}

export interface MarkupCode {
  scripts: { lang: string; span: Span }[];
  expressions: Span[];
  /** The insides of all the braces that `opener` opens. */
  braces: Span[];
}

const TAG_OR_BRACE = /<!--[\s\S]*?(?:-->|$)|<([a-z][^\s/>]*)|\{/gi;
const ATTRIBUTE = /[\s/]*(?:([^\s/>={]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>{]*)))?|[={])/y;
const BRACE_OR_QUOTED = /[{}]|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
const SCRIPT_TYPE =
  /^(?:module|(?:text|application)\/(?:x-)?(javascript|ecmascript|babel|jsx|typescript|coffeescript))?(?:;.*)?$/;
/** An entity such as `&amp;` stands for other code than it shows. */
const ENTITY = /&(?:amp|lt|gt|quot|apos|#x?[\da-f]+);/;

/** Looking for the end of each brace that has none takes quadratic time, so past this many the file is given up. */
const MAX_OPEN_BRACES = 20;
const END_OF_OPEN_CODE = /[}\n]|<\/|$/g;

/** Nothing for a script that holds data or a template. */
function scriptLanguage(attributes: Map<string, string>): string | undefined {
  const type = SCRIPT_TYPE.exec(attributes.get('type')?.trim().toLowerCase() ?? '');
  if (!type) return undefined;
  return attributes.get('lang')?.toLowerCase() || (type[1]?.replace(/ecmascript|babel/, 'javascript') ?? 'javascript');
}

/** The index after the brace that closes the one at `open`, if any does. */
function endOfBraces(text: string, open: number): number | undefined {
  let end = open;
  for (let depth = 0; end === open || depth > 0; ) {
    const token = searchFrom(BRACE_OR_QUOTED, text, end);
    if (!token) return undefined;
    depth += token[0] === '{' ? 1 : token[0] === '}' ? -1 : 0;
    end = token.index + token[0].length;
  }
  return end;
}

class Scanner {
  readonly code: MarkupCode = { scripts: [], expressions: [], braces: [] };
  #openBraces = 0;

  constructor(
    readonly text: string,
    readonly dialect: Dialect,
  ) {}

  scan(): MarkupCode {
    for (let found = searchFrom(TAG_OR_BRACE, this.text, 0); found; ) {
      const { 0: token, 1: tag, index } = found;
      const end = index + token.length;
      const next = tag ? this.#readTag(tag, end) : token === '{' ? this.#readBraces(index) : end;
      found = searchFrom(TAG_OR_BRACE, this.text, next);
    }
    return this.code;
  }

  /** Each of these methods returns the index after what it read. */
  #readBraces(at: number): number {
    const { text } = this;
    const { opener, expression = /^([\s\S]*)$/d } = this.dialect;
    if (!opener || !text.startsWith(opener, at)) return at + 1;
    const closed = endOfBraces(text, at);
    if (closed === undefined && ++this.#openBraces > MAX_OPEN_BRACES)
      throw new Unparseable(`over ${MAX_OPEN_BRACES} of its braces are never closed`);
    const from = at + opener.length;
    // Code whose brace is never closed goes on to a closing tag, or to the end of its line.
    const end = closed ?? (searchFrom(END_OF_OPEN_CODE, text, from) as RegExpExecArray).index;
    const to = closed === undefined ? end : end - opener.length;
    this.code.braces.push([from, to]);
    const inner = expression.exec(text.slice(from, to))?.indices?.[1];
    if (inner) this.code.expressions.push([from + inner[0], from + inner[1]]);
    return end;
  }

  #readTag(tag: string, afterName: number): number {
    const { text } = this;
    const attributes = new Map<string, string>();
    let at = afterName;
    for (let found = searchFrom(ATTRIBUTE, text, at); found; found = searchFrom(ATTRIBUTE, text, at)) {
      const [whole, name = '', double, single, bare = ''] = found;
      const quoted = double ?? single;
      at += whole.length;
      attributes.set(name.toLowerCase(), quoted ?? bare);
      if (quoted !== undefined) at = this.#readValue(whole.replace(/^[\s/]+/, ''), quoted, at);
      else if (whole.endsWith('{')) at = this.#readBraces(at - 1);
    }
    const start = text.indexOf('>', at) + 1 || text.length;
    if (!/^(?:script|style)$/i.test(tag) || text[start - 2] === '/') return start;
    const end = searchFrom(new RegExp(`</${tag}[\\s/>]`, 'gi'), text, start)?.index ?? text.length;
    const lang = tag.toLowerCase() === 'script' && scriptLanguage(attributes);
    if (lang && end > start) this.code.scripts.push({ lang, span: [start, end] });
    return end;
  }

  /** `attribute` is the whole of one, and ends at the index `end` with its quoted `value`. */
  #readValue(attribute: string, value: string, end: number): number {
    const { text, dialect } = this;
    const lead = dialect.codeAttribute?.exec(attribute)?.[0];
    if (lead && lead.length < attribute.length && !ENTITY.test(value))
      this.code.expressions.push([end - attribute.length + lead.length, end - 1]);
    if (dialect.opener !== '{' || !value.includes('{')) return end;
    // An expression may hold the kind of quote that is around it, so the value may go on.
    let at = end - 1 - value.length;
    while (at < text.length && text[at] !== attribute.at(-1)) at = text[at] === '{' ? this.#readBraces(at) : at + 1;
    return at + 1;
  }
}

export function codeIn(text: string, dialect: Dialect): MarkupCode {
  return new Scanner(text, dialect).scan();
}

// Splits a regex into tokens, for the decisions that depend on how it was written: the compiled tree has lost that.
// It never fails. Whether the regex is valid is for the engine to say.

export interface Token {
  /** `stray-brace` is a `{` that can't be a repetition; `backtracking` is a look-around or a back-reference. */
  kind: 'char' | 'escape' | 'flags' | 'stray-brace' | 'backtracking' | 'syntax';
  text: string;
  /** The character that a `char` token stands for. */
  char?: string;
  /** Set inside brackets. */
  set?: 'plain' | 'negated';
}

const ESCAPE =
  /\\(?:[xuUpP]\{[^}]*\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[pP]\w|b\{(?:start|end)(?:-half)?\}|k<\w+>|.)/suy;
const LOOK_AROUND = /\(\?<?[=!]/y;
const FLAGS = /\(\?[a-zA-Z-]*[:)]/y;
const NAMED_GROUP = /\(\?P?<[^>]*>/y;
const REPETITION = /\{\s*\d+\s*(?:,\s*\d*\s*)?\}/y;
const SET_OPEN = /\[\^?/y;
const POSIX_SET = /\[:\^?[a-z]+:\]/y;
const CONTROLS: Record<string, string> = { a: '\x07', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

function escapeToken(text: string): Token {
  const body = text.slice(1);
  const hex = /^[xuU]\{?([\da-fA-F]+)\}?$/.exec(body)?.[1];
  const code = hex === undefined ? Infinity : Number.parseInt(hex, 16);
  if (code < 0xd800 || (code > 0xdfff && code <= 0x10ffff))
    return { kind: 'char', text, char: String.fromCodePoint(code) };
  const char = /^[^a-zA-Z\d<>\x80-\uffff]$/.test(body) ? body : CONTROLS[body];
  if (char !== undefined) return { kind: 'char', text, char };
  return { kind: /^(?:[1-9]|k<.*)$/.test(body) ? 'backtracking' : 'escape', text };
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const sets: ('plain' | 'negated')[] = [];
  let at = 0;
  let setJustOpened = false;

  const take = (regex: RegExp, kind: Token['kind']): Token | undefined => {
    regex.lastIndex = at;
    const text = regex.exec(source)?.[0];
    return text === undefined ? undefined : { kind, text };
  };

  const next = (): Token => {
    const char = String.fromCodePoint(source.codePointAt(at) ?? 0);
    const first = setJustOpened;
    setJustOpened = false;
    // Most of a pattern is names, and nothing from `_` to `z` is syntax.
    if (char >= '_' && char <= 'z') return { kind: 'char', text: char, char };
    if (char === '\\') {
      const escaped = take(ESCAPE, 'escape');
      return escaped ? escapeToken(escaped.text) : { kind: 'syntax', text: char };
    }
    const posix = sets.length > 0 && take(POSIX_SET, 'syntax');
    if (posix) return posix;
    const open = take(SET_OPEN, 'syntax');
    if (open) {
      sets.push(open.text === '[^' || sets.at(-1) === 'negated' ? 'negated' : 'plain');
      setJustOpened = true;
      return open;
    }
    if (sets.length > 0) {
      if (char !== ']' || first) return { kind: 'char', text: char, char };
      sets.pop();
      return { kind: 'syntax', text: char };
    }
    if (char === '{') {
      const last = tokens.at(-1);
      const follows = last && last.kind !== 'flags' && (last.kind === 'char' || !/^[(|]/.test(last.text));
      return (follows && take(REPETITION, 'syntax')) || { kind: 'stray-brace', text: char, char };
    }
    const group = take(LOOK_AROUND, 'backtracking') ?? take(FLAGS, 'flags') ?? take(NAMED_GROUP, 'syntax');
    return group ?? ('.*+?^$|()'.includes(char) ? { kind: 'syntax', text: char } : { kind: 'char', text: char, char });
  };

  while (at < source.length) {
    const set = sets.at(-1);
    const token = next();
    tokens.push(set ? { ...token, set } : token);
    at += token.text.length;
  }
  return tokens;
}

/** Whether a regex names a character outside ASCII. U+FFFD doesn't count, as it is how bad bytes are looked for. */
export function namesNonAscii(source: string): boolean {
  return (
    /[^\0-\x7f]|\\[xuU]/.test(source) && tokenize(source).some(({ char = '' }) => char > '\x7f' && char !== '\ufffd')
  );
}

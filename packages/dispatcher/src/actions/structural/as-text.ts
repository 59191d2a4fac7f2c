// With no parser for the language, a structural pattern is searched as text.
import { escapeRegex, type SearchError, type Settings } from '@grepkit/core';
import { typeGlobs } from '@grepkit/files';
import type { Call } from '../../call.js';
import type { MatchSearch } from '../../matches/match-search.js';
import { startGrep } from '../grep/grep.js';

const TOKEN = /\$\$\$[A-Z\d_]*|\$\$?[A-Z_][A-Z\d_]*|[\p{L}\p{N}_]+|\S/gu;

function tokenRegex(token: string, index: number, tokens: string[]): string {
  const isInside = index > 0 && index < tokens.length - 1;
  if (token.startsWith('$$$')) return isInside ? '(?s:.*?)' : '';
  if (/^\$./.test(token)) return isInside ? '\\S[^\\n]*?' : '\\S';
  // `f($A, $$$)` matches a call with one argument too.
  if (token === ',' && [tokens[index - 1], tokens[index + 1]].some((beside) => beside?.startsWith('$$$'))) return ',?';
  return /[\p{L}\p{N}_]/u.test(token) ? `\\b${token}\\b` : escapeRegex(token);
}

function isFileType(name: string): boolean {
  try {
    return typeGlobs([name]).length > 0;
  } catch {
    return false;
  }
}

/** Throws `noParser` if the request needs more than text can tell. */
export async function startAsText(
  call: Call,
  settings: Settings,
  isPaged: boolean,
  noParser: SearchError,
): Promise<MatchSearch> {
  const { pattern, kind, rule, rewrite, lang, type } = settings;
  if (pattern === undefined || (kind ?? rule ?? rewrite) !== undefined || (lang && !isFileType(lang))) throw noParser;
  const regex = (pattern.match(TOKEN) ?? []).map(tokenRegex).filter(Boolean).join('\\s*') || '\\S';
  const asText = {
    ...settings,
    pattern: regex,
    multiline: true,
    case_sensitive: true,
    type: type ?? (lang ? [lang] : undefined),
  };
  const search = await startGrep(call, asText, isPaged, false);
  call.hint({
    code: 'text_fallback',
    message:
      `The pattern was searched as text, with its metavariables as wildcards. ${noParser.message.replace(/\.?$/, '.')} ${noParser.hint ?? ''}`.trim(),
  });
  return { ...search, approximate: true };
}

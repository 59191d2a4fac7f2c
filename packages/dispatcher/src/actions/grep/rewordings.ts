// What the caller may have meant by a pattern that found nothing. Each idea costs a compile and widens the probe, so
// one is raised only where it differs from the pattern as written.
import type { Pattern, Settings } from '@grepkit/core';
import { lineMatcher, preparePattern } from '@grepkit/pattern';
import type { Rewording } from '../../explain/probe.js';
import type { Reason } from '../../explain/reason.js';
import { otherSpellings } from './other-spellings.js';

/** What a running program puts into a message: a prefix, quoted values, and anything like a number, a path or an address. */
const FILLED_IN = /"[^"]*"|(?<!\w)'[^']*'|`[^`]*`|\[[^\]]*\]|\S*[\d/@]\S*|[:=]\S*\s|\.[*+]|\n/;
/** A shorter piece, or one word, would match by chance. */
const MIN_FRAGMENT = 12;
const MAX_FRAGMENTS = 12;
/** A value may also be a plain word, so runs of this many words are tried after the whole pieces. */
const RUN_WORDS = 4;

function fragmentsOf(message: string): string[] {
  if (!message.includes(' ')) return [];
  const pieces = message.split(FILLED_IN).map((piece) => piece.replace(/^[^\p{L}]+|[^\p{L}]+$/gu, ''));
  const runs = pieces.flatMap((piece) => {
    const words = piece.split(' ');
    return words.slice(RUN_WORDS - 1).map((_, i) => words.slice(i, i + RUN_WORDS).join(' '));
  });
  return [...new Set([...pieces.sort((a, b) => b.length - a.length), ...runs])]
    .filter((piece) => piece !== message && piece.length >= MIN_FRAGMENT && /^[^\\|]+ [^\\|]+$/.test(piece))
    .slice(0, MAX_FRAGMENTS);
}

/** A regex such as `a|b` or `a.*b` matches its own text, so it has already found every line that holds that text. */
function mayDifferAsText(written: string, searched: Pattern): boolean {
  if (searched.text !== undefined) return searched.text !== written;
  const isAnchored = searched.whole_word || searched.crosses_lines || /[$^]|\\[bBAz<>]/.test(written);
  return isAnchored || lineMatcher(searched).spansInLine(written, 1).length === 0;
}

function alternationsOf(written: string): string[] {
  if (!written.includes('\\|')) return [];
  // grep's basic syntax also escapes the brackets of a group.
  const [open, close] = [written.indexOf('\\('), written.lastIndexOf('\\)')];
  const hasGroup = open >= 0 && close > open && written.slice(open, close).includes('\\|');
  return [written.replaceAll('\\|', '|'), ...(hasGroup ? [written.replace(/\\([|()])/g, '$1')] : [])];
}

function ideasFor({ pattern: written = '', literal }: Settings, searched: Pattern): Reason[] {
  const ideas: Reason[] = [];
  const add = (code: Reason['code'], how: string, set: Reason['set']): unknown => ideas.push({ code, how, set });
  if (!searched.ignore_case && written.toLowerCase() !== written.toUpperCase())
    add('matches_ignoring_case', 'in another case', { case_sensitive: false });
  if (mayDifferAsText(written, searched)) add('matches_as_literal', 'as plain text, not as a regex', { literal: true });
  for (const pattern of alternationsOf(written))
    add('matches_with_alternation', 'with | for "or": \\| is a plain bar here', { pattern, literal: false });
  if (searched.whole_word) add('matches_inside_words', 'inside a longer word', { word_boundaries: false });
  for (const form of ['NFC', 'NFD']) {
    const pattern = written.normalize(form);
    if (pattern !== written) add('matches_other_spelling', `in another Unicode form (${form})`, { pattern });
  }
  for (const [style, pattern] of otherSpellings(written, literal))
    add('matches_other_spelling', `in ${style}`, { pattern, case_sensitive: false });
  for (const pattern of fragmentsOf(written))
    add('matches_fragment', `in part, as ${JSON.stringify(pattern)}`, { pattern, literal: true });
  return ideas;
}

export function rewordingsOf(settings: Settings, searched: Pattern): Rewording[] {
  return ideasFor(settings, searched).flatMap((idea) => {
    const changed = { ...settings, ...idea.set };
    const { pattern, unparsed } = preparePattern(changed.pattern ?? '', changed);
    return (unparsed && idea.set?.pattern) || pattern.dialect !== 'rust' ? [] : { ...idea, pattern };
  });
}

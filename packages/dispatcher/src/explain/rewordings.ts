// What the caller may have meant by a pattern that found nothing.
import type { Pattern, Settings } from '@grepkit/core';
import { preparePattern } from '@grepkit/pattern';
import type { Reason } from './reason.js';

export interface Rewording extends Reason {
  pattern: Pattern;
}

/** What a running program puts into a message: a prefix, quoted values, and anything like a number, a path or an address. */
const FILLED_IN = /"[^"]*"|(?<!\w)'[^']*'|`[^`]*`|\[[^\]]*\]|\S*[\d/@]\S*|[:=]\S*\s|\.[*+]|\n/;
/** A shorter piece, or one word, would match by chance. */
const MIN_FRAGMENT = 12;
const MAX_FRAGMENTS = 12;
/** A value may also be a plain word, so runs of this many words are tried after the whole pieces. */
const RUN_WORDS = 4;

function fragmentsOf(message: string): string[] {
  const pieces = message.split(FILLED_IN).map((piece) => piece.replace(/^[^\p{L}]+|[^\p{L}]+$/gu, ''));
  const runs = pieces.flatMap((piece) => {
    const words = piece.split(' ');
    return words.slice(RUN_WORDS - 1).map((_, i) => words.slice(i, i + RUN_WORDS).join(' '));
  });
  return [...new Set([...pieces.sort((a, b) => b.length - a.length), ...runs])]
    .filter((piece) => piece !== message && piece.length >= MIN_FRAGMENT && /^[^\\|]+ [^\\|]+$/.test(piece))
    .slice(0, MAX_FRAGMENTS);
}

export function rewordingsOf(settings: Settings, searched: Pattern): Rewording[] {
  const written = settings.pattern ?? '';
  const ideas: Reason[] = [
    { code: 'matches_ignoring_case', how: 'in another case', set: { case_sensitive: false } },
    { code: 'matches_as_literal', how: 'as plain text, not as a regex', set: { literal: true } },
    {
      code: 'matches_with_alternation',
      how: 'with | for "or": \\| is a plain bar here',
      set: written.includes('\\|') ? { pattern: written.replaceAll('\\|', '|'), literal: false } : {},
    },
    { code: 'matches_inside_words', how: 'inside a longer word', set: { word_boundaries: false } },
    ...['NFC', 'NFD'].map((form) => ({
      code: 'matches_other_spelling' as const,
      how: `in another Unicode form (${form})`,
      set: { pattern: written.normalize(form) },
    })),
    ...fragmentsOf(written).map((pattern) => ({
      code: 'matches_fragment' as const,
      how: `in part, as ${JSON.stringify(pattern)}`,
      set: { pattern, literal: true },
    })),
  ];
  // grep's basic syntax also escapes the brackets of a group.
  if (/\\\(.*\\\|.*\\\)/.test(written)) {
    ideas.push({ ...(ideas[2] as Reason), set: { pattern: written.replace(/\\([|()])/g, '$1'), literal: false } });
  }
  return ideas.flatMap((idea) => {
    const changed = { ...settings, ...idea.set };
    const { pattern, unparsed } = preparePattern(changed.pattern ?? '', changed);
    const isSame =
      pattern.ignore_case === searched.ignore_case &&
      pattern.whole_word === searched.whole_word &&
      (pattern.text ?? pattern.source) === (searched.text ?? searched.source) &&
      (pattern.text === undefined) === (searched.text === undefined);
    return isSame || (unparsed && idea.set?.pattern) || pattern.dialect !== 'rust' ? [] : { ...idea, pattern };
  });
}

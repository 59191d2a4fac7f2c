// The catalogue of hints. docs/reference.md says what each one means, and a test holds the two together.

/**
 * Each code, and what it says about the answer. After a `gap`, results may be missing, and the total is inexact.
 * A `cut` left out something else that was asked for. `advice` leaves the answer whole.
 */
export const HINTS = {
  timeout: 'gap',
  unreadable: 'gap',
  not_parsed: 'gap',
  not_utf8: 'gap',

  clamped: 'cut',
  binary_skipped: 'cut',
  not_labelled: 'cut',
  keys_left_out: 'cut',
  place_skipped: 'cut',
  not_rewritten: 'cut',
  frames_skipped: 'cut',
  read_more: 'cut',
  changes_cut: 'cut',
  overrides_left_out: 'cut',

  ignored_parameter: 'advice',
  pattern_repaired: 'advice',
  pattern_parsed_as: 'advice',
  text_fallback: 'advice',
  cr_line_ends: 'advice',
  filtered_by_stamp: 'advice',
  roles_dropped: 'advice',
  other_symbols: 'advice',
  in_comments_or_strings: 'advice',
  several_definitions: 'advice',
  no_definition: 'advice',
  no_symbol_at: 'advice',
  symbols_not_found: 'advice',
  frames_in_own_package: 'advice',
  words_not_found: 'advice',
  typo_forgiven: 'advice',
  try_find: 'advice',
  no_files_selected: 'advice',
  branches_without_match: 'advice',
  many_in_tests: 'advice',
  matches_ignoring_case: 'advice',
  matches_as_literal: 'advice',
  matches_with_alternation: 'advice',
  matches_inside_words: 'advice',
  matches_other_spelling: 'advice',
  matches_fragment: 'advice',
  matches_outside_filter: 'advice',
  matches_in_hidden: 'advice',
  matches_in_ignored: 'advice',
  matches_in_binary: 'advice',
  matches_in_symlinked: 'advice',
  symlinks_skipped: 'advice',
  not_checked: 'advice',
} as const;

export type HintCode = keyof typeof HINTS;

export interface Hint {
  code: HintCode;
  message: string;
  /** Request fields to change. `null` removes one. With an `action`, the other fields are a whole call by themselves. */
  retry?: Record<string, unknown>;
  /** The first matches that `retry` would find. */
  preview?: { path: string; line: number; text: string }[];
  /** The alternatives of a pattern that match nowhere. */
  branches?: string[];
}

/** Whether a hint says that results may be missing. */
export function isAboutAGap({ code }: Hint): boolean {
  return HINTS[code] === 'gap';
}

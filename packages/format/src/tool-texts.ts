// What a model is told. Every word here is paid for in every conversation.
import type { Action } from '@grepkit/core';

export const INSTRUCTIONS = `Code search. Pick by question:
- Which lines hold this text? grep.
- Where is X defined, and what is its code? outline with match and view "source".
- Who calls X? grep with role ["call"] and output_mode "symbols".
- What is in this file or folder? outline.
- Which code has this shape? structural.
- Which files are there? list.
Totals are exact unless they say "at least". Lines in [brackets] are the tool's own: an empty result says why, and a truncated one says where the rest is.`;

export const DESCRIPTIONS: Record<Action, string> = {
  grep: 'Find lines by regex (ripgrep syntax), skipping ignored and hidden files. Prints each path, "@ kind name lines" for the enclosing definition, then "line role:text" for a match and "line-text" for context.',
  outline:
    'List what files define, with line ranges; a folder gives a map. match with view "source" returns a definition\'s code in one call. at turns a stack trace into its functions.',
  structural:
    'Find code by shape (ast-grep). In pattern, $A is one node and $$$ any number: "fetch($URL, $$$)". rule adds conditions. Async functions with no await: pattern "async function $F($$$) { $$$ }", rule {"not":{"has":{"kind":"await_expression","stopBy":"end"}}}.',
  list: 'List files by glob or type, in path order, skipping ignored and hidden ones.',
};

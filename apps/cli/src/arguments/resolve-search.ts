// Settles what a search command's flags and arguments mean together: the request, and how its answer is printed.
import { type Action, escapeRegex, SearchError, specOf } from '@grepkit/core';
import type { TextOptions } from '@grepkit/format';
import type { Draft } from './flag-table.js';
import { type OutputChoices, type Screen, type SearchInvocation, STDIN_PATH } from './invocation.js';

/** Any one of these fields asks for a page: a stream has no use for the first few, and a ranking is read from its top. */
const PAGE_FIELDS = ['max_results', 'offset', 'max_bytes', 'exact_total', 'response_format', 'query'];

/** The fields for one regex that matches wherever any of `patterns` does. */
function anyOf(patterns: string[], areLiteral: boolean): Draft['fields'] {
  if (patterns.includes('')) throw new SearchError('INVALID_REQUEST', 'One -e pattern is empty.', 'Leave it out.');
  const regexes = areLiteral ? patterns.map(escapeRegex) : patterns;
  // A flag such as `(?i)` would reach into the patterns after its own.
  return { literal: false, pattern: regexes.map((regex) => (regex.includes('(?') ? `(?:${regex})` : regex)).join('|') };
}

/** The first argument fills the action's operand, unless a flag has made that needless. The rest are paths. */
function requestOf(action: Action, { fields, operands }: Draft, args: string[]): SearchInvocation['request'] {
  const { operand, operandFlag, operandUnless = [], argumentsFill } = specOf(action);
  if (argumentsFill) return { action, path: [], ...fields, [argumentsFill]: args };
  const request = { action, ...fields, path: args };
  if (operand === undefined) return request;
  if (operands.length > 1 && operandFlag?.repeats) return { ...request, ...anyOf(operands, fields.literal === true) };
  if (operands.length > 0) return { ...request, [operand]: operands.at(-1) };
  if (operandUnless.some((name) => fields[name])) return request;
  return { ...request, [operand]: args[0], path: args.slice(1) };
}

function modeOf(action: Action, { fields, printing }: Draft): OutputChoices['mode'] {
  if (printing.diff) {
    const isPage = printing.json || printing.concise || [...PAGE_FIELDS, 'output_mode'].some((name) => name in fields);
    if (!isPage && !printing.quiet) return 'patch';
    throw new SearchError(
      'INVALID_REQUEST',
      '--diff prints the whole search.',
      'Leave out the flags for pages and other output.',
    );
  }
  if (printing.json || (fields.response_format ?? 'concise') !== 'concise') return 'json';
  // Lines as grep prints them have no place for a whole definition or a replacement.
  if (printing.concise || fields.definitions || fields.rewrite || !specOf(action).streams) return 'concise';
  return PAGE_FIELDS.some((name) => name in fields) ? 'lines' : 'stream';
}

function outputOf(action: Action, draft: Draft, screen: Screen): OutputChoices {
  const { concise = false, json, quiet = false, color } = draft.printing;
  const { line_number, column } = draft.fields as TextOptions;
  return {
    mode: modeOf(action, draft),
    forAgent: concise || (!specOf(action).streams && !json),
    quiet,
    style: {
      line_number,
      column,
      null: draft.printing.null,
      terminal: screen.isTerminal,
      color: color === 'always' || (color !== 'never' && screen.wantsColor),
    },
  };
}

export function resolveSearch(action: Action, draft: Draft, args: string[], screen: Screen): SearchInvocation {
  const request = requestOf(action, draft, args);
  const readsStdin = request.path.includes(STDIN_PATH);
  if (readsStdin && draft.host.root !== undefined && request.path.length > 1) {
    throw new SearchError(
      'INVALID_REQUEST',
      'With --root, - must be the only path.',
      'Search the other paths in a second command.',
    );
  }
  // Standard input is searched as a temporary file, which lies outside any root.
  const host = readsStdin ? { ...draft.host, root: undefined } : draft.host;
  return { command: 'search', request, host, output: outputOf(action, draft, screen) };
}

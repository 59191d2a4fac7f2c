// The concise text of any result. An action's layout picks its printer.
import { ACTIONS, type Result, type ResultsByLayout } from '@grepkit/core';
import { excerptsText } from './excerpts.js';
import { matchesText, type TextOptions } from './matches.js';
import { formatError } from './notes.js';
import { outlineText } from './outline/outline.js';
import { rankingText } from './ranking.js';
import { referencesText } from './references.js';

type Printer<Shape> = (result: Shape, options: TextOptions) => string;

const PRINTERS: { [Layout in keyof ResultsByLayout]: Printer<ResultsByLayout[Layout]> } = {
  matches: matchesText,
  uses: referencesText,
  paths: matchesText,
  outline: outlineText,
  excerpts: excerptsText,
  ranking: rankingText,
};

/** A result in ripgrep's envelope has no other form than its JSON. */
export function formatResult(result: Result, options: TextOptions = {}): string {
  if (!result.success) return formatError(result.error);
  if (!('action' in result)) return JSON.stringify(result);
  return (PRINTERS[ACTIONS[result.action].layout] as Printer<typeof result>)(result, options);
}

import type { Result } from '@grepkit/core';
import { matchLines, type TextOptions } from './matches.js';
import { formatError, hintNote } from './notes.js';
import { outlineText } from './outline.js';

/** The concise text of a result. One in ripgrep's envelope has no other form than its JSON. */
export function formatResult(result: Result, options: TextOptions = {}): string {
  if (!result.success) return formatError(result.error);
  if (!('action' in result)) return JSON.stringify(result);
  if (result.action === 'outline') return outlineText(result);
  return [...matchLines(result, options), ...result.hints.map(hintNote)].join('\n');
}

// What grepkit says in its own voice: totals, hints and errors, each one line in square brackets.
import type { EnclosingSymbol, ErrorInfo, Hint, Page } from '@grepkit/core';
import { visible, visiblePath } from './visible.js';

export function note(text: string): string {
  return `[${visible(text)}]`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A kind as the text gives it. LSP has no kind for a heading, and calls it a string. */
export function kindLabel(kind: string, change?: string): string {
  return `${change ? `${change} ` : ''}${kind === 'string' ? 'heading' : kind}`;
}

export function symbolLine({ kind, name, lineRange }: EnclosingSymbol): string {
  return `@ ${kindLabel(kind)} ${visible(name)} ${lineRange.start}-${lineRange.end}`;
}

/** `verdict` is such as "No matches". */
export function nothingFound(verdict: string, { total, searched }: Pick<Page, 'total' | 'searched'>): string {
  return `${verdict}${total.exact ? '' : ' so far, but the search is incomplete'}${searched ? `. Searched ${searched}` : ''}.`;
}

function nextCall({ action, ...fields }: NonNullable<Hint['retry']>): string {
  if (action === undefined) return `Retry with ${JSON.stringify(fields)}`;
  return `Call ${action} with ${JSON.stringify(fields, (_, value) => value ?? undefined)}`;
}

/** The hint, and then what its retry would find, as a page of matches has it. */
export function hintLines({ message, retry, preview = [] }: Hint): string[] {
  const said = retry ? `${message} ${nextCall(retry)}` : message;
  const found = preview.flatMap(({ path, line, text }, i) => [
    ...(path === preview[i - 1]?.path ? [] : [visiblePath(path)]),
    `${line}:${visible(text)}`,
  ]);
  return [note(found.length > 0 ? `${said}, whose first matches are:` : said), ...found];
}

/** An error's cause and then its remedy, as two sentences. A cause may come from a library, and lack its full stop. */
export function causeAndRemedy({ message, hint }: Omit<ErrorInfo, 'code'>): string {
  if (!hint) return message;
  const cause = message.trimEnd();
  return `${cause}${/[.!?]$/.test(cause) ? '' : '.'} ${hint}`;
}

export function formatError(error: ErrorInfo): string {
  return note(`${error.code}: ${causeAndRemedy(error)}`);
}

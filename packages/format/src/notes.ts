// What grepkit says in its own voice: totals, hints and errors, each one line in square brackets.
import type { ErrorInfo, Hint } from '@grepkit/core';
import { visible } from './visible.js';

export function note(text: string): string {
  return `[${visible(text)}]`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function hintNote({ message, retry }: Hint): string {
  return note(retry ? `${message} Retry with ${JSON.stringify(retry)}` : message);
}

export function formatError({ code, message, hint }: ErrorInfo): string {
  return note(`${code}: ${message}${hint ? ` ${hint}` : ''}`);
}

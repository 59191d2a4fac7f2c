// Whether the deny list covers a path. It does whatever the letter case or Unicode form, as some file systems ignore both.
import { childPath } from '@grepkit/core';
import { LRUCache } from 'lru-cache';
import { compileGlob, descending } from './globs.js';

/** `path` is relative to the absolute `root`, or absolute itself. A folder's path has `/` after it. */
export type DenyTest = (root: string, path: string) => boolean;

const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;

/** The one spelling of all the texts that differ only in case or Unicode form. */
export function folded(text: string): string {
  return /[^\0-\x7f]/.test(text) ? text.normalize('NFD').toUpperCase().toLowerCase().normalize() : text.toLowerCase();
}

/** A leading `/` also anchors a glob at the root. With one name after it, as in `/tmp` or `/build/**`, it means only that. */
export function isAbsoluteGlob(glob: string): boolean {
  return /^(?:\/[^/]+|[a-z]:)\/(?!\*\*\/?$)./i.test(glob);
}

function matcher(globs: readonly string[]): (path: string) => boolean {
  const anyOf = (list: readonly string[]): RegExp => {
    const sources = list.flatMap((glob) => compileGlob(`!${glob}`)).map(({ regex }) => regex.source);
    return new RegExp(sources.join('|'), 's');
  };
  if (globs.length === 0) return () => false;
  // Folding turns `[!a-z]` against a capital, so the glob is also tried as it was written.
  const [exact, loose] = [anyOf(globs), anyOf(globs.map(folded))];
  return (path) => exact.test(descending(path)) || loose.test(folded(descending(path)));
}

function compile(deny: readonly string[]): DenyTest {
  const matchesRelative = matcher(deny);
  const matchesAbsolute = matcher(deny.filter(isAbsoluteGlob));
  return (root, path) => matchesRelative(path) || matchesAbsolute(ABSOLUTE.test(path) ? path : childPath(root, path));
}

/** Every request brings the same list again. */
const compiled = new LRUCache<string, DenyTest>({ max: 256, memoMethod: (key) => compile(JSON.parse(key)) });

export function denyTest(deny: readonly string[]): DenyTest {
  return deny.length === 0 ? () => false : compiled.memo(JSON.stringify(deny));
}

// Finds the lines that match: the prefilter runs over a whole chunk, and the exact engine sees only what it lets through.

import type { Pattern, Range } from '@grepkit/core';
import { type Engine, engineOf } from './engines/engine.js';
import { javascriptRegex } from './engines/javascript-engine.js';
import { asciiSource, rustEngine, rustSource } from './engines/rust-engine.js';
import { lineEnd, lineStart } from './line-edges.js';
import { isSafe } from './prefilter/backtracking-cost.js';
import { needleOf } from './prefilter/needle.js';
import { forShortLines, prefilterOf, SHORT_LINE } from './prefilter/prefilter.js';
import { printTree } from './prefilter/print-tree.js';
import { recent } from './recent.js';
import { type CharRange, FOLDS_TO_ASCII, holdsChar, matchesEmpty, type Node, someNode } from './syntax/node.js';
import { treeOf } from './syntax/tree.js';

/** Stands for every branch of an alternation. */
export const ANY_BRANCH = -1;

export interface LineMatcher {
  /** Text without these bytes has no match. */
  needle: Buffer | undefined;
  /** False if it is sure that UTF-8 bytes, given as latin1, hold no match. Decoding them takes ten times as long. */
  mayBeInBytes: ((bytes: string) => boolean) | undefined;
  /** Visits the end (its `\n`, or the end of `text`) of each line that matches. `text` is whole lines. */
  eachLine(text: string, ascii: boolean, visit: (end: number) => void): void;
  /** The first `limit` matches in one line, given without its `\n`. */
  spansInLine(line: string, limit: number): Range[];
  /** Every match in a file's text, for a pattern that crosses lines. */
  spansInText(text: string): Range[];
  /**
   * The matcher for text in which only this branch of an alternation can match, by its place in the pattern's tree. V8
   * skips ahead several times as far for one name as for many.
   */
  forBranch(branch: number): LineMatcher;
}

const NON_ASCII = /[^\0-\x7f]/;

function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

/** What searches whole chunks for a prefilter, or for one branch of it. */
function findersOf(node: Node): Record<'ascii' | 'any', () => RegExp> {
  return {
    ascii: lazy(() => new RegExp(printTree(node, 'ascii'), 'gm')),
    any: lazy(() => new RegExp(printTree(node, 'any'), 'gu')),
  };
}

const FOLDING_SIGNS = Object.keys(FOLDS_TO_ASCII);

/** Only for a prefilter of ASCII characters, whose bytes are themselves, and of the signs that fold to those. */
function bytesTestOf(node: Node, finder: () => RegExp): LineMatcher['mayBeInBytes'] {
  const isSign = ([low, high]: CharRange): boolean => low === high && String.fromCodePoint(low) in FOLDS_TO_ASCII;
  if (someNode(node, (one) => one.kind === 'chars' && one.ranges.some((range) => range[1] > 0x7f && !isSign(range))))
    return undefined;
  const signs = lazy(() =>
    FOLDING_SIGNS.filter((sign) => someNode(node, (one) => holdsChar(one, sign.charCodeAt(0)))).map((sign) =>
      Buffer.from(sign).toString('latin1'),
    ),
  );
  return (bytes) => bytes.search(finder()) >= 0 || signs().some((sign) => bytes.includes(sign));
}

function build(pattern: Pattern): LineMatcher {
  const prefilter = prefilterOf(pattern);
  const finders = prefilter && findersOf(prefilter.node);
  const { ascii: asciiPrefilter, any: anyPrefilter } = finders ?? {};
  const exactOnAnyText = prefilter && !someNode(prefilter.node, (node) => node.kind === 'look' || 'loose' in node);
  const mayBeEmpty = prefilter && matchesEmpty(prefilter.node);

  const backtracking = pattern.dialect === 'javascript' && {
    ascii: lazy(() => engineOf(javascriptRegex(pattern, true))),
    any: lazy(() => engineOf(javascriptRegex(pattern, false))),
  };
  const asciiEngine = lazy(() => rustEngine(asciiSource(pattern)));
  const anyEngine = lazy(() => rustEngine(rustSource(pattern)));
  const asciiPrefilterEngine = asciiPrefilter && lazy(() => engineOf(asciiPrefilter()));
  const anyPrefilterEngine = anyPrefilter && exactOnAnyText ? lazy(() => engineOf(anyPrefilter())) : undefined;

  const shortLineEngine = lazy(() => {
    const node = forShortLines(pattern);
    return node ? engineOf(new RegExp(printTree(node, 'ascii'), 'gm')) : asciiEngine();
  });

  /** For ASCII text with no `\r`. The engines differ on an empty match that follows another. */
  const boundedEngine = lazy(() => {
    const tree = !backtracking && treeOf(pattern);
    return (
      tree &&
      isSafe(tree) &&
      !matchesEmpty(tree) &&
      !someNode(tree, (node) => node.kind === 'look' && /^(Start|End)$/.test(node.look)) &&
      engineOf(new RegExp(printTree(tree, 'ascii'), 'gm'))
    );
  });

  /** The fastest engine that is exact on `text`. */
  function engineFor(text: string, prefilterIsEnough: boolean): Engine {
    if (backtracking) return backtracking[NON_ASCII.test(text) ? 'any' : 'ascii']();
    if (NON_ASCII.test(text)) return ((prefilterIsEnough && anyPrefilterEngine) || anyEngine)();
    return (
      (prefilterIsEnough && asciiPrefilterEngine) ||
      (text.length <= SHORT_LINE ? shortLineEngine : asciiEngine)
    )();
  }

  /** A `\r` that the pattern doesn't name is never matched, and anchors hold beside it, so it splits the line. */
  const splits = (line: string): boolean => !pattern.sees_cr && line.includes('\r');

  function matches(line: string): boolean {
    const engine = engineFor(line, prefilter?.power !== 'filters');
    return splits(line) ? line.split('\r').some((piece) => engine.test(piece)) : engine.test(line);
  }

  function eachLineBy(own: typeof finders): LineMatcher['eachLine'] {
    return (text, ascii, visit) => {
      const finder = own?.[ascii ? 'ascii' : 'any']();
      // JavaScript's anchors also hold inside a CRLF, which only an empty match can tell.
      const decided =
        prefilter && prefilter.power !== 'filters' && (ascii || exactOnAnyText) && !(mayBeEmpty && text.includes('\r'));
      for (let from = 0; from < text.length; ) {
        if (finder) {
          finder.lastIndex = from;
          if (!finder.test(text)) return;
          from = finder.lastIndex;
          if (from === text.length && text.endsWith('\n')) return;
        }
        const end = lineEnd(text, from);
        if (decided) visit(end);
        else {
          const crlf = !pattern.sees_cr && end < text.length && text[end - 1] === '\r';
          if (matches(text.slice(lineStart(text, end), crlf ? end - 1 : end))) visit(end);
        }
        from = end + 1;
      }
    };
  }

  const byBranch: LineMatcher[] = [];
  const matcher: LineMatcher = {
    needle: prefilter && needleOf(prefilter.node),
    mayBeInBytes: finders && bytesTestOf(prefilter.node, finders.any),
    eachLine: eachLineBy(finders),

    forBranch(branch) {
      // The prefilter of an alternation has a branch for each of the pattern's.
      const node = prefilter?.node.kind === 'either' ? prefilter.node.items[branch] : undefined;
      if (!node) return matcher;
      byBranch[branch] ??= { ...matcher, needle: needleOf(node), eachLine: eachLineBy(findersOf(node)) };
      return byBranch[branch];
    },

    spansInLine(line, limit) {
      const engine = engineFor(line, prefilter?.power === 'locates');
      if (!splits(line)) return engine.spans(line, limit);
      const spans: Range[] = [];
      let offset = 0;
      for (const piece of line.split('\r')) {
        if (spans.length >= limit) break;
        for (const [start, end] of engine.spans(piece, limit - spans.length))
          spans.push([start + offset, end + offset]);
        offset += piece.length + 1;
      }
      return spans;
    },

    spansInText(text) {
      if (anyPrefilter && text.search(anyPrefilter()) < 0) return [];
      const bounded = boundedEngine();
      return (bounded && !/[^\0-\x0c\x0e-\x7f]/.test(text) ? bounded : engineFor(text, false)).spans(text, Infinity);
    },
  };
  return matcher;
}

export const lineMatcher: (pattern: Pattern) => LineMatcher = recent(build);

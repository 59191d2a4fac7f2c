// Finds the frames in a stack trace or a compiler's output, by their text alone.
//
// Traces come with prefixes from loggers and CI, so no form is tied to the start of a line. Each `:12` or `(12,3):` is a
// possible position, and its path is read backwards from there, over a bounded stretch, which keeps the time linear.
import { stripVTControlCharacters } from 'node:util';

export interface Frame {
  /** The ways to read its path, likeliest first, since a space may or may not be part of it. None if it names no file. */
  paths: string[];
  line: number;
  /** The last line, if a range was given. */
  end?: number;
  /** It may be just a part of a message, such as `db.internal:5432`, so it is not missed if it names no file. */
  isDoubtful: boolean;
}

/** No path is longer, with what stands before it in a frame. */
const MAX_LEAD = 1000;

/** As in `a.c:12:3`, `a.ts(12,3): error`, `A.cs:line 12`, `a.ts#L12` and Python's `"a.py", line 12`. */
const POSITION =
  /(?:(?::(?:line )?|#L)(\d{1,9})(?:-L?(\d{1,9})|:\d{1,9})?(?![\w/]|\.\w))|\((\d{1,9})(?:,\d{1,9})?\) ?:|", line (\d{1,9})/g;
/** What comes before the path where that may hold spaces: `at name (`, `at `, and the like. */
const LEAD_IN = /(?:^|\s)(?:at|from|-->)\s(?:async\s)?/g;
const FRAME_LINE = /^\s*at\s/;
/** A file such as `Makefile` has no folder and no extension. It is looked for only where it starts a line. */
const BARE_NAME = /^[A-Za-z][\w-]*$/;
const JAVA_FILE = /^[\w$-]+\.(?:java|kt|scala|groovy|clj)$/;
const EXTENSION = /\.[A-Za-z]\w*(?:\?.*)?$/;

export function isAbsoluteAnywhere(path: string): boolean {
  return /^(?:[/\\]|[A-Za-z]:[/\\]|[a-z][a-z-]+:\/\/)/.test(path);
}

function lastWord(text: string): string {
  const word = text.slice(Math.max(text.lastIndexOf(' '), text.lastIndexOf('\t')) + 1);
  // Firefox and Safari write `name@url`. A bracket opens the word only if the word does not close it.
  const path = word.replace(/^[^/\\@]*@(?=[a-z]+:\/\/)/, '').replace(/^["'`<]+/, '');
  return /^[([]/.test(path) && !/[)\]]/.test(path) ? path.slice(1) : path;
}

/** `at app//com.shop.Till.ring(Till.java` is in `com/shop/Till.java`. */
function javaPath(word: string): string | undefined {
  const open = word.lastIndexOf('(');
  const file = word.slice(open + 1);
  if (open < 0 || !JAVA_FILE.test(file)) return undefined;
  const method = word.slice(word.lastIndexOf('/', open) + 1, open);
  return [...method.split('.').slice(0, -2), file].join('/');
}

/** The readings of the path that ends `before`, and whether the words around it mark it as a frame's. */
function pathsBefore(before: string): [paths: string[], isMarked: boolean] {
  const word = lastWord(before);
  const java = javaPath(word);
  if (java) return [[java], true];
  const leadIn = [...before.matchAll(LEAD_IN)].at(-1);
  let wide = before.slice(leadIn ? leadIn.index + leadIn[0].length : 0).trimStart();
  // Node.js puts the path in brackets after a name, and .NET after `in`. The path may hold brackets too.
  const afterName = leadIn && !isAbsoluteAnywhere(wide) && / \(|\) in /.exec(wide);
  if (afterName) wide = wide.slice(afterName.index + afterName[0].length);
  if (isAbsoluteAnywhere(wide)) return [[wide], true];
  const isMarked = leadIn !== undefined && (FRAME_LINE.test(before) || EXTENSION.test(word));
  return [wide.includes(' ') && !isAbsoluteAnywhere(word) ? [wide, word] : [word], isMarked || wide === word];
}

function framesInLine(text: string): Frame[] {
  const frames: Frame[] = [];
  let from = 0;
  for (const { 0: position, 1: plain, 2: end, 3: bracketed, 4: python, index } of text.matchAll(POSITION)) {
    const before = text.slice(Math.max(from, index - MAX_LEAD), index);
    const line = Number(plain ?? bracketed ?? python);
    const [paths, isMarked] = python ? [[before.slice(before.lastIndexOf('"') + 1)], true] : pathsBefore(before);
    const path = paths.at(-1) as string;
    const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    const hasFolder = name !== path;
    // A time of day or an address is no place, and may be followed by one.
    const isFileName = /\p{L}/u.test(name) && (hasFolder || EXTENSION.test(name));
    const isBare = !isFileName && from === 0 && BARE_NAME.test(before);
    if (!python && !isFileName && !isBare) {
      from = index + position.length;
      continue;
    }
    const isDoubtful =
      isBare || (!isMarked && !hasFolder) || (bracketed !== undefined && !hasFolder) || /^https?:\/\/[^/]*$/.test(path);
    frames.push({ paths, line, ...(Number(end) >= Math.max(1, line) && { end: Number(end) }), isDoubtful });
    from = index + position.length;
  }
  // As in `at Array.map (<anonymous>)` and `at java.lang.Thread.sleep(Native Method)`.
  if (frames.length === 0 && FRAME_LINE.test(text)) return [{ paths: [], line: 0, isDoubtful: false }];
  return frames;
}

/** The frames in the order written. */
export function framesOf(trace: string): Frame[] {
  // A trace that is copied from a JSON log has its line ends spelled out.
  const lines = trace.split(/\r\n?|\n|(?:\\r)?\\n(?= |\\t)(?:\\t)?/);
  return lines.flatMap((line) => framesInLine(line.includes('\x1b') ? stripVTControlCharacters(line) : line));
}

// Valid Kotlin that the grammar misreads, and after which it loses a class or its members. No offset moves.
import { blank, closerOf, codeOnly, type Edit, withEdits } from '../../tree/code-text.js';

/** `fun interface`, and the `?` or the outer class in a function type's receiver. */
const UNKNOWN = /\bfun (?=interface )|\?(?=\.\()|\b(?:\w+\.)+(?=\w+(?:<[^()\n]*>)?\??\.\()/g;
/** Annotations on lines of their own may be read as the start of an expression, and the class after them as its rest. */
const ANNOTATION = /^[ \t]*@(?!file:)/gm;
const NEXT_ANNOTATION = /[ \t]*@[\w.:]+/y;
/** The words before the parameters of a primary constructor that starts on a new line. */
const LATE_CONSTRUCTOR =
  /(?<=\bclass \w+(?:<[^{}()\n]*>)?)(?=[^\n{(]*\n)(?:\s+(?:@[\w.]+|public|private|protected|internal))*\s+constructor(?=\s*\()/g;
/** A property's `by` that starts a line, which is read as its `=`. */
const LATE_DELEGATE = /(\bva[lr] .*\n[ \t]*)by /g;
const TYPE_HEAD = /(?<!::)\b(?:class|object)\b/g;
const IN_TYPE_HEAD = /[({}=]|\bby\b|\b(?:val|var|fun|class|object)\b|$/g;

/** In `class Names : List by names { ... }`, the body would be read as a lambda that is passed to `names`. */
function lastDelegate(code: string, from: number): Edit[] {
  let by: number | undefined;
  for (IN_TYPE_HEAD.lastIndex = from; ; ) {
    const { 0: token = '', index = 0 } = IN_TYPE_HEAD.exec(code) ?? {};
    if (token === '(') IN_TYPE_HEAD.lastIndex = closerOf(code, index);
    else if (token === 'by') by = index;
    else return token === '{' && by ? [[by, by + code.slice(by, index).trimEnd().length]] : [];
  }
}

/** The annotations from `start`, if nothing follows them on their line. */
function annotationLine(code: string, start: number): Edit[] {
  let end = start;
  for (NEXT_ANNOTATION.lastIndex = end; NEXT_ANNOTATION.test(code); NEXT_ANNOTATION.lastIndex = end) {
    end = NEXT_ANNOTATION.lastIndex;
    if (code[end] === '(') end = closerOf(code, end) + 1;
  }
  return /^ *\n/.test(code.slice(end, end + 200)) ? [[start, end]] : [];
}

export function withoutGaps(text: string): string {
  const code = codeOnly(text);
  const annotations = [...code.matchAll(ANNOTATION)].flatMap(({ index }) => annotationLine(code, index));
  const delegates = code.includes(' by ')
    ? [...code.matchAll(TYPE_HEAD)].flatMap(({ 0: word, index }) => lastDelegate(code, index + word.length))
    : [];
  return withEdits(text, [...annotations, ...delegates])
    .replace(UNKNOWN, blank)
    .replace(LATE_DELEGATE, '$1 = ')
    .replace(LATE_CONSTRUCTOR, blank);
}

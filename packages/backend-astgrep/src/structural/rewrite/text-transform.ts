// Runs ast-grep's own `replace`, `substring` and `convert` on any text, so that its regexes and word breaks are the same.
import { parse } from '../../tree/native-parser.js';
import type { Transform } from '../compiled-rule.js';

/** The library transforms only what a rule has captured, so the text is parsed as a comment and cut out of it again. */
export function transformText({ operation, options }: Transform, text: string): string {
  const transform = {
    TEXT: { substring: { source: '$COMMENT', startChar: 2, endChar: -2 } },
    RESULT: { [operation]: { ...options, source: '$TEXT' } },
  };
  const match = parse('css', `/*${text}*/`).find({ rule: { pattern: '$COMMENT' }, transform });
  return match?.getTransformed('RESULT') ?? '';
}

// The keys of JSON.
import { dataRules, keyRule } from '../../rules/key-rules.js';
import { field } from '../../rules/rule-builders.js';
import type { LanguageRules } from '../../rules/symbol-rules.js';

/** A string, or a comma before a closing bracket, which files such as `tsconfig.json` may have. */
const TRAILING_COMMA = /("(?:[^"\\\n]|\\.)*")|,(?=(?:\s|\/\/.*\n)*[}\]])/g;

export const rules: LanguageRules = {
  ...dataRules({ pair: keyRule(field('key'), field('value'), /^object$/) }),
  mask: (text) => text.replace(TRAILING_COMMA, (_all, string?: string) => string ?? ' '),
};

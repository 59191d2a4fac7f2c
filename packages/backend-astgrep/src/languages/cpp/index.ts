// C++: its files, its grammar and how its patterns are read.

import { BODY } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';
import { c } from '../c/index.js';

/** A class, a template or a namespace. */
const ONLY_IN_CPP =
  /^[ \t]*(?:template\s*<|namespace(?: [\w:]+)?(?: \w+\(\w*\))?\s*\{|(?:public|protected):$|class(?: \w+){1,3}\s*(?:\{|: *(?:public|private)\b))/m;
/** A header for both languages keeps its C++ behind this macro. */
const GUARDED = /^\s*#\s*if.*\b__cplusplus\)?$/m;

// Function bodies are never skipped: one may hold a lambda's local class, and raw strings hide its braces.
export const cpp = defineLanguage({
  name: 'cpp',
  aliases: ['c++', 'cc', 'cxx'],
  files: ['.cc', '.cpp', '.cxx', '.c++', '.hh', '.hpp', '.hxx', '.ipp', '.tcc', '.cu', '.ino'],
  borrows: { extension: '.h', isOurs: (text) => ONLY_IN_CPP.test(text), suitsBoth: (text) => GUARDED.test(text) },
  grammar: 'download',
  pin: {
    version: '0.0.6',
    integrity: 'sha512-VsNr3fzgV969wuWnno7Rb2LexpeO9TwVBiwnCeH9NsDD6/v7Vr529FJF07E2bAsQjB2HPdljY2/a11GbT3xG9A==',
  },
  fragments: {
    ...c.fragments,
    contexts: [...c.fragments.contexts, `class W { ${BODY} };`],
    // A member's name is another kind of node than a function's or a variable's.
    lookalikes: [[/^[^(]*[\s~].*[;}]$|^[\w$]+\(.*(?:\}|= *\w+;)$/s, 'class W {\n%\n};']],
  },
  loadRules: () => import('./symbols.js'),
});

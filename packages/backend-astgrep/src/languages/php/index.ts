// PHP: its files, its grammar and how its patterns are read.
import { BODY, CLAUSES, inClass, within } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

/** A metavariable stands for a name beside these, and for a variable elsewhere. */
const BEFORE_NAME =
  /(?:\b(?:function|class|interface|trait|enum|extends|implements|namespace|use|const|new|instanceof)\s+|->|::|\\|#\[|\)\s*:\s*\??|catch\s*\(\s*)$/;
const AFTER_NAME = /^(?:\s*(?:\(|::|\\)|[ \t]+(?:&|\.\.\.)?\$)/;

export const php = defineLanguage({
  name: 'php',
  files: ['.php'],
  grammar: 'download',
  pin: {
    version: '0.0.7',
    integrity: 'sha512-cDCcgSRj4eL8QnEivUbxYVSUn4PESyLdp6RuFvYw2gMOb8qzfR1FTq503D9tZ5pqvZCALR3KrbVNzc8SHaQs7Q==',
  },
  ignoresCase: true,
  fragments: {
    contexts: within('<?php %', [
      '%;',
      '%',
      ...inClass(['%', '%;']),
      ...CLAUSES,
      '%\nclass W {}',
      'w(%);',
      BODY,
      ...inClass([BODY]),
      `try {} ${BODY}`,
    ]),
    misread: ['text'],
    sigilAt: (before, after) => (BEFORE_NAME.test(before) || AFTER_NAME.test(after) ? undefined : '$'),
  },
  loadRules: () => import('./symbols.js'),
});

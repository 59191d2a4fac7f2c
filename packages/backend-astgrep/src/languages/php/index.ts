// PHP: its files, its grammar and how its patterns are read.
import { BODY, IN_CLASS } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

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
    contexts: ['<?php %;', '<?php %', `<?php ${BODY}`, ...IN_CLASS.map((code) => `<?php ${code}`), '<?php try {} %'],
    misread: ['text'],
    functions: ['function_definition', 'method_declaration'],
  },
  loadRules: () => import('./symbols.js'),
});

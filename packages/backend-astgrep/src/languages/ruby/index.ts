// Ruby: its files, its grammar and how its patterns are read.
import { defineLanguage } from '../../rules/language.js';

export const ruby = defineLanguage({
  name: 'ruby',
  aliases: ['rb'],
  files: ['.rb', '.rbw', '.rake', '.gemspec', 'Rakefile', 'Gemfile'],
  grammar: 'download',
  pin: {
    version: '0.0.7',
    integrity: 'sha512-tSoj96K/saNfz2wqLZPtKPhwGsRsveydv1FIce9KbXVmxmk+9cerg+LqPS9A8CO3OMQj6LFr1J2Jyr7A/KMpZQ==',
  },
  parsesAnything: true,
  fragments: {
    contexts: ['begin\n%\nend', 'case w\n%\nend', 'if w\n%\nend', 'w(%)', '%\n$$$\nend|', 'begin\n%\n$$$|\nend'],
    // The name of a class or a module starts with a capital.
    sigilAt: (before) => (/\b(?:class|module)\s+(?:[\w$]+::)*$/.test(before) ? 'W' : undefined),
  },
  loadRules: () => import('./symbols.js'),
});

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
  fragments: { contexts: ['%\n$$$\nend|'] },
  loadRules: () => import('./symbols.js'),
});

// Markdown: its files and its grammar.
import { defineLanguage } from '../../rules/language.js';

export const markdown = defineLanguage({
  name: 'markdown',
  aliases: ['md'],
  files: ['.md', '.markdown'],
  data: true,
  grammar: 'download',
  pin: {
    version: '0.0.3',
    integrity: 'sha512-+GP6a/IHOdm6emwrJZO4I/uHg2DXHTr1t9VQ0FxujAi3wclqBQDveAmxTkKw/XA6mFJzIO/s8ERH3msScmJgPw==',
  },
  sigil: '$',
  loadSections: () => import('./headings.js'),
});

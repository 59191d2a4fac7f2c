import { bash } from './bash.js';
import { c } from './c.js';
import { cpp } from './cpp.js';
import { csharp } from './csharp.js';
import { css } from './css.js';
import { go } from './go.js';
import { html } from './html.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { kotlin } from './kotlin.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import type { LanguageRules } from './rule.js';
import { rust } from './rust.js';
import { swift } from './swift.js';
import { typescript } from './typescript.js';

const RULES: Record<string, LanguageRules> = {
  bash,
  c,
  cpp,
  csharp,
  css,
  go,
  html,
  java,
  javascript,
  kotlin,
  php,
  python,
  ruby,
  rust,
  swift,
  tsx: typescript,
  typescript,
};

export function rulesOf(lang: string): LanguageRules {
  const rules = RULES[lang];
  if (!rules) throw new Error(`no outline rules for ${lang}`);
  return rules;
}

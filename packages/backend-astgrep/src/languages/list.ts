// Every language that can be parsed.
import type { Language } from '../rules/language.js';
import { bash } from './bash/index.js';
import { c } from './c/index.js';
import { cpp } from './cpp/index.js';
import { csharp } from './csharp/index.js';
import { css } from './css/index.js';
import { dart } from './dart/index.js';
import { elixir } from './elixir/index.js';
import { go } from './go/index.js';
import { html } from './html/index.js';
import { java } from './java/index.js';
import { javascript } from './javascript/index.js';
import { json } from './json/index.js';
import { kotlin } from './kotlin/index.js';
import { lua } from './lua/index.js';
import { markdown } from './markdown/index.js';
import { notebook } from './notebook/index.js';
import { php } from './php/index.js';
import { python } from './python/index.js';
import { ruby } from './ruby/index.js';
import { rust } from './rust/index.js';
import { scala } from './scala/index.js';
import { svelte } from './svelte/index.js';
import { swift } from './swift/index.js';
import { toml } from './toml/index.js';
import { tsx } from './tsx.js';
import { typescript } from './typescript/index.js';
import { vue } from './vue/index.js';
import { yaml } from './yaml/index.js';

/** Messages name languages in this order, and explain a broken pattern by the first. */
export const LANGUAGES: readonly Language[] = [
  typescript,
  tsx,
  javascript,
  html,
  css,
  python,
  go,
  rust,
  java,
  c,
  cpp,
  csharp,
  ruby,
  php,
  kotlin,
  swift,
  bash,
  markdown,
  dart,
  elixir,
  lua,
  scala,
  json,
  yaml,
  toml,
  vue,
  svelte,
  notebook,
];

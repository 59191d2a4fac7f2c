// Markup, rule files, manifests and code that are broken or outsized get an answer or a clear error, and lose nothing unsaid.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { codesOf, linesOf } from '../../../test/support/search.js';
import { partsOf as htmlParts } from '../src/languages/html/parts.js';
import { partsOf as svelteParts } from '../src/languages/svelte/parts.js';
import { partsOf as vueParts } from '../src/languages/vue/parts.js';
import { project } from './project.js';

const { search, write, file } = project([]);

/** `text` with a few characters taken out at one place, and one of `pieces` put there. */
const damaged = (text, pieces) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom('', ...pieces))
    .map(([at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length));

describe('markup', () => {
  const PIECES = [
    ...['<script>', '<script lang="ts">', '</script>', '<style>', '<!--', '-->', '<p', '</p>', ' onclick=', ' :a='],
    ...[' v-for="a in ', '{{', '}}', '{#each ', '<%=', '%>', '//', 'f(1)', '&amp;', '😀', ...'{}<>"\'\\/= \n'],
  ];

  test('the pieces of code lie apart and in order, and hiding the rest moves no line or column', () => {
    const soup = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 20, size: 'max' });
    const shapeOf = (text) => text.split('\n').map(({ length }) => length);
    const property = fc.property(fc.constantFrom(htmlParts, vueParts, svelteParts), soup, (partsOf, text) => {
      for (const { spans = [], mask } of partsOf(text)) {
        const edges = [0, ...spans.flat(), text.length];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        expect(shapeOf(mask?.(text) ?? text)).toEqual(shapeOf(text));
      }
    });
    fc.assert(property, runs(3000));
  });

  test.each([
    ['a.vue', '<p>{{ log(1) }</p>\n<p>{{ log(2) }}</p>\n'],
    ['a.svelte', '<p>{log(1)</p>\n<p>{log(2)}</p>\n'],
  ])('a brace that %s never closes hides no code', async (name, text) => {
    const path = file(name, text);
    expect(linesOf(await search.structural({ pattern: 'log($A)', path }))).toEqual([`${path}:1`, `${path}:2`]);
  });

  test('a component with many open braces is reported', async () => {
    const result = await search.structural({ pattern: 'log($A)', path: file('a.svelte', '{log(1)\n'.repeat(5000)) });
    expect(JSON.stringify(result.hints)).toContain('never closed');
  });
});

describe('rule files', () => {
  const RULE = `language: js
files: ['**/*.{js,ts}']
utils: {call: &call {kind: call_expression}}
rule:
  all: [{pattern: f($A)}, {matches: call}]
  not: {inside: {any: [*call], stopBy: end}}
constraints: {A: {regex: '^a'}}
transform: {B: 'substring($A, startChar=1)', C: {rewrite: {source: $A, rewriters: [r]}}}
rewriters: [{id: r, rule: {kind: identifier}, fix: x}]
fix: {template: g($B $C), expandEnd: {regex: ','}}
`;
  const path = file('a.js', 'f(ab); f(c);\n');
  const run = (rule) => search.run({ action: 'structural', path, rule });

  test('a damaged one runs, or is refused in words that are about the rule', async () => {
    expect((await run(RULE)).files[0].matches).toMatchObject([{ replacement: 'g(b x)' }]);
    const values = [...RULE.matchAll(/(?<=: )(?:[\w$()]+|\{[^{}]*\}|\[[^[\]]*\])/g)];
    const retyped = fc
      .tuple(fc.constantFrom(...values), fc.constantFrom('null', '1', 'true', '[]', '{}', '[null]', '__proto__', '""'))
      .map(([{ 0: old, index }, value]) => RULE.slice(0, index) + value + RULE.slice(index + old.length));
    const property = fc.asyncProperty(
      fc.oneof(retyped, damaged(RULE, [...'{}[]:,&*$"\n', '\n---\n'])),
      async (rule) => {
        const { error, hints } = await run(rule);
        expect(error?.code ?? 'none').toMatch(/^(?:none|INVALID_PATTERN|INVALID_REQUEST|UNSUPPORTED)$/);
        expect(JSON.stringify(error ?? hints)).not.toMatch(
          /Cannot (?:read|destructure)|not a function|iterable|crashed/,
        );
      },
    );
    await fc.assert(property, runs(150));
  });

  test.each([
    ['rule: &a {kind: identifier, not: *a}', 'holds itself'],
    [`${'{not: '.repeat(200)}{kind: identifier}${'}'.repeat(200)}`, 'nests over'],
    ['rule: {pattern: f($A)}\nconstraints: 5', 'constraints must be a mapping'],
    ['rule: {pattern: }', 'a pattern must be text'],
    [`rule: {pattern: f($A)}\nfiles: ['${'{,}'.repeat(40)}x']`, 'expansions'],
  ])('case %# is refused, and the next search works', async (rule, cause) => {
    expect((await run(rule)).error).toMatchObject({ code: 'INVALID_PATTERN', message: expect.stringContaining(cause) });
    expect((await run('pattern: f($A)')).total.matches).toBe(2);
  });
});

describe('manifests', () => {
  const TS = { 'cart/src/index.ts': 'export function price() {}\n' };
  /** The manifest to damage comes first, and the file that calls `price` on its second line comes last. */
  const PROJECTS = {
    'go.mod': {
      'go.mod': 'module example.com/shop\n\ngo 1.21\n',
      'cart/a.go': 'package cart\nfunc Price() {}\n',
      'main.go': 'package main; import "example.com/shop/cart"\nfunc main() { cart.Price() }\n',
    },
    'Cargo.toml': {
      'cart/Cargo.toml': '[package]\nname = "cart"\nedition = "2021"\n[lib]\npath = "src/lib.rs"\n',
      'cart/src/lib.rs': 'pub fn price() {}\n',
      'app/Cargo.toml': '[package]\nname = "app"\nedition = "2021"\n',
      'app/src/main.rs': '\nfn main() { cart::price(); }\n',
    },
    'package.json': {
      'cart/package.json': '{"name": "@shop/cart", "exports": {".": {"import": "./src/index.ts"}}}',
      'package.json': '{"dependencies": {"@shop/cart": "^1.0.0"}}',
      ...TS,
      'main.ts': 'import { price } from "@shop/cart";\nprice();\n',
    },
    'tsconfig.json': {
      'tsconfig.json': '{"extends": ["./base"], "compilerOptions": {"baseUrl": ".", "paths": {"~/*": ["cart/*"]}}}',
      ...TS,
      'main.ts': 'import { price } from "~/src";\nprice();\n',
    },
  };
  const { search, write, root } = project([]);

  /** Whether the call is certain, or nothing if it is left out. */
  async function certaintyWith(name, manifest, more = {}) {
    const [first, ...others] = Object.keys(PROJECTS[name]);
    for (const entry of readdirSync(root)) rmSync(join(root, entry), { recursive: true });
    write({ ...PROJECTS[name], [first]: manifest, ...more }, '');
    const { files } = await search.references({ symbol: name === 'go.mod' ? 'Price' : 'price', role: 'call' });
    return files.find(({ path }) => path === others.at(-1))?.matches[0].certain;
  }

  test.each(Object.keys(PROJECTS))('a broken %s loses no use', async (name) => {
    const sound = Object.values(PROJECTS[name])[0] as string;
    for (const text of [sound, `\uFEFF${sound.replaceAll('\n', '\r\n')}`])
      expect(await certaintyWith(name, text)).toBe(true);
    // A manifest that is still valid may truly name another package, so each of these has a stray mark.
    const broken = damaged(sound, [...'{}[]",=\n\0']).map((text) => `<<<<<<< ${text.replaceAll('\n', ' ')}`);
    const property = fc.asyncProperty(broken, async (text) => (await certaintyWith(name, text)) !== undefined);
    await fc.assert(property, runs(15));
  });

  test('fields of any type lose no use', async () => {
    const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('/', '..', '\0', '/cart', { '~/*': ['/*'] }));
    const fields = (...names) => fc.record(Object.fromEntries(names.map((name) => [name, odd])), { requiredKeys: [] });
    const config = fc.record({ extends: odd, compilerOptions: fields('baseUrl', 'paths', 'outDir', 'rootDir') });
    const property = fc.asyncProperty(
      config,
      fields('exports', 'imports', 'main', 'dependencies'),
      async (ts, node) => {
        const manifest = JSON.stringify({ name: '@shop/cart', ...node });
        expect(await certaintyWith('tsconfig.json', JSON.stringify(ts))).toBeDefined();
        expect(await certaintyWith('package.json', manifest, { 'tsconfig.json': JSON.stringify(ts) })).toBeDefined();
      },
    );
    await fc.assert(property, runs(30));
  });

  test('odd but valid manifests are followed', async () => {
    const configs = Array.from({ length: 40 }, (_, i) => [`c${i}.json`, `{"extends": ["./c${i + 1}", "./c${i + 1}"]}`]);
    const extending = '{"extends": "./c0", "compilerOptions": {"paths": {"~/*": ["cart/*"]}}}';
    expect(await certaintyWith('tsconfig.json', extending, Object.fromEntries(configs))).toBe(true);
    const deep = `{"name": "@shop/cart", "exports": ${'{"a": '.repeat(20_000)}1${'}'.repeat(20_000)}}`;
    expect(await certaintyWith('package.json', deep)).toBe(true);
    expect(await certaintyWith('go.mod', 'module ( // The shop.\n\texample.com/shop\n)\n')).toBe(true);
  });
});

test('a file that may use an alias, and has no bindings, is reported', async () => {
  const path = write({
    'a.js': 'function weigh() {}\nexport { weigh as heft };\n',
    'b.js': `import { heft } from './a.js';\nheft(${'['.repeat(9000)}${']'.repeat(9000)});\n`,
  });
  const result = await search.references({ symbol: 'weigh', path });
  expect([result.total.exact, codesOf(result)]).toEqual([false, ['not_parsed']]);
});

test('each of thousands of objects in a file names its own method', async () => {
  const objects = Array.from({ length: 3000 }, (_, i) => `const o${i} = { spin() {} };\no${i}.spin();\n`);
  const path = file('a.js', objects.join(''));
  expect(linesOf(await search.references({ symbol: 'o2999.spin', path }))).toEqual([`${path}:6000`]);
});

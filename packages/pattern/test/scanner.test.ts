import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { RRegex } from 'rregex';
import { expect, test } from 'vitest';
import { patternOptions, regex, runs, text } from '../../../test/support/arbitraries.js';
import { lineMatcher, preparePattern, rustSource, Scanner } from '../src/index.js';

/** Rust's engine alone, on every line. */
function slowly(pattern, content) {
  const engine = new RRegex(rustSource(pattern));
  const lines = content.split(pattern.sees_cr ? '\n' : /\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines.flatMap((line, i) => {
    const found = (pattern.sees_cr ? [line] : line.split('\r')).flatMap((piece) => engine.findAll(piece));
    const parts = found.map(({ value }) => value).filter(Boolean);
    return found.length > 0 ? [{ line: i + 1, ...(!pattern.sees_cr && { parts }) }] : [];
  });
}

test("the fast paths find just what Rust's engine does", { timeout: 0 }, () => {
  const texts = fc.array(
    fc.oneof(
      text,
      text.map((one) => one.replace(/[^\0-\x7f]/g, '')),
    ),
    { minLength: 6, maxLength: 6 },
  );
  const property = fc.property(regex, patternOptions, texts, (written, options, contents) => {
    const { pattern } = preparePattern(written, { ...options, multiline: false });
    fc.pre(!pattern.crosses_lines);
    for (const content of contents) {
      const scanner = new Scanner(
        { pattern, invert_match: false, search_binary: true },
        { skip: 0, take: Infinity, ranges: Infinity },
      );
      scanner.scan([Buffer.from(content)]);
      const found = scanner.take().map(({ line, text, ranges }) => ({
        line,
        ...(!pattern.sees_cr && { parts: ranges.map((range) => text.slice(...range)) }),
      }));
      expect(found, JSON.stringify(content)).toEqual(slowly(pattern, content));
      expect(scanner.reset().scan([Buffer.from(content)])).toBe(found.length);
    }
  });
  fc.assert(property, runs(300));
});

test('a huge line has the ranges that its start would have', () => {
  const rangesIn = (line) => {
    const scanner = new Scanner({ ...preparePattern('\\bw\\w+n') }, { skip: 0, take: 1, ranges: 3 });
    scanner.scan([Buffer.from(line)]);
    return scanner.take()[0].ranges;
  };
  const start = 'é\u{1F426} awren wrén wren, wrenn wren ';
  expect(rangesIn(start + '.'.repeat(5_000_000))).toEqual(rangesIn(start));
});

test('many Unicode regexes do not fill memory', () => {
  const script = `
    import { preparePattern, Scanner } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url))};
    let found = 0;
    for (let i = 0; i < 400; i++) found += new Scanner(preparePattern('\\\\w{3}x|' + i)).scan([Buffer.from('éééx')]);
    for (let i = 0; i < 3; i++) await new Promise((resolve) => setImmediate(resolve, gc()));
    console.log(found, process.memoryUsage().rss < 300 * 2 ** 20);`;
  expect(
    execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script], { encoding: 'utf8', env: {} }),
  ).toBe('400 true\n');
});

test("across lines too, the fast path finds just what Rust's engine does", { timeout: 0 }, () => {
  const ascii = text.map((one) => one.replace(/[^\0-\x7f]|\r/g, ''));
  const property = fc.property(regex, fc.array(ascii, { minLength: 6 }), (written, contents) => {
    const { pattern } = preparePattern(written, { multiline: true });
    const engine = new RRegex(rustSource(pattern));
    for (const content of contents) {
      expect(lineMatcher(pattern).spansInText(content)).toEqual(
        engine.findAll(content).map(({ start, end }) => [start, end]),
      );
    }
  });
  fc.assert(property, runs(300));
});

test("look-around leaves the classes their meaning in Rust's dialect", () => {
  const atom = fc.constantFrom(
    '\\w',
    '\\W',
    '\\d',
    '\\D',
    '\\s',
    '\\S',
    '\\b',
    '\\B',
    '[\\w.]',
    '[\\W\\d]',
    '[^\\Wé]',
    '[^\\s\\d]',
  );
  const text = fc.string({ unit: fc.constantFrom(...'aé٣1_ .\u0085\ufeff\u0301中'), maxLength: 6 });
  const countOf = (source, line) => {
    const { pattern } = preparePattern(source, { case_sensitive: true });
    return new Scanner({ pattern, invert_match: false, search_binary: false }).scan([Buffer.from(`-${line}\n`)]);
  };
  const property = fc.property(fc.array(atom, { minLength: 1, maxLength: 3 }), text, (atoms, line) => {
    expect(countOf(`(?<=^-)${atoms.join('')}`, line)).toBe(countOf(`^-${atoms.join('')}`, line));
  });
  fc.assert(property, runs(500));
});

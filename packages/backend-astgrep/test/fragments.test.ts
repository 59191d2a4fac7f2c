// Pieces of code as patterns, and the parts that a pattern may leave out.
import { describe, expect, test } from 'vitest';
import { project } from './project.js';

const { search, file } = project();
const matchesOf = async (request) =>
  (await search.structural({ explain: false, ...request })).files.flatMap(({ matches }) => matches);

/** By file name: its text, and for each pattern the lines that it must match. */
const CASES = {
  'a.cs': [
    `[Serializable] public sealed class Queue<T> : Base, IQueue where T : new() {
  [Timeout(5)]
  public static int Drain(Job[] jobs) {
    using (var log = Open()) { log.Write(); }
    foreach (var job in jobs) { if (job.Done) continue; }
    try { Run<int>(1); }
    catch (Fault f) when (f.Soft) { Skip(); }
  }
  private readonly List<int> seen = new List<int>();
  public int Size { get; set; }
  public Job[] Done { get; } = [];
}`,
    {
      'class $C : IQueue { $$$ }': [1],
      'class $C : Other { $$$ }': [],
      '[Timeout($A)]': [2],
      'int Drain($$$) { $$$ }': [2],
      'int Drain() { $$$ }': [],
      'using ($A) { $$$ }': [4],
      'foreach (var $A in $B) { $$$ }': [5],
      'if ($A) $B': [5],
      'Run($A)': [6],
      'catch ($T $E) when ($C) { $$$ }': [7],
      'new List()': [9],
      'List<int> $N = $V;': [9],
      'int $P { $$$ }': [10],
      'public Job[] $P { get; } = [];': [11],
    },
  ],
  'a.php': [
    `<?php
#[Cached(60)]
final class Feed extends Source implements Countable {
  private static array $rows = [];
  public function read($Limit): array {
    $rows = fetch($Limit);
    foreach ($rows as $row) { $this->add($row); }
    try { flush(); }
    catch (Timeout $error) { retry(); }
  }
}`,
    {
      '#[Cached($A)]': [2],
      'class $C { $$$ }': [2],
      'private static array $P = $V;': [4],
      'function read($A) { $$$ }': [5],
      '$V = fetch($Limit)': [6],
      'foreach ($A as $B) { $$$ }': [7],
      'catch ($T $E) { $$$ }': [9],
    },
  ],
  'a.swift': [
    `@MainActor final class Feed: Source {
  convenience init(url: URL) throws { load(url) }
  private func read(limit: Int, _ all: Bool = false) async -> [Row] {
    guard let rows = cache else { return [] }
    do { try flush() }
    catch { retry() }
  }
  func close() { stop() }
}`,
    {
      '@MainActor': [1],
      'class $C { $$$ }': [1],
      'struct $C { $$$ }': [],
      'init($$$) { $$$ }': [2],
      'func $F($$$) { $$$ }': [3, 8],
      'func $F() { $$$ }': [8],
      'guard let $A = $B else { $$$ }': [4],
      'catch { $$$ }': [6],
    },
  ],
  'a.kt': [
    `data class Feed<T>(val url: String) : Source() {
  init { load() }
  @Throws(Fault::class)
  private fun <R> List<R>.read(limit: Int): R {
    try { flush() }
    catch (e: Fault) { retry() }
  }
}`,
    {
      'class Feed { $$$ }': [1],
      'init { $$$ }': [2],
      '@Throws($A)': [3],
      'fun read($$$) { $$$ }': [3],
      'fun read() { $$$ }': [],
      'catch ($E: $T) { $$$ }': [6],
    },
  ],
  'a.cpp': [
    `class Feed final : public Source {
  explicit Feed(int n) : size(n) { load(); }
  virtual int read(int limit) const override { return limit; }
  static const int size = 4;
};
void run() { try { flush(); }
  catch (...) { retry(); } }`,
    {
      'class $C { $$$ }': [1],
      'Feed($$$) { $$$ }': [2],
      'int read($$$) { $$$ }': [3],
      'int $N = $V;': [4],
      'catch (...) { $$$ }': [7],
      'catch (...)': [7],
    },
  ],
  'a.rb': [
    'module Feeds\n  class Rss < Source\n    def read\n      flush\n    rescue Fault => e\n      again\n    ensure\n      close\n    end\n  end\n  class Atom\n  end\nend',
    {
      'module $M': [1],
      'class $C < Source': [2],
      'class $C': [2, 11],
      'rescue Fault => $E\n  $$$': [5],
      'ensure\n  close': [7],
    },
  ],
  'a.ts': [
    `@Injectable() export abstract class Feed<T> extends Source<T> implements Reads {
  @Input() private readonly url: string = ''
}
class Plain {}
interface Reads<T> extends Closes { read(a: T): void }
wrap(read<Row>(1), 2)`,
    {
      'class $C extends Source { $$$ }': [1],
      'class $C implements Reads { $$$ }': [1],
      'class $C { $$$ }': [1, 4],
      'class $C {}': [4],
      'interface $I { $$$ }': [5],
      'read($A)': [6],
      'wrap(read($A), $$$)': [6],
      'wrap(read($A))': [],
      'read()': [],
    },
  ],
  'a.py': [
    'class Feed(Source, Reads):\n    @traced\n    @cached\n    def read(self) -> int:\n        pass\nclass Plain:\n    pass',
    { 'class $C: $$$': [1, 6], 'class $C(Reads): $$$': [1], '@cached\ndef $F($$$): $$$': [2] },
  ],
  'a.rs': [
    'pub struct Feed<T> where T: Read { url: T }\nimpl<T> Feed<T> { }\nimpl Read for Plain { }\npub(crate) const MAX: u8 = 1;',
    { 'struct $S { $$$ }': [1], 'impl $T { $$$ }': [2], 'impl Feed { $$$ }': [2], 'const $N: $T = $V;': [4] },
  ],
  'A.java': [
    '@Entity public class Feed<T> extends Source<T> implements Reads {\n  private static final int MAX = 1;\n  @Override public void read() throws Fault { }\n}',
    { 'class $C extends Source { $$$ }': [1], 'int $N = $V;': [2], 'static int $N = $V;': [2], 'read() { $$$ }': [3] },
  ],
  'a.lua': [
    'local function read(n)\n  if n then flush(n) end\n  return n + 1\nend',
    { 'function $F($$$)': [1], 'if $A then $$$ end': [2], 'flush($A)': [2], '$A + 1': [3] },
  ],
  'a.ex': [
    'defmodule Feed do\n  def read(n) do\n    case n do\n      {:ok, row} -> flush(row)\n    end\n  end\nend',
    { 'def read($$$) do\n  $$$\nend': [2], '{:ok, $A} -> $B': [4], 'flush($A)': [4] },
  ],
  'a.scala': [
    'final class Feed[T](url: String) extends Source {\n  override def read(n: Int): T = { n match {\n    case Some(row) => flush[T](row)\n  } }\n}',
    { 'class $C { $$$ }': [1], 'def read($$$) = $B': [2], 'case Some($A) => $B': [3], 'flush($A)': [3] },
  ],
  'a.dart': [
    'class Feed extends Source {\n  int read(int n) {\n    if (n > 0) { flush(n); }\n    return api.size(n);\n    try { a(); } catch (e) { b(); }\n  }\n}',
    {
      'class $C { $$$ }': [1],
      'if ($A) { $$$ }': [3],
      'flush($A)': [3],
      'return $A;': [4],
      'api.size($A)': [4],
      'int read($$$) { $$$ }': [2],
      'catch ($E) { $$$ }': [5],
      'size($A)': [],
    },
  ],
};

describe.each(Object.entries(CASES))('%s', (name, [text, patterns]) => {
  const path = file(name, text);
  test.each(Object.entries(patterns))('%s', async (pattern, lines) => {
    expect((await matchesOf({ pattern, path })).map(({ line }) => line)).toEqual(lines);
  });
});

test.each([
  [
    'a.swift',
    'public func add(a: Int, b: Int) -> Int { one(); two() }',
    'func $F($$$ARGS) { $$$BODY }',
    { F: 'add', ARGS: 'a: Int, b: Int', BODY: 'one(); two()' },
  ],
  [
    'a.kt',
    'fun <T> List<T>.add(a: Int): Int { }',
    'fun $F($$$ARGS) { $$$BODY }',
    { F: 'add', ARGS: 'a: Int', BODY: '' },
  ],
  ['a.ts', 'send<T>(a, b, c, d)', 'send($FIRST, $$$MORE, $LAST)', { FIRST: 'a', MORE: 'b, c', LAST: 'd' }],
  ['A.java', 'class A { public static <T> int add() {} }', '$T $F() {}', { T: 'int', F: 'add' }],
])('%s: the parts that are left out are in no capture', async (name, text, pattern, captures) => {
  expect((await matchesOf({ pattern, path: file(name, text) })).map((match) => match.captures)).toEqual([captures]);
});

test("Dart's calls, which have no node, are matched and rewritten whole", async () => {
  const path = file('a.dart', 'void f() {\n  x = shop.cart.add(a.b).add(2).size;\n}');
  expect(await matchesOf({ pattern: '$A.add($B)', rewrite: 'add($A, $B)', path })).toMatchObject([
    { column: 7, text: 'shop.cart.add(a.b).add(2)', replacement: 'add(shop.cart.add(a.b), 2)' },
    { column: 7, text: 'shop.cart.add(a.b)', captures: { A: 'shop.cart', B: 'a.b' } },
  ]);
});

test.each([
  ['a.c', 'void f() {\nfor (int i = 0; i < n; i++) { a(); }\nfor (;;) { }\n}'],
  ['a.ts', '\nfor (let i = 0; i < n; i++) { a() }\nfor (const a of b) { }'],
  ['A.java', 'class A { void f() {\nfor (int i = 0; i < n; i++) { a(); }\nfor (T a : b) { }\n} }'],
])('%s: $$$ stands for the whole head of a loop', async (name, text) => {
  const matches = await matchesOf({ pattern: 'for ($$$HEAD) { $$$ }', path: file(name, text) });
  expect(matches).toMatchObject([
    { line: 2, captures: { HEAD: expect.stringMatching(/^\w+ i = 0; i < n; i\+\+$/) } },
    { line: 3 },
  ]);
});

test('cst asks for the exact shape, of a fragment too', async () => {
  const lines = async (name, text, pattern) =>
    (await matchesOf({ pattern, strictness: 'cst', path: file(name, text) })).map(({ line }) => line);
  expect(await lines('a.ts', 'class A<T> {}\nclass B {}', 'class $C { $$$ }')).toEqual([2]);
  expect(await lines('a.php', '<?php\nfinal class A {}\nclass B { const C = 1; }', 'class $C { $$$ }')).toEqual([3]);
});

test('a pattern as long as a whole function finds itself', async () => {
  const code = `function load() {\n${Array.from({ length: 30 }, (_, i) => `  step(${i}, [a.b]);\n`).join('')}}`;
  expect(await matchesOf({ pattern: code, path: file('a.ts', code.replace('()', '(): void')) })).toHaveLength(1);
});

describe("code in Rust's macros", () => {
  const path = file(
    'a.rs',
    `fn load() {
    assert!(rows.first().unwrap() > 0, "no.unwrap()");
    let all = vec![format!("{}", name.unwrap()); 2];
}
fn save() { lock.unwrap(); debug!(disk.unwrap()) }
macro_rules! twice { ($e:expr) => { $e.unwrap() }; }
items!(pub fn made() {});`,
  );
  const texts = async (request) => (await matchesOf({ path, ...request })).map(({ text }) => text);

  test('is searched, at any depth and in order', async () => {
    const all = ['rows.first().unwrap()', 'name.unwrap()', 'lock.unwrap()', 'disk.unwrap()', '$e.unwrap()'];
    expect(await texts({ pattern: '$A.unwrap()' })).toEqual(all);
    expect(await texts({ pattern: 'format!($$$)' })).toEqual(['format!("{}", name.unwrap())']);
    expect(await texts({ pattern: 'fn made' })).toEqual(['pub fn made() {}']);
  });

  test('is found once, and its brackets are no code', async () => {
    expect(await texts({ pattern: 'disk' })).toEqual(['disk']);
    expect(await texts({ kind: 'tuple_expression' })).toEqual([]);
  });

  test('counts as a part of the function around it', async () => {
    const has = { pattern: 'name.unwrap()', stopBy: 'end' };
    const names = async (rule) => (await matchesOf({ path, pattern: 'fn $F', rule })).map(({ captures }) => captures.F);
    expect(await names({ has })).toEqual(['load']);
    expect(await names({ not: { has } })).toEqual(['save', 'made']);
    expect(await names({ has: { pattern: 'debug!($$$)', stopBy: 'end' } })).toEqual(['save']);
  });

  test('keeps its place in the function around it', async () => {
    const inside = (rule) => ({ inside: { ...rule, stopBy: 'end' } });
    const pattern = '$A.unwrap()';
    expect(await texts({ pattern, rule: inside({ pattern: 'fn save' }) })).toEqual(['lock.unwrap()', 'disk.unwrap()']);
    expect(await texts({ pattern, rule: { not: inside({ kind: 'macro_invocation' }) } })).toEqual(['lock.unwrap()']);
  });
});

import { describe, expect, test } from 'vitest';
import { project } from './project.js';

const { search, file } = project();

/** By file name: its text, and for each pattern the lines that it must match. */
const CASES = {
  'a.ts': [
    `import { a, b } from './ab'
export async function load<T>(id: string): Promise<T> { return get<T>(id) }
function isId(x): x is Id { return get(x) }
class Cart extends Base { private static async total(n): number { return n } size() {} }
const [v, setV] = useState<number>(0)
const config = { retries: 3, run() {} }
try { go() } catch (e) { log(e) }
switch (v) { case 1: break }
const m = new Map<string, number>()
items.map((x): number => x)
if (v) { go() }
interface Shape { area(): number }
@Component({}) class View {}`,
    {
      'function $F($$$) { $$$ }': [2, 3],
      'async function $F($$$) { $$$ }': [2],
      'function $F($$$)': [2, 3],
      'function load': [2],
      'get($A)': [2, 3],
      'total($$$) { $$$ }': [4],
      'async $M($$$) { $$$ }': [4],
      'run() { $$$ }': [6],
      'const [$A, $B] = useState($$$)': [5],
      'retries: $N': [6],
      'catch ($E) { $$$ }': [7],
      'case $X: $$$': [8],
      'new Map()': [9],
      '$A.map(($X) => $B)': [10],
      'if ($A)': [11],
      'class $C extends $B': [4],
      "import { $$$ } from './ab'": [1],
      'interface $I { $$$ }': [12],
      '@Component($$$)': [13],
      'switch ($A) { $$$ }': [8],
    },
  ],
  'a.tsx': [
    'const a = <Button onClick={go} />\nconst b = <p>{a}</p>',
    { '<Button $$$ />': [1], 'onClick={$F}': [1], '<p>$$$</p>': [2] },
  ],
  'a.py': [
    `from os import path
@cached
def add(a, b) -> int:
    return a + b
async def get():
    try:
        print("x", end="")
    except ValueError as e:
        raise Stop(e)
class Cart(Base):
    pass
d = {"k": 1}`,
    {
      'def $F($$$):\n    $$$': [3, 5],
      'def $F($$$): $$$': [3, 5],
      'def add($$$)': [3],
      'def add($$$):': [3],
      'async def $F($$$): $$$': [5],
      'except $E as $N: $$$': [8],
      'except $E as $N:': [8],
      'except $E': [8],
      '@cached': [2],
      'class $C(Base)': [10],
      'print($$$)': [7],
      'raise $E': [9],
      'from os import $X': [1],
      '"k": $V': [12],
    },
  ],
  'a.go': [
    `package a
func Map[T any](x T) (T, error) { return x, nil }
func (s *Server) Run(port int) error {
	fmt.Println(port)
	if err != nil { return err }
	defer s.Close()
	v, err := parse[int](port)
	fmt.Printf("%d", port)
	panic(err)
	c := Config{Port: port}
}
func plain() {}
type Server struct { Port int }`,
    {
      'fmt.Println($A)': [4],
      'fmt.Printf($$$)': [8],
      'fmt.$F($$$)': [4, 8],
      'panic($A)': [9],
      'parse($A)': [7],
      'func $F($$$) { $$$ }': [2, 12],
      'func ($R *Server) $M($$$) { $$$ }': [3],
      'func plain()': [12],
      'if err != nil { $$$ }': [5],
      'defer $X.Close()': [6],
      '$V, err := $F': [7],
      'Port: $V': [10],
      'type $T struct { $$$ }': [13],
    },
  ],
  'a.rs': [
    `pub(crate) async fn load<T>(id: u8) -> T where T: Copy { parse::<T>(id).unwrap() }
fn plain() { let v = it.collect::<Vec<_>>(); println!("{}", v); }
impl Show for Cart { fn show(&self) { match x { Some(y) => y, None => 0 }; } }
#[derive(Debug)]
struct Cart { size: u8 }
fn risky() { unsafe { go() } }`,
    {
      'fn $F($$$) { $$$ }': [1, 2, 3, 6],
      'async fn $F($$$) { $$$ }': [1],
      'fn load': [1],
      '$A.unwrap()': [1],
      'parse($A)': [1],
      '$A.collect()': [2],
      'println!($$$)': [2],
      'let $V = $E': [2],
      'impl $T for $S { $$$ }': [3],
      'Some($X) => $Y': [3],
      '#[derive($$$)]': [4],
      'unsafe { $$$ }': [6],
    },
  ],
  'A.java': [
    `class A {
  @Override public static <T> int size(T x) throws E { System.out.println(x); return 1; }
  void run() { try { var l = new ArrayList<String>(); } catch (Exception e) { log(e); } }
  void go() { this.<String>pick(1); if (a == null) { stop(); } }
}`,
    {
      'System.out.println($A)': [2],
      'int $M($$$) { $$$ }': [2],
      'public $T $M($$$) { $$$ }': [2],
      'new ArrayList()': [3],
      'catch ($T $E) { $$$ }': [3],
      'log($A)': [3],
      'this.pick($A)': [4],
      '$A == null': [4],
      '@Override': [2],
    },
  ],
  'a.c': [
    `static int open_it(struct file *f) {
  p = kmalloc(n, __GFP_ZERO);
  if (!p) return -ENOMEM;
  free(p);
  lock(&f->lock);
  q = kmalloc(n, GFP_ATOMIC);
  goto out;
}
struct file { int fd; };`,
    {
      'free($A)': [4],
      'free($A);': [4],
      'kmalloc($N, __GFP_ZERO)': [2],
      '$P = kmalloc($$$)': [2, 6],
      'lock(&$A->lock)': [5],
      '$F($A)': [4, 5],
      'int $F($$$) { $$$ }': [1],
      'if (!$P) return $E;': [3],
      'return -ENOMEM': [3],
      'goto $L': [7],
      'struct $S { $$$ }': [9],
    },
  ],
  'a.cpp': [
    'int Cart::total() const { return sum<int>(items); }\nvoid f() { auto p = std::make_unique<Cart>(1); delete q; std::move(p); }',
    {
      'sum($A)': [1],
      'std::make_unique($$$)': [2],
      'std::move($A)': [2],
      'delete $P': [2],
      'int Cart::total() { $$$ }': [1],
    },
  ],
  'A.cs': [
    'class A {\n  public async Task Run() { Console.WriteLine(1); await Get<int>(2); }\n  void Stop() { throw new E(); }\n}',
    { 'Console.WriteLine($A)': [2], 'Get($A)': [2], 'Task $M() { $$$ }': [2], 'throw new $E()': [3], 'await $X': [2] },
  ],
  'a.php': [
    '<?php\nfunction top($a): int { return strlen($a); }\nclass A { public function run() { $this->save(1); } }',
    { 'strlen($A)': [2], '$this->save($A)': [3], 'function $F($$$) { $$$ }': [2, 3] },
  ],
  'a.rb': [
    'def run(a)\n  puts a\n  items.each { |x| save(x) }\nend',
    { 'puts $A': [2], 'save($A)': [3], 'def run($$$)': [1] },
  ],
  'a.kt': [
    'private fun size(a: Int): Int { return load<Int>(a) }\nfun go() { println(x!!) }',
    { 'println($A)': [2], 'fun $F($$$) { $$$ }': [1, 2], 'load($A)': [1] },
  ],
  'a.swift': [
    'func size(a: Int) -> Int { return 1 }\nfunc go() { print(x) }',
    { 'print($A)': [2], 'func $F($$$) { $$$ }': [1, 2] },
  ],
  'a.sh': ['rm -rf "$dir"\necho done', { 'rm -rf $A': [1], 'echo $$$': [2] }],
  'a.css': ['a { color: red; }\nb { margin: 0 }', { 'color: $C': [1], 'margin: $M': [2] }],
  'a.html': ['<p>x</p>\n<a href="/">y</a>', { '<a href="$U">$$$</a>': [2] }],
};

describe.each(Object.entries(CASES))('%s', (name, [text, patterns]) => {
  const path = file(name, text);
  test.each(Object.entries(patterns))('%s', async (pattern, lines) => {
    const { files } = await search.structural({ pattern, path, explain: false });
    expect(files.flatMap(({ matches }) => matches.map((match) => match.line))).toEqual(lines);
  });

  test('a well-formed pattern with no match is no error', async () => {
    for (const pattern of Object.keys(patterns)) {
      const result = await search.run({ action: 'structural', pattern, path: file(name, '\n'), explain: false });
      expect.soft(result, pattern).toMatchObject({ success: true, hints: [{ code: 'pattern_parsed_as' }] });
    }
  });
});

test.each([
  ['k.py', 'run(a, shell=True, check=True)\nrun(shell=False)', 'shell=True'],
  ['k.py', 'if a: b\nelif c: d', 'elif $A: $$$', 2],
  ['K.java', 'class K { private final int x = 1; }', 'private final $T $N = $V;'],
  ['k.ts', 'export function f(a): number { return a }\nfunction g() {}', 'export function $F($$$)'],
  ['k.ts', 'if (a) { b() } else { c() }', 'else { $$$ }'],
])('%s: %s holds %s', async (name, text, pattern, line = 1) => {
  const { files } = await search.structural({ pattern, path: file(name, text) });
  expect(files.flatMap(({ matches }) => matches.map((match) => match.line))).toEqual([line]);
});

test.each([
  ['cr.py', '# c\rbar(1)\r', 'not_parsed'],
  ['sjis.ts', Buffer.from('s = "\x83\x5c"; bar(1)\n', 'latin1'), 'not_parsed'],
  ['nul.ts', 's = "\0"; bar(1)\n', 'binary_skipped'],
])('%s is not passed over in silence', async (name, text, code) => {
  const path = file(name, text);
  for (const { hints } of [await search.structural({ pattern: 'bar($A)', path }), await search.outline({ path })]) {
    expect(hints.map((hint) => hint.code)).toContain(code);
  }
});

// Code as projects really write it, which a grammar alone misreads.
import { expect, test } from 'vitest';
import { project } from './project.js';

const { search, file } = project();

const pathsOf = (items, outer = '') =>
  items.flatMap(({ name, members }) => [outer + name, ...pathsOf(members, `${outer}${name}.`)]);

const TWO_HEADS = `int first(int a)
{
#ifdef FAST
	if (a > 1) {
#else
	if (a > 2) {
#endif
		a++;
	}
	return a;
}

int second(void)
{
	return price(1);
}
`;
const OPEN_BRACE = 'int first(int a)\n{\n\tif (a) {\n\t\ta++;\n}\n\nint second(void)\n{\n\treturn price(1);\n}\n';

test.each([
  ['a.c', TWO_HEADS, 'first second'],
  ['a.c', OPEN_BRACE, 'first second'],
  [
    'a.c',
    `static DECLARE_BITMAP(used, MAX + 1);
static DECLARE_WORK(flush_work, flush);
DEFINE_PER_CPU(struct queue *, queues) = NULL;
EXPORT_SYMBOL(queues);
struct pool {
	DECLARE_BITMAP(free, 8);
	__poll_t (*poll)(void);
	__u8 class;
};
static struct tracer plain __tracer_data = { 1 };`,
    'used flush_work queues pool pool.free pool.poll pool.class plain',
  ],
  [
    'a.c',
    'LIB_API status LIB_CALL lib_stop(void) {}\nLIB_OUT(char *) lib_name(void) {}\nBOOL\nlib_ok(void)\n{\n}\nint LIMIT = 1;',
    'lib_stop lib_name lib_ok LIMIT',
  ],
  ['a.c', 'enum state {\n\tOPEN,\n#define OPEN_BIT 1\n\tSHUT\n};', 'state state.OPEN state.SHUT OPEN_BIT'],
  [
    'a.c',
    '#define STEP(x) do { \\\n\t/* first \\\n\t * of two \\\n\t */ \\\n\tgo(x); \\\n} while (0)\nint after;',
    'STEP after',
  ],
  ['a.c', '#define STEP(x) \\\n\t/* first \\\n\tof two */ \\\n\tgo(x)\nint after;', 'STEP after'],
  [
    'a.hpp',
    `LIB_BEGIN_NAMESPACE
ENTITY(Saved, Name = "a")
class GAME_API Hero final : public Actor {
  GENERATED_BODY()
 public slots:
  LIB_CONSTEXPR Hero(int a) : size(a) {}
  int get() const LOCKS_EXCLUDED(lock) { return size; }
  template <class K> auto find(K k) -> decltype(map.find(k), void(), true) { return true; }
 signals:
  void moved();
 private:
  int size GUARDED_BY(lock);
  int Actor::*part;
};
LIB_END_NAMESPACE`,
    'Hero Hero.Hero Hero.get Hero.find Hero.moved Hero.size Hero.part',
  ],
  [
    'a.cs',
    `#if INTERNAL
internal
#else
public
#endif
class Store {
#if NEW
  void Save(Span<byte> data) {
#else
  void Save(byte[] data) {
#endif
  }
  unsafe void Copy(byte* to) {
    *(int*)(to + 1) = *(int*)to;
  }
  void Load() {}
}`,
    'Store Store.Save Store.Save Store.Copy Store.Load',
  ],
  [
    'a.kt',
    `class Bar {
    fun fade(on: Boolean) {
        if (on) {
            val params = screen.params
            (params as Layout.Params).behavior =
                if (on) null else Scrolling()
        } else {
            warn("no")
        }
    }

    fun after() {}
}`,
    'Bar Bar.fade Bar.after',
  ],
  ['a.swift', 'class A {\n  #if os(iOS)\n  func b() {}\n  #else\n  func c() {}\n  #endif\n}', 'A A.b A.c'],
  [
    'a.kt',
    `@Service
@Uses(Dates::class)
open class Repo
@Inject
constructor(val api: Api) : Store by memory {
  val log by lazy { 1 }
  var menu: Menu
    by observable(1) { _, old ->
      redraw(old)
    }
    internal set
  fun edit(how: Config.Builder.() -> Unit) {}
}

fun last() {}`,
    'Repo Repo.api Repo.log Repo.menu Repo.edit last',
  ],
  [
    'a.rs',
    `cfg_if! {
    if #[cfg(unix)] { fn unix() {} } else { fn other() {} }
}
thread_local!(static DEPTH: u8 = 0);
bitflags! {
    struct Flags: u8 { const READ = 1 << 0; }
}
own_syntax! { impl<> Waiter { } }
fn make() { quote! { fn quoted() {} } }`,
    'unix other DEPTH Flags Flags.READ make',
  ],
  [
    'a.rb',
    'class Bag\n  alias_method :length, :size\n  define_method("clear") { }\n  define_method(name) { }\nend',
    'Bag Bag.length Bag.clear',
  ],
  ['a.py', 'a = b = 1\nclass C:\n    d = e = 0', 'a b C C.d C.e'],
  [
    'a.js',
    'exports.a = exports.b = function () {};\nfunction c() { xhr.onload = () => {}; x.size = y.size = 0; return class D {} }',
    'a b c c.onload c.D',
  ],
])('%s is outlined exactly: case %#', async (name, text, symbols) => {
  const { files, total } = await search.outline({ path: file(name, `${text}\n`), view: 'full' });
  expect(pathsOf(files[0].items).join(' ')).toBe(symbols);
  expect(total.exact).toBe(true);
});

test.each([TWO_HEADS, OPEN_BRACE])('a function does not take in the one after it: case %#', async (text) => {
  const { files } = await search.grep({ pattern: 'price', path: file('a.c', text), symbols: true });
  expect(files[0].matches[0].symbol.name).toBe('second');
});

test.each([
  ['a.c', 'int a;\nLIB_API int run(void) {}', 'LIB_API int run(void)', 2],
  ['a.c', 'int a;\nstatic DECLARE_WORK(work, run);', 'static DECLARE_WORK(work, run)', 2],
  ['a.kt', 'val a = 1\n@Uses(\n  "b"\n)\n@Other\nfun interface Runs {}', 'fun interface Runs', 2],
])('what the parser was not shown is still part of the definition in %s: %#', async (name, text, signature, start) => {
  const { files } = await search.outline({ path: file(name, `${text}\n`), view: 'full' });
  expect(files[0].items[1]).toMatchObject({ signature, lineRange: { start } });
});

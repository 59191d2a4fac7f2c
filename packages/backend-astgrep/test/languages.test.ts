import { describe, expect, test } from 'vitest';
import { project } from './project.js';

const { search, file } = project();

/** By file name: its text, and its symbols. `+` marks an exported one, and `<` an import. */
const CASES = {
  'a.ts': [
    `import { x } from './x'
export * from './y'
@Component({})
export class Cart<in out T> {
  @Input()
  size = 1
  #secret = 2
  constructor(private readonly tax: Tax, plain: number) {}
  onClick = () => {}
  protected get total(): number { const local = 1; return local }
}
export function pick(a: string): void
export function pick(a) { function inner() {} }
const listed = 1, { b, c: d = fallback } = x
export { listed, b as renamed }
enum Mode { On, Off = 2 }
export interface Dual {
  <A>(a: A): A
  <A, B>(a: A, b: B): B
  run(options: { deep: boolean }): void
}
namespace Geo { export const pi = 3; const e = 2 }`,
    `<./x; <+./y; +class Cart 3-11 {+field size 5-6; field #secret 7; +constructor constructor 8; field tax 8; +method onClick 9; method total 10};
     +function pick 13 {function inner 13}; +constant listed 14; +constant b 14; constant d 14; +variable renamed 15;
     enum Mode 16 {enumMember On 16; enumMember Off 16}; +interface Dual 17-21 {+method run 20}; module Geo 22 {constant pi 22; constant e 22}`,
  ],
  'a.js': [
    `const fs = require('fs')
exports.load = function () {}
function Box() {}
Box.prototype.open = function () {}
module.exports = { Box, close() {} }
describe('cart', () => { it.each([1])('adds', () => { const n = 1 }) })`,
    `<fs; +function load 2; +function Box 3; +method Box.open 4; +method close 5; function cart 6 {function adds 6}`,
  ],
  'a.tsx': [
    'export default function () { return <p /> }\nconst Row = () => <tr />',
    '+function default 1; function Row 2',
  ],
  'a.py': [
    `import os.path as p
__all__ = ['Cart']
MAX = 3
class Cart:
    size: int = 0
    @property
    def total(self):
        local = """
def fake(): pass
"""
        return local

    def _hidden(self):
        return (
            1)
def helper():
    import json`,
    `<os.path; variable __all__ 2; constant MAX 3; +class Cart 4-15 {+field size 5; +method total 6-11; method _hidden 13-15}; function helper 16-17; <json`,
  ],
  'a.go': [
    `package a
import "fmt"
const (
	A = iota
	b
)
type Server[T any] struct {
	Port, host int
	io.Reader
}
func (s *Server[T]) Run() {
	var local = "}"
}
type runner interface { Run() }`,
    `<fmt; +constant A 4; constant b 5; +struct Server 7-10 {+field Port 8; field host 8; +field Reader 9}; +method Server.Run 11-13; interface runner 14 {method Run 14}`,
  ],
  'a.rs': [
    `use std::fmt;
#[derive(Debug)]
pub struct Cart<T> { pub size: u8, items: T }
impl<T> Cart<T> {
    pub(crate) fn total(&self) -> u8 {
        0
    }
}
pub trait Show { fn show(&self); }
#[macro_export]
macro_rules! cart { () => {} }
cfg_unix! {
    pub fn fork() {}
}`,
    `<std::fmt; +struct Cart 2-3 {+field size 3; field items 3}; +object Cart<T> 4-8 {method total 5-7}; +interface Show 9 {+method show 9}; +function cart 10-11; +function fork 13`,
  ],
  'A.java': [
    `import java.util.List;
public class A {
  private int a, b;
  @Override
  public String toString() { return ""; }
  public record Point(int x) {}
  enum Mode { ON }
}`,
    `<java.util.List; +class A 2-8 {field a 3; field b 3; +method toString 4-5; +class Point 6 {+field x 6}; enum Mode 7 {enumMember ON 7}}`,
  ],
  'a.c': [
    `#include <linux/fs.h>
#define MAX(a, b) \\
	((a) > (b) ? (a) : (b))
static int helper(void);
typedef struct node { struct inode *inode; int (*open)(void); } node_t;
static int count __read_mostly = 1;
static int __init helper(void)
{
	list_for_each(a, b) { use(a); }
}
SYSCALL_DEFINE1(close, unsigned int, fd)
{
	return 0;
}
char *(*lookup(int key))(void) { }
int WINAPI start(void) { }
static inline __alloc_size(1) void *grab(int n) { }
void __own_attribute stop(void) { }
void run(void)
{
#define STEP(x) \\
	go(x)
	STEP(1) STEP(2) label:
}`,
    `<linux/fs.h; +function MAX 2-3; +struct node_t 5; +struct node 5 {+field inode 5; +field open 5}; variable count 6; function helper 7-10; +function close 11-14; +function lookup 15; +function start 16; function grab 17; +function stop 18; +function run 19-24 {function STEP 21-22}`,
  ],
  'a.h': [
    `namespace shop {
template <class T>
class API_EXPORT Cart {
  int size;
 public:
  Cart();
  int total() const;
};
int Cart<T>::total() const { return 0; }
}`,
    `+module shop 1-10 {+class Cart 2-8 {field size 4; +constructor Cart 6; +method total 7}; +method Cart.total 9}`,
  ],
  'A.cs': [
    `using System;
namespace Shop {
  [Serializable]
  public class Cart { int size; public int Total { get; } public void Add() => size++; }
}`,
    `<System; +module Shop 2-5 {+class Cart 3-4 {field size 4; +property Total 4; +method Add 4}}`,
  ],
  'a.rb': [
    `require 'json'
class Shop::Cart
  MAX = 3
  attr_reader :size
  def total; end

  private

  def secret; end
end`,
    `<json; +class Shop.Cart 2-10 {+constant MAX 3; +property size 4; +method total 5; method secret 9}`,
  ],
  'a.php': [
    `<?php
use Shop\\Tax;
class Cart {
  const MAX = 3;
  private $size = 0;
  #[Pure]
  public function total(): int { return 1; }
}`,
    `<Shop\\Tax; +class Cart 3-8 {+constant MAX 4; property $size 5; +method total 6-7}`,
  ],
  'a.kt': [
    `import shop.Tax
class Cart(val size: Int) {
  private fun total(): Int { val local = 1; return local }
  companion object { fun empty() = Cart(0) }
}
fun interface Listener { fun on() }`,
    `<shop.Tax; +class Cart 2-5 {+property size 2; method total 3; +method empty 4}; +interface Listener 6 {+method on 6}`,
  ],
  'a.swift': [
    `import Foundation
public struct Cart {
  var size = 0
  public init() {}
}
extension Cart { public func total() -> Int { let local = 1; return local } }`,
    `<Foundation; +struct Cart 2-5 {property size 3; +constructor init 4}; +object Cart 6 {+method total 6}`,
  ],
  'a.dart': [
    `import 'package:shop/tax.dart' as tax;
const max = 3, _min = 1;
typedef Rate = double Function(int);
@immutable
sealed class Cart extends Base {
  final List<int> items;
  Cart({super.key}) : items = [];
  factory Cart.empty() => Cart();
  @override
  int get total {
    return switch (items) { [] => 0, [final a, ...] => a };
  }
  bool operator ==(Object other) => true;
  (int, int) _range() => (0, 1);
}
enum Mode {
  on(1),
  off(0);
  const Mode(this.code);
  final int code;
}
mixin Saves { void save(); }
extension Words on String { int count() => 1; }
void main() {
  void inner() {}
}`,
    `<package:shop/tax.dart; +variable max 2; variable _min 2; +struct Rate 3; +class Cart 4-15 {+field items 6; +constructor Cart 7;
     +constructor empty 8; +property total 9-12; +operator operator == 13; method _range 14};
     +enum Mode 16-21 {+enumMember on 17; +enumMember off 18; +constructor Mode 19; +field code 20};
     +interface Saves 22 {+method save 22}; +object Words 23 {+method count 23}; +function main 24-26 {function inner 25}`,
  ],
  'a.ex': [
    `defmodule Shop.Cart do
  @moduledoc "def fake(), do: 1"
  alias Shop.Tax
  @max 3
  defstruct [:items, size: 0]
  @type t :: %__MODULE__{}
  @callback save(t) :: :ok
  @spec total(t) :: integer
  def total(cart) when is_map(cart) do
    @max
  end
  defp empty?, do: true
  test "adds up", %{} do
  end
end`,
    `+module Shop.Cart 1-15 {constant max 4; +field items 5; +field size 5; +struct t 6; +function save 7; +function total 9-11;
     function empty? 12; function adds up 13-14}; <Shop.Tax`,
  ],
  'a.lua': [
    `local tax = require('shop.tax')
local Cart, count = {}, 0
function Cart:total()
  local sum = 0
end
Cart.clear = function() end
local function round(x) return x end
hooks = { save = function() end, size = 1 }
describe('cart', function() it('adds', function() end) end)`,
    `<shop.tax; variable Cart 2; variable count 2; +method Cart.total 3-5; +method Cart.clear 6; function round 7;
     +variable hooks 8 {+method save 8}; +function cart 9 {function adds 9}`,
  ],
  'a.scala': [
    `import shop.{Tax, Rate}
@deprecated
case class Cart(size: Int) extends Base {
  private[shop] val low, high = 0
  def total[T](rate: T): Int = { val local = 1; local }
}
trait Saves { def save(): Unit }
object Cart { type Id = Int }
enum Mode { case On, Off }`,
    `<shop.{Tax, Rate}; +class Cart 2-6 {+property size 3; property low 4; property high 4; +method total 5};
     +interface Saves 7 {+method save 7}; +object Cart 8 {+struct Id 8}; +enum Mode 9 {+enumMember On 9; +enumMember Off 9}`,
  ],
  'a.vue': [
    `<template>
  <p id="top" :class="{ on: size > 1, off }">{{ size < 2 ? one : many }}</p>
</template>
<script setup lang="ts" generic="T extends Row<string>">
import { ref } from 'vue'
const size = ref<number>(0)
function add(): void {
}
</script>`,
    '+object top 2; <vue; constant size 6; function add 7-8',
  ],
  'a.sh': ['source ./lib.sh\nexport MODE=1\nrun() {\n  local n=1\n}', '<./lib.sh; +variable MODE 2; +function run 3-5'],
  'a.md': [
    '---\ntitle: x\n---\n# Top\n```sh\n# no heading\n```\n## Sub ##\ntext\n\nOther\n=====\n',
    '+string Top 4-9 {+string Sub 8-9}; +string Other 11-12',
  ],
  'a.css': [
    '@media print {\n  a,\n  b { --gap: 1px }\n}',
    '+module @media print 1-4 {+class a, b 2-3 {+variable --gap 3}}',
  ],
  'a.html': ['<main id="app">\n<p>x</p><input id="name" />\n</main>', '+object app 1-3 {+object name 2}'],
};

function brief(items) {
  const one = ({ name, kind, parent, isExported, isImport, lineRange: { start, end }, members }) => {
    const mark = isExported ? '+' : '';
    if (isImport) return `<${mark}${name}`;
    const lines = start === end ? start : `${start}-${end}`;
    return `${mark}${kind} ${parent ? `${parent}.` : ''}${name} ${lines}${members.length ? ` {${brief(members)}}` : ''}`;
  };
  return items.map(one).join('; ');
}

const itemsOf = async (path) => (await search.outline({ path, view: 'full', items: 'all' })).files[0].items;

describe.each(Object.entries(CASES))('%s', (name, [text, symbols]) => {
  test('symbols', async () => {
    expect(brief(await itemsOf(file(name, text)))).toBe(symbols.replace(/\s+/g, ' '));
  });

  test('the same when saved with CRLF, a byte-order mark or as UTF-16', async () => {
    const clean = await itemsOf(file(name, text));
    const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    expect(await itemsOf(file(name, windows))).toEqual(clean);
    expect(await itemsOf(file(name, Buffer.from(windows, 'utf16le')))).toEqual(clean);
  });

  test('each symbol is found by its name, and grep labels its definition with it', async () => {
    const path = file(name, text);
    const all = (items) => items.flatMap((item) => (item.isImport ? [] : [item, ...all(item.members)]));
    for (const item of all(await itemsOf(path)).filter((each) => /^\w+$/.test(each.name))) {
      const found = await search.outline({ path: path.split('/')[0], match: `^${item.name}$`, view: 'full' });
      expect(found.files[0].items.map((each) => each.name)).toContain(item.name);
      if (item.isDeclaration) continue;
      const { files } = await search.grep({
        path,
        pattern: item.name,
        case_sensitive: true,
        word_boundaries: true,
        symbols: true,
      });
      const lines = files[0].matches.map((match) => match.symbol?.lineRange.start);
      expect.soft(lines, item.name).toContain(item.lineRange.start);
    }
  });
});

test.each([
  ['a.ts', '@Get("/")\nexport class A<T>\n  extends B {}', 'export class A<T> extends B'],
  [
    'a.ts',
    'export const f = async (\n  a: string, // first\n  url = "http://x",\n): Promise<void> => {}',
    'export const f = async (a: string, url = "http://x"): Promise<void>',
  ],
  ['a.ts', 'const table = {\n  a: 1,\n}', 'const table'],
  ['a.py', '@cached\nasync def f(\n    a,  # first\n) -> int:\n    # why\n    return 1', 'async def f(a) -> int'],
  [
    'a.rs',
    "pub fn f<'a>(a: &'a str) -> &'a str\nwhere\n    T: Copy,\n{ a }",
    "pub fn f<'a>(a: &'a str) -> &'a str where T: Copy",
  ],
  ['a.c', 'static int __init\nf(char __user *p)\n{\n}', 'static int __init f(char __user *p)'],
  ['A.java', '@Deprecated public final class A implements B {}', 'public final class A implements B'],
])('the signature in %s is whole, on one line, with no body: %#', async (name, text, signature) => {
  expect((await itemsOf(file(name, text)))[0].signature).toBe(signature);
});

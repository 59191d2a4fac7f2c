import { expect, test } from 'vitest';
import { project } from './project.js';

const { search, file } = project();

/** By file name: lines that hold `price`, each after the role that it has there. */
const CASES = {
  'a.tsx': [
    "import: import { price } from './x'",
    "import: const { a } = require('./price')",
    'comment: /** price */',
    'definition: function price() {',
    'definition: const price = 1',
    'call: await cart?.price<T>(1)',
    'call: x = new price()',
    'reference: price.total()',
    'reference: map(price)',
    'reference: table[price]()',
    'string: x = `a price`',
    'call: x = `a $' + '{price()}`',
    'call: x = <price />',
    'string: x = /price/ }',
  ],
  'a.py': [
    'import: from x import price',
    'definition: def price():',
    'string:     """price"""',
    'call:     self.price(1)',
    'reference:     x = f"{price}"',
    'reference:     price.total()',
    'comment:     # price',
  ],
  'a.go': [
    'import: import "x/price"',
    'definition: func price() {',
    'call: \tcart.price(1)',
    'definition: \tprice := 1',
    'reference: \tprice.Total()',
    'string: \tx = `price`',
    'comment: } // price',
    'extends: type A struct { price }',
    'extends: type B struct { *shop.price[T] }',
    'reference: type C struct { price.Cart }',
    'reference: type D struct { total price }',
    'definition: type E struct { price int }',
    'extends: type F interface { price }',
  ],
  'a.rs': [
    'import: use x::price;',
    'definition: fn price() {',
    'call:     Cart::price::<u8>(1);',
    'reference:     price::total();',
    'call:     assert!(cart.price());',
    'reference:     assert!(price);',
    'call:     price!();',
    'string:     println!("price");',
    'comment: } /// price',
  ],
  'A.java': [
    'import: import x.price;',
    'definition: class A { int price() {',
    'call: cart.price(1);',
    'call: price(1).total();',
    'reference: price.total();',
    'call: new price<T>();',
    'string: x = "price"; } }',
  ],
  'a.c': [
    'import: #include "price.h"',
    'call: #define TOTAL(x) price(x)',
    'string: #define NAME "price"',
    'reference: static struct ops ops = { .get = price };',
    'reference: EXPORT_SYMBOL(price);',
    'definition: int price(void) {',
    'call: \tops->price(1);',
    'reference: \tprice->total(1);',
    'call: \tprice(a, b) { go(); }',
    'comment: } /* price */',
  ],
  'a.cpp': [
    'definition: int Cart::price() {',
    'call: shop::price<int>(1);',
    'reference: price::total(1);',
    'string: x = R"(price)"; }',
  ],
  'A.cs': [
    'import: using price;',
    'definition: class A { int price() {',
    'call: cart?.price<T>(1);',
    'reference: x = $"{price}";',
    'string: x = @"price"; } }',
  ],
  'a.rb': [
    "import: require 'price'",
    'definition: def price',
    'call:   cart.price',
    'call:   price 1',
    'reference:   price.total',
    'string:   x = "price"',
    'comment: end # price',
  ],
  'a.php': [
    'import: <?php use Shop\\price;',
    'definition: function price() {',
    'call: $cart->price(1);',
    'call: Cart::price();',
    'reference: $price->total();',
    "string: $x = 'price'; }",
  ],
  'a.kt': [
    'import: import shop.price',
    'definition: fun price() {',
    'call: cart.price(1)',
    'reference: price.total()',
    'reference: x = "$price"',
    'string: x = "price" }',
  ],
  'a.swift': [
    'import: import price',
    'definition: func price() {',
    'call: try cart.price(1)',
    'reference: price.total()',
    'string: x = "price" }',
  ],
  'a.dart': [
    "import: import 'price.dart';",
    'definition: void price() {',
    'call: cart?.price<int>(1);',
    'call: cart..price();',
    'reference: price.total();',
    "reference: x = '$price';",
    "string: x = 'price';",
    'comment: } /// price',
  ],
  'a.ex': [
    'import: import Shop.Price',
    'definition: def price(cart) do',
    'call: Cart.price(1)',
    'call: cart |> price',
    'reference: cart.price',
    'reference: price.total()',
    'string: x = ~s(price)',
    'comment: end # price',
  ],
  'a.lua': [
    "import: local x = require 'price'",
    'definition: function M.price()',
    'call: cart:price(1)',
    'call: price { a = 1 }',
    'reference: price.total()',
    'string: x = [[price]]',
    'comment: end -- price',
  ],
  'a.scala': [
    'import: import shop.price',
    'definition: def price() = {',
    'call: cart.price[Int](1)',
    'call: cart price 1',
    'reference: price.total()',
    'reference: x = s"$price"',
    'string: x = "price"',
    'comment: } // price',
  ],
  'a.vue': [
    'string: <template><p>price(1)</p>',
    'call: <b @click="price(1)" />',
    'call: <b v-for="(a, i) in price()" />',
    'reference: <b :style="{ a: 1, b: price }" />',
    'call: <b>{{ a < 1 && price() }}</b>',
    'comment: <!-- {{ price() }} --></template>',
    'definition: <script>function price() {}</script>',
  ],
  'a.svelte': [
    'import: <script>import price from "./x"</script>',
    'call: <b on:click={() => price(1)}>',
    'call: <i class="a {b ? "c" : price()}" />',
    'call: {#each price() as a, i (a.id)}',
    'reference: {#if a > price}',
    'string: {/if}{/each} price(1)</b>',
  ],
  'b.c': [
    'definition: static DECLARE_WORK(price, run);',
    'call: static DEFINE_TIMER(tick, price(1));',
    'string: MODULE_INFO(name, "price");',
    'call: static DEFINE_price(bus);',
  ],
  'a.sh': [
    'import: source price.sh',
    'definition: price() {',
    'call: price 1',
    'reference: echo "$price"',
    "string: echo 'price'",
    'comment: } # price',
  ],
};

test.each(Object.entries(CASES))('roles in %s', async (name, rows) => {
  const lines = rows.map((row) => row.slice(row.indexOf(': ') + 2));
  const { files } = await search.grep({ pattern: 'price', path: file(name, `${lines.join('\n')}\n`), symbols: true });
  expect(files[0].matches.map(({ role, text }) => `${role}: ${text}`)).toEqual(rows);
});

test('a longer match has the role of the name in it that does the most', async () => {
  const path = file('a.ts', 'export function price() {\n  return cart.price(1)\n}');
  const { files } = await search.grep({ pattern: 'function price|cart\\.price\\(', path, symbols: true });
  expect(files[0].matches.map(({ role }) => role)).toEqual(['definition', 'call']);
});

test('a call is in its function, whatever bodies come before it', async () => {
  const others = Array.from({ length: 30 }, (_, i) => `int f${i}(void)\n{\n\treturn "😀"[${i}];\n}\n`).join('');
  const path = file('a.c', `${others}int total(void)\n{\n\treturn /* é😀 */ price(1);\n}\n`);
  const { files } = await search.grep({ pattern: 'price', path, role: 'call', output_mode: 'symbols' });
  expect(files[0].symbols).toEqual([
    { name: 'total', kind: 'function', lineRange: { start: 121, end: 124 }, count: 1 },
  ]);
});

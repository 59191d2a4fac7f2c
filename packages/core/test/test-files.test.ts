import { expect, test } from 'vitest';
import { isTestFile } from '../src/index.js';

test.each([
  'test/a.c',
  'pkg/tests/data/a.json',
  'src/__tests__/a.js',
  'spec/models/a.rb',
  'Tests/ShopTests/Cart.swift',
  'Shop.Tests/Cart.cs',
  'net/testdata/a.txt',
  'src/a.test.ts',
  'a.spec.jsx',
  'a_test.go',
  'lib/test_a.py',
  'conftest.py',
  'a_spec.rb',
  'ATest.java',
  'CartTests.cs',
  'tests/',
])('%s is a test', (path) => expect(isTestFile(path)).toBe(true));

test.each([
  'latest.go',
  'contest/a.py',
  'tests.txt',
  'test',
  'testing/testing.go',
  'test_util.go',
  'Contest.java',
  'KeySpec.java',
  'openapi.spec.json',
  'attest_a.py',
  'a_test.go/main.go',
  'specs.ts',
])('%s is not a test', (path) => expect(isTestFile(path)).toBe(false));

// Each way in, installed with plain npm into an empty folder outside the checkout.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeBlocks, DOCS } from '../support/docs.js';
import { newTree, removeTree, tempTree } from '../support/trees.js';

const fromMcp = createRequire(resolve('apps/mcp/package.json'));
const { Client } = fromMcp('@modelcontextprotocol/client');
const { StdioClientTransport } = fromMcp('@modelcontextprotocol/client/stdio');

const LIBRARIES = readdirSync('packages').filter((name) => name !== 'bench' && name !== 'built-ins');
const REQUESTS = [
  [{ action: 'grep', pattern: 'FIX\\p{Lu}+' }, 'quote the name'],
  [{ action: 'list', type: 'py' }, 'report.py'],
  [{ action: 'find', query: 'publishing' }, 'report.py'],
  [{ action: 'read', symbol: 'publish' }, 'quote the name'],
  [{ action: 'references', symbol: 'subprocess' }, 'shell=True'],
  [{ action: 'outline', path: 'scripts' }, 'publish'],
  [{ action: 'structural', pattern: 'subprocess.run($$$)' }, 'shell=True'],
];
const NEED_A_PARSER = ['read', 'references', 'outline', 'structural'];
/** Packages by the start of their folders' names, and the remedy that the actions which need a parser must then give. */
const MISSING_PACKAGES = [
  ['@vscode/ripgrep-'],
  ['@vscode/ripgrep'],
  ['@koromix/koffi-'],
  ['koffi'],
  ['@ast-grep/napi-', 'Reinstall grepkit with its optional dependencies'],
  ['@ast-grep/lang-python', 'grepkit install python'],
];
const packs = newTree();
const tarball = (name) => `${packs}/grepkit-${name}-0.1.0.tgz`;
const tool = (name) => resolve('node_modules/.bin', name);
// What `npm run` and pnpm's launchers export would point npm and Node.js back at this checkout.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)|^(INIT_CWD|NODE_PATH)$/.test(name),
    ),
  ),
  GREPKIT_NO_INSTALL: '1',
  // What an earlier install has parsed must not stand in for a parser.
  GREPKIT_NO_CACHE: '1',
};

function run(cwd, command, args, input?) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, input, encoding: 'utf8' });
  expect(status, `${command} ${args.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

function project(...installArgs) {
  const folder = tempTree({ 'package.json': '{"type": "module"}' });
  cpSync('docs/examples', folder, { recursive: true });
  run(folder, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...installArgs]);
  return folder;
}

const remedyFor = (action, remedy) => (NEED_A_PARSER.includes(action) ? remedy : undefined);

function expectCliWorks(folder, remedy?) {
  const input = REQUESTS.map(([request]) => JSON.stringify(request)).join('\n');
  const replies = run(
    `${folder}/shop`,
    `${folder}/node_modules/.bin/grepkit`,
    ['run', '--backend', 'index,rg,js,astgrep'],
    input,
  )
    .trim()
    .split('\n');
  const expected = ([{ action }, text]) => remedyFor(action, remedy) ?? `"success":true.*${text}`;
  expect(replies).toEqual(REQUESTS.map((row) => expect.stringMatching(expected(row))));
  if (!remedy) expect(replies.join()).not.toMatch(/approximate|not_parsed/);
}

async function expectMcpWorks(folder, remedy?) {
  const client = new Client({ name: 'test', version: '0' });
  await client.connect(
    new StdioClientTransport({
      command: `${folder}/node_modules/.bin/grepkit-mcp`,
      args: ['--root', `${folder}/shop`],
      env,
    }),
  );
  try {
    for (const [{ action, ...fields }, text] of REQUESTS)
      expect((await client.callTool({ name: action, arguments: fields })).content[0].text).toContain(
        remedyFor(action, remedy) ?? text,
      );
  } finally {
    await client.close();
  }
}

beforeAll(
  () => void run('.', tool('pnpm'), ['-r', '--filter', '!@grepkit/bench', 'pack', '--pack-destination', packs]),
);
afterAll(() => removeTree(packs));

test('the CLI installs alone', () => expectCliWorks(project(tarball('cli'))));

test('the MCP server installs alone', () => expectMcpWorks(project(tarball('mcp'))));

test('grep works without optional dependencies', () => {
  const folder = project('--omit=optional', tarball('cli'));
  expect(
    readdirSync(`${folder}/node_modules`, { recursive: true }).filter((path) =>
      /ripgrep.*bin|napi.*\.node$/.test(path),
    ),
  ).toEqual([]);
  expect(run(`${folder}/shop`, `${folder}/node_modules/.bin/grepkit`, ['grep', '--concise', 'FIXME'])).toContain(
    '5:    # FIXME',
  );
});

test('with any native package missing, each action answers or says what to install', async () => {
  const folder = project(tarball('cli'), tarball('mcp'));
  for (const [name, remedy] of MISSING_PACKAGES) {
    const parent = `${folder}/node_modules/${dirname(name)}`;
    const entries = readdirSync(parent).filter((entry) => entry.startsWith(basename(name)));
    expect(entries, name).not.toEqual([]);
    for (const entry of entries) renameSync(`${parent}/${entry}`, `${folder}/${entry}`);
    expectCliWorks(folder, remedy);
    await expectMcpWorks(folder, remedy);
    for (const entry of entries) renameSync(`${folder}/${entry}`, `${parent}/${entry}`);
  }
});

test('an install from git gives both commands', async () => {
  // A copy of the work tree, so that what is not yet committed is tested too.
  const clone = tempTree();
  for (const file of run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
    .split('\0')
    .filter(existsSync))
    cpSync(file, `${clone}/${file}`);
  run(clone, 'sh', [
    '-c',
    'git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm copy',
  ]);
  const folder = project('--allow-git=all', `git+file://${clone}`);
  expectCliWorks(folder);
  await expectMcpWorks(folder);
});

test.each([...LIBRARIES, 'cli', 'mcp'])('%s packs with sound exports and types', (name) => {
  run('.', tool('publint'), ['run', '--strict', tarball(name)]);
  if (LIBRARIES.includes(name)) run('.', tool('attw'), ['--profile', 'esm-only', tarball(name)]);
});

test('the dispatcher with the js backend brings no native code', () => {
  const folder = project(...['core', 'pattern', 'files', 'dispatcher', 'backend-js'].map(tarball));
  expect(
    readdirSync(`${folder}/node_modules`, { recursive: true }).filter((path) =>
      /\.(node|so|dll|dylib|exe)$|ripgrep-linux|ast-grep/.test(path),
    ),
  ).toEqual([]);
  const script = `import { createDispatcher } from '@grepkit/dispatcher'; import { jsBackend } from '@grepkit/backend-js';
    console.log((await createDispatcher({ root: 'shop', backends: [jsBackend()] }).grep({ pattern: 'FIX(?=ME)' })).total.matches);`;
  expect(run(folder, process.execPath, ['--input-type=module', '-e', script])).toBe('1\n');
});

test("the docs' programs compile and run, and so do the example agents and backend", () => {
  const folder = project(
    ...[...LIBRARIES, 'cli'].map(tarball),
    '@types/node@20',
    'ai@6',
    'openai@6',
    '@anthropic-ai/sdk@1',
  );
  const programs = DOCS.flatMap((doc) =>
    codeBlocks(doc, 'ts').map((code, i) => ({ doc, code, name: `${doc.replace(/\W/g, '_')}${i}` })),
  );
  expect(LIBRARIES.filter((name) => !programs.some(({ doc }) => doc === `packages/${name}/README.md`))).toEqual([]);
  for (const { name, code } of programs) writeFileSync(`${folder}/${name}.ts`, code);
  run(folder, tool('tsc'), [
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--types',
    'node',
    ...programs.map(({ name }) => `${name}.ts`),
  ]);
  for (const { name, code } of programs) {
    const printed = run(`${folder}/shop`, process.execPath, [`../${name}.js`]);
    // A comment after a `console.log` says what it prints.
    for (const [, promised] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g))
      expect(printed, name).toContain(promised);
  }

  cpSync('test/install/agents.mjs', `${folder}/agents.mjs`);
  expect(run(folder, process.execPath, ['--test', '--test-reporter=tap', 'agents.mjs', 'git-commit.test.mjs'])).toMatch(
    /# pass \d\d\n# fail 0/,
  );

  run(`${folder}/shop`, 'sh', [
    '-c',
    'git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm shop && git clone -q --bare . ../bare.git',
  ]);
  cpSync(`${folder}/git-commit.mjs`, `${folder}/node_modules/my-backend/index.mjs`);
  writeFileSync(`${folder}/node_modules/my-backend/package.json`, '{"exports": {"import": "./index.mjs"}}');
  for (const backend of ['./git-commit.mjs', 'my-backend']) {
    const found = run(folder, 'node_modules/.bin/grepkit', [
      'grep',
      '--root',
      'bare.git',
      '--backend',
      `${backend},astgrep`,
      '--role',
      'call',
      '-w',
      'price',
    ]);
    expect(found).toBe('src/cart.ts:8:      price(item);\n');
  }
});

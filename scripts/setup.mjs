// Installs and builds the workspace with nothing but node and npm. Progress goes to stderr, so a search's output stays clean.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (file) => (existsSync(root + file) ? readFileSync(root + file, 'utf8') : undefined);

function run(command, stdio) {
  // Under `npm install -g`, npm's own settings would send these commands to the global folder too.
  const env = { ...process.env, npm_config_global: 'false', TURBO_TELEMETRY_DISABLED: '1' };
  const { status, output } = spawnSync(command, { cwd: root, env, shell: true, stdio, encoding: 'utf8' });
  if (status === 0) return;
  console.error(`${output.join('')}\n"${command}" failed.`);
  process.exit(2);
}

if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
  const { packageManager } = JSON.parse(read('package.json'));
  run(`npx -y ${packageManager} install --frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false`, [
    'ignore',
    2,
    2,
  ]);
}
run('npx turbo run build --output-logs=errors-only', 'pipe');

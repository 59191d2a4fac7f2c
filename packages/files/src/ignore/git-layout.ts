// Where git keeps ignore rules outside the work tree. Found by reading files, as git itself may be missing.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** A small file's text, or nothing if there is none. */
export type ReadConfig = (file: string) => string | undefined;

export function globalExcludesPath(read: ReadConfig): string {
  const home = homedir();
  const config = process.env.XDG_CONFIG_HOME || join(home, '.config');
  for (const file of [join(home, '.gitconfig'), join(config, 'git', 'config')]) {
    const setting = /^[ \t]*excludesfile[ \t]*=[ \t]*"?(.+?)"?[ \t]*\r?$/im.exec(read(file) ?? '')?.[1];
    if (setting) return resolve(setting.replace(/^~/, () => home));
  }
  return join(config, 'git', 'ignore');
}

/** In a linked work tree, `.git` is a file that leads to the main repository's rules. */
export function repositoryExcludePath(top: string, read: ReadConfig): string | undefined {
  const link = /^gitdir: (.*)/.exec(read(join(top, '.git')) ?? '')?.[1];
  if (link === undefined) return join(top, '.git', 'info', 'exclude');
  const common = read(resolve(top, link, 'commondir'))?.trim();
  return common && resolve(top, link, common, 'info', 'exclude');
}

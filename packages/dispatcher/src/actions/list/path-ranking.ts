// `list` with a query: the paths that fit a rough file name, best first.
import type { ResultFile, Scope, Settings } from '@grepkit/core';
import type { Call } from '../../call.js';
import { Best, type Scored } from '../../page/best.js';
import { type FilledPage, fillPage } from '../../page/pager.js';
import { PATHS } from '../../page/paths.js';
import { type Group, groupsIn } from '../../routing/inventory.js';
import { RoughName, spellingsOf } from './rough-name.js';

interface BestPaths {
  /** Best first. */
  files: Scored[];
  /** How many paths fit, whether or not they are among the best. */
  count: number;
}

export class PathRanking {
  private readonly name: RoughName;

  constructor(query: string) {
    this.name = new RoughName(query);
  }

  readonly fits = (path: string): boolean => this.name.score(spellingsOf([path]), 0, false) > 0;

  /** At most `limit` paths are kept. */
  async best(call: Call, scope: Scope, limit: number): Promise<BestPaths> {
    const groups: Group[] = [];
    for await (const group of groupsIn(call, scope)) groups.push(group);
    const strict = await this.rank(call, groups, limit, false);
    if (strict.count > 0) return strict;
    const forgiving = await this.rank(call, groups, limit, true);
    if (forgiving.count > 0)
      call.hint({
        code: 'typo_forgiven',
        message: 'No path has all of these letters in order. These have all but one.',
      });
    return forgiving;
  }

  async page(call: Call, settings: Settings, scope: Scope): Promise<FilledPage<Scored, ResultFile>> {
    // One more than the page holds tells whether more follows.
    const { files, count } = await this.best(call, scope, settings.offset + settings.max_results + 1);
    const page = await fillPage<Scored, ResultFile>(call, settings, [files], {
      ...PATHS,
      scoreOf: ({ score }) => score,
    });
    return { ...page, total: { ...page.total, files: count } };
  }

  private async rank(call: Call, groups: Group[], limit: number, forgives: boolean): Promise<BestPaths> {
    const best = new Best<Scored>(limit);
    let count = 0;
    for (const { paths, isIn } of groups) {
      const spellings = spellingsOf(paths);
      for (let position = 0; position < paths.length; position++) {
        const score = isIn[position] ? this.name.score(spellings, position, forgives) : 0;
        if (score === 0) continue;
        count++;
        if (score >= best.floor) best.add({ path: paths[position] as string, score });
      }
      if (!(await call.pause())) break;
    }
    return { files: best.sorted(), count };
  }
}

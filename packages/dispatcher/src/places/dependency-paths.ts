// Tells, from a path's text alone, whether it lies in a dependency, and in which package. Paths have `/` here.

export type Ecosystem = 'npm' | 'python' | 'go' | 'cargo';

/** A file as a package manager has installed it. */
export interface InstalledFile {
  ecosystem: Ecosystem;
  name: string;
  /** Its path from the package's manifest. In Python it is from the folder that imports start in, so it has the name. */
  path: string;
}

/** Where package managers and toolchains keep their code. */
const DEPENDENCY = new RegExp(
  [
    /(?:^|\/)(?:node_modules|bower_components|\.yarn|site-packages|dist-packages|vendor|\.cargo|\.rustup|\.m2|\.gradle)\//,
    /(?:^|\/)(?:pkg\/mod|lib(?:64)?\/python\d[\d.]*|Python\d+\/Lib|lib\/ruby|cargo\/registry|index\.crates\.io-\w+)\//,
    /[^/]@v\d+\.\d+\.\d[\w.+!-]*\//,
    /^\/(?:rustc|usr\/include|usr\/(?:local|lib|share)\/go(?:lang|-[\d.]+)?\/src|opt\/hostedtoolcache)\//,
    /^(?:node:|<|(?:javax?|jdk|sun|kotlin)\/(?:lang|util|io|nio|net|internal|reflect)\/)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** One package may be installed inside another, so the last one in a path counts. */
const LAYOUTS: [Ecosystem, RegExp][] = [
  ['npm', /^(?:.*\/)?node_modules\/(?<name>(?:@[^/]+\/)?[^/]+)\/(?<path>.+)$/],
  ['python', /^(?:.*\/)?(?:site|dist)-packages\/(?:[^/]+\.egg\/)?(?<path>(?<name>[^/.]+)[/.].+)$/],
  // A module's path starts with a domain. The folder of the module cache comes before it, unless the build trimmed that.
  ['go', /^(?:.*\/pkg\/mod\/|(?:[^/]*\/)*?)(?<name>[\w-]+\.[^/@]+(?:\/[^/@]+)*)@v\d[^/]*\/(?<path>.+)$/],
  ['cargo', /^(?:.*\/)?(?<name>[\w-]+?)-\d+\.\d+\.\d[^/]*\/(?<path>.+\.rs)$/],
];
/** No real path is longer, and the layouts take more than linear time. */
const MAX_INSTALLED_PATH = 500;

export function isDependencyPath(path: string): boolean {
  return DEPENDENCY.test(path);
}

export function installedFile(installedPath: string): InstalledFile | undefined {
  if (installedPath.length > MAX_INSTALLED_PATH || !isDependencyPath(installedPath)) return undefined;
  for (const [ecosystem, layout] of LAYOUTS) {
    const { name, path } = layout.exec(installedPath)?.groups ?? {};
    if (!name || !path || isDependencyPath(path)) continue;
    // Go's module cache writes a capital as `!` and its small letter.
    return { ecosystem, name: name.replace(/!([a-z])/g, (_, letter: string) => letter.toUpperCase()), path };
  }
  return undefined;
}

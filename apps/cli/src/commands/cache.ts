// The cache of parsed files: its line in `grepkit doctor`, and `grepkit clear-cache`.
import { clearFactCache, factCacheReport } from '@grepkit/backend-astgrep';

const NO_FOLDER = 'there is no home folder, so parsed files are not kept. Set XDG_CACHE_HOME to keep them.';

const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(1))} MB`;

export async function describeCache(): Promise<string> {
  const report = await factCacheReport();
  if (!report) return NO_FOLDER;
  const { folder, files, bytes, max_bytes, is_off } = report;
  const size = `${megabytes(bytes)} of ${megabytes(max_bytes)}, for ${files} parsed files, in ${folder}`;
  return is_off ? `${size}; unused, as GREPKIT_NO_CACHE is set` : size;
}

export async function clearCacheCommand(): Promise<number> {
  const report = await factCacheReport();
  await clearFactCache();
  console.log(report ? `Removed ${megabytes(report.bytes)} from ${report.folder}.` : `Nothing to remove: ${NO_FOLDER}`);
  return 0;
}

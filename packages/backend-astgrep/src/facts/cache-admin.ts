// Looking at the cache of facts, and emptying it, for a command or a host's settings page.
import { cacheSettings, isCacheOff } from './cache-settings.js';

export interface CacheReport {
  folder: string;
  files: number;
  bytes: number;
  max_bytes: number;
  /** `GREPKIT_NO_CACHE` is set. */
  is_off: boolean;
}

/** `folder` is the backend's `cache` option, if that names one. Nothing for a user who has no cache folder. */
export async function factCacheReport(folder?: string): Promise<CacheReport | undefined> {
  const cache = cacheSettings(folder);
  const { cacheUsage } = await import('./disk-cache.js');
  return cache && { folder: cache.folder, ...cacheUsage(cache), max_bytes: cache.maxBytes, is_off: isCacheOff() };
}

/** Installed grammars stay. Processes that are using the cache go on, and fill it again. */
export async function clearFactCache(folder?: string): Promise<void> {
  const cache = cacheSettings(folder);
  if (cache) (await import('./disk-cache.js')).clearCache(cache);
}

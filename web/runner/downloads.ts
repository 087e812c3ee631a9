// Fetches toolchains and keeps them in the page's Cache Storage, which the sandbox cannot reach.
// They are kept inflated, since inflating Clang would add a second to each visit's first build.
import { assetEvents } from "../shell/assets.ts";
import type { Manifest, Pack, PackList, Packs } from "./messages.ts";
import type { Language, Progress } from "./types.ts";

/** There is none on plain HTTP, and in some private windows. Sites in other folders have their own. */
const openCache = async (): Promise<Cache | undefined> =>
  globalThis.caches
    ?.open(`plyground toolchains ${new URL(".", location.href).pathname}`)
    .catch(() => undefined);

async function fetchPart(
  address: string,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const response = await fetch(address, { signal, cache: "no-store" });
  if (response.status === 404) assetEvents.dispatchEvent(new Event("gone"));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

/** So that a page from a proxy, or a file cut short, is never kept. Names hold a hash of the contents. */
async function verify(part: Blob, address: string, size: number): Promise<void> {
  const digest = await crypto.subtle?.digest("SHA-256", await part.arrayBuffer());
  const start = [...new Uint8Array(digest ?? []).subarray(0, 5)];
  const hash = start.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (part.size !== size || !address.includes(hash)) throw new Error(`${address}: damaged`);
}

function inflate(parts: Blob[]): Promise<Blob> {
  return new Response(new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function cachedList(
  cache: Cache | undefined,
  address: string,
): Promise<PackList | undefined> {
  return (await cache?.match(address))?.json();
}

/** Drops what earlier deployments have left of one toolchain. Another tab may be fetching the other. */
async function evict(cache: Cache, language: Language, current: string[]): Promise<void> {
  for (const { url } of await cache.keys()) {
    const isOfLanguage = url.includes(`/toolchains/${language}`, url.lastIndexOf("/toolchains/"));
    if (isOfLanguage && !current.some((address) => url.endsWith(address))) await cache.delete(url);
  }
}

/** A pack may be missing although its list is kept, as when the disk was full. */
async function holdsAll(cache: Cache | undefined, list: PackList | undefined): Promise<boolean> {
  if (!cache || !list) return false;
  const kept = await cache.keys();
  const isKept = ({ address }: { address: string }) =>
    kept.some(({ url }) => url.endsWith(address));
  return Object.values(list).every((pack) => isKept(pack) || pack.parts.every(isKept));
}

export async function isDownloaded(manifest: Manifest, language: Language): Promise<boolean> {
  const cache = await openCache();
  return holdsAll(cache, await cachedList(cache, manifest.toolchains[language]));
}

/** False if there is no room, which only means that the work is done again next time. */
async function keep(cache: Cache | undefined, address: string, body: BodyInit): Promise<boolean> {
  if (!cache) return false;
  return cache.put(address, new Response(body)).then(
    () => true,
    () => false,
  );
}

const cachedBlob = async (cache: Cache | undefined, address: string): Promise<Blob | undefined> =>
  (await cache?.match(address))?.blob();

async function cachedPacks(cache: Cache | undefined, list: PackList): Promise<Packs> {
  const found = Object.entries(list).map(async ([name, { address }]) => [
    name,
    await cachedBlob(cache, address),
  ]);
  return Object.fromEntries((await Promise.all(found)).filter(([, pack]) => pack));
}

/** In few steps, since each waits its turn on a page that is opening its editor. */
async function lookUp(listAddress: string) {
  const cache = await openCache();
  const list = await cachedList(cache, listAddress);
  const packs = await cachedPacks(cache, list ?? {});
  const isReady = list !== undefined && Object.keys(list).every((name) => packs[name]);
  return { cache, list, packs, isReady };
}

/** Only if all are kept, and inflated. */
export async function keptPacks(
  manifest: Manifest,
  language: Language,
): Promise<Packs | undefined> {
  const { packs, isReady } = await lookUp(manifest.toolchains[language]);
  return isReady ? packs : undefined;
}

/** By address. Each is kept as it arrives, so that a download that is stopped can be resumed. */
async function gatherParts(
  cache: Cache | undefined,
  parts: Pack["parts"],
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Map<string, Blob | undefined>> {
  const blobs = new Map<string, Blob | undefined>();
  for (const { address } of parts) blobs.set(address, await cachedBlob(cache, address));
  const missing = parts.filter(({ address }) => !blobs.get(address));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  for (const { address, size } of missing) {
    const part = await fetchPart(address, signal, (count) => {
      loaded = Math.min(total, loaded + count);
      onProgress({ phase: "downloading", loaded, total });
    });
    await verify(part, address, size);
    await keep(cache, address, part);
    blobs.set(address, part);
  }
  return blobs;
}

/** Downloads what is not kept. */
export async function loadPacks(
  manifest: Manifest,
  language: Language,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Packs> {
  const listAddress = manifest.toolchains[language];
  const { cache, ...kept } = await lookUp(listAddress);
  if (kept.isReady) return kept.packs;
  // A part that is lacking may have another name by now, since not every build gives the same bytes.
  const keptList = (await holdsAll(cache, kept.list)) ? kept.list : undefined;
  let list = keptList;
  if (!list) {
    onProgress({ phase: "downloading", loaded: 0, total: 1 });
    list = JSON.parse(await (await fetchPart(listAddress, signal, () => {})).text()) as PackList;
  }
  const files = Object.values(list).flatMap((pack) => [pack, ...pack.parts]);
  if (cache) await evict(cache, language, [listAddress, ...files.map(({ address }) => address)]);

  const packs = keptList ? kept.packs : await cachedPacks(cache, list);
  const lacking = Object.entries(list).filter(([name]) => !packs[name]);
  const wanted = lacking.flatMap(([, { parts }]) => parts);
  const blobs = await gatherParts(cache, wanted, signal, onProgress);
  if (!keptList) await keep(cache, listAddress, JSON.stringify(list));
  for (const [name, { address, parts }] of lacking) {
    packs[name] = await inflate(parts.map((part) => blobs.get(part.address) as Blob));
    if (!(await keep(cache, address, packs[name]))) continue;
    for (const part of parts) await cache?.delete(part.address);
  }
  return packs;
}

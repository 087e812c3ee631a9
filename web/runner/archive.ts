// Many files in one: the length of an index, the index in JSON, and then the contents.

export type Files = Map<string, Uint8Array>;

export function pack(files: Files): Blob {
  const index = new TextEncoder().encode(
    JSON.stringify([...files].map(([path, bytes]) => [path, bytes.length])),
  );
  return new Blob([Uint32Array.of(index.length), index, ...files.values()] as BlobPart[]);
}

export function unpack(archive: Uint8Array): Files {
  let end = 4 + new DataView(archive.buffer, archive.byteOffset).getUint32(0, true);
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(archive.subarray(4, end)));
  return new Map(
    index.map(([path, size]) => {
      end += size;
      return [path, archive.subarray(end - size, end)];
    }),
  );
}

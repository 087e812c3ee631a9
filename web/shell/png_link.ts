// An exported picture carries its study in a text chunk, so that it opens again when dropped.

const KEYWORD = "Plyground\0";
const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
/** The signature and the header chunk, which must come first. */
const HEADER_BYTES = 33;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;

export const isPng = (bytes: Uint8Array): boolean =>
  SIGNATURE.every((byte, index) => bytes[index] === byte);

export function withLink(png: Blob, link: string, crc32: (bytes: Uint8Array) => number): Blob {
  const body = new TextEncoder().encode(`tEXt${KEYWORD}${link}`);
  const word = (value: number): ArrayBuffer => {
    const bytes = new ArrayBuffer(4);
    new DataView(bytes).setUint32(0, value);
    return bytes;
  };
  const chunk = [word(body.length - "tEXt".length), body, word(crc32(body))];
  return new Blob([png.slice(0, HEADER_BYTES), ...chunk, png.slice(HEADER_BYTES)]);
}

export function linkIn(png: Uint8Array): string | undefined {
  const words = new DataView(png.buffer, png.byteOffset, png.byteLength);
  const read = (start: number, length: number): string =>
    new TextDecoder().decode(png.subarray(start, start + length));
  const mark = `tEXt${KEYWORD}`;
  for (let at = HEADER_BYTES; at + FRAME_BYTES <= png.length; ) {
    const length = words.getUint32(at);
    if (read(at + 4, mark.length) === mark)
      return read(at + 4 + mark.length, length - KEYWORD.length);
    at += length + FRAME_BYTES;
  }
  return undefined;
}

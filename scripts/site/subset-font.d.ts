declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { targetFormat: "truetype"; noLayoutClosure?: boolean; noHinting?: boolean },
  ): Promise<Buffer>;
}

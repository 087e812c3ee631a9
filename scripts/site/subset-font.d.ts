declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { targetFormat: "truetype"; dropTables?: string[]; noHinting?: boolean },
  ): Promise<Buffer>;
}

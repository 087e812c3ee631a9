// The first screen's three pictures. They are illustrations, not the engine's work.
// home.css runs a clock from 0 to 10 through each.

type Attributes = Record<string, string | number>;

function shape(tag: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Has a shape appear, a path be drawn, or a shape move by [x, y], between two times. */
function timed(
  how: "appear" | "draw" | [x: number, y: number],
  from: number,
  to: number,
  child: SVGElement,
): SVGElement {
  const moves = typeof how !== "string";
  const group = shape("g", { class: moves ? "timed move" : `timed ${how}` }, child);
  const [x, y] = moves ? how : [0, 0];
  for (const [name, value] of Object.entries({ from, to, x, y })) {
    group.style.setProperty(`--${name}`, String(value));
  }
  return group;
}

const box = (look: string, x: number, y: number, width: number, height: number): SVGElement =>
  shape("rect", { class: look, x, y, width, height, rx: 3 });

const line = (look: string, d: string): SVGElement =>
  shape("path", { class: `line ${look}`, d, pathLength: 1 });

const label = (look: string, x: number, y: number, text: string): SVGElement =>
  shape("text", { class: look, x, y }, text);

function speed(): SVGElement[] {
  const card = (face: string, x: number, y: number): SVGElement =>
    shape(
      "g",
      {},
      box("paper", x, y, 25, 32),
      label(/[♥♦]/.test(face) ? "red" : "ink", x + 12.5, y + 20, face),
    );
  const bar = (look: string, from: number, to: number, y: number): SVGElement =>
    timed("draw", from, to, line(`bar ${look}`, `M${from * 26 + 4} ${y}H${to * 26 + 2}`));
  return [
    box("blue", 26, 7, 25, 32),
    box("red", 189, 81, 25, 32),
    card("Q♦", 92, 44),
    card("7♠", 123, 44),
    card("3♦", 92, 7),
    card("5♥", 152, 7),
    card("4♣", 63, 81),
    card("2♦", 153, 81),
    // Both make for the seven. The card that comes second goes back.
    timed([-1, -30], 3.3, 4.8, timed([1, 30], 1, 3.3, card("8♣", 122, 7))),
    timed([30, -37], 1, 3, card("8♥", 93, 81)),
    timed([30, 37], 5, 7, card("K♠", 62, 7)),
    timed([0, -37], 5.5, 7.5, card("9♣", 123, 81)),
    bar("blue", 1, 3.3, 126),
    bar("gold", 3.3, 4.8, 126),
    bar("blue", 5, 7, 126),
    bar("red", 1, 3, 139),
    bar("red", 5.5, 7.5, 139),
  ];
}

function invisible(): SVGElement[] {
  const nodes: [value: string, x: number, y: number, known: number][] = [
    ["+60", 36, 122, 0.5],
    ["+70", 92, 122, 1.3],
    ["+60", 64, 74, 2.3],
    ["−10", 148, 122, 3.3],
    ["0", 204, 122, 4.1],
    ["−10", 176, 74, 5.1],
    ["+60", 120, 26, 6.1],
  ];
  return [
    line("edge", "M36 122 64 74 120 26 176 74 204 122M92 122 64 74M148 122 176 74"),
    timed("draw", 6.8, 8, line("gold", "M120 26 64 74 36 122")),
    ...nodes.flatMap(([value, x, y, known]) => {
      const player = y === 74 ? "blue" : "red";
      return [
        box(`node ${player}`, x - 20, y - 12, 40, 24),
        timed("appear", known, known + 0.5, label(player, x, y + 4, value)),
      ];
    }),
  ];
}

function territory(): SVGElement[] {
  const ring = "M30 65V45L50 25H90L110 45V85L90 105H50L30 85Z";
  return [
    ...Array.from({ length: 12 }, (_, at) =>
      line("grid", `M${at * 20} 0V150M0 ${at * 20 - 5}H240`),
    ),
    box("pond", 141, 16, 38, 18),
    timed("appear", 7, 7.6, shape("path", { class: "red land", d: ring })),
    timed("draw", 0.5, 7, line("wall red", ring)),
    timed("draw", 0.8, 7.3, line("wall blue", "M210 85V65H170L150 85V105L170 125H210")),
    ...["70 65", "190 105"].map((at) =>
      shape("path", { class: "castle", d: `M${at}m-7 7v-14h3v3h2.5v-3h3v3h2.5v-3h3v14z` }),
    ),
  ];
}

export const PICTURES: Record<string, () => SVGElement[]> = { speed, invisible, territory };

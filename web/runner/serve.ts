import {
  type Answer,
  type Argument,
  buffersOf,
  type Calls,
  type Execution,
  type FromWorker,
} from "./messages.ts";

type Handlers = {
  [Name in keyof Calls]?: (given: Argument<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

export const tellFrame = (message: FromWorker, transfer: ArrayBuffer[] = []): void =>
  postMessage(message, { transfer });

export async function withInputRead({ input, ...rest }: Argument<"execute">): Promise<Execution> {
  return { ...rest, input: typeof input === "string" ? input : await input.text() };
}

/** Makes this worker answer the frame's calls. */
export function serve(handlers: Handlers): void {
  self.onmessage = async ({ data }: MessageEvent<{ name: keyof Calls; given: never }>) => {
    try {
      const answer = await handlers[data.name]?.(data.given);
      tellFrame({ answer }, buffersOf(answer));
    } catch (error) {
      tellFrame({ failure: String(error) });
    }
  };
}

import createModule from "arena-module";
import { serveCalls } from "../../worker/serve_calls.ts";

serveCalls(createModule, (engine) => engine);

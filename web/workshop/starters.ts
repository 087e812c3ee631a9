import cpp from "../../assets/programs/territory/starter.cpp";
import python from "../../assets/programs/territory/starter.py";
import type { Language } from "../runner/types.ts";

export const STARTERS: Record<Language, string> = { cpp, python };

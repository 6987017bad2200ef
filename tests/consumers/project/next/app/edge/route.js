import { counted } from "../../../count.js";
import { result } from "../../../use.js";

export const runtime = "edge";
export const GET = async () => new Response(result + (await counted()));

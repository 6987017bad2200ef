import { counted } from "../../../count.js";
import { result } from "../../../use.js";

export const dynamic = "force-dynamic";
export const GET = async () => new Response(result + (await counted()));

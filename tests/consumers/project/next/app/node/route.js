import { result } from "../../../use.js";

export const dynamic = "force-dynamic";
export const GET = () => new Response(result);

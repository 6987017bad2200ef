import { result } from "../../../use.js";

export const runtime = "edge";
export const GET = () => new Response(result);

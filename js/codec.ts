// Jest's jsdom hides the runtime's UTF-8 codec. The build puts these in its place in the CommonJS entries, which
// are the ones that Jest loads.
import * as library from "@kayahr/text-encoding/no-encodings";

export const TextEncoder = globalThis.TextEncoder ?? library.TextEncoder;
export const TextDecoder = globalThis.TextDecoder ?? library.TextDecoder;

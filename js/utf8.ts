// The runtime's UTF-8 codec, or a small one where there is none, as in Jest's jsdom.
// The build also injects these into wasm-bindgen's glue.

class PlainEncoder {
  encode(text: string): Uint8Array {
    const wellFormed = text.replace(/\p{Surrogate}/gu, "\ufffd");
    const binary = unescape(encodeURIComponent(wellFormed));
    return Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  }
}

/** Decodes only what the module writes, which is always well formed. */
class PlainDecoder {
  decode(bytes: Uint8Array = new Uint8Array()): string {
    let binary = "";
    for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return decodeURIComponent(escape(binary));
  }
}

export const TextEncoder = globalThis.TextEncoder ?? PlainEncoder;
export const TextDecoder = globalThis.TextDecoder ?? PlainDecoder;

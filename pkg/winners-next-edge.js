// js/errors.ts
var BRAND = /* @__PURE__ */ Symbol.for("prime-games.error");
function branded(error, code, details) {
  return Object.defineProperty(Object.assign(error, { code }, details), BRAND, {});
}
function isPrimeGamesError(error, code) {
  return BRAND in Object(error) && (typeof code !== "string" || error.code === code);
}

// target/generated/games.ts
var verdicts = { "shakti": ["Sorry Shaktiman", "Thankyou Shaktiman"], "dota": ["Master Qiu", "God Li"], "chef-divyam": ["Divyam", "Chef"] };
var REFUSED = 2;
var sieveCap = 268435456n;

// target/generated/small.js
function createBindings() {
  let bindings2;
  var LaneAnswer = Object.freeze({
    SecondWins: 0,
    "0": "SecondWins",
    FirstWins: 1,
    "1": "FirstWins",
    /**
     * The functions above say why.
     */
    Refused: 2,
    "2": "Refused"
  });
  function chefDivyamWinner2(x, y, options) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.chefDivyamWinner(x, y, options);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function dotaWinner2(a, b) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.dotaWinner(a, b);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function isPrime2(n) {
    const ret = wasm.isPrime(n);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
  function knownCounts() {
    const ret = wasm.knownCounts();
    return ret;
  }
  function parseValue2(text) {
    const ret = wasm.parseValue(text);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return BigInt.asUintN(64, ret[0]);
  }
  function primeCount2(x, options) {
    const ret = wasm.primeCount(x, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return BigInt.asUintN(64, ret[0]);
  }
  function shaktiWinner2(n) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.shaktiWinner(n);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  function __wbg_get_imports() {
    const import0 = {
      __proto__: null,
      __wbg_String_031c1f24667c66fa: function(arg0) {
        const ret = String(arg0);
        return ret;
      },
      __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
        const v = arg1;
        const ret = typeof v === "bigint" ? v : void 0;
        getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
      },
      __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
        const ret = typeof arg0 === "bigint";
        return ret;
      },
      __wbg___wbindgen_is_null_c22311b1cc228e3a: function(arg0) {
        const ret = arg0 === null;
        return ret;
      },
      __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
        const val = arg0;
        const ret = typeof val === "object" && val !== null;
        return ret;
      },
      __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
        const ret = typeof arg0 === "string";
        return ret;
      },
      __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
        const ret = arg0 === void 0;
        return ret;
      },
      __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
        const ret = arg0 === arg1;
        return ret;
      },
      __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
        const obj = arg1;
        const ret = typeof obj === "number" ? obj : void 0;
        getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
      },
      __wbg___wbindgen_shr_692b534b32c7458f: function(arg0, arg1) {
        const ret = arg0 >> arg1;
        return ret;
      },
      __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
        const obj = arg1;
        const ret = typeof obj === "string" ? obj : void 0;
        var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        var len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      },
      __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
        throw new Error(getStringFromWasm0(arg0, arg1));
      },
      __wbg___wbindgen_typeof_ee4990276e02f607: function(arg0) {
        const ret = typeof arg0;
        return ret;
      },
      __wbg_defineProperty_a5a9526e5e4e6fd7: function(arg0, arg1, arg2) {
        const ret = Object.defineProperty(arg0, arg1, arg2);
        return ret;
      },
      __wbg_for_e12451d86fef973f: function(arg0, arg1) {
        const ret = Symbol.for(getStringFromWasm0(arg0, arg1));
        return ret;
      },
      __wbg_get_2080c49015e35254: function() {
        return handleError(function(arg0, arg1) {
          const ret = Reflect.get(arg0, arg1);
          return ret;
        }, arguments);
      },
      __wbg_isArray_bcf1376d0d732d08: function(arg0) {
        const ret = Array.isArray(arg0);
        return ret;
      },
      __wbg_new_37eb45aaf5eeb820: function() {
        const ret = new Array();
        return ret;
      },
      __wbg_new_4416a2fe2fac9c65: function(arg0, arg1) {
        const ret = new TypeError(getStringFromWasm0(arg0, arg1));
        return ret;
      },
      __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
        const ret = new Error(getStringFromWasm0(arg0, arg1));
        return ret;
      },
      __wbg_new_8a1847cd91d0d7fb: function(arg0, arg1) {
        const ret = new RangeError(getStringFromWasm0(arg0, arg1));
        return ret;
      },
      __wbg_new_cd4348290afae586: function() {
        const ret = new Object();
        return ret;
      },
      __wbg_push_c9f4893fc209f768: function(arg0, arg1) {
        const ret = arg0.push(arg1);
        return ret;
      },
      __wbg_set_2793479888329cb6: function() {
        return handleError(function(arg0, arg1, arg2) {
          const ret = Reflect.set(arg0, arg1, arg2);
          return ret;
        }, arguments);
      },
      __wbg_slice_8c7f01d7eb703b4e: function(arg0, arg1, arg2) {
        const ret = arg0.slice(arg1 >>> 0, arg2 >>> 0);
        return ret;
      },
      __wbg_toStringTag_1bdd39ac5d866229: function() {
        const ret = Symbol.toStringTag;
        return ret;
      },
      __wbindgen_generic_0000000000000001: function(arg0) {
        const ret = arg0;
        return ret;
      },
      __wbindgen_generic_0000000000000002: function(arg0, arg1) {
        const ret = getStringFromWasm0(arg0, arg1);
        return ret;
      },
      __wbindgen_generic_0000000000000003: function(arg0) {
        const ret = BigInt.asUintN(64, arg0);
        return ret;
      },
      __wbindgen_init_externref_table: function() {
        const table = wasm.__wbindgen_externrefs;
        table.set(0, void 0);
        table.set(1024, void 0);
        table.set(1025, null);
        table.set(1026, true);
        table.set(1027, false);
      }
    };
    return {
      __proto__: null,
      "./prime_games_bg.js": import0
    };
  }
  function addToExternrefTable0(obj) {
    const idx = wasm.__externref_table_alloc();
    wasm.__wbindgen_externrefs.set(idx, obj);
    return idx;
  }
  var cachedDataViewMemory0 = null;
  function getDataViewMemory0() {
    if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
      cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
    }
    return cachedDataViewMemory0;
  }
  function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
  }
  var cachedUint8ArrayMemory0 = null;
  function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
      cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
  }
  function handleError(f, args) {
    try {
      return f.apply(this, args);
    } catch (e) {
      const idx = addToExternrefTable0(e);
      wasm.__wbindgen_exn_store(idx);
    }
  }
  function isLikeNone(x) {
    return x === void 0 || x === null;
  }
  function passStringToWasm0(arg, malloc, realloc) {
    if (realloc === void 0) {
      const buf = cachedTextEncoder.encode(arg);
      const ptr2 = malloc(buf.length, 1) >>> 0;
      getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
      WASM_VECTOR_LEN = buf.length;
      return ptr2;
    }
    let len = arg.length;
    let ptr = malloc(len, 1) >>> 0;
    const mem = getUint8ArrayMemory0();
    let offset = 0;
    for (; offset < len; offset++) {
      const code = arg.charCodeAt(offset);
      if (code > 127) break;
      mem[ptr + offset] = code;
    }
    if (offset !== len) {
      if (offset !== 0) {
        arg = arg.slice(offset);
      }
      ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
      const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
      const ret = cachedTextEncoder.encodeInto(arg, view);
      offset += ret.written;
      ptr = realloc(ptr, len, offset, 1) >>> 0;
    }
    WASM_VECTOR_LEN = offset;
    return ptr;
  }
  function takeFromExternrefTable0(idx) {
    const value = wasm.__wbindgen_externrefs.get(idx);
    wasm.__externref_table_dealloc(idx);
    return value;
  }
  var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
  cachedTextDecoder.decode();
  var MAX_SAFARI_DECODE_BYTES = 2146435072;
  var numBytesDecoded = 0;
  function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
      cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
      cachedTextDecoder.decode();
      numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
  }
  var cachedTextEncoder = new TextEncoder();
  if (!("encodeInto" in cachedTextEncoder)) {
    cachedTextEncoder.encodeInto = function(arg, view) {
      const buf = cachedTextEncoder.encode(arg);
      view.set(buf);
      return {
        read: arg.length,
        written: buf.length
      };
    };
  }
  var WASM_VECTOR_LEN = 0;
  var wasmModule;
  var wasmInstance;
  var wasm;
  function __wbg_finalize_init(instance, module) {
    wasmInstance = instance;
    wasm = instance.exports;
    wasmModule = module;
    cachedDataViewMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
  }
  function initSync(module) {
    if (wasm !== void 0) return wasm;
    if (module !== void 0) {
      if (Object.getPrototypeOf(module) === Object.prototype) {
        ({ module } = module);
      } else {
        console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
      }
    }
    const imports = __wbg_get_imports();
    if (!(module instanceof WebAssembly.Module)) {
      module = new WebAssembly.Module(module);
    }
    const instance = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance, module);
  }
  bindings2 = { chefDivyamWinner: chefDivyamWinner2, dotaWinner: dotaWinner2, initSync, isPrime: isPrime2, knownCounts, parseValue: parseValue2, primeCount: primeCount2, shaktiWinner: shaktiWinner2 };
  return bindings2;
}

// js/modules/imported.ts
import imported from "./winners.wasm?module";
var full = {
  createBindings,
  // Next.js compiles it in another realm, where the glue would not know it for a module.
  compile: () => Object.setPrototypeOf(imported, WebAssembly.Module.prototype)
};

// js/instance.ts
var source = full;
var compiled;
var bindings;
var lane;
function callAny(work) {
  compiled ?? (compiled = source.compile());
  try {
    if (!bindings) {
      const fresh = source.createBindings();
      lane = fresh.initSync({ module: compiled });
      bindings = fresh;
    }
    return work(bindings);
  } catch (thrown) {
    throw recover(thrown);
  }
}
function recover(thrown) {
  if (isPrimeGamesError(thrown)) return thrown;
  bindings = lane = void 0;
  const message = `prime-games stopped unexpectedly, perhaps for lack of memory (${Object(thrown).message}). The next call starts afresh.`;
  return branded(new Error(message), "crashed", { cause: thrown });
}

// node_modules/leven/index.js
var array = [];
var characterCodeCache = [];
function leven(first, second, options) {
  if (first === second) {
    return 0;
  }
  const maxDistance = options?.maxDistance;
  const swap = first;
  if (first.length > second.length) {
    first = second;
    second = swap;
  }
  let firstLength = first.length;
  let secondLength = second.length;
  while (firstLength > 0 && first.charCodeAt(~-firstLength) === second.charCodeAt(~-secondLength)) {
    firstLength--;
    secondLength--;
  }
  let start = 0;
  while (start < firstLength && first.charCodeAt(start) === second.charCodeAt(start)) {
    start++;
  }
  firstLength -= start;
  secondLength -= start;
  if (maxDistance !== void 0 && secondLength - firstLength > maxDistance) {
    return maxDistance;
  }
  if (firstLength === 0) {
    return maxDistance !== void 0 && secondLength > maxDistance ? maxDistance : secondLength;
  }
  let bCharacterCode;
  let result;
  let temporary;
  let temporary2;
  let index = 0;
  let index2 = 0;
  while (index < firstLength) {
    characterCodeCache[index] = first.charCodeAt(start + index);
    array[index] = ++index;
  }
  while (index2 < secondLength) {
    bCharacterCode = second.charCodeAt(start + index2);
    temporary = index2++;
    result = index2;
    for (index = 0; index < firstLength; index++) {
      temporary2 = bCharacterCode === characterCodeCache[index] ? temporary : temporary + 1;
      temporary = array[index];
      result = array[index] = temporary > result ? temporary2 > result ? result + 1 : temporary2 : temporary2 > temporary ? temporary + 1 : temporary2;
    }
    if (maxDistance !== void 0) {
      let rowMinimum = result;
      for (index = 0; index < firstLength; index++) {
        if (array[index] < rowMinimum) {
          rowMinimum = array[index];
        }
      }
      if (rowMinimum > maxDistance) {
        return maxDistance;
      }
    }
  }
  array.length = firstLength;
  characterCodeCache.length = firstLength;
  return maxDistance !== void 0 && result > maxDistance ? maxDistance : result;
}

// js/options.ts
var KNOWN = /* @__PURE__ */ `countLimit countLine columns strict append onNote from count limit kind cases seed
  maxValue x y width height show stepX stepY signal onProgress threads`.split(/\s+/);
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var isWide = (value) => typeof value === "bigint" ? value > 0n && BigInt.asUintN(64, value) === value : Number.isSafeInteger(value) && value > 0;
function unknownOption(key) {
  const shown = key.slice(0, 40).replace(/[^ -~]/g, "\uFFFD");
  const distance = (name) => leven(shown.toLowerCase(), name.toLowerCase());
  const nearest = KNOWN.reduce((best, name) => distance(name) < distance(best) ? name : best);
  return branded(new RangeError(`There is no option "${shown}". The nearest is ${nearest}.`), "invalid-value");
}
function copyOf(options, ...keys) {
  if (!isObject(options)) return options;
  for (const key of Object.keys(options)) if (!KNOWN.includes(key)) throw unknownOption(key);
  if (!keys.includes("signal") && options.signal !== void 0) {
    const message = "A synchronous call cannot be cancelled, so it takes no signal. Use prime-games/async.";
    throw branded(new RangeError(message), "invalid-value");
  }
  const copy = (value) => Array.isArray(value) ? [...value] : value;
  return Object.fromEntries(keys.map((key) => [key, copy(options[key])]));
}

// js/winners.ts
var { shakti: SHAKTI, dota: DOTA, "chef-divyam": CHEF_DIVYAM } = verdicts;
var SIEVE_CAP = /* @__PURE__ */ Number(sieveCap);
var isSmall = (value) => typeof value === "number" && (value | 0) === value && value > 0;
var wide = (value) => typeof value === "bigint" ? value : BigInt(value);
function isLimitAlone(options) {
  if (!isObject(options)) return false;
  for (const key in options) if (key !== "countLimit") return false;
  const { countLimit, signal } = options;
  return signal === void 0 && (countLimit === 0 || countLimit === void 0 || countLimit === 0n || isWide(countLimit));
}
var anyShakti = (n) => callAny((wasm) => wasm.shaktiWinner(n));
var anyDota = (a, b) => callAny((wasm) => wasm.dotaWinner(a, b));
function anyChefDivyam(x, y, options) {
  const given = copyOf(options, "countLimit");
  return callAny((wasm) => wasm.chefDivyamWinner(x, y, given));
}
function wideChefDivyam(x, y, options) {
  const mayCount = options === void 0 ? 1 : 0;
  let outcome = REFUSED;
  if ((mayCount || isLimitAlone(options)) && lane !== void 0) {
    try {
      if (isSmall(x) && isSmall(y) && x <= SIEVE_CAP) outcome = lane.lane_chef_divyam(x, y);
      else if (isWide(x) && isWide(y)) outcome = lane.lane_wide_chef_divyam(wide(x), wide(y), mayCount);
    } catch (thrown) {
      throw recover(thrown);
    }
  }
  return outcome === REFUSED ? anyChefDivyam(x, y, options) : CHEF_DIVYAM[outcome];
}
function shaktiWinner(n) {
  try {
    if (lane !== void 0 && isSmall(n)) return SHAKTI[lane.lane_shakti(n)];
    if (lane !== void 0 && isWide(n)) return SHAKTI[lane.lane_wide_shakti(wide(n))];
  } catch (thrown) {
    throw recover(thrown);
  }
  return anyShakti(n);
}
function dotaWinner(a, b) {
  let outcome = REFUSED;
  try {
    if (lane !== void 0 && isSmall(a) && isSmall(b)) outcome = lane.lane_dota(a, b);
    else if (lane !== void 0 && isWide(a) && isWide(b)) outcome = lane.lane_wide_dota(wide(a), wide(b));
  } catch (thrown) {
    throw recover(thrown);
  }
  return outcome === REFUSED ? anyDota(a, b) : DOTA[outcome];
}
function chefDivyamWinner(x, y, options) {
  if (lane === void 0 || !isSmall(x) || !isSmall(y) || options !== void 0) return wideChefDivyam(x, y, options);
  let outcome;
  try {
    outcome = lane.lane_chef_divyam(x, y);
  } catch (thrown) {
    throw recover(thrown);
  }
  return outcome === REFUSED ? anyChefDivyam(x, y, options) : CHEF_DIVYAM[outcome];
}
function isPrime(n) {
  return callAny((wasm) => wasm.isPrime(n));
}
function primeCount(x, options) {
  const given = typeof options === "object" ? copyOf(options ?? void 0, "countLimit") : void 0;
  return callAny((wasm) => wasm.primeCount(x, given));
}
function parseValue(text) {
  return callAny((wasm) => wasm.parseValue(text));
}
export {
  chefDivyamWinner,
  dotaWinner,
  isPrime,
  isPrimeGamesError,
  parseValue,
  primeCount,
  shaktiWinner
};

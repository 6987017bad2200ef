#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// js/errors.ts
function branded(error, code, details) {
  return Object.defineProperty(Object.assign(error, { code }, details), BRAND, {});
}
function unsupported(lack, cause) {
  const remedy = "Use Node 20, Chrome 115, Firefox 97, Safari 16.4 or later, with WebAssembly switched on.";
  return branded(new Error(`prime-games needs ${lack}. ${remedy}`), "unsupported-runtime", { cause });
}
function isPrimeGamesError(error, code) {
  return BRAND in Object(error) && (typeof code !== "string" || error.code === code);
}
var BRAND;
var init_errors = __esm({
  "js/errors.ts"() {
    "use strict";
    BRAND = /* @__PURE__ */ Symbol.for("prime-games.error");
  }
});

// js/input-error.ts
var BRAND2, InputError;
var init_input_error = __esm({
  "js/input-error.ts"() {
    "use strict";
    BRAND2 = /* @__PURE__ */ Symbol.for("prime-games.InputError");
    InputError = class _InputError extends Error {
      name = "InputError";
      /** @internal */
      constructor({ message, code, line, column, fixes, names, bounds }) {
        super(message);
        this.code = code;
        this.line = line;
        this.column = column;
        this.fixes = fixes;
        this.names = names;
        if (bounds) this.bounds = bounds;
        Object.defineProperty(this, BRAND2, {});
      }
      /** The cause, such as `"count-mismatch"`. */
      code;
      /** Counted from 1. */
      line;
      /** Counted from 1, in characters. */
      column;
      /**
       * Changes of argument that lead on. Those with `columns` come from the header and its first row, and none of them is
       * likelier than another. Each of the rest reads the whole text, unless a stream offers it.
       */
      fixes;
      /** Where a header does not name the fields: each of its names, whole and in order. Otherwise empty. */
      names;
      /**
       * A program can load both the ESM and the CommonJS copy, and each must know the other's errors.
       * @internal
       */
      static [Symbol.hasInstance](value) {
        return this === _InputError ? BRAND2 in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
      }
    };
  }
});

// target/generated/full.js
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
  var StreamedText = class {
    __destroy_into_raw() {
      const ptr = this.__wbg_ptr;
      this.__wbg_ptr = 0;
      StreamedTextFinalization.unregister(this);
      return ptr;
    }
    free() {
      const ptr = this.__destroy_into_raw();
      wasm.__wbg_streamedtext_free(ptr, 0);
    }
    answerNext() {
      const ret = wasm.streamedtext_answerNext(this.__wbg_ptr);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    /**
     * @returns {BigUint64Array}
     */
    closeCalls() {
      const ret = wasm.streamedtext_closeCalls(this.__wbg_ptr);
      var v1 = getArrayU64FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
      return v1;
    }
    /**
     * @param {any} game
     * @param {any} options
     */
    constructor(game, options) {
      const ret = wasm.streamedtext_new(game, options);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      this.__wbg_ptr = ret[0];
      StreamedTextFinalization.register(this, this.__wbg_ptr, this);
      return this;
    }
    /**
     * Answers the cases that the part completes, but for their close calls.
     * @param {any} part
     * @param {boolean} is_end
     */
    read(part, is_end) {
      const ret = wasm.streamedtext_read(this.__wbg_ptr, part, is_end);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    /**
     * @param {number} most
     * @returns {boolean}
     */
    sort(most) {
      const ret = wasm.streamedtext_sort(this.__wbg_ptr, most);
      return ret !== 0;
    }
    /**
     * The answers since the last that were taken. It makes any counts that the caller has not.
     * @returns {any}
     */
    take() {
      const ret = wasm.streamedtext_take(this.__wbg_ptr);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
  };
  if (Symbol.dispose) StreamedText.prototype[Symbol.dispose] = StreamedText.prototype.free;
  var WholeText = class {
    __destroy_into_raw() {
      const ptr = this.__wbg_ptr;
      this.__wbg_ptr = 0;
      WholeTextFinalization.unregister(this);
      return ptr;
    }
    free() {
      const ptr = this.__destroy_into_raw();
      wasm.__wbg_wholetext_free(ptr, 0);
    }
    answerNext() {
      const ret = wasm.wholetext_answerNext(this.__wbg_ptr);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    /**
     * @returns {BigUint64Array}
     */
    closeCalls() {
      const ret = wasm.wholetext_closeCalls(this.__wbg_ptr);
      var v1 = getArrayU64FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
      return v1;
    }
    /**
     * What `solve` gives.
     * @returns {any}
     */
    finish() {
      const ptr = this.__destroy_into_raw();
      const ret = wasm.wholetext_finish(ptr);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @param {any} game
     * @param {any} input
     * @param {any} options
     */
    constructor(game, input, options) {
      const ret = wasm.wholetext_new(game, input, options);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      this.__wbg_ptr = ret[0];
      WholeTextFinalization.register(this, this.__wbg_ptr, this);
      return this;
    }
    /**
     * Reads up to `bytes` more, and says whether that was all. It answers all but the close calls.
     * @param {number} bytes
     * @returns {boolean}
     */
    read(bytes) {
      const ret = wasm.wholetext_read(this.__wbg_ptr, bytes);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return ret[0] !== 0;
    }
    /**
     * What `check` gives, from what [`answers_for_report`] returned, and the same options.
     * @param {Uint8Array} answers
     * @param {any} options
     * @returns {any}
     */
    report(answers, options) {
      const ptr = this.__destroy_into_raw();
      const ret = wasm.wholetext_report(ptr, answers, options);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @param {number} most
     * @returns {boolean}
     */
    sort(most) {
      const ret = wasm.wholetext_sort(this.__wbg_ptr, most);
      return ret !== 0;
    }
  };
  if (Symbol.dispose) WholeText.prototype[Symbol.dispose] = WholeText.prototype.free;
  function answersForReport(answers, options) {
    const ret = wasm.answersForReport(answers, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function appendTerms(earlier, next) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passArray64ToWasm0(earlier, wasm.__wbindgen_malloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray64ToWasm0(next, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 8, 8);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 8, 8);
      }
      throw e;
    }
    const ret = wasm.appendTerms(ptr0, len0, ptr1, len1);
    if (ret[3]) {
      throw takeFromExternrefTable0(ret[2]);
    }
    var v3 = getArrayU64FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    return v3;
  }
  function bestMove(game, position, is_first_to_move) {
    const val2 = +is_first_to_move;
    const ptr0 = passArray64ToWasm0(position, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.bestMove(game, ptr0, len0, val2);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return BigInt.asUintN(64, ret[0]);
  }
  function check3(game, input, answers, options) {
    const ret = wasm.check(game, input, answers, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function chefDivyamWinner3(x, y, options) {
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
  function chunkShares(x) {
    const ret = wasm.chunkShares(x);
    if (ret[3]) {
      throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    return v1;
  }
  function countMemory(x) {
    const ret = wasm.countMemory(x);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] >>> 0;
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
  function dropTables() {
    wasm.dropTables();
  }
  function ensureGame(id) {
    const ret = wasm.ensureGame(id);
    if (ret[1]) {
      throw takeFromExternrefTable0(ret[0]);
    }
  }
  function evaluate_chunk(x, index) {
    const ret = wasm.evaluate_chunk(x, index);
    return ret !== 0;
  }
  function explain3(game, values, options) {
    const ptr0 = passArrayJsValueToWasm0(values, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.explain(game, ptr0, len0, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function finishCount(x, terms) {
    const val2 = BigInt.asIntN(64, x);
    const ptr0 = passArray64ToWasm0(terms, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.finishCount(val2, ptr0, len0);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return BigInt.asUintN(64, ret[0]);
  }
  function generate2(game, given) {
    const ret = wasm.generate(game, given);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function isCloseCall(x, y) {
    const ret = wasm.isCloseCall(x, y);
    return ret !== 0;
  }
  function isPrime2(n) {
    const ret = wasm.isPrime(n);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
  function knownCounts2() {
    const ret = wasm.knownCounts();
    return ret;
  }
  function listMoves(game, position, is_first_to_move, limit) {
    const val2 = +is_first_to_move;
    const ptr0 = passArray64ToWasm0(position, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.listMoves(game, ptr0, len0, val2, limit);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function meanHits(first, step2, blocks) {
    const ret = wasm.meanHits(first, step2, blocks);
    if (ret[3]) {
      throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    return v1;
  }
  function outcomeTable2(game, given) {
    const ret = wasm.outcomeTable(game, given);
    if (ret[3]) {
      throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v1;
  }
  function outcomes(game, columns2, cases, options) {
    const val2 = +cases;
    const ptr0 = passArrayJsValueToWasm0(columns2, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.outcomes(game, ptr0, len0, val2, options);
    if (ret[3]) {
      throw takeFromExternrefTable0(ret[2]);
    }
    var v3 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v3;
  }
  function parseValue2(text) {
    const ret = wasm.parseValue(text);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return BigInt.asUintN(64, ret[0]);
  }
  function plan(xs) {
    const ptr0 = passArray64ToWasm0(xs, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.plan(ptr0, len0);
    return ret;
  }
  function playMove(game, position, is_first_to_move, amount) {
    const val2 = +is_first_to_move;
    const ptr0 = passArray64ToWasm0(position, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.playMove(game, ptr0, len0, val2, amount);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function primeCount3(x, options) {
    const ret = wasm.primeCount(x, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return BigInt.asUintN(64, ret[0]);
  }
  function readCases2(game, input, options) {
    const ret = wasm.readCases(game, input, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function remember(x, count) {
    const ret = wasm.remember(x, count);
    if (ret[1]) {
      throw takeFromExternrefTable0(ret[0]);
    }
  }
  function routeTo3(x) {
    const ret = wasm.routeTo(x);
    return ret;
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
  function solve3(game, input, options) {
    const ret = wasm.solve(game, input, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function startMatch2(game, values) {
    const ptr0 = passArrayJsValueToWasm0(values, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.startMatch(game, ptr0, len0);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function step(x, from_x, from_count) {
    const ret = wasm.step(x, !isLikeNone(from_x), isLikeNone(from_x) ? BigInt(0) : from_x, !isLikeNone(from_count), isLikeNone(from_count) ? BigInt(0) : from_count);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  function terms_address() {
    const ret = wasm.terms_address();
    return ret >>> 0;
  }
  function terms_length() {
    const ret = wasm.terms_length();
    return ret >>> 0;
  }
  function wholeNumber2(name, value, least2, most) {
    const val2 = BigInt.asIntN(64, least2);
    const val3 = BigInt.asIntN(64, most);
    const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.wholeNumber(ptr0, len0, value, val2, val3);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return BigInt.asUintN(64, ret[0]);
  }
  function winShares2(game, given) {
    const ret = wasm.winShares(game, given);
    if (ret[3]) {
      throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    return v1;
  }
  function __wbg_get_imports() {
    const import0 = {
      __proto__: null,
      __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
        const ret = Error(getStringFromWasm0(arg0, arg1));
        return ret;
      },
      __wbg_Number_ff192a72a0dcdf6d: function(arg0) {
        const ret = Number(arg0);
        return ret;
      },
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
      __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
        const v = arg0;
        const ret = typeof v === "boolean" ? v : void 0;
        return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
      },
      __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
        const ret = debugString(arg1);
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      },
      __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
        const ret = typeof arg0 === "bigint";
        return ret;
      },
      __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
        const ret = typeof arg0 === "function";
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
      __wbg_assign_6b6bb30388088072: function(arg0, arg1) {
        const ret = Object.assign(arg0, arg1);
        return ret;
      },
      __wbg_defineProperty_a5a9526e5e4e6fd7: function(arg0, arg1, arg2) {
        const ret = Object.defineProperty(arg0, arg1, arg2);
        return ret;
      },
      __wbg_error_757e9472f8410341: function(arg0, arg1) {
        let deferred0_0;
        let deferred0_1;
        try {
          deferred0_0 = arg0;
          deferred0_1 = arg1;
          console.error(getStringFromWasm0(arg0, arg1));
        } finally {
          wasm.__wbindgen_free(deferred0_0, deferred0_1, 1);
        }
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
      __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
        const ret = arg0[arg1 >>> 0];
        return ret;
      },
      __wbg_instanceof_Uint32Array_ba721c3060d01f9a: function(arg0) {
        let result;
        try {
          result = arg0 instanceof Uint32Array;
        } catch (_) {
          result = false;
        }
        const ret = result;
        return ret;
      },
      __wbg_isArray_bcf1376d0d732d08: function(arg0) {
        const ret = Array.isArray(arg0);
        return ret;
      },
      __wbg_isView_7c4f5a7c257b3a84: function(arg0) {
        const ret = ArrayBuffer.isView(arg0);
        return ret;
      },
      __wbg_join_0eb3fa0210561997: function(arg0, arg1, arg2) {
        const ret = arg0.join(getStringFromWasm0(arg1, arg2));
        return ret;
      },
      __wbg_length_186163212ffe79c3: function(arg0) {
        const ret = arg0.length;
        return ret;
      },
      __wbg_length_b03a0fabb109b1e9: function(arg0) {
        const ret = arg0.length;
        return ret;
      },
      __wbg_length_c702d06d28b96b72: function(arg0) {
        const ret = arg0.length;
        return ret;
      },
      __wbg_length_f44a8927f9058599: function(arg0) {
        const ret = arg0.length;
        return ret;
      },
      __wbg_new_13de428334042d26: function(arg0) {
        const ret = new Uint8Array(arg0);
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
      __wbg_new_7075786089b89c5e: function() {
        const ret = /* @__PURE__ */ new Map();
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
      __wbg_new_bb74001155cb8ca8: function() {
        const ret = new Error();
        return ret;
      },
      __wbg_new_cd4348290afae586: function() {
        const ret = new Object();
        return ret;
      },
      __wbg_new_from_slice_aaf85a9746711968: function(arg0, arg1) {
        const ret = new Float64Array(getArrayF64FromWasm0(arg0, arg1));
        return ret;
      },
      __wbg_new_from_slice_b8daf545a41c6aa0: function(arg0, arg1) {
        const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
        return ret;
      },
      __wbg_new_with_length_01b143a7e5dd5a3e: function(arg0) {
        const ret = new Uint8Array(arg0 >>> 0);
        return ret;
      },
      __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
        Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
      },
      __wbg_prototypesetcall_4aea6470234c8414: function(arg0, arg1, arg2) {
        Uint32Array.prototype.set.call(getArrayU32FromWasm0(arg0, arg1), arg2);
      },
      __wbg_prototypesetcall_991a3d9a5b981243: function(arg0, arg1, arg2) {
        BigUint64Array.prototype.set.call(getArrayU64FromWasm0(arg0, arg1), arg2);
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
      __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
        const ret = arg0.set(arg1, arg2);
        return ret;
      },
      __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
        arg0[arg1 >>> 0] = arg2;
      },
      __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
        arg0[arg1] = arg2;
      },
      __wbg_set_feb3714f475485ba: function(arg0, arg1, arg2) {
        arg0.set(getArrayU8FromWasm0(arg1, arg2));
      },
      __wbg_slice_8c7f01d7eb703b4e: function(arg0, arg1, arg2) {
        const ret = arg0.slice(arg1 >>> 0, arg2 >>> 0);
        return ret;
      },
      __wbg_stack_575c4e0918581b9c: function(arg0, arg1) {
        const ret = arg1.stack;
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      },
      __wbg_subarray_06f4deea7e13f965: function(arg0, arg1, arg2) {
        const ret = arg0.subarray(arg1 >>> 0, arg2 >>> 0);
        return ret;
      },
      __wbg_subarray_58f388a9247ac0bb: function(arg0, arg1, arg2) {
        const ret = arg0.subarray(arg1 >>> 0, arg2 >>> 0);
        return ret;
      },
      __wbg_subarray_f6c049395ba42be3: function(arg0, arg1, arg2) {
        const ret = arg0.subarray(arg1 >>> 0, arg2 >>> 0);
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
      __wbindgen_generic_0000000000000002: function(arg0) {
        const ret = arg0;
        return ret;
      },
      __wbindgen_generic_0000000000000003: function(arg0, arg1) {
        const ret = getStringFromWasm0(arg0, arg1);
        return ret;
      },
      __wbindgen_generic_0000000000000004: function(arg0) {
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
  var StreamedTextFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
  }, unregister: () => {
  } } : new FinalizationRegistry((ptr) => wasm.__wbg_streamedtext_free(ptr, 1));
  var WholeTextFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
  }, unregister: () => {
  } } : new FinalizationRegistry((ptr) => wasm.__wbg_wholetext_free(ptr, 1));
  function addToExternrefTable0(obj) {
    const idx = wasm.__externref_table_alloc();
    wasm.__wbindgen_externrefs.set(idx, obj);
    return idx;
  }
  function debugString(val) {
    switch (typeof val) {
      // primitive types
      case "number":
      case "boolean":
      case "undefined":
        return `${val}`;
      case "string":
        return JSON.stringify(val);
      case "bigint":
        return `${val}n`;
      case "symbol":
        return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
      case "function":
        return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
      case "object": {
        if (val === null) {
          return "null";
        }
        if (Array.isArray(val)) {
          return "[" + Array.from(val, debugString).join(", ") + "]";
        }
        if (val instanceof Error) {
          return `${val.name}: ${val.message}
${val.stack}`;
        }
        const toStringOutput = toString.call(val);
        const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
        if (className === void 0) {
          return toStringOutput;
        }
        if (className === "Object") {
          try {
            return "Object(" + JSON.stringify(val) + ")";
          } catch (_) {
            return "Object";
          }
        }
        return className;
      }
    }
  }
  function getArrayF64FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
  }
  function getArrayU32FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
  }
  function getArrayU64FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getBigUint64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
  }
  function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
  }
  var cachedBigUint64ArrayMemory0 = null;
  function getBigUint64ArrayMemory0() {
    if (cachedBigUint64ArrayMemory0 === null || cachedBigUint64ArrayMemory0.byteLength === 0) {
      cachedBigUint64ArrayMemory0 = new BigUint64Array(wasm.memory.buffer);
    }
    return cachedBigUint64ArrayMemory0;
  }
  var cachedDataViewMemory0 = null;
  function getDataViewMemory0() {
    if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
      cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
    }
    return cachedDataViewMemory0;
  }
  var cachedFloat64ArrayMemory0 = null;
  function getFloat64ArrayMemory0() {
    if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
      cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
    }
    return cachedFloat64ArrayMemory0;
  }
  function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
  }
  var cachedUint32ArrayMemory0 = null;
  function getUint32ArrayMemory0() {
    if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
      cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
    }
    return cachedUint32ArrayMemory0;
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
  function passArray64ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 8, 8) >>> 0;
    getBigUint64ArrayMemory0().set(arg, ptr / 8);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
  }
  function passArrayJsValueToWasm0(array2, malloc) {
    const ptr = malloc(array2.length * 4, 4) >>> 0;
    for (let i = 0; i < array2.length; i++) {
      const add = addToExternrefTable0(array2[i]);
      getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
    }
    WASM_VECTOR_LEN = array2.length;
    return ptr;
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
  function __wbg_finalize_init(instance, module2) {
    wasmInstance = instance;
    wasm = instance.exports;
    wasmModule = module2;
    cachedBigUint64ArrayMemory0 = null;
    cachedDataViewMemory0 = null;
    cachedFloat64ArrayMemory0 = null;
    cachedUint32ArrayMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
  }
  function initSync(module2) {
    if (wasm !== void 0) return wasm;
    if (module2 !== void 0) {
      if (Object.getPrototypeOf(module2) === Object.prototype) {
        ({ module: module2 } = module2);
      } else {
        console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
      }
    }
    const imports = __wbg_get_imports();
    if (!(module2 instanceof WebAssembly.Module)) {
      module2 = new WebAssembly.Module(module2);
    }
    const instance = new WebAssembly.Instance(module2, imports);
    return __wbg_finalize_init(instance, module2);
  }
  bindings2 = { StreamedText, WholeText, answersForReport, appendTerms, bestMove, check: check3, chefDivyamWinner: chefDivyamWinner3, chunkShares, countMemory, dotaWinner: dotaWinner2, dropTables, ensureGame, evaluate_chunk, explain: explain3, finishCount, generate: generate2, initSync, isCloseCall, isPrime: isPrime2, knownCounts: knownCounts2, listMoves, meanHits, outcomeTable: outcomeTable2, outcomes, parseValue: parseValue2, plan, playMove, primeCount: primeCount3, readCases: readCases2, remember, routeTo: routeTo3, shaktiWinner: shaktiWinner2, solve: solve3, startMatch: startMatch2, step, terms_address, terms_length, wholeNumber: wholeNumber2, winShares: winShares2 };
  return bindings2;
}
var init_full = __esm({
  "target/generated/full.js"() {
    "use strict";
  }
});

// js/modules/on-disk.ts
var import_node_fs, import_node_path, full;
var init_on_disk = __esm({
  "js/modules/on-disk.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    import_node_path = require("node:path");
    init_full();
    full = {
      createBindings,
      compile: () => new WebAssembly.Module((0, import_node_fs.readFileSync)((0, import_node_path.join)(__dirname, "prime-games.wasm")))
    };
  }
});

// js/modules/only-full.ts
var init_only_full = __esm({
  "js/modules/only-full.ts"() {
    "use strict";
    init_on_disk();
  }
});

// js/instance.ts
function callAny(work) {
  compiled ??= source.compile();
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
function call(work) {
  if (source !== full) {
    const known = knownCounts();
    source = full;
    compiled = bindings = lane = void 0;
    learnCounts(known);
  }
  try {
    return callAny((bindings2) => work(bindings2));
  } catch (error) {
    const thrown = error;
    throw thrown.name === "InputError" ? branded(new InputError(thrown), thrown.code) : error;
  }
}
function learnCounts(known) {
  for (const { x, count } of known) call((wasm) => wasm.remember(x, count));
}
function compiledModule() {
  return call(() => compiled);
}
function recover(thrown) {
  if (isPrimeGamesError(thrown)) return thrown;
  bindings = lane = void 0;
  const message = `prime-games stopped unexpectedly, perhaps for lack of memory (${Object(thrown).message}). The next call starts afresh.`;
  return branded(new Error(message), "crashed", { cause: thrown });
}
var source, compiled, bindings, lane, knownCounts, isInUse, callExports;
var init_instance = __esm({
  "js/instance.ts"() {
    "use strict";
    init_only_full();
    init_on_disk();
    init_errors();
    init_input_error();
    source = full;
    knownCounts = () => bindings?.knownCounts() ?? [];
    isInUse = (owner) => owner === bindings;
    callExports = (work) => call(() => work(lane));
  }
});

// node_modules/leven/index.js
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
  let start2 = 0;
  while (start2 < firstLength && first.charCodeAt(start2) === second.charCodeAt(start2)) {
    start2++;
  }
  firstLength -= start2;
  secondLength -= start2;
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
    characterCodeCache[index] = first.charCodeAt(start2 + index);
    array[index] = ++index;
  }
  while (index2 < secondLength) {
    bCharacterCode = second.charCodeAt(start2 + index2);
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
var array, characterCodeCache;
var init_leven = __esm({
  "node_modules/leven/index.js"() {
    array = [];
    characterCodeCache = [];
  }
});

// js/options.ts
function ensureAttached(name, value) {
  if (!ArrayBuffer.isView(value) || value.length !== 0) return;
  try {
    Uint8Array.prototype.keys.call(value);
  } catch {
    const message = `${name} has lost its contents, since its buffer was transferred or shrunk. Pass a copy made before that.`;
    throw branded(new RangeError(message), "invalid-value");
  }
}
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
function splitOptions(given, arity = 0) {
  const last = given[given.length - 1];
  const isPlain = isObject(last) && Object.getPrototypeOf(Object.getPrototypeOf(last) ?? last) === null;
  const isExtra = given.length > arity && (last === void 0 || isObject(last) && !ArrayBuffer.isView(last));
  return isPlain || isExtra ? [given.slice(0, -1), last] : [given, void 0];
}
var KNOWN, isObject, isWide;
var init_options = __esm({
  "js/options.ts"() {
    "use strict";
    init_leven();
    init_errors();
    KNOWN = /* @__PURE__ */ `countLimit countLine columns strict append onNote from count limit kind cases seed
  maxValue x y width height show stepX stepY signal onProgress threads`.split(/\s+/);
    isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    isWide = (value) => typeof value === "bigint" ? value > 0n && BigInt.asUintN(64, value) === value : Number.isSafeInteger(value) && value > 0;
  }
});

// js/judge.ts
function bytesOf(text) {
  if (typeof text === "string") return new TextEncoder().encode(text);
  ensureAttached("A text", text);
  return text;
}
function solve(game, input, options) {
  const given = copyOf(options, ...SOLVE_KEYS);
  return call((wasm) => {
    const solution = wasm.solve(game, bytesOf(input), given);
    if (typeof input === "string") solution.output = textOf(solution.output);
    return solution;
  });
}
function readCases(game, input, options) {
  const given = copyOf(options, "countLine", "columns", "strict", "append", "from", "count");
  return call((wasm) => wasm.readCases(game, bytesOf(input), given));
}
function check(game, input, answers, options) {
  const given = copyOf(options, ...SOLVE_KEYS, "limit");
  return call((wasm) => wasm.check(game, bytesOf(input), bytesOf(answers), given));
}
function generate(game, options) {
  const given = copyOf(options, "kind", "cases", "seed", "maxValue");
  return call((wasm) => wasm.generate(game, given));
}
var SOLVE_KEYS, textOf;
var init_judge = __esm({
  "js/judge.ts"() {
    "use strict";
    init_instance();
    init_options();
    SOLVE_KEYS = ["countLine", "columns", "strict", "append", "countLimit"];
    textOf = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  }
});

// target/generated/games.ts
var descriptions, verdicts, REFUSED, largestValue, sieveCap, defaultCountLimit, mostCases, mostCells, undecidedCell, limits;
var init_games = __esm({
  "target/generated/games.ts"() {
    "use strict";
    descriptions = [{ "id": "shakti", "title": "Shaktiman and Kilwish", "rules": "Shaktiman moves first, then Kilwish. A move subtracts from N one of its divisors, other than N itself. Whoever is left with 1 cannot move and loses.", "players": { "first": "Shaktiman", "second": "Kilwish" }, "verdicts": { "first": "Thankyou Shaktiman", "second": "Sorry Shaktiman" }, "fields": [{ "name": "N", "meaning": "starting number", "judgeLimit": 1e6 }], "judgeCases": 99999, "sample": "2\n212\n424\n", "source": { "name": "SPOJ SHAKTI", "url": "https://www.spoj.com/problems/SHAKTI/" } }, { "id": "dota", "title": "God Li and Master Qiu", "rules": "God Li has A hit points and attacks first; Master Qiu has B. An attack takes from the opponent either 1 or a prime no larger than what the opponent has left. Whoever reaches 0 first loses.", "players": { "first": "God Li", "second": "Master Qiu" }, "verdicts": { "first": "God Li", "second": "Master Qiu" }, "fields": [{ "name": "A", "meaning": "God Li's hit points", "judgeLimit": 1e8 }, { "name": "B", "meaning": "Master Qiu's hit points", "judgeLimit": 1e8 }], "judgeCases": 1e3, "sample": "3\n2 4\n4 4\n99999989 4\n", "source": { "name": "A UESTC ACM team problem", "url": null } }, { "id": "chef-divyam", "title": "Chef and Divyam", "rules": "The board starts at X! (X factorial), and Chef moves first. A move subtracts a number, no larger than the board, that has at most Y distinct prime factors. Whoever writes 0 wins.", "players": { "first": "Chef", "second": "Divyam" }, "verdicts": { "first": "Chef", "second": "Divyam" }, "fields": [{ "name": "X", "meaning": "the board starts at X!", "judgeLimit": 1e6 }, { "name": "Y", "meaning": "most distinct primes in a move", "judgeLimit": 1e6 }], "judgeCases": 1e6, "sample": "3\n1 2\n3 1\n2021 42\n", "source": { "name": "CodeChef PRIGAME", "url": "https://www.codechef.com/problems/PRIGAME" } }];
    verdicts = { "shakti": ["Sorry Shaktiman", "Thankyou Shaktiman"], "dota": ["Master Qiu", "God Li"], "chef-divyam": ["Divyam", "Chef"] };
    REFUSED = 2;
    largestValue = 18446744073709551615n;
    sieveCap = 268435456n;
    defaultCountLimit = 1000000000000000n;
    mostCases = 2e7;
    mostCells = 16777216;
    undecidedCell = 255;
    limits = { largestValue, sieveCap, defaultCountLimit, mostCases, mostCells, undecidedCell };
  }
});

// js/strategy.ts
function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
function explain(game, ...values) {
  const [own, options] = splitOptions(values, games.find(({ id }) => id === game)?.fields.length);
  const given = copyOf(options, "countLimit");
  return call((wasm) => wasm.explain(game, own, given));
}
var games;
var init_strategy = __esm({
  "js/strategy.ts"() {
    "use strict";
    init_games();
    init_instance();
    init_options();
    games = /* @__PURE__ */ deepFreeze(descriptions);
  }
});

// js/held.ts
var Held;
var init_held = __esm({
  "js/held.ts"() {
    "use strict";
    init_errors();
    init_instance();
    Held = class {
      owner = call((wasm) => wasm);
      thing;
      constructor(make) {
        this.thing = call(make);
      }
      use(work) {
        const { thing } = this;
        if (!thing) throw new Error("The work has ended.");
        if (isInUse(this.owner)) return call(() => work(thing));
        throw branded(new Error("prime-games crashed in another call, which ended this one. Start it again."), "crashed");
      }
      /** For work after which the module has freed it. */
      useUp(work) {
        try {
          return this.use(work);
        } finally {
          this.thing = void 0;
        }
      }
      free() {
        if (isInUse(this.owner)) this.thing?.free();
        this.thing = void 0;
      }
    };
  }
});

// js/stream.ts
function answerStream(game, options, answerer) {
  if (typeof TransformStream !== "function") throw unsupported("TransformStream, as in Firefox 102, for a stream");
  const text = new Held((wasm) => new wasm.StreamedText(game, options));
  const onNote = options?.onNote;
  let resume;
  async function feed(bytes, isEnd, to) {
    const { notes, cases, output } = await answerer.answer(text, bytes, isEnd);
    for (const note of notes) onNote?.(note);
    if (cases > 0) to.enqueue(output);
  }
  function end() {
    answerer.end?.();
    text.free();
    resume?.();
  }
  const stream = new TransformStream({
    start: (to) => answerer.start?.((reason) => to.error(reason)),
    async transform(chunk, to) {
      ensureAttached("A chunk", chunk);
      for (const bytes of slicesOf(chunk, STEP_BYTES)) {
        while ((to.desiredSize ?? 0) < 0) await new Promise((resolve7) => resume = resolve7);
        await feed(bytes, false, to);
      }
    },
    flush: (to) => feed(new Uint8Array(), true, to).then(end)
  });
  const readable = watched(stream.readable, () => resume?.(), end);
  return Object.defineProperty(stream, "readable", { value: readable });
}
function* slicesOf(bytes, size) {
  let rest = bytes;
  while (ArrayBuffer.isView(rest) && rest.length > size) {
    yield rest.subarray(0, size);
    rest = rest.subarray(size);
  }
  yield rest;
}
function watched(source2, onRead, onEnd) {
  const reader = source2.getReader();
  const forwarding = {
    start(to) {
      reader.closed.catch((reason) => to.error(reason)).then(onEnd);
    },
    async pull(to) {
      const { done, value } = await reader.read();
      if (done) to.close();
      else to.enqueue(value);
      onRead();
    },
    cancel: (reason) => reader.cancel(reason)
  };
  return new ReadableStream(forwarding, { highWaterMark: 0 });
}
var STEP_BYTES;
var init_stream = __esm({
  "js/stream.ts"() {
    "use strict";
    init_errors();
    init_held();
    init_options();
    STEP_BYTES = 1 << 18;
  }
});

// js/winners.ts
function isLimitAlone(options) {
  if (!isObject(options)) return false;
  for (const key in options) if (key !== "countLimit") return false;
  const { countLimit, signal } = options;
  return signal === void 0 && (countLimit === 0 || countLimit === void 0 || countLimit === 0n || isWide(countLimit));
}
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
function primeCount(x, options) {
  const given = typeof options === "object" ? copyOf(options ?? void 0, "countLimit") : void 0;
  return callAny((wasm) => wasm.primeCount(x, given));
}
function parseValue(text) {
  return callAny((wasm) => wasm.parseValue(text));
}
var SHAKTI, DOTA, CHEF_DIVYAM, SIEVE_CAP, isSmall, wide;
var init_winners = __esm({
  "js/winners.ts"() {
    "use strict";
    init_games();
    init_instance();
    init_options();
    ({ shakti: SHAKTI, dota: DOTA, "chef-divyam": CHEF_DIVYAM } = verdicts);
    SIEVE_CAP = /* @__PURE__ */ Number(sieveCap);
    isSmall = (value) => typeof value === "number" && (value | 0) === value && value > 0;
    wide = (value) => typeof value === "bigint" ? value : BigInt(value);
  }
});

// js/duration.ts
function duration(seconds) {
  if (seconds < 20) return `${Math.max(Math.ceil(seconds), 1)} s`;
  if (seconds < 90) return `${5 * Math.round(seconds / 5)} s`;
  const minutes = seconds / 60;
  return minutes < 90 ? `${Math.round(minutes)} min` : `${Math.round(minutes / 60)} h`;
}
var init_duration = __esm({
  "js/duration.ts"() {
    "use strict";
  }
});

// js/routes.ts
function routeToAll(xs, counted2 = new BigUint64Array()) {
  const { costs, isCount } = planOf(xs);
  let cost = 0;
  let hasCount = false;
  let above = 0;
  for (const [index, x] of xs.entries()) {
    while (above < counted2.length && counted2[above] < x) above++;
    const neighbours = isCount[index] ? [...counted2.subarray(Math.max(above - 1, 0), above + 1)] : [];
    const walks = neighbours.flatMap((known) => costOfWalk(known, x) ?? []);
    cost += Math.min(costs[index], ...walks);
    if (isCount[index] && walks.length === 0) hasCount = true;
  }
  if (hasCount) return { kind: "count", cost };
  return cost > 0 ? { kind: "walk", cost } : { kind: "known" };
}
function costOfWalk(counted2, x) {
  const { costs, isCount } = planOf(BigUint64Array.of(counted2, x));
  return isCount[1] ? void 0 : costs[1];
}
function closeCalls(game, input, options) {
  const text = new Held((wasm) => new wasm.WholeText(game, input, { ...options, countLimit: largestValue }));
  try {
    return text.use((whole) => {
      whole.read(input.length);
      whole.sort(mostCases);
      return whole.closeCalls();
    });
  } finally {
    text.free();
  }
}
var routeTo, planOf, isNear;
var init_routes = __esm({
  "js/routes.ts"() {
    "use strict";
    init_games();
    init_held();
    init_instance();
    routeTo = (x) => call((wasm) => wasm.routeTo(x));
    planOf = (xs) => call((wasm) => wasm.plan(xs));
    isNear = (counted2, x) => costOfWalk(counted2, x) !== void 0;
  }
});

// js/internals.ts
var internals;
var init_internals = __esm({
  "js/internals.ts"() {
    "use strict";
    init_games();
    init_duration();
    init_errors();
    init_held();
    init_instance();
    init_judge();
    init_options();
    init_routes();
    init_stream();
    internals = {
      answerStream,
      branded,
      bytesOf,
      call,
      callExports,
      closeCalls,
      compiledModule,
      copyOf,
      duration,
      Held,
      isNear,
      isObject,
      knownCounts,
      learnCounts,
      limits,
      planOf,
      routeTo,
      routeToAll,
      slicesOf,
      splitOptions,
      textOf,
      /** The script of a browser's workers: a blob, unless the page has named its own copy of it. */
      workerAddress: void 0
    };
  }
});

// js/index.ts
var init_index = __esm({
  "js/index.ts"() {
    "use strict";
    init_errors();
    init_input_error();
    init_judge();
    init_strategy();
    init_winners();
    init_internals();
  }
});

// js/cli/text.ts
function asWord(word) {
  if (/^[\w./:=+@,-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
var HIDDEN, spelt, printable, oneLine, quoted, nameOf, asJson, asTyped, plural;
var init_text = __esm({
  "js/cli/text.ts"() {
    "use strict";
    HIDDEN = /(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}]/gu;
    spelt = (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`;
    printable = (text) => text.replace(HIDDEN, spelt);
    oneLine = (text) => printable(text).replace(/[\n\t]/g, spelt);
    quoted = (text) => `"${oneLine(text)}"`;
    nameOf = (path) => path === "-" ? "standard input" : oneLine(path);
    asJson = (value) => JSON.stringify(value, (_, part) => typeof part === "bigint" ? String(part) : part).replace(
      HIDDEN,
      (hidden) => hidden.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    );
    asTyped = (words) => oneLine(words.map(asWord).join(" "));
    plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  }
});

// js/cli/failure.ts
function raiseStatus(status) {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.success), status);
}
function causeOf(error) {
  const { errno = 0, message } = error;
  return (0, import_node_util.getSystemErrorMap)().get(errno)?.[1] ?? oneLine(message);
}
var import_node_util, EXIT, UsageError;
var init_failure = __esm({
  "js/cli/failure.ts"() {
    "use strict";
    import_node_util = require("node:util");
    init_text();
    EXIT = { success: 0, wrongAnswers: 1, badInput: 2 };
    UsageError = class extends Error {
    };
  }
});

// js/cli/progress.ts
function showProgress(message) {
  isShown = isTerminal(2);
  if (isShown) process.stderr.write(CLEAR_LINE + message.slice(0, (process.stderr.columns || 80) - 1));
}
function clearProgress() {
  if (isShown) process.stderr.write(CLEAR_LINE);
  isShown = false;
}
var import_node_fs2, isTerminal, CLEAR_LINE, isShown, BAR_COLUMNS, barOf;
var init_progress = __esm({
  "js/cli/progress.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    isTerminal = (descriptor) => (0, import_node_fs2.fstatSync)(descriptor).isCharacterDevice() && require("node:tty").isatty(descriptor);
    CLEAR_LINE = "\r\x1B[K";
    isShown = false;
    BAR_COLUMNS = 24;
    barOf = (share) => `[${"#".repeat(share * BAR_COLUMNS).padEnd(BAR_COLUMNS, "-")}] ${Math.floor(100 * share)}%`;
  }
});

// js/cli/output.ts
function afterFault(error) {
  if (["EPIPE", "ECONNRESET", "ERR_STREAM_DESTROYED"].includes(error.code ?? "")) return false;
  throw new UsageError(`Cannot write the output: ${causeOf(error)}.`);
}
function write(data) {
  clearProgress();
  let rest = typeof data === "string" ? Buffer.from(data) : data;
  try {
    if (!queued && !isTerminal(1)) {
      while (rest.length > 0) rest = rest.subarray((0, import_node_fs3.writeSync)(1, rest));
      return true;
    }
  } catch (error) {
    if (error.code !== "EAGAIN") return afterFault(error);
  }
  const taken = new Promise((resolve7) => quiet(process.stdout).write(rest, resolve7));
  queued = taken.then((error) => !error || afterFault(error));
  return queued;
}
function print(text) {
  write(printable(text));
}
function printJson(value) {
  write(`${asJson(value)}
`);
}
function say(message, then) {
  clearProgress();
  quiet(process.stderr).write(`${printable(message)}
`, then);
}
function sayNotes(notes, file) {
  for (const { line, message } of notes) say(`note: ${file ? `${file}, ` : ""}line ${line}: ${oneLine(message)}`);
}
function exitWith(message) {
  const exit = () => process.exit(EXIT.badInput);
  say(message, () => Promise.resolve(queued).then(exit, exit));
}
var import_node_fs3, quiet, queued;
var init_output = __esm({
  "js/cli/output.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    init_failure();
    init_progress();
    init_text();
    quiet = (stream) => stream.listenerCount("error") ? stream : stream.on("error", () => {
    });
  }
});

// js/cli/command.ts
function gameOf({ positionals: [id] }) {
  const game = games.find((game2) => game2.id === id);
  if (game) return game;
  throw new UsageError(`The game must be one of ${games.map((game2) => game2.id).join(", ")}, but is ${quoted(id)}.`);
}
function valueFlag({ flags }, name, least2 = 1n, most = internals.limits.largestValue) {
  const text = flags[name];
  if (text === void 0) return void 0;
  let value;
  try {
    value = parseValue(text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  if (value !== void 0 && value >= least2 && value <= most) return value;
  const isLimitNamed = most !== BigInt(Number.MAX_SAFE_INTEGER) || (value ?? 0n) > most;
  const range = `from ${least2}${isLimitNamed ? ` to ${most}` : ""}`;
  throw new UsageError(`--${name} must be a whole number ${range}, but is ${quoted(text)}.`);
}
function wholeFlag(invocation, name, least2 = 0, most = Number.MAX_SAFE_INTEGER) {
  const value = valueFlag(invocation, name, BigInt(least2), BigInt(most));
  return value === void 0 ? void 0 : Number(value);
}
function noSuchOption(command7, arg, isInProgram) {
  if (isInProgram) return misuseOf(command7, `There is no option ${quoted(arg)}.${OWN_FLAGS_HINT}`);
  if (/^-[\d.]/.test(arg)) return misuseOf(command7, `${quoted(arg)} is negative, and no value may be.`);
  return misuseOf(command7, `There is no option ${quoted(arg)}.`);
}
function readArguments(command7, args) {
  const { positionals, flags, repeated } = { positionals: [], flags: {}, repeated: [] };
  const [least2, most] = command7.positionals;
  const declared = Object.keys(command7.flags).map((key) => key.split(" "));
  const options = Object.fromEntries(
    declared.map(([name, value]) => [name, { type: value ? "string" : "boolean" }])
  );
  for (const token of (0, import_node_util2.parseArgs)({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") positionals.push(token.value);
    if (token.kind !== "option") continue;
    const { name, value, index } = token;
    const type = Object.hasOwn(options, name) && options[name].type;
    if (!type || type === "boolean" && value !== void 0)
      throw noSuchOption(command7, args[index], command7.takesProgram === true && positionals.length > most);
    if (type === "string" && (value === void 0 || value === "--"))
      throw misuseOf(command7, `--${name} needs a value.`);
    const [earlier, given] = [flags[name], value ?? ""];
    if (name === command7.repeatable) repeated.push(given);
    else if (earlier !== void 0 && earlier !== given)
      say(`note: --${name} is repeated, so ${quoted(given)} replaces ${quoted(earlier)}.`);
    flags[name] = given;
  }
  if (positionals.length < least2) throw misuseOf(command7, "An argument is missing.");
  const program = positionals.splice(most);
  if (command7.takesProgram && program.length === 0)
    throw misuseOf(command7, "Give a source file, or a command after --.");
  if (!command7.takesProgram && program.length > 0)
    throw misuseOf(command7, `${quoted(program[0])} is one argument too many.`);
  return { positionals, flags, repeated, program };
}
var import_node_util2, misuseOf, OWN_FLAGS_HINT;
var init_command = __esm({
  "js/cli/command.ts"() {
    "use strict";
    import_node_util2 = require("node:util");
    init_index();
    init_failure();
    init_output();
    init_text();
    misuseOf = ({ usage }, problem) => new UsageError(`${problem}
Usage: prime-games ${usage}`);
    OWN_FLAGS_HINT = " If it is your program's, put -- before the program, or '--' in PowerShell.";
  }
});

// js/cli/count-progress.ts
var TICK_MS, LONG_MS, UNTIMED_MS, hasSaidLong, CountProgress;
var init_count_progress = __esm({
  "js/cli/count-progress.ts"() {
    "use strict";
    init_index();
    init_output();
    init_progress();
    TICK_MS = 100;
    LONG_MS = 1e3;
    UNTIMED_MS = 3e3;
    hasSaidLong = false;
    CountProgress = class {
      constructor(style) {
        this.style = style;
      }
      style;
      share = 0;
      secondsLeft = null;
      timer;
      onProgress = (share, secondsLeft) => {
        this.share = share;
        this.secondsLeft = secondsLeft;
        if (this.timer || share === 1) return;
        const start2 = performance.now();
        this.timer = setInterval(() => this.tell(performance.now() - start2), TICK_MS);
      };
      /** Says no more, until another count begins. */
      clear() {
        if (!this.timer) return;
        clearInterval(this.timer);
        this.timer = void 0;
        clearProgress();
      }
      tell(ms) {
        const { secondsLeft } = this;
        const left = secondsLeft !== null && ms >= LONG_MS ? `about ${internals.duration(secondsLeft)} left` : "";
        if (isTerminal(2)) {
          const bar = this.style.hasBar ? ` ${barOf(this.share)}` : "";
          showProgress(`Counting primes${bar}${left && `, ${left}`}`);
        } else if (!hasSaidLong && (left || ms >= UNTIMED_MS)) {
          hasSaidLong = true;
          const need = `A close call needs a long count of primes${left && `, with ${left}`}.`;
          say(`note: ${need} --count-limit refuses such cases.`);
        }
      }
    };
  }
});

// js/async/reach.ts
async function reachEach(xs, watch, onReached) {
  if (xs.length === 0) return;
  const journey = new Journey(xs, watch);
  const release = watch.pool.hold(watch.crew);
  try {
    for (const index of xs.keys()) await journey.reach(index, onReached);
  } finally {
    journey.leaveCounts();
    release();
  }
}
var call2, planOf2, routeTo2, WORTH_A_WORKER, WORTH_A_MESSAGE, WORTH_SHARING, Journey;
var init_reach = __esm({
  "js/async/reach.ts"() {
    "use strict";
    init_index();
    ({ call: call2, planOf: planOf2, routeTo: routeTo2 } = internals);
    WORTH_A_WORKER = 2e7;
    WORTH_A_MESSAGE = 1e6;
    WORTH_SHARING = 5e7;
    Journey = class {
      constructor(xs, watch) {
        this.xs = xs;
        this.watch = watch;
        this.plan = planOf2(xs);
        this.costsLeft = this.plan.costs.slice();
        this.totalCost = this.plan.costs.reduce((sum, cost) => sum + cost, 0);
        watch.progress.expect(this.totalCost);
        if (this.totalCost > WORTH_A_WORKER) watch.progress.advance(0);
      }
      xs;
      watch;
      plan;
      totalCost;
      /** The part of each x's planned cost that progress has yet to show. */
      costsLeft;
      /** The counts that were joined, by the index of their x. */
      counts = /* @__PURE__ */ new Map();
      /** No count from this index on has been started early. */
      frontier = 0;
      async reach(index, onReached) {
        let from;
        const takeStep = () => {
          const step = call2((wasm) => wasm.step(this.xs[index], from?.x, from?.count));
          if (step.kind === "known") onReached();
          return step;
        };
        for (; ; ) {
          const step = await this.watch.inTurn(takeStep);
          if (step.kind === "known") break;
          if (step.kind === "sieved") this.spend(index, step.cost);
          from = step.kind === "sieved" ? step.reached : await this.count(index);
        }
        this.leaveCount(index);
        this.spend(index, this.costsLeft[index]);
      }
      leaveCounts() {
        for (const index of this.counts.keys()) this.leaveCount(index);
      }
      /** A count at or near the x of `index`. There is none if another call has made one meanwhile. */
      async count(index) {
        const x = this.xs[index];
        const route = routeTo2(x);
        if (route.kind !== "count") return void 0;
        if (route.cost < WORTH_A_MESSAGE || Math.max(route.cost, this.totalCost) < WORTH_A_WORKER) {
          return { x, count: await this.watch.inTurn(() => primeCount(x, { countLimit: x })) };
        }
        await this.joinCount(index);
        if (route.cost < WORTH_SHARING) await this.startCountsAfter(index);
        const membership = this.counts.get(index);
        const known = membership && await this.watch.until(membership.result);
        this.leaveCount(index);
        return known;
      }
      /** Two for each thread, so that one is ready whenever a thread is. */
      async startCountsAfter(index) {
        const { costs, isCount } = this.plan;
        this.frontier = Math.max(this.frontier, index + 1);
        while (this.frontier < this.xs.length && this.counts.size < 2 * this.watch.crew.most) {
          if (isCount[this.frontier]) {
            if (costs[this.frontier] >= WORTH_SHARING) return;
            await this.joinCount(this.frontier);
          }
          this.frontier++;
        }
      }
      joinCount(index) {
        const { pool, crew } = this.watch;
        const x = this.xs[index];
        return this.watch.inTurn(() => {
          const route = routeTo2(x);
          if (this.counts.has(index) || route.kind !== "count") return;
          const onShare = (share) => this.spend(index, share * this.plan.costs[index]);
          this.counts.set(index, pool.join(x, route.cost, crew, onShare));
        });
      }
      leaveCount(index) {
        this.counts.get(index)?.leave();
        this.counts.delete(index);
      }
      /** Other calls may make the work more or less than was planned, and progress keeps to the plan. */
      spend(index, cost) {
        const spent = Math.min(cost, this.costsLeft[index]);
        this.costsLeft[index] -= spent;
        if (spent > 0) this.watch.progress.advance(spent);
      }
    };
  }
});

// js/async/text.ts
async function answerWhole(text, watch) {
  let isRead = false;
  while (!isRead) isRead = await watch.inTurn(() => text.use((whole) => whole.read(SLICE_BYTES)));
  await answerCloseCalls(text, watch);
}
async function answerPart(text, bytes, isEnd, watch) {
  for (const slice of slicesOf2(bytes, SLICE_BYTES)) {
    await watch.inTurn(() => text.use((stream) => stream.read(slice, false)));
  }
  if (isEnd) await watch.inTurn(() => text.use((stream) => stream.read(new Uint8Array(), true)));
  await answerCloseCalls(text, watch);
}
async function answerCloseCalls(text, watch) {
  let isSorted = false;
  while (!isSorted) isSorted = await watch.inTurn(() => text.use((calls) => calls.sort(SLICE_CALLS)));
  const xs = text.use((calls) => calls.closeCalls());
  await reachEach(xs, watch, () => text.use((calls) => calls.answerNext()));
}
var slicesOf2, SLICE_BYTES, SLICE_CALLS;
var init_text2 = __esm({
  "js/async/text.ts"() {
    "use strict";
    init_index();
    init_reach();
    ({ slicesOf: slicesOf2 } = internals);
    SLICE_BYTES = 1 << 15;
    SLICE_CALLS = 1 << 14;
  }
});

// js/async/stream.ts
var LINGER_MS, WatchedAnswerer;
var init_stream2 = __esm({
  "js/async/stream.ts"() {
    "use strict";
    init_text2();
    LINGER_MS = 1e3;
    WatchedAnswerer = class {
      constructor(watch) {
        this.watch = watch;
      }
      watch;
      stopListening;
      release;
      timer;
      start(fail2) {
        this.stopListening = this.watch.listen(fail2);
      }
      async answer(text, bytes, isEnd) {
        const { watch } = this;
        watch.throwIfStopped();
        clearTimeout(this.timer);
        this.release ??= watch.pool.hold(watch.crew);
        await answerPart(text, bytes, isEnd, watch);
        watch.throwIfStopped();
        if (watch.pool.hasThreads) this.timer = setTimeout(() => this.letWorkersGo(), LINGER_MS);
        else this.letWorkersGo();
        const solution = text.use((stream) => stream.take());
        if (isEnd) watch.finish();
        return solution;
      }
      end() {
        this.watch.stop(new Error("The stream has ended."));
        this.stopListening?.();
        this.letWorkersGo();
      }
      letWorkersGo() {
        clearTimeout(this.timer);
        this.release?.();
        this.release = void 0;
      }
    };
  }
});

// js/async/node.ts
function startWorker({ onResponse, onDeath }) {
  const worker = new import_node_worker_threads.Worker(`"use strict";
(() => {
  var __create = Object.create;
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __getProtoOf = Object.getPrototypeOf;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
    get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
  }) : x)(function(x) {
    if (typeof require !== "undefined") return require.apply(this, arguments);
    throw Error('Dynamic require of "' + x + '" is not supported');
  });
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
    // If the importer is in node compatibility mode or this is not an ESM
    // file that has been converted to a CommonJS file using a Babel-
    // compatible transform (i.e. "__esModule" has not been set), then set
    // "default" to the CommonJS "module.exports" for node compatibility.
    isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
    mod
  ));

  // js/async/responder.ts
  function instantiate(compiled) {
    const imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(compiled)) {
      imports[from] ?? (imports[from] = {});
      imports[from][name] = () => {
      };
    }
    return new WebAssembly.Instance(compiled, imports).exports;
  }
  function evaluateIn(wasm, x, indices) {
    const terms = [];
    for (const index of indices) {
      if (!wasm.evaluate_chunk(x, index)) return null;
      terms.push(new BigUint64Array(wasm.memory.buffer, wasm.terms_address() >>> 0, wasm.terms_length()).slice());
    }
    return terms;
  }
  function createResponder() {
    let wasm;
    return (request) => {
      if (Array.isArray(request)) return evaluateIn(wasm, request[0], request[1]);
      wasm = instantiate(request);
      return null;
    };
  }

  // js/async/node-worker.ts
  var respond = createResponder();
  import("node:worker_threads").then(
    ({ parentPort }) => parentPort?.on("message", (request) => parentPort.postMessage(respond(request)))
  );
})();
`, { eval: true, execArgv: [], env: {} });
  worker.on("message", onResponse).on("messageerror", onDeath).on("error", onDeath).on("exit", onDeath);
  return { send: (request) => worker.postMessage(request), end: () => void worker.terminate() };
}
function mostWorkers() {
  if (process.versions.deno) return Number.POSITIVE_INFINITY;
  const limit = ownFigure("limits", /^Max address space +(\d+)/m);
  if (limit === void 0) return Number.POSITIVE_INFINITY;
  const used = 1024 * (ownFigure("status", /^VmSize:\s+(\d+) kB/m) ?? 0);
  return Math.max(Math.floor((limit - used) / WORKER_ADDRESSES), 0);
}
function ownFigure(file, pattern) {
  try {
    const digits = pattern.exec((0, import_node_fs4.readFileSync)(`/proc/self/${file}`, "utf8"))?.[1];
    return digits === void 0 ? void 0 : Number(digits);
  } catch {
    return void 0;
  }
}
function memoryForWorkers() {
  try {
    return Math.min((0, import_node_os.totalmem)(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 4;
  } catch {
    return 2 ** 30;
  }
}
var import_node_fs4, import_node_os, import_promises, import_node_worker_threads, callsShare, cores, WORKER_ADDRESSES, pause;
var init_node = __esm({
  "js/async/node.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    import_node_os = require("node:os");
    import_promises = require("node:timers/promises");
    import_node_worker_threads = require("node:worker_threads");
    callsShare = true;
    cores = () => (0, import_node_os.availableParallelism)();
    WORKER_ADDRESSES = 11 * 2 ** 30;
    pause = () => import_promises.scheduler.yield();
  }
});

// js/async/count.ts
var call3, WORTH_SPLITTING, Count;
var init_count = __esm({
  "js/async/count.ts"() {
    "use strict";
    init_index();
    ({ call: call3 } = internals);
    WORTH_SPLITTING = 1e7;
    Count = class {
      constructor(x, cost, crew) {
        this.x = x;
        this.crew = crew;
        this.shares = call3((wasm) => wasm.chunkShares(x));
        this.bytes = call3((wasm) => wasm.countMemory(x));
        this.waiting = [...this.shares.keys()].reverse();
        this.chunksAtOnce = cost < WORTH_SPLITTING ? this.shares.length : 1;
        this.result = new Promise((resolve7, reject) => {
          this.settle = { resolve: resolve7, reject };
        });
        this.result.catch(() => {
        });
      }
      x;
      crew;
      /** What its tables take in each thread. */
      bytes;
      result;
      hasEnded = false;
      settle;
      listeners = /* @__PURE__ */ new Set();
      threads = /* @__PURE__ */ new Set();
      shares;
      shareDone = 0;
      /** The chunks that no thread has. The next is last. */
      waiting;
      chunksAtOnce;
      /** Chunks combine in order, so those that are done early wait here. */
      early = /* @__PURE__ */ new Map();
      terms;
      appended = 0;
      get wantsThread() {
        return this.hasChunks && this.crew.busy < this.crew.most;
      }
      get hasChunks() {
        return !this.hasEnded && this.waiting.length > 0;
      }
      addListener(listener) {
        this.listeners.add(listener);
        if (this.shareDone > 0) listener(this.shareDone);
      }
      /** With its last listener, the count stops. */
      removeListener(listener) {
        this.listeners.delete(listener);
        if (this.listeners.size === 0) this.fail(new Error("The count was stopped."));
      }
      /** Evaluates chunks on `thread` until there are none, or it has had its turn and `isWantedElsewhere`. */
      async takeTurn(thread, isWantedElsewhere) {
        const endOfTurn = performance.now() + 200 + this.bytes / 4e4;
        this.threads.add(thread);
        this.crew.busy++;
        try {
          while (this.hasChunks) {
            const indices = this.waiting.splice(-this.chunksAtOnce);
            const terms = await thread.evaluate(this.x, indices);
            if (!terms) {
              this.waiting.push(...indices);
              return "unfit";
            }
            for (const [at, index] of indices.entries()) this.add(index, terms[at]);
            if (performance.now() > endOfTurn && isWantedElsewhere()) break;
          }
        } catch (error) {
          this.fail(error);
        } finally {
          this.threads.delete(thread);
          this.crew.busy--;
        }
        return "free";
      }
      add(index, terms) {
        this.early.set(index, terms);
        while (this.early.has(this.appended)) {
          const earlier = this.terms;
          const next = this.early.get(this.appended);
          this.terms = earlier ? call3((wasm) => wasm.appendTerms(earlier, next)) : next;
          this.early.delete(this.appended++);
        }
        this.shareDone += this.shares[index];
        for (const listener of this.listeners) listener(this.shares[index]);
        if (this.appended < this.shares.length) return;
        const count = call3((wasm) => wasm.finishCount(this.x, this.terms));
        this.hasEnded = true;
        this.settle.resolve({ x: this.x, count });
      }
      fail(error) {
        if (this.hasEnded) return;
        this.hasEnded = true;
        this.settle.reject(error);
        for (const thread of this.threads) thread.end();
      }
    };
  }
});

// js/async/responder.ts
function instantiate(compiled2) {
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(compiled2)) {
    imports[from] ??= {};
    imports[from][name] = () => {
    };
  }
  return new WebAssembly.Instance(compiled2, imports).exports;
}
function evaluateIn(wasm, x, indices) {
  const terms = [];
  for (const index of indices) {
    if (!wasm.evaluate_chunk(x, index)) return null;
    terms.push(new BigUint64Array(wasm.memory.buffer, wasm.terms_address() >>> 0, wasm.terms_length()).slice());
  }
  return terms;
}
var init_responder = __esm({
  "js/async/responder.ts"() {
    "use strict";
  }
});

// js/async/thread.ts
var branded2, call4, callExports2, compiledModule2, crash, WorkerThread, CallingThread;
var init_thread = __esm({
  "js/async/thread.ts"() {
    "use strict";
    init_index();
    init_node();
    init_responder();
    ({ branded: branded2, call: call4, callExports: callExports2, compiledModule: compiledModule2 } = internals);
    crash = (what, cause) => branded2(new Error(`${what} Try again, with fewer threads or more free memory.`), "crashed", { cause });
    WorkerThread = class {
      port;
      pending;
      /** Why it takes no more requests. */
      ending;
      wasEndedFromOutside = false;
      hasStarted = this.start().then(
        () => true,
        () => false
      );
      get hasEnded() {
        return this.ending !== void 0;
      }
      async evaluate(x, indices) {
        const isUnavailable = !await this.hasStarted && !this.wasEndedFromOutside;
        return isUnavailable ? null : this.ask([x, indices]);
      }
      end() {
        this.wasEndedFromOutside = true;
        this.close(new Error("The thread was ended."));
      }
      async start() {
        this.port = startWorker({
          onResponse: (response) => this.pending?.resolve(response),
          onDeath: (cause) => this.close(crash("A worker that was counting primes died.", cause))
        });
        await this.ask(compiledModule2());
      }
      ask(request) {
        return new Promise((resolve7, reject) => {
          this.pending = { resolve: resolve7, reject };
          if (this.ending) reject(this.ending);
          else this.port?.send(request);
        });
      }
      close(reason) {
        if (this.ending) return;
        this.ending = reason;
        this.port?.end();
        this.pending?.reject(reason);
      }
    };
    CallingThread = class {
      constructor(turns) {
        this.turns = turns;
        try {
          this.own = instantiate(compiledModule2());
        } catch {
        }
      }
      turns;
      hasEnded = false;
      own;
      evaluate(x, indices) {
        return this.turns.takeLong(() => {
          if (this.hasEnded) throw new Error("The thread was ended.");
          const terms = this.evaluateNow(x, indices);
          if (!terms) throw crash(`There is not enough memory to count the primes up to ${x}.`);
          return terms;
        });
      }
      end() {
        if (!this.hasEnded && !this.own) call4((wasm) => wasm.dropTables());
        this.hasEnded = true;
        this.own = void 0;
      }
      evaluateNow(x, indices) {
        if (!this.own) return callExports2((wasm) => evaluateIn(wasm, x, indices));
        try {
          return evaluateIn(this.own, x, indices);
        } catch (cause) {
          throw crash("A count of primes stopped unexpectedly.", cause);
        }
      }
    };
  }
});

// js/async/turns.ts
var SLICE_MS, Turns, ignore;
var init_turns = __esm({
  "js/async/turns.ts"() {
    "use strict";
    init_node();
    SLICE_MS = 12;
    Turns = class {
      last = Promise.resolve();
      heldMs = 0;
      take(work) {
        return this.queue(work, () => this.heldMs > SLICE_MS);
      }
      /** Long work always follows a pause, since an edge runtime's clock stands still while code runs. */
      takeLong(work) {
        return this.queue(work, () => true);
      }
      queue(work, needsPause) {
        const result = this.last.then(async () => {
          if (needsPause()) {
            await pause();
            this.heldMs = 0;
          }
          const start2 = performance.now();
          try {
            return work();
          } finally {
            this.heldMs += performance.now() - start2;
          }
        });
        this.last = result.then(ignore, ignore);
        return result;
      }
    };
    ignore = () => {
    };
  }
});

// js/async/pool.ts
var isNear2, WORKER_BYTES, Pool;
var init_pool = __esm({
  "js/async/pool.ts"() {
    "use strict";
    init_index();
    init_node();
    init_count();
    init_thread();
    init_turns();
    ({ isNear: isNear2 } = internals);
    WORKER_BYTES = 16 << 20;
    Pool = class {
      turns = new Turns();
      /** Those that have waited longest for a thread are first. */
      counts = /* @__PURE__ */ new Set();
      /** Each with the bytes of its largest count, since a thread's memory never shrinks. */
      threads = /* @__PURE__ */ new Map();
      idle = /* @__PURE__ */ new Set();
      holds = /* @__PURE__ */ new Set();
      measuredRoom;
      get hasThreads() {
        return this.threads.size > 0;
      }
      /** Keeps idle threads until the function that it returns is called. With no hold, none keeps a process alive. */
      hold(crew) {
        const hold = { crew };
        this.holds.add(hold);
        return () => {
          this.holds.delete(hold);
          if (this.holds.size === 0) this.rest();
        };
      }
      /** Counts to x, or shares a count that is under way near it. The caller has a hold. */
      join(x, cost, crew, listener) {
        const count = this.countNear(x) ?? new Count(x, cost, crew);
        this.counts.add(count);
        count.addListener(listener);
        this.assignThreads();
        const leave = () => {
          count.removeListener(listener);
          if (count.hasEnded) this.counts.delete(count);
        };
        return { result: count.result, leave };
      }
      countNear(x) {
        const distance = (count) => count.x < x ? x - count.x : count.x - x;
        let nearest;
        for (const count of this.counts) {
          if (!count.hasEnded && (!nearest || distance(count) < distance(nearest))) nearest = count;
        }
        return nearest && isNear2(nearest.x, x) ? nearest : void 0;
      }
      get room() {
        this.measuredRoom ??= { cores: cores(), bytes: memoryForWorkers(), workers: mostWorkers() };
        return this.measuredRoom;
      }
      /** How many threads there may be, if each has tables of `bytes`. */
      mostFor(bytes) {
        let wanted = this.room.cores;
        for (const { crew } of this.holds) wanted = Math.max(wanted, crew.most);
        const fitting = Math.floor(this.room.bytes / (bytes + WORKER_BYTES));
        return Math.max(Math.min(wanted, fitting, this.room.workers), 1);
      }
      get bytesOfLargestCount() {
        let bytes = 0;
        for (const count of this.counts) if (!count.hasEnded) bytes = Math.max(bytes, count.bytes);
        return bytes;
      }
      /** Any thread may come to hold the largest count, so that one sets the limit for all. */
      get most() {
        return this.mostFor(Math.max(this.bytesOfLargestCount, ...this.threads.values()));
      }
      assignThreads() {
        for (let count = this.nextInLine(); count; count = this.nextInLine()) {
          this.endThreadsInTheWay();
          if (this.idle.size === 0 && this.threads.size >= this.most) return;
          const [thread = this.startThread()] = this.idle;
          void this.lend(thread, count);
        }
      }
      nextInLine(except) {
        for (const count of this.counts) if (count !== except && count.wantsThread) return count;
        return void 0;
      }
      /** Ends the idle threads that are too many, and those whose memory from a larger count keeps others out. */
      endThreadsInTheWay() {
        const mostAfresh = this.mostFor(this.bytesOfLargestCount);
        for (const thread of this.idle) {
          const isTooLarge = this.mostFor(this.threads.get(thread) ?? 0) < mostAfresh;
          if (thread.hasEnded || isTooLarge) this.end(thread);
        }
        for (const thread of this.idle) if (this.threads.size > this.most) this.end(thread);
      }
      startThread() {
        return this.room.workers > 0 ? new WorkerThread() : new CallingThread(this.turns);
      }
      async lend(thread, count) {
        this.idle.delete(thread);
        this.threads.set(thread, Math.max(this.threads.get(thread) ?? 0, count.bytes));
        this.sendToBack(count);
        const isWantedElsewhere = () => this.nextInLine(count) !== void 0 || this.threads.size > this.most;
        const leaving = await count.takeTurn(thread, isWantedElsewhere);
        this.sendToBack(count);
        if (leaving === "unfit" || thread.hasEnded) this.end(thread);
        else this.idle.add(thread);
        if (leaving === "unfit") this.room.workers = Math.min(this.room.workers, this.threads.size);
        if (this.holds.size === 0) this.rest();
        else this.assignThreads();
      }
      sendToBack(count) {
        if (this.counts.delete(count)) this.counts.add(count);
      }
      end(thread) {
        thread.end();
        this.threads.delete(thread);
        this.idle.delete(thread);
      }
      /** The next count starts afresh, and tries for workers again. */
      rest() {
        for (const thread of this.idle) this.end(thread);
        this.measuredRoom = void 0;
      }
    };
  }
});

// js/async/progress.ts
var NEARLY_DONE, MARK_MS, Progress;
var init_progress2 = __esm({
  "js/async/progress.ts"() {
    "use strict";
    NEARLY_DONE = 0.999;
    MARK_MS = 100;
    Progress = class {
      constructor(report) {
        this.report = report;
      }
      report;
      total = 0;
      spent = 0;
      share = 0;
      startMs = 0;
      /** Those of the later half of the time, since at first the workers start and build their tables. */
      marks = [];
      costPerSecond;
      /** Adds work that starts now. A stream does so for each part, and its waits for input are no part of the pace. */
      expect(cost) {
        this.total += cost;
        this.startMs = performance.now();
        this.marks = [];
      }
      advance(cost) {
        this.spent += cost;
        if (cost > 0) this.measurePace();
        this.share = Math.max(this.share, Math.min(this.spent / this.total, NEARLY_DONE));
        const costLeft = Math.max(this.total - this.spent, 0);
        this.report(this.share, this.costPerSecond === void 0 ? null : costLeft / this.costPerSecond);
      }
      finish() {
        this.report(1, 0);
      }
      measurePace() {
        const { marks, spent } = this;
        const ms = performance.now() - this.startMs;
        if (marks.length > 0 && ms - marks[marks.length - 1].ms < MARK_MS) return;
        while (marks.length > 1 && marks[1].ms <= ms / 2) marks.shift();
        const [half] = marks;
        if (half && spent > half.spent) this.costPerSecond = 1e3 * (spent - half.spent) / (ms - half.ms);
        marks.push({ ms, spent });
      }
    };
  }
});

// js/async/signals.ts
function audienceOf(signal) {
  const members = /* @__PURE__ */ new Set();
  const tellAll = () => {
    for (const onAbort of members) onAbort(signal.reason);
  };
  if (!audiences.has(signal)) audiences.set(signal, { members, tellAll });
  return audiences.get(signal);
}
function listen(signal, onAbort) {
  const { members, tellAll } = audienceOf(signal);
  if (members.size === 0) signal.addEventListener("abort", tellAll);
  members.add(onAbort);
  if (signal.aborted) onAbort(signal.reason);
  return () => {
    members.delete(onAbort);
    if (members.size === 0) signal.removeEventListener("abort", tellAll);
  };
}
var audiences;
var init_signals = __esm({
  "js/async/signals.ts"() {
    "use strict";
    audiences = /* @__PURE__ */ new WeakMap();
  }
});

// js/async/watch.ts
function ensure(holds, name, kind) {
  if (!holds) throw branded3(new TypeError(`${name} must be ${kind}.`), "invalid-type");
}
async function watching(options, work) {
  const watch = new Watch(options);
  const stopListening = watch.listen();
  try {
    watch.throwIfStopped();
    const result = await work(watch);
    watch.finish();
    return result;
  } finally {
    stopListening();
  }
}
var branded3, call5, copyOf2, isObject2, limits2, MOST_THREADS, wholeNumber, sharedPool, Watch;
var init_watch = __esm({
  "js/async/watch.ts"() {
    "use strict";
    init_index();
    init_node();
    init_pool();
    init_progress2();
    init_signals();
    ({ branded: branded3, call: call5, copyOf: copyOf2, isObject: isObject2, limits: limits2 } = internals);
    MOST_THREADS = 1024n;
    wholeNumber = (name, value, least2, most = limits2.largestValue) => call5((wasm) => wasm.wholeNumber(name, value, least2, most));
    sharedPool = new Pool();
    Watch = class {
      pool = callsShare ? sharedPool : new Pool();
      countLimit;
      crew;
      progress = new Progress((share, secondsLeft) => this.report(share, secondsLeft));
      signal;
      onProgress;
      stopped;
      interrupt;
      constructor(options = {}) {
        ensure(isObject2(options), "options", "an object");
        ensure(!("aborted" in options), "options", "an object such as { signal }, not the signal itself");
        const given = copyOf2(options, "countLimit", "threads", "signal", "onProgress");
        const { countLimit = limits2.largestValue, threads, signal, onProgress } = given;
        ensure(signal === void 0 || typeof signal?.addEventListener === "function", "signal", "an AbortSignal");
        ensure(onProgress === void 0 || typeof onProgress === "function", "onProgress", "a function");
        this.countLimit = wholeNumber("countLimit", countLimit, 0n);
        const most = threads === void 0 ? cores() : Number(wholeNumber("threads", threads, 1n, MOST_THREADS));
        this.crew = { most, busy: 0 };
        this.signal = signal;
        this.onProgress = onProgress;
      }
      /** From now on the caller's signal stops the call, and `onAbort` hears of it. Returns the function that ends this. */
      listen(onAbort) {
        if (!this.signal) return () => {
        };
        return listen(this.signal, (reason) => {
          this.stop(reason);
          onAbort?.(reason);
        });
      }
      stop(reason) {
        this.stopped ??= { reason };
        this.interrupt?.(this.stopped.reason);
      }
      throwIfStopped() {
        if (this.stopped) throw this.stopped.reason;
      }
      /** Reports the end. The call fails even now if it has been stopped. */
      finish() {
        this.progress.finish();
        this.throwIfStopped();
      }
      /** Waits for `promise`, unless the call is stopped first. */
      async until(promise) {
        const value = await new Promise((resolve7, reject) => {
          promise.then(resolve7, reject);
          this.interrupt = reject;
          this.throwIfStopped();
        });
        this.throwIfStopped();
        return value;
      }
      /** Does a short piece of work on the calling thread, unless the call is stopped before its turn. */
      inTurn(work) {
        const unlessStopped = () => {
          this.throwIfStopped();
          return work();
        };
        return this.until(this.pool.turns.take(unlessStopped));
      }
      /** What the caller's function throws ends this call, and no other that shares its count. */
      report(share, secondsLeft) {
        try {
          if (!this.stopped) this.onProgress?.call(void 0, share, secondsLeft);
        } catch (error) {
          this.stop(error);
        }
      }
    };
  }
});

// js/async/index.ts
var async_exports = {};
__export(async_exports, {
  InputError: () => InputError,
  check: () => check2,
  chefDivyamWinner: () => chefDivyamWinner2,
  explain: () => explain2,
  isPrimeGamesError: () => isPrimeGamesError,
  primeCount: () => primeCount2,
  solve: () => solve2,
  solveStream: () => solveStream
});
async function after(x, watch, answer) {
  const { countLimit } = watch;
  if (x === void 0 || x > countLimit && x > limits3.sieveCap) return answer({ countLimit });
  let result;
  await reachEach(BigUint64Array.of(x), watch, () => {
    result = answer({ countLimit });
  });
  return result;
}
function toCount(givenX, givenY, always = 0n) {
  const x = wholeNumber("X", givenX, 1n);
  const y = wholeNumber("Y", givenY, 1n);
  return x <= always || call6((wasm) => wasm.isCloseCall(x, y)) ? x : void 0;
}
function chefDivyamWinner2(x, y, options) {
  return watching(options, (watch) => after(toCount(x, y), watch, (limit) => chefDivyamWinner(x, y, limit)));
}
function primeCount2(x, options) {
  const given = typeof options === "object" ? options ?? void 0 : void 0;
  return watching(given, (watch) => after(wholeNumber("x", x, 0n), watch, (limit) => primeCount(x, limit)));
}
async function explain2(game, ...rest) {
  const arity = games.find(({ id }) => id === game)?.fields.length;
  const [values, options] = splitOptions2(rest, arity);
  return watching(options, (watch) => {
    const x = game === "chef-divyam" && values.length === 2 ? toCount(values[0], values[1], limits3.sieveCap) : void 0;
    return after(x, watch, (limit) => explain(game, ...values, limit));
  });
}
function solve2(game, input, options) {
  return withText(game, input, options, async (text, watch) => {
    await answerWhole(text, watch);
    const solution = text.useUp((whole) => whole.finish());
    return typeof input === "string" ? { ...solution, output: textOf2(solution.output) } : solution;
  });
}
function check2(game, input, answers, options) {
  return withText(game, input, options, async (text, watch) => {
    const listing = { limit: options?.limit };
    const copy = call6((wasm) => wasm.answersForReport(bytesOf2(answers), listing));
    await answerWhole(text, watch);
    return text.useUp((whole) => whole.report(copy, listing));
  });
}
function solveStream(game, options) {
  const watch = new Watch(options);
  const given = copyOf3(options, ...READ_KEYS, "onNote");
  return answerStream2(game, { ...given, countLimit: watch.countLimit }, new WatchedAnswerer(watch));
}
function withText(game, input, options, work) {
  return watching(options, (watch) => {
    const given = { ...copyOf3(options, ...READ_KEYS), countLimit: watch.countLimit };
    const text = new Held2((wasm) => new wasm.WholeText(game, bytesOf2(input), given));
    return work(text, watch).finally(() => text.free());
  });
}
var answerStream2, bytesOf2, call6, copyOf3, Held2, limits3, splitOptions2, textOf2, READ_KEYS;
var init_async = __esm({
  "js/async/index.ts"() {
    "use strict";
    init_index();
    init_reach();
    init_stream2();
    init_text2();
    init_watch();
    init_index();
    ({ answerStream: answerStream2, bytesOf: bytesOf2, call: call6, copyOf: copyOf3, Held: Held2, limits: limits3, splitOptions: splitOptions2, textOf: textOf2 } = internals);
    READ_KEYS = ["countLine", "columns", "strict", "append", "signal"];
  }
});

// js/cli/counting.ts
function withFlagNamed(error) {
  if (!isPrimeGamesError(error, "undecided") || !error.bounds) return error;
  const place = "line" in error ? `Line ${error.line}: ` : "";
  const cause = `This case is too close to call without a count: \u03C0(X) is from ${error.bounds.low} to ${error.bounds.high}`;
  return Object.assign(error, {
    message: `${place}${cause}. X is above --count-limit, so raise that or leave it out.`
  });
}
async function counted(counting, atOnce, later) {
  try {
    return atOnce({ countLimit: 0 });
  } catch (error) {
    if (!isPrimeGamesError(error, "undecided")) throw error;
  }
  const progress = new CountProgress({ hasBar: true });
  try {
    return await later(await Promise.resolve().then(() => (init_async(), async_exports)), { ...counting, onProgress: progress.onProgress });
  } catch (error) {
    throw withFlagNamed(error);
  } finally {
    progress.clear();
  }
}
var NO_LIMIT, MOST_THREADS2, COUNTING_FLAGS, countingOf, solveCounting, checkCounting;
var init_counting = __esm({
  "js/cli/counting.ts"() {
    "use strict";
    init_index();
    init_command();
    init_count_progress();
    NO_LIMIT = internals.limits.largestValue;
    MOST_THREADS2 = 1024;
    COUNTING_FLAGS = {
      "count-limit X": "refuse a close call whose X is above this, and do not count (default: no limit)",
      "threads N": "how many threads count primes (default: as many as the cores and the memory allow)"
    };
    countingOf = (invocation) => ({
      countLimit: valueFlag(invocation, "count-limit", 0n) ?? NO_LIMIT,
      threads: wholeFlag(invocation, "threads", 1, MOST_THREADS2)
    });
    solveCounting = (game, input, options) => counted(
      options,
      (limit) => solve(game, input, { ...options, ...limit }),
      (api, watched2) => api.solve(game, input, { ...options, ...watched2 })
    );
    checkCounting = (game, input, answers, options) => counted(
      options,
      (limit) => check(game, input, answers, { ...options, ...limit }),
      (api, watched2) => api.check(game, input, answers, { ...options, ...watched2 })
    );
  }
});

// js/cli/reading.ts
function readOptionsOf(invocation) {
  const { flags } = invocation;
  if ("count-line" in flags && "no-count-line" in flags)
    throw new UsageError("Give --count-line or --no-count-line, not both.");
  const countLine = "no-count-line" in flags ? false : "count-line" in flags || void 0;
  const columns2 = flags.columns?.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);
  return { countLine, columns: columns2, strict: "strict" in flags, ...countingOf(invocation) };
}
function unreadable(path, error) {
  if (error instanceof UsageError) return { message: error.message };
  if (!(error instanceof InputError)) throw error;
  const { message, code, line, column, fixes, names } = error;
  const other = fixes.find((fix) => "game" in fix);
  const offer = other ? ` It can be read as ${other.game}.` : "";
  return { message: `${nameOf(path)}: ${oneLine(message)}${offer}`, code, line, column, fixes, names };
}
function asFlag([name, value]) {
  if (!value) return [`--${name}`];
  return value.startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, value];
}
function commandLine(name, { positionals, flags, program }) {
  const [game, ...files] = positionals;
  return asTyped([
    ...["prime-games", name, game],
    ...files.map((file) => file.replace(/^-(?=.)/, "./-")),
    ...Object.entries(flags).flatMap(asFlag),
    ...program.length > 0 ? ["--", ...program] : []
  ]);
}
function withFix(fix, command7, invocation) {
  if ("game" in fix) return { ...invocation, positionals: invocation.positionals.with(0, fix.game) };
  if ("append" in fix && "append" in command7.flags)
    return { ...invocation, flags: { ...invocation.flags, append: "" } };
  if (!("countLine" in fix && "count-line" in command7.flags)) return void 0;
  const { "count-line": _with, "no-count-line": _without, ...others } = invocation.flags;
  return { ...invocation, flags: { ...others, [fix.countLine ? "count-line" : "no-count-line"]: "" } };
}
function howToPassNames(names, name, invocation) {
  const columns2 = gameOf(invocation).fields.map((field) => `NAME_FOR_${field.name}`);
  const example = commandLine(name, { ...invocation, flags: { ...invocation.flags, columns: columns2.join(",") } });
  const hasComma = names.some((name2) => name2.includes(","));
  return [
    `The header's names: ${names.map(quoted).join(", ")}`,
    `Say which to use: ${example}`,
    ...hasComma ? [`A name with a comma keeps its double quotes, as in --columns '"one, two"'.`] : []
  ];
}
function refusalFor(error, name, command7, invocation) {
  const takesNames = error.names.length > 0 && COLUMNS_FLAG in command7.flags;
  const fixed = error.fixes.flatMap((fix) => withFix(fix, command7, invocation) ?? []);
  return [
    oneLine(error.message),
    ...takesNames ? howToPassNames(error.names, name, invocation) : [],
    ...fixed.map((other, i) => `${i === 0 && !takesNames ? "Try" : " or"}: ${commandLine(name, other)}`)
  ].join("\n");
}
var COLUMNS_FLAG, READING_FLAGS, naming;
var init_reading = __esm({
  "js/cli/reading.ts"() {
    "use strict";
    init_index();
    init_command();
    init_counting();
    init_failure();
    init_text();
    COLUMNS_FLAG = "columns NAME,NAME";
    READING_FLAGS = {
      "no-count-line": "the input is a list, with no count of cases",
      "count-line": "the first value is the count, whatever it looks like",
      [COLUMNS_FLAG]: "the header's names for the game's values, in the game's order",
      strict: "take only the judge's exact format and limits, as a validator would",
      ...COUNTING_FLAGS
    };
    naming = (name, error) => error instanceof InputError ? Object.assign(error, { message: `${name}: ${error.message}` }) : error;
  }
});

// js/cli/files.ts
function statsOf(path) {
  try {
    return (0, import_node_fs5.statSync)(path);
  } catch {
    return void 0;
  }
}
function readNow(fd, bytes) {
  try {
    return Buffer.from(bytes.subarray(0, (0, import_node_fs5.readSync)(fd, bytes)));
  } catch {
    return void 0;
  }
}
async function* chunksOf(path, direct) {
  let fd = 0;
  try {
    if (path !== "-") fd = (0, import_node_fs5.openSync)(path, "r");
    const stats = (0, import_node_fs5.fstatSync)(fd);
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (isTerminal(fd))
      say(`Paste the text, then press ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"} on a new line.`);
    if (stats.isFile() && stats.size <= direct) return yield (0, import_node_fs5.readFileSync)(fd);
    for (let [length, room] = [0, Buffer.allocUnsafe(PIPE_BYTES)]; length <= direct; ) {
      const chunk = readNow(fd, room);
      if (!chunk) break;
      if (chunk.length === 0) return;
      length += chunk.length;
      yield chunk;
    }
    const options = { fd, autoClose: false, highWaterMark: 1 << 20 };
    yield* fd === 0 && !stats.isFile() ? process.stdin : (0, import_node_fs5.createReadStream)("", options);
  } catch (error) {
    throw cannotRead(path, causeOf(error));
  } finally {
    if (fd !== 0) (0, import_node_fs5.closeSync)(fd);
  }
}
async function readUpTo(chunks, most) {
  const taken = [];
  for (let length = 0; length <= most; ) {
    const { value } = await chunks.next();
    if (!value) break;
    taken.push(value);
    length += value.length;
  }
  return taken.length === 1 ? taken[0] : Buffer.concat(taken);
}
async function readWhole(path) {
  const size = path === "-" ? 0 : statsOf(path)?.size ?? 0;
  const bytes = size <= LARGEST_WHOLE && await readUpTo(chunksOf(path, LARGEST_WHOLE), LARGEST_WHOLE);
  if (bytes && bytes.length <= LARGEST_WHOLE) return bytes;
  throw cannotRead(path, "a file that is read whole may be at most 1 GiB. Split it");
}
var import_node_fs5, cannotRead, isFolder, PIPE_BYTES, LARGEST_WHOLE;
var init_files = __esm({
  "js/cli/files.ts"() {
    "use strict";
    import_node_fs5 = require("node:fs");
    init_failure();
    init_output();
    init_progress();
    init_text();
    cannotRead = (path, cause) => new UsageError(`Cannot read ${quoted(path)}: ${cause}.`);
    isFolder = (path) => path !== "-" && statsOf(path)?.isDirectory() === true;
    PIPE_BYTES = 1 << 16;
    LARGEST_WHOLE = 2 ** 30;
  }
});

// node_modules/signal-exit/dist/mjs/signals.js
var signals;
var init_signals2 = __esm({
  "node_modules/signal-exit/dist/mjs/signals.js"() {
    signals = [];
    signals.push("SIGHUP", "SIGINT", "SIGTERM");
    if (process.platform !== "win32") {
      signals.push(
        "SIGALRM",
        "SIGABRT",
        "SIGVTALRM",
        "SIGXCPU",
        "SIGXFSZ",
        "SIGUSR2",
        "SIGTRAP",
        "SIGSYS",
        "SIGQUIT",
        "SIGIOT"
        // should detect profiler and enable/disable accordingly.
        // see #21
        // 'SIGPROF'
      );
    }
    if (process.platform === "linux") {
      signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
    }
  }
});

// node_modules/signal-exit/dist/mjs/index.js
var processOk, kExitEmitter, global, ObjectDefineProperty, Emitter, SignalExitBase, signalExitWrap, SignalExitFallback, SignalExit, process2, onExit, load, unload;
var init_mjs = __esm({
  "node_modules/signal-exit/dist/mjs/index.js"() {
    init_signals2();
    processOk = (process3) => !!process3 && typeof process3 === "object" && typeof process3.removeListener === "function" && typeof process3.emit === "function" && typeof process3.reallyExit === "function" && typeof process3.listeners === "function" && typeof process3.kill === "function" && typeof process3.pid === "number" && typeof process3.on === "function";
    kExitEmitter = /* @__PURE__ */ Symbol.for("signal-exit emitter");
    global = globalThis;
    ObjectDefineProperty = Object.defineProperty.bind(Object);
    Emitter = class {
      emitted = {
        afterExit: false,
        exit: false
      };
      listeners = {
        afterExit: [],
        exit: []
      };
      count = 0;
      id = Math.random();
      constructor() {
        if (global[kExitEmitter]) {
          return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
          value: this,
          writable: false,
          enumerable: false,
          configurable: false
        });
      }
      on(ev, fn) {
        this.listeners[ev].push(fn);
      }
      removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        if (i === -1) {
          return;
        }
        if (i === 0 && list.length === 1) {
          list.length = 0;
        } else {
          list.splice(i, 1);
        }
      }
      emit(ev, code, signal) {
        if (this.emitted[ev]) {
          return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
          ret = fn(code, signal) === true || ret;
        }
        if (ev === "exit") {
          ret = this.emit("afterExit", code, signal) || ret;
        }
        return ret;
      }
    };
    SignalExitBase = class {
    };
    signalExitWrap = (handler) => {
      return {
        onExit(cb, opts) {
          return handler.onExit(cb, opts);
        },
        load() {
          return handler.load();
        },
        unload() {
          return handler.unload();
        }
      };
    };
    SignalExitFallback = class extends SignalExitBase {
      onExit() {
        return () => {
        };
      }
      load() {
      }
      unload() {
      }
    };
    SignalExit = class extends SignalExitBase {
      // "SIGHUP" throws an `ENOSYS` error on Windows,
      // so use a supported signal instead
      /* c8 ignore start */
      #hupSig = process2.platform === "win32" ? "SIGINT" : "SIGHUP";
      /* c8 ignore stop */
      #emitter = new Emitter();
      #process;
      #originalProcessEmit;
      #originalProcessReallyExit;
      #sigListeners = {};
      #loaded = false;
      constructor(process3) {
        super();
        this.#process = process3;
        this.#sigListeners = {};
        for (const sig of signals) {
          this.#sigListeners[sig] = () => {
            const listeners = this.#process.listeners(sig);
            let { count } = this.#emitter;
            const p = process3;
            if (typeof p.__signal_exit_emitter__ === "object" && typeof p.__signal_exit_emitter__.count === "number") {
              count += p.__signal_exit_emitter__.count;
            }
            if (listeners.length === count) {
              this.unload();
              const ret = this.#emitter.emit("exit", null, sig);
              const s = sig === "SIGHUP" ? this.#hupSig : sig;
              if (!ret)
                process3.kill(process3.pid, s);
            }
          };
        }
        this.#originalProcessReallyExit = process3.reallyExit;
        this.#originalProcessEmit = process3.emit;
      }
      onExit(cb, opts) {
        if (!processOk(this.#process)) {
          return () => {
          };
        }
        if (this.#loaded === false) {
          this.load();
        }
        const ev = opts?.alwaysLast ? "afterExit" : "exit";
        this.#emitter.on(ev, cb);
        return () => {
          this.#emitter.removeListener(ev, cb);
          if (this.#emitter.listeners["exit"].length === 0 && this.#emitter.listeners["afterExit"].length === 0) {
            this.unload();
          }
        };
      }
      load() {
        if (this.#loaded) {
          return;
        }
        this.#loaded = true;
        this.#emitter.count += 1;
        for (const sig of signals) {
          try {
            const fn = this.#sigListeners[sig];
            if (fn)
              this.#process.on(sig, fn);
          } catch (_) {
          }
        }
        this.#process.emit = (ev, ...a) => {
          return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
          return this.#processReallyExit(code);
        };
      }
      unload() {
        if (!this.#loaded) {
          return;
        }
        this.#loaded = false;
        signals.forEach((sig) => {
          const listener = this.#sigListeners[sig];
          if (!listener) {
            throw new Error("Listener not defined for signal: " + sig);
          }
          try {
            this.#process.removeListener(sig, listener);
          } catch (_) {
          }
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
      }
      #processReallyExit(code) {
        if (!processOk(this.#process)) {
          return 0;
        }
        this.#process.exitCode = code || 0;
        this.#emitter.emit("exit", this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
      }
      #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === "exit" && processOk(this.#process)) {
          if (typeof args[0] === "number") {
            this.#process.exitCode = args[0];
          }
          const ret = og.call(this.#process, ev, ...args);
          this.#emitter.emit("exit", this.#process.exitCode, null);
          return ret;
        } else {
          return og.call(this.#process, ev, ...args);
        }
      }
    };
    process2 = globalThis.process;
    ({
      onExit: (
        /**
         * Called when the process is exiting, whether via signal, explicit
         * exit, or running out of stuff to do.
         *
         * If the global process object is not suitable for instrumentation,
         * then this will be a no-op.
         *
         * Returns a function that may be used to unload signal-exit.
         */
        onExit
      ),
      load: (
        /**
         * Load the listeners.  Likely you never need to call this, unless
         * doing a rather deep integration with signal-exit functionality.
         * Mostly exposed for the benefit of testing.
         *
         * @internal
         */
        load
      ),
      unload: (
        /**
         * Unload the listeners.  Likely you never need to call this, unless
         * doing a rather deep integration with signal-exit functionality.
         * Mostly exposed for the benefit of testing.
         *
         * @internal
         */
        unload
      )
    } = signalExitWrap(processOk(process2) ? new SignalExit(process2) : new SignalExitFallback()));
  }
});

// js/cli/cleanup.ts
function listen2() {
  const actions = /* @__PURE__ */ new Set();
  onExit(() => {
    for (const action of [...actions].reverse()) action();
  });
  process.on("SIGXFSZ", () => {
  });
  return actions;
}
function atEnd(action) {
  pending ??= listen2();
  const once2 = () => {
    if (pending?.delete(once2)) action();
  };
  pending.add(once2);
  return once2;
}
var pending;
var init_cleanup = __esm({
  "js/cli/cleanup.ts"() {
    "use strict";
    init_mjs();
  }
});

// js/cli/new-files.ts
async function addFiles(folder, files) {
  const moved = [];
  const unfinished = (0, import_node_fs6.mkdtempSync)((0, import_node_path2.join)(folder, UNFINISHED));
  const undo = atEnd(() => {
    for (const path of [unfinished, ...moved]) (0, import_node_fs6.rmSync)(path, { recursive: true, force: true });
  });
  try {
    for (const [name, content] of files) {
      (0, import_node_fs6.writeFileSync)((0, import_node_path2.join)(unfinished, name), content);
      await (0, import_promises2.setImmediate)();
    }
    for (const [name] of files) {
      if ((0, import_node_fs6.lstatSync)((0, import_node_path2.join)(folder, name), { throwIfNoEntry: false })) throw new Error(`${quoted(name)} is there already`);
      (0, import_node_fs6.renameSync)((0, import_node_path2.join)(unfinished, name), (0, import_node_path2.join)(folder, name));
      moved.push((0, import_node_path2.join)(folder, name));
    }
    moved.length = 0;
  } finally {
    undo();
  }
}
var import_node_fs6, import_node_path2, import_promises2, UNFINISHED;
var init_new_files = __esm({
  "js/cli/new-files.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    import_node_path2 = require("node:path");
    import_promises2 = require("node:timers/promises");
    init_cleanup();
    init_text();
    UNFINISHED = ".prime-games-unfinished-";
  }
});

// js/cli/test-set.ts
function entriesOf(folder, seen) {
  try {
    const real = (0, import_node_fs7.realpathSync)(folder);
    if (seen.has(real)) return [];
    seen.add(real);
    return (0, import_node_fs7.readdirSync)(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  } catch (error) {
    throw cannotRead(folder, causeOf(error));
  }
}
function filesBelow(top) {
  const [files, folders, links, seen] = [[], [top], [], /* @__PURE__ */ new Set()];
  for (let folder = folders.pop(); folder !== void 0; folder = folders.pop() ?? links.shift()) {
    for (const entry of entriesOf(folder, seen)) {
      const path = (0, import_node_path3.join)(folder, entry.name);
      if (!isFolder(path)) files.push(path);
      else if (!WRONG_BY_DESIGN.test(entry.name)) (entry.isSymbolicLink() ? links : folders).push(path);
      else if (!seen.has((0, import_node_fs7.realpathSync)(path))) {
        seen.add((0, import_node_fs7.realpathSync)(path));
        say(`note: ${nameOf(path)} is passed over, since its files are wrong by design.`);
      }
    }
  }
  return files;
}
function testsIn(folder) {
  const tests = /* @__PURE__ */ new Map();
  for (const path of filesBelow(folder).sort()) {
    if (!isInputName(path) && !isAnswersName(path)) continue;
    const stem = path.replace(/\.\w+$/, "");
    const test = tests.get(stem) ?? { stem, inputs: [], answers: [] };
    (isInputName(path) ? test.inputs : test.answers).push(path);
    tests.set(stem, test);
  }
  if (![...tests.values()].some(({ inputs }) => inputs.length > 0))
    throw new UsageError(`There is no .in file in ${quoted(folder)} or below it.`);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const key = ({ stem }) => stem.replaceAll(import_node_path3.sep, "	");
  return [...tests.values()].sort((a, b) => compare(key(a), key(b)));
}
async function readFromSet(path) {
  if (statsOf(path)?.isFile() === false) throw cannotRead(path, "it is a pipe or a device, and not a plain file");
  return readWhole(path);
}
var import_node_fs7, import_node_path3, isInputName, isAnswersName, WRONG_BY_DESIGN;
var init_test_set = __esm({
  "js/cli/test-set.ts"() {
    "use strict";
    import_node_fs7 = require("node:fs");
    import_node_path3 = require("node:path");
    init_failure();
    init_files();
    init_output();
    init_text();
    isInputName = (path) => /\.in$/i.test(path);
    isAnswersName = (path) => /\.(ans|out)$/i.test(path);
    WRONG_BY_DESIGN = /^invalid_(input|answer|output)s?$/;
  }
});

// js/cli/solve-set.ts
var solve_set_exports = {};
__export(solve_set_exports, {
  solveSet: () => solveSet
});
async function answersFor(game, { inputs: [path, twin] }, options) {
  try {
    if (twin) throw new UsageError(`${nameOf(path)} and ${nameOf(twin)} would share their answers. Rename one.`);
    const { output, notes } = await solveCounting(game, await readFromSet(path), options);
    sayNotes(notes, nameOf(path));
    return output;
  } catch (error) {
    say(unreadable(path, error).message);
    raiseStatus(EXIT.badInput);
  }
}
async function solveSet(game, folder, options) {
  const tests = testsIn(folder).filter(({ inputs }) => inputs.length > 0);
  const lacking2 = tests.filter(({ answers }) => answers.length === 0);
  let written = 0;
  for (const [i, test] of lacking2.entries()) {
    showProgress(`Solving ${i + 1} of ${lacking2.length}: ${nameOf(test.inputs[0])}`);
    const path = `${test.stem}.ans`;
    const answers = await answersFor(game, test, options);
    if (!answers) continue;
    await addFiles((0, import_node_path4.dirname)(path), [[(0, import_node_path4.basename)(path), answers]]).catch((error) => {
      throw new UsageError(`Cannot write ${quoted(path)}: ${causeOf(error)}.`);
    });
    written++;
  }
  const kept = tests.length - lacking2.length;
  const refused = lacking2.length - written;
  const sentences = [`Wrote answers for ${written} of ${plural(tests.length, "input")}.`];
  if (kept > 0) sentences.push(`${kept} had answers already.`);
  if (refused > 0) sentences.push(`${refused} could not be answered.`);
  print(`${sentences.join(" ")}
`);
}
var import_node_path4;
var init_solve_set = __esm({
  "js/cli/solve-set.ts"() {
    "use strict";
    import_node_path4 = require("node:path");
    init_counting();
    init_failure();
    init_new_files();
    init_output();
    init_progress();
    init_reading();
    init_test_set();
    init_text();
  }
});

// js/cli/solve-stream.ts
var solve_stream_exports = {};
__export(solve_stream_exports, {
  solveAsStream: () => solveAsStream
});
async function* withProgress(start2, rest) {
  let read2 = start2.length;
  let shownAt = Date.now();
  yield start2;
  for await (const chunk of rest) {
    yield chunk;
    read2 += chunk.length;
    if (Date.now() - shownAt < PROGRESS_MS) continue;
    showProgress(`${(read2 / 1e6).toFixed(0)} MB read`);
    shownAt = Date.now();
  }
}
async function writeHeldBack(answers) {
  const held = [];
  const release = async () => {
    for (const chunk of held.splice(0)) if (!await write(chunk)) process.exit();
  };
  let length = 0;
  for await (const chunk of answers) {
    held.push(chunk);
    length += chunk.length;
    if (length > HELD_BYTES) await release();
  }
  await release();
}
async function* answersTo(game, chunks, options) {
  const progress = new CountProgress({ hasBar: false });
  const { readable, writable } = solveStream(game, {
    ...options,
    onProgress: progress.onProgress,
    onNote: (note) => sayNotes([note])
  });
  void pour(chunks, writable.getWriter());
  try {
    for await (const answers of readable) {
      progress.clear();
      yield answers;
    }
  } catch (error) {
    throw withFlagNamed(error);
  } finally {
    progress.clear();
  }
}
async function pour(chunks, writer) {
  try {
    for await (const chunk of chunks) await writer.write(chunk);
    await writer.close();
  } catch (error) {
    await writer.abort(error);
  }
}
var HELD_BYTES, PROGRESS_MS, solveAsStream;
var init_solve_stream = __esm({
  "js/cli/solve-stream.ts"() {
    "use strict";
    init_async();
    init_count_progress();
    init_counting();
    init_output();
    init_progress();
    HELD_BYTES = 32 << 20;
    PROGRESS_MS = 250;
    solveAsStream = (game, start2, rest, options) => writeHeldBack(answersTo(game, withProgress(start2, rest), options));
  }
});

// js/cli/solve.ts
var solve_exports = {};
__export(solve_exports, {
  command: () => command
});
async function appendWinners(game, path, options) {
  if (isFolder(path)) throw new UsageError(`--append takes one table, but ${quoted(path)} is a folder. Name a file.`);
  const { output, notes } = await solveCounting(game, await readWhole(path), { ...options, append: true });
  sayNotes(notes);
  if (isTerminal(1)) print(new TextDecoder().decode(output).replace(/\r\n?/g, "\n"));
  else await write(output);
}
var WHOLE_BYTES, command;
var init_solve = __esm({
  "js/cli/solve.ts"() {
    "use strict";
    init_command();
    init_counting();
    init_failure();
    init_files();
    init_output();
    init_progress();
    init_reading();
    init_text();
    WHOLE_BYTES = 16 << 20;
    command = {
      usage: "solve <game> [file | folder] [options]",
      summary: "Answer judge input, from a file or standard input, or write the answers that a test set lacks.",
      positionals: [1, 2],
      flags: { append: "give the input back as a table, with a column of winners", ...READING_FLAGS },
      async run(invocation) {
        const game = gameOf(invocation).id;
        const options = readOptionsOf(invocation);
        const path = invocation.positionals[1] ?? "-";
        if ("append" in invocation.flags) return appendWinners(game, path, options);
        if (isFolder(path)) return (await Promise.resolve().then(() => (init_solve_set(), solve_set_exports))).solveSet(game, path, options);
        const chunks = chunksOf(path, WHOLE_BYTES);
        const input = await readUpTo(chunks, WHOLE_BYTES);
        if (input.length > WHOLE_BYTES)
          return (await Promise.resolve().then(() => (init_solve_stream(), solve_stream_exports))).solveAsStream(game, input, chunks, options);
        const { output, notes } = await solveCounting(game, input, options);
        sayNotes(notes);
        await write(output);
      }
    };
  }
});

// js/cli/findings.ts
function describeStrays({ strayLines, strayCount, firstStray }, file) {
  if (firstStray === null) return "";
  if (strayCount === 1) return `Line ${strayLines[0]} of ${file} is not an answer: ${startOf(firstStray)}.`;
  const listed = strayLines.slice(0, LISTED_LINES);
  const last = strayCount > LISTED_LINES ? `${strayCount - LISTED_LINES} more` : listed.pop();
  return `Lines ${listed.join(", ")} and ${last} of ${file} are not answers. The first is ${startOf(firstStray)}.`;
}
function sentencesOn(game, report, file) {
  const { finding, cases, answers, mistaken, strayCount } = report;
  const strays = describeStrays(report, file);
  const them = strayCount === 1 ? "it" : "them";
  switch (finding) {
    case "right":
      return [];
    case "no-answers": {
      const rule = `An answer is "${game.verdicts.first}" or "${game.verdicts.second}", with no other word on its line.`;
      return [`There is no answer in ${file}.`, strays, strays && rule];
    }
    case "not-lined-up": {
      const found = `${plural(answers, "answer")}${strays && ` and ${plural(strayCount, "other line")}`}`;
      const counts = `For ${plural(cases, "case")}, ${file} has ${found}.`;
      return [counts, strays, "Which answer belongs to which case is not certain, so no case is blamed."];
    }
    case "stops-early": {
      const stop = `Answers are missing: ${file} stops after ${answers} of ${cases}.`;
      return [stop, mistaken === 0 ? "It is right so far." : "", strays];
    }
    case "extra-answers":
    case "wrong-answers":
      return [strays, strays && `The rest is checked without ${them}.`];
    case "stray-lines":
      return [strays, `Without ${them}, ${cases === 1 ? "the answer is right" : `all ${cases} answers are right`}.`];
  }
}
function describeCause(game, report, file) {
  const text = sentencesOn(game, report, file).filter(Boolean).join(" ");
  return text && `${text}
`;
}
function describeMismatch(game, { case: number, line, values, expected, got }) {
  const named = values.map((value, i) => `${game.fields[i].name} = ${value}`).join(", ");
  const given = got === null ? "nothing" : quoted(got);
  const reason = got === null ? "" : `  ${explain(game.id, ...values, { countLimit: NO_LIMIT }).reason}
`;
  return `Case ${number} (line ${line}), ${named}: expected "${expected}", got ${given}
${reason}`;
}
function describePattern({ pattern, cases, mistaken }) {
  if (!pattern) return "";
  const others = `${mistaken - pattern.wrong} of the other ${cases - pattern.cases}`;
  return `Pattern: ${pattern.description}: ${pattern.wrong} of ${pattern.cases} such cases are wrong, and ${others}.
`;
}
function describeCount({ finding, cases, mistaken, missing }, remark = "") {
  const absent = missing > 0 ? `, and ${plural(missing, "answer")} missing` : "";
  if (mistaken > 0) return `${mistaken} of ${cases} wrong${absent}${remark}.
`;
  if (finding === "right") return `${cases} of ${cases} right.
`;
  return finding === "extra-answers" ? `${cases} of ${cases} right, but there are extra answers.
` : "";
}
var LISTED_LINES, QUOTED_CHARACTERS, startOf, worthListing;
var init_findings = __esm({
  "js/cli/findings.ts"() {
    "use strict";
    init_index();
    init_counting();
    init_text();
    LISTED_LINES = 5;
    QUOTED_CHARACTERS = 60;
    startOf = (line) => quoted(line.length > QUOTED_CHARACTERS ? `${line.slice(0, QUOTED_CHARACTERS)}\u2026` : line);
    worthListing = ({ mismatches, mistaken }) => mismatches.slice(0, mistaken + 1);
  }
});

// js/cli/audit.ts
async function auditInput(game, input, partners, options) {
  const results = [];
  try {
    const text = await readFromSet(input);
    for (const answers of partners) {
      const given = await readFromSet(answers).catch((error) => unreadable(answers, error));
      if ("message" in given) results.push({ input, answers, error: given });
      else results.push({ input, answers, report: await checkCounting(game.id, text, given, options) });
    }
    if (!results.some((result) => "report" in result))
      sayNotes((await solveCounting(game.id, text, options)).notes, nameOf(input));
  } catch (error) {
    results.push({ input, answers: partners[0] ?? null, error: unreadable(input, error) });
  }
  return partners.length > 0 ? results : [...results, { input, answers: null, error: lacking(input, ".ans or .out") }];
}
async function auditTest(game, { stem, inputs, answers }, options) {
  if (inputs.length === 0)
    return answers.map((answers2) => ({ input: `${stem}.in`, answers: answers2, error: lacking(answers2, ".in") }));
  const results = [];
  for (const input of inputs) results.push(...await auditInput(game, input, answers, options));
  return results;
}
function statusOf(result) {
  if ("error" in result) return EXIT.badInput;
  return result.report.ok ? EXIT.success : EXIT.wrongAnswers;
}
function describe(game, result) {
  if ("error" in result) return `${result.error.message}
`;
  const { report, answers } = result;
  if (report.ok) return "";
  const smallest = report.smallest ? describeMismatch(game, report.smallest) : "";
  const text = describeCause(game, report, "the file") + describeCount(report) + smallest + describePattern(report);
  return `${nameOf(answers ?? "")}: ${text.replace(/\n(?=.)/g, "\n  ")}`;
}
function tell(game, results) {
  for (const [i, result] of results.entries()) {
    const isInputTold = results.slice(0, i).some((other) => "report" in other && other.input === result.input);
    for (const note of "report" in result ? result.report.notes : [])
      if (note.about === "answers" || !isInputTold) sayNotes([note], nameOf(result[note.about] ?? ""));
    print(describe(game, result));
  }
}
async function audit(game, folder, options, isJson) {
  const tests = testsIn(folder);
  const all = [];
  let faulty = 0;
  for (const [i, test] of tests.entries()) {
    showProgress(`Checking ${i + 1} of ${tests.length}: ${nameOf(test.stem)}`);
    const results = await auditTest(game, test, options);
    const status = Math.max(...results.map(statusOf));
    raiseStatus(status);
    if (status !== EXIT.success) faulty++;
    if (isJson) all.push(...results);
    else tell(game, results);
  }
  if (isJson) return printJson({ ok: faulty === 0, tests: all });
  const count = plural(tests.length, "test");
  print(faulty > 0 ? `Faults in ${faulty} of ${count}.
` : `No fault in ${count}.
`);
}
var lacking;
var init_audit = __esm({
  "js/cli/audit.ts"() {
    "use strict";
    init_counting();
    init_failure();
    init_findings();
    init_output();
    init_progress();
    init_reading();
    init_test_set();
    init_text();
    lacking = (path, partner) => ({
      message: `${nameOf(path)}: It has no ${partner} beside it.`
    });
  }
});

// js/cli/check.ts
var check_exports = {};
__export(check_exports, {
  command: () => command2
});
function describeWrong(game, findings) {
  const [{ mistaken, smallest, pattern }, mismatches] = [findings, worthListing(findings)];
  const lead = pattern ? "The smallest wrong case that fits it" : "The smallest wrong case";
  return [
    ...mismatches.map((mismatch) => describeMismatch(game, mismatch)),
    describeCount(findings, mistaken > mismatches.length ? `; the first ${mismatches.length} are listed` : ""),
    describePattern(findings),
    smallest && mistaken > 1 ? `${lead}:
${describeMismatch(game, smallest)}` : ""
  ].join("");
}
async function checkFile(game, paths, options, isJson) {
  if (paths.every((path) => path === "-")) throw new UsageError("Only one of the two files can be standard input.");
  const [input, answers] = [await readWhole(paths[0]), await readWhole(paths[1])];
  const names = { input: nameOf(paths[0]), answers: nameOf(paths[1]) };
  const findings = await checkCounting(game.id, input, answers, options).catch((error) => {
    throw naming(names.input, error);
  });
  process.exitCode = findings.ok ? EXIT.success : EXIT.wrongAnswers;
  if (isJson) return printJson(findings);
  print(describeCause(game, findings, names.answers));
  for (const note of findings.notes) sayNotes([note], names[note.about]);
  print(describeWrong(game, findings));
}
var command2;
var init_check = __esm({
  "js/cli/check.ts"() {
    "use strict";
    init_audit();
    init_command();
    init_counting();
    init_failure();
    init_files();
    init_findings();
    init_output();
    init_reading();
    init_text();
    command2 = {
      usage: "check <game> (<input> <answers> | <folder>) [options]",
      summary: 'List the cases that a file of answers gets wrong ("-" is standard input), or audit a test set.',
      positionals: [2, 3],
      flags: { ...READING_FLAGS, json: "print the report as JSON, with 64-bit values as strings" },
      async run(invocation) {
        const [game, options] = [gameOf(invocation), readOptionsOf(invocation)];
        const [paths, isJson] = [invocation.positionals.slice(1), "json" in invocation.flags];
        if (paths.length === 2) return checkFile(game, paths, options, isJson);
        if (isFolder(paths[0])) return audit(game, paths[0], options, isJson);
        if (paths[0] !== "-" && !statsOf(paths[0])) await readWhole(paths[0]);
        throw misuseOf(command2, `${quoted(paths[0])} is not a folder, so an argument is missing: the answers.`);
      }
    };
  }
});

// js/cli/inputs.ts
function largestValue2(game, input) {
  let largest = 0n;
  for (const { values } of readCases(game, input, { count: 1e6 }))
    for (const value of values) if (value > largest) largest = value;
  return largest;
}
function generated({ game, seed, mostCases: mostCases2, maxValue }, kind) {
  const usual = generate(game.id, { kind, seed, maxValue });
  return Number.parseInt(usual, 10) <= mostCases2 ? usual : generate(game.id, { kind, seed, maxValue, cases: mostCases2 });
}
function boundaryCase(game, edges) {
  const verdicts2 = solve(game.id, edges).output.split("\n");
  const lost = linesOf(edges).filter((_, i) => verdicts2[i] === game.verdicts.second);
  return (lost.length > 0 ? lost : linesOf(edges)).sort(new Intl.Collator("en", { numeric: true }).compare).at(-1) ?? "";
}
function smallInputs(scope) {
  const { game, mostCases: mostCases2, maxValue } = scope;
  const edges = (top) => generated({ ...scope, maxValue: least(top, maxValue), mostCases: Math.min(mostCases2, FEW_CASES) }, "edge");
  const inputs = [
    { name: SAMPLE, lines: linesOf(game.sample).slice(0, mostCases2) },
    ...[...LONE_TOPS, maxValue].map((top) => ({ name: "a lone case", lines: [boundaryCase(game, edges(top))] })),
    ...GROWING_TOPS.map((top) => ({ name: "a small input", lines: linesOf(edges(top)) }))
  ];
  const texts = inputs.map(({ name, lines }) => ({ name, text: textOf3(lines), largest: largestValue2(game.id, textOf3(lines)) })).filter(({ largest }) => largest <= maxValue).sort((a, b) => Number(a.largest - b.largest));
  return distinct(texts);
}
function* roundInputs(scope, rounds) {
  for (let round = 1; round <= rounds; round++) {
    const kind = round === rounds && rounds >= 3 ? "max" : round % 10 === 1 ? "edge" : "random";
    const seed = scope.seed + round - 1;
    yield { name: `round ${round} (${kind} input, seed ${seed})`, text: generated({ ...scope, seed }, kind) };
  }
}
function setInputs(scope) {
  const small = smallInputs(scope);
  return distinct([
    ...small.filter(({ name }) => name === SAMPLE).map(({ text }) => ({ name: "sample", text })),
    ...small.map(({ text }) => ({ name: "small", text })),
    { name: "edge", text: generated(scope, "edge") },
    ...Array.from({ length: RANDOM_INPUTS_IN_A_SET }, (_, i) => ({
      name: "random",
      text: generated({ ...scope, seed: scope.seed + i }, "random")
    })),
    { name: "largest", text: generated(scope, "max") }
  ]);
}
function* surveyInputs({ game, seed, mostCases: mostCases2, maxValue }) {
  const cases = Math.min(SURVEY_CASES, mostCases2, game.judgeCases);
  for (const top of /* @__PURE__ */ new Set([maxValue, least(maxValue, 1000n)])) {
    const edges = linesOf(generate(game.id, { kind: "edge", seed, maxValue: top, cases: Math.ceil(cases / 2) }));
    yield [...edges, ...linesOf(generate(game.id, { seed, maxValue: top, cases: cases - edges.length }))];
  }
}
var LONE_TOPS, GROWING_TOPS, FEW_CASES, SAMPLE, SURVEY_CASES, RANDOM_INPUTS_IN_A_SET, judgeMaxValue, linesOf, textOf3, least, distinct;
var init_inputs = __esm({
  "js/cli/inputs.ts"() {
    "use strict";
    init_index();
    LONE_TOPS = [1n, 2n, 3n];
    GROWING_TOPS = [4n, 7n, 13n, 25n, 49n, 97n, 997n];
    FEW_CASES = 200;
    SAMPLE = "the sample";
    SURVEY_CASES = 2e3;
    RANDOM_INPUTS_IN_A_SET = 3;
    judgeMaxValue = (game) => BigInt(Math.min(...game.fields.map((field) => field.judgeLimit)));
    linesOf = (text) => text.split("\n").slice(1, -1);
    textOf3 = (lines) => `${lines.length}
${lines.join("\n")}
`;
    least = (a, b) => a < b ? a : b;
    distinct = (inputs) => inputs.filter(({ text }, i) => inputs.findIndex((other) => other.text === text) === i);
  }
});

// js/cli/generate.ts
var generate_exports = {};
__export(generate_exports, {
  command: () => command3
});
function scopeOfSet(invocation) {
  if ("kind" in invocation.flags)
    throw new UsageError("A set has inputs of every kind. Give --kind or --set, not both.");
  const game = gameOf(invocation);
  return {
    game,
    seed: wholeFlag(invocation, "seed") ?? 1,
    mostCases: wholeFlag(invocation, "cases", 1, game.judgeCases) ?? game.judgeCases,
    maxValue: valueFlag(invocation, "max-value", 1n, judgeMaxValue(game)) ?? judgeMaxValue(game)
  };
}
function emptyFolder(folder) {
  const first = (0, import_node_fs8.mkdirSync)((0, import_node_path5.resolve)(folder), { recursive: true });
  if ((0, import_node_fs8.readdirSync)(folder).some((name) => !name.startsWith(UNFINISHED)))
    throw new Error("it is not empty. Give a new or empty folder");
  return atEnd(() => {
    for (let made = (0, import_node_path5.resolve)(folder); first && made.startsWith(first); made = (0, import_node_path5.dirname)(made))
      if ((0, import_node_fs8.readdirSync)(made).length === 0) (0, import_node_fs8.rmdirSync)(made);
  });
}
async function writeSet(folder, scope) {
  const tests = setInputs(scope).map(({ name, text }, i) => ({
    stem: `${String(i + 1).padStart(2, "0")}-${name}`,
    text,
    ...solve(scope.game.id, text, { strict: true })
  }));
  const files = tests.flatMap(({ stem, text, output }) => [
    [`${stem}.in`, text],
    [`${stem}.ans`, output]
  ]);
  try {
    const removeIfEmpty = emptyFolder(folder);
    await addFiles(folder, files).finally(removeIfEmpty);
  } catch (error) {
    throw new UsageError(`Cannot write a set to ${quoted(folder)}: ${causeOf(error)}.`);
  }
  const cases = tests.reduce((sum, { cases: cases2 }) => sum + cases2, 0);
  print(
    `Wrote ${plural(tests.length, "input")} of ${plural(cases, "case")} in all, with answers, to ${nameOf((0, import_node_path5.join)(folder, "/"))}
`
  );
}
var import_node_fs8, import_node_path5, KINDS, command3;
var init_generate = __esm({
  "js/cli/generate.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    import_node_path5 = require("node:path");
    init_index();
    init_cleanup();
    init_command();
    init_failure();
    init_inputs();
    init_new_files();
    init_output();
    init_text();
    KINDS = ["random", "edge", "max"];
    command3 = {
      usage: "generate <game> [--kind K | --set DIR] [--cases N] [--seed S] [--max-value V]",
      summary: "Write valid judge input, or a whole test set.",
      positionals: [1, 1],
      flags: {
        "kind K": "random (the default), edge or max",
        "set DIR": "write a test set with its answers, into a new or empty folder",
        "cases N": "how many cases to write, or with --set the most in one input",
        "seed S": "the same seed gives the same input (default 1)",
        "max-value V": "the largest value (default: the judge's limit)"
      },
      async run(invocation) {
        const { kind: asked = KINDS[0], set } = invocation.flags;
        if (set !== void 0) return writeSet(set, scopeOfSet(invocation));
        const kind = KINDS.find((kind2) => kind2 === asked);
        if (!kind) throw new UsageError(`--kind must be one of ${KINDS.join(", ")}, but is ${quoted(asked)}.`);
        const [cases, seed] = [wholeFlag(invocation, "cases"), wholeFlag(invocation, "seed")];
        await write(generate(gameOf(invocation).id, { kind, cases, seed, maxValue: valueFlag(invocation, "max-value") }));
      }
    };
  }
});

// js/cli/stress/processes.ts
function read(path) {
  try {
    return (0, import_node_fs9.readFileSync)(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}
function idsIn(folder = "") {
  try {
    return (0, import_node_fs9.readdirSync)(`/proc/${folder}`).map(Number).filter(Boolean);
  } catch {
    return [];
  }
}
function processWith(id) {
  const fields = fieldsOf(`${id}`).map(Number);
  const seconds = fields.slice(11, 15).reduce((sum, ticks) => sum + ticks, 0) / TICKS_A_SECOND;
  return { id, parent: fields[1], session: fields[3], key: `${id} ${fields[19]}`, seconds };
}
function memoryOf(processes, known) {
  const statuses = processes.map(({ id }) => read(`${id}/status`));
  const each = (field) => statuses.map((status) => megabytes(status, field));
  const sum = (values) => values.reduce((sum2, value) => sum2 + value, 0);
  const resident = sum(each("VmRSS"));
  if (resident === 0) return void 0;
  const peak = Math.max(known.peak, ...each("VmHWM"));
  const together = resident > peak ? sum(processes.map(({ id }) => megabytes(read(`${id}/smaps_rollup`), "Pss"))) : 0;
  return { peak: Math.max(peak, together), stack: Math.max(known.stack, ...each("VmStk")) };
}
var import_node_fs9, TICKS_A_SECOND, fieldsOf, endedForMemory, hasVariable, isBusy, megabytes;
var init_processes = __esm({
  "js/cli/stress/processes.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    TICKS_A_SECOND = 100;
    fieldsOf = (path) => read(`${path}/stat`).replace(/^.*\) /s, "").split(" ");
    endedForMemory = () => Number(/^oom_kill (\d+)/m.exec(read("vmstat"))?.[1] ?? 0);
    hasVariable = ({ id }, assignment) => read(`${id}/environ`).split("\0").includes(assignment);
    isBusy = ({ id }) => idsIn(`${id}/task`).some((thread) => fieldsOf(`${id}/task/${thread}`)[0] === "R");
    megabytes = (text, field) => Number(new RegExp(`^${field}:\\s*(\\d+) kB`, "m").exec(text)?.[1] ?? 0) / 1024;
  }
});

// js/cli/stress/family.ts
function send(signal, id) {
  try {
    process.kill(id, signal);
  } catch {
  }
}
var import_node_child_process, IS_POSIX, MARK, Family;
var init_family = __esm({
  "js/cli/stress/family.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    init_cleanup();
    init_processes();
    IS_POSIX = process.platform !== "win32";
    MARK = "PRIME_GAMES_RUN";
    Family = class {
      /** The first process's exit status or signal. Rejects if it cannot start. */
      exit;
      /** Ends every member. It is called for you if the command ends first. */
      end;
      first;
      mark = `${process.pid}-${process.hrtime.bigint()}`;
      /** The processes that were there before, which need no look. */
      strangers = new Set(idsIn());
      known = /* @__PURE__ */ new Set();
      constructor([command7, ...args], options) {
        const env = { ...options.env, [MARK]: this.mark };
        process.on("SIGTSTP", this.suspend);
        this.first = (0, import_node_child_process.spawn)(command7, args, { ...options, env, detached: IS_POSIX });
        this.exit = new Promise((resolve7, reject) => this.first.on("error", reject).on("exit", (...end) => resolve7(end)));
        this.end = atEnd(() => {
          process.off("SIGTSTP", this.suspend);
          if (IS_POSIX) this.signal("SIGKILL");
          else if (this.first.exitCode === null) this.endOnWindows();
        });
      }
      members() {
        const ids = idsIn();
        this.strangers = new Set(ids.filter((id) => this.strangers.has(id)));
        const members = /* @__PURE__ */ new Map();
        for (const found of ids.filter((id) => !this.strangers.has(id)).map(processWith)) {
          const isKin = this.known.has(found.key) || found.session === this.first.pid || members.has(found.parent);
          if (isKin || hasVariable(found, `${MARK}=${this.mark}`)) members.set(found.id, found);
        }
        this.known = new Set([...members.values()].map(({ key }) => key));
        return [...members.values()];
      }
      signal(signal) {
        const reached = /* @__PURE__ */ new Set();
        const unreached = () => this.members().filter(({ key }) => !reached.has(key));
        for (let left = unreached(); left.length > 0; left = signal === "SIGCONT" ? [] : unreached()) {
          for (const { id, key } of left) {
            send(signal, id);
            reached.add(key);
          }
        }
        if (this.first.pid) send(signal, -this.first.pid);
      }
      endOnWindows() {
        (0, import_node_child_process.spawnSync)("taskkill", ["/t", "/f", "/pid", `${this.first.pid}`]);
        this.first.kill();
      }
      /** Ctrl-Z reaches only this command, and the family must not run on unwatched. */
      suspend = () => {
        this.signal("SIGSTOP");
        process.off("SIGTSTP", this.suspend);
        process.kill(process.pid, "SIGTSTP");
        process.on("SIGTSTP", this.suspend);
        this.signal("SIGCONT");
      };
    };
  }
});

// js/cli/stress/tools.ts
var import_node_child_process2, BuildError, toolFinder;
var init_tools = __esm({
  "js/cli/stress/tools.ts"() {
    "use strict";
    import_node_child_process2 = require("node:child_process");
    init_failure();
    init_text();
    BuildError = class extends UsageError {
    };
    toolFinder = (subject, env) => (names, ...args) => {
      let broken;
      for (const name of names) {
        const { status, stdout, stderr, error } = (0, import_node_child_process2.spawnSync)(name, args, { env, encoding: "utf8" });
        if (status === 0) return { name, said: [stdout, stderr] };
        if (!error) broken ??= `${subject}, but ${oneLine(name)} does not work here:
${`${stdout}${stderr}`.trimEnd()}`;
      }
      const missing = names.length > 1 ? `none of ${names.join(", ")} is` : `${oneLine(names[0])} is not`;
      const remedy = "Install it, or build the program yourself and give its command.";
      throw new UsageError(broken ?? `${subject}, but ${missing} on the PATH. ${remedy}`);
    };
  }
});

// js/cli/stress/java.ts
function outerTypes(code) {
  const types = [];
  let depth = 0;
  for (const [token, modifiers, name] of code.matchAll(TOKENS)) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    else if (name && depth === 0) types.unshift({ name, isPublic: modifiers !== void 0, hasMain: false });
    else if (!name && depth === 1 && types[0]) types[0].hasMain = true;
  }
  return types.reverse();
}
function mainOf(types, path) {
  const named = types.find(({ isPublic }) => isPublic)?.name;
  const names = types.filter(({ hasMain }) => hasMain).map(({ name }) => name);
  if (names.length <= 1) return names[0] ?? named ?? "Main";
  const chosen = ["Main", named, (0, import_node_path6.parse)(path).name, "Codechef"].find((name) => name && names.includes(name));
  if (chosen) return chosen;
  throw new BuildError(`${nameOf(path)} has a main method in each of ${names.join(", ")}. Name the one to run Main.`);
}
function javaNames(source2, path) {
  const code = source2.replace(COMMENTS_AND_STRINGS, " ");
  const types = outerTypes(code);
  const main2 = mainOf(types, path);
  const packages = /^\s*package\s+([^\s;]+)/.exec(code)?.[1].split(".") ?? [];
  const isInPlace = (0, import_node_path6.resolve)((0, import_node_path6.dirname)(path)).endsWith(import_node_path6.sep + packages.join(import_node_path6.sep));
  return {
    file: `${types.find(({ isPublic }) => isPublic)?.name ?? main2}.java`,
    main: [...packages, main2].join("."),
    root: (0, import_node_path6.join)((0, import_node_path6.dirname)(path), ...isInPlace ? packages.map(() => "..") : [])
  };
}
var import_node_path6, COMMENTS_AND_STRINGS, MAIN, TYPE, TOKENS;
var init_java = __esm({
  "js/cli/stress/java.ts"() {
    "use strict";
    import_node_path6 = require("node:path");
    init_text();
    init_tools();
    COMMENTS_AND_STRINGS = /\/\*.*?\*\/|\/\/[^\n]*|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gs;
    MAIN = /\bvoid\s+main\s*\((?=\s*\)|[^),]*\bString\b[^),]*\))/;
    TYPE = /(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([^\s<({]+)/;
    TOKENS = new RegExp(`[{}]|${MAIN.source}|${TYPE.source}`, "g");
  }
});

// js/cli/stress/javascript.ts
var AS_COMMONJS, AS_MODULE;
var init_javascript = __esm({
  "js/cli/stress/javascript.ts"() {
    "use strict";
    AS_COMMONJS = String.raw`const usual = require.extensions[".js"];
require.extensions[".js"] = (module, path) =>
  /[\\/]node_modules[\\/]/.test(path) && module.id !== "."
    ? usual(module, path)
    : module._compile(require("fs").readFileSync(path, "utf8"), path);
process.argv.splice(1, 1);
require("module")._load(process.argv[1], null, true);
`;
    AS_MODULE = String.raw`export const resolve = async (url, context, next) => {
  if (!context.parentURL) return { url, format: "module", shortCircuit: true };
  const found = await next(url, context);
  return /^\.\.?\/.*\.js$/.test(url) && !found.url.includes("/node_modules/") ? { ...found, format: "module" } : found;
};
`;
  }
});

// node_modules/isexe/dist/commonjs/index.min.js
var require_index_min = __commonJS({
  "node_modules/isexe/dist/commonjs/index.min.js"(exports2) {
    "use strict";
    var a = (t, e) => () => (e || t((e = { exports: {} }).exports, e), e.exports);
    var _ = a((i) => {
      "use strict";
      Object.defineProperty(i, "__esModule", { value: true });
      i.sync = i.isexe = void 0;
      var M = require("node:fs"), x = require("node:fs/promises"), q = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d(await (0, x.stat)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.isexe = q;
      var m = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d((0, M.statSync)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.sync = m;
      var d = (t, e) => t.isFile() && A(t, e), A = (t, e) => {
        let r = e.uid ?? process.getuid?.(), s = e.groups ?? process.getgroups?.() ?? [], n = e.gid ?? process.getgid?.() ?? s[0];
        if (r === void 0 || n === void 0) throw new Error("cannot get uid or gid");
        let u = /* @__PURE__ */ new Set([n, ...s]), c = t.mode, S = t.uid, P = t.gid, f = parseInt("100", 8), l = parseInt("010", 8), j = parseInt("001", 8), C = f | l;
        return !!(c & j || c & l && u.has(P) || c & f && S === r || c & C && r === 0);
      };
    });
    var g = a((o) => {
      "use strict";
      Object.defineProperty(o, "__esModule", { value: true });
      o.sync = o.isexe = void 0;
      var T = require("node:fs"), I = require("node:fs/promises"), D = require("node:path"), F = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y(await (0, I.stat)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.isexe = F;
      var L = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y((0, T.statSync)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.sync = L;
      var B = (t, e) => {
        let { pathExt: r = process.env.PATHEXT || "" } = e, s = r.split(D.delimiter);
        if (s.indexOf("") !== -1) return true;
        for (let n of s) {
          let u = n.toLowerCase(), c = t.substring(t.length - u.length).toLowerCase();
          if (u && c === u) return true;
        }
        return false;
      }, y = (t, e, r) => t.isFile() && B(e, r);
    });
    var p = a((h) => {
      "use strict";
      Object.defineProperty(h, "__esModule", { value: true });
    });
    var v = exports2 && exports2.__createBinding || (Object.create ? (function(t, e, r, s) {
      s === void 0 && (s = r);
      var n = Object.getOwnPropertyDescriptor(e, r);
      (!n || ("get" in n ? !e.__esModule : n.writable || n.configurable)) && (n = { enumerable: true, get: function() {
        return e[r];
      } }), Object.defineProperty(t, s, n);
    }) : (function(t, e, r, s) {
      s === void 0 && (s = r), t[s] = e[r];
    }));
    var G = exports2 && exports2.__setModuleDefault || (Object.create ? (function(t, e) {
      Object.defineProperty(t, "default", { enumerable: true, value: e });
    }) : function(t, e) {
      t.default = e;
    });
    var w = exports2 && exports2.__importStar || /* @__PURE__ */ (function() {
      var t = function(e) {
        return t = Object.getOwnPropertyNames || function(r) {
          var s = [];
          for (var n in r) Object.prototype.hasOwnProperty.call(r, n) && (s[s.length] = n);
          return s;
        }, t(e);
      };
      return function(e) {
        if (e && e.__esModule) return e;
        var r = {};
        if (e != null) for (var s = t(e), n = 0; n < s.length; n++) s[n] !== "default" && v(r, e, s[n]);
        return G(r, e), r;
      };
    })();
    var X = exports2 && exports2.__exportStar || function(t, e) {
      for (var r in t) r !== "default" && !Object.prototype.hasOwnProperty.call(e, r) && v(e, t, r);
    };
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.sync = exports2.isexe = exports2.posix = exports2.win32 = void 0;
    var E = w(_());
    exports2.posix = E;
    var O = w(g());
    exports2.win32 = O;
    X(p(), exports2);
    var H = process.env._ISEXE_TEST_PLATFORM_ || process.platform;
    var b = H === "win32" ? O : E;
    exports2.isexe = b.isexe;
    exports2.sync = b.sync;
  }
});

// node_modules/which/lib/index.js
var require_lib = __commonJS({
  "node_modules/which/lib/index.js"(exports2, module2) {
    var { isexe, sync: isexeSync } = require_index_min();
    var { join: join12, delimiter, sep: sep4, posix } = require("path");
    var isWindows = process.platform === "win32";
    var rSlash = new RegExp(`[${posix.sep}${sep4 === posix.sep ? "" : sep4}]`.replace(/(\\)/g, "\\$1"));
    var rRel = new RegExp(`^\\.${rSlash.source}`);
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, {
      path: optPath = process.env.PATH,
      pathExt: optPathExt = process.env.PATHEXT,
      delimiter: optDelimiter = delimiter
    }) => {
      const pathEnv = cmd.match(rSlash) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(optPath || /* istanbul ignore next: very unusual */
        "").split(optDelimiter)
      ];
      if (isWindows) {
        const pathExtExe = optPathExt || [".EXE", ".CMD", ".BAT", ".COM"].join(optDelimiter);
        const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()]);
        if (cmd.includes(".") && pathExt[0] !== "") {
          pathExt.unshift("");
        }
        return { pathEnv, pathExt, pathExtExe };
      }
      return { pathEnv, pathExt: [""] };
    };
    var getPathPart = (raw, cmd) => {
      const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw;
      const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : "";
      return prefix + join12(pathPart, cmd);
    };
    var which2 = async (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const envPart of pathEnv) {
        const p = getPathPart(envPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    var whichSync = (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const pathEnvPart of pathEnv) {
        const p = getPathPart(pathEnvPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    module2.exports = which2;
    which2.sync = whichSync;
  }
});

// js/cli/stress/unrunnable.ts
function mayRun(path) {
  try {
    (0, import_node_fs10.accessSync)(path, import_node_fs10.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
function startOf2(command7) {
  const bytes = Buffer.alloc(256);
  try {
    const descriptor = (0, import_node_fs10.openSync)(locate(command7) ?? "", "r");
    const length = (0, import_node_fs10.readSync)(descriptor, bytes);
    (0, import_node_fs10.closeSync)(descriptor);
    return bytes.toString("utf8", 0, length);
  } catch {
    return "";
  }
}
function refuseBatchFile(command7) {
  if (IS_POSIX || !/\.(bat|cmd)$/i.test(locate(command7) ?? command7)) return;
  const ways = `Give your source file, or the program that it starts, or run it as: -- cmd /c ${oneLine((0, import_node_path7.normalize)(command7))}`;
  throw cannotRun(command7, `it is a batch file, and no shell is used. ${ways}`);
}
function faultOfFirstLine(words) {
  if (words.at(-1)?.endsWith("\r")) return "its first line ends in a carriage return. Save it with LF line ends.";
  const [first = "", second] = words;
  const isLookedUp = (0, import_node_path7.basename)(first) === "env" && words.length === 2;
  const missing = first && !(0, import_node_fs10.existsSync)(first) ? first : isLookedUp && !locate(second) && second;
  if (missing) return `its first line names ${oneLine(missing)}, which is not there.`;
}
function whyUnrunnable(command7) {
  if (isInputName(command7) && !runsByItself(command7))
    return "it is named like an input. Give --input before each one, or give their folder.";
  const path = locate(command7);
  if (path) return mayRun(path) ? faultOfFirstLine(interpreterOf(command7)) : "its disk lets no program run.";
  const apart = /\s/.test(command7) ? " No shell is used: give each argument apart." : "";
  if (!(0, import_node_fs10.existsSync)(command7)) return `${isPath(command7) ? "it does not exist" : "it is not on the PATH"}.${apart}`;
  if (isFolder(command7)) return "it is a folder.";
  if (locate(`./${command7}`)) return `it is not on the PATH. For the file in this folder, give ./${oneLine(command7)}.`;
  return "it is not executable. Compile it, give its interpreter before it, or use chmod +x.";
}
var import_node_fs10, import_node_path7, import_which, isPath, cannotRun, locate, interpreterOf, runsByItself;
var init_unrunnable = __esm({
  "js/cli/stress/unrunnable.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    import_node_path7 = require("node:path");
    import_which = __toESM(require_lib(), 1);
    init_failure();
    init_files();
    init_test_set();
    init_text();
    init_family();
    isPath = (command7) => /[\\/]/.test(command7);
    cannotRun = (command7, cause) => new UsageError(`Cannot run ${quoted(command7)}: ${cause}`);
    locate = (command7) => import_which.default.sync(command7, { nothrow: true });
    interpreterOf = (command7) => /^#!([^\n]*)/.exec(startOf2(command7))?.[1].match(/[^ \t]+/g) ?? [];
    runsByItself = (command7) => IS_POSIX && /^#!|\0\0/.test(startOf2(command7));
  }
});

// js/cli/stress/wrapper.ts
function hardLimits() {
  const ask = () => (0, import_node_child_process3.spawnSync)("/bin/sh", ["-c", "ulimit -H -s; ulimit -H -t"], { encoding: "utf8" }).stdout;
  ceilings ??= [...(IS_POSIX && ask() || "\n").split("\n")].map((limit) => Number(limit) || Number.POSITIVE_INFINITY);
  return ceilings;
}
function wrap(program, env, seconds) {
  const carried = Object.entries(env).filter(([name]) => !PASSED_ON.test(name)).map(([name, value], i) => [`PRIME_GAMES_${i}`, `${name}=${value}`]);
  const names = carried.map(([name]) => name);
  const restore = ["/usr/bin/env", ...names.map((name) => `-u ${name}`), "--", ...names.map((name) => `"$${name}"`)];
  if (program[0].includes("=")) restore.push("nice -n 0 --");
  const script = `exec 4>&2 2>/dev/null
ulimit -S -s ${STACK_MB * 1024} || ulimit -S -s "$(ulimit -H -s)"
ulimit -S -c 0
ulimit -t ${Math.ceil(seconds) + 1}
command set +o posix
exec 2>&3
(exec ${names.length > 0 ? restore.join(" ") : ""} "$@" 2>&4 3>&- 4>&-)
status=$?
times >&3
exit $status`;
  return [["/bin/sh", "-c", script, SHELL_NAME, ...program], { ...env, ...Object.fromEntries(carried) }];
}
function readReport(report, status) {
  const lines = report.trimEnd().split("\n");
  const times = [...(lines.at(-1) ?? "").matchAll(/(\d+)m *(\d+)[.,](\d+)s/g)];
  const seconds = times.reduce(
    (sum, [, minutes, whole, part]) => sum + 60 * Number(minutes) + Number(`${whole}.${part}`),
    0
  );
  const [signal] = Object.entries(import_node_os2.constants.signals).find(([, number]) => number + 128 === status) ?? [];
  if (lines.length > 2) return { seconds, signal };
  return { seconds, maybeSignal: UNREMARKED.find((name) => name === signal) };
}
var import_node_child_process3, import_node_os2, STACK_MB, DEEP_STACK_MB, NOT_STARTED, SHELL_NAME, UNREMARKED, ceilings, stackMegabytes, mostSeconds, PASSED_ON;
var init_wrapper = __esm({
  "js/cli/stress/wrapper.ts"() {
    "use strict";
    import_node_child_process3 = require("node:child_process");
    import_node_os2 = require("node:os");
    init_family();
    STACK_MB = 512;
    DEEP_STACK_MB = 32;
    NOT_STARTED = [126, 127];
    SHELL_NAME = "prime-games-shell";
    UNREMARKED = ["SIGINT", "SIGPIPE"];
    stackMegabytes = () => Math.min(STACK_MB, hardLimits()[0] / 1024);
    mostSeconds = () => hardLimits()[1];
    PASSED_ON = /^(?!(IFS|OPTIND|PPID|LINENO|PS\d)$)[A-Za-z_]\w*$/;
  }
});

// js/cli/stress/languages.ts
function cRecipes(site) {
  const { name, said } = site.tool(["gcc", "clang", "cc"], "--version");
  const recipe = (standard, ...flags) => ({
    ...native(site, name, "-O2", ...flags, "-DONLINE_JUDGE", "-pthread", site.source, "-lm"),
    standard
  });
  const lenient = /clang/.test(said[0]) ? OLD_C_HABITS.map((habit) => `-Wno-error=${habit}`) : ["-fpermissive"];
  return [
    recipe("the compiler's usual C"),
    recipe("C11", "-std=gnu11"),
    recipe("C23", "-std=gnu2x"),
    {
      ...recipe("old C", "-std=gnu11", ...lenient),
      onTheJudge: "A judge with a new compiler may refuse it, so declare each function and type before its use."
    }
  ];
}
function cppCompiler({ tool }) {
  const { name, said } = tool(["g++", "clang++", "c++"], "--version");
  const versions = Array.from({ length: 20 }, (_, i) => `g++-${24 - i}`);
  return /clang/.test(said[0]) && versions.find(locate) || name;
}
function javaRecipes({ tool, built, megabytes: megabytes2, source: source2, text }) {
  const { file, main: main2, root } = javaNames(text, source2);
  const { said } = tool(["javac"], "-J-XshowSettings:properties", "-version");
  const own = (0, import_node_path8.join)(/java\.home = (.*)/.exec(said[1])?.[1] ?? "", "bin", IS_POSIX ? "java" : "java.exe");
  const heap = Math.max(megabytes2, LEAST_JAVA_HEAP_MB);
  const limits4 = [`-Xss${JAVA_STACK_MB}m`, `-Xmx${heap}m`, "-XX:+UseSerialGC", "-XX:-UsePerfData"];
  const java = tool([(0, import_node_fs11.existsSync)(own) ? own : "java"], ...limits4, "-version").name;
  const recipe = (...flags) => ({
    files: { [file]: text },
    build: ["javac", "-encoding", "UTF-8", ...flags, "-cp", built(""), "-d", built(""), built(file)],
    run: [java, ...limits4, "-DONLINE_JUDGE=true", "-cp", built(""), main2]
  });
  return [{ ...recipe(), unfit: /^/ }, recipe("-sourcepath", root)];
}
function nodeRecipes({ tool, built, source: source2, fullSource, text }) {
  const node = tool(["node", process.execPath], "-p", "process.execPath").said[0].trimEnd();
  const stack = IS_POSIX ? [`--stack-size=${Math.floor(1024 * Math.min(NODE_STACK_MB, 0.9 * stackMegabytes()))}`] : [];
  const { name, ext } = (0, import_node_path8.parse)(source2);
  const recipe = (ending, files, ...before) => ({
    files: { ...files, [name + ending]: text },
    build: [node, "--check", built(name + ending)],
    run: [node, ...stack, ...before, fullSource]
  });
  const launcher = ".as-commonjs.cjs";
  const loader = ".as-module.mjs";
  const asCommonJs = recipe(".cjs", { [launcher]: AS_COMMONJS }, built(launcher));
  const asModule = recipe(".mjs", { [loader]: AS_MODULE }, "--no-warnings", `--experimental-loader=./${loader}`);
  if (/\.cjs/i.test(ext)) return [asCommonJs];
  if (/\.mjs/i.test(ext)) return [ext === ".mjs" ? recipe(ext, {}) : asModule];
  return [{ ...asCommonJs, unfit: /^SyntaxError: .*(\bmodules?\b|'export')/m }, asModule];
}
function languageOf(path) {
  const withEnding = (ending) => LANGUAGES.find(({ endings }) => endings.includes(ending));
  return withEnding((0, import_node_path8.extname)(path)) ?? withEnding((0, import_node_path8.extname)(path).toLowerCase());
}
var import_node_fs11, import_node_path8, JAVA_STACK_MB, NODE_STACK_MB, LEAST_JAVA_HEAP_MB, EXECUTABLE, native, OLD_C_HABITS, LIBRARY_FIRST, LANGUAGES;
var init_languages = __esm({
  "js/cli/stress/languages.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    import_node_path8 = require("node:path");
    init_family();
    init_java();
    init_javascript();
    init_unrunnable();
    init_wrapper();
    JAVA_STACK_MB = 64;
    NODE_STACK_MB = 128;
    LEAST_JAVA_HEAP_MB = 8;
    EXECUTABLE = IS_POSIX ? "solution" : "solution.exe";
    native = ({ built }, ...command7) => ({
      build: [...command7, "-o", built(EXECUTABLE)],
      run: [built(EXECUTABLE)]
    });
    OLD_C_HABITS = [
      "implicit-function-declaration",
      "implicit-int",
      "int-conversion",
      "incompatible-pointer-types",
      "return-type"
    ];
    LIBRARY_FIRST = `import os, sys
del sys.argv[0], sys.path[0]
__file__ = sys.argv[0]
sys.path.append(os.path.dirname(os.path.realpath(__file__)))
sys.excepthook = lambda kind, error, trace, show=sys.excepthook: show(kind, error.with_traceback(trace.tb_next), trace.tb_next)
del os, sys
exec(compile(open(__file__, "rb").read(), __file__, "exec"))
`;
    LANGUAGES = [
      { name: "C", endings: [".c"], recipes: cRecipes },
      {
        name: "C++",
        endings: [".cpp", ".cc", ".cxx", ".C"],
        recipes(site) {
          const compiler = cppCompiler(site);
          return ["20", "17", "14", "11", "98", "23"].map((year) => ({
            ...native(site, compiler, "-O2", `-std=gnu++${year}`, "-DONLINE_JUDGE", "-pthread", site.source),
            standard: `C++${year}`,
            unfit: new RegExp(`-std=gnu\\+\\+${year}`)
          }));
        }
      },
      {
        name: "Rust",
        endings: [".rs"],
        recipes(site) {
          const { name } = site.tool(["rustc"], "--version");
          return ["2021", "2024", "2018", "2015"].map((year) => ({
            ...native(site, name, "-O", `--edition=${year}`, "--cfg=ONLINE_JUDGE", "--crate-name=solution", site.source),
            standard: `Rust ${year}`,
            unfit: /only allowed in Rust 2024/
          }));
        }
      },
      { name: "Java", endings: [".java"], recipes: javaRecipes },
      {
        name: "Python",
        endings: [".py"],
        recipes({ tool, built, source: source2, fullSource }) {
          const where = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";
          const [python] = tool([...IS_POSIX ? [] : ["py"], "python3", "python"], "-I", "-c", where).said;
          const build2 = [python, "-I", "-X", `pycache_prefix=${built("")}`, "-m", "py_compile", source2];
          const launcher = ".library-first.py";
          return [{ files: { [launcher]: LIBRARY_FIRST }, build: build2, run: [python, "-B", built(launcher), fullSource] }];
        }
      },
      { name: "JavaScript", endings: [".js", ".mjs", ".cjs"], recipes: nodeRecipes }
    ];
  }
});

// js/cli/stress/runtimes.ts
function runtimeIn(words) {
  const names = words.map((word) => (0, import_node_path9.parse)(word).base.replace(/\.exe$/i, ""));
  return RUNTIMES.find(({ command: command7 }) => names.some((name) => command7.test(name)))?.language;
}
function runtimesMemory(language, limit) {
  const runtime = RUNTIMES.find((runtime2) => runtime2.language === language);
  if (!runtime || runtime.megabytes < TELLING_SHARE * limit) return void 0;
  return `${runtime.name} alone takes about ${runtime.megabytes} MB.`;
}
var import_node_path9, RUNTIMES, TELLING_SHARE;
var init_runtimes = __esm({
  "js/cli/stress/runtimes.ts"() {
    "use strict";
    import_node_path9 = require("node:path");
    RUNTIMES = [
      { language: "Python", name: "Python", command: /^(py|python[\d.]*)$/i, megabytes: 8 },
      { language: "PyPy", name: "PyPy", command: /^pypy[\d.]*$/i, megabytes: 50 },
      { language: "Java", name: "Java", command: /^java$/i, megabytes: 37 },
      { language: "JavaScript", name: "Node", command: /^node(js)?$/i, megabytes: 40 }
    ];
    TELLING_SHARE = 0.25;
  }
});

// js/cli/stress/scratch.ts
function temporaryFolderFault(cause) {
  const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
  return new UsageError(`Cannot use the temporary folder ${quoted((0, import_node_os3.tmpdir)())}: ${cause}. Set ${variable} to another.`);
}
function attempt(work) {
  try {
    return work();
  } catch (error) {
    throw temporaryFolderFault(causeOf(error));
  }
}
function addToScratch(folder, files) {
  for (const [name, content] of Object.entries(files)) attempt(() => (0, import_node_fs12.writeFileSync)((0, import_node_path10.join)(folder, name), content));
}
function writeScratch(files) {
  const folder = attempt(() => (0, import_node_fs12.mkdtempSync)((0, import_node_path10.resolve)((0, import_node_os3.tmpdir)(), "prime-games-")));
  const remove = atEnd(() => (0, import_node_fs12.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 }));
  addToScratch(folder, files);
  return [folder, remove];
}
function keep(name, content) {
  const folder = attempt(() => (0, import_node_fs12.mkdtempSync)((0, import_node_path10.resolve)((0, import_node_os3.tmpdir)(), "prime-games-")));
  try {
    addToScratch(folder, { [name]: content });
  } catch (error) {
    (0, import_node_fs12.rmSync)(folder, { recursive: true });
    throw error;
  }
  return (0, import_node_path10.join)(folder, name);
}
function faultOfDisk(descriptors, said = "") {
  const [cause] = /No space left on device|Disk quota exceeded/i.exec(said) ?? [];
  if (cause) return temporaryFolderFault(cause.toLowerCase());
  try {
    for (const descriptor of descriptors)
      for (let left = PROBE.length; left > 0; )
        left -= (0, import_node_fs12.writeSync)(descriptor, PROBE, 0, left, (0, import_node_fs12.fstatSync)(descriptor).size);
  } catch (error) {
    return temporaryFolderFault(causeOf(error));
  }
}
var import_node_fs12, import_node_os3, import_node_path10, openInScratch, PROBE;
var init_scratch = __esm({
  "js/cli/stress/scratch.ts"() {
    "use strict";
    import_node_fs12 = require("node:fs");
    import_node_os3 = require("node:os");
    import_node_path10 = require("node:path");
    init_cleanup();
    init_failure();
    init_text();
    openInScratch = (folder, name, flags) => attempt(() => (0, import_node_fs12.openSync)((0, import_node_path10.join)(folder, name), flags));
    PROBE = Buffer.alloc(1 << 16);
  }
});

// js/cli/stress/build.ts
function judgesEnvironment() {
  const kept = Object.entries(process.env).filter(([name]) => !RUNTIME_SETTINGS.test(name));
  return { ...Object.fromEntries(kept), ONLINE_JUDGE: "true" };
}
async function compile({ files, build: build2 }, env, folder) {
  addToScratch(folder, files ?? {});
  const log = openInScratch(folder, "compiler.log", "w");
  const compiler = new Family(build2, { env: { ...env, TMPDIR: folder }, stdio: ["ignore", log, log] });
  const [status, signal] = await compiler.exit.catch((error) => Promise.reject(cannotRun(build2[0], `${causeOf(error)}.`))).finally(compiler.end);
  const said = (0, import_node_fs13.readFileSync)((0, import_node_path11.join)(folder, "compiler.log"), "utf8").replaceAll("\r\n", "\n").trimEnd();
  const fault = status === 0 ? void 0 : faultOfDisk([log], said);
  (0, import_node_fs13.closeSync)(log);
  if (fault) throw fault;
  if (signal) throw cannotRun(build2[0], `it was ended by ${signal}.`);
  return status === 0 ? void 0 : said;
}
async function firstToBuild(recipes, env, folder) {
  const failures = [];
  for (const recipe of recipes) {
    showProgress(`Building${recipe.standard ? ` as ${recipe.standard}` : ""}\u2026`);
    const said = await compile(recipe, env, folder);
    if (said === void 0) return [recipe];
    failures.push([recipe, said]);
  }
  return failures.find(([{ unfit }, said]) => !unfit?.test(said)) ?? failures[0];
}
async function build(language, [path, ...args], megabytes2, outcome) {
  const second = args.find(languageOf);
  if (second) throw new UsageError(`Give one source file, as to a judge. ${quoted(second)} is a second.`);
  const text = new TextDecoder().decode(await readWhole(path));
  const env = judgesEnvironment();
  const [folder] = writeScratch({});
  const recipes = language.recipes({
    // A compiler would take "-x.c" for a flag, and "@x.c" for a file of flags.
    source: path.replace(/^(?=[-@])/, "./"),
    fullSource: (0, import_node_path11.resolve)(path),
    text,
    built: (name) => (0, import_node_path11.join)(folder, name),
    tool: toolFinder(`${nameOf(path)} is ${language.name}`, env),
    megabytes: megabytes2
  });
  const shortened = (text2) => text2.replaceAll(folder, SHOWN_FOLDER);
  const [recipe, said] = await firstToBuild(recipes, env, folder);
  const command7 = [...recipe.run, ...args];
  outcome.build = { compile: recipe.build.map(shortened), run: command7.map(shortened) };
  say(`Build: ${asTyped(outcome.build.compile)}`);
  if (said !== void 0)
    throw new BuildError(`${nameOf(path)} does not compile.
${shortened(said)}${onMissingHeader(said)}`);
  if (recipe.standard && recipe !== recipes[0]) {
    const reason = `It is built as ${recipe.standard}, since it does not build here as ${recipes[0].standard}.`;
    outcome.note("other-standard", `${reason} ${recipe.onTheJudge ?? "Choose that on the judge."}`);
  }
  if (recipe.run.length > 1) say(`Run: ${asTyped(outcome.build.run)}`);
  return { command: command7, env, folder, language: language.name };
}
function languageToBuild(path) {
  const language = languageOf(path);
  return language && !runsByItself(path) ? language : void 0;
}
async function programFor(command7, megabytes2, outcome) {
  const language = languageToBuild(command7[0]);
  if (language) return build(language, command7, megabytes2, outcome);
  refuseBatchFile(command7[0]);
  return { command: command7, env: process.env, language: languageNameOf(command7) };
}
var import_node_fs13, import_node_path11, SHOWN_FOLDER, RUNTIME_SETTINGS, onMissingHeader, languageNameOf;
var init_build = __esm({
  "js/cli/stress/build.ts"() {
    "use strict";
    import_node_fs13 = require("node:fs");
    import_node_path11 = require("node:path");
    init_failure();
    init_files();
    init_output();
    init_progress();
    init_text();
    init_family();
    init_languages();
    init_runtimes();
    init_scratch();
    init_tools();
    init_unrunnable();
    SHOWN_FOLDER = "TMP";
    RUNTIME_SETTINGS = /^(PYTHON(?!HOME$)|NODE_|_?JAVA_(TOOL_)?OPTIONS$|JDK_JAVAC?_OPTIONS$|CLASSPATH$|RUST_MIN_STACK$|MALLOC_|GLIBC_TUNABLES$|FORCE_COLOR$)/;
    onMissingHeader = (said) => /bits\/stdc\+\+\.h.*(not found|No such file)/.test(said) ? "\nOnly GCC has <bits/stdc++.h>, and this compiler is not GCC. Install GCC, or include the standard headers." : "";
    languageNameOf = (command7) => languageToBuild(command7[0])?.name ?? runtimeIn([...interpreterOf(command7[0]), ...command7]);
  }
});

// js/cli/stress/meter.ts
var LOOK_MS, LONGEST_GAP_MS, LOOKS_FOR_A_FIGURE, Meter;
var init_meter = __esm({
  "js/cli/stress/meter.ts"() {
    "use strict";
    init_family();
    init_processes();
    LOOK_MS = 10;
    LONGEST_GAP_MS = 250;
    LOOKS_FOR_A_FIGURE = 2;
    Meter = class {
      constructor(family) {
        this.family = family;
      }
      family;
      /** Processor time, or on Windows the time that passed. */
      seconds = 0;
      /** Time in which it neither ran nor waited for a processor, as far as the system tells. */
      idleSeconds = 0;
      /** What was taken after the last look is missed, so the true figures may be higher. */
      memory = { peak: 0, stack: 0 };
      looks = 0;
      lookedAt = performance.now();
      /** `undefined` if the run was too short to measure, or the system does not say. */
      get measuredMemory() {
        return this.looks >= LOOKS_FOR_A_FIGURE ? this.memory : void 0;
      }
      look() {
        const members = this.family.members();
        const now = performance.now();
        const passed = now - this.lookedAt > LONGEST_GAP_MS ? 0 : (now - this.lookedAt) / 1e3;
        this.lookedAt = now;
        if (!IS_POSIX) this.seconds += passed;
        else if (!members.some(isBusy)) this.idleSeconds += passed;
        this.seconds = Math.max(
          this.seconds,
          members.reduce((sum, { seconds }) => sum + seconds, 0)
        );
        const withoutShell = members.filter(({ id }) => id !== this.family.first.pid);
        const memory = memoryOf(withoutShell, this.memory);
        if (!memory) return;
        this.memory = memory;
        this.looks++;
      }
    };
  }
});

// js/cli/stress/program.ts
function readPart(descriptor, from, most) {
  const bytes = Buffer.alloc(Math.min(most, sizeOf(descriptor) - from));
  return bytes.subarray(0, (0, import_node_fs14.readSync)(descriptor, bytes, 0, bytes.length, from));
}
function readEnds(descriptor) {
  const tail = sizeOf(descriptor) - KEPT_ERROR_BYTES;
  if (tail <= KEPT_ERROR_BYTES) return `${readPart(descriptor, 0, 2 * KEPT_ERROR_BYTES)}`;
  return `${readPart(descriptor, 0, KEPT_ERROR_BYTES)}
\u2026
${readPart(descriptor, tail, KEPT_ERROR_BYTES)}`;
}
function start({ command: command7, env, folder: cwd }, stdio, { seconds }) {
  if (!IS_POSIX) return new Family(command7, { cwd, env, stdio: stdio.slice(0, 3) });
  const [wrapped, carrying] = wrap(command7, env, seconds);
  return new Family(wrapped, { cwd, env: carrying, stdio });
}
function refuseUnstarted({ command: [name], folder }, errors) {
  if (folder && !mayRun(name)) throw temporaryFolderFault("its disk lets no program run");
  const complaint = errors.startsWith(`${SHELL_NAME}: `) && `${oneLine(errors.trim().split(": ").at(-1) ?? "")}.`;
  const cause = whyUnrunnable(name) ?? complaint;
  if (cause) throw cannotRun(name, cause);
}
function troubleWith(signal, seconds, endedBefore) {
  if (signal !== "SIGKILL" && signal !== "SIGXCPU") return void 0;
  if (endedForMemory() > endedBefore)
    return new UsageError(
      "This machine ran out of memory, and ended the program below its limit. Free some, or lower --memory-limit."
    );
  if (mostSeconds() <= seconds)
    return new UsageError(
      `The program was ended after the ${mostSeconds()} s that ulimit -t allows here. Raise that, or lower --time-limit.`
    );
}
async function supervise(program, stdio, limits4, outputBytes) {
  const [name] = program.command;
  const [, output, errors, report] = stdio;
  const endedBefore = endedForMemory();
  const family = start(program, stdio, limits4);
  const meter = new Meter(family);
  const limitPassed = (mayOverflow) => {
    if (sizeOf(output) > outputBytes || sizeOf(errors) > MOST_ERROR_BYTES) return "flood";
    if (meter.memory.peak > limits4.megabytes) return "memory";
    const isSpared = mayOverflow && meter.memory.stack > DEEP_STACK_MB;
    if (meter.seconds > limits4.seconds + (isSpared ? DEEP_STACK_SECONDS : 0)) return "time-out";
    if (meter.idleSeconds > stallSeconds(limits4.seconds)) return "stall";
  };
  const timer = setInterval(() => {
    meter.look();
    if (limitPassed(true)) stop();
  }, LOOK_MS);
  const stop = () => {
    clearInterval(timer);
    family.end();
  };
  const [status, ownSignal] = await family.exit.catch((error) => Promise.reject(cannotRun(name, whyUnrunnable(name) ?? `${causeOf(error)}.`))).finally(stop);
  const printed = readPart(output, 0, outputBytes);
  const said = readEnds(errors);
  if (IS_POSIX && NOT_STARTED.includes(status ?? 0)) refuseUnstarted(program, said);
  const reported = readReport(readEnds(report), IS_POSIX ? status : null);
  meter.seconds = Math.max(meter.seconds, reported.seconds);
  const signal = ownSignal ?? reported.signal;
  const ending = limitPassed(isBadAccess(signal)) ?? (status === 0 ? "finished" : "crash");
  const wasEnded = ending === "crash" ? troubleWith(signal, limits4.seconds, endedBefore) : void 0;
  return {
    ending,
    status,
    signal,
    maybeSignal: reported.maybeSignal,
    seconds: meter.seconds,
    idleSeconds: meter.idleSeconds,
    memory: ending === "memory" ? meter.memory : meter.measuredMemory,
    output: printed,
    errors: said,
    trouble: faultOfDisk([output, errors]) ?? wasEnded
  };
}
async function runProgram(program, input, limits4, outputBytes) {
  const [folder, remove] = writeScratch({ input });
  const stdio = STREAMS.map((name) => openInScratch(folder, name, name === "input" ? "r" : "w+"));
  try {
    return await supervise(program, stdio, limits4, outputBytes);
  } finally {
    stdio.forEach(import_node_fs14.closeSync);
    remove();
  }
}
var import_node_fs14, stallSeconds, secondsTaken, isBadAccess, DEEP_STACK_SECONDS, STREAMS, KEPT_ERROR_BYTES, MOST_ERROR_BYTES, sizeOf;
var init_program = __esm({
  "js/cli/stress/program.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    init_failure();
    init_text();
    init_family();
    init_meter();
    init_processes();
    init_scratch();
    init_unrunnable();
    init_wrapper();
    stallSeconds = (seconds) => 3 * seconds + 1;
    secondsTaken = ({ seconds, idleSeconds }) => Math.max(seconds, idleSeconds);
    isBadAccess = (signal) => signal === "SIGSEGV" || signal === "SIGBUS";
    DEEP_STACK_SECONDS = 1;
    STREAMS = ["input", "output", "errors", "report"];
    KEPT_ERROR_BYTES = 4e3;
    MOST_ERROR_BYTES = 2 ** 28;
    sizeOf = (descriptor) => (0, import_node_fs14.fstatSync)(descriptor).size;
  }
});

// js/cli/stress/shrink.ts
async function bisect(failing, fails) {
  let passing = 0;
  let least2 = failing;
  while (least2 - passing > 1) {
    const middle = passing + least2 >> 1;
    if (await fails(middle)) least2 = middle;
    else passing = middle;
  }
  return least2;
}
async function fewerCases(all, suspect, fails) {
  if (suspect !== void 0 && await fails([all[suspect]])) return [all[suspect]];
  const start2 = all.slice(0, await bisect(all.length, (count) => fails(all.slice(0, count))));
  let cases = start2.slice(-await bisect(start2.length, (count) => fails(start2.slice(-count))));
  if (cases.length > 2 && await fails([cases[0], cases[cases.length - 1]]))
    return [cases[0], cases[cases.length - 1]];
  for (let i = cases.length - 2; i > 0 && cases.length <= FEW_CASES2; i--) {
    const without = cases.toSpliced(i, 1);
    if (await fails(without)) cases = without;
  }
  return cases;
}
async function smallerValue(start2, fails) {
  for (let tiny = 1n; tiny <= 4n && tiny < start2; tiny++) if (await fails(tiny)) return tiny;
  let value = start2;
  for (let step = 1n << BigInt(start2.toString(2).length - 1); step > 0n; step >>= 1n) {
    if (value - step > 4n && await fails(value - step)) value -= step;
  }
  return value;
}
async function smallerValues(only, fails) {
  const values = only.split(" ").map(BigInt);
  for (let field = 0, settled = 0; settled < values.length; field = (field + 1) % values.length) {
    const smaller = await smallerValue(values[field], (value) => fails([values.with(field, value).join(" ")]));
    settled = smaller < values[field] ? 1 : settled + 1;
    values[field] = smaller;
  }
}
async function shrink(cases, suspect, fails) {
  const few = await fewerCases(cases, suspect, fails);
  if (few.length === 1) await smallerValues(few[0], fails);
}
var FEW_CASES2;
var init_shrink = __esm({
  "js/cli/stress/shrink.ts"() {
    "use strict";
    FEW_CASES2 = 12;
  }
});

// js/cli/stress/units.ts
var inSeconds, inMegabytes;
var init_units = __esm({
  "js/cli/stress/units.ts"() {
    "use strict";
    inSeconds = (seconds) => `${seconds.toFixed(2)} s`;
    inMegabytes = (megabytes2) => `${Math.floor(megabytes2)} MB`;
  }
});

// js/cli/stress/log.ts
function logRun(name, seconds) {
  silentSeconds += seconds;
  if (isTerminal(2) || seconds < LONG_RUN_SECONDS && silentSeconds < LONGEST_SILENCE_SECONDS) return;
  silentSeconds = 0;
  say(`Ran for ${inSeconds(seconds)} on ${name}.`);
}
var LONG_RUN_SECONDS, LONGEST_SILENCE_SECONDS, silentSeconds;
var init_log = __esm({
  "js/cli/stress/log.ts"() {
    "use strict";
    init_output();
    init_progress();
    init_units();
    LONG_RUN_SECONDS = 0.8;
    LONGEST_SILENCE_SECONDS = 10;
    silentSeconds = 0;
  }
});

// js/cli/stress/trial.ts
async function tryTest({ game, program, limits: limits4 }, test, countLimit = NO_LIMIT) {
  const run2 = await runProgram(program, test.text, limits4, 2 ** 20 + OUTPUT_BYTES_A_CASE * test.cases);
  logRun(test.name, secondsTaken(run2));
  const report = check(game.id, test.text, asJudged(run2.output), { limit: 1, countLimit });
  const findings = { ...report, notes: report.notes.filter(({ about }) => about === "answers") };
  const isCutOff = run2.ending === "time-out" || run2.ending === "stall";
  const unfinished = isCutOff && findings.mistaken > 0 ? "wrong" : run2.ending;
  const verdict = unfinished === "finished" ? findings.ok ? "right" : "wrong" : unfinished;
  if (run2.trouble && verdict !== "right" && verdict !== "flood") throw run2.trouble;
  return { verdict, test, run: run2, findings };
}
var OUTPUT_BYTES_A_CASE, VERDICTS, OUTPUT_NAME, asJudged;
var init_trial = __esm({
  "js/cli/stress/trial.ts"() {
    "use strict";
    init_index();
    init_counting();
    init_text();
    init_log();
    init_program();
    OUTPUT_BYTES_A_CASE = 64;
    VERDICTS = {
      right: "right",
      wrong: "wrong-answer",
      crash: "crash",
      "time-out": "time-out",
      stall: "time-out",
      memory: "too-much-memory",
      flood: "too-much-output"
    };
    OUTPUT_NAME = "the output";
    asJudged = (output) => `${output}`.replace(/[^\t-\r -~]+/g, printable);
  }
});

// js/cli/stress/hunt.ts
function faultOf({ verdict, run: run2, findings }) {
  if (verdict === "crash") return `crash ${run2.signal ?? run2.status}`;
  if (verdict !== "wrong" || run2.ending !== "finished") return verdict;
  if (findings.strayLines.length > 0) return "stray";
  return findings.missing > 0 ? "missing" : findings.smallest ? "wrong" : "extra";
}
async function shrunk(first, cases, contestant) {
  if (first.verdict !== "wrong" && first.verdict !== "crash") return first;
  let smallest = first;
  let runs = 0;
  let spent = 0;
  const suspect = first.findings.smallest?.case;
  await shrink(cases(), suspect && suspect - 1, async (lines) => {
    const text = textOf3(lines);
    if (text === `${smallest.test.text}`) return true;
    if (spent > SHRINK_SECONDS) return false;
    showProgress(`Shrinking: run ${++runs}`);
    const trial = await tryInput(contestant, { name: shrunkFrom(first), text }, 0n).catch((error) => {
      if (!isPrimeGamesError(error, "undecided")) throw error;
    });
    spent += trial ? Math.max(secondsTaken(trial.run), LEAST_RUN_SECONDS) : contestant.limits.seconds;
    if (trial && faultOf(trial) === faultOf(first)) smallest = trial;
    return trial === smallest;
  });
  return smallest;
}
function withLoneCase({ test, run: run2, findings }, game) {
  const { smallest, mistaken } = findings;
  if (findings.pattern || mistaken !== 1 || !smallest) return findings;
  const twice = textOf3([smallest.values.join(" "), ...linesOf(`${test.text}`)]);
  const { pattern } = check(game, twice, `${smallest.got}
${run2.output}`, { limit: 0, countLimit: NO_LIMIT });
  return { ...findings, pattern: pattern && { ...pattern, cases: pattern.cases - 1, wrong: 1 } };
}
async function withPattern(first, small, contestant, scope) {
  const lead = faultOf(small) === "wrong" && small.run.ending === "finished" && smallestOf(small);
  if (!lead) return { smallest: small };
  showProgress("Looking for a pattern");
  for (const lines of [...surveyInputs(scope), casesOf(first)]) {
    const text = textOf3([.../* @__PURE__ */ new Set([lead, ...lines])].slice(0, lines.length));
    const survey = await tryInput(contestant, { name: "a survey", text });
    const findings = lines.includes(lead) ? withLoneCase(survey, scope.game.id) : survey.findings;
    const fitting = smallestOf(survey);
    if (survey.run.ending !== "finished" || !findings.pattern || !fitting) continue;
    if (fitting === lead) return { smallest: small, survey: findings };
    const alone = await tryInput(contestant, { name: "a lone case", text: textOf3([fitting]) });
    if (faultOf(alone) === "wrong") return { smallest: alone, survey: findings };
  }
  return { smallest: small };
}
async function hunt(contestant, outcome, scope, rounds) {
  for (const inputs of [smallInputs(scope), roundInputs(scope, rounds)]) {
    for (const input of inputs) {
      showProgress(`Trying ${input.name}`);
      const found = await tryInput(contestant, input);
      outcome.add(input.name, found);
      if (found.verdict === "right") continue;
      const small = await shrunk(found, () => casesOf(found), contestant);
      outcome.fail(await withPattern(found, small, contestant, scope));
      return;
    }
  }
}
var SHRINK_SECONDS, LEAST_RUN_SECONDS, tryInput, casesOf, smallestOf, shrunkFrom;
var init_hunt = __esm({
  "js/cli/stress/hunt.ts"() {
    "use strict";
    init_index();
    init_counting();
    init_inputs();
    init_progress();
    init_program();
    init_shrink();
    init_trial();
    SHRINK_SECONDS = 30;
    LEAST_RUN_SECONDS = 0.02;
    tryInput = (contestant, { name, text }, countLimit) => tryTest(contestant, { name, text, cases: Number.parseInt(text, 10) }, countLimit);
    casesOf = ({ test }) => linesOf(`${test.text}`);
    smallestOf = ({ findings }) => findings.smallest?.values.join(" ");
    shrunkFrom = ({ test }) => `${test.name}, shrunk here`;
  }
});

// js/cli/stress/judges.ts
function allowance(game, language = "") {
  const judge = JUDGES[game];
  if (!judge) return void 0;
  const factor = judge.factors[language];
  const seconds = judge.seconds * (factor ?? 1);
  return { seconds, words: `${judge.name} allows ${seconds} s${factor ? ` for ${language}` : ""}.` };
}
var JUDGES, LEAST_DEFAULT_SECONDS, defaultSeconds;
var init_judges = __esm({
  "js/cli/stress/judges.ts"() {
    "use strict";
    JUDGES = {
      shakti: { name: "SPOJ", seconds: 1, factors: {} },
      "chef-divyam": { name: "CodeChef", seconds: 1, factors: { Java: 2, PyPy: 2, Python: 5 } }
    };
    LEAST_DEFAULT_SECONDS = 2;
    defaultSeconds = (game, language) => Math.max(LEAST_DEFAULT_SECONDS, allowance(game, language)?.seconds ?? 0);
  }
});

// js/cli/stress/advice.ts
function onCrash({ signal, status, errors, memory }) {
  const stack = Math.round(stackMegabytes());
  const isFull = isBadAccess(signal) && (memory?.stack ?? 0) > stack / 2;
  if (isFull || STACK_OVERFLOW.test(errors) || status === WINDOWS_STACK_OVERFLOW) {
    const cause = "The likely cause is a stack overflow: look for recursion that is endless or too deep.";
    const ceiling = ` This system allows only ${stack} MB of stack, and a judge may allow more.`;
    return advise("stack-overflow", stack < STACK_MB ? cause + ceiling : cause);
  }
  if (!isBadAccess(signal)) return [];
  const causes = `an index out of range, a bad pointer, or over ${stack} MB of stack`;
  return advise("bad-access", `That is a bad memory access, as from ${causes}.`);
}
function onGrowth({ ending, memory }, { limits: limits4, program }) {
  const { peak = 0, stack = 0 } = memory ?? {};
  if (stack > Math.max(DEEP_STACK_MB, peak / 2)) {
    const message = `Its stack had grown to ${inMegabytes(stack)}: look for endless recursion or a large local array.`;
    return advise("deep-stack", message);
  }
  if (ending === "memory") return advise("runtime-memory", runtimesMemory(program.language, limits4.megabytes));
  return peak > limits4.megabytes / 4 ? advise("much-memory", `Its memory had reached ${inMegabytes(peak)}.`) : [];
}
function onSlowness({ test, findings }, { game, program }, rightCases, isOwnFile) {
  const right = rightCases + (findings.linedUp ? test.cases - findings.wrong : 0);
  const soFar = right > 0 ? `It was right so far, on ${plural(right, "case")}. ` : "";
  const size = `${plural(test.cases, "case")} with values up to ${largestValue2(game.id, test.text)}`;
  const remedy = `${isOwnFile ? "" : "lower --cases or --max-value, or "}raise --time-limit`;
  const isUnbuffered = program.language?.startsWith("Py") && program.env.PYTHONUNBUFFERED;
  const unbuffered = "PYTHONUNBUFFERED is set, which slows it. Give the source file, which runs without that.";
  return [
    ...advise("too-slow", `${soFar}It ran out of time on ${size}.`),
    ...advise("judge-time-limit", allowance(game.id, program.language)?.words),
    ...isUnbuffered ? advise("unbuffered", unbuffered) : [],
    ...advise("answers-only", `To test only its answers, ${remedy}.`)
  ];
}
function onOutput({ run: run2, findings }, { program }, rightCases) {
  if (isUtf16(run2.output)) return advise("utf-16", "Its output is UTF-16. A judge compares bytes, so print ASCII.");
  if (findings.strayLines.length > 0)
    return advise("stray-output", "A judge reads all of standard output. Print anything else to standard error.");
  if (run2.ending !== "finished" || run2.output.length > 0 || rightCases > 0) return [];
  const remedy = program.folder ? "A judge uses standard input and output, so skip that when ONLINE_JUDGE is defined." : "If that depends on ONLINE_JUDGE, define it, or give the source file.";
  return advise("no-output", `It printed nothing. Does it use files, as with freopen?
${remedy}`);
}
function adviceOn(trial, contestant, rightCases, isOwnFile) {
  switch (trial.verdict) {
    case "wrong":
      return onOutput(trial, contestant, rightCases);
    case "crash":
      return onCrash(trial.run);
    case "memory":
      return onGrowth(trial.run, contestant);
    case "time-out":
    case "stall":
      return [...onGrowth(trial.run, contestant), ...onSlowness(trial, contestant, rightCases, isOwnFile)];
    default:
      return [];
  }
}
var STACK_OVERFLOW, WINDOWS_STACK_OVERFLOW, advise, isUtf16;
var init_advice = __esm({
  "js/cli/stress/advice.ts"() {
    "use strict";
    init_inputs();
    init_text();
    init_judges();
    init_program();
    init_runtimes();
    init_units();
    init_wrapper();
    STACK_OVERFLOW = /StackOverflowError|RecursionError|Maximum call stack size|overflowed its stack|stack-overflow/;
    WINDOWS_STACK_OVERFLOW = 3221225725;
    advise = (code, message) => message ? [{ code, message }] : [];
    isUtf16 = (output) => /^(\xff\xfe)?([^\0]\0){2,}$|^(\xfe\xff)?(\0[^\0]){2,}$/.test(output.toString("latin1", 0, 64));
  }
});

// js/cli/stress/failed.ts
function abridged(text) {
  const all = text.trimEnd().split(/\r?\n/);
  const half = PRINTED_LINES / 2;
  const lines = all.length > PRINTED_LINES + 1 ? [...all.slice(0, half), "\u2026", ...all.slice(-half)] : all;
  const shortened = lines.map(
    (line) => line.length > 2 * END_COLUMNS ? `${line.slice(0, END_COLUMNS)}\u2026${line.slice(-END_COLUMNS)}` : line
  );
  return shortened.join("\n") + (text.endsWith("\n") ? "\n" : "");
}
function headline({ verdict, run: run2 }, { seconds, megabytes: megabytes2 }) {
  switch (verdict) {
    case "crash": {
      const how = run2.signal ? `signal ${run2.signal}` : `exit status ${run2.status}`;
      return `Crash (${how}${run2.maybeSignal ? `, or signal ${run2.maybeSignal}` : ""})`;
    }
    case "flood":
      return "Too much output";
    case "memory":
      return `Too much memory (it reached ${inMegabytes(Math.ceil(run2.memory?.peak ?? 0))}; the limit is ${megabytes2} MB)`;
    case "time-out":
      return `Time-out (ended after ${inSeconds(run2.seconds)}${IS_POSIX ? " of processor time" : ""}; the limit is ${seconds} s)`;
    case "stall":
      return `Time-out (still waiting after ${+stallSeconds(seconds).toFixed(2)} s)`;
    default:
      return run2.ending === "finished" ? "Wrong answer" : "Wrong answer, and then a time-out,";
  }
}
function failedRunOf(trial, limits4) {
  const { verdict, test, run: run2, findings } = trial;
  return {
    message: `${headline(trial, limits4)} on ${test.name}.`,
    cases: test.cases,
    ending: run2.ending,
    status: run2.status,
    signal: run2.signal ?? null,
    report: verdict === "wrong" ? findings : null
  };
}
function exhibitsOf({ test, run: run2 }, game) {
  if (test.cases >= PRINTED_LINES)
    return { input: null, expected: null, output: null, path: test.path ?? keep(`${game}.in`, test.text) };
  return {
    input: `${test.text}`,
    expected: `${Buffer.from(solve(game, test.text, { countLimit: NO_LIMIT }).output)}`,
    output: abridged(`${run2.output}`),
    path: test.path ?? null
  };
}
function failureOf({ smallest, survey, onOwnFile }, contestant, rightCases) {
  const { game, limits: limits4 } = contestant;
  const first = onOwnFile ?? smallest;
  const last = failedRunOf(smallest, limits4);
  const mismatch = shownMismatch(last.report);
  const isAnswered = mismatch !== null && mismatch.got !== null;
  return {
    ...NO_FAILURE,
    failure: failedRunOf(first, limits4),
    shrunk: first === smallest ? null : last,
    advice: adviceOn(first, contestant, rightCases, onOwnFile !== void 0),
    pattern: survey?.pattern ?? null,
    survey: survey ?? null,
    stderr: smallest.run.errors ? abridged(smallest.run.errors) : null,
    reason: isAnswered ? explain(game.id, ...mismatch.values, { countLimit: NO_LIMIT }).reason : null,
    mismatch,
    ...exhibitsOf(smallest, game.id)
  };
}
var PRINTED_LINES, END_COLUMNS, NO_FAILURE, shownMismatch;
var init_failed = __esm({
  "js/cli/stress/failed.ts"() {
    "use strict";
    init_index();
    init_counting();
    init_advice();
    init_family();
    init_program();
    init_scratch();
    init_units();
    PRINTED_LINES = 20;
    END_COLUMNS = 120;
    NO_FAILURE = {
      failure: null,
      shrunk: null,
      advice: [],
      pattern: null,
      survey: null,
      expected: null,
      output: null,
      stderr: null,
      reason: null,
      mismatch: null,
      input: null,
      path: null
    };
    shownMismatch = (report) => report?.smallest ?? report?.mismatches[0] ?? null;
  }
});

// js/cli/stress/passes.ts
function passesIn(runs) {
  const passes = { inputs: 0, cases: 0, slowest: { seconds: 0, cases: 0 }, megabytes: 0 };
  for (const { verdict, cases, seconds, megabytes: megabytes2 } of runs) {
    if (verdict !== "right" || cases === null || seconds === null) continue;
    passes.inputs++;
    passes.cases += cases;
    passes.megabytes = Math.max(passes.megabytes, megabytes2 ?? 0);
    if (seconds >= passes.slowest.seconds) passes.slowest = { seconds, cases };
  }
  return passes;
}
function warningsOn({ slowest, megabytes: megabytes2 }, { game, limits: limits4, program }) {
  const warnings = [];
  const took = `A run that passed took ${inSeconds(slowest.seconds)}`;
  if (isNear3(limits4, "seconds", slowest.seconds)) {
    const message = `${took}. That is near the limit of ${limits4.seconds} s, and a judge may be slower.`;
    warnings.push({ code: "near-time-limit", message });
  }
  const judges = allowance(game.id, program.language);
  if (judges && slowest.seconds > judges.seconds)
    warnings.push({ code: "over-judge-time-limit", message: `${took}, but ${judges.words}` });
  if (isNear3(limits4, "megabytes", megabytes2)) {
    const near = `A run that passed took ${inMegabytes(megabytes2)}. That is near the limit of ${limits4.megabytes} MB.`;
    const own = runtimesMemory(program.language, limits4.megabytes);
    warnings.push({ code: "near-memory-limit", message: own ? `${near} ${own}` : near });
  }
  return warnings;
}
var NEAR, isNear3;
var init_passes = __esm({
  "js/cli/stress/passes.ts"() {
    "use strict";
    init_judges();
    init_runtimes();
    init_units();
    NEAR = { seconds: 0.5, megabytes: 0.8 };
    isNear3 = (limits4, kind, used) => used !== null && used > NEAR[kind] * limits4[kind];
  }
});

// js/cli/stress/outcome.ts
var Outcome;
var init_outcome = __esm({
  "js/cli/stress/outcome.ts"() {
    "use strict";
    init_failure();
    init_output();
    init_text();
    init_failed();
    init_passes();
    init_trial();
    Outcome = class {
      constructor(limits4) {
        this.limits = limits4;
      }
      limits;
      build = null;
      runs = [];
      notes = [];
      found;
      /** The trial whose notes on the output's layout are told. */
      noted;
      /** It is said at once, since it may be a reason to stop a long run. */
      note(code, message) {
        this.notes.push({ code, message });
        say(`note: ${message}`);
      }
      add(input, trial) {
        const { verdict, test, run: run2, findings } = trial;
        const seconds = +run2.seconds.toFixed(3);
        const megabytes2 = run2.memory ? +run2.memory.peak.toFixed(1) : null;
        const isRight = verdict === "right";
        if (!isRight) raiseStatus(EXIT.wrongAnswers);
        else if (findings.notes.length > 0) this.noted ??= trial;
        const nearLimit = isRight && (isNear3(this.limits, "seconds", seconds) || isNear3(this.limits, "megabytes", megabytes2));
        return this.addRow({ input, verdict: VERDICTS[verdict], cases: test.cases, seconds, megabytes: megabytes2, nearLimit });
      }
      /** A file that is at fault. It has a number of `cases` if it could be read. */
      addUnusable(input, error, cases) {
        raiseStatus(EXIT.badInput);
        return this.addRow({ input, verdict: null, cases, seconds: null, megabytes: null, nearLimit: false, error });
      }
      addRow(row) {
        this.runs.push(row);
        return row;
      }
      fail(found) {
        const first = found.onOwnFile ?? found.smallest;
        this.found = found;
        this.noted = first.run.ending === "finished" ? first : void 0;
      }
      /** The summary, if the source did not build. */
      unbuilt() {
        const { limits: limits4, build: build2, runs, notes } = this;
        return { verdict: "build-error", limits: limits4, build: build2, runs, warnings: [], notes, ...NO_FAILURE };
      }
      /** The summary, once every run is over. */
      conclude(contestant) {
        const { limits: limits4, build: build2, runs, notes, found } = this;
        for (const { line, message } of this.noted?.findings.notes ?? [])
          this.note("output-layout", `${OUTPUT_NAME}, line ${line}: ${oneLine(message)}`);
        const passes = passesIn(runs);
        const facts = { limits: limits4, build: build2, runs, warnings: warningsOn(passes, contestant), notes };
        if (!found) return { verdict: passes.inputs === runs.length ? "right" : null, ...facts, ...NO_FAILURE };
        return { verdict: VERDICTS[found.smallest.verdict], ...facts, ...failureOf(found, contestant, passes.cases) };
      }
    };
  }
});

// js/cli/stress/report.ts
function describeRow({ verdict, cases, seconds, megabytes: megabytes2, nearLimit }) {
  if (verdict === null || seconds === null) return cases === null ? "unreadable" : "faulty file";
  const words = verdict === "time-out" ? verdict : verdict.replaceAll("-", " ");
  const peak = megabytes2 !== null && megabytes2 >= 1 ? `\u2265 ${inMegabytes(megabytes2)}` : "-";
  const cells = [words.padEnd(VERDICT_COLUMNS), inSeconds(seconds).padStart(7), peak.padStart(9)];
  if (nearLimit) cells.push("near the limit");
  return cells.join("  ");
}
function describePass(runs) {
  const { inputs, cases, slowest, megabytes: megabytes2 } = passesIn(runs);
  const lines = [
    `No failure in ${plural(inputs, "input")} and ${plural(cases, "case")}.`,
    `The slowest run took ${inSeconds(slowest.seconds)}, on ${plural(slowest.cases, "case")}.`
  ];
  if (megabytes2 >= 1) lines.push(`Its memory peaked at ${inMegabytes(megabytes2)} or more.`);
  return asLines(lines);
}
function describeAnswers({ report, ending }, game) {
  const mismatch = shownMismatch(report);
  const cause = report && ending === "finished" ? describeCause(game, report, OUTPUT_NAME) : "";
  return cause + (mismatch ? describeMismatch(game, mismatch) : "");
}
function describeInput({ input, expected, output, path, runs }, { cases }) {
  if (input !== null)
    return section("Input", abridged(input)) + section("Expected", expected ?? "") + section("Actual", output ?? "");
  if (path === null || runs.some((row) => row.input === path)) return "";
  return `The input has ${cases} cases. For --input to replay, it is saved to ${oneLine(path)}
`;
}
function describeSummary(summary, game) {
  const { verdict, runs, failure, shrunk: shrunk2, survey, advice, stderr } = summary;
  const faults = asLines(runs.flatMap(({ error }) => error ? [error.message] : []));
  const warnings = asLines(summary.warnings.map(({ message }) => `Warning: ${message}`));
  if (!failure) return (verdict === "right" ? describePass(runs) : faults) + warnings;
  return [
    faults,
    `${failure.message}
`,
    describeAnswers(failure, game),
    survey ? describePattern(survey) : "",
    asLines(advice.map(({ message }) => message)),
    warnings,
    shrunk2 ? `
Shrunk to ${plural(shrunk2.cases, "case")}, it still fails.
${describeAnswers(shrunk2, game)}` : "",
    describeInput(summary, shrunk2 ?? failure),
    stderr === null ? "" : section("Its standard error", stderr)
  ].join("");
}
var VERDICT_COLUMNS, asLines, section;
var init_report = __esm({
  "js/cli/stress/report.ts"() {
    "use strict";
    init_findings();
    init_text();
    init_failed();
    init_passes();
    init_trial();
    init_units();
    VERDICT_COLUMNS = Math.max(...Object.values(VERDICTS).map((verdict) => verdict.length));
    asLines = (lines) => lines.map((line) => `${line}
`).join("");
    section = (title, text) => `
${title}:
${text.trimEnd() || "(nothing)"}
`;
  }
});

// js/cli/stress/replay.ts
async function testOf(game, path, text, outcome) {
  const read2 = async (strict) => {
    const { cases } = await solveCounting(game, text, { strict, countLimit: NO_LIMIT });
    return { name: nameOf(path), path, text, cases };
  };
  try {
    return await read2(true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isMarked = BYTE_ORDER_MARK.test(text.toString("latin1", 0, 3));
    const test = {
      ...await read2(false),
      flaw: isMarked ? "It starts with a byte order mark." : oneLine(error.message)
    };
    outcome.note("unusual-input", `${test.name} is passed on as it is, though a judge would not send it. ${test.flaw}`);
    return test;
  }
}
function cleanLines(game, { text, cases }) {
  const windows = Array.from(
    { length: Math.ceil(cases / WINDOW) },
    (_, i) => readCases(game, text, { from: 1 + i * WINDOW, count: WINDOW }).map(({ values }) => values.join(" "))
  );
  return windows.flat();
}
async function tryOwn(contestant, test) {
  const trial = await tryTest(contestant, test);
  if (trial.verdict === "right" || !test.flaw) return trial;
  const text = textOf3(cleanLines(contestant.game.id, test));
  if (test.text.equals(Buffer.from(text))) return trial;
  const clean = await tryTest(contestant, { name: `a clean copy of ${test.name}`, text, cases: test.cases });
  if (clean.verdict !== "right") return clean;
  const fault = "The file is at fault: the program fails on it, but passes the same cases in the judge's format.";
  return new UsageError(`${test.name}: ${fault} ${test.flaw}`);
}
async function blame(found, contestant, outcome) {
  const { verdict, run: run2, findings, test } = found;
  const smallest = await shrunk(found, () => cleanLines(contestant.game.id, test), contestant);
  const hasPattern = verdict === "wrong" && run2.ending === "finished" && findings.pattern !== null;
  outcome.fail({ smallest, survey: hasPattern ? findings : void 0, onOwnFile: found });
}
async function tryFile([path, read2], contestant, outcome) {
  const test = await read2(path).then((text) => testOf(contestant.game.id, path, text, outcome)).catch((error) => unreadable(path, error));
  if ("message" in test) return [outcome.addUnusable(path, test, null)];
  const trial = await tryOwn(contestant, test);
  if (trial instanceof UsageError) return [outcome.addUnusable(path, { message: trial.message }, test.cases)];
  return [outcome.add(path, trial), trial];
}
async function replayOf(game, given, outcome) {
  const [path] = given;
  if (given.length === 1 && !isFolder(path)) {
    try {
      return replayOne(path, await testOf(game, path, await readWhole(path), outcome), outcome);
    } catch (error) {
      throw naming(nameOf(path), error);
    }
  }
  const inSet = (folder) => testsIn(folder).flatMap(({ inputs }) => inputs.map((path2) => [path2, readFromSet]));
  const files = given.flatMap((path2) => isFolder(path2) ? inSet(path2) : [[path2, readWhole]]);
  return replayAll(files, outcome);
}
var WINDOW, BYTE_ORDER_MARK, replayOne, replayAll;
var init_replay = __esm({
  "js/cli/stress/replay.ts"() {
    "use strict";
    init_index();
    init_counting();
    init_failure();
    init_files();
    init_inputs();
    init_output();
    init_progress();
    init_reading();
    init_test_set();
    init_text();
    init_hunt();
    init_passes();
    init_report();
    init_trial();
    WINDOW = 1e6;
    BYTE_ORDER_MARK = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/;
    replayOne = (path, test, outcome) => async (contestant, isForPerson) => {
      showProgress(`Running ${test.name}`);
      const trial = await tryOwn(contestant, test);
      if (trial instanceof UsageError) {
        if (isForPerson) throw trial;
        outcome.addUnusable(path, { message: trial.message }, test.cases);
        return;
      }
      outcome.add(path, trial);
      if (trial.verdict !== "right") await blame(trial, contestant, outcome);
    };
    replayAll = (files, outcome) => async (contestant, isForPerson) => {
      const width = files.reduce((most, [path]) => Math.max(most, nameOf(path).length), 0);
      let firstFailed;
      for (const [i, file] of files.entries()) {
        const name = nameOf(file[0]);
        showProgress(`Running ${i + 1} of ${files.length}: ${name}`);
        const [row, trial] = await tryFile(file, contestant, outcome);
        if (isForPerson) print(`${name.padEnd(width)}  ${describeRow(row)}
`);
        if (trial?.verdict !== "right") firstFailed ??= trial;
      }
      const { inputs } = passesIn(outcome.runs);
      if (isForPerson) print(inputs < files.length ? `
${inputs} of ${plural(files.length, "input")} passed.
` : "\n");
      if (firstFailed) await blame(firstFailed, contestant, outcome);
    };
  }
});

// js/cli/stress/command.ts
var command_exports = {};
__export(command_exports, {
  command: () => command4
});
function secondsOf({ flags }) {
  if (flags["time-limit"] === void 0) return void 0;
  const seconds = Number(flags["time-limit"]);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const found = quoted(flags["time-limit"]);
  throw new UsageError(`--time-limit must be a number of seconds above 0 and up to ${MOST_SECONDS}, but is ${found}.`);
}
async function workOf(invocation, game, outcome) {
  const rounds = wholeFlag(invocation, "rounds", 1) ?? DEFAULT_ROUNDS;
  const scope = {
    game,
    seed: wholeFlag(invocation, "seed", 0, Number.MAX_SAFE_INTEGER - rounds) ?? 1,
    mostCases: wholeFlag(invocation, "cases", 1) ?? game.judgeCases,
    maxValue: valueFlag(invocation, "max-value") ?? judgeMaxValue(game)
  };
  if (invocation.repeated.length === 0) return (contestant) => hunt(contestant, outcome, scope, rounds);
  for (const flag of GENERATING_FLAGS.filter((flag2) => flag2 in invocation.flags))
    outcome.note("unused-flag", `--${flag} is for generated input, so it does nothing with --input.`);
  return replayOf(game.id, invocation.repeated, outcome);
}
function printAsJson({ verdict, ...rest }, message) {
  printJson({ verdict, message, ...rest });
}
var DEFAULT_ROUNDS, MOST_SECONDS, DEFAULT_MEGABYTES, MOST_MEGABYTES, GENERATING_FLAGS, command4;
var init_command2 = __esm({
  "js/cli/stress/command.ts"() {
    "use strict";
    init_command();
    init_failure();
    init_inputs();
    init_output();
    init_text();
    init_build();
    init_hunt();
    init_judges();
    init_outcome();
    init_replay();
    init_report();
    init_tools();
    DEFAULT_ROUNDS = 20;
    MOST_SECONDS = 86400;
    DEFAULT_MEGABYTES = 1536;
    MOST_MEGABYTES = 2 ** 20;
    GENERATING_FLAGS = ["seed", "rounds", "cases", "max-value"];
    command4 = {
      usage: "stress <game> [options] (<source file> | [--] <command> [args\u2026])",
      summary: "Judge your program on generated input or a test set, and shrink the first input that it fails.",
      positionals: [1, 1],
      takesProgram: true,
      repeatable: "input",
      flags: {
        "seed S": "the first round's seed (default 1)",
        "rounds N": `how many inputs to try after the small ones (default ${DEFAULT_ROUNDS})`,
        "cases N": "the most cases in one input (default: the judge's limit)",
        "max-value V": "the largest value (default: the judge's limit)",
        "time-limit SECONDS": `processor time for each run (default: the judge's for the language, and at least ${LEAST_DEFAULT_SECONDS})`,
        "memory-limit MB": `resident memory for each run (default ${DEFAULT_MEGABYTES})`,
        "input PATH": "run this file, or every .in file in this folder, and generate nothing; may be repeated",
        json: "print all that was found as one line of JSON"
      },
      async run(invocation) {
        const game = gameOf(invocation);
        const megabytes2 = wholeFlag(invocation, "memory-limit", 1, MOST_MEGABYTES) ?? DEFAULT_MEGABYTES;
        const seconds = secondsOf(invocation) ?? defaultSeconds(game.id, languageNameOf(invocation.program));
        const limits4 = { seconds, megabytes: megabytes2 };
        const isJson = "json" in invocation.flags;
        const outcome = new Outcome(limits4);
        if ("memory-limit" in invocation.flags && process.platform !== "linux")
          outcome.note("unused-flag", "This system does not tell a program's memory, so --memory-limit is not enforced.");
        const work = await workOf(invocation, game, outcome);
        const program = await programFor(invocation.program, megabytes2, outcome).catch((error) => {
          if (isJson && error instanceof BuildError) printAsJson(outcome.unbuilt(), error.message);
          throw error;
        });
        const contestant = { game, limits: limits4, program };
        await work(contestant, !isJson);
        const summary = outcome.conclude(contestant);
        const words = describeSummary(summary, game);
        if (isJson) printAsJson(summary, words.trimEnd());
        else print(words);
      }
    };
  }
});

// js/cli/explain.ts
var explain_exports = {};
__export(explain_exports, {
  command: () => command5
});
var command5;
var init_explain = __esm({
  "js/cli/explain.ts"() {
    "use strict";
    init_index();
    init_command();
    init_counting();
    init_output();
    command5 = {
      usage: "explain <game> <values\u2026> [options]",
      summary: "Say who wins one case, and why.",
      positionals: [1, Number.POSITIVE_INFINITY],
      flags: { json: "print every detail as JSON, with 64-bit values as strings", ...COUNTING_FLAGS },
      async run(invocation) {
        const [game, values] = [gameOf(invocation).id, invocation.positionals.slice(1)];
        const explanation = await counted(
          countingOf(invocation),
          (options) => explain(game, ...values, options),
          (api, options) => api.explain(game, ...values, options)
        );
        if ("json" in invocation.flags) printJson(explanation);
        else print(`${explanation.verdict}
${explanation.reason}
`);
      }
    };
  }
});

// node_modules/totalist/sync/index.mjs
function totalist(dir, callback, pre = "") {
  dir = (0, import_path.resolve)(".", dir);
  let arr = (0, import_fs.readdirSync)(dir);
  let i = 0, abs, stats;
  for (; i < arr.length; i++) {
    abs = (0, import_path.join)(dir, arr[i]);
    stats = (0, import_fs.statSync)(abs);
    stats.isDirectory() ? totalist(abs, callback, (0, import_path.join)(pre, arr[i])) : callback((0, import_path.join)(pre, arr[i]), abs, stats);
  }
}
var import_path, import_fs;
var init_sync = __esm({
  "node_modules/totalist/sync/index.mjs"() {
    import_path = require("path");
    import_fs = require("fs");
  }
});

// node_modules/@polka/url/build.mjs
function parse5(req) {
  let raw = req.url;
  if (raw == null) return;
  let prev = req._parsedUrl;
  if (prev && prev.raw === raw) return prev;
  let pathname = raw, search = "", query, hash;
  if (raw.length > 1) {
    let idx = raw.indexOf("#", 1);
    if (idx !== -1) {
      hash = raw.substring(idx);
      pathname = raw.substring(0, idx);
    }
    idx = pathname.indexOf("?", 1);
    if (idx !== -1) {
      search = pathname.substring(idx);
      pathname = pathname.substring(0, idx);
      if (search.length > 1) {
        query = qs.parse(search.substring(1));
      }
    }
  }
  return req._parsedUrl = { pathname, search, query, hash, raw };
}
var qs;
var init_build2 = __esm({
  "node_modules/@polka/url/build.mjs"() {
    qs = __toESM(require("node:querystring"), 1);
  }
});

// node_modules/mrmime/index.mjs
function lookup(extn) {
  let tmp = ("" + extn).trim().toLowerCase();
  let idx = tmp.lastIndexOf(".");
  return mimes[!~idx ? tmp : tmp.substring(++idx)];
}
var mimes;
var init_mrmime = __esm({
  "node_modules/mrmime/index.mjs"() {
    mimes = {
      "3g2": "video/3gpp2",
      "3gp": "video/3gpp",
      "3gpp": "video/3gpp",
      "3mf": "model/3mf",
      "aac": "audio/aac",
      "ac": "application/pkix-attr-cert",
      "adp": "audio/adpcm",
      "adts": "audio/aac",
      "ai": "application/postscript",
      "aml": "application/automationml-aml+xml",
      "amlx": "application/automationml-amlx+zip",
      "amr": "audio/amr",
      "apng": "image/apng",
      "appcache": "text/cache-manifest",
      "appinstaller": "application/appinstaller",
      "appx": "application/appx",
      "appxbundle": "application/appxbundle",
      "asc": "application/pgp-keys",
      "atom": "application/atom+xml",
      "atomcat": "application/atomcat+xml",
      "atomdeleted": "application/atomdeleted+xml",
      "atomsvc": "application/atomsvc+xml",
      "au": "audio/basic",
      "avci": "image/avci",
      "avcs": "image/avcs",
      "avif": "image/avif",
      "aw": "application/applixware",
      "bdoc": "application/bdoc",
      "bin": "application/octet-stream",
      "bmp": "image/bmp",
      "bpk": "application/octet-stream",
      "btf": "image/prs.btif",
      "btif": "image/prs.btif",
      "buffer": "application/octet-stream",
      "ccxml": "application/ccxml+xml",
      "cdfx": "application/cdfx+xml",
      "cdmia": "application/cdmi-capability",
      "cdmic": "application/cdmi-container",
      "cdmid": "application/cdmi-domain",
      "cdmio": "application/cdmi-object",
      "cdmiq": "application/cdmi-queue",
      "cer": "application/pkix-cert",
      "cgm": "image/cgm",
      "cjs": "application/node",
      "class": "application/java-vm",
      "coffee": "text/coffeescript",
      "conf": "text/plain",
      "cpl": "application/cpl+xml",
      "cpt": "application/mac-compactpro",
      "crl": "application/pkix-crl",
      "css": "text/css",
      "csv": "text/csv",
      "cu": "application/cu-seeme",
      "cwl": "application/cwl",
      "cww": "application/prs.cww",
      "davmount": "application/davmount+xml",
      "dbk": "application/docbook+xml",
      "deb": "application/octet-stream",
      "def": "text/plain",
      "deploy": "application/octet-stream",
      "dib": "image/bmp",
      "disposition-notification": "message/disposition-notification",
      "dist": "application/octet-stream",
      "distz": "application/octet-stream",
      "dll": "application/octet-stream",
      "dmg": "application/octet-stream",
      "dms": "application/octet-stream",
      "doc": "application/msword",
      "dot": "application/msword",
      "dpx": "image/dpx",
      "drle": "image/dicom-rle",
      "dsc": "text/prs.lines.tag",
      "dssc": "application/dssc+der",
      "dtd": "application/xml-dtd",
      "dump": "application/octet-stream",
      "dwd": "application/atsc-dwd+xml",
      "ear": "application/java-archive",
      "ecma": "application/ecmascript",
      "elc": "application/octet-stream",
      "emf": "image/emf",
      "eml": "message/rfc822",
      "emma": "application/emma+xml",
      "emotionml": "application/emotionml+xml",
      "eps": "application/postscript",
      "epub": "application/epub+zip",
      "exe": "application/octet-stream",
      "exi": "application/exi",
      "exp": "application/express",
      "exr": "image/aces",
      "ez": "application/andrew-inset",
      "fdf": "application/fdf",
      "fdt": "application/fdt+xml",
      "fits": "image/fits",
      "g3": "image/g3fax",
      "gbr": "application/rpki-ghostbusters",
      "geojson": "application/geo+json",
      "gif": "image/gif",
      "glb": "model/gltf-binary",
      "gltf": "model/gltf+json",
      "gml": "application/gml+xml",
      "gpx": "application/gpx+xml",
      "gram": "application/srgs",
      "grxml": "application/srgs+xml",
      "gxf": "application/gxf",
      "gz": "application/gzip",
      "h261": "video/h261",
      "h263": "video/h263",
      "h264": "video/h264",
      "heic": "image/heic",
      "heics": "image/heic-sequence",
      "heif": "image/heif",
      "heifs": "image/heif-sequence",
      "hej2": "image/hej2k",
      "held": "application/atsc-held+xml",
      "hjson": "application/hjson",
      "hlp": "application/winhlp",
      "hqx": "application/mac-binhex40",
      "hsj2": "image/hsj2",
      "htm": "text/html",
      "html": "text/html",
      "ics": "text/calendar",
      "ief": "image/ief",
      "ifb": "text/calendar",
      "iges": "model/iges",
      "igs": "model/iges",
      "img": "application/octet-stream",
      "in": "text/plain",
      "ini": "text/plain",
      "ink": "application/inkml+xml",
      "inkml": "application/inkml+xml",
      "ipfix": "application/ipfix",
      "iso": "application/octet-stream",
      "its": "application/its+xml",
      "jade": "text/jade",
      "jar": "application/java-archive",
      "jhc": "image/jphc",
      "jls": "image/jls",
      "jp2": "image/jp2",
      "jpe": "image/jpeg",
      "jpeg": "image/jpeg",
      "jpf": "image/jpx",
      "jpg": "image/jpeg",
      "jpg2": "image/jp2",
      "jpgm": "image/jpm",
      "jpgv": "video/jpeg",
      "jph": "image/jph",
      "jpm": "image/jpm",
      "jpx": "image/jpx",
      "js": "text/javascript",
      "json": "application/json",
      "json5": "application/json5",
      "jsonld": "application/ld+json",
      "jsonml": "application/jsonml+json",
      "jsx": "text/jsx",
      "jt": "model/jt",
      "jxl": "image/jxl",
      "jxr": "image/jxr",
      "jxra": "image/jxra",
      "jxrs": "image/jxrs",
      "jxs": "image/jxs",
      "jxsc": "image/jxsc",
      "jxsi": "image/jxsi",
      "jxss": "image/jxss",
      "kar": "audio/midi",
      "ktx": "image/ktx",
      "ktx2": "image/ktx2",
      "less": "text/less",
      "lgr": "application/lgr+xml",
      "list": "text/plain",
      "litcoffee": "text/coffeescript",
      "log": "text/plain",
      "lostxml": "application/lost+xml",
      "lrf": "application/octet-stream",
      "m1v": "video/mpeg",
      "m21": "application/mp21",
      "m2a": "audio/mpeg",
      "m2t": "video/mp2t",
      "m2ts": "video/mp2t",
      "m2v": "video/mpeg",
      "m3a": "audio/mpeg",
      "m4a": "audio/mp4",
      "m4p": "application/mp4",
      "m4s": "video/iso.segment",
      "ma": "application/mathematica",
      "mads": "application/mads+xml",
      "maei": "application/mmt-aei+xml",
      "man": "text/troff",
      "manifest": "text/cache-manifest",
      "map": "application/json",
      "mar": "application/octet-stream",
      "markdown": "text/markdown",
      "mathml": "application/mathml+xml",
      "mb": "application/mathematica",
      "mbox": "application/mbox",
      "md": "text/markdown",
      "mdx": "text/mdx",
      "me": "text/troff",
      "mesh": "model/mesh",
      "meta4": "application/metalink4+xml",
      "metalink": "application/metalink+xml",
      "mets": "application/mets+xml",
      "mft": "application/rpki-manifest",
      "mid": "audio/midi",
      "midi": "audio/midi",
      "mime": "message/rfc822",
      "mj2": "video/mj2",
      "mjp2": "video/mj2",
      "mjs": "text/javascript",
      "mml": "text/mathml",
      "mods": "application/mods+xml",
      "mov": "video/quicktime",
      "mp2": "audio/mpeg",
      "mp21": "application/mp21",
      "mp2a": "audio/mpeg",
      "mp3": "audio/mpeg",
      "mp4": "video/mp4",
      "mp4a": "audio/mp4",
      "mp4s": "application/mp4",
      "mp4v": "video/mp4",
      "mpd": "application/dash+xml",
      "mpe": "video/mpeg",
      "mpeg": "video/mpeg",
      "mpf": "application/media-policy-dataset+xml",
      "mpg": "video/mpeg",
      "mpg4": "video/mp4",
      "mpga": "audio/mpeg",
      "mpp": "application/dash-patch+xml",
      "mrc": "application/marc",
      "mrcx": "application/marcxml+xml",
      "ms": "text/troff",
      "mscml": "application/mediaservercontrol+xml",
      "msh": "model/mesh",
      "msi": "application/octet-stream",
      "msix": "application/msix",
      "msixbundle": "application/msixbundle",
      "msm": "application/octet-stream",
      "msp": "application/octet-stream",
      "mtl": "model/mtl",
      "mts": "video/mp2t",
      "musd": "application/mmt-usd+xml",
      "mxf": "application/mxf",
      "mxmf": "audio/mobile-xmf",
      "mxml": "application/xv+xml",
      "n3": "text/n3",
      "nb": "application/mathematica",
      "nq": "application/n-quads",
      "nt": "application/n-triples",
      "obj": "model/obj",
      "oda": "application/oda",
      "oga": "audio/ogg",
      "ogg": "audio/ogg",
      "ogv": "video/ogg",
      "ogx": "application/ogg",
      "omdoc": "application/omdoc+xml",
      "onepkg": "application/onenote",
      "onetmp": "application/onenote",
      "onetoc": "application/onenote",
      "onetoc2": "application/onenote",
      "opf": "application/oebps-package+xml",
      "opus": "audio/ogg",
      "otf": "font/otf",
      "owl": "application/rdf+xml",
      "oxps": "application/oxps",
      "p10": "application/pkcs10",
      "p7c": "application/pkcs7-mime",
      "p7m": "application/pkcs7-mime",
      "p7s": "application/pkcs7-signature",
      "p8": "application/pkcs8",
      "pdf": "application/pdf",
      "pfr": "application/font-tdpfr",
      "pgp": "application/pgp-encrypted",
      "pkg": "application/octet-stream",
      "pki": "application/pkixcmp",
      "pkipath": "application/pkix-pkipath",
      "pls": "application/pls+xml",
      "png": "image/png",
      "prc": "model/prc",
      "prf": "application/pics-rules",
      "provx": "application/provenance+xml",
      "ps": "application/postscript",
      "pskcxml": "application/pskc+xml",
      "pti": "image/prs.pti",
      "qt": "video/quicktime",
      "raml": "application/raml+yaml",
      "rapd": "application/route-apd+xml",
      "rdf": "application/rdf+xml",
      "relo": "application/p2p-overlay+xml",
      "rif": "application/reginfo+xml",
      "rl": "application/resource-lists+xml",
      "rld": "application/resource-lists-diff+xml",
      "rmi": "audio/midi",
      "rnc": "application/relax-ng-compact-syntax",
      "rng": "application/xml",
      "roa": "application/rpki-roa",
      "roff": "text/troff",
      "rq": "application/sparql-query",
      "rs": "application/rls-services+xml",
      "rsat": "application/atsc-rsat+xml",
      "rsd": "application/rsd+xml",
      "rsheet": "application/urc-ressheet+xml",
      "rss": "application/rss+xml",
      "rtf": "text/rtf",
      "rtx": "text/richtext",
      "rusd": "application/route-usd+xml",
      "s3m": "audio/s3m",
      "sbml": "application/sbml+xml",
      "scq": "application/scvp-cv-request",
      "scs": "application/scvp-cv-response",
      "sdp": "application/sdp",
      "senmlx": "application/senml+xml",
      "sensmlx": "application/sensml+xml",
      "ser": "application/java-serialized-object",
      "setpay": "application/set-payment-initiation",
      "setreg": "application/set-registration-initiation",
      "sgi": "image/sgi",
      "sgm": "text/sgml",
      "sgml": "text/sgml",
      "shex": "text/shex",
      "shf": "application/shf+xml",
      "shtml": "text/html",
      "sieve": "application/sieve",
      "sig": "application/pgp-signature",
      "sil": "audio/silk",
      "silo": "model/mesh",
      "siv": "application/sieve",
      "slim": "text/slim",
      "slm": "text/slim",
      "sls": "application/route-s-tsid+xml",
      "smi": "application/smil+xml",
      "smil": "application/smil+xml",
      "snd": "audio/basic",
      "so": "application/octet-stream",
      "spdx": "text/spdx",
      "spp": "application/scvp-vp-response",
      "spq": "application/scvp-vp-request",
      "spx": "audio/ogg",
      "sql": "application/sql",
      "sru": "application/sru+xml",
      "srx": "application/sparql-results+xml",
      "ssdl": "application/ssdl+xml",
      "ssml": "application/ssml+xml",
      "stk": "application/hyperstudio",
      "stl": "model/stl",
      "stpx": "model/step+xml",
      "stpxz": "model/step-xml+zip",
      "stpz": "model/step+zip",
      "styl": "text/stylus",
      "stylus": "text/stylus",
      "svg": "image/svg+xml",
      "svgz": "image/svg+xml",
      "swidtag": "application/swid+xml",
      "t": "text/troff",
      "t38": "image/t38",
      "td": "application/urc-targetdesc+xml",
      "tei": "application/tei+xml",
      "teicorpus": "application/tei+xml",
      "text": "text/plain",
      "tfi": "application/thraud+xml",
      "tfx": "image/tiff-fx",
      "tif": "image/tiff",
      "tiff": "image/tiff",
      "toml": "application/toml",
      "tr": "text/troff",
      "trig": "application/trig",
      "ts": "video/mp2t",
      "tsd": "application/timestamped-data",
      "tsv": "text/tab-separated-values",
      "ttc": "font/collection",
      "ttf": "font/ttf",
      "ttl": "text/turtle",
      "ttml": "application/ttml+xml",
      "txt": "text/plain",
      "u3d": "model/u3d",
      "u8dsn": "message/global-delivery-status",
      "u8hdr": "message/global-headers",
      "u8mdn": "message/global-disposition-notification",
      "u8msg": "message/global",
      "ubj": "application/ubjson",
      "uri": "text/uri-list",
      "uris": "text/uri-list",
      "urls": "text/uri-list",
      "vcard": "text/vcard",
      "vrml": "model/vrml",
      "vtt": "text/vtt",
      "vxml": "application/voicexml+xml",
      "war": "application/java-archive",
      "wasm": "application/wasm",
      "wav": "audio/wav",
      "weba": "audio/webm",
      "webm": "video/webm",
      "webmanifest": "application/manifest+json",
      "webp": "image/webp",
      "wgsl": "text/wgsl",
      "wgt": "application/widget",
      "wif": "application/watcherinfo+xml",
      "wmf": "image/wmf",
      "woff": "font/woff",
      "woff2": "font/woff2",
      "wrl": "model/vrml",
      "wsdl": "application/wsdl+xml",
      "wspolicy": "application/wspolicy+xml",
      "x3d": "model/x3d+xml",
      "x3db": "model/x3d+fastinfoset",
      "x3dbz": "model/x3d+binary",
      "x3dv": "model/x3d-vrml",
      "x3dvz": "model/x3d+vrml",
      "x3dz": "model/x3d+xml",
      "xaml": "application/xaml+xml",
      "xav": "application/xcap-att+xml",
      "xca": "application/xcap-caps+xml",
      "xcs": "application/calendar+xml",
      "xdf": "application/xcap-diff+xml",
      "xdssc": "application/dssc+xml",
      "xel": "application/xcap-el+xml",
      "xenc": "application/xenc+xml",
      "xer": "application/patch-ops-error+xml",
      "xfdf": "application/xfdf",
      "xht": "application/xhtml+xml",
      "xhtml": "application/xhtml+xml",
      "xhvml": "application/xv+xml",
      "xlf": "application/xliff+xml",
      "xm": "audio/xm",
      "xml": "text/xml",
      "xns": "application/xcap-ns+xml",
      "xop": "application/xop+xml",
      "xpl": "application/xproc+xml",
      "xsd": "application/xml",
      "xsf": "application/prs.xsf+xml",
      "xsl": "application/xml",
      "xslt": "application/xml",
      "xspf": "application/xspf+xml",
      "xvm": "application/xv+xml",
      "xvml": "application/xv+xml",
      "yaml": "text/yaml",
      "yang": "application/yang",
      "yin": "application/yin+xml",
      "yml": "text/yaml",
      "zip": "application/zip"
    };
  }
});

// node_modules/sirv/build.mjs
function isMatch(uri, arr) {
  for (let i = 0; i < arr.length; i++) {
    if (arr[i].test(uri)) return true;
  }
}
function toAssume(uri, extns) {
  let i = 0, x, len = uri.length - 1;
  if (uri.charCodeAt(len) === 47) {
    uri = uri.substring(0, len);
  }
  let arr = [], tmp = `${uri}/index`;
  for (; i < extns.length; i++) {
    x = extns[i] ? `.${extns[i]}` : "";
    if (uri) arr.push(uri + x);
    arr.push(tmp + x);
  }
  return arr;
}
function viaCache(cache, uri, extns) {
  let i = 0, data, arr = toAssume(uri, extns);
  for (; i < arr.length; i++) {
    if (data = cache[arr[i]]) return data;
  }
}
function viaLocal(dir, isEtag, uri, extns) {
  let i = 0, arr = toAssume(uri, extns);
  let abs, stats, name, headers;
  for (; i < arr.length; i++) {
    abs = (0, import_node_path12.normalize)(
      (0, import_node_path12.join)(dir, name = arr[i])
    );
    if (abs.startsWith(dir) && fs.existsSync(abs)) {
      stats = fs.statSync(abs);
      if (stats.isDirectory()) continue;
      headers = toHeaders(name, stats, isEtag);
      headers["Cache-Control"] = isEtag ? "no-cache" : "no-store";
      return { abs, stats, headers };
    }
  }
}
function is404(req, res) {
  return res.statusCode = 404, res.end();
}
function send2(req, res, file, stats, headers) {
  let code = 200, tmp, opts = {};
  headers = { ...headers };
  for (let key in headers) {
    tmp = res.getHeader(key);
    if (tmp) headers[key] = tmp;
  }
  if (tmp = res.getHeader("content-type")) {
    headers["Content-Type"] = tmp;
  }
  if (req.headers.range) {
    code = 206;
    let [x, y] = req.headers.range.replace("bytes=", "").split("-");
    let end = opts.end = parseInt(y, 10) || stats.size - 1;
    let start2 = opts.start = parseInt(x, 10) || 0;
    if (end >= stats.size) {
      end = stats.size - 1;
    }
    if (start2 >= stats.size) {
      res.setHeader("Content-Range", `bytes */${stats.size}`);
      res.statusCode = 416;
      return res.end();
    }
    headers["Content-Range"] = `bytes ${start2}-${end}/${stats.size}`;
    headers["Content-Length"] = end - start2 + 1;
    headers["Accept-Ranges"] = "bytes";
  }
  res.writeHead(code, headers);
  fs.createReadStream(file, opts).pipe(res);
}
function toHeaders(name, stats, isEtag) {
  let enc = ENCODING[name.slice(-3)];
  let ctype = lookup(name.slice(0, enc && -3)) || "";
  if (ctype === "text/html") ctype += ";charset=utf-8";
  let headers = {
    "Content-Length": stats.size,
    "Content-Type": ctype,
    "Last-Modified": stats.mtime.toUTCString()
  };
  if (enc) headers["Content-Encoding"] = enc;
  if (isEtag) headers["ETag"] = `W/"${stats.size}-${stats.mtime.getTime()}"`;
  return headers;
}
function build_default(dir, opts = {}) {
  dir = (0, import_node_path12.resolve)(dir || ".");
  let isNotFound = opts.onNoMatch || is404;
  let setHeaders = opts.setHeaders || noop;
  let extensions = opts.extensions || ["html", "htm"];
  let gzips = opts.gzip && extensions.map((x) => `${x}.gz`).concat("gz");
  let brots = opts.brotli && extensions.map((x) => `${x}.br`).concat("br");
  const FILES = {};
  let fallback = "/";
  let isEtag = !!opts.etag;
  let isSPA = !!opts.single;
  if (typeof opts.single === "string") {
    let idx = opts.single.lastIndexOf(".");
    fallback += !!~idx ? opts.single.substring(0, idx) : opts.single;
  }
  let ignores = [];
  if (opts.ignores !== false) {
    ignores.push(/[/]([A-Za-z\s\d~$._-]+\.\w+){1,}$/);
    if (opts.dotfiles) ignores.push(/\/\.\w/);
    else ignores.push(/\/\.well-known/);
    [].concat(opts.ignores || []).forEach((x) => {
      ignores.push(new RegExp(x, "i"));
    });
  }
  let cc = opts.maxAge != null && `public,max-age=${opts.maxAge}`;
  if (cc && opts.immutable) cc += ",immutable";
  else if (cc && opts.maxAge === 0) cc += ",must-revalidate";
  if (!opts.dev) {
    totalist(dir, (name, abs, stats) => {
      if (/\.well-known[\\+\/]/.test(name)) {
      } else if (!opts.dotfiles && /(^\.|[\\+|\/+]\.)/.test(name)) return;
      let headers = toHeaders(name, stats, isEtag);
      if (cc) headers["Cache-Control"] = cc;
      FILES["/" + name.normalize().replace(/\\+/g, "/")] = { abs, stats, headers };
    });
  }
  let lookup2 = opts.dev ? viaLocal.bind(0, dir + import_node_path12.sep, isEtag) : viaCache.bind(0, FILES);
  return function(req, res, next) {
    let extns = [""];
    let pathname = parse5(req).pathname;
    let val = req.headers["accept-encoding"] || "";
    if (gzips && val.includes("gzip")) extns.unshift(...gzips);
    if (brots && /(br|brotli)/i.test(val)) extns.unshift(...brots);
    extns.push(...extensions);
    if (pathname.indexOf("%") !== -1) {
      try {
        pathname = decodeURI(pathname);
      } catch (err) {
      }
    }
    let data = lookup2(pathname, extns) || isSPA && !isMatch(pathname, ignores) && lookup2(fallback, extns);
    if (!data) return next ? next() : isNotFound(req, res);
    if (isEtag && req.headers["if-none-match"] === data.headers["ETag"]) {
      res.writeHead(304);
      return res.end();
    }
    if (gzips || brots) {
      res.setHeader("Vary", "Accept-Encoding");
    }
    setHeaders(res, pathname, data.stats);
    send2(req, res, data.abs, data.stats, data.headers);
  };
}
var fs, import_node_path12, noop, ENCODING;
var init_build3 = __esm({
  "node_modules/sirv/build.mjs"() {
    fs = __toESM(require("node:fs"), 1);
    import_node_path12 = require("node:path");
    init_sync();
    init_build2();
    init_mrmime();
    noop = () => {
    };
    ENCODING = {
      ".br": "br",
      ".gz": "gzip"
    };
  }
});

// js/cli/serve.ts
var serve_exports = {};
__export(serve_exports, {
  command: () => command6
});
var import_node_events, import_node_http, import_node_path13, HOST, USUAL_PORT, respond, command6;
var init_serve = __esm({
  "js/cli/serve.ts"() {
    "use strict";
    import_node_events = require("node:events");
    import_node_http = require("node:http");
    import_node_path13 = require("node:path");
    init_build3();
    init_command();
    init_failure();
    init_output();
    HOST = "127.0.0.1";
    USUAL_PORT = 8080;
    respond = (request, response) => {
      const [, folder, path] = /^\/(www|pkg)(\/.*)$/.exec(request.url ?? "") ?? [];
      if (request.method !== "GET" && request.method !== "HEAD") {
        response.writeHead(405, { allow: "GET, HEAD" }).end();
      } else if (/^\/(www)?(\?|$)/.test(request.url ?? "")) {
        response.writeHead(302, { location: "/www/" }).end();
      } else if (folder) {
        Object.assign(request, { url: path }).headers.range = void 0;
        response.setHeader("x-content-type-options", "nosniff");
        build_default((0, import_node_path13.join)(__dirname, "..", folder), { dev: true, etag: true })(request, response);
      } else {
        response.writeHead(404).end();
      }
    };
    command6 = {
      usage: "serve [--port N]",
      summary: "Serve the page on this computer, and print its address.",
      positionals: [0, 0],
      flags: { "port N": `0 picks a free port (default ${USUAL_PORT}, or a free one if that is taken)` },
      async run(invocation) {
        const chosen = wholeFlag(invocation, "port", 0, 65535);
        const server = (0, import_node_http.createServer)(respond);
        const listen3 = (port) => (0, import_node_events.once)(server.listen(port, HOST), "listening");
        await listen3(chosen ?? USUAL_PORT).catch((error) => {
          if (chosen === void 0) return listen3(0);
          throw new UsageError(`Cannot use port ${chosen}: ${causeOf(error)}. --port 0 picks a free one.`);
        });
        print(`http://${HOST}:${server.address().port}/www/
`);
      }
    };
  }
});

// js/cli/main.ts
init_index();
init_command();
init_failure();
init_output();
init_progress();
init_reading();
init_text();
var COMMANDS = /* @__PURE__ */ new Map([
  ["solve", () => Promise.resolve().then(() => (init_solve(), solve_exports))],
  ["check", () => Promise.resolve().then(() => (init_check(), check_exports))],
  ["generate", () => Promise.resolve().then(() => (init_generate(), generate_exports))],
  ["stress", () => Promise.resolve().then(() => (init_command2(), command_exports))],
  ["explain", () => Promise.resolve().then(() => (init_explain(), explain_exports))],
  ["serve", () => Promise.resolve().then(() => (init_serve(), serve_exports))]
]);
function columns(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}
`).join("");
}
async function overview() {
  const summaries = [];
  for (const [name, load2] of COMMANDS) summaries.push([name, (await load2()).command.summary]);
  return `Usage: prime-games <command> [arguments]

Commands:
${columns(summaries)}
Games:
${columns(games.map(({ id, title, fields }) => [id, `${title}; a case is ${fields.map(({ name }) => name).join(" ")}`]))}
prime-games <command> --help shows a command's options, and --version the version.
Exit status: 0 for success, 1 for wrong answers, 2 for bad input or usage, or a fault of the machine.
`;
}
function helpFor({ usage, summary, flags }) {
  const options = columns(Object.entries(flags).map(([flag, meaning]) => [`--${flag}`, meaning]));
  return `Usage: prime-games ${usage}

${summary}

Options:
${options}`;
}
async function run(name, command7, args) {
  const invocation = readArguments(command7, args);
  try {
    await command7.run(invocation);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(refusalFor(error, name, command7, invocation));
  }
}
async function main(args) {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const command7 = (await COMMANDS.get(args[args[0] === "help" ? 1 : 0])?.())?.command;
  if (args[0] === "help" || own.includes("--help") || own.includes("-h"))
    return print(command7 ? helpFor(command7) : await overview());
  if (own.includes("--version") || own.includes("-V")) return print(`${"3.0.0"}
`);
  showProgress("Working\u2026");
  if (command7) return run(args[0], command7, args.slice(1));
  const problem = args.length === 0 ? "Give a command." : `There is no command ${quoted(args[0])}.`;
  throw new UsageError(`${problem}

${(await overview()).trimEnd()}`);
}
function fail(error) {
  const isExplained = error instanceof UsageError;
  exitWith(`prime-games: ${isExplained ? error.message : "code" in error ? oneLine(error.message) : error.stack}`);
}
process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);

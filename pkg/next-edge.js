var __defProp = Object.defineProperty;
var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
var __publicField = (obj, key, value) => __defNormalProp(obj, typeof key !== "symbol" ? key + "" : key, value);

// js/errors.ts
var BRAND = /* @__PURE__ */ Symbol.for("prime-games.error");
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

// js/input-error.ts
var BRAND2 = /* @__PURE__ */ Symbol.for("prime-games.InputError");
var InputError = class _InputError extends Error {
  /** @internal */
  constructor({ message, code, line, column, fixes, names, bounds }) {
    super(message);
    __publicField(this, "name", "InputError");
    /** The cause, such as `"count-mismatch"`. */
    __publicField(this, "code");
    /** Counted from 1. */
    __publicField(this, "line");
    /** Counted from 1, in characters. */
    __publicField(this, "column");
    /**
     * Changes of argument that lead on. Those with `columns` come from the header and its first row, and none of them is
     * likelier than another. Each of the rest reads the whole text, unless a stream offers it.
     */
    __publicField(this, "fixes");
    /** Where a header does not name the fields: each of its names, whole and in order. Otherwise empty. */
    __publicField(this, "names");
    this.code = code;
    this.line = line;
    this.column = column;
    this.fixes = fixes;
    this.names = names;
    if (bounds) this.bounds = bounds;
    Object.defineProperty(this, BRAND2, {});
  }
  /**
   * A program can load both the ESM and the CommonJS copy, and each must know the other's errors.
   * @internal
   */
  static [Symbol.hasInstance](value) {
    return this === _InputError ? BRAND2 in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }
};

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
  function check2(game, input, answers, options) {
    const ret = wasm.check(game, input, answers, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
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
  function explain2(game, values, options) {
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
  function meanHits2(first, step2, blocks) {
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
  function outcomes2(game, columns, cases, options) {
    const val2 = +cases;
    const ptr0 = passArrayJsValueToWasm0(columns, wasm.__wbindgen_malloc);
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
  function primeCount2(x, options) {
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
  function routeTo2(x) {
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
  function solve2(game, input, options) {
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
  function wholeNumber(name, value, least, most) {
    const val2 = BigInt.asIntN(64, least);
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
  function __wbg_finalize_init(instance, module) {
    wasmInstance = instance;
    wasm = instance.exports;
    wasmModule = module;
    cachedBigUint64ArrayMemory0 = null;
    cachedDataViewMemory0 = null;
    cachedFloat64ArrayMemory0 = null;
    cachedUint32ArrayMemory0 = null;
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
  bindings2 = { StreamedText, WholeText, answersForReport, appendTerms, bestMove, check: check2, chefDivyamWinner: chefDivyamWinner2, chunkShares, countMemory, dotaWinner: dotaWinner2, dropTables, ensureGame, evaluate_chunk, explain: explain2, finishCount, generate: generate2, initSync, isCloseCall, isPrime: isPrime2, knownCounts: knownCounts2, listMoves, meanHits: meanHits2, outcomeTable: outcomeTable2, outcomes: outcomes2, parseValue: parseValue2, plan, playMove, primeCount: primeCount2, readCases: readCases2, remember, routeTo: routeTo2, shaktiWinner: shaktiWinner2, solve: solve2, startMatch: startMatch2, step, terms_address, terms_length, wholeNumber, winShares: winShares2 };
  return bindings2;
}

// js/modules/imported.ts
import imported from "./prime-games.wasm?module";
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
var knownCounts = () => bindings?.knownCounts() ?? [];
function learnCounts(known) {
  for (const { x, count } of known) call((wasm) => wasm.remember(x, count));
}
var isInUse = (owner) => owner === bindings;
var callExports = (work) => call(() => work(lane));
function compiledModule() {
  return call(() => compiled);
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

// js/judge.ts
var SOLVE_KEYS = ["countLine", "columns", "strict", "append", "countLimit"];
function bytesOf(text) {
  if (typeof text === "string") return new TextEncoder().encode(text);
  ensureAttached("A text", text);
  return text;
}
var textOf = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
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

// target/generated/games.ts
var descriptions = [{ "id": "shakti", "title": "Shaktiman and Kilwish", "rules": "Shaktiman moves first, then Kilwish. A move subtracts from N one of its divisors, other than N itself. Whoever is left with 1 cannot move and loses.", "players": { "first": "Shaktiman", "second": "Kilwish" }, "verdicts": { "first": "Thankyou Shaktiman", "second": "Sorry Shaktiman" }, "fields": [{ "name": "N", "meaning": "starting number", "judgeLimit": 1e6 }], "judgeCases": 99999, "sample": "2\n212\n424\n", "source": { "name": "SPOJ SHAKTI", "url": "https://www.spoj.com/problems/SHAKTI/" } }, { "id": "dota", "title": "God Li and Master Qiu", "rules": "God Li has A hit points and attacks first; Master Qiu has B. An attack takes from the opponent either 1 or a prime no larger than what the opponent has left. Whoever reaches 0 first loses.", "players": { "first": "God Li", "second": "Master Qiu" }, "verdicts": { "first": "God Li", "second": "Master Qiu" }, "fields": [{ "name": "A", "meaning": "God Li's hit points", "judgeLimit": 1e8 }, { "name": "B", "meaning": "Master Qiu's hit points", "judgeLimit": 1e8 }], "judgeCases": 1e3, "sample": "3\n2 4\n4 4\n99999989 4\n", "source": { "name": "A UESTC ACM team problem", "url": null } }, { "id": "chef-divyam", "title": "Chef and Divyam", "rules": "The board starts at X! (X factorial), and Chef moves first. A move subtracts a number, no larger than the board, that has at most Y distinct prime factors. Whoever writes 0 wins.", "players": { "first": "Chef", "second": "Divyam" }, "verdicts": { "first": "Chef", "second": "Divyam" }, "fields": [{ "name": "X", "meaning": "the board starts at X!", "judgeLimit": 1e6 }, { "name": "Y", "meaning": "most distinct primes in a move", "judgeLimit": 1e6 }], "judgeCases": 1e6, "sample": "3\n1 2\n3 1\n2021 42\n", "source": { "name": "CodeChef PRIGAME", "url": "https://www.codechef.com/problems/PRIGAME" } }];
var verdicts = { "shakti": ["Sorry Shaktiman", "Thankyou Shaktiman"], "dota": ["Master Qiu", "God Li"], "chef-divyam": ["Divyam", "Chef"] };
var REFUSED = 2;
var largestValue = 18446744073709551615n;
var sieveCap = 268435456n;
var defaultCountLimit = 1000000000000000n;
var mostCases = 2e7;
var mostCells = 16777216;
var undecidedCell = 255;
var limits = { largestValue, sieveCap, defaultCountLimit, mostCases, mostCells, undecidedCell };

// js/strategy.ts
function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
var games = /* @__PURE__ */ deepFreeze(descriptions);
function explain(game, ...values) {
  const [own, options] = splitOptions(values, games.find(({ id }) => id === game)?.fields.length);
  const given = copyOf(options, "countLimit");
  return call((wasm) => wasm.explain(game, own, given));
}
function outcomeTable(game, area) {
  const given = copyOf(area, "x", "y", "width", "height", "show", "countLimit");
  return call((wasm) => wasm.outcomeTable(game, given));
}
function winShares(game, area) {
  const given = copyOf(area, "x", "y", "width", "height", "stepX", "stepY");
  return call((wasm) => wasm.winShares(game, given));
}
function meanHits(first, step, blocks) {
  return call((wasm) => wasm.meanHits(first, step, blocks));
}
function matchAt(game, state) {
  const position = BigUint64Array.from(state.position);
  const isFirst = state.turn === "first";
  return deepFreeze({
    ...state,
    moves: (limit) => call((wasm) => wasm.listMoves(game, position, isFirst, limit)),
    bestMove: () => call((wasm) => wasm.bestMove(game, position, isFirst)),
    play: (move) => matchAt(
      game,
      call((wasm) => wasm.playMove(game, position, isFirst, move))
    )
  });
}
function startMatch(game, ...values) {
  return matchAt(
    game,
    call((wasm) => wasm.startMatch(game, values))
  );
}

// js/outcomes.ts
var isColumn = (value) => Array.isArray(value) || ArrayBuffer.isView(value) && "length" in value;
var isDirect = (column) => ArrayBuffer.isView(column) && [Uint32Array.prototype, BigUint64Array.prototype].includes(Object.getPrototypeOf(column));
var hasZero = (column) => (column instanceof Uint32Array ? column.indexOf(0) : column.indexOf(0n)) >= 0;
function wholeValue(value, index, field) {
  try {
    return call((wasm) => wasm.wholeNumber(`${field} at index ${index}`, value, 1n, largestValue));
  } catch (error) {
    throw isPrimeGamesError(error) ? Object.assign(error, { field, index }) : error;
  }
}
function ensureUnchanged(column, cases, field) {
  if (column.length === cases) return;
  const message = `The column for ${field} went from ${cases} values to ${column.length} while it was read. Pass a copy.`;
  throw branded(new RangeError(message), "invalid-value");
}
function widened(column, cases, field) {
  const wide2 = new BigUint64Array(cases);
  const halves = new Uint32Array(wide2.buffer);
  for (let index = 0; index < cases; index++) {
    const value = column[index];
    if (!isWide(value)) {
      ensureUnchanged(column, cases, field);
      wide2[index] = wholeValue(value, index, field);
    } else if (typeof value === "bigint") {
      wide2[index] = value;
    } else {
      halves[2 * index] = value;
      halves[2 * index + 1] = value / 2 ** 32;
    }
  }
  return wide2;
}
function checked(columns, cases, fields) {
  const copies = columns.map((column, at) => {
    ensureUnchanged(column, cases, fields[at]);
    return isDirect(column) && !hasZero(column) ? column.slice() : widened(column, cases, fields[at]);
  });
  for (const [at, column] of columns.entries()) ensureUnchanged(column, cases, fields[at]);
  return copies;
}
function outcomes(game, ...rest) {
  call((wasm) => wasm.ensureGame(game));
  const fields = games.flatMap(({ id, fields: fields2 }) => id === game ? fields2.map(({ name }) => name) : []);
  const [columns, options] = splitOptions(rest, fields.length);
  const given = copyOf(options, "countLimit");
  if (columns.length !== fields.length || !columns.every(isColumn)) {
    const wanted = `outcomes takes an array or a typed array for ${fields.join(" and one for ")}`;
    const fault = fields.find((_, at) => !isColumn(columns[at]));
    const found = fault ? `there is none for ${fault}` : `${columns.length} were given`;
    throw branded(new TypeError(`In ${game}, ${wanted}, but ${found}.`), "invalid-type");
  }
  for (const [at, column] of columns.entries()) ensureAttached(`The column for ${fields[at]}`, column);
  const cases = columns[0].length;
  if (cases > mostCases || columns.some(({ length }) => length !== cases)) {
    const lengths = fields.map((field, at) => `${field} has ${columns[at].length}`).join(" and ");
    const rule = cases > mostCases ? `at most ${mostCases} values` : "a value for each case";
    throw branded(new RangeError(`A column must have ${rule}, but ${lengths}.`), "invalid-value");
  }
  const values = columns.every(isDirect) ? columns : checked(columns, cases, fields);
  try {
    return call((wasm) => wasm.outcomes(game, values, cases, given));
  } catch (error) {
    if (values === columns) checked(columns, cases, fields);
    throw error;
  }
}

// js/held.ts
var Held = class {
  constructor(make) {
    __publicField(this, "owner", call((wasm) => wasm));
    __publicField(this, "thing");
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

// js/stream.ts
var STEP_BYTES = 1 << 18;
function solveStream(game, options) {
  const given = copyOf(options, ...SOLVE_KEYS, "onNote");
  return answerStream(game, given, {
    answer: (text, bytes, isEnd) => text.use((stream) => {
      stream.read(bytes, isEnd);
      return stream.take();
    })
  });
}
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
        while ((to.desiredSize ?? 0) < 0) await new Promise((resolve) => resume = resolve);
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

// js/duration.ts
function duration(seconds) {
  if (seconds < 20) return `${Math.max(Math.ceil(seconds), 1)} s`;
  if (seconds < 90) return `${5 * Math.round(seconds / 5)} s`;
  const minutes = seconds / 60;
  return minutes < 90 ? `${Math.round(minutes)} min` : `${Math.round(minutes / 60)} h`;
}

// js/routes.ts
var routeTo = (x) => call((wasm) => wasm.routeTo(x));
var planOf = (xs) => call((wasm) => wasm.plan(xs));
function routeToAll(xs, counted = new BigUint64Array()) {
  const { costs, isCount } = planOf(xs);
  let cost = 0;
  let hasCount = false;
  let above = 0;
  for (const [index, x] of xs.entries()) {
    while (above < counted.length && counted[above] < x) above++;
    const neighbours = isCount[index] ? [...counted.subarray(Math.max(above - 1, 0), above + 1)] : [];
    const walks = neighbours.flatMap((known) => costOfWalk(known, x) ?? []);
    cost += Math.min(costs[index], ...walks);
    if (isCount[index] && walks.length === 0) hasCount = true;
  }
  if (hasCount) return { kind: "count", cost };
  return cost > 0 ? { kind: "walk", cost } : { kind: "known" };
}
function costOfWalk(counted, x) {
  const { costs, isCount } = planOf(BigUint64Array.of(counted, x));
  return isCount[1] ? void 0 : costs[1];
}
var isNear = (counted, x) => costOfWalk(counted, x) !== void 0;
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

// js/internals.ts
var internals = {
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
export {
  InputError,
  check,
  chefDivyamWinner,
  dotaWinner,
  explain,
  games,
  generate,
  internals,
  isPrime,
  isPrimeGamesError,
  meanHits,
  outcomeTable,
  outcomes,
  parseValue,
  primeCount,
  readCases,
  shaktiWinner,
  solve,
  solveStream,
  startMatch,
  winShares
};

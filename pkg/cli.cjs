#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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

// js/input-error.ts
var BRAND = /* @__PURE__ */ Symbol.for("prime-games.InputError");
var InputError = class _InputError extends Error {
  name = "InputError";
  /** @internal */
  constructor(message, code, line, column, fixes = []) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.fixes = fixes;
  }
  /** The cause, such as `"count-mismatch"`. */
  code;
  /** Counted from 1. */
  line;
  /** Counted from 1, in characters. */
  column;
  /** Changes of argument under which the same text is read, the likeliest first. A stream's are untried. */
  fixes;
  /** @internal */
  get [BRAND]() {
    return true;
  }
  /**
   * A program can load both the ESM and the CommonJS copy, and each must know the other's errors.
   * @internal
   */
  static [Symbol.hasInstance](value) {
    return this === _InputError ? BRAND in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }
};

// js/modules/on-disk.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

// target/generated/full.js
function createBindings() {
  var bindings2 = (() => {
    var __defProp2 = Object.defineProperty;
    var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames2 = Object.getOwnPropertyNames;
    var __hasOwnProp2 = Object.prototype.hasOwnProperty;
    var __export = (target, all) => {
      for (var name in all)
        __defProp2(target, name, { get: all[name], enumerable: true });
    };
    var __copyProps2 = (to, from, except, desc) => {
      if (from && typeof from === "object" || typeof from === "function") {
        for (let key of __getOwnPropNames2(from))
          if (!__hasOwnProp2.call(to, key) && key !== except)
            __defProp2(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc2(from, key)) || desc.enumerable });
      }
      return to;
    };
    var __toCommonJS = (mod) => __copyProps2(__defProp2({}, "__esModule", { value: true }), mod);
    var stdin_exports = {};
    __export(stdin_exports, {
      Stream: () => Stream,
      bestMove: () => bestMove,
      check: () => check2,
      chefDivyamWinner: () => chefDivyamWinner2,
      dotaWinner: () => dotaWinner2,
      explain: () => explain3,
      generate: () => generate2,
      initSync: () => initSync,
      isPrime: () => isPrime2,
      listMoves: () => listMoves,
      outcomeTable: () => outcomeTable2,
      parseValue: () => parseValue2,
      playMove: () => playMove,
      primeCount: () => primeCount2,
      readCases: () => readCases2,
      shaktiWinner: () => shaktiWinner2,
      solve: () => solve2,
      startMatch: () => startMatch2,
      winShares: () => winShares2
    });
    var Stream = class {
      __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        StreamFinalization.unregister(this);
        return ptr;
      }
      free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_stream_free(ptr, 0);
      }
      /**
       * Answers the cases that the chunk completes.
       * @param {any} chunk
       * @param {boolean} is_end
       * @returns {any}
       */
      feed(chunk, is_end) {
        const ret = wasm.stream_feed(this.__wbg_ptr, chunk, is_end);
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
      }
      /**
       * @param {any} game
       * @param {any} options
       */
      constructor(game, options) {
        const ret = wasm.stream_new(game, options);
        if (ret[2]) {
          throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        StreamFinalization.register(this, this.__wbg_ptr, this);
        return this;
      }
    };
    if (Symbol.dispose) Stream.prototype[Symbol.dispose] = Stream.prototype.free;
    function bestMove(game, position, first_to_move) {
      const val2 = +first_to_move;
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
    function explain3(game, values) {
      const ptr0 = passArrayJsValueToWasm0(values, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.explain(game, ptr0, len0);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function generate2(game, options) {
      const ret = wasm.generate(game, options);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function isPrime2(n) {
      const ret = wasm.isPrime(n);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return ret[0] !== 0;
    }
    function listMoves(game, position, first_to_move, limit) {
      const val2 = +first_to_move;
      const ptr0 = passArray64ToWasm0(position, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.listMoves(game, ptr0, len0, val2, limit);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function outcomeTable2(game, area) {
      const ret = wasm.outcomeTable(game, area);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      return v1;
    }
    function parseValue2(text) {
      const ret = wasm.parseValue(text);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return BigInt.asUintN(64, ret[0]);
    }
    function playMove(game, position, first_to_move, amount) {
      const val2 = +first_to_move;
      const ptr0 = passArray64ToWasm0(position, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.playMove(game, ptr0, len0, val2, amount);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function primeCount2(x) {
      const ret = wasm.primeCount(x);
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
    function winShares2(game, area) {
      const ret = wasm.winShares(game, area);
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
        __wbg_String_f6b869fa52777093: function(arg0) {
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
        __wbg_new_with_length_01b143a7e5dd5a3e: function(arg0) {
          const ret = new Uint8Array(arg0 >>> 0);
          return ret;
        },
        __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
          Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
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
        __wbg_subarray_58f388a9247ac0bb: function(arg0, arg1, arg2) {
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
    var StreamFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
    }, unregister: () => {
    } } : new FinalizationRegistry((ptr) => wasm.__wbg_stream_free(ptr, 1));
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
    function passArrayJsValueToWasm0(array, malloc) {
      const ptr = malloc(array.length * 4, 4) >>> 0;
      for (let i = 0; i < array.length; i++) {
        const add = addToExternrefTable0(array[i]);
        getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
      }
      WASM_VECTOR_LEN = array.length;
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
    return __toCommonJS(stdin_exports);
  })();
  return { ...bindings2 };
}

// js/modules/on-disk.ts
var full = {
  createBindings,
  compile: () => new WebAssembly.Module((0, import_node_fs.readFileSync)((0, import_node_path.join)(__dirname, "prime-games.wasm")))
};

// js/instance.ts
var source = full;
var compiled;
var bindings;
var lane;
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
    source = full;
    compiled = bindings = lane = void 0;
  }
  return callAny((bindings2) => work(bindings2));
}
function callInSame(owner, work) {
  if (owner === bindings) return call(work);
  throw Object.assign(new Error("prime-games crashed in another call, which ended this stream. Start it again."), {
    code: "crashed"
  });
}
function recover(thrown) {
  const error = Object(thrown);
  if (/* @__PURE__ */ Symbol.for("prime-games.refusal") in error) {
    const { name, message: message2, code, line, column, fixes } = error;
    return name === "InputError" ? new InputError(message2, code, line, column, fixes) : error;
  }
  bindings = lane = void 0;
  const message = `prime-games stopped unexpectedly, perhaps for lack of memory (${error.message}). The next call starts afresh.`;
  return Object.assign(new Error(message), { code: "crashed", cause: thrown });
}

// js/options.ts
function copyOf(options, ...keys) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) return options;
  const copy = (value) => Array.isArray(value) ? [...value] : value;
  return Object.fromEntries(keys.map((key) => [key, copy(options[key])]));
}

// js/judge.ts
var STREAM_STEP = 1 << 18;
var SOLVE_KEYS = ["countLine", "columns", "strict", "countLimit"];
var bytesOf = (text) => typeof text === "string" ? new TextEncoder().encode(text) : text;
function solve(game, input, options) {
  const given = copyOf(options, ...SOLVE_KEYS);
  return call((wasm) => {
    const solution = wasm.solve(game, bytesOf(input), given);
    if (typeof input === "string") solution.output = new TextDecoder().decode(solution.output);
    return solution;
  });
}
function solveStream(game, options) {
  const given = copyOf(options, ...SOLVE_KEYS, "onNote");
  const [owner, stream] = call((wasm) => [wasm, new wasm.Stream(game, given)]);
  const onNote = given?.onNote;
  const feed = (bytes, isEnd, to) => {
    const { notes, cases, output } = callInSame(owner, () => stream.feed(bytes, isEnd));
    for (const note of notes) onNote?.(note);
    if (cases > 0) to.enqueue(output);
  };
  return new TransformStream({
    transform(chunk, to) {
      let rest = chunk;
      for (; ArrayBuffer.isView(rest) && rest.length > STREAM_STEP; rest = rest.subarray(STREAM_STEP)) {
        feed(rest.subarray(0, STREAM_STEP), false, to);
      }
      feed(rest, false, to);
    },
    // A stream that fails or is abandoned is freed when it is collected.
    flush(to) {
      feed(new Uint8Array(), true, to);
      stream.free();
    }
  });
}
function readCases(game, input, options) {
  const given = copyOf(options, "countLine", "columns", "strict", "from", "count");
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

// js/strategy.ts
function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
var games = /* @__PURE__ */ deepFreeze(descriptions);
function explain(game, ...values) {
  const given = values.map((value) => copyOf(value, "countLimit"));
  return call((wasm) => wasm.explain(game, given));
}

// js/winners.ts
var { shakti: SHAKTI, dota: DOTA, "chef-divyam": CHEF_DIVYAM } = verdicts;
function parseValue(text) {
  return callAny((wasm) => wasm.parseValue(text));
}

// js/cli/failure.ts
var EXIT = { success: 0, wrongAnswers: 1, badInput: 2 };
function raiseStatus(status) {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.success), status);
}
var UsageError = class extends Error {
};
var CAUSES = {
  ENOENT: "it does not exist",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "a file has that name",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  EADDRINUSE: "it is in use",
  ENOSPC: "the disk is full"
};
var causeOf = (error) => CAUSES[error.code ?? ""] ?? error.message;

// js/cli/files.ts
var import_node_fs3 = require("node:fs");

// js/cli/terminal.ts
var import_node_fs2 = require("node:fs");
function isTerminal(descriptor) {
  return (0, import_node_fs2.fstatSync)(descriptor).isCharacterDevice() && require("node:tty").isatty(descriptor);
}
function waitIfBusy(error, doing) {
  if (error.code !== "EAGAIN") throw new UsageError(`Cannot ${doing}: ${causeOf(error)}.`);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}
function writeAll(descriptor, data) {
  if (isTerminal(descriptor)) {
    (descriptor === 1 ? process.stdout : process.stderr).write(data);
    return true;
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let at = 0; at < bytes.length; ) {
    try {
      at += (0, import_node_fs2.writeSync)(descriptor, bytes, at);
    } catch (error) {
      const { code } = error;
      if (code === "EPIPE" || code === "ECONNRESET") return false;
      waitIfBusy(error, "write the output");
    }
  }
  return true;
}
function printSoFar(data) {
  clearProgress();
  return writeAll(1, data);
}
function print(data) {
  if (!printSoFar(data)) process.exit();
}
function writeAside(text) {
  try {
    writeAll(2, text);
  } catch {
  }
}
function say(message) {
  clearProgress();
  writeAside(`${message}
`);
}
function exit(status) {
  if (isTerminal(2)) process.stderr.write("", () => process.exit(status));
  else process.exit(status);
}
function sayNotes(notes, file) {
  for (const { line, message } of notes) say(`note: ${file ? `${file}, ` : ""}line ${line}: ${message}`);
}
var CLEAR_LINE = "\r\x1B[K";
var isProgressShown = false;
function showProgress(message) {
  isProgressShown = isTerminal(2);
  if (isProgressShown) writeAside(CLEAR_LINE + message.slice(0, (process.stderr.columns || 80) - 1));
}
function clearProgress() {
  if (isProgressShown) writeAside(CLEAR_LINE);
  isProgressShown = false;
}
var printable = (text) => text.replace(/(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
function quoted(word) {
  if (/^[\w./:=+@,-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
var asTyped = (words) => printable(words.map(quoted).join(" "));
var plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// js/cli/files.ts
var nameOf = (path) => path === "-" ? "standard input" : printable(path);
function isFolder(path) {
  try {
    return path !== "-" && (0, import_node_fs3.statSync)(path).isDirectory();
  } catch {
    return false;
  }
}
function openInput(path) {
  try {
    const descriptor = path === "-" ? 0 : (0, import_node_fs3.openSync)(path, "r");
    if ((0, import_node_fs3.fstatSync)(descriptor).isDirectory()) throw new Error("it is a folder");
    if (isTerminal(descriptor))
      say(`Paste the text, then press ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"} on a new line.`);
    return descriptor;
  } catch (error) {
    throw new UsageError(`Cannot read ${JSON.stringify(path)}: ${causeOf(error)}.`);
  }
}
function readUpTo(descriptor, most) {
  let [bytes, length] = [Buffer.allocUnsafe(Math.min((0, import_node_fs3.fstatSync)(descriptor).size, most) + 65536), 0];
  while (length <= most) {
    if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(4 * length, most + 1));
    try {
      const read2 = (0, import_node_fs3.readSync)(descriptor, bytes, length, bytes.length - length, null);
      if (read2 === 0) break;
      length += read2;
    } catch (error) {
      if (error.code === "EOF") break;
      waitIfBusy(error, "read the input");
    }
  }
  return bytes.subarray(0, length);
}
var LARGEST_WHOLE = 2 ** 30;
function readWhole(path) {
  const descriptor = openInput(path);
  const bytes = (0, import_node_fs3.fstatSync)(descriptor).size <= LARGEST_WHOLE && readUpTo(descriptor, LARGEST_WHOLE);
  if (path !== "-") (0, import_node_fs3.closeSync)(descriptor);
  if (bytes && bytes.length <= LARGEST_WHOLE) return bytes;
  throw new UsageError(`Cannot read ${JSON.stringify(path)}: a file to check may be at most 1 GiB. Split it.`);
}

// js/cli/findings.ts
var LISTED_LINES = 5;
var QUOTED_CHARACTERS = 60;
var LARGEST_DECODED = 2 ** 28;
var areRight = (count) => count === 1 ? "the answer is right" : `all ${count} answers are right`;
function describeStrays(lines, file) {
  if (lines.length === 1) return `Line ${lines[0]} of ${file} is not an answer`;
  const listed = lines.length > LISTED_LINES ? [...lines.slice(0, LISTED_LINES), "more"] : lines;
  return `Lines ${listed.slice(0, -1).join(", ")} and ${listed.at(-1)} of ${file} are not answers`;
}
function withoutStrays(game, report, answers, file, mark) {
  const { strayLines, cases } = report;
  const text = answers.length > LARGEST_DECODED ? "" : `${Buffer.from(answers)}`;
  const verdict = new RegExp(Object.values(game.verdicts).join("|"), "i");
  const rest = mark(text.replace(/.+/g, (line) => verdict.test(line) ? line : ""));
  const [strays, them] = [describeStrays(strayLines, file), strayLines.length === 1 ? "it" : "them"];
  if (rest.missing > 0 || rest.strayLines.length > 0) {
    const cause2 = `${strays}. Remove ${them}, and try again.
`;
    return { ...report, wrong: 0, mismatches: [], smallest: null, pattern: null, cause: cause2 };
  }
  const first = text.split(/\r\n?|\n/, strayLines[0])[strayLines[0] - 1] ?? "";
  const quote = printable(first.length > QUOTED_CHARACTERS ? `${first.slice(0, QUOTED_CHARACTERS)}\u2026` : first);
  const outcome = rest.ok ? `Without ${them}, ${areRight(cases)}.` : `The rest is checked without ${them}.`;
  const cause = `${strays}${strayLines.length === 1 ? ":" : ". The first is"} "${quote}". ${outcome}
`;
  return { ...rest, ok: false, strayLines, cause };
}
function withoutMissing(report, file) {
  const [given, wrong] = [report.cases - report.missing, report.wrong - report.missing];
  const stop = `Answers are missing: ${file} stops after ${given} of ${report.cases}.`;
  const cause = given === 0 ? `There is no answer in ${file}.` : `${stop}${wrong === 0 ? " It is right so far." : ""}`;
  const notes = report.notes.slice(0, -1);
  return { ...report, wrong, notes, mismatches: report.mismatches.slice(0, wrong + 1), cause: `${cause}
` };
}
function examine(game, input, answers, file, options) {
  const mark = (answers2) => check(game.id, input, answers2, options);
  const report = mark(answers);
  if (report.strayLines.length > 0) return withoutStrays(game, report, answers, file, mark);
  return report.missing > 0 ? withoutMissing(report, file) : { ...report, cause: "" };
}
function describeMismatch(game, { case: number, line, values, expected, got }) {
  const named = values.map((value, i) => `${game.fields[i].name} = ${value}`).join(", ");
  const given = got === null ? "nothing" : `"${printable(got)}"`;
  const reason = got === null ? "" : `  ${explain(game.id, ...values).reason}
`;
  return `Case ${number} (line ${line}), ${named}: expected "${expected}", got ${given}
${reason}`;
}
function describePattern({ pattern, cases, wrong }) {
  if (!pattern) return "";
  const others = `${wrong - pattern.wrong} of the other ${cases - pattern.cases}`;
  return `Pattern: ${pattern.description}: ${pattern.wrong} of ${pattern.cases} such cases are wrong, and ${others}.
`;
}
function describeCount({ ok, cases, wrong, missing, cause }, remark = "") {
  if (wrong > 0)
    return `${wrong} of ${cases} wrong${missing > 0 ? `, and ${plural(missing, "answer")} missing` : ""}${remark}.
`;
  return cause ? "" : `${cases} of ${cases} right${ok ? "" : ", but there are extra answers"}.
`;
}

// js/cli/reading.ts
var READING_FLAGS = {
  "no-count-line": "the input is a list, with no count of cases",
  "count-line": "the first value is the count, whatever it looks like",
  "columns NAME,NAME": "the header's names for the game's values, in the game's order",
  strict: "take only the judge's exact format and limits, as a validator would"
};
function readOptionsOf({ flags }) {
  if ("count-line" in flags && "no-count-line" in flags)
    throw new UsageError("Give --count-line or --no-count-line, not both.");
  const countLine = "no-count-line" in flags ? false : "count-line" in flags || void 0;
  const columns2 = flags.columns?.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);
  return { countLine, columns: columns2, strict: "strict" in flags };
}
var naming = (name, error) => error instanceof InputError ? Object.assign(error, { message: `${name}: ${error.message}` }) : error;
function describeUnreadable(error) {
  if (error instanceof UsageError) return `${error.message}
`;
  if (!(error instanceof InputError)) throw error;
  const other = error.fixes.find((fix) => "game" in fix);
  return `${error.message}${other ? ` It can be read as ${other.game}.` : ""}
`;
}
var asCell = (name) => name.replaceAll('"', "").replace(/^.*,.*$/s, '"$&"');
function commandFor(fix, name, { positionals, flags, program }) {
  const [game, ...files] = positionals;
  const { "count-line": _with, "no-count-line": _without, ...others } = flags;
  let fixed = flags;
  if ("countLine" in fix) fixed = { ...others, [fix.countLine ? "count-line" : "no-count-line"]: "" };
  if ("columns" in fix) fixed = { ...flags, columns: fix.columns.map(asCell).join(",") };
  return asTyped([
    ...["prime-games", name, "game" in fix ? fix.game : game],
    ...files.map((file) => file.replace(/^-(?=.)/, "./-")),
    ...Object.entries(fixed).flatMap(([flag, value]) => value ? [`--${flag}`, value] : [`--${flag}`]),
    ...program.length > 0 ? ["--", ...program] : []
  ]);
}

// js/cli/test-set.ts
var import_node_fs4 = require("node:fs");
var import_node_path2 = require("node:path");
var isInputName = (path) => /\.in$/i.test(path);
var isAnswersName = (path) => /\.(ans|out)$/i.test(path);
var stemOf = (path) => path.replace(/\.\w+$/, "");
function filesBelow(folder, above, compare) {
  let real;
  let names;
  try {
    [real, names] = [(0, import_node_fs4.realpathSync)(folder), (0, import_node_fs4.readdirSync)(folder)];
  } catch (error) {
    throw new UsageError(`Cannot read ${JSON.stringify(folder)}: ${causeOf(error)}.`);
  }
  if (above.includes(real)) return [];
  return names.filter((name) => !name.startsWith(".")).sort((a, b) => compare(stemOf(a), stemOf(b)) || compare(a, b)).map((name) => (0, import_node_path2.join)(folder, name)).flatMap((path) => isFolder(path) ? filesBelow(path, [...above, real], compare) : [path]);
}
function filesOfSet(folder) {
  const files = filesBelow(folder, [], new Intl.Collator("en", { numeric: true }).compare);
  if (files.some(isInputName)) return files;
  throw new UsageError(`There is no .in file in ${JSON.stringify(folder)} or below it.`);
}

// js/cli/audit.ts
var unusable = (text) => ({ status: EXIT.badInput, text });
function testsIn(folder) {
  const tests = /* @__PURE__ */ new Map();
  for (const path of filesOfSet(folder).filter((path2) => isInputName(path2) || isAnswersName(path2)))
    tests.set(stemOf(path), [...tests.get(stemOf(path)) ?? [], path]);
  return [...tests.values()];
}
function auditAnswers(game, input, inputNotes, path, options) {
  let answers;
  try {
    answers = readWhole(path);
  } catch (error) {
    return [unusable(describeUnreadable(error))];
  }
  const findings = examine(game, input, answers, "the file", { ...options, limit: 0 });
  sayNotes(findings.notes.slice(inputNotes), nameOf(path));
  if (findings.ok) return [];
  const smallest = findings.smallest ? describeMismatch(game, findings.smallest) : "";
  const text = findings.cause + describeCount(findings) + smallest + describePattern(findings);
  return [{ status: EXIT.wrongAnswers, text: `${nameOf(path)}: ${text.replace(/\n(?=.)/g, "\n  ")}` }];
}
async function auditInput(game, path, partners, options) {
  const faults = partners.length > 0 ? [] : [unusable(`${nameOf(path)}: It has no .ans or .out beside it.
`)];
  try {
    const input = readWhole(path);
    const { notes } = solve(game.id, input, options);
    sayNotes(notes, nameOf(path));
    return [...faults, ...partners.flatMap((partner) => auditAnswers(game, input, notes.length, partner, options))];
  } catch (error) {
    return [unusable(describeUnreadable(naming(nameOf(path), error))), ...faults];
  }
}
async function audit(game, folder, options) {
  const tests = testsIn(folder);
  let faulty = 0;
  for (const [i, files] of tests.entries()) {
    showProgress(`Checking ${i + 1} of ${tests.length}: ${nameOf(stemOf(files[0]))}`);
    const [inputs, partners] = [files.filter(isInputName), files.filter(isAnswersName)];
    const faults = inputs.length > 0 ? [] : partners.map((path) => unusable(`${nameOf(path)}: It has no .in beside it.
`));
    for (const path of inputs) faults.push(...await auditInput(game, path, partners, options));
    if (faults.length > 0) faulty++;
    for (const { status, text } of faults) {
      raiseStatus(status);
      printSoFar(text);
    }
  }
  const all = plural(tests.length, "test");
  print(faulty > 0 ? `Faults in ${faulty} of ${all}.
` : `No fault in ${all}.
`);
}

// js/cli/command.ts
function gameOf({ positionals: [id] }) {
  const game = games.find((game2) => game2.id === id);
  if (game) return game;
  throw new UsageError(
    `The game must be one of ${games.map((game2) => game2.id).join(", ")}, but is ${JSON.stringify(id)}.`
  );
}
function valueFlag({ flags }, name, least2 = 1n, most = 2n ** 64n - 1n) {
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
  throw new UsageError(`--${name} must be a whole number ${range}, but is ${JSON.stringify(text)}.`);
}
function wholeFlag(invocation, name, least2 = 0, most = Number.MAX_SAFE_INTEGER) {
  const value = valueFlag(invocation, name, BigInt(least2), BigInt(most));
  return value === void 0 ? void 0 : Number(value);
}
var misuseOf = ({ usage }, problem) => new UsageError(`${problem}
Usage: prime-games ${usage}`);
var OWN_FLAGS_HINT = "If it is your program's, put -- before the program, or '--' in PowerShell.";
function readArguments(command, args) {
  const { positionals, flags, repeated } = { positionals: [], flags: {}, repeated: [] };
  const [least2, most] = command.positionals;
  const queue = [...args];
  for (let arg = queue.shift(); arg !== void 0; arg = queue.shift()) {
    const [, name, attached] = /^--?([a-z][^=]*)(?:=(.*))?$/is.exec(arg) ?? [];
    if (arg === "--") {
      if (command.takesProgram && positionals.length < least2) break;
      positionals.push(...queue.splice(0));
    } else if (name === void 0) {
      positionals.push(arg);
    } else if (Object.keys(command.flags).some((key) => key.startsWith(`${name} `))) {
      const [earlier, value] = [flags[name], attached ?? queue.shift()];
      if (value === void 0 || value === "--") throw misuseOf(command, `--${name} needs a value.`);
      if (name === command.repeatable) repeated.push(value);
      else if (earlier !== void 0 && earlier !== value)
        say(`note: --${name} is repeated, so ${JSON.stringify(value)} replaces ${JSON.stringify(earlier)}.`);
      flags[name] = value;
    } else if (Object.hasOwn(command.flags, name) && attached === void 0) {
      flags[name] = "";
    } else {
      const hint = command.takesProgram && positionals.length > most ? ` ${OWN_FLAGS_HINT}` : "";
      throw misuseOf(command, `There is no option ${JSON.stringify(arg)}.${hint}`);
    }
  }
  if (positionals.length < least2) throw misuseOf(command, "An argument is missing.");
  const program = positionals.splice(most);
  if (command.takesProgram && program.length === 0)
    throw misuseOf(command, "Give a source file, or a command after --.");
  if (!command.takesProgram && program.length > 0)
    throw misuseOf(command, `${JSON.stringify(program[0])} is one argument too many.`);
  return { positionals, flags, repeated, program };
}

// js/cli/check.ts
function describeWrong(game, findings) {
  const { wrong, mismatches, smallest, pattern } = findings;
  const lead = pattern ? "The smallest wrong case that fits it" : "The smallest wrong case";
  return [
    ...mismatches.map((mismatch) => describeMismatch(game, mismatch)),
    describeCount(findings, wrong > mismatches.length ? `; the first ${mismatches.length} are listed` : ""),
    describePattern(findings),
    smallest && wrong > 1 ? `${lead}:
${describeMismatch(game, smallest)}` : ""
  ].join("");
}
function checkFile(game, paths, options) {
  if (paths.every((path) => path === "-")) throw new UsageError("Only one of the two files can be standard input.");
  const [[input, answers], [inputName, answersName]] = [paths.map(readWhole), paths.map(nameOf)];
  let findings;
  try {
    findings = examine(game, input, answers, answersName, options);
  } catch (error) {
    throw naming(inputName, error);
  }
  const onInput = findings.notes.length > 0 ? solve(game.id, input, options).notes : [];
  process.exitCode = findings.ok ? EXIT.success : EXIT.wrongAnswers;
  print(findings.cause);
  sayNotes(onInput, inputName);
  sayNotes(findings.notes.slice(onInput.length), answersName);
  print(describeWrong(game, findings));
}
var checkCommand = {
  usage: "check <game> (<input> <answers> | <folder>) [options]",
  summary: 'List the cases that a file of answers gets wrong ("-" is standard input), or audit a test set.',
  positionals: [2, 3],
  flags: READING_FLAGS,
  run(invocation) {
    const [game, options] = [gameOf(invocation), readOptionsOf(invocation)];
    const paths = invocation.positionals.slice(1);
    if (paths.length === 2) return checkFile(game, paths, options);
    if (isFolder(paths[0])) return audit(game, paths[0], options);
    if (paths[0] !== "-") openInput(paths[0]);
    throw misuseOf(
      checkCommand,
      `${JSON.stringify(paths[0])} is not a folder, so an argument is missing: the answers.`
    );
  }
};

// js/cli/explain.ts
var explainCommand = {
  usage: "explain <game> <values\u2026> [--json]",
  summary: "Say who wins one case, and why.",
  positionals: [1, Number.POSITIVE_INFINITY],
  flags: { json: "print every detail as JSON, with 64-bit values as strings" },
  run(invocation) {
    const explanation = explain(gameOf(invocation).id, ...invocation.positionals.slice(1));
    const asJson = JSON.stringify(explanation, (_, value) => typeof value === "bigint" ? String(value) : value);
    print("json" in invocation.flags ? `${asJson}
` : `${explanation.verdict}
${explanation.reason}
`);
  }
};

// js/cli/generate.ts
var import_node_fs5 = require("node:fs");
var import_node_path3 = require("node:path");

// js/cli/inputs.ts
var LONE_TOPS = [1n, 2n, 3n];
var GROWING_TOPS = [4n, 7n, 13n, 25n, 49n, 97n, 997n];
var FEW_CASES = 200;
var SAMPLE = "the sample";
var SURVEY_CASES = 2e3;
var RANDOM_INPUTS_IN_A_SET = 3;
var judgeMaxValue = (game) => BigInt(Math.min(...game.fields.map((field) => field.judgeLimit)));
var linesOf = (text) => text.split("\n").slice(1, -1);
var textOf = (lines) => `${lines.length}
${lines.join("\n")}
`;
var least = (a, b) => a < b ? a : b;
var distinct = (inputs) => inputs.filter(({ text }, i) => inputs.findIndex((other) => other.text === text) === i);
function largestValue(game, input) {
  let largest = 0n;
  for (const { values } of readCases(game, input, { count: 1e6 }))
    for (const value of values) if (value > largest) largest = value;
  return largest;
}
function generated({ game, seed, mostCases, maxValue }, kind) {
  const usual = generate(game.id, { kind, seed, maxValue });
  return Number.parseInt(usual, 10) <= mostCases ? usual : generate(game.id, { kind, seed, maxValue, cases: mostCases });
}
function boundaryCase(game, edges) {
  const verdicts2 = solve(game.id, edges).output.split("\n");
  const lost = linesOf(edges).filter((_, i) => verdicts2[i] === game.verdicts.second);
  return (lost.length > 0 ? lost : linesOf(edges)).sort(new Intl.Collator("en", { numeric: true }).compare).at(-1) ?? "";
}
function smallInputs(scope) {
  const { game, mostCases, maxValue } = scope;
  const edges = (top) => generated({ ...scope, maxValue: least(top, maxValue), mostCases: Math.min(mostCases, FEW_CASES) }, "edge");
  const inputs = [
    { name: SAMPLE, lines: linesOf(game.sample).slice(0, mostCases) },
    ...[...LONE_TOPS, maxValue].map((top) => ({ name: "a lone case", lines: [boundaryCase(game, edges(top))] })),
    ...GROWING_TOPS.map((top) => ({ name: "a small input", lines: linesOf(edges(top)) }))
  ];
  const texts = inputs.map(({ name, lines }) => ({ name, text: textOf(lines), largest: largestValue(game.id, textOf(lines)) })).filter(({ largest }) => largest <= maxValue).sort((a, b) => Number(a.largest - b.largest));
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
function* surveyInputs({ game, seed, mostCases, maxValue }) {
  const cases = Math.min(SURVEY_CASES, mostCases, game.judgeCases);
  for (const top of /* @__PURE__ */ new Set([maxValue, least(maxValue, 1000n)])) {
    const edges = linesOf(generate(game.id, { kind: "edge", seed, maxValue: top, cases: Math.ceil(cases / 2) }));
    yield [...edges, ...linesOf(generate(game.id, { seed, maxValue: top, cases: cases - edges.length }))];
  }
}

// js/cli/generate.ts
var KINDS = ["random", "edge", "max"];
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
function writeSet(folder, scope) {
  const inputs = setInputs(scope);
  const tests = inputs.map(({ name, text }, i) => ({
    stem: `${String(i + 1).padStart(2, "0")}-${name}`,
    text,
    ...solve(scope.game.id, text, { strict: true })
  }));
  try {
    (0, import_node_fs5.mkdirSync)(folder, { recursive: true });
    if ((0, import_node_fs5.readdirSync)(folder).length > 0) throw new Error("it is not empty");
    for (const { stem, text, output } of tests) {
      (0, import_node_fs5.writeFileSync)((0, import_node_path3.join)(folder, `${stem}.in`), text, { flag: "wx" });
      (0, import_node_fs5.writeFileSync)((0, import_node_path3.join)(folder, `${stem}.ans`), output, { flag: "wx" });
    }
  } catch (error) {
    throw new UsageError(
      `Cannot write a set to ${JSON.stringify(folder)}: ${causeOf(error)}. Give a new or empty folder.`
    );
  }
  const cases = tests.reduce((sum, { cases: cases2 }) => sum + cases2, 0);
  print(
    `Wrote ${plural(tests.length, "input")} of ${plural(cases, "case")} in all, with answers, to ${nameOf((0, import_node_path3.join)(folder, "/"))}
`
  );
}
var generateCommand = {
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
  run(invocation) {
    const { kind: asked = KINDS[0], set } = invocation.flags;
    if (set !== void 0) return writeSet(set, scopeOfSet(invocation));
    const kind = KINDS.find((kind2) => kind2 === asked);
    if (!kind) throw new UsageError(`--kind must be one of ${KINDS.join(", ")}, but is ${JSON.stringify(asked)}.`);
    const [cases, seed] = [wholeFlag(invocation, "cases"), wholeFlag(invocation, "seed")];
    print(generate(gameOf(invocation).id, { kind, cases, seed, maxValue: valueFlag(invocation, "max-value") }));
  }
};

// js/cli/serve.ts
var import_node_fs6 = require("node:fs");
var import_node_path4 = require("node:path");
var HOST = "127.0.0.1";
var USUAL_PORT = 8080;
var SERVED = /^\/(www|pkg)(\/\w[\w.-]*)+$/;
var TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm"
};
function readServed(path) {
  try {
    return SERVED.test(path) ? (0, import_node_fs6.readFileSync)((0, import_node_path4.join)(__dirname, "..", path)) : void 0;
  } catch {
    return void 0;
  }
}
function respond(request, response) {
  const path = (request.url ?? "").split("?")[0].replace(/^\/www\/$/, "/www/index.html");
  const body = readServed(path);
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { allow: "GET, HEAD" }).end();
  } else if (path === "/" || path === "/www") {
    response.writeHead(302, { location: "/www/" }).end();
  } else if (body) {
    const type = TYPES[(0, import_node_path4.extname)(path)] ?? "text/plain; charset=utf-8";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache", "x-content-type-options": "nosniff" }).end(body);
  } else {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
  }
}
var serveCommand = {
  usage: "serve [--port N]",
  summary: "Serve the page on this computer, and print its address.",
  positionals: [0, 0],
  flags: { "port N": `0 picks a free port (default ${USUAL_PORT}, or a free one if that is taken)` },
  async run(invocation) {
    const chosen = wholeFlag(invocation, "port", 0, 65535);
    const server = (await import("node:http")).createServer(respond);
    const listen2 = (port) => new Promise((resolve3, reject) => server.once("error", reject).listen(port, HOST, resolve3));
    await listen2(chosen ?? USUAL_PORT).catch((error) => {
      if (chosen === void 0) return listen2(0);
      throw new UsageError(`Cannot use port ${chosen}: ${causeOf(error)}. --port 0 picks a free one.`);
    });
    print(`http://${HOST}:${server.address().port}/www/
`);
  }
};

// js/cli/solve.ts
var import_node_fs7 = require("node:fs");
var HELD_BYTES = 32 << 20;
var WHOLE_BYTES = 16 << 20;
var PROGRESS_MS = 250;
async function solveAsStream(game, start2, descriptor, options) {
  const source2 = descriptor === 0 && !(0, import_node_fs7.fstatSync)(0).isFile() ? process.stdin : (0, import_node_fs7.createReadStream)("", { fd: descriptor, highWaterMark: 1 << 20 });
  const { readable, writable } = solveStream(game, { ...options, onNote: (note) => sayNotes([note]) });
  const feed = async () => {
    const writer = writable.getWriter();
    let [read2, shownAt] = [start2.length, Date.now()];
    await writer.write(start2);
    for await (const chunk of source2) {
      await writer.write(chunk);
      read2 += chunk.length;
      if (Date.now() - shownAt < PROGRESS_MS) continue;
      showProgress(`${(read2 / 1e6).toFixed(0)} MB read`);
      shownAt = Date.now();
    }
    await writer.close();
  };
  const held = [];
  const drain = async () => {
    let written = 0;
    for await (const chunk of readable) {
      held.push(chunk);
      written += chunk.length;
      if (written > HELD_BYTES) held.splice(0).forEach(print);
    }
  };
  await Promise.all([feed(), drain()]);
  clearProgress();
  held.forEach(print);
}
var solveCommand = {
  usage: "solve <game> [file] [options]",
  summary: "Answer judge input, from a file or standard input.",
  positionals: [1, 2],
  flags: READING_FLAGS,
  async run(invocation) {
    const [game, options] = [gameOf(invocation).id, readOptionsOf(invocation)];
    const descriptor = openInput(invocation.positionals[1] ?? "-");
    const input = readUpTo(descriptor, WHOLE_BYTES);
    if (input.length > WHOLE_BYTES) return solveAsStream(game, input, descriptor, options);
    const { output, notes } = solve(game, input, options);
    sayNotes(notes);
    print(output);
  }
};

// js/cli/stress/build.ts
var import_node_fs11 = require("node:fs");
var import_node_path8 = require("node:path");

// js/cli/stress/cleanup.ts
var SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"];
var pending;
function listen() {
  const actions = /* @__PURE__ */ new Set();
  const runAll = () => {
    for (const action of [...actions].reverse()) action();
  };
  process.on("exit", runAll);
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      runAll();
      process.kill(process.pid, signal);
    });
  }
  return actions;
}
function atEnd(action) {
  pending ??= listen();
  const once = () => {
    if (pending?.delete(once)) action();
  };
  pending.add(once);
  return once;
}

// js/cli/stress/processes.ts
var import_node_fs8 = require("node:fs");
var TICKS_A_SECOND = 100;
function read(path) {
  try {
    return (0, import_node_fs8.readFileSync)(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}
function idsIn(folder = "") {
  try {
    return (0, import_node_fs8.readdirSync)(`/proc/${folder}`).map(Number).filter(Boolean);
  } catch {
    return [];
  }
}
var fieldsOf = (path) => read(`${path}/stat`).replace(/^.*\) /s, "").split(" ");
function processWith(id) {
  const fields = fieldsOf(`${id}`).map(Number);
  const seconds = fields.slice(11, 15).reduce((sum, ticks) => sum + ticks, 0) / TICKS_A_SECOND;
  return { id, parent: fields[1], session: fields[3], key: `${id} ${fields[19]}`, seconds };
}
var hasVariable = ({ id }, assignment) => read(`${id}/environ`).split("\0").includes(assignment);
var isBusy = ({ id }) => idsIn(`${id}/task`).some((thread) => fieldsOf(`${id}/task/${thread}`)[0] === "R");
var megabytes = (text, field) => Number(new RegExp(`^${field}:\\s*(\\d+) kB`, "m").exec(text)?.[1] ?? 0) / 1024;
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

// js/cli/stress/family.ts
var IS_POSIX = process.platform !== "win32";
var MARK = "PRIME_GAMES_RUN";
var childProcess = () => require("node:child_process");
function send(signal, id) {
  try {
    process.kill(id, signal);
  } catch {
  }
}
var Family = class {
  /** The first process's exit status or signal. Rejects if it cannot start. */
  exit;
  /** Ends every member. It is called for you if the command ends first. */
  end;
  first;
  mark = `${process.pid}-${process.hrtime.bigint()}`;
  /** The processes that were there before, which need no look. */
  strangers = new Set(idsIn());
  known = /* @__PURE__ */ new Set();
  constructor([command, ...args], options) {
    const env = { ...options.env, [MARK]: this.mark };
    this.first = childProcess().spawn(command, args, { ...options, env, detached: IS_POSIX });
    this.exit = new Promise((resolve3, reject) => this.first.on("error", reject).on("exit", (...end) => resolve3(end)));
    process.on("SIGTSTP", this.suspend);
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
    childProcess().spawnSync("taskkill", ["/t", "/f", "/pid", `${this.first.pid}`]);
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

// js/cli/stress/languages.ts
var import_node_path5 = require("node:path");

// js/cli/stress/java.ts
var COMMENTS_AND_STRINGS = /\/\*.*?\*\/|\/\/[^\n]*|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gs;
var TOKENS = /[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([^\s<({]+)/g;
function javaNames(source2) {
  const code = source2.replace(COMMENTS_AND_STRINGS, " ");
  const types = [];
  let depth = 0;
  for (const [token, modifiers, name] of code.matchAll(TOKENS)) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    else if (name && depth === 0) types.unshift({ name, isPublic: modifiers !== void 0, hasMain: false });
    else if (!name && depth === 1 && types[0]) types[0].hasMain = true;
  }
  const named = types.find(({ isPublic }) => isPublic);
  const main2 = (named?.hasMain ? named : types.findLast(({ hasMain }) => hasMain) ?? named)?.name ?? "Main";
  const [, inPackage] = /^\s*package\s+([^\s;]+)/.exec(code) ?? [];
  return { file: `${named?.name ?? main2}.java`, main: inPackage ? `${inPackage}.${main2}` : main2 };
}

// js/cli/stress/languages.ts
var JAVA_STACK_MB = 64;
var NODE_STACK_MB = 128;
var EXECUTABLE = process.platform === "win32" ? "solution.exe" : "solution";
var native = ({ built }, ...command) => ({
  build: [...command, "-o", built(EXECUTABLE)],
  run: [built(EXECUTABLE)]
});
var LANGUAGES = [
  {
    name: "C",
    endings: [".c"],
    recipe: (site) => native(site, site.tool("gcc", "clang", "cc"), "-O2", "-DONLINE_JUDGE", "-pthread", site.source, "-lm")
  },
  {
    name: "C++",
    endings: [".cpp", ".cc", ".cxx", ".C"],
    recipe: (site) => native(
      site,
      site.tool("g++", "clang++", "c++"),
      "-O2",
      "-std=gnu++20",
      "-DONLINE_JUDGE",
      "-pthread",
      site.source
    )
  },
  {
    name: "Rust",
    endings: [".rs"],
    recipe: (site) => native(
      site,
      site.tool("rustc"),
      "-O",
      "--edition=2021",
      "--cfg=ONLINE_JUDGE",
      "--crate-name=solution",
      site.source
    )
  },
  {
    name: "Java",
    endings: [".java"],
    recipe({ tool, built, megabytes: megabytes2, text }) {
      const { file, main: main2 } = javaNames(text);
      const limits = [`-Xss${JAVA_STACK_MB}m`, `-Xmx${megabytes2}m`, "-XX:+UseSerialGC", "-XX:-UsePerfData"];
      return {
        copy: file,
        build: [tool("javac"), "-encoding", "UTF-8", "-cp", built(""), "-d", built(""), built(file)],
        run: [tool("java"), ...limits, "-DONLINE_JUDGE=true", "-cp", built(""), main2]
      };
    }
  },
  {
    name: "Python",
    endings: [".py"],
    recipe({ tool, built, source: source2 }) {
      const python = process.platform === "win32" ? tool("py", "python") : tool("python3", "python");
      return {
        build: [python, "-I", "-X", `pycache_prefix=${built("")}`, "-m", "py_compile", source2],
        run: [python, "-B", source2]
      };
    }
  },
  {
    name: "JavaScript",
    endings: [".js", ".mjs", ".cjs"],
    recipe({ tool, source: source2 }) {
      const node = tool("node", process.execPath);
      return { build: [node, "--check", source2], run: [node, `--stack-size=${NODE_STACK_MB * 1024}`, source2] };
    }
  }
];
function languageOf(path) {
  const withEnding = (ending) => LANGUAGES.find(({ endings }) => endings.includes(ending));
  return withEnding((0, import_node_path5.extname)(path)) ?? withEnding((0, import_node_path5.extname)(path).toLowerCase());
}

// js/cli/stress/scratch.ts
var import_node_fs9 = require("node:fs");
var import_node_path6 = require("node:path");
function writeTemporary(files) {
  const parent = require("node:os").tmpdir();
  let folder;
  try {
    folder = (0, import_node_fs9.mkdtempSync)((0, import_node_path6.resolve)(parent, "prime-games-"));
    for (const [name, content] of Object.entries(files)) (0, import_node_fs9.writeFileSync)((0, import_node_path6.join)(folder, name), content);
    return folder;
  } catch (error) {
    if (folder) (0, import_node_fs9.rmSync)(folder, { recursive: true });
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
    const problem = `Cannot write to the temporary folder ${JSON.stringify(parent)}: ${causeOf(error)}.`;
    throw new UsageError(`${problem} Set ${variable} to a folder that can be written.`);
  }
}
function writeScratch(files) {
  const folder = writeTemporary(files);
  return [folder, atEnd(() => (0, import_node_fs9.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 }))];
}

// js/cli/stress/unrunnable.ts
var import_node_fs10 = require("node:fs");
var import_node_path7 = require("node:path");
var ENDINGS = IS_POSIX ? [""] : [".com", ".exe", ".bat", ".cmd", ""];
var isPath = (command) => /[\\/]/.test(command);
var cannotRun = (command, cause) => new UsageError(`Cannot run ${JSON.stringify(command)}: ${cause}`);
function locate(command) {
  const folders = [...IS_POSIX ? [] : ["."], ...(process.env.PATH ?? "").split(import_node_path7.delimiter)];
  const paths = isPath(command) ? [command] : command ? folders.map((folder) => (0, import_node_path7.join)(folder, command)) : [];
  return paths.flatMap((path) => ENDINGS.map((ending) => path + ending)).find((path) => (0, import_node_fs10.existsSync)(path));
}
function isExecutable(path) {
  try {
    (0, import_node_fs10.accessSync)(path, import_node_fs10.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
function startOf(path) {
  const bytes = Buffer.alloc(256);
  try {
    const descriptor = (0, import_node_fs10.openSync)(path, "r");
    const length = (0, import_node_fs10.readSync)(descriptor, bytes);
    (0, import_node_fs10.closeSync)(descriptor);
    return bytes.toString("utf8", 0, length);
  } catch {
    return "";
  }
}
function runsByItself(command) {
  const path = locate(command);
  return IS_POSIX && path !== void 0 && isExecutable(path) && /^#!|\0\0/.test(startOf(path));
}
function refuseBatchFile(command) {
  if (IS_POSIX || !/\.(bat|cmd)$/i.test(locate(command) ?? command)) return;
  const ways = `Give your source file, or the program that it starts, or run it as: -- cmd /c ${(0, import_node_path7.normalize)(command)}`;
  throw cannotRun(command, `it is a batch file, and no shell is used. ${ways}`);
}
function faultOfFile(path) {
  if (isFolder(path)) return "it is a folder.";
  if (!isExecutable(path)) return "it is not executable. Compile it, give its interpreter before it, or use chmod +x.";
  const [line, interpreter] = /^#![ \t]*(\S*)[^\n]*/.exec(startOf(path)) ?? [];
  if (line?.endsWith("\r")) return "its first line ends in a carriage return. Save it with LF line ends.";
  if (interpreter && !(0, import_node_fs10.existsSync)(interpreter)) return `its first line names ${interpreter}, which is not there.`;
}
function whyUnrunnable(command) {
  if (isInputName(command) && !runsByItself(command))
    return "it is named like an input. Give --input before each one, or give their folder.";
  const path = locate(command);
  if (path) return faultOfFile(path);
  const apart = /\s/.test(command) ? " No shell is used: give each argument apart." : "";
  if (isPath(command)) return `it does not exist.${apart}`;
  if (!(0, import_node_fs10.existsSync)(command)) return `it is not on the PATH.${apart}`;
  return isExecutable(command) && !isFolder(command) ? `it is not on the PATH. For the file in this folder, give ./${command}.` : faultOfFile(command);
}

// js/cli/stress/build.ts
var SHOWN_FOLDER = "TMP";
function toolFor({ name }, source2, names) {
  const found = names.find(locate);
  if (found) return found;
  const missing = names.length > 1 ? `none of ${names.join(", ")} is` : `${names[0]} is not`;
  throw new UsageError(
    `${nameOf(source2)} is ${name}, but ${missing} on the PATH. Install it, or build the program yourself and give its command.`
  );
}
async function compile(command, source2, env, folder) {
  const log = (0, import_node_path8.join)(folder, "compiler.log");
  const descriptor = (0, import_node_fs11.openSync)(log, "w");
  const compiler = new Family(command, { env: { ...env, TMPDIR: folder }, stdio: ["ignore", descriptor, descriptor] });
  (0, import_node_fs11.closeSync)(descriptor);
  const [status] = await compiler.exit.catch((error) => Promise.reject(cannotRun(command[0], `${causeOf(error)}.`))).finally(compiler.end);
  if (status === 0) return;
  const said = (0, import_node_fs11.readFileSync)(log, "utf8").replaceAll("\r\n", "\n").trimEnd();
  throw new UsageError(`${nameOf(source2)} does not compile.
${printable(said)}`);
}
async function build(language, [path, ...args], megabytes2) {
  const second = args.find(languageOf);
  if (second) throw new UsageError(`Give one source file, as to a judge. ${JSON.stringify(second)} is a second.`);
  const text = new TextDecoder().decode(readWhole(path));
  const tool = (...names) => toolFor(language, path, names);
  const recipeIn = (folder2, source2) => language.recipe({ source: source2, built: (name) => (0, import_node_path8.join)(folder2, name), tool, megabytes: megabytes2, text });
  const given = path.replace(/^(?=[-@])/, "./");
  const shown = recipeIn(SHOWN_FOLDER, given);
  const [folder] = writeScratch({});
  const { copy, build: build2 } = recipeIn(folder, given);
  if (copy) (0, import_node_fs11.writeFileSync)((0, import_node_path8.join)(folder, copy), text);
  const env = { ...process.env, ONLINE_JUDGE: "true" };
  say(`Build: ${asTyped(shown.build)}`);
  showProgress("Building\u2026");
  await compile(build2, path, env, folder);
  if (shown.run.length > 1) say(`Run: ${asTyped([...shown.run, ...args])}`);
  return { command: [...recipeIn(folder, (0, import_node_path8.resolve)(path)).run, ...args], env, folder };
}
async function programFor(command, megabytes2) {
  const language = languageOf(command[0]);
  if (language && !runsByItself(command[0])) return build(language, command, megabytes2);
  refuseBatchFile(command[0]);
  return { command, env: process.env };
}

// js/cli/stress/program.ts
var import_node_fs12 = require("node:fs");
var import_node_path9 = require("node:path");

// js/cli/stress/meter.ts
var LOOK_MS = 10;
var LONGEST_GAP_MS = 250;
var LOOKS_FOR_A_FIGURE = 2;
var Meter = class {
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
    const [members, now] = [this.family.members(), performance.now()];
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
    if (memory) [this.memory, this.looks] = [memory, this.looks + 1];
  }
};

// js/cli/stress/wrapper.ts
var STACK_MB = 512;
var DEEP_STACK_MB = 32;
var NOT_STARTED = [126, 127];
var PASSED_ON = /^(?!(IFS|OPTIND|PPID|LINENO|PS\d)$)[A-Za-z_]\w*$/;
function wrap(program, env, seconds) {
  const carried = Object.entries(env).filter(([name]) => !PASSED_ON.test(name)).map(([name, value], i) => [`PRIME_GAMES_${i}`, `${name}=${value}`]);
  const names = carried.map(([name]) => name);
  const restore = ["/usr/bin/env", ...names.map((name) => `-u ${name}`), "--", ...names.map((name) => `"$${name}"`)];
  if (program[0].includes("=")) restore.push("nice -n 0 --");
  const script = `exec 4>&2 2>/dev/null
ulimit -S -s ${STACK_MB * 1024} || ulimit -S -s "$(ulimit -H -s)"
ulimit -S -c 0
ulimit -t ${Math.ceil(seconds) + 1}
(exec ${names.length > 0 ? restore.join(" ") : ""} "$@" 2>&4 3>&- 4>&-)
status=$?
times >&3
exit $status`;
  return [["/bin/sh", "-c", script, "sh", ...program], { ...env, ...Object.fromEntries(carried) }];
}
function reportedSeconds(times) {
  const found = [...times.matchAll(/(\d+)m *(\d+)[.,](\d+)s/g)].slice(2);
  return found.reduce(
    (sum, [, minutes, whole, fraction]) => sum + 60 * Number(minutes) + Number(`${whole}.${fraction}`),
    0
  );
}
function signalBehind(status) {
  const { signals } = require("node:os").constants;
  return Object.entries(signals).find(([, number]) => number + 128 === status)?.[0];
}

// js/cli/stress/program.ts
var stallSeconds = (seconds) => 3 * seconds + 1;
var isBadAccess = (signal) => signal === "SIGSEGV" || signal === "SIGBUS";
var DEEP_STACK_SECONDS = 1;
var STREAMS = ["input", "output", "errors", "times"];
var KEPT_ERROR_BYTES = 4e3;
var MOST_ERROR_BYTES = 2 ** 28;
var sizeOf = (descriptor) => (0, import_node_fs12.fstatSync)(descriptor).size;
function readPart(descriptor, from, most) {
  const bytes = Buffer.alloc(Math.min(most, sizeOf(descriptor) - from));
  return bytes.subarray(0, (0, import_node_fs12.readSync)(descriptor, bytes, 0, bytes.length, from));
}
function readEnds(descriptor) {
  const tail = sizeOf(descriptor) - KEPT_ERROR_BYTES;
  if (tail <= KEPT_ERROR_BYTES) return `${readPart(descriptor, 0, 2 * KEPT_ERROR_BYTES)}`;
  return `${readPart(descriptor, 0, KEPT_ERROR_BYTES)}
\u2026
${readPart(descriptor, tail, KEPT_ERROR_BYTES)}`;
}
function start({ command, env, folder: cwd }, stdio, { seconds }) {
  if (!IS_POSIX) return new Family(command, { cwd, env, stdio: stdio.slice(0, 3) });
  const [wrapped, carrying] = wrap(command, env, seconds);
  return new Family(wrapped, { cwd, env: carrying, stdio });
}
async function supervise(program, stdio, limits, outputBytes) {
  const [[name], [, output, errors, times]] = [program.command, stdio];
  const family = start(program, stdio, limits);
  const meter = new Meter(family);
  const limitPassed = (mayOverflow) => {
    if (sizeOf(output) > outputBytes || sizeOf(errors) > MOST_ERROR_BYTES) return "flood";
    if (meter.memory.peak > limits.megabytes) return "memory";
    const isSpared = mayOverflow && meter.memory.stack > DEEP_STACK_MB;
    if (meter.seconds > limits.seconds + (isSpared ? DEEP_STACK_SECONDS : 0)) return "time-out";
    if (meter.idleSeconds > stallSeconds(limits.seconds)) return "stall";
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
  const cause = IS_POSIX && NOT_STARTED.includes(status ?? 0) && whyUnrunnable(name);
  if (cause) throw cannotRun(name, cause);
  meter.seconds = Math.max(meter.seconds, reportedSeconds(readEnds(times)));
  const signal = ownSignal ?? (IS_POSIX ? signalBehind(status) : void 0);
  const ending = limitPassed(isBadAccess(signal)) ?? (status === 0 ? "finished" : "crash");
  return {
    ending,
    status,
    signal,
    seconds: meter.seconds,
    idleSeconds: meter.idleSeconds,
    memory: ending === "memory" ? meter.memory : meter.measuredMemory,
    output: readPart(output, 0, outputBytes),
    errors: readEnds(errors)
  };
}
async function runProgram(program, input, limits, outputBytes) {
  const [folder, remove] = writeScratch({ input });
  const stdio = STREAMS.map((name) => (0, import_node_fs12.openSync)((0, import_node_path9.join)(folder, name), name === "input" ? "r" : "w+"));
  try {
    return await supervise(program, stdio, limits, outputBytes);
  } finally {
    stdio.forEach(import_node_fs12.closeSync);
    remove();
  }
}

// js/cli/stress/trial.ts
var OUTPUT_BYTES_A_CASE = 64;
var OUTPUT_NAME = "the output";
var asJudged = (output) => `${output}`.replace(/[^\t-\r -~]+/g, printable);
function isWrongSoFar({ mismatches: [first], cases, missing }) {
  if (!first || first.got === null) return false;
  return first.case < cases - missing || !first.expected.startsWith(first.got);
}
async function tryTest({ game, program, limits }, test, countLimit) {
  const run2 = await runProgram(program, test.text, limits, 2 ** 20 + OUTPUT_BYTES_A_CASE * test.cases);
  const findings = examine(game, test.text, asJudged(run2.output), OUTPUT_NAME, { limit: 1, countLimit });
  findings.notes.splice(0, test.notes);
  const isCutOff = run2.ending === "time-out" || run2.ending === "stall";
  const unfinished = isCutOff && isWrongSoFar(findings) ? "wrong" : run2.ending;
  const verdict = unfinished === "finished" ? findings.ok ? "right" : "wrong" : unfinished;
  return { verdict, test, run: run2, findings };
}

// js/cli/stress/passes.ts
var JUDGE_LIMITS = {
  shakti: { judge: "SPOJ", seconds: 1 }
};
var NEAR = { seconds: 0.5, megabytes: 0.8 };
var inSeconds = (seconds) => `${seconds.toFixed(2)} s`;
var inMegabytes = (megabytes2) => `${Math.floor(megabytes2)} MB`;
var isNearTimeLimit = (seconds, limits) => seconds > NEAR.seconds * limits.seconds;
var isNearMemoryLimit = (memory, limits) => (memory?.peak ?? 0) > NEAR.megabytes * limits.megabytes;
var Passes = class {
  inputs = 0;
  cases = 0;
  slowest = { seconds: 0, cases: 0 };
  memory;
  layoutNotes = [];
  add({ run: run2, test: { cases }, findings }) {
    this.inputs++;
    this.cases += cases;
    if (run2.seconds >= this.slowest.seconds) this.slowest = { seconds: run2.seconds, cases };
    if (run2.memory && run2.memory.peak > (this.memory?.peak ?? 0)) this.memory = run2.memory;
    if (this.layoutNotes.length === 0) this.layoutNotes = findings.notes;
  }
  report({ game, limits }) {
    const [{ seconds, cases }, memory, known] = [this.slowest, this.memory, JUDGE_LIMITS[game.id]];
    const lines = [
      `No failure in ${plural(this.inputs, "input")} and ${plural(this.cases, "case")}.`,
      `The slowest run took ${inSeconds(seconds)}, on ${plural(cases, "case")}.`,
      isNearTimeLimit(seconds, limits) && `Warning: that is near the limit of ${limits.seconds} s, and a judge may be slower.`,
      known && seconds > known.seconds && `Warning: ${known.judge} allows ${known.seconds} s.`,
      memory && memory.peak >= 1 && `Its memory peaked at ${inMegabytes(memory.peak)} or more.`,
      isNearMemoryLimit(memory, limits) && `Warning: that is near the limit of ${limits.megabytes} MB.`
    ];
    sayNotes(this.layoutNotes, OUTPUT_NAME);
    print(`${lines.filter(Boolean).join("\n")}
`);
  }
};

// js/cli/stress/report.ts
var import_node_path10 = require("node:path");

// js/cli/stress/advice.ts
var STACK_OVERFLOW = /StackOverflowError|RecursionError|Maximum call stack size|overflowed its stack|stack-overflow/;
var WINDOWS_STACK_OVERFLOW = 3221225725;
function onCrash({ signal, status, errors, memory }) {
  const isFull = isBadAccess(signal) && (memory?.stack ?? 0) > STACK_MB / 2;
  if (isFull || STACK_OVERFLOW.test(errors) || status === WINDOWS_STACK_OVERFLOW)
    return "The likely cause is a stack overflow: look for recursion that is endless or too deep.\n";
  if (!isBadAccess(signal)) return "";
  return `That is a bad memory access, as from an index out of range, a bad pointer, or over ${STACK_MB} MB of stack.
`;
}
function onGrowth({ ending, memory }, { megabytes: megabytes2 }) {
  const { peak = 0, stack = 0 } = memory ?? {};
  if (stack > Math.max(DEEP_STACK_MB, peak / 2))
    return `Its stack had grown to ${inMegabytes(stack)}: look for endless recursion or a large local array.
`;
  return ending !== "memory" && peak > megabytes2 / 4 ? `Its memory had reached ${inMegabytes(peak)}.
` : "";
}
function onSlowness({ test, findings }, { game }, passes, isOwnFile) {
  const right = passes.cases + test.cases - findings.missing - findings.wrong;
  const soFar = right > 0 ? `It was right so far, on ${plural(right, "case")}. ` : "";
  return `${soFar}It ran out of time on ${plural(test.cases, "case")} with values up to ${largestValue(game.id, test.text)}.
To test only its answers, ${isOwnFile ? "" : "lower --cases or --max-value, or "}raise --time-limit.
`;
}
var isUtf16 = (output) => /^(\xff\xfe)?([^\0]\0){2,}$|^(\xfe\xff)?(\0[^\0]){2,}$/.test(output.toString("latin1", 0, 64));
function onOutput({ run: run2, findings }, { program }, passes) {
  if (isUtf16(run2.output)) return "Its output is UTF-16. A judge compares bytes, so print ASCII.\n";
  if (findings.strayLines.length > 0)
    return "A judge reads all of standard output. Print anything else to standard error.\n";
  if (run2.ending !== "finished" || run2.output.length > 0 || passes.inputs > 0) return "";
  const remedy = program.folder ? "A judge uses standard input and output, so skip that when ONLINE_JUDGE is defined." : "If that depends on ONLINE_JUDGE, define it, or give the source file.";
  return `It printed nothing. Does it use files, as with freopen?
${remedy}
`;
}
function adviceOn(trial, contestant, passes, isOwnFile) {
  const { verdict, run: run2 } = trial;
  if (verdict === "wrong") return onOutput(trial, contestant, passes);
  if (verdict === "crash") return onCrash(run2);
  if (verdict === "flood") return "";
  return onGrowth(run2, contestant.limits) + (verdict === "memory" ? "" : onSlowness(trial, contestant, passes, isOwnFile));
}

// js/cli/stress/report.ts
var PRINTED_LINES = 20;
var END_COLUMNS = 120;
function section(title, text) {
  const all = text.trimEnd().split(/\r?\n/);
  const half = PRINTED_LINES / 2;
  const lines = all.length > PRINTED_LINES + 1 ? [...all.slice(0, half), "\u2026", ...all.slice(-half)] : all;
  const shortened = lines.map(
    (line) => line.length > 2 * END_COLUMNS ? `${line.slice(0, END_COLUMNS)}\u2026${line.slice(-END_COLUMNS)}` : line
  );
  return `
${title}:
${printable(shortened.join("\n")) || "(nothing)"}
`;
}
function headline({ verdict, run: run2 }, { seconds, megabytes: megabytes2 }) {
  switch (verdict) {
    case "crash":
      return `Crash (${run2.signal ? `signal ${run2.signal}` : `exit status ${run2.status}`})`;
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
function describeAnswers({ verdict, run: run2, findings }, { game }) {
  if (verdict !== "wrong") return "";
  const [first] = findings.mismatches;
  if (run2.ending !== "finished") return describeMismatch(game, first);
  const shown = findings.smallest ?? first;
  return findings.cause + (shown ? describeMismatch(game, shown) : "");
}
function describeInput({ test: { text, cases }, run: run2 }, game, isOwnFile) {
  if (cases < PRINTED_LINES) {
    const expected = `${Buffer.from(solve(game, text).output)}`;
    return section("Input", `${text}`) + section("Expected", expected) + section("Actual", `${run2.output}`);
  }
  if (isOwnFile) return "";
  const file = (0, import_node_path10.join)(writeTemporary({ [`${game}.in`]: text }), `${game}.in`);
  return `The input has ${cases} cases. For --input to replay, it is saved to ${file}
`;
}
function reportFailure({ trial, pattern, isOwnFile }, contestant, passes) {
  const { test, run: run2, findings } = trial;
  print(`${headline(trial, contestant.limits)} on ${test.name}.
${describeAnswers(trial, contestant)}${pattern}`);
  if (run2.ending === "finished") sayNotes(findings.notes, OUTPUT_NAME);
  const parts = [
    adviceOn(trial, contestant, passes, isOwnFile),
    describeInput(trial, contestant.game.id, isOwnFile),
    run2.errors && section("Its standard error", run2.errors)
  ];
  print(parts.join(""));
}

// js/cli/stress/shrink.ts
var FEW_CASES2 = 12;
async function bisect(failing, fails) {
  let [passing, least2] = [0, failing];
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

// js/cli/stress/hunt.ts
var SHRINK_SECONDS = 30;
var LEAST_RUN_SECONDS = 0.02;
var tryInput = (contestant, { name, text }, countLimit) => tryTest(contestant, { name, text, cases: Number.parseInt(text, 10), notes: 0 }, countLimit);
var casesOf = ({ test }) => linesOf(`${test.text}`);
var smallestOf = ({ findings }) => findings.smallest?.values.join(" ");
var shrunkFrom = ({ test }) => `${test.name}, shrunk here`;
function faultOf({ verdict, run: run2, findings }) {
  if (verdict !== "wrong" || run2.ending !== "finished") return verdict;
  if (findings.strayLines.length > 0) return "stray";
  return findings.missing > 0 ? "missing" : findings.smallest ? "wrong" : "extra";
}
async function shrunk(first, contestant) {
  if (first.verdict !== "wrong" && first.verdict !== "crash") return first;
  let [smallest, runs, spent] = [first, 0, 0];
  const suspect = first.findings.smallest?.case;
  await shrink(casesOf(first), suspect && suspect - 1, async (lines) => {
    const text = textOf(lines);
    if (text === smallest.test.text) return true;
    if (spent > SHRINK_SECONDS) return false;
    showProgress(`Shrinking: run ${++runs}`);
    const trial = await tryInput(contestant, { name: shrunkFrom(first), text }, 0).catch((error) => {
      if (error.code !== "undecided") throw error;
    });
    spent += trial ? Math.max(trial.run.seconds, trial.run.idleSeconds, LEAST_RUN_SECONDS) : contestant.limits.seconds;
    if (trial && faultOf(trial) === faultOf(first)) smallest = trial;
    return trial === smallest;
  });
  return smallest;
}
async function withPattern(first, small, contestant, scope) {
  const lead = faultOf(small) === "wrong" && small.run.ending === "finished" && smallestOf(small);
  if (!lead) return { trial: small, pattern: "" };
  showProgress("Looking for a pattern");
  for (const lines of [...surveyInputs(scope), casesOf(first)]) {
    const text = textOf([lead, ...lines.slice(0, -1)]);
    const survey = await tryInput(contestant, { name: "a survey", text });
    const [pattern, fitting] = [describePattern(survey.findings), smallestOf(survey)];
    if (survey.run.ending !== "finished" || !pattern || !fitting) continue;
    if (fitting === lead) return { trial: small, pattern };
    const alone = await tryInput(contestant, { name: "a lone case", text: textOf([fitting]) });
    if (faultOf(alone) === "wrong") return { trial: alone, pattern };
  }
  return { trial: small, pattern: "" };
}
async function hunt(contestant, scope, rounds) {
  const passes = new Passes();
  for (const inputs of [smallInputs(scope), roundInputs(scope, rounds)]) {
    for (const input of inputs) {
      showProgress(`Trying ${input.name}`);
      const trial = await tryInput(contestant, input);
      if (trial.verdict !== "right") {
        raiseStatus(EXIT.wrongAnswers);
        const found = await withPattern(trial, await shrunk(trial, contestant), contestant, scope);
        return reportFailure({ ...found, isOwnFile: false }, contestant, passes);
      }
      passes.add(trial);
    }
  }
  passes.report(contestant);
}

// js/cli/stress/replay.ts
var VERDICTS = {
  right: "right",
  wrong: "wrong answer",
  crash: "crash",
  "time-out": "time-out",
  stall: "time-out",
  memory: "too much memory",
  flood: "too much output"
};
var VERDICT_COLUMNS = Math.max(...Object.values(VERDICTS).map((words) => words.length));
function readTest(game, path) {
  const [name, text] = [nameOf(path), readWhole(path)];
  const read2 = (strict) => {
    const { cases, notes } = solve(game, text, { strict });
    return { name, text, cases, notes: notes.length };
  };
  try {
    return read2(true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    try {
      const test = read2(false);
      say(`note: ${name} is passed on as it is, though a judge would not send it. ${error.message}`);
      return test;
    } catch (error2) {
      throw naming(name, error2);
    }
  }
}
function explain2(trial, contestant, passes) {
  const pattern = trial.verdict === "wrong" && trial.run.ending === "finished" ? describePattern(trial.findings) : "";
  reportFailure({ trial, pattern, isOwnFile: true }, contestant, passes);
}
async function replayOne(contestant, test) {
  showProgress(`Running ${test.name}`);
  const [trial, passes] = [await tryTest(contestant, test), new Passes()];
  if (trial.verdict === "right") {
    passes.add(trial);
    return passes.report(contestant);
  }
  raiseStatus(EXIT.wrongAnswers);
  explain2(trial, contestant, passes);
}
function cellsOf({ verdict, run: { seconds, memory } }, limits) {
  const isNear = verdict === "right" && (isNearTimeLimit(seconds, limits) || isNearMemoryLimit(memory, limits));
  const peak = memory && memory.peak >= 1 ? `\u2265 ${inMegabytes(memory.peak)}` : "-";
  const cells = [VERDICTS[verdict].padEnd(VERDICT_COLUMNS), inSeconds(seconds).padStart(7), peak.padStart(9)];
  return [...cells, ...isNear ? ["near the limit"] : []].join("  ");
}
async function replayAll(contestant, paths) {
  const width = paths.reduce((most, path) => Math.max(most, nameOf(path).length), 0);
  const passes = new Passes();
  let unreadable = "";
  let first;
  for (const [i, path] of paths.entries()) {
    const row = (cells) => printSoFar(`${nameOf(path).padEnd(width)}  ${cells}
`);
    let test;
    try {
      test = readTest(contestant.game.id, path);
    } catch (error) {
      unreadable += describeUnreadable(error);
      raiseStatus(EXIT.badInput);
      row("unreadable");
      continue;
    }
    showProgress(`Running ${i + 1} of ${paths.length}: ${test.name}`);
    const trial = await tryTest(contestant, test);
    if (trial.verdict === "right") passes.add(trial);
    else first ??= trial;
    if (first) raiseStatus(EXIT.wrongAnswers);
    row(cellsOf(trial, contestant.limits));
  }
  print("\n");
  if (passes.inputs === paths.length) return passes.report(contestant);
  print(`${passes.inputs} of ${plural(paths.length, "input")} passed.
${unreadable}`);
  if (first) explain2(first, contestant, passes);
}
function replayOf(game, given) {
  if (given.length === 1 && !isFolder(given[0])) {
    const test = readTest(game, given[0]);
    return (contestant) => replayOne(contestant, test);
  }
  const paths = given.flatMap((path) => isFolder(path) ? filesOfSet(path).filter(isInputName) : [path]);
  return (contestant) => replayAll(contestant, paths);
}

// js/cli/stress/command.ts
var DEFAULT_ROUNDS = 20;
var DEFAULT_SECONDS = 2;
var MOST_SECONDS = 86400;
var DEFAULT_MEGABYTES = 1536;
var MOST_MEGABYTES = 2 ** 20;
var GENERATING_FLAGS = ["seed", "rounds", "cases", "max-value"];
function secondsOf({ flags }) {
  const seconds = Number(flags["time-limit"] ?? DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const found = JSON.stringify(flags["time-limit"]);
  throw new UsageError(`--time-limit must be a number of seconds above 0 and up to ${MOST_SECONDS}, but is ${found}.`);
}
function workOf(invocation, game) {
  const rounds = wholeFlag(invocation, "rounds", 1) ?? DEFAULT_ROUNDS;
  const scope = {
    game,
    seed: wholeFlag(invocation, "seed", 0, Number.MAX_SAFE_INTEGER - rounds) ?? 1,
    mostCases: wholeFlag(invocation, "cases", 1) ?? game.judgeCases,
    maxValue: valueFlag(invocation, "max-value") ?? judgeMaxValue(game)
  };
  if (invocation.repeated.length === 0) return (contestant) => hunt(contestant, scope, rounds);
  for (const flag of GENERATING_FLAGS.filter((flag2) => flag2 in invocation.flags))
    say(`note: --${flag} is for generated input, so it does nothing with --input.`);
  return replayOf(game.id, invocation.repeated);
}
var stressCommand = {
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
    "time-limit SECONDS": `processor time for each run (default ${DEFAULT_SECONDS})`,
    "memory-limit MB": `resident memory for each run (default ${DEFAULT_MEGABYTES})`,
    "input PATH": "run this file, or every .in file in this folder, and generate nothing; may be repeated"
  },
  async run(invocation) {
    const game = gameOf(invocation);
    const megabytes2 = wholeFlag(invocation, "memory-limit", 1, MOST_MEGABYTES) ?? DEFAULT_MEGABYTES;
    if ("memory-limit" in invocation.flags && process.platform !== "linux")
      say("note: this system does not tell a program's memory, so --memory-limit is not enforced.");
    const limits = { seconds: secondsOf(invocation), megabytes: megabytes2 };
    const work = workOf(invocation, game);
    await work({ game, limits, program: await programFor(invocation.program, megabytes2) });
  }
};

// js/cli/main.ts
var COMMANDS = /* @__PURE__ */ new Map([
  ["solve", solveCommand],
  ["check", checkCommand],
  ["generate", generateCommand],
  ["stress", stressCommand],
  ["explain", explainCommand],
  ["serve", serveCommand]
]);
function columns(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}
`).join("");
}
function overview() {
  return `Usage: prime-games <command> [arguments]

Commands:
${columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))}
Games:
${columns(games.map(({ id, title, fields }) => [id, `${title}; a case is ${fields.map(({ name }) => name).join(" ")}`]))}
prime-games <command> --help shows a command's options, and --version the version.
Exit status: 0 for success, 1 for wrong answers, 2 for bad input or usage.
`;
}
function helpFor({ usage, summary, flags }) {
  const options = columns(Object.entries(flags).map(([flag, meaning]) => [`--${flag}`, meaning]));
  return `Usage: prime-games ${usage}

${summary}

Options:
${options}`;
}
async function run(name, command, args) {
  const invocation = readArguments(command, args);
  try {
    await command.run(invocation);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fixes = error.fixes.filter((fix) => "game" in fix || "count-line" in command.flags);
    const offers = fixes.map((fix, i) => `${i === 0 ? "Try" : " or"}: ${commandFor(fix, name, invocation)}`);
    throw new UsageError([error.message, ...offers].join("\n"));
  }
}
async function main(args) {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const command = COMMANDS.get(args[args[0] === "help" ? 1 : 0]);
  if (args[0] === "help" || own.includes("--help") || own.includes("-h"))
    return print(command ? helpFor(command) : overview());
  if (own.includes("--version") || own.includes("-V")) return print(`${"2.0.0"}
`);
  showProgress("Working\u2026");
  if (command) return run(args[0], command, args.slice(1));
  const problem = args.length === 0 ? "Give a command." : `There is no command ${JSON.stringify(args[0])}.`;
  throw new UsageError(`${problem}

${overview().trimEnd()}`);
}
function fail(error) {
  say(`prime-games: ${error instanceof UsageError || "code" in error ? error.message : error.stack}`);
  exit(EXIT.badInput);
}
process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);
